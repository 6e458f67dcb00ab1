#include "checks/ReleaseCheck.h"
#include "cli/Output.h"
#include "cli/ProgressLine.h"
#include "cli/Verbs.h"
#include "diagnosis/NodeQuestion.h"
#include "presentation/Blindspots.h"
#include "redaction/Redactor.h"
#include "report/CheckOutput.h"

namespace schedscope::cli {

namespace {

std::vector<Symbol> nodesToDrain(const Cluster& cluster, const CheckOptions& options) {
    std::set<Symbol> named;
    for (std::string_view name : options.operands) {
        name.remove_prefix(name.find('/') + 1); // As in node/worker-1.
        named.insert(cluster.nodes()[nodeNamed(cluster, Symbol(name))].name);
    }
    std::vector<Symbol> nodes;
    for (const Node* node : cluster.all<Node>()) {
        if ((named.empty() || named.contains(node->name)) && options.nodes.matches(node->labels)) {
            nodes.push_back(node->name);
        }
    }
    if (nodes.empty()) {
        throw Error(Text::tr("no node has %1", options.nodes.str()));
    }
    return nodes;
}

void runChecks(const Command& command, CheckReport& report) {
    const CheckOptions& options = command.options().check;
    const Rehearsal rehearsal(command.scheduler(), command.cluster());
    const BarePods bare = command.options().isForced ? BarePods::Expendable : BarePods::Kept;
    const ProgressLine progress;
    if (options.event == "apply") {
        Dump manifests = readDump(options.operands);
        if (const auto& redactor = command.options().settings.redactor) {
            manifests = redactor->redact(manifests);
        }
        std::ranges::for_each(manifests.warnings, [](const Text& warning) { printMessage("warning", warning.str()); });
        report.checks = checkRelease(rehearsal, std::move(manifests), command.options().settings.defaultNamespace());
    } else if (options.event == "outage") {
        report.checks = checkOutages(rehearsal, options.label, std::cref(progress));
    } else if (options.isRolling) {
        report.upgrade =
            Upgrade::of(rehearsal, nodesToDrain(*command.cluster(), options), options.surge, bare, std::cref(progress));
        report.checks = std::move(report.upgrade->checks);
    } else {
        report.checks = checkDrains(rehearsal, nodesToDrain(*command.cluster(), options), bare, std::cref(progress));
    }
}

} // namespace

Tally check(Command& command) {
    command.noteAutoscaler();
    const Options& options = command.options();
    CheckReport report{.event = options.check.event, .isStrict = options.check.isStrict};
    // A first release may go to a cluster that has no pods yet.
    if (report.event != "apply" || command.cluster()->nodes().size() == 0 ||
        !command.cluster()->coverage().has(Kind::Pod)) {
        report.incomplete = describeMissingEssentials(*command.cluster());
    }
    if (report.incomplete.empty()) {
        command.timed([&] {
            runChecks(command, report);
            return report.checks.size();
        });
    }
    report.gatherDoubts(*command.cluster());
    if (options.format == Options::Format::Junit) {
        printText(junitOf(report));
    } else {
        command.print([&](JsonWriter& json) { writeChecks(json, report); },
                      [&](Sheet& out) { printChecks(out, report); });
    }
    return {.pods = report.checks.size(), .allPlaced = report.passes(), .isVerdict = true};
}

} // namespace schedscope::cli
