#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

/// AddressSanitizer reserves terabytes of addresses, so there the cap is its own.
#ifdef __SANITIZE_ADDRESS__
constexpr std::string_view caps = "export ASAN_OPTIONS=hard_rss_limit_mb=1500; ulimit -t 120";
#else
constexpr std::string_view caps = "ulimit -d 1000000 -t 30";
#endif

/// What the program says, under caps on memory and processor time, of the file that `make` prints.
std::string refusalOf(std::string_view make) {
    Scratch scratch;
    const int status =
        scratch.shell(fmt::format("{{ {}; }} > input; {}; kubectl-schedscope explain -f input", make, caps));
    return status == 1 ? scratch.err : fmt::format("status {}", status);
}

} // namespace

class BadInputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void refusesDeepNesting() {
        VERIFY_HAS(
            refusalOf(
                R"(printf '{"kind": "Pod", "spec": '; printf '[%.0s' {1..99999}; printf ']%.0s' {1..99999}; echo })"),
            "200");
        VERIFY_HAS(refusalOf(R"(printf 'kind: Pod\nspec: '; printf '[%.0s' {1..99999})"), "200");
    }

    void refusesAnAliasBomb() {
        VERIFY_HAS(refusalOf("echo 'kind: Pod'; echo 'a0: &a0 text'; for n in {1..30}; do "
                             "echo \"a$n: &a$n [*a$((n-1)), *a$((n-1)), *a$((n-1)), *a$((n-1))]\"; done"),
                   "alias");
    }

    void refusesAHugeObject() {
        VERIFY_HAS(
            refusalOf("{ printf '{\"kind\": \"Pod\", \"a\": \"'; head -c 100M /dev/zero | tr '\\0' a; } | gzip -1"),
            "64 MiB");
    }

    void refusesACompressionBomb() {
        VERIFY_HAS(refusalOf("printf -- '---\\n#%9999999s\\n' | gzip > part; for n in {1..300}; do cat part; done"),
                   "unpack");
    }

    void neverTakesATruncatedFileForASmallerCluster() {
        for (const char* name : {"get.json", "get.yaml", "raw-lists.json"}) {
            const std::string whole = contentOf(pathOf(fmt::format("data/layouts/{}", name)));
            for (std::size_t size = 1001; size + 200 < whole.size(); size += 997) {
                const std::string error = errorOf([&] { readDumpText("cut", whole.substr(0, size)); });
                QVERIFY2(error.starts_with("cut:"), fmt::format("{} at {}: {}", name, size, error).c_str());
            }
        }
        VERIFY_HAS(refusalOf("head -c 3000 $DATA/layouts/get.json.gz"), "error: input");
        VERIFY_HAS(refusalOf("head -c 5000 $DATA/layouts/velero.tar.gz"), "error: input");
    }

    void namesTheLineAndTheField() {
        const std::string text =
            "{\"items\": [\n{\"kind\": \"Node\", \"metadata\": {\"name\": \"a\", \"uid\": \"u\"},\n"
            "\"status\": {\"allocatable\": {\"cpu\": \"four\"}}}], \"kind\": \"List\"}";
        VERIFY_HAS(errorOf([&] { readDumpText("list.json", text); }),
                   "list.json:3: status.allocatable.cpu: `four` is not a quantity");
        VERIFY_HAS(errorOf([] { readDumpText("a.json", "{\"kind\": \"Pod\",\n\"spec\": tru}"); }), "a.json:2: ");
    }

    void saysWhatIsWrongWithAFileThatIsNoDump() {
        VERIFY_HAS(errorOf([] { readDump({"missing.yaml"}); }), "missing.yaml: No such file");
        VERIFY_HAS(refusalOf("true"), "holds no Kubernetes objects");
        VERIFY_HAS(refusalOf("echo 'NAME READY STATUS'; echo 'web 0/1 Pending'"), "error: input");
    }

    void neverDropsAStoredObjectOverASlipInItsKind() {
        for (const char* kind : {"NODE", "Node.", "Ｎｏｄｅ"}) {
            VERIFY_HAS(errorOf([&] {
                           readDumpText(
                               "a.yaml",
                               fmt::format("{{apiVersion: v1, kind: {}, metadata: {{name: a, uid: u}}}}", kind));
                       }),
                       "there is no kind");
        }
    }

    void readsATimeAsPythonWritesIt() {
        QCOMPARE(readTime("2026-01-31 12:00:00+00:00"), readTime("2026-01-31T12:00:00Z"));
    }

    void canBeCancelled() {
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 readDump({pathOf("data/layouts/velero.tar.gz")}, [](double) { throw Cancelled(); }));
    }
};

REGISTER_TEST(BadInputTest, QCoreApplication)
#include "BadInputTest.moc"
