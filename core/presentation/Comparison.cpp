#include "presentation/Comparison.h"

#include "diagnosis/NodeQuestion.h"
#include "diagnosis/Summary.h"
#include "simulation/Headline.h"
#include "simulation/Judge.h"

#include <tbb/parallel_for.h>

namespace schedscope {
namespace {

/// One pod on one side.
struct JudgedPod {
    JudgedPod(const Comparison::Side& side, const SymbolPair& name, bool judgesBoundPod) {
        const Pod* pod = side.cluster->find<Pod>(name.first, name.second);
        if (pod == nullptr) {
            result = {"Absent", {}};
        } else if (!pod->isWaiting() && !judgesBoundPod) {
            result = {"Bound", pod->nodeName};
        } else {
            trace = judge(side.scheduler, side.cluster, *pod);
            result = Comparison::Result::of(*trace);
        }
    }

    /// Why this node refuses the pod. Empty if it takes it.
    Text refusalOn(const Symbol& name) const {
        const auto node = trace->cluster->nodes().find(name);
        if (trace->outcome != trace->cycleOutcome || trace->outcome == Outcome::Error) {
            return headlineOf(*trace);
        }
        return node ? detailOn(*trace, *node) : Text::tr("no such node");
    }

    /// By how much each plugin puts one node ahead of another.
    std::map<std::string, std::int64_t> leadsOf(const Symbol& first, const Symbol& second) const {
        const Cluster& cluster = *trace->cluster;
        std::map<std::string, std::int64_t> leads;
        for (const ScoreRun& run : trace->scores) {
            leads[run.name] = run.weighted(nodeNamed(cluster, first)) - run.weighted(nodeNamed(cluster, second));
        }
        return leads;
    }

    Comparison::Result result;
    TracePtr trace;
};

/// For a pod that moves although both nodes fit on both sides: the score that has shifted most toward the new node.
Text largestScoreChange(const JudgedPod& before, const JudgedPod& after) {
    const Symbol& from = before.result.node;
    const Symbol& to = after.result.node;
    auto leadsBefore = before.leadsOf(to, from);
    auto leadsAfter = after.leadsOf(to, from);
    auto changes = leadsAfter;
    for (const auto& [plugin, lead] : leadsBefore) {
        changes[plugin] -= lead;
    }
    if (changes.empty()) {
        return {};
    }
    const std::string& plugin =
        std::ranges::max_element(changes, {}, [](const auto& each) { return each.second; })->first;
    return Text::tr("the lead of %1 over %2 in %3 goes from %4 to %5", to, from, plugin, leadsBefore[plugin],
                    leadsAfter[plugin]);
}

Text causeOf(const JudgedPod& before, const JudgedPod& after) {
    if (!after.trace) {
        return {};
    }
    const Symbol& from = before.result.node;
    const Symbol& to = after.result.node;
    if (const Text refusal = before.result.fits() ? after.refusalOn(from) : Text(); !refusal.empty()) {
        return Text::tr("now on %1: %2", from, refusal);
    }
    if (!before.trace || !after.result.fits()) {
        return after.result.fits() ? Text() : headlineOf(*after.trace);
    }
    if (const Text refusal = before.refusalOn(to); !refusal.empty()) {
        return Text::tr("before on %1: %2", to, refusal);
    }
    if (!before.result.fits()) {
        return {};
    }
    return largestScoreChange(before, after);
}

Comparison compare(const Comparison::Side& before, const Comparison::Side& after, std::span<const SymbolPair> pods,
                   bool judgesBoundPods) {
    Comparison comparison{std::vector<Comparison::Row>(pods.size())};
    tbb::parallel_for(std::size_t{0}, pods.size(), [&](std::size_t index) {
        const JudgedPod then(before, pods[index], judgesBoundPods);
        const JudgedPod now(after, pods[index], judgesBoundPods);
        comparison.rows[index] = {pods[index], then.result, now.result,
                                  then.result == now.result ? Text() : causeOf(then, now)};
    });
    comparison.unchanged =
        std::erase_if(comparison.rows, [](const Comparison::Row& row) { return row.before == row.after; });
    return comparison;
}

} // namespace

Comparison::Result Comparison::Result::of(const Trace& trace) {
    const auto node = trace.outcome == trace.cycleOutcome ? trace.selectedNode() : std::nullopt;
    return {nameOf(trace.outcome), node ? trace.nameOf(*node) : Symbol()};
}

Comparison Comparison::of(const Side& before, const Side& after, std::span<const SymbolPair> pods) {
    return compare(before, after, pods, true);
}

Comparison Comparison::ofQueues(const Side& before, const Side& after,
                                const std::function<bool(const Pod&)>& includes) {
    std::vector<SymbolPair> pods;
    std::set<SymbolPair> seen;
    for (const Side* side : {&after, &before}) {
        for (const Pod* pod : side->scheduler.queue(*side->cluster)) {
            if ((!includes || includes(*pod)) && seen.insert(pod->id()).second) {
                pods.push_back(pod->id());
            }
        }
    }
    return compare(before, after, pods, false);
}

Text describe(const Comparison& comparison) {
    std::size_t gained = 0;
    std::size_t lost = 0;
    std::size_t moved = 0;
    std::size_t gone = 0;
    for (const Comparison::Row& row : comparison.rows) {
        if (row.after.state == "Absent") {
            ++gone;
        } else if (row.after.fits()) {
            ++(row.before.fits() ? moved : gained);
        } else {
            ++(row.after.state == row.before.state ? moved : lost);
        }
    }
    const auto part = [](std::size_t count, const Text& what) {
        return count == 0 ? Text() : Text::tr("%1 %2", podsText(count), what);
    };
    return comparison.rows.empty()
               ? Text::tr("No pod fares otherwise")
               : Text::join({part(gained, Text::tr("can now be placed")), part(moved, Text::tr("would go elsewhere")),
                             part(lost, Text::tr("would not fit")), part(gone, Text::tr("would be gone"))},
                            ", ");
}

Text describe(const Comparison::Result& result) {
    return result.node.empty() ? Text(result.state) : Text::tr("%1 on %2", result.state, result.node);
}

} // namespace schedscope
