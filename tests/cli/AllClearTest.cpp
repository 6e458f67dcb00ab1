#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

/// "All is well" is said only of what was looked at.
class AllClearTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void missingPodsOrNodesLeadAndFail() {
        const std::string stored = "uid: u, resourceVersion: '1'";
        const std::string storedNode = object(Kind::Node, "a", "status: {allocatable: {pods: 1}}", stored);
        const std::pair<std::string, const char*> cases[] = {
            {storedNode, "No pods were collected"},
            {node("a"), "No pods were collected"},
            {storedNode + pod("typed"), "No running pods were collected"},
            {pod("p", "nodeName: a", {}, stored), "No nodes were collected"},
            {object(Kind::Namespace, "shop", {}, stored), "No nodes and no pods were collected"}};
        for (const auto& [text, lead] : cases) {
            scratch_.write("dump.yaml", text);
            for (const char* verb : {"explain", "simulate"}) {
                QCOMPARE(run(fmt::format("{} --exit-code", verb)), 3);
                QVERIFY2(scratch_.out.starts_with(lead), scratch_.out.c_str());
            }
            QCOMPARE(run("explain -o json"), 0);
            VERIFY_HAS(yaml(scratch_.out)["incomplete"].text(), lead);
        }
    }

    void anEmptyListOfPodsWasCollected() {
        scratch_.write("dump.yaml",
                       object(Kind::Node, "a", {}, "uid: u") + "\n---\n{apiVersion: v1, kind: PodList, items: []}\n");
        QCOMPARE(run("explain --exit-code"), 0);
        VERIFY_HAS(scratch_.out, "No pod is waiting for a node.");
    }

    void saysWhatWaitsElsewhere() {
        scratch_.write("dump.yaml", node("a") + pod("a", {}, {}, "namespace: shop") + pod("b", "nodeName: a"));
        QCOMPARE(run("explain -n default"), 0);
        VERIFY_HAS(shown(scratch_.out).simplified(), "Other namespaces have 1 pod waiting: add -A.");
        QCOMPARE(run("explain -n default -o json"), 0);
        QCOMPARE(yaml(scratch_.out)["waitingElsewhere"].integer(), 1);
        QCOMPARE(run("explain -l app=none"), 0);
        VERIFY_HAS(scratch_.out, "The cluster has 1 pod waiting.");
    }

    void refusesANamespaceThatItHasNotSeen() {
        scratch_.write("dump.yaml",
                       object(Kind::Node, "a", {}, "uid: u") + pod("a", "nodeName: a", {}, "namespace: shop, uid: v"));
        QCOMPARE(run("explain -n shpo"), 1);
        VERIFY_HAS(scratch_.err, "there is no namespace named shpo; the nearest is shop");
        QCOMPARE(run("simulate -n default"), 1);
        VERIFY_HAS(scratch_.err, "the pods of default were not collected, only those of shop");
        QCOMPARE(run("explain"), 0);
        VERIFY_HAS(scratch_.out, "Pods were collected only from shop.");
    }

private:
    int run(std::string_view arguments) {
        return scratch_.shell(fmt::format("kubectl-schedscope {} -f dump.yaml", arguments));
    }

    Scratch scratch_;
};

REGISTER_TEST(AllClearTest, QCoreApplication)
#include "AllClearTest.moc"
