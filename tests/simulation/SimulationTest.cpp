#include "simulation/Simulation.h"
#include "support/RandomWorld.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

Simulation simulated(const Workspace& world) {
    return Simulation::run(*world.scheduler, world.cluster);
}

std::size_t countSteps(const Simulation& run, Outcome outcome) {
    return std::ranges::count(run.steps, outcome, &Simulation::Step::outcome);
}

std::string stepsOf(const Simulation& run) {
    const auto describe = [](const Simulation::Step& step) {
        return Text::join({step.pod, nameOf(step.outcome), step.node, Text::join(textsOf(step.victims), " ")}, " ");
    };
    return Text::join(textsOf(run.steps, describe), "; ").str();
}

bool repels(const Pod& pod, const Node& node, const Pod& other, const Node& otherNode) {
    return std::ranges::any_of(pod.affinityTerms, [&](const AffinityTerm& term) {
        const Symbol* here = node.labels.find(term.topologyKey);
        const Symbol* there = otherNode.labels.find(term.topologyKey);
        return term.role == AffinityTerm::Role::RequiredAntiAffinity && term.selector.matches(other.labels) &&
               here != nullptr && there != nullptr && *here == *there;
    });
}

/// Checks a placement the slow way, without the plugins or the indexes.
std::string ruleBrokenBy(const Pod& pod, const Cluster& cluster) {
    const Node& node = *cluster.find<Node>(pod.nodeName);
    if (node.unschedulable || (!node.taints.empty() && pod.tolerations.empty()) ||
        !LabelSelector::of(pod.nodeSelector).matches(node.labels)) {
        return "a node rule";
    }
    std::int64_t cpu = 0;
    std::int64_t count = 0;
    for (const Pod* other : cluster.all<Pod>()) {
        if (other->nodeName == node.name) {
            cpu += other->containers.front().requests.amount(Symbol("cpu"));
            ++count;
        }
        const Node* otherNode = cluster.find<Node>(other->nodeName);
        if (other == &pod || otherNode == nullptr) {
            continue;
        }
        if (otherNode == &node && !pod.hostPorts.empty() && !other->hostPorts.empty()) {
            return "a host port";
        }
        if (repels(pod, node, *other, *otherNode) || repels(*other, *otherNode, pod, node)) {
            return "anti-affinity";
        }
    }
    const bool fits = cpu <= node.allocatable.amount(Symbol("cpu")) && count <= node.allocatable.amount(Symbol("pods"));
    return fits ? "" : "the node's size";
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachPlacementAffectsTheNext() {
        const Simulation run = simulated(
            worldOf(node("a") + node("b") + pod("p", {}, "cpu: 3") + pod("q", {}, "cpu: 3") + pod("r", {}, "cpu: 3")));
        COMPARE_TEXT(stepsOf(run), "default/p Schedulable a; default/q Schedulable b; default/r Unschedulable");
    }

    void aPreemptorLandsOnceItsVictimsAreGone() {
        const Simulation run =
            simulated(worldOf(object(Kind::PriorityClass, "high", "value: 9") + node("a") +
                              pod("low", "nodeName: a", "cpu: 3") + pod("p", "priorityClassName: high", "cpu: 3")));
        COMPARE_TEXT(stepsOf(run), "default/p Preempts a default/low; default/p Schedulable a");
        QCOMPARE(run.cluster->count(Kind::Pod), 1U);
    }

    void aPodIsTriedAgainWhenItsCompanyLands() {
        const std::string joins = fmt::format("affinity: {{podAffinity: {{{}: [{{topologyKey: kubernetes.io/hostname, "
                                              "labelSelector: {{matchLabels: {{app: db}}}}}}]}}}}",
                                              requiredKey);
        const Simulation run =
            simulated(worldOf(node("a") + pod("app", joins) + pod("db", {}, {}, "labels: {app: db}")));
        COMPARE_TEXT(stepsOf(run), "default/app Unschedulable; default/db Schedulable a; default/app Schedulable a");
    }

    void aVolumeServesOneClaim() {
        const std::string traits = "accessModes: [ReadWriteOnce], storageClassName: local";
        std::string text =
            node("a") +
            object(Kind::StorageClass, "local",
                   "provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer") +
            object(Kind::PersistentVolume, "disk",
                   "spec: {capacity: {storage: 1Gi}, hostPath: {path: /d}, " + traits + "}");
        for (const char* name : {"p", "q"}) {
            text += object(Kind::PersistentVolumeClaim, name,
                           "spec: {resources: {requests: {storage: 1Gi}}, " + traits + "}") +
                    pod(name, fmt::format("volumes: [{{name: v, persistentVolumeClaim: {{claimName: {}}}}}]", name));
        }
        const Simulation run = simulated(worldOf(text));
        COMPARE_TEXT(stepsOf(run), "default/p Schedulable a; default/q Unschedulable");
        VERIFY_HAS(run.steps.back().message, "didn't find available persistent volumes to bind");
    }

    void keepsASpreadEven() {
        const std::string spread = "topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, "
                                   "whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]";
        const Simulation run = simulated(worldOf(node("a", "zone: a") + node("b", "zone: b", {}, "cpu: 4, pods: 2") +
                                                 workload(Kind::Deployment, "web", "replicas: 9", spread)));
        QCOMPARE(countSteps(run, Outcome::Schedulable), 5U);
    }

    void neverOvercommitsANodeOrBreaksAHardRule() {
        std::size_t placed = 0;
        std::size_t preemptions = 0;
        QVERIFY(holdsForSeeds(100, [&](std::uint32_t seed) -> std::string {
            const Workspace world = worldOf(fmt::to_string(fmt::join(RandomWorld(seed).drawCluster(6, 10, 20), "")));
            const Simulation run = simulated(world);
            preemptions += countSteps(run, Outcome::Preempts);
            for (const Pod* waiting : world.queue()) {
                const Pod* now = run.cluster->find<Pod>(waiting->ns, waiting->name);
                if (now == nullptr || now->nodeName.empty()) {
                    continue;
                }
                ++placed;
                if (const std::string rule = ruleBrokenBy(*now, *run.cluster); !rule.empty()) {
                    return now->key() + " breaks " + rule;
                }
            }
            return {};
        }));
        QVERIFY(placed > 500 && preemptions > 50);
    }
};

REGISTER_TEST(SimulationTest, QCoreApplication)
#include "SimulationTest.moc"
