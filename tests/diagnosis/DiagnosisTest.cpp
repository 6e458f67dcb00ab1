#include "diagnosis/Diagnosis.h"
#include "diagnosis/NodeQuestion.h"
#include "diagnosis/Summary.h"
#include "presentation/Overview.h"
#include "simulation/Capacity.h"
#include "support/Worlds.h"

#include <fmt/format.h>

using namespace schedscope;
using namespace schedscope::testing;

namespace {

constexpr std::string_view gpuTaint = "taints: [{key: gpu, value: 'yes', effect: NoSchedule}]";

std::string summaryIn(const std::string& text) {
    return summaryOf(*judged(worldOf(text), "p"));
}

std::string joining(std::string_view app) {
    return fmt::format("affinity: {{podAffinity: {{{}: [{{topologyKey: kubernetes.io/hostname, labelSelector: "
                       "{{matchLabels: {{app: {}}}}}}}]}}}}",
                       requiredKey, app);
}

} // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void setsAsideNodesThatThePodWasNeverMeantFor() {
        std::string text = node("gpu-1", "gpu: a") + node("gpu-2", "gpu: a") +
                           pod("big", "nodeName: gpu-1", "cpu: 2600m") + pod("huge", "nodeName: gpu-2", "cpu: 3") +
                           pod("p", "nodeSelector: {gpu: a}", "cpu: 2");
        for (int number = 0; number < 20; ++number) {
            text += node(fmt::format("other-{}", number), {}, number % 2 == 0 ? gpuTaint : "");
        }
        const TracePtr trace = judged(worldOf(text), "p");
        VERIFY_HAS(summaryOf(*trace), "No node that it may use has 2 cpu free: the most is 1.4.");
        VERIFY_HAS(chainOf(*trace), "node/gpu-1: It has 1.4 of 4 free. The rest is requested by default/big (2.6).");
        const Diagnosis diagnosis = Diagnosis::of(*trace).value();
        COMPARE_TEXT(namesOf(*trace, diagnosis.scope()), "gpu-1 gpu-2");
        QCOMPARE(diagnosis.conflicts.size(), 1U);
        COMPARE_TEXT(describeRules(diagnosis.rules, diagnosis.conflicts.front()),
                     "its nodeSelector gpu=a and its request for 2 cpu");
    }

    void keepsTheHeadlineTheWeightiestNoteAndADoubtInTheSummary() {
        const Cause cause{.headline = "Verdict.", .notes = {"Typo.", "Closest.", "Aside."}};
        const Account sure = accountOf(cause, {});
        COMPARE_TEXT(sure.summary(), "Verdict. Typo. Closest.");
        COMPARE_TEXT(Text::join(sure.details(), "|"), "Aside.");
        const Account doubted = accountOf(cause, {{}, "Doubt."});
        COMPARE_TEXT(doubted.summary(), "Verdict. Typo. Doubt.");
        COMPARE_TEXT(Text::join(doubted.details(), "|"), "Closest.|Aside.");
        COMPARE_TEXT(doubted.whole(), "Verdict. Typo. Doubt. Closest. Aside.");
    }

    void leavesToTheDetailsWhatTheSummaryHasNoRoomFor() {
        const Document report = reportOf(
            *judged(worldOf(node("a") + node("b", {}, "unschedulable: true") + node("c") +
                            pod("q", "nodeName: a", "cpu: 3") + pod("r", "nodeName: c", "cpu: 3") +
                            pod("p", "initContainers: [{name: i, image: i, resources: {requests: {cpu: 2}}}]")),
                    "p"));
        VERIFY_HAS(report["summary"].text(), "2 for the init container i. It would fit on b, but for a cordon.");
        QCOMPARE(report["details"].items().size(), 1U);
        VERIFY_HAS(report["details"].items().front().text(), "It cannot preempt");
    }

    void putsVictimsAndBudgetsBeforeAWait() {
        const TracePtr trace = judged(
            worldOf(
                node("a") + object(Kind::PriorityClass, "high", "value: 9") +
                pod("q", "nodeName: a", "cpu: 3", "labels: {app: q}, deletionTimestamp: '2026-01-01T00:00:00Z'") +
                object(Kind::PodDisruptionBudget, "all",
                       "spec: {minAvailable: 1, selector: {matchLabels: {app: q}}}, status: {disruptionsAllowed: 0}") +
                pod("p", "priorityClassName: high", "cpu: 2")),
            "p");
        VERIFY_HAS(summaryOf(*trace), "evict default/q from a. That breaks the PodDisruptionBudget default/all");
        VERIFY_HAS(reportOf(*trace)["details"].items().back().text(),
                   "It will fit on a once the terminating default/q is gone.");
    }

    void findsTheLabelsThatConflict() {
        VERIFY_HAS(summaryIn(node("a", "disk: ssd, zone: a, os: l") + node("b", "disk: hdd, zone: b, os: l") +
                             pod("p", "nodeSelector: {disk: ssd, zone: b, os: l}")),
                   "No node has both disk=ssd and zone=b.");
    }

    void namesNearMisses() {
        const std::string nodes = node("a", "disk: ssd, topology.kubernetes.io/zone: north-a") +
                                  node("b", "topology.kubernetes.io/zone: north-b");
        VERIFY_HAS(summaryIn(nodes + pod("p", "nodeSelector: {disk: sdd}")),
                   "No node has disk=sdd. The nearest is ssd.");
        VERIFY_HAS(summaryIn(nodes + pod("p", "nodeSelector: {zone: north-a}")),
                   "The nearest is topology.kubernetes.io/zone=north-a");
        VERIFY_HAS(summaryIn(nodes + pod("p", "nodeSelector: {topology.kubernetes.io/zone: north-c}")),
                   "The nodes have north-a and north-b");
        VERIFY_HAS(summaryIn(node("a", {}, gpuTaint) +
                             pod("p", "tolerations: [{key: gpu, operator: Exists, effect: NoExecute}]")),
                   "It tolerates gpu=yes:NoExecute, but the taint is gpu=yes:NoSchedule.");
        VERIFY_HAS(summaryIn(nodes + pod("db", "nodeName: a", {}, "namespace: data, labels: {app: db}") +
                             pod("p", joining("db"))),
                   "run in the namespace data");
        VERIFY_HAS(summaryIn(nodes + pod("db", "nodeName: a", {}, "labels: {app: redis}") + pod("p", joining("reids"))),
                   "The nearest is app=redis.");
    }

    void tellsNeverFromNotNowFromByItself() {
        const auto prospectIn = [](const std::string& text) {
            return std::string(reportOf(*judged(worldOf(text), "p"))["diagnosis"]["prospect"].text());
        };
        COMPARE_TEXT(prospectIn(node("a") + pod("p", {}, "cpu: 5")), "Never");
        COMPARE_TEXT(prospectIn(node("a", {}, gpuTaint) + pod("p")), "Never");
        COMPARE_TEXT(
            prospectIn(node("a", {}, "taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]") + pod("p")),
            "NotNow");
        COMPARE_TEXT(prospectIn(node("a") + pod("q", "nodeName: a", "cpu: 3") + pod("p", {}, "cpu: 2")), "NotNow");
        COMPARE_TEXT(prospectIn(node("a") +
                                pod("q", "nodeName: a", "cpu: 3", "deletionTimestamp: '2026-01-01T00:00:00Z'") +
                                pod("p", {}, "cpu: 2")),
                     "ByItself");
    }

    void saysWhereARequestComesFrom() {
        const std::string range =
            object(Kind::LimitRange, "defaults", "spec: {limits: [{type: Container, defaultRequest: {cpu: 5}}]}");
        VERIFY_HAS(summaryIn(node("a") + range + pod("p")), "and got 5 from LimitRange default/defaults");
        VERIFY_HAS(summaryIn(node("a") + range +
                             pod("p", {}, "cpu: 5",
                                 "uid: u, annotations: {kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu "
                                 "request for container app'}")),
                   "It sets no cpu request, and got one from LimitRange default/defaults");
        VERIFY_HAS(summaryIn(node("a") +
                             object(Kind::RuntimeClass, "vm", "handler: vm, overhead: {podFixed: {cpu: 250m}}") +
                             pod("p", "runtimeClassName: vm", "cpu: 4")),
                   "The request is 4 for the container app + 250m of its RuntimeClass's overhead");
    }

    void namesTheDomainThatHoldsTheMinimumDown() {
        const std::string spread = "topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: "
                                   "DoNotSchedule, labelSelector: {matchLabels: {app: w}}}]";
        const TracePtr trace =
            judged(worldOf(node("a", "zone: a") + node("b", "zone: south", gpuTaint) +
                           pod("q", "nodeName: a", {}, "labels: {app: w}") + pod("p", spread, {}, "labels: {app: w}")),
                   "p");
        VERIFY_HAS(summaryOf(*trace),
                   "Its spread sends it to south, where the best node has a taint that it does not tolerate.");
        VERIFY_HAS(chainOf(*trace), "south has only 0 pods.\nnode/b: does not tolerate gpu=yes:NoSchedule");
    }

    void saysWhyNotThatNode() {
        const TracePtr trace =
            judged(worldOf(node("a") + node("b") + node("c", {}, gpuTaint) +
                           pod("q", "nodeName: b", "cpu: 2, memory: 4Gi") + pod("p", {}, "cpu: 1, memory: 2Gi")),
                   "p");
        COMPARE_TEXT(NodeQuestion(*trace, Symbol("b")).answer,
                     "b fits, but has 425 points to the 475 of a: it loses 50 in NodeResourcesFit.");
        COMPARE_TEXT(NodeQuestion(*trace, Symbol("c")).answer,
                     "c refuses it: does not tolerate gpu=yes:NoSchedule (TaintToleration).");
        VERIFY_HAS(errorOf([&] { NodeQuestion(*trace, Symbol("d")); }), "there is no node named d");
    }

    void groupsPodsWithOneOwnerAndOneCause() {
        const Workspace world = worldOf(node("a") + workload(Kind::Deployment, "web", "replicas: 12", {}, "cpu: 9") +
                                        pod("p", {}, "cpu: 9") + pod("q", {}, "cpu: 9"));
        const Overview overview = Overview::of(*world.scheduler, world.cluster);
        QCOMPARE(overview.groups.rows().size(), 3U);
        COMPARE_TEXT(describeOthers(overview.groups.rows().back()), "The same holds for 12 pods of deployment/web.");
    }

    void countsCopiesAndSaysWhatStopsTheNext() {
        const std::string text = node("a") + node("b") + pod("q", "nodeName: b", "cpu: 2") +
                                 workload(Kind::Deployment, "web", "replicas: 2", {}, "cpu: 1");
        const auto capacityIn = [](const std::string& objects, std::size_t most) {
            const Workspace world = worldOf(objects);
            return Capacity::of(*world.scheduler, *world.cluster, podNamed(world, "deployment/web"), most);
        };
        const Capacity full = capacityIn(text, 100);
        COMPARE_TEXT(describeCount(full), "6 more copies fit, on 2 nodes.");
        QCOMPARE(full.nodes.front(), std::pair(Symbol("a"), std::size_t{4}));
        VERIFY_HAS(describeLimit(full), "No node has 1 cpu free");
        VERIFY_HAS(describeCount(capacityIn(text, 3)), "At least 3");
        const Capacity limited = capacityIn(text + object(Kind::ResourceQuota, "team", "spec: {hard: {cpu: 7}}"), 100);
        QCOMPARE(limited.copies, 5U);
        VERIFY_HAS(describeLimit(limited), "Quota team has no cpu left (7 of 7).");
    }
};

REGISTER_TEST(DiagnosisTest, QCoreApplication)
#include "DiagnosisTest.moc"
