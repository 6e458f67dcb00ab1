#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

std::string quotaOf(std::string_view spec) {
    return object(Kind::ResourceQuota, "team", fmt::format("spec: {{{}}}", spec));
}

std::string refusalUnder(const std::string& policies, std::string_view spec) {
    return std::string(
        podNamed(worldOf(policies + object(Kind::Pod, "p", fmt::format("spec: {{{}}}", spec))), "p").refusal());
}

std::string containerWith(std::string_view resources) {
    return fmt::format("containers: [{{name: a, image: a, resources: {{{}}}}}], ", resources);
}

} // namespace

/// Worked examples. test_dry_runs.py holds random ones against the real API server's answers.
class PoliciesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void chargesNoLimitOfAnExtendedResource() {
        const std::string spec = containerWith("limits: {nvidia.com/gpu: 2}");
        COMPARE_TEXT(refusalUnder(quotaOf("hard: {limits.nvidia.com/gpu: 1}"), spec), "");
        VERIFY_HAS(refusalUnder(quotaOf("hard: {requests.nvidia.com/gpu: 1}"), spec), "exceeded quota");
    }

    void addsOverheadOnlyToALimitThatIsSet() {
        const std::string policies =
            quotaOf("hard: {limits.ephemeral-storage: 1Gi}") +
            object(Kind::RuntimeClass, "vm", "handler: vm, overhead: {podFixed: {ephemeral-storage: 2Gi}}");
        COMPARE_TEXT(refusalUnder(policies, containerWith("") + "runtimeClassName: vm"), "");
        VERIFY_HAS(refusalUnder(policies, containerWith("limits: {ephemeral-storage: 1Gi}") + "runtimeClassName: vm"),
                   "requested: limits.ephemeral-storage=3Gi");
    }

    void listsAllThatAQuotaMisses() {
        VERIFY_HAS(refusalUnder(quotaOf("hard: {requests.cpu: 1, limits.memory: 1Gi}"),
                                containerWith("requests: {cpu: 1}") + "initContainers: [{name: b, image: b}]"),
                   "failed quota: team: must specify limits.memory for: a,b; requests.cpu for: b");
        VERIFY_HAS(refusalUnder(quotaOf("hard: {cpu: 1, pods: 0}"), containerWith("requests: {cpu: 2}")),
                   "exceeded quota: team, requested: cpu=2,pods=1, used: cpu=0,pods=0, limited: cpu=1,pods=0");
    }

    void takesNamingItsOwnNamespaceForCrossNamespaceAffinity() {
        const auto refusalWith = [](std::string_view reach) {
            return refusalUnder(
                quotaOf("hard: {pods: 0}, scopes: [CrossNamespacePodAffinity]"),
                containerWith("") +
                    fmt::format("affinity: {{podAffinity: {{{}: [{{topologyKey: k, {}}}]}}}}", requiredKey, reach));
        };
        VERIFY_HAS(refusalWith("namespaces: [default]"), "exceeded quota");
        COMPARE_TEXT(refusalWith("namespaces: []"), "");
    }

    void holdsPodLevelResourcesAgainstTheContainers() {
        VERIFY_HAS(refusalUnder({}, containerWith("requests: {cpu: 2}") + "resources: {requests: {cpu: 1}}"),
                   "spec.resources.requests.cpu: 1 for the whole pod is below the 2 of its containers");
        VERIFY_HAS(
            refusalUnder({}, containerWith("requests: {cpu: 1}, limits: {cpu: 3}") + "resources: {limits: {cpu: 2}}"),
            "3 is above the limit of 2 for the whole pod");
        COMPARE_TEXT(refusalUnder({}, containerWith("requests: {cpu: 1}") + "resources: {requests: {cpu: 1}}"), "");
    }

    void holdsAPodsSummedLimitAgainstTheMinimum() {
        VERIFY_HAS(refusalUnder(object(Kind::LimitRange, "range", "spec: {limits: [{type: Pod, min: {cpu: 2}}]}"),
                                "containers: [{name: a, image: a, resources: {requests: {cpu: 2}}}, "
                                "{name: b, image: b, resources: {limits: {cpu: 1}}}]"),
                   "sets a min cpu of 2, but the limit of the pod is 1");
    }

    void stopsChargingAPodPastItsGrace() {
        const auto refusalAt = [](std::string_view now) {
            return refusalUnder(
                quotaOf("hard: {pods: 1}") +
                    pod("old", {}, {},
                        "uid: u, deletionTimestamp: '2026-01-01T00:00:00Z', deletionGracePeriodSeconds: 30") +
                    object(Kind::Namespace, "other", {}, fmt::format("creationTimestamp: '{}'", now)),
                containerWith(""));
        };
        VERIFY_HAS(refusalAt("2026-01-01T00:00:10Z"), "exceeded quota");
        COMPARE_TEXT(refusalAt("2026-01-01T00:01:00Z"), "");
    }
};

REGISTER_TEST(PoliciesTest, QCoreApplication)
#include "PoliciesTest.moc"
