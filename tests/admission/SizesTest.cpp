#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

std::string threeOf(Kind kind, std::string_view spec) {
    return workload(kind, "a", spec) + workload(kind, "b", spec) + workload(kind, "c", spec);
}

std::string twoPodsOnANode(std::string_view requests) {
    return node("n1") + pod("a", "nodeName: n1", requests) + pod("b", "nodeName: n1", requests) +
           pod("p", {}, "memory: 1Gi");
}

} // namespace

/// Counts and quantities that are far too large.
class SizesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void refusesTooManyPodsInTotal() {
        for (const std::string& text :
             {threeOf(Kind::Deployment, "replicas: 150000"), threeOf(Kind::StatefulSet, "replicas: 150000"),
              threeOf(Kind::Job, "parallelism: 150000"),
              workload(Kind::StatefulSet, "db",
                       "replicas: 150000, volumeClaimTemplates: [{metadata: {name: a}}, {metadata: {name: b}}]")}) {
            const std::string error = errorOf([&] { worldOf(text); });
            VERIFY_HAS(error, "test.yaml:");
            VERIFY_HAS(error, "450000 waiting pods and claims in total, more than the limit of 300000");
        }
    }

    void refusesScalingToTooManyInTotal() {
        VERIFY_HAS(errorOf([] {
                       worldOf(threeOf(Kind::Deployment, {}), {.edits = {"scale deployment --all --replicas=150000"}});
                   }),
                   "450000 waiting pods and claims in total");
    }

    /// The verdicts are kube-scheduler 1.34.3's.
    void wrapsANodesSumAroundAndWarns() {
        const Workspace world = worldOf(twoPodsOnANode("memory: 7Ei"));
        QCOMPARE(judged(world, "p")->outcome, Outcome::Schedulable);
        VERIFY_HAS(warningsOf(world), "The requests on n1 overflow");
        VERIFY_HAS(warningsOf(world), "default/a and default/b");

        const Workspace large = worldOf(twoPodsOnANode("memory: 3Ei"));
        QCOMPARE(judged(large, "p")->outcome, Outcome::Unschedulable);
        COMPARE_TEXT(warningsOf(large), "");
    }

    void failsTheCycleOnAScoreThatOverflowed() {
        for (const auto& [requests, message] :
             {std::pair("memory: 7Ei", R"("NodeResourcesFit" returns an invalid score -536870822,)"),
              {"memory: 6Ei", R"("NodeResourcesBalancedAllocation" returns an invalid score -26843545493,)"}}) {
            const TracePtr trace = judged(worldOf(twoPodsOnANode(requests) + node("n2")), "p");
            QCOMPARE(trace->outcome, Outcome::Error);
            VERIFY_HAS(trace->message, message);
        }
    }

    void warnsOfAPodsOwnOverflow() {
        VERIFY_HAS(warningsOf(worldOf(node("a") + pod("p", {}, "cpu: 10P"))), "The requests of default/p overflow");
    }
};

REGISTER_TEST(SizesTest, QCoreApplication)
#include "SizesTest.moc"
