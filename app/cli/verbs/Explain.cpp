#include "cli/Verbs.h"
#include "diagnosis/Summary.h"
#include "report/JsonReport.h"
#include "report/TextReport.h"
#include "simulation/Judge.h"

namespace schedscope::cli {

namespace {

/// What `explain` keeps of all its pods. Their traces are too large to keep.
struct QueueSummary {
    ReplicaGroups groups;
    std::vector<const Pod*> firstOfEachStuckGroup;
    std::vector<Doubt> doubts;
    bool allPlaced = true;

    void add(const Pod& pod, const ReplicaGroup& group, bool placed, std::span<const Doubt> itsDoubts) {
        allPlaced = allPlaced && placed;
        const std::size_t row = groups.add(pod, group);
        if (!placed && groups.rows()[row].pods.size() == 1) {
            firstOfEachStuckGroup.push_back(&pod);
        }
        addDoubts(doubts, itsDoubts);
    }
};

/// Judges each pod alone. The traces of the pods that `wantsTrace` picks go to `takeTrace`, in the order of the pods.
QueueSummary judgeAll(Command& command, std::span<const Pod* const> pods,
                      const std::function<bool(const Pod&)>& wantsTrace,
                      const std::function<void(const TracePtr&)>& takeTrace) {
    QueueSummary summary;
    auto nextPod = pods.begin();
    const Digest digest = [&](const TracePtr& trace) {
        return [&, group = ReplicaGroup::of(*trace), placed = isPlaced(*trace), doubts = trace->doubts,
                wanted = wantsTrace(trace->pod) ? trace : nullptr] {
            summary.add(**nextPod++, group, placed, doubts);
            if (wanted) {
                takeTrace(wanted);
            }
        };
    };
    command.cycleTime = judgeEach(command.scheduler(), command.cluster(), pods, digest);
    return summary;
}

void printFullStory(Sheet& out, const Command& command, const TracePtr& trace) {
    const Options& options = command.options();
    printVerdict(out, *trace);
    if (!options.node.empty()) {
        printNodeQuestion(out, NodeQuestion(*trace, options.node));
    }
    // Whoever reads a ticket cannot run `fix`.
    if (options.printsDocument() && trace->outcome != Outcome::Schedulable) {
        printAdvice(out, findFixes(command.scheduler(), trace));
    }
    printEvidence(out, *trace);
}

void printBriefStories(Sheet& out, const Command& command, std::span<const Pod* const> pods) {
    constexpr std::size_t mostStories = 20;
    for (const Pod* pod : pods.first(std::min(mostStories, pods.size()))) {
        const TracePtr trace = judge(command.scheduler(), command.cluster(), *pod);
        printVerdict(out, *trace);
        printAdvice(out, findFixes(command.scheduler(), trace));
    }
    if (pods.size() > mostStories) {
        out.heading(Text::tr("and %1 more", pods.size() - mostStories));
    }
}

} // namespace

Tally explain(Command& command) {
    const Options& options = command.options();
    const bool hasTarget = !options.query.target.empty();
    const std::vector<const Pod*> pods = command.pods();
    const auto bypassed = hasTarget ? std::vector<const Pod*>() : podsThatBypassed(*command.cluster(), options.query);
    if (!options.node.empty()) {
        nodeNamed(*command.cluster(), options.node); // Throws before anything is printed.
    }
    QueueSummary summary;
    const auto asJson = [&](JsonWriter& json) {
        const auto everyPod = [](const Pod&) { return true; };
        json.key("pods").beginList();
        summary = judgeAll(command, pods, everyPod,
                           [&](const TracePtr& trace) { writeExplanation(json, *trace, options.node); });
        json.endList();
        writeGroups(json, summary.groups);
        json.key("waitingElsewhere").number(countWaitingElsewhere(*command.cluster(), options.query));
        writeBypassed(json, bypassed);
    };
    const auto asText = [&](Sheet& out) {
        const auto isTarget = [&](const Pod& pod) { return hasTarget && pod.id() == pods.front()->id(); };
        summary =
            judgeAll(command, pods, isTarget, [&](const TracePtr& trace) { printFullStory(out, command, trace); });
        if (pods.empty()) {
            printEmptyQueue(out, *command.cluster(), options.query.ns, options.query.isFiltered());
        } else if (options.format == Options::Format::Wide) {
            printWideQueue(out, *command.cluster(), pods, summary.groups, summary.doubts);
        } else if (!hasTarget || pods.size() > 1) {
            printQueue(out, summary.groups, summary.doubts);
        }
        printBypassed(out, bypassed);
        if (!hasTarget && options.printsDocument()) {
            printBriefStories(out, command, summary.firstOfEachStuckGroup);
        }
    };
    command.print(asJson, asText);
    return {pods.size(), summary.allPlaced};
}

} // namespace schedscope::cli
