#include "cli/Command.h"

#include "autoscaling/Autoscalers.h"
#include "cli/Output.h"
#include "diagnosis/PodCause.h"
#include "presentation/Blindspots.h"
#include "redaction/Redactor.h"
#include "simulation/GangFit.h"
#include "simulation/Judge.h"
#include "workspace/LiveSource.h"
#include "workspace/Source.h"
#include "workspace/Subject.h"

#include <fmt/format.h>

#include <thread>

namespace schedscope::cli {
namespace {

/// What was asked, in the source's pseudonyms.
void redactQuestion(Options& options, redaction::Redactor& redactor) {
    PodQuery& query = options.query;
    query.target = redactor.target(query.target);
    query.selector = redactor.redact(query.selector);
    if (query.fields) {
        query.fields->rename([&](const std::string& name) { return redactor.name(Symbol(name)).str(); });
    }
    options.node = redactor.name(options.node);
    options.survives = redactor.key(options.survives);
    options.check.label = redactor.key(options.check.label);
    options.check.nodes = redactor.redact(options.check.nodes);
    if (options.check.event == "drain") {
        std::ranges::for_each(options.check.operands, [&](std::string& node) { node = redactor.target(node); });
    }
}

/// The change by which the pod last got a node or was deleted without one. Null if it waits, or was not seen to.
const history::Transition* endOfLastWait(const history::Recording& recording, Time moment, const PodQuery& query) {
    const auto waits = [](const ObjectPtr& pod) { return pod && static_cast<const Pod&>(*pod).isWaiting(); };
    for (std::size_t position = recording.positionOf(moment); position-- > 0;) {
        const history::Transition& each = recording.transitions[position];
        if (each.object().kind == Kind::Pod && query.namesPod(static_cast<const Pod&>(each.object())) &&
            (waits(each.before) || waits(each.after) || !each.before)) {
            return waits(each.before) && !waits(each.after) && !each.isAfterGap ? &each : nullptr;
        }
    }
    return nullptr;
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

/// Answers again whenever the answer changes, until a signal ends the program.
[[noreturn]] void watch(Options options, Tally (*verb)(Command&)) {
    constexpr std::chrono::seconds interval{1};
    const LiveSource source(options.settings, {});
    std::string lastAnswer;
    std::uint64_t answered = source.revision();
    Command first(options, source.workspace(options.settings), lastAnswer);
    printWarnings(first.workspace());
    verb(first);
    for (Text lastTrouble;; std::this_thread::sleep_for(interval)) {
        if (const Text trouble = source.trouble(); std::exchange(lastTrouble, trouble) != trouble && !trouble.empty()) {
            printMessage("warning", trouble.str());
        }
        if (const std::uint64_t revision = source.revision(); std::exchange(answered, revision) == revision) {
            continue;
        }
        try {
            Command command(options, source.workspace(options.settings), lastAnswer);
            verb(command);
        } catch (const Error& error) {
            if (std::ferror(stdout) != 0) {
                throw;
            }
            // The target may come back, as a StatefulSet's pod does.
            if (std::exchange(lastAnswer, error.what()) != error.what()) {
                printMessage("warning", error.what());
            }
        }
    }
}

} // namespace

Dump Command::read() {
    Source source = Source::read(options_.settings);
    recording_ = source.recording;
    if (options_.settings.redactor) {
        redactQuestion(options_, *options_.settings.redactor);
    }
    if (recording_ && options_.rewinds) {
        PodQuery query{options_.query.target, options_.spansNamespaces ? Symbol() : options_.settings.ns};
        query.takeNamespace();
        endOfWait_ = endOfLastWait(*recording_, recording_->momentCalled(options_.settings.moment), query);
    }
    return endOfWait_ == nullptr ? source.takeDump(options_.settings)
                                 : recording_->after(endOfWait_ - recording_->transitions.data(), endOfWait_->at);
}

Command::Command(Options options) : options_(std::move(options)) {
    Dump dump = read();
    if (!options_.otherDump.empty()) {
        Settings other{.files = {options_.otherDump},
                       .redacts = options_.settings.redacts,
                       .redactor = options_.settings.redactor};
        baseline_ = Workspace::of(std::move(dump), options_.settings);
        workspace_ = Workspace::of(Source::read(other).takeDump(other), options_.settings);
        if (workspace_.cluster->now() < baseline_.cluster->now()) {
            std::swap(workspace_, baseline_);
        }
        std::ranges::copy(baseline_.warnings, std::back_inserter(workspace_.warnings));
    } else if (options_.otherConfigurationFile.empty() && !options_.otherVersion) {
        workspace_ = Workspace::of(std::move(dump), options_.settings);
        baseline_ = workspace_.withEdits({}, {});
    } else {
        Settings unedited = options_.settings;
        unedited.edits.clear();
        baseline_ = Workspace::of(dump, unedited);
        workspace_ = Workspace::of(std::move(dump), otherSettings(options_));
    }
    settleQuery();
}

Command::Command(Options options, Workspace workspace, std::string& lastAnswer)
    : options_(std::move(options)), workspace_(std::move(workspace)), baseline_(workspace_.withEdits({}, {})),
      lastAnswer_(&lastAnswer) {
    settleQuery();
}

void Command::settleQuery() {
    // A dump is looked at whole, but on a cluster the context's namespace counts, as it does for kubectl.
    PodQuery& query = options_.query;
    query.ns = options_.spansNamespaces ? Symbol() : options_.settings.ns;
    query.takeNamespace();
    query.expandKind(*cluster());
    // A target may name another namespace, and is reported by itself if it is not there.
    if (query.target.empty() && options_.check.event.empty()) {
        checkNamespace(*cluster(), query.ns);
    }
}

std::function<bool(const Pod&)> Command::podTest() const {
    if (options_.query.target.empty()) {
        return [this](const Pod& each) { return options_.query.selects(each, *cluster()); };
    }
    const Subject subject = Subject::of(workspace_, options_.query);
    std::set<SymbolPair> names;
    std::ranges::transform(subject.pods, std::inserter(names, names.end()), &Pod::id);
    // A workload may get pods that it does not have yet.
    std::vector<Owner> owners;
    if (!subject.isPod) {
        std::ranges::transform(subject.workloads, std::back_inserter(owners), &Workload::owner);
    }
    return [this, names, owners](const Pod& each) {
        return names.contains(each.id()) ||
               std::ranges::any_of(owners, [&](const Owner& owner) { return owner.owns(each, *cluster()); });
    };
}

void Command::noteAutoscaler() {
    const std::vector<autoscaling::Autoscaler> found = autoscaling::autoscalersOf(*cluster());
    if (found.empty() != options_.settings.autoscales) {
        return;
    }
    const Text note =
        found.empty() ? Text::tr("No autoscaler's pools are here, so --autoscale adds no nodes")
                      : Text::tr("%1 was left out: --autoscale adds the nodes that it could", titleOf(found.front()));
    if (lastAnswer_ == nullptr || lastAnswer_->empty()) {
        printMessage("note", note.str());
    }
    workspace_.warnings.push_back(note);
}

const Pod& Command::pod() const {
    if (options_.query.target.empty()) {
        throw Error(Text::tr("name one pod or workload, such as deployment/web"));
    }
    return *pods().front();
}

void Command::print(const std::function<void(JsonWriter&)>& asJson, const std::function<void(Sheet&)>& asText) const {
    if (lastAnswer_ != nullptr) {
        const std::string answer = plainText(asText);
        if (std::exchange(*lastAnswer_, answer) == answer) {
            return;
        }
    }
    report(options_, workspace_, asJson, asText);
    if (options_.format == Options::Format::Name) {
        std::ranges::for_each(Subject::of(workspace_, options_.query).pods, printPodName, &Pod::name);
    }
}

ExitStatus runOnCluster(const Options& options, Tally (*verb)(Command&)) {
    if (options.watches) {
        watch(options, verb);
    }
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
    const bool isAllClear = tally.allPlaced && describeMissingEssentials(*command.cluster()).empty();
    return (tally.isVerdict ? !tally.allPlaced : options.setsExitCode && !isAllClear) ? Unplaceable : Answered;
}

bool awaitsNode(const Scheduler& scheduler, const ClusterPtr& cluster, const Pod& pod) {
    return autoscaling::mayAnswer(*cluster, pod) && causeOf(*judge(scheduler, cluster, pod)).awaitsNode;
}

bool isPlaced(const Trace& trace) {
    return (trace.outcome == Outcome::Schedulable || trace.outcome == Outcome::Preempts) && !isHeldByGang(trace);
}

} // namespace schedscope::cli
