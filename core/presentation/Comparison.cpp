#include "presentation/Comparison.h"

#include "checks/Counsel.h"
#include "diagnosis/NodeQuestion.h"
#include "diagnosis/Summary.h"
#include "model/Fields.h"
#include "model/Parallel.h"
#include "presentation/Remarks.h"
#include "simulation/Headline.h"
#include "simulation/Judge.h"

#include <absl/container/flat_hash_map.h>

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

/// Where the pods of one side end up.
class Endings {
public:
    explicit Endings(const Simulation& run) : end_(*run.cluster) {
        for (const Simulation::Step& step : run.steps) {
            Ending& ending = endings_[step.pod];
            ending.hasPreempted =
                step.outcome == Outcome::Preempts || (ending.hasPreempted && ending.last->outcome == Outcome::Preempts);
            ending.last = &step;
        }
    }

    Comparison::Result resultOf(const SymbolPair& name) const {
        const Pod* pod = end_.find<Pod>(name.first, name.second);
        if (pod == nullptr || pod->terminating) {
            return {"Absent", {}};
        }
        const auto found = endings_.find(pod->key());
        if (found == endings_.end()) {
            return {"Bound", pod->nodeName};
        }
        const auto& [last, hasPreempted] = found->second;
        return {nameOf(hasPreempted && !pod->isWaiting() ? Outcome::Preempts : last->outcome), pod->nodeName};
    }

    /// Of a pod that ends without a node.
    const Text& refusalOf(const SymbolPair& name) const { return endings_.at(keyOf(name)).last->headline; }

private:
    struct Ending {
        const Simulation::Step* last = nullptr;
        bool hasPreempted = false;
    };

    const Cluster& end_;
    absl::flat_hash_map<std::string, Ending> endings_;
};

/// In the order of the later queue, then of the earlier.
std::vector<SymbolPair> podsPlayedIn(const Simulation& now, const Simulation& then, const Impact& impact) {
    std::vector<SymbolPair> pods;
    std::set<SymbolPair> seen;
    const auto add = [&](const SymbolPair& pod) {
        if (seen.insert(pod).second) {
            pods.push_back(pod);
        }
    };
    for (const Simulation* run : {&now, &then}) {
        std::ranges::for_each(run->steps, [&](const Simulation::Step& step) { add(splitKey(step.pod)); });
    }
    std::ranges::for_each(impact.lost, add);
    return pods;
}

} // namespace

Comparison::Result Comparison::Result::of(const Trace& trace) {
    const auto node = trace.outcome == trace.cycleOutcome ? trace.selectedNode() : std::nullopt;
    return {nameOf(trace.outcome), node ? trace.nameOf(*node) : Symbol()};
}

Comparison Comparison::of(const Side& before, const Side& after, const std::function<void()>& pause) {
    Simulation then;
    Simulation now;
    sideBySide([&] { then = Simulation::run(before.scheduler, before.cluster, {.pause = pause}); },
               [&] { now = Simulation::run(after.scheduler, after.cluster, {.pause = pause}); });
    Comparison comparison{.impact = Impact::of(Baseline::of(then), after.edits, now),
                          .pendingBefore = then.pending().size(),
                          .pendingAfter = now.pending().size()};
    counsel(comparison.impact.stranded, after.scheduler, now.cluster, affordableFixesOn(*now.cluster));

    const Endings earlier(then);
    const Endings later(now);
    std::vector<Row>& rows = comparison.rows;
    for (const SymbolPair& pod : podsPlayedIn(now, then, comparison.impact)) {
        rows.push_back({pod, earlier.resultOf(pod), later.resultOf(pod)});
    }
    comparison.unchanged = std::erase_if(rows, [](const Row& row) { return row.before == row.after; });
    forEachInParallel(rows.size(), [&](std::size_t index) {
        Row& row = rows[index];
        // A pod that fares the same way alone has a cause of its own. Any other owes its fate to those ahead of it.
        const JudgedPod first(before, row.pod, false);
        const JudgedPod second(after, row.pod, false);
        row.cause = first.result == row.before && second.result == row.after ? causeOf(first, second)
                    : row.after.lacksNode()                                  ? later.refusalOf(row.pod)
                                                                             : Text();
    });
    comparison.moved =
        std::ranges::count_if(rows, [](const Row& row) { return !row.before.node.empty() && !row.after.node.empty(); });
    comparison.gone = std::ranges::count_if(rows, [&](const Row& row) {
        return row.after.state == "Absent" && !contains(comparison.impact.lost, row.pod);
    });
    return comparison;
}

void Comparison::addAsIfNew(const Side& before, const Side& after, std::span<const SymbolPair> pods) {
    for (const SymbolPair& pod : pods) {
        const JudgedPod first(before, pod, true);
        const JudgedPod second(after, pod, true);
        if (first.result == second.result) {
            ++unchanged;
        } else {
            rows.push_back({pod, first.result, second.result, causeOf(first, second)});
        }
    }
}

Text describe(const Comparison& comparison) {
    std::size_t gained = 0;
    for (const WorkloadChange& each : comparison.impact.helped) {
        gained += each.after - each.before;
    }
    const auto part = [](std::size_t count, const Text& what) {
        return count == 0 ? Text() : Text::tr("%1 %2", podsText(count), what);
    };
    const Text whole = Text::join({describeHarm(comparison.impact), part(gained, Text::tr("can now be placed")),
                                   part(comparison.moved, Text::tr("would go elsewhere")),
                                   part(comparison.gone, Text::tr("would be gone"))},
                                  ", ");
    return !whole.empty()            ? whole
           : comparison.rows.empty() ? Text::tr("No pod fares otherwise")
                                     : part(comparison.rows.size(), Text::tr("would fare otherwise"));
}

Text describe(const Comparison::Result& result) {
    return result.node.empty() ? Text(result.state) : Text::tr("%1 on %2", result.state, result.node);
}

} // namespace schedscope
