#include "model/Json.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

class ValuesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsQuantitiesExactly() {
        const std::pair<const char*, std::int64_t> millis[] = {
            {"250m", 250},      {".5", 500},        {"1.5Gi", 1'610'612'736'000},
            {"1e3", 1'000'000}, {"1E-3", 1},        {"0.0001", 1},
            {"100n", 1},        {"+2k", 2'000'000}, {"-1500u", -2},
            {"0.1", 100},       {"1.", 1'000},      {"9007199254740993m", 9'007'199'254'740'993}};
        for (const auto& [text, expected] : millis) {
            QCOMPARE(Quantity::read(text).millis(), expected);
        }
        QCOMPARE(Quantity::read("1500m").units(), 2);
        QCOMPARE(Quantity::read("100Ei").units(), std::numeric_limits<std::int64_t>::max());
        COMPARE_TEXT(Quantity::read("1.5Gi").str(), "1536Mi");
    }

    void refusesWhatIsNoQuantity() {
        for (const char* text : {"", "1GB", "1gi", "1 Gi", "1K", "1e", "1.2.3", "--1", "0x10"}) {
            QVERIFY2(!Quantity::parse(text), text);
        }
    }

    void sumsRequestsBeforeRounding() {
        const std::string half = "{name: %1, image: a, resources: {requests: {memory: 500m}}}";
        const std::string containers = shown(half).arg("a").toStdString() + ", " + shown(half).arg("b").toStdString();
        const Workspace world = worldOf(pod("p", "containers: [" + containers + "]"));
        QCOMPARE(totalRequests(podNamed(world, "p"), {}).amount(Symbol("memory")), 1);
    }

    void parsesKubectlSelectors() {
        const Labels labels = Labels::read(yaml("{app: web, tier: front, rack: '7'}"));
        for (const char* text :
             {"", "app=web", "app==web,tier", "zone!=a", "app in (db, web),!zone", "app notin (db)", "rack>6"}) {
            QVERIFY2(LabelSelector::parse(text).matches(labels), text);
        }
        for (const char* text : {"app=db", "app!=web", "zone", "!app", "app in (db)", "rack<7"}) {
            QVERIFY2(!LabelSelector::parse(text).matches(labels), text);
        }
        COMPARE_TEXT(LabelSelector::parse("app in (a,)").str(), "app in (a,)");
        for (const char* text : {"app in (a", "=web", "app=a b", "a,,b"}) {
            QVERIFY2(!errorOf([&] { LabelSelector::parse(text); }).empty(), text);
        }
    }

    void changesOnlyACopyOfADocument() {
        const Document original = yaml("{b: 1, a: {c: [x]}}");
        COMPARE_TEXT(toJson(original.with({"b"}, {}).withAppended({"a", "c"}, true).with({"d", "e"}, "f")),
                     R"({"a":{"c":["x",true]},"d":{"e":"f"}})");
        COMPARE_TEXT(toJson(original), R"({"a":{"c":["x"]},"b":1})");
    }

    void sharesMemoryWithoutChangingADocument() {
        const Document like = yaml("{name: a, gone: 1, other: [x], parts: [{id: 1, image: web}]}");
        const Document own = yaml("{name: b, other: {x: y}, parts: [{id: 2, image: web}, {image: db}]}");
        const Document shared = own.sharingWith(like);
        COMPARE_TEXT(toJson(shared), toJson(own));
        QVERIFY(shared == own);
        const auto placeOfImage = [](const Document& each) { return each["parts"].items()[0]["image"].text().data(); };
        QVERIFY(placeOfImage(own) != placeOfImage(like));
        QVERIFY(placeOfImage(shared) == placeOfImage(like));
    }

    void translatesSentencesButNotTheirNames() {
        const Text text = Text::tr("%1 and %2", "%2", Text::tr("best"));
        COMPARE_TEXT(text, "%2 and best");
        COMPARE_TEXT(text.str([](std::string_view source) { return source == "best" ? "BEST" : "%2 + %1"; }),
                     "BEST + %2");
    }

    void looksReleasesUpByPatch() {
        const auto releaseOf = [](const char* text) {
            return Release::nearest(Version::parse(text).value_or(Version()));
        };
        QVERIFY(!releaseOf("v1.34.1-eks-3").taintReasonIsGeneric);
        QVERIFY(releaseOf("1.34.2").taintReasonIsGeneric);
        QVERIFY(releaseOf("1.30.14").attachmentsCount);
        QVERIFY(!releaseOf("1.31.3").attachmentsCount);
        COMPARE_TEXT(releaseOf("1.21.7+k3s1").version.str(), "1.30.0");
        QCOMPARE(releaseOf("1.38").version.minorNumber, 37);
        QVERIFY(!Version::parse("latest"));
    }
};

REGISTER_TEST(ValuesTest, QCoreApplication)
#include "ValuesTest.moc"
