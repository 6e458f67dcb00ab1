#include "cli/Command.h"

#include "analysis/Judge.h"
#include "analysis/Summary.h"
#include "report/JsonReport.h"
#include "report/TextReport.h"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>

namespace schedscope::cli {
namespace {

void writeOut(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

bool wantsColour() {
    const char* refusal = std::getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0');
}

/// Prints in the chosen form, after what that form always starts with.
void report(const Options& options, const Workspace& workspace, const std::function<void(JsonWriter&)>& asJson,
            const std::function<void(Terminal&)>& asText) {
    if (options.asJson) {
        JsonWriter json(writeOut, JsonWriter::Style::Indented);
        json.beginObject();
        writeHeader(json, *workspace.cluster, workspace.warnings);
        asJson(json);
        json.endObject();
        json.flush();
        writeOut("\n");
    } else {
        Terminal out(writeOut, wantsColour());
        out.paragraph(describeCluster(*workspace.cluster, workspace.releaseSource), 0, Terminal::Tone::Faint);
        asText(out);
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw Error(Text::tr("cannot write to standard output"));
    }
}

} // namespace

ExitStatus Command::run() {
    switch (options_.verb) {
    case Options::Verb::Explain:
        explain();
        break;
    case Options::Verb::Simulate:
        simulate();
        break;
    case Options::Verb::Snapshot:
        snapshot();
        break;
    }
    return options_.setsExitCode && !allPlaced_ ? Unplaceable : Answered;
}

void Command::explain() {
    const bool hasTarget = !options_.query.target.empty();
    const std::vector<const Pod*> pods = findPods(workspace_, options_.query);
    const auto bypassed = hasTarget ? std::vector<const Pod*>() : podsThatBypassed(*workspace_.cluster, options_.query);
    const auto forEachTrace = [&](const std::function<void(const Trace&)>& take) {
        cycleTime_ = judgeEach(*workspace_.scheduler, workspace_.cluster, pods, [&](const TracePtr& trace) {
            allPlaced_ = allPlaced_ && (trace->outcome == Outcome::Schedulable || trace->outcome == Outcome::Preempts);
            take(*trace);
            ++podCount_;
        });
    };

    const auto asJson = [&](JsonWriter& json) {
        json.key("pods").beginList();
        forEachTrace([&](const Trace& trace) { writeExplanation(json, trace); });
        json.endList();
        writeBypassed(json, bypassed);
    };
    const auto asText = [&](Terminal& out) {
        QueueListing listing;
        forEachTrace([&](const Trace& trace) {
            if (hasTarget && podCount_ == 0) {
                printExplanation(out, trace);
            }
            listing.add(trace);
        });
        if (!hasTarget || pods.size() > 1) {
            listing.print(out);
        }
        printBypassed(out, bypassed);
    };
    report(options_, workspace_, asJson, asText);
}

void Command::simulate() {
    std::vector<const Pod*> queue = findPods(workspace_, options_.query);
    std::erase_if(queue, [](const Pod* pod) { return !pod->isWaiting(); });
    const auto start = std::chrono::steady_clock::now();
    const Simulation simulation = Simulation::run(*workspace_.scheduler, workspace_.cluster, queue);
    cycleTime_ = std::chrono::steady_clock::now() - start;
    podCount_ = queue.size();
    allPlaced_ = simulation.leftPending().empty();
    report(
        options_, workspace_, [&](JsonWriter& json) { writeSimulation(json, simulation); },
        [&](Terminal& out) { printSimulation(out, simulation); });
}

void Command::snapshot() {
    if (!options_.saveTo.empty()) {
        workspace_.save(options_.saveTo);
    }
    const auto asText = [&](Terminal& out) {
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
