#include "model/ClusterBuilder.h"
#include "presentation/Overview.h"
#include "support/RandomWorld.h"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

using namespace schedscope;
using namespace schedscope::testing;

namespace {

constexpr std::size_t nodeCount = 300;
constexpr std::size_t placedCount = 700;
constexpr std::size_t waitingCount = 12;

std::string joined(const std::vector<std::string>& objects) {
    return fmt::to_string(fmt::join(objects, ""));
}

ObjectPtr decoded(const std::string& text) {
    return readDumpText("object", text).stored.front();
}

std::string differenceOf(const Workspace& first, const Workspace& second) {
    const std::string one = allReportsOf(first);
    const std::string other = allReportsOf(second);
    const std::size_t from = std::max<std::ptrdiff_t>(std::ranges::mismatch(one, other).in1 - one.begin() - 200, 0);
    return one == other ? "" : one.substr(from, 400) + " against " + other.substr(from, 400);
}

} // namespace

class ClusterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theOrderOfObjectsChangesNothing() {
        QVERIFY(holdsForSeeds(40, [](std::uint32_t seed) {
            RandomWorld random(seed);
            std::vector<std::string> objects = random.drawCluster(8, 25, 8);
            const Workspace ordered = worldOf(joined(objects));
            std::ranges::shuffle(objects, random.engine());
            return differenceOf(ordered, worldOf(joined(objects)));
        }));
    }

    void theNumberOfThreadsChangesNothing() {
        const auto reportsOn = [](int threads, const std::string& text) {
            const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
            return tbb::task_arena(threads).execute([&] {
                const Workspace world = worldOf(text);
                std::string reports = allReportsOf(world);
                for (const OverviewRow& row : Overview::of(*world.scheduler, world.cluster).rows) {
                    reports += fmt::format("{} {} {}\n", row.pod->key(), row.group, row.headline.str());
                }
                return reports;
            });
        };
        QVERIFY(holdsForSeeds(3, [&](std::uint32_t seed) {
            const std::string text = joined(RandomWorld(seed).drawCluster(100, 3000, 40));
            return reportsOn(1, text) == reportsOn(8, text) ? "" : "the reports differ";
        }));
    }

    void aDerivedClusterEqualsAReloadedOne() {
        QVERIFY(holdsForSeeds(6, [](std::uint32_t seed) -> std::string {
            RandomWorld random(seed);
            std::vector<std::string> objects = random.drawCluster(nodeCount, placedCount, waitingCount);
            const Workspace base = worldOf(joined(objects));
            const std::string before = allReportsOf(base); // Also builds the lazy columns, which must not go stale.

            Workspace derived = base;
            for (int change = 0; change < 150; ++change) {
                ClusterBuilder builder(*derived.cluster);
                const std::size_t slot = random.below(nodeCount + placedCount);
                std::string& text = objects[objects.size() - waitingCount - placedCount - nodeCount + slot];
                if (!text.empty() && random.oneIn(3)) {
                    builder.remove(*decoded(std::exchange(text, "")));
                } else {
                    text = slot < nodeCount ? random.drawNode(slot)
                                            : random.drawPod(slot - nodeCount, random.below(nodeCount));
                    builder.put(decoded(text));
                }
                derived.cluster = builder.build();
                judge(*derived.scheduler, derived.cluster, *derived.queue()[change % waitingCount]);
            }
            return allReportsOf(base) == before ? differenceOf(derived, worldOf(joined(objects))) : "the base changed";
        }));
    }
};

REGISTER_TEST(ClusterTest, QCoreApplication)
#include "ClusterTest.moc"
