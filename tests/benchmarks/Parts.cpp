// Usage: parts CLUSTER [--benchmark_filter=...], where `tests/lab/lab large` wrote CLUSTER.

#include "diagnosis/Summary.h"
#include "fixes/Fixes.h"
#include "model/ClusterBuilder.h"
#include "presentation/Overview.h"
#include "simulation/Capacity.h"
#include "simulation/Judge.h"
#include "simulation/Simulation.h"
#include "workspace/Memory.h"
#include "workspace/Workspace.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace {

using namespace schedscope;
using Pods = std::vector<const Pod*>;

constexpr std::size_t manyPods = 10'000;

void add(const std::string& name, const std::function<void(std::size_t round)>& work) {
    const auto run = [work](benchmark::State& state) {
        for (std::size_t round = 0; state.KeepRunning(); ++round) {
            work(round);
        }
    };
    benchmark::RegisterBenchmark(name.c_str(), run)->Unit(benchmark::kMicrosecond)->UseRealTime();
}

Workspace edited(const Workspace& world, const std::string& edit) {
    return world.withEdits({&edit, 1}, {});
}

void addShape(const Workspace& world, const Workspace& tainted, const std::string& shape, const Pods& pods) {
    add("cycle/" + shape, [&world, pods](std::size_t round) {
        benchmark::DoNotOptimize(judge(*world.scheduler, world.cluster, *pods[round % pods.size()]));
    });
    for (const Workspace* each : {&world, &tainted}) {
        add((each == &world ? "fix/" : "fix-tainted/") + shape, [each, pods](std::size_t round) {
            const TracePtr trace = judge(*each->scheduler, each->cluster, *pods[round % pods.size()]);
            benchmark::DoNotOptimize(accountOf(*trace, Diagnosis::of(*trace)).whole().str());
            benchmark::DoNotOptimize(findFixes(*each->scheduler, trace));
        });
    }
}

void addDerivations(const Workspace& world) {
    const Node& node = world.cluster->nodes()[NodeIndex()];
    const Pod& pod = *world.cluster->occupancy().residents(NodeIndex()).front().pod;
    const auto addEvent = [&](const std::string& name, const Object& object, const Document& changed) {
        add("derive/" + name, [&world, &object, changed](std::size_t) {
            ClusterBuilder builder(*world.cluster);
            builder.put(revised(object, changed));
            benchmark::DoNotOptimize(builder.build());
        });
    };
    addEvent("pod event", pod, pod.document.with({"metadata", "labels", "new"}, "label"));
    addEvent("node event", node, node.document.with({"metadata", "labels", "new"}, "label"));
    for (const std::string verb : {"cordon ", "drain ", "add-node --like "}) {
        add("derive/" + verb.substr(0, verb.find(' ')),
            [&world, edit = verb + node.name.str()](std::size_t) { benchmark::DoNotOptimize(edited(world, edit)); });
    }
    add("rejudge", [&](std::size_t) {
        benchmark::DoNotOptimize(Overview::of(*world.scheduler, edited(world, "cordon " + node.name.str()).cluster));
    });
}

/// Each runs on as many copies of the pod.
void addLongRuns(const Workspace& world, const Pod& pod) {
    ClusterBuilder builder(*world.cluster);
    std::ranges::for_each(world.queue(), [&](const Pod* other) { builder.remove(*other); });
    Pods copies;
    for (std::size_t serial = 0; serial < manyPods; ++serial) {
        const ObjectPtr copy = revised(pod, pod.document.with({"metadata", "name"}, fmt::format("copy-{}", serial)));
        builder.put(copy);
        copies.push_back(static_cast<const Pod*>(copy.get()));
    }
    const Scheduler& scheduler = *world.scheduler;
    const ClusterPtr cluster = builder.build();
    add("many/explain", [&, cluster, copies](std::size_t) {
        judgeEach(scheduler, cluster, copies, [](const TracePtr&) { return [] {}; });
    });
    add("many/simulate",
        [&, cluster, copies](std::size_t) { benchmark::DoNotOptimize(Simulation::run(scheduler, cluster)); });
    add("many/capacity",
        [&](std::size_t) { benchmark::DoNotOptimize(Capacity::of(scheduler, *world.cluster, pod, manyPods)); });
}

} // namespace

int main(int count, char** arguments) {
    preferLargePages();
    benchmark::Initialize(&count, arguments);
    if (count != 2) {
        fmt::print(stderr, "Usage: parts CLUSTER\n");
        return 2;
    }
    const auto start = std::chrono::steady_clock::now();
    const Workspace world = Workspace::open({.files = {arguments[1]}, .kubeVersion = Version::parse("1.34")});
    benchmark::AddCustomContext(
        "loadSeconds", fmt::to_string(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()));

    // With every node tainted, pods of each shape are stuck, and for more than one reason.
    const Workspace tainted = edited(world, "taint nodes --all team=other:NoSchedule");
    std::map<std::string, Pods> shapes;
    for (const Pod* pod : world.queue()) {
        shapes[std::string(pod->document["metadata"]["labels"]["shape"].text("other"))].push_back(pod);
    }
    for (const auto& [shape, pods] : shapes) {
        addShape(world, tainted, shape, pods);
    }
    addDerivations(world);
    addLongRuns(world, shapes.contains("plain") ? *shapes["plain"].front() : *world.queue().front());
    benchmark::RunSpecifiedBenchmarks();
}
