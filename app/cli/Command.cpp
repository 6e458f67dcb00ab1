#include "cli/Command.h"

#include "cli/Output.h"
#include "workspace/LiveSource.h"

#include <fmt/format.h>

namespace schedscope::cli {
namespace {

/// For a live cluster, this also fills in the context and the namespace.
Dump readSource(Settings& settings) {
    if (!settings.files.empty()) {
        return readDump(settings.files);
    }
    const auto client = connectTo(settings, ApiClient::Access::ReadOnly);
    return Listing::take(*client, everyKind(), settings.ns).dump;
}

/// The settings as --against-version and --against-config change them.
Settings otherSettings(const Options& options) {
    Settings other = options.settings;
    if (options.otherVersion) {
        other.kubeVersion = options.otherVersion;
    }
    if (!options.otherConfigurationFile.empty()) {
        other.configurationFile = options.otherConfigurationFile;
    }
    return other;
}

} // namespace

Command::Command(Options options) : options_(std::move(options)) {
    Dump dump = readSource(options_.settings);
    // A dump is looked at whole, but on a cluster the context's namespace counts, as it does for kubectl.
    options_.query.ns = options_.spansNamespaces ? Symbol() : options_.settings.ns;
    if (options_.otherConfigurationFile.empty() && !options_.otherVersion) {
        workspace_ = Workspace::of(std::move(dump), options_.settings);
        baseline_ = workspace_.withEdits({}, {});
        return;
    }
    Settings unedited = options_.settings;
    unedited.edits.clear();
    baseline_ = Workspace::of(dump, unedited);
    workspace_ = Workspace::of(std::move(dump), otherSettings(options_));
}

void Command::print(const std::function<void(JsonWriter&)>& asJson, const std::function<void(Sheet&)>& asText) const {
    report(options_, workspace_, asJson, asText);
}

ExitStatus runOnCluster(const Options& options, Tally (*verb)(Command&)) {
    const auto start = std::chrono::steady_clock::now();
    // Never freed: taking 150,000 pods apart would only delay the exit.
    static Command& command = *new Command(options);
    const std::chrono::duration<double> loadTime = std::chrono::steady_clock::now() - start;
    printWarnings(command.workspace());
    const Tally tally = verb(command);
    if (options.printsTimings) {
        fmt::print(stderr, "{{\"loadSeconds\":{:.6f},\"explainSeconds\":{:.6f},\"pods\":{}}}\n", loadTime.count(),
                   command.cycleTime.count(), tally.pods);
    }
    return options.setsExitCode && !tally.allPlaced ? Unplaceable : Answered;
}

bool isPlaced(const Trace& trace) {
    return trace.outcome == Outcome::Schedulable || trace.outcome == Outcome::Preempts;
}

} // namespace schedscope::cli
