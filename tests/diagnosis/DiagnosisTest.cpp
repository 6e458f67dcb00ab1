#include "diagnosis/Diagnosis.h"
#include "diagnosis/Account.h"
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
        VERIFY_HAS(
            summaryOf(*trace),
            "It does not fit now: because of its nodeSelector gpu=a it may only use gpu-1 and gpu-2, and each of "
            "them lacks cpu (NodeResourcesFit). Closest is gpu-1: cpu: asks 2, 1.4 of 4 free (lacks 600m);");
        VERIFY_HAS(summaryOf(*trace), "default/big (2.6), as requests count, not usage");
        VERIFY_HAS(summaryOf(*trace), "fragmented: 2.4 cpu is free in total");
        const Diagnosis diagnosis = Diagnosis::of(*trace).value();
        QCOMPARE(diagnosis.conflicts.size(), 1U);
        COMPARE_TEXT(describeRules(diagnosis.rules, diagnosis.conflicts.front()),
                     "its nodeSelector gpu=a and its request for 2 cpu");
    }

    void keepsTheWeightiestSentencesInTheOrderOfReading() {
        using enum Account::Weight;
        Account account;
        account.add(Caveat, "Doubt.");
        account.add(Essential, "Verdict.");
        account.addEach(Helpful, {"Closest.", {}, "Aside."});
        account.add(Telling, "Typo.");
        COMPARE_TEXT(account.summary(), "Doubt. Verdict. Closest. Typo.");
        COMPARE_TEXT(Text::join(account.details(), "|"), "Aside.");
        account.addEach(Essential, {"Victims.", "Budget."});
        COMPARE_TEXT(account.summary(), "Doubt. Verdict. Victims. Budget.");
        COMPARE_TEXT(Text::join(account.details(), "|"), "Closest.|Aside.|Typo.");
        COMPARE_TEXT(account.whole(), "Doubt. Verdict. Closest. Aside. Typo. Victims. Budget.");
    }

    void leavesToTheDetailsWhatTheSummaryHasNoRoomFor() {
        const Document report = reportOf(*judged(
            worldOf(node("a") + node("b", {}, gpuTaint) + pod("q", "nodeName: a", "cpu: 3") + pod("p", {}, "cpu: 2")),
            "p"));
        VERIFY_HAS(report["summary"].text(), "It would fit on b, but for the taint gpu=yes:NoSchedule");
        QCOMPARE(report["details"].items().size(), 1U);
        VERIFY_HAS(report["details"].items().front().text(), "Preemption cannot help");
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
        QCOMPARE(sentencesInSummary(*trace), 3);
        VERIFY_HAS(summaryOf(*trace), "evict default/q from a. That breaks the PodDisruptionBudget default/all");
        VERIFY_HAS(reportOf(*trace)["details"].items().back().text(), "It will fit by itself");
    }

    void findsTheLabelsThatConflict() {
        VERIFY_HAS(summaryIn(node("a", "disk: ssd, zone: a, os: l") + node("b", "disk: hdd, zone: b, os: l") +
                             pod("p", "nodeSelector: {disk: ssd, zone: b, os: l}")),
                   "can never fit as things are: no node satisfies its nodeSelector zone=b and its nodeSelector "
                   "disk=ssd together (NodeAffinity). Closest is a: ");
    }

    void namesNearMisses() {
        const std::string nodes = node("a", "disk: ssd, topology.kubernetes.io/zone: north-a") +
                                  node("b", "topology.kubernetes.io/zone: north-b");
        VERIFY_HAS(summaryIn(nodes + pod("p", "nodeSelector: {disk: sdd}")),
                   "It may mean disk=ssd, which matches 1 node");
        VERIFY_HAS(summaryIn(nodes + pod("p", "nodeSelector: {zone: north-a}")),
                   "It may mean topology.kubernetes.io/zone=north-a");
        VERIFY_HAS(summaryIn(nodes + pod("p", "nodeSelector: {topology.kubernetes.io/zone: north-c}")),
                   "are north-a and north-b");
        VERIFY_HAS(summaryIn(node("a", {}, gpuTaint) +
                             pod("p", "tolerations: [{key: gpu, operator: Exists, effect: NoExecute}]")),
                   "nearly matches the taint gpu=yes:NoSchedule, but the effect differs");
        VERIFY_HAS(summaryIn(nodes + pod("db", "nodeName: a", {}, "namespace: data, labels: {app: db}") +
                             pod("p", joining("db"))),
                   "run in the namespace data");
        VERIFY_HAS(summaryIn(nodes + pod("db", "nodeName: a", {}, "labels: {app: redis}") + pod("p", joining("reids"))),
                   "some have app=redis");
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
        VERIFY_HAS(summaryIn(node("a") + range + pod("p")), "it got 5 from LimitRange default/defaults");
        VERIFY_HAS(summaryIn(node("a") + range +
                             pod("p", {}, "cpu: 5",
                                 "uid: u, annotations: {kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu "
                                 "request for container app'}")),
                   "for the container app: it comes from LimitRange default/defaults");
        VERIFY_HAS(summaryIn(node("a") +
                             object(Kind::RuntimeClass, "vm", "handler: vm, overhead: {podFixed: {cpu: 250m}}") +
                             pod("p", "runtimeClassName: vm", "cpu: 4")),
                   "4250m is 4 for the container app + 250m of its RuntimeClass's overhead");
    }

    void namesTheDomainThatHoldsTheMinimumDown() {
        const std::string spread = "topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: "
                                   "DoNotSchedule, labelSelector: {matchLabels: {app: w}}}]";
        VERIFY_HAS(summaryIn(node("a", "zone: a") + node("b", "zone: b", gpuTaint) +
                             pod("q", "nodeName: a", {}, "labels: {app: w}") +
                             pod("p", spread, {}, "labels: {app: w}")),
                   "zone=b holds the minimum down at 0, and cannot take it: b: does not tolerate gpu=yes:NoSchedule");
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
        VERIFY_HAS(describeLimit(full), "lacks cpu");
        VERIFY_HAS(describeCount(capacityIn(text, 3)), "At least 3");
        const Capacity limited = capacityIn(text + object(Kind::ResourceQuota, "team", "spec: {hard: {cpu: 7}}"), 100);
        QCOMPARE(limited.copies, 5U);
        VERIFY_HAS(describeLimit(limited), "exceeded quota: team");
    }
};

REGISTER_TEST(DiagnosisTest, QCoreApplication)
#include "DiagnosisTest.moc"
