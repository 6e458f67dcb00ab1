#include "cel/Program.h"
#include "support/Testing.h"

using namespace schedscope;

namespace {

std::string_view resultOf(const std::string& expression) {
    const cel::Value device = cel::Value::of(
        cel::Map{{{{std::string("model")}, {std::string("a100")}}, {{std::string("cores")}, {std::int64_t{8}}}}});
    try {
        return cel::Program(expression).holdsFor("device", device) ? "true" : "false";
    } catch (const cel::RuntimeError&) {
        return "error";
    } catch (const cel::Unsupported&) {
        return "unknown";
    }
}

} // namespace

class CelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void evaluates() {
        for (const char* expression : {
                 "1 + 2 * 3 == 7 && 7 / 2 == 3 && -7 % 2 == -1",
                 "device.cores >= 8 ? device['model'] == 'a100' : false",
                 "has(device.model) && !has(device.memory) && 'cores' in device",
                 "device.?memory.orValue(4) == 4",
                 "[1, 2, 3].all(n, n > 0) && [1, 2].exists_one(n, n == 2) && ![1].exists(n, n == 2)",
                 "[1, 2, 3].filter(n, n > 1).map(n, n * 2) == [4, 6]",
                 "cel.bind(m, device.model, m.startsWith('a') && m.endsWith('00') && m.contains('10') && size(m) == 4)",
                 "device.model.matches('^a[0-9]+$') && 'A,b'.lowerAscii().split(',') == ['a', 'b']",
                 "quantity('1Gi').isGreaterThan(quantity('1G')) && quantity('1000m').compareTo(quantity('1')) == 0",
                 "semver('1.10.0').isGreaterThan(semver('1.9.9')) && semver('1.0.0-rc.1').isLessThan(semver('1.0.0'))",
                 "device.memory > 1 || true",
                 "!(device.memory > 1 && false)",
             }) {
            QVERIFY2(resultOf(expression) == "true", expression);
            QVERIFY2(resultOf(fmt::format("!({})", expression)) == "false", expression);
        }
    }

    void failsWhereUpstreamWould() {
        for (const char* expression :
             {"device.memory > 1", "1 / 0 == 0", "9223372036854775807 + 1 > 0", "device.model > 1", "[1][1] == 1",
              "quantity('1GB') == quantity('1G')", "device.cores"}) {
            QVERIFY2(resultOf(expression) == "error", expression);
        }
    }

    void neverGuessesBeyondItsPart() {
        COMPARE_TEXT(resultOf("ip('10.0.0.1').family() == 4"), "unknown");
        COMPARE_TEXT(resultOf(fmt::format("{:(>5004}{:)>5000}", "true", "")), "unknown");
        std::string costly = "true";
        for (int depth = 0; depth < 9; ++depth) {
            costly = fmt::format("[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].all(n, {})", costly);
        }
        COMPARE_TEXT(resultOf(costly), "unknown");
    }
};

REGISTER_TEST(CelTest, QCoreApplication)
#include "CelTest.moc"
