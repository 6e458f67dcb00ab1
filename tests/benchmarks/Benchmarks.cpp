// Usage: benchmarks CLUSTER [--benchmark_filter=...], where `tests/lab/lab large` wrote CLUSTER.

#include "analysis/Judge.h"
#include "analysis/Summary.h"
#include "analysis/fixes/Fixes.h"
#include "workspace/Workspace.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace {

using namespace schedscope;
using Pods = std::vector<const Pod*>;

void add(const std::string& name, benchmark::TimeUnit unit, const std::function<void(std::size_t round)>& work) {
    const auto run = [work](benchmark::State& state) {
        for (std::size_t round = 0; state.KeepRunning(); ++round) {
            work(round);
        }
    };
    benchmark::RegisterBenchmark(name.c_str(), run)->Unit(unit)->UseRealTime();
}

void advise(const Workspace& world, const Pod& pod) {
    const TracePtr trace = judge(*world.scheduler, world.cluster, pod);
    benchmark::DoNotOptimize(summarize(*trace, Diagnosis::of(*trace)).str());
    benchmark::DoNotOptimize(findFixes(*world.scheduler, trace));
}

void addShape(const Workspace& world, const std::string& shape, const Pods& pods) {
    add("cycle/" + shape, benchmark::kMicrosecond, [&world, pods](std::size_t round) {
        benchmark::DoNotOptimize(judge(*world.scheduler, world.cluster, *pods[round % pods.size()]));
    });
    // With every node tainted, pods of each shape are stuck, and for more than one reason.
    const auto tainted = std::make_shared<Workspace>(
        world.withEdits(std::vector<std::string>{"taint nodes --all team=other:NoSchedule"}, {}));
    add("fix/" + shape, benchmark::kMillisecond,
        [&world, pods](std::size_t round) { advise(world, *pods[round % pods.size()]); });
    add("fix-tainted/" + shape, benchmark::kMillisecond,
        [tainted, pods](std::size_t round) { advise(*tainted, *pods[round % pods.size()]); });
}

} // namespace

int main(int count, char** arguments) {
    benchmark::Initialize(&count, arguments);
    if (count != 2) {
        fmt::print(stderr, "Usage: benchmarks CLUSTER\n");
        return 2;
    }
    const Workspace world = Workspace::open({.files = {arguments[1]}, .kubeVersion = Version::parse("1.34")});
    std::map<std::string, Pods> shapes;
    for (const Pod* pod : world.queue()) {
        shapes[std::string(pod->document["metadata"]["labels"]["shape"].text("other"))].push_back(pod);
    }
    for (const auto& [shape, pods] : shapes) {
        addShape(world, shape, pods);
    }
    const std::string node = world.cluster->all<Node>().front()->name.str();
    for (const std::string& edit : {"cordon " + node, "drain " + node, "add-node --like " + node}) {
        add("edit/" + edit.substr(0, edit.find(' ')), benchmark::kMicrosecond,
            [&world, edit](std::size_t) { benchmark::DoNotOptimize(applyEdit(world.cluster, edit, {})); });
    }
    benchmark::RunSpecifiedBenchmarks();
}
