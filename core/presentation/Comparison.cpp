#include "presentation/Comparison.h"

#include "diagnosis/NodeQuestion.h"
#include "diagnosis/Summary.h"
#include "simulation/Headline.h"
#include "simulation/Judge.h"

#include <tbb/parallel_for.h>

namespace schedscope {
namespace {

/// One pod on one side.
struct Reading {
    Reading(const Comparison::Side& side, const SymbolPair& name, bool judgesBoundPod) {
        const Pod* pod = side.cluster->find<Pod>(name.first, name.second);
        if (pod == nullptr) {
            fate = {"Absent", {}};
        } else if (!pod->isWaiting() && !judgesBoundPod) {
            fate = {"Bound", pod->nodeName};
        } else {
            trace = judge(side.scheduler, side.cluster, *pod);
            fate = Comparison::Fate::of(*trace);
        }
    }

    /// Empty if the node takes the pod.
    Text objectionOf(const Symbol& name) const {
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

    Comparison::Fate fate;
    TracePtr trace;
};

Text causeOf(const Reading& before, const Reading& after) {
    if (!after.trace) {
        return {};
    }
    const Symbol& from = before.fate.node;
    const Symbol& to = after.fate.node;
    if (const Text objection = before.fate.fits() ? after.objectionOf(from) : Text(); !objection.empty()) {
        return Text::tr("now on %1: %2", from, objection);
    }
    if (!before.trace || !after.fate.fits()) {
        return after.fate.fits() ? Text() : headlineOf(*after.trace);
    }
    if (const Text objection = before.objectionOf(to); !objection.empty()) {
        return Text::tr("before on %1: %2", to, objection);
    }
    if (!before.fate.fits()) {
        return {};
    }
    auto then = before.leadsOf(to, from);
    auto now = after.leadsOf(to, from);
    auto all = then;
    all.insert(now.begin(), now.end());
    const auto swing =
        std::ranges::max_element(all, {}, [&](const auto& each) { return now[each.first] - then[each.first]; });
    return swing == all.end() ? Text()
                              : Text::tr("the lead of %1 over %2 in %3 goes from %4 to %5", to, from, swing->first,
                                         then[swing->first], now[swing->first]);
}

Comparison compare(const Comparison::Side& before, const Comparison::Side& after, std::span<const SymbolPair> pods,
                   bool judgesBoundPods) {
    Comparison comparison{std::vector<Comparison::Row>(pods.size())};
    tbb::parallel_for(std::size_t{0}, pods.size(), [&](std::size_t index) {
        const Reading then(before, pods[index], judgesBoundPods);
        const Reading now(after, pods[index], judgesBoundPods);
        comparison.rows[index] = {pods[index], then.fate, now.fate,
                                  then.fate == now.fate ? Text() : causeOf(then, now)};
    });
    comparison.unchanged =
        std::erase_if(comparison.rows, [](const Comparison::Row& row) { return row.before == row.after; });
    return comparison;
}

} // namespace

Comparison::Fate Comparison::Fate::of(const Trace& trace) {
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
        const bool onlyMoves = row.after.fits() ? row.before.fits() : row.after.state == row.before.state;
        ++(row.after.state == "Absent" ? gone : onlyMoves ? moved : row.after.fits() ? gained : lost);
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

Text describe(const Comparison::Fate& fate) {
    return fate.node.empty() ? Text(fate.state) : Text::tr("%1 on %2", fate.state, fate.node);
}

} // namespace schedscope
