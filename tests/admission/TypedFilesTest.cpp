#include "model/Json.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

Workspace opened(std::string_view name) {
    return worldOf(node("a"), {.additions = {pathOf(fmt::format("data/typed/{}.yaml", name))}});
}

/// The error, or the cause of the outcome Rejected.
std::string refusalOf(std::string_view name) {
    std::string refusal;
    const std::string error = errorOf([&] { refusal = podNamed(opened(name), "web").refusal(); });
    return error + refusal;
}

/// The requests and limits in their shortest spelling, then the labels and the node selector.
std::string meaningOf(const Pod& pod) {
    std::string meaning;
    for (const char* side : {"requests", "limits"}) {
        for (const auto& [resource, quantity] :
             ResourceList::read(pod.document["spec"]["containers"].items()[0]["resources"][side])) {
            meaning += fmt::format("{}.{}={} ", side, resource.view(), quantity.str());
        }
    }
    return fmt::format("{}labels={} selector={};", meaning, toJson(pod.document["metadata"]["labels"]),
                       LabelSelector::of(pod.nodeSelector).str());
}

} // namespace

/// Each file must mean what it means to kubectl; tests/data/typed/README.md has that record.
class TypedFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void acceptsWhatKubectlAccepts() {
        struct Case {
            const char* file;
            const char* meaning;
            const char* warning = nullptr;
        };
        const Case cases[] = {
            {"base", "requests.cpu=250m requests.memory=64Mi "},
            {"cpu-0.5", "requests.cpu=500m"},
            {"cpu-dot5", "requests.cpu=500m"},
            {"cpu-1e3", "requests.cpu=1k", "1000 cores"},
            {"cpu-100M", "requests.cpu=100M", "as in `100m`"},
            {"cpu-010", "requests.cpu=8 ", "octal"},
            {"mem-128m", "requests.memory=128m", "write `128Mi`"},
            {"mem-1.5Gi", "requests.memory=1536Mi"},
            {"label-key-on", R"("true":"call")", "reads the key `on` as `true`"},
            {"label-null", R"(labels={"app":"web"})", "drops it"},
            {"dup-key", "requests.cpu=500m", ":15: `cpu` is repeated"},
            {"dup-block", "selector=zone=a;", "`nodeSelector` is repeated"},
            {"no-separator", "requests.cpu=250m", "`---` is missing"},
            {"anchor", "limits.cpu=250m limits.memory=64Mi"},
            {"merge", "limits.cpu=500m limits.memory=64Mi"},
            {"merge-last", "limits.cpu=250m limits.memory=64Mi", "`<<`"},
            {"tab-after-colon", "requests.cpu=250m"},
            {"nbsp-trailing", "requests.cpu=250m"},
            {"curly-image", "requests.cpu=250m", "curly quotes"},
            {"empty-docs", "requests.cpu=250m"},
            {"limits-only", "requests.cpu=250m requests.memory=64Mi limits.cpu=250m"},
            {"prompt", "requests.cpu=250m"},
            {"korean", "requests.cpu=250m"},
        };
        for (const auto& [file, meaning, warning] : cases) {
            const Workspace world = opened(file);
            COMPARE_TEXT(podNamed(world, "web").refusal(), "");
            VERIFY_HAS(meaningOf(podNamed(world, "web")), meaning);
            QCOMPARE(world.warnings.size(), warning == nullptr ? 0U : 1U);
            VERIFY_HAS(warningsOf(world), warning == nullptr ? "" : warning);
        }
        COMPARE_TEXT(namesOf(opened("no-separator").queue()), "web web2");
    }

    void refusesWhatKubectlRefuses() {
        const std::pair<const char*, const char*> cases[] = {
            {"mem-1gi", ":14: spec.containers[0].resources.requests.memory: `1gi` is not a quantity"},
            {"mem-1GB", "`1GB` is not a quantity: write `1G` or `1Gi`"},
            {"mem-space", "write `1Gi`"},
            {"label-true", ":7: metadata.labels.canary: expected a string"},
            {"label-yes", ":7: metadata.labels.canary: expected a string"},
            {"label-010", ":7: metadata.labels.rack: expected a string"},
            {"label-1.10", "put it in quotes"},
            {"tol-on", ":18: spec.tolerations[0].value: expected a string"},
            {"tol-operator", "write `Equal`"},
            {"tol-effect", "write `NoSchedule`"},
            {"tol-exists", "must be empty"},
            {"tol-in-container", "it belongs in the pod's `spec`"},
            {"nodeselector", "write `nodeSelector`"},
            {"tab-indent", ":10: a tab"},
            {"nbsp-indent", "no-break space"},
            {"nbsp-after-colon", ":13: this line has a no-break space"},
            {"curly-cpu", "write `250m`"},
            {"comment-only", "holds no Kubernetes objects"},
            {"over-limit", "above the limit 100m"},
            {"priority-class", "no PriorityClass with name high"},
        };
        for (const auto& [file, cause] : cases) {
            VERIFY_HAS(refusalOf(file), cause);
            VERIFY_HAS(refusalOf(file), file + std::string(".yaml"));
        }
    }
};

REGISTER_TEST(TypedFilesTest, QCoreApplication)
#include "TypedFilesTest.moc"
