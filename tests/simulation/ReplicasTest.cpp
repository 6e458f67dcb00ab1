#include "framework/Precedent.h"
#include "simulation/Placing.h"
#include "support/RandomWorld.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

/// Runs of replicas, some of which differ in one thing that a cycle reads.
std::string drawReplicas(std::uint32_t seed) {
    RandomWorld random(seed);
    std::string text = fmt::to_string(fmt::join(random.drawCluster(8, 12, 0), ""));
    for (std::size_t run = 0; run < 6; ++run) {
        const std::string first = fmt::format("p{}", 100 + run);
        const std::string drawn = random.drawPod(100 + run, {});
        for (std::size_t replica = random.below(7); replica-- > 0;) {
            std::string copy = drawn;
            copy.replace(copy.find(first), first.size(), fmt::format("{}-{}", first, replica));
            if (random.oneIn(6)) {
                copy.insert(copy.find("requests: {") + 11, "memory: 3Gi, ");
            }
            text += copy;
        }
    }
    constexpr std::string_view packing =
        "profiles: [{pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}]}]";
    return random.oneIn(3) ? text + configuration(packing) : text;
}

std::string accountOf(const PlacingResult& result) {
    const auto describe = [](const PlacingResult::Step& step) {
        return Text::join({step.pod, nameOf(step.outcome), step.node, step.headline, step.message}, " ");
    };
    return Text::join(textsOf(result.steps, describe), "\n").str();
}

} // namespace

class ReplicasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reusingTheLastCycleChangesNoPlacement() {
        std::size_t placed = 0;
        QVERIFY(holdsForSeeds(150, [&](std::uint32_t seed) -> std::string {
            const Workspace world = worldOf(drawReplicas(seed));
            // A trace that somebody keeps gives up no columns, so every cycle of this run starts afresh.
            std::vector<TracePtr> kept;
            const auto keep = [&](const TracePtr& trace, const PlacingResult::Step& /*step*/) {
                kept.push_back(trace);
            };
            const std::string afresh =
                accountOf(placeTogether(*world.scheduler, world.cluster, world.queue(), {.afterCycle = keep}));
            const PlacingResult reusing = placeTogether(*world.scheduler, world.cluster, world.queue());
            placed += reusing.fitCount;
            return accountOf(reusing) == afresh ? "" : accountOf(reusing) + "\nand not\n" + afresh;
        }));
        QVERIFY(placed > 1000);
    }

    void aReplicaTakesTheColumnsAndAnotherPodDoesNot() {
        const Workspace world =
            worldOf(node("a") + node("b") + pod("p", {}, "cpu: 1") + pod("q", {}, "cpu: 1") + pod("r", {}, "cpu: 2"));
        for (const auto& [next, reuses] : {std::pair("q", true), std::pair("r", false)}) {
            auto precedent = Precedent::takenFrom(*world.scheduler->judge(world.cluster, podNamed(world, "p")), {}, {});
            world.scheduler->judge(world.cluster, podNamed(world, next), &precedent.value());
            QCOMPARE(precedent.value().filterOf("NodeResourcesFit")->verdicts.empty(), reuses);
        }
    }
};

REGISTER_TEST(ReplicasTest, QCoreApplication)
#include "ReplicasTest.moc"
