#include "admission/Replicas.h"
#include "model/Json.h"
#include "simulation/Placing.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

const std::string zonedNode = node("a", "topology.kubernetes.io/zone: z, topology.kubernetes.io/region: r, rack: one");
constexpr std::string_view copiedLabels = R"({"topology.kubernetes.io/region":"r","topology.kubernetes.io/zone":"z"})";

std::string labelsIn(const Cluster& cluster) {
    return toJson(cluster.all<Pod>().front()->document["metadata"]["labels"]);
}

} // namespace

class TopologyLabelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void labelsATypedPodOnItsNode() {
        const std::string text = zonedNode + pod("p", "nodeName: a", {}, "labels: {topology.kubernetes.io/zone: own}");
        COMPARE_TEXT(labelsIn(*worldOf(text, release("1.35")).cluster), copiedLabels);
        COMPARE_TEXT(labelsIn(*worldOf(text, release("1.34")).cluster), R"({"topology.kubernetes.io/zone":"own"})");
    }

    void labelsAPodThatAnEditBinds() {
        const Settings settings{.kubeVersion = Version::parse("1.35"), .edits = {"bind p a"}};
        COMPARE_TEXT(labelsIn(*worldOf(zonedNode + pod("p"), settings).cluster), copiedLabels);
    }

    void letsLaterPodsOfASimulationSelectThem() {
        const std::string text =
            zonedNode + pod("first") +
            pod("second", fmt::format("affinity: {{podAntiAffinity: {{{}: [{{topologyKey: rack, labelSelector: "
                                      "{{matchLabels: {{topology.kubernetes.io/zone: z}}}}}}]}}}}",
                                      requiredKey));
        for (const auto& [version, placed] : {std::pair("1.34", 2U), {"1.35", 1U}}) {
            const Workspace world = worldOf(text, release(version));
            QCOMPARE(placeTogether(*world.scheduler, world.cluster, world.queue(), {}).fitCount, placed);
        }
    }

    void leavesThemOffAReplacement() {
        const Workspace world =
            worldOf(zonedNode + workload(Kind::ReplicaSet, "web", {}, "nodeName: a"), release("1.35"));
        COMPARE_TEXT(toJson(asNewPod(podNamed(world, "web-1"), *world.cluster)["metadata"]["labels"]),
                     R"({"app":"web"})");
    }
};

REGISTER_TEST(TopologyLabelsTest, QCoreApplication)
#include "TopologyLabelsTest.moc"
