#include "diagnosis/RecordedMessage.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

constexpr std::string_view stored = "uid: u, creationTimestamp: '2026-01-01T00:00:00Z'";

std::string storedCluster() {
    return node("a") + object(Kind::Namespace, "default", {}, stored);
}

std::string refusedPod(std::string_view message, std::string_view cpu) {
    return object(
        Kind::Pod, "p",
        fmt::format("spec: {{containers: [{{name: a, resources: {{requests: {{cpu: {}}}}}}}]}}, status: {{conditions: "
                    "[{{type: PodScheduled, status: 'False', reason: Unschedulable, message: '{}'}}]}}",
                    cpu, message),
        stored);
}

} // namespace

class MissingDataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesAMissingKindOnlyForThePodsThatNeedIt() {
        const Workspace world =
            worldOf(storedCluster() + pod("plain", {}, {}, stored) +
                    pod("db", "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]", {}, stored));
        COMPARE_TEXT(doubtsOf(*judged(world, "plain")), "");
        const TracePtr trace = judged(world, "db");
        VERIFY_HAS(trace->message, R"(persistentvolumeclaim "data" not found)");
        VERIFY_HAS(summaryOf(*trace), "The dump has no persistentvolumeclaims");
    }

    void neverSaysThatTheDumpLacksAKindOfWhichItHasSome() {
        const std::string typedClass =
            "---\n{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: x}, value: 1}\n";
        const Workspace world = worldOf(storedCluster() + typedClass + pod("typed"));
        VERIFY_HAS(doubtsOf(*judged(world, "typed")), "The dump has no limitranges and resourcequotas, so");
    }

    void namesMissingBudgetsForAPreemptor() {
        const Workspace world = worldOf(storedCluster() + pod("low", "nodeName: a", "cpu: 4", stored) +
                                        pod("p", "priority: 1", "cpu: 1", stored));
        VERIFY_HAS(doubtsOf(*judged(world, "p")), "no poddisruptionbudgets");
    }

    void doubtsAFitWhenPodsComeFromOneNamespace() {
        const Workspace world = worldOf(node("a") + pod("fits", {}, {}, stored) + pod("huge", {}, "cpu: 9", stored));
        VERIFY_HAS(doubtsOf(*judged(world, "fits")), "only some namespaces (default)");
        COMPARE_TEXT(doubtsOf(*judged(world, "huge")), "");
    }

    void saysHowToDumpWhenThereAreNoNodes() {
        const Workspace world = worldOf(pod("p"));
        VERIFY_HAS(warningsOf(world), "kubectl get nodes,pods");
        COMPARE_TEXT(judged(world, "p")->message, "no nodes available to schedule pods");
    }

    void saysThatWebhooksWereNotRun() {
        const Workspace world = worldOf(node("a") + object(Kind::MutatingWebhookConfiguration, "mesh") + pod("p"));
        VERIFY_HAS(doubtsOf(*judged(world, "p")), "webhooks of mesh were not run");
    }

    void showsTheClustersOwnWord() {
        const TracePtr trace = judged(Workspace::open({.files = {pathOf("data/layouts/get.yaml")}}), "report");
        const auto words = recordedMessagesOf(*trace);
        QCOMPARE(words.size(), 2U);
        COMPARE_TEXT(describeAgreement(words.front()), "The cluster agrees (FailedScheduling event, 3s old)");
    }

    void saysWhenTheClusterDisagrees() {
        const std::string_view message = "0/1 nodes are available: 1 Insufficient cpu.";
        VERIFY_HAS(summaryOf(*judged(worldOf(storedCluster() + refusedPod(message, "1")), "p")), "said otherwise");
        VERIFY_LACKS(summaryOf(*judged(worldOf(storedCluster() + refusedPod(message, "9")), "p")), "said otherwise");
    }
};

REGISTER_TEST(MissingDataTest, QCoreApplication)
#include "MissingDataTest.moc"
