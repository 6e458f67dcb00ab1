#include "cli/Command.h"

#include "cli/Output.h"
#include "diagnosis/Summary.h"
#include "report/JsonReport.h"
#include "report/TextReport.h"
#include "simulation/Judge.h"
#include "workspace/LiveSource.h"

namespace schedscope::cli {
namespace {

using Format = Options::Format;

bool isPlaced(const Trace& trace) {
    return trace.outcome == Outcome::Schedulable || trace.outcome == Outcome::Preempts;
}

} // namespace

Command::Command(Options options) : options_(std::move(options)) {
    Settings& settings = options_.settings;
    Dump dump = settings.files.empty()
                    ? Listing::take(*connectTo(settings, ApiClient::Access::ReadOnly), everyKind(), settings.ns).dump
                    : readDump(settings.files);
    // A dump is looked at whole, but on a cluster the context's namespace counts, as it does for kubectl.
    options_.query.ns = options_.spansNamespaces ? Symbol() : settings.ns;
    if (options_.otherConfigurationFile.empty() && !options_.otherVersion) {
        workspace_ = Workspace::of(std::move(dump), settings);
        baseline_ = workspace_.withEdits({}, {});
        return;
    }
    Settings other = settings;
    other.kubeVersion = options_.otherVersion ? options_.otherVersion : settings.kubeVersion;
    other.configurationFile =
        options_.otherConfigurationFile.empty() ? settings.configurationFile : options_.otherConfigurationFile;
    settings.edits.clear();
    baseline_ = Workspace::of(dump, settings);
    workspace_ = Workspace::of(std::move(dump), other);
}

ExitStatus Command::run() {
    constexpr std::array verbs = {&Command::explain,  &Command::fix,     &Command::simulate,
                                  &Command::capacity, &Command::compare, &Command::snapshot};
    std::invoke(verbs[static_cast<std::size_t>(options_.verb)], this);
    return options_.setsExitCode && !allPlaced_ ? Unplaceable : Answered;
}

const Pod& Command::target() const {
    return *findPods(workspace_, options_.query).front();
}

template <class Work>
auto Command::timed(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    auto result = work();
    cycleTime_ += std::chrono::steady_clock::now() - start;
    return result;
}

void Command::explain() {
    const bool hasTarget = !options_.query.target.empty();
    const std::vector<const Pod*> pods = findPods(workspace_, options_.query);
    const auto bypassed = hasTarget ? std::vector<const Pod*>() : podsThatBypassed(*workspace_.cluster, options_.query);
    if (!options_.node.empty()) {
        nodeNamed(*workspace_.cluster, options_.node);
    }
    ReplicaGroups groups;
    std::vector<const Pod*> firstOfEachStuckGroup;
    std::vector<Doubt> doubts;
    // Only the pods that `isTold` reach `take`.
    const auto judgeAll = [&](const auto& isTold, const std::function<void(const TracePtr&)>& take) {
        cycleTime_ = judgeEach(*workspace_.scheduler, workspace_.cluster, pods, [&](const TracePtr& trace) {
            return [&, group = ReplicaGroup::of(*trace), placed = isPlaced(*trace), own = trace->doubts,
                    told = isTold(trace->pod) ? trace : nullptr] {
                allPlaced_ = allPlaced_ && placed;
                const Pod* pod = pods[podCount_++];
                const std::size_t position = groups.add(*pod, group);
                if (!placed && groups.rows()[position].pods.size() == 1) {
                    firstOfEachStuckGroup.push_back(pod);
                }
                addDoubts(doubts, own);
                if (told) {
                    take(told);
                }
            };
        });
    };
    const auto asJson = [&](JsonWriter& json) {
        json.key("pods").beginList();
        judgeAll([](const Pod&) { return true; },
                 [&](const TracePtr& trace) { writeExplanation(json, *trace, options_.node); });
        json.endList();
        writeGroups(json, groups);
        writeBypassed(json, bypassed);
    };
    const auto asText = [&](Sheet& out) {
        judgeAll([&](const Pod& pod) { return hasTarget && pod.id() == pods.front()->id(); },
                 [&](const TracePtr& trace) { tell(out, trace); });
        if (!hasTarget || pods.size() > 1) {
            printQueue(out, groups, doubts);
        }
        printBypassed(out, bypassed);
        if (!hasTarget && options_.format != Format::Text) {
            tellInBrief(out, firstOfEachStuckGroup);
        }
    };
    report(options_, workspace_, asJson, asText);
}

void Command::tell(Sheet& out, const TracePtr& trace) const {
    printVerdict(out, *trace);
    if (!options_.node.empty()) {
        printNodeQuestion(out, NodeQuestion(*trace, options_.node));
    }
    // Whoever reads a ticket cannot run `fix`.
    if (options_.format != Format::Text && trace->outcome != Outcome::Schedulable) {
        printAdvice(out, findFixes(*workspace_.scheduler, trace));
    }
    printEvidence(out, *trace);
}

void Command::tellInBrief(Sheet& out, std::span<const Pod* const> pods) const {
    constexpr std::size_t mostStories = 20;
    for (const Pod* pod : pods.first(std::min(mostStories, pods.size()))) {
        const TracePtr trace = judge(*workspace_.scheduler, workspace_.cluster, *pod);
        printVerdict(out, *trace);
        printAdvice(out, findFixes(*workspace_.scheduler, trace));
    }
    if (pods.size() > mostStories) {
        out.heading(Text::tr("and %1 more", pods.size() - mostStories));
    }
}

void Command::fix() {
    const Pod& pod = target();
    const TracePtr trace = timed([&] { return judge(*workspace_.scheduler, workspace_.cluster, pod); });
    const Advice advice = timed([&] { return findFixes(*workspace_.scheduler, trace, options_.node); });
    podCount_ = 1;
    allPlaced_ = isPlaced(*trace);
    const auto asText = [&](Sheet& out) {
        printVerdict(out, *trace);
        printAdvice(out, advice);
    };
    report(
        options_, workspace_, [&](JsonWriter& json) { writeAdvice(json, *trace, advice); }, asText);
}

void Command::simulate() {
    std::vector<const Pod*> queue = findPods(workspace_, options_.query);
    std::erase_if(queue, [](const Pod* pod) { return !pod->isWaiting(); });
    const Simulation simulation =
        timed([&] { return Simulation::run(*workspace_.scheduler, workspace_.cluster, queue); });
    podCount_ = queue.size();
    allPlaced_ = simulation.leftPending().empty();
    report(
        options_, workspace_, [&](JsonWriter& json) { writeSimulation(json, simulation); },
        [&](Sheet& out) { printSimulation(out, simulation); });
}

void Command::capacity() {
    const Pod& pod = target();
    const Capacity capacity =
        timed([&] { return Capacity::of(*workspace_.scheduler, *workspace_.cluster, pod, options_.mostCopies); });
    podCount_ = capacity.copies + (capacity.next ? 1 : 0);
    allPlaced_ = capacity.copies > 0;
    report(
        options_, workspace_, [&](JsonWriter& json) { writeCapacity(json, pod, capacity); },
        [&](Sheet& out) { printCapacity(out, pod, capacity); });
}

void Command::compare() {
    const Comparison comparison = timed([&] {
        if (options_.query.target.empty()) {
            return Comparison::ofQueues(baseline_.side(), workspace_.side(),
                                        [&](const Pod& pod) { return options_.query.selects(pod); });
        }
        std::vector<SymbolPair> pods;
        std::ranges::transform(findPods(workspace_, options_.query), std::back_inserter(pods), &Pod::id);
        return Comparison::of(baseline_.side(), workspace_.side(), pods);
    });
    podCount_ = comparison.rows.size() + comparison.unchanged;
    allPlaced_ = std::ranges::none_of(comparison.rows, [](const Comparison::Row& row) {
        return row.after.node.empty() && row.after.state != "Absent";
    });
    report(
        options_, workspace_, [&](JsonWriter& json) { writeComparison(json, comparison); },
        [&](Sheet& out) { printComparison(out, comparison); });
}

void Command::snapshot() {
    if (!options_.saveTo.empty()) {
        workspace_.save(options_.saveTo);
    }
    const auto asText = [&](Sheet& out) {
        if (options_.saveTo.empty()) {
            printInventory(out, *workspace_.cluster);
        } else {
            out.paragraph(Text::tr("Saved to %1", options_.saveTo));
        }
    };
    report(
        options_, workspace_, [&](JsonWriter& json) { writeInventory(json, *workspace_.cluster); }, asText);
}

} // namespace schedscope::cli
