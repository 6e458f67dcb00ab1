#include "cli/Command.h"

#include "analysis/Judge.h"
#include "analysis/Summary.h"
#include "report/JsonReport.h"
#include "report/TextReport.h"

#include <unistd.h>

namespace schedscope::cli {
namespace {

using Format = Options::Format;

void writeOut(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

bool wantsColour() {
    const char* refusal = std::getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0');
}

std::unique_ptr<Sheet> sheetFor(const Options& options) {
    if (options.format == Format::Html) {
        return htmlSheet(writeOut, Text::join({Text::tr("Scheduling report"), options.query.target}, ": "));
    }
    return options.format == Format::Markdown ? markdownSheet(writeOut) : terminalSheet(writeOut, wantsColour());
}

bool isPlaced(const Trace& trace) {
    return trace.outcome == Outcome::Schedulable || trace.outcome == Outcome::Preempts;
}

} // namespace

Command::Command(const Options& options) : options_(options) {
    if (options.otherConfigurationFile.empty() && !options.otherVersion) {
        workspace_ = Workspace::open(options.settings);
        baseline_ = workspace_.withEdits({}, {});
        return;
    }
    const Dump dump = readDump(options.settings.files);
    Settings settings = options.settings;
    settings.edits.clear();
    baseline_ = Workspace::of(dump, settings);
    settings.edits = options.settings.edits;
    settings.kubeVersion = options.otherVersion ? options.otherVersion : settings.kubeVersion;
    settings.configurationFile =
        options.otherConfigurationFile.empty() ? settings.configurationFile : options.otherConfigurationFile;
    workspace_ = Workspace::of(dump, settings);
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

void Command::report(const std::function<void(JsonWriter&)>& asJson, const std::function<void(Sheet&)>& asText) const {
    if (options_.format == Format::Json) {
        JsonWriter json(writeOut, JsonWriter::Style::Indented);
        json.beginObject();
        writeHeader(json, *workspace_.cluster, workspace_.warnings);
        writeEdits(json, workspace_.edits);
        asJson(json);
        json.endObject();
        json.flush();
        writeOut("\n");
    } else {
        const std::unique_ptr<Sheet> out = sheetFor(options_);
        out->paragraph(describeCluster(*workspace_.cluster, workspace_.releaseSource), 0, Sheet::Tone::Faint);
        // A document travels without standard error.
        for (const Text& warning : options_.format == Format::Text ? std::vector<Text>() : workspace_.warnings) {
            out->paragraph(warning, 2, Sheet::Tone::Caution);
        }
        printEdits(*out, workspace_.edits);
        asText(*out);
        out->finish();
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw Error(Text::tr("cannot write to standard output"));
    }
}

void Command::explain() {
    const bool hasTarget = !options_.query.target.empty();
    const std::vector<const Pod*> pods = findPods(workspace_, options_.query);
    const auto bypassed = hasTarget ? std::vector<const Pod*>() : podsThatBypassed(*workspace_.cluster, options_.query);
    if (!options_.node.empty()) {
        nodeNamed(*workspace_.cluster, options_.node);
    }
    PodGroups groups;
    const auto forEachTrace = [&](const std::function<void(const TracePtr&)>& take) {
        cycleTime_ = judgeEach(*workspace_.scheduler, workspace_.cluster, pods, [&](const TracePtr& trace) {
            allPlaced_ = allPlaced_ && isPlaced(*trace);
            groups.add(*trace);
            take(trace);
            ++podCount_;
        });
    };
    const auto asJson = [&](JsonWriter& json) {
        json.key("pods").beginList();
        forEachTrace([&](const TracePtr& trace) { writeExplanation(json, *trace, options_.node); });
        json.endList();
        writeGroups(json, groups);
        writeBypassed(json, bypassed);
    };
    const auto asText = [&](Sheet& out) {
        std::vector<Doubt> doubts;
        forEachTrace([&](const TracePtr& trace) {
            if (hasTarget && podCount_ == 0) {
                tell(out, trace);
            }
            addDoubts(doubts, trace->doubts);
        });
        if (!hasTarget || pods.size() > 1) {
            printQueue(out, groups, doubts);
        }
        printBypassed(out, bypassed);
    };
    report(asJson, asText);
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
    report([&](JsonWriter& json) { writeAdvice(json, *trace, advice); }, asText);
}

void Command::simulate() {
    std::vector<const Pod*> queue = findPods(workspace_, options_.query);
    std::erase_if(queue, [](const Pod* pod) { return !pod->isWaiting(); });
    const Simulation simulation =
        timed([&] { return Simulation::run(*workspace_.scheduler, workspace_.cluster, queue); });
    podCount_ = queue.size();
    allPlaced_ = simulation.leftPending().empty();
    report([&](JsonWriter& json) { writeSimulation(json, simulation); },
           [&](Sheet& out) { printSimulation(out, simulation); });
}

void Command::capacity() {
    const Pod& pod = target();
    const Capacity capacity =
        timed([&] { return Capacity::of(*workspace_.scheduler, *workspace_.cluster, pod, options_.mostCopies); });
    podCount_ = capacity.copies + (capacity.next ? 1 : 0);
    allPlaced_ = capacity.copies > 0;
    report([&](JsonWriter& json) { writeCapacity(json, pod, capacity); },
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
    report([&](JsonWriter& json) { writeComparison(json, comparison); },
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
    report([&](JsonWriter& json) { writeInventory(json, *workspace_.cluster); }, asText);
}

} // namespace schedscope::cli
