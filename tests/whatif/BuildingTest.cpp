#include "model/Names.h"
#include "support/Worlds.h"
#include "whatif/Completion.h"

using namespace schedscope;
using namespace schedscope::testing;

/// A cluster made of edits alone, and the help in typing them.
class BuildingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesWhatStudentsType() {
        const Workspace world =
            built({"add-node a b", "add-node big --allocatable cpu=16", "kubectl create ns shop",
                   "kubectl create deployment web --image=example.com/my_app:1.2 -r 3 -n shop",
                   R"(run probe --image busybox --overrides '{"spec": {"nodeSelector": {"x": "y"}}}')"});
        const Cluster& cluster = *world.cluster;
        QCOMPARE(cluster.nodes().size(), 3U);
        QCOMPARE(cluster.find<Node>(Symbol("big"))->allocatable.amount(names::cpu), 16'000);
        COMPARE_TEXT(*cluster.find<Node>(Symbol("b"))->labels.find(names::hostname), "b");
        const std::vector<const Pod*> pods = cluster.waitingPods();
        QCOMPARE(pods.size(), 4U);
        COMPARE_TEXT(*pods.front()->labels.find(Symbol("run")), "probe");
        COMPARE_TEXT(*pods.front()->nodeSelector.find(Symbol("x")), "y");
        COMPARE_TEXT(pods.back()->document["spec"]["containers"].items().front()["name"].text(), "my-app");
    }

    void neverRepeatsAContainersVariablesOrCommand() {
        const Workspace world = built({"run p --image=x --env TOKEN=hunter2 --env=KEY=hunter2 -- login hunter2"});
        VERIFY_LACKS(world.edits.front().edit, "hunter2");
    }

    void completesVerbsFlagsAndNames() {
        const Workspace world = built({"add-node east west", "create deployment web --image=x"});
        const auto completed = [&](std::string_view line) {
            return Text::join(textsOf(completionsOf(line, *world.cluster)), "|");
        };
        COMPARE_TEXT(completed("kubectl dr"), "kubectl drain");
        COMPARE_TEXT(completed("drain st"), "drain east|drain west");
        COMPARE_TEXT(completed("drain east --dis"), "drain east --disable-eviction");
        COMPARE_TEXT(completed("scale w"), "scale deployment/web -n default");
        COMPARE_TEXT(completed("taint nodes w"), "taint nodes west");
        COMPARE_TEXT(completed("add-node --like e"), "add-node --like east|add-node --like west");
    }

private:
    static Workspace built(const std::vector<std::string>& edits) { return Workspace::of({}, {.edits = edits}); }
};

REGISTER_TEST(BuildingTest, QCoreApplication)

#include "BuildingTest.moc"
