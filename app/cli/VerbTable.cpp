#include "cli/VerbTable.h"

#include "cli/Output.h"
#include "cli/Verbs.h"
#include "model/Fields.h"
#include "model/Strings.h"
#include "model/Time.h"

#include <CLI/CLI.hpp>

namespace schedscope::cli {
namespace {

CLI::Option* addFunction(CLI::App& verb, const std::string& names, const std::string& help,
                         const std::function<void(const std::string&)>& take) {
    const auto checked = [=](const std::string& value) {
        try {
            take(value);
        } catch (const Error& error) {
            throw CLI::ValidationError(names, error.what());
        }
    };
    return verb.add_option_function<std::string>(names, checked, help);
}

void addVersionOption(CLI::App& verb, const std::string& name, const std::string& help,
                      std::optional<Version>& version) {
    addFunction(verb, name, help, [&](const std::string& text) {
        version = Version::parse(text);
        if (!version) {
            throw Error(Text::tr("`%1` is not a version such as 1.34 or 1.34.3", text));
        }
    })->type_name("VERSION");
}

void addSourceOptions(CLI::App& verb, Settings& settings) {
    const auto addList = [&](const char* names, std::vector<std::string>& values, const char* type, const char* help) {
        return verb.add_option(names, values, help)->allow_extra_args(false)->type_name(type);
    };
    auto* files = addList("-f,--filename", settings.files, "FILE",
                          "A dump or manifests instead of a cluster: a file, a folder, an archive, or - (repeatable)");
    addList("--kubeconfig", settings.kubeconfigs, "FILE", "Default: KUBECONFIG, else ~/.kube/config")->excludes(files);
    verb.add_option("--context", settings.context, "Default: the kubeconfig's current one")
        ->type_name("CONTEXT")
        ->excludes(files);
    ConnectionOptions& connection = settings.connection;
    connection.onSlowListing = [](const Text& line) { printMessage("note", line.str()); };
    verb.add_option("--as", connection.asUser, "A user to impersonate")->type_name("USER")->excludes(files);
    addList("--as-group", connection.asGroups, "GROUP", "A group to impersonate (repeatable)")->excludes(files);
    verb.add_option("--as-uid", connection.asUid, "A UID to impersonate")->type_name("UID")->excludes(files);
    addFunction(verb, "--request-timeout", "How long one request may take, such as 30s; 0 for no limit",
                [&](const std::string& text) {
                    connection.requestTimeout = readDuration(parseNumber(text) ? text + 's' : text, {});
                })
        ->type_name("DURATION");
    addFunction(verb, "-n,--namespace", "Default: the context's, or all of a dump", [&](const std::string& name) {
        settings.ns = Symbol(name);
    })->type_name("NAMESPACE");
    addList("--with", settings.additions, "FILE", "Manifests to add, as a dry run (repeatable)");
    addList("--edit", settings.edits, "ARGUMENTS",
            "A what-if in kubectl's syntax, such as 'drain node-1' (repeatable)");
    verb.add_option("--config", settings.configurationFile, "A KubeSchedulerConfiguration, bare or in a ConfigMap")
        ->type_name("FILE");
    addList("--instance-types", settings.instanceTypes, "FILE",
            "The types that Karpenter can launch, as the cloud's command line prints them (repeatable)");
    addFunction(verb, "--scheduler-name",
                "A name that gets the default profile too (for bind and schedule: custom-scheduler)",
                [&](const std::string& name) { settings.schedulerName = Symbol(name); })
        ->type_name("NAME");
    addFunction(verb, "--feature-gates", "As kube-scheduler's, such as GenericWorkload=true,GangScheduling=true",
                [&](const std::string& text) {
                    for (const auto& [name, isOn] : parseGates(text)) {
                        settings.featureGates[name] = isOn;
                    }
                })
        ->type_name("GATES")
        ->multi_option_policy(CLI::MultiOptionPolicy::Join)
        ->delimiter(',');
    addVersionOption(verb, "--kube-version",
                     "The release to model (default: the server's or the dump's, else the newest)",
                     settings.kubeVersion);
}

void addFormatOption(CLI::App& verb, Options& options) {
    addFunction(verb, "-o,--output", "text, wide, json, yaml, name, markdown or html", [&](const std::string& format) {
        options.format = static_cast<Options::Format>(readChoice(format, formatNames));
    })->type_name("FORMAT");
}

/// `KIND NAME` is the same as `KIND/NAME`.
void addTarget(CLI::App& verb, Options& options) {
    verb.add_option("TARGET", options.query.target,
                    "POD, NAMESPACE/POD, or KIND/NAME such as deployment/web, pvc/data or node/worker-1")
        ->type_name("");
    addFunction(verb, "NAME", "After a kind, as in: pod web-0", [&](const std::string& name) {
        if (!kindCalled(options.query.target)) {
            throw Error(
                Text::tr("`%1` is not a kind such as pod, so `%2` cannot follow it", options.query.target, name));
        }
        options.query.target += '/' + name;
    })->type_name("");
}

void addTimingsOption(CLI::App& verb, Options& options) {
    verb.add_flag("--timings", options.printsTimings, "End standard error with one JSON line of timings");
}

void addRedactionOptions(CLI::App& verb, Settings& settings) {
    verb.add_flag("--redact", settings.redacts, "Put pseudonyms for names, and leave out addresses and account IDs");
    addFunction(verb, "--redact-key", "Redact, and keep the pseudonyms in this file, or use those that it has",
                [&](const std::string& path) {
                    settings.redacts = true;
                    settings.redactionKey = path;
                })
        ->type_name("FILE");
}

void addMomentOption(CLI::App& verb, Options& options) {
    verb.add_option("--at", options.settings.moment,
                    "A moment of a recording: a time, or one before its end such as -2h")
        ->type_name("TIME")
        ->needs("--filename");
}

/// For a verb that reports on a cluster.
void addReportOptions(CLI::App& verb, Options& options) {
    addSourceOptions(verb, options.settings);
    addMomentOption(verb, options);
    addRedactionOptions(verb, options.settings);
    verb.add_flag("-A,--all-namespaces", options.spansNamespaces, "Every namespace");
    addFormatOption(verb, options);
    addTimingsOption(verb, options);
}

void addExtenderOption(CLI::App& verb, Options& options) {
    verb.add_flag("--call-extenders", options.settings.callExtenders,
                  "Send pods and nodes to the configuration's extenders");
    if (verb.get_option_no_throw("--redact") != nullptr) {
        verb.get_option("--call-extenders")->excludes("--redact", "--redact-key");
    }
}

void addAutoscaleOption(CLI::App& verb, Options& options) {
    verb.add_flag("--autoscale", options.settings.autoscales,
                  "Add nodes as the cluster's autoscaler could, within its limits");
}

/// For a verb that reports on some pods of a cluster.
void addJudgingOptions(CLI::App& verb, Options& options) {
    addReportOptions(verb, options);
    addTarget(verb, options);
    addFunction(verb, "-l,--selector", "Only pods with these labels", [&](const std::string& text) {
        options.query.selector = LabelSelector::parse(text);
    })->type_name("SELECTOR");
    addFunction(verb, "--field-selector", "Only pods with these fields, such as spec.schedulerName=batch",
                [&](const std::string& text) { options.query.fields = FieldSelector::parse(text, Kind::Pod); })
        ->type_name("SELECTOR");
    addExtenderOption(verb, options);
    verb.add_flag("--exit-code", options.setsExitCode, "Exit with 3 if a pod cannot be placed, or nothing was judged");
    verb.add_flag("-w,--watch", options.watches, "Answer again whenever the answer changes")
        ->excludes("--filename", "--exit-code", "--timings", "--redact", "--redact-key");
}

void addNodeOption(CLI::App& verb, Options& options, const std::string& help) {
    addFunction(verb, "--node", help, [&](const std::string& name) { options.node = Symbol(name); })
        ->type_name("NODE")
        ->needs("TARGET");
}

void addExplainOptions(CLI::App& verb, Options& options) {
    addJudgingOptions(verb, options);
    addNodeOption(verb, options, "Say why this node does not get the pod");
    verb.parse_complete_callback([&] { options.rewinds = !options.settings.isWhatIf(); });
}

void addFixOptions(CLI::App& verb, Options& options) {
    addJudgingOptions(verb, options);
    addNodeOption(verb, options, "Get the pod onto this node");
}

void addSimulateOptions(CLI::App& verb, Options& options) {
    addJudgingOptions(verb, options);
    addAutoscaleOption(verb, options);
}

void addCapacityOptions(CLI::App& verb, Options& options) {
    addJudgingOptions(verb, options);
    verb.get_option("TARGET")->required();
    verb.add_option("--max", options.mostCopies, "Stop counting here")
        ->check(CLI::Range(1, 150'000).description(""))
        ->type_name("COUNT")
        ->capture_default_str();
}

void addCompareOptions(CLI::App& verb, Options& options) {
    addJudgingOptions(verb, options);
    verb.add_option("--against-config", options.otherConfigurationFile, "The other KubeSchedulerConfiguration")
        ->type_name("FILE");
    addVersionOption(verb, "--against-version", "The other release", options.otherVersion);
    verb.add_option("--against", options.otherDump, "Another dump. The older of the two counts as before")
        ->type_name("FILE")
        ->excludes("--against-config", "--against-version", "--edit");
    verb.get_option("--watch")->excludes("--against", "--against-config", "--against-version");
    verb.parse_complete_callback([&verb] {
        if (verb.count("--edit") + verb.count("--against") + verb.count("--against-config") +
                verb.count("--against-version") ==
            0) {
            throw CLI::RequiredError("--against, --edit, --against-config or --against-version");
        }
    });
}

/// Refuses what belongs to another event.
void checkEventOptions(const CLI::App& verb, const CheckOptions& options) {
    constexpr std::pair<const char*, std::string_view> owners[] = {
        {"--selector", "drain"}, {"--rolling", "drain"}, {"--force", "drain"}, {"--by", "outage"}};
    for (const auto& [flag, event] : owners) {
        if (verb.count(flag) > 0 && options.event != event) {
            throw CLI::ValidationError(Text::tr("%1 is only for `check %2`", flag, event).str());
        }
    }
    if (options.event == "apply" && options.operands.empty()) {
        throw CLI::ValidationError(Text::tr("name the files to apply, without -f, which is for the cluster").str());
    }
    if (options.event == "outage" && !options.operands.empty()) {
        throw CLI::ValidationError(Text::tr("`check outage` takes no names: choose a label with --by").str());
    }
}

void addCheckOptions(CLI::App& verb, Options& options) {
    CheckOptions& check = options.check;
    addFunction(verb, "EVENT", "drain, outage or apply",
                [&](const std::string& event) {
                    readChoice(event, {"drain", "outage", "apply"});
                    check.event = event;
                })
        ->type_name("")
        ->required();
    verb.add_option("NAMES", check.operands, "The nodes to drain (default: all), or the files to apply")->type_name("");
    addSourceOptions(verb, options.settings);
    addMomentOption(verb, options);
    addRedactionOptions(verb, options.settings);
    addFunction(verb, "-l,--selector", "Drain the nodes with these labels", [&](const std::string& text) {
        check.nodes = LabelSelector::parse(text);
    })->type_name("SELECTOR");
    verb.add_flag("--rolling", check.isRolling, "Drain one node after another, as an upgrade does");
    verb.add_option("--surge", check.surge, "The spare nodes of the upgrade")
        ->check(CLI::Range(0, 1000).description(""))
        ->type_name("COUNT")
        ->needs("--rolling");
    verb.add_flag("--force", options.isForced, "Let a drain delete pods that have no controller");
    addFunction(verb, "--by", "Lose the nodes of each value of this label (default: the zone)",
                [&](const std::string& key) { check.label = Symbol(key); })
        ->type_name("LABEL");
    addAutoscaleOption(verb, options);
    verb.add_flag("--strict", check.isStrict, "Fail on doubts too");
    // A check always spans the namespaces and sets the exit status, but habit types these.
    verb.add_flag("-A,--all-namespaces,--exit-code")->group("");
    addExtenderOption(verb, options);
    addFunction(verb, "-o,--output", "text, wide, json, yaml, markdown, html or junit", [&](const std::string& format) {
        options.format =
            format == "junit" ? Options::Format::Junit : static_cast<Options::Format>(readChoice(format, formatNames));
    })->type_name("FORMAT");
    addTimingsOption(verb, options);
    verb.parse_complete_callback([&] { checkEventOptions(verb, options.check); });
}

void addSizeOptions(CLI::App& verb, Options& options) {
    addReportOptions(verb, options);
    addFunction(verb, "--survive", "Also cover the loss of the nodes of any one value of this label",
                [&](const std::string& key) { options.survives = Symbol(key); })
        ->type_name("LABEL");
    addExtenderOption(verb, options);
    addAutoscaleOption(verb, options);
    verb.parse_complete_callback([&] { options.proposesEdits = true; });
}

void addSnapshotOptions(CLI::App& verb, Options& options) {
    addReportOptions(verb, options);
    verb.add_option("--to", options.saveTo, "FILE.yaml or FILE.json, with .gz to compress; or - for standard output")
        ->type_name("FILE");
}

void removeOptions(CLI::App& verb, std::initializer_list<const char*> names) {
    std::ranges::for_each(names, [&](const char* name) { verb.remove_option(verb.get_option(name)); });
}

void addRecordOptions(CLI::App& verb, Options& options) {
    addSourceOptions(verb, options.settings);
    addRedactionOptions(verb, options.settings);
    verb.get_option("--filename")->description("Instead of a cluster, a recording or a watch to copy");
    removeOptions(verb, {"--with", "--edit", "--config", "--instance-types", "--scheduler-name"});
    verb.add_option("--to", options.saveTo, "The recording, which is continued if it exists")
        ->type_name("FILE")
        ->required();
    addFunction(verb, "--keep", "Keep at least this much, such as 24h, and at most twice that",
                [&](const std::string& text) { options.keep = readDuration(text, {}); })
        ->type_name("DURATION")
        ->excludes("--filename");
}

void addHistoryOptions(CLI::App& verb, Options& options) {
    addJudgingOptions(verb, options);
    removeOptions(verb, {"--watch", "--exit-code", "--with", "--edit", "--call-extenders"});
}

void addBindOptions(CLI::App& verb, Options& options) {
    addSourceOptions(verb, options.settings);
    verb.add_option("POD", options.query.target, "POD or NAMESPACE/POD")->type_name("")->required();
    addFunction(verb, "NODE", "Default: the best", [&](const std::string& name) {
        options.node = Symbol(name);
    })->type_name("");
    verb.add_flag("--force", options.isForced, "Even to a node that fails a filter, or another scheduler's pod");
    addFunction(verb, "--dry-run", "server: have each write checked, but not stored", [&](const std::string& mode) {
        options.isDryRun = readChoice(mode, {"none", "server"}) == 1;
    })->type_name("MODE");
    addExtenderOption(verb, options);
    addFormatOption(verb, options);
}

void addScheduleOptions(CLI::App& verb, Options& options) {
    addSourceOptions(verb, options.settings);
    verb.add_flag("--preempt", options.mayPreempt, "Delete pods of a lower priority to make room");
    addExtenderOption(verb, options);
}

void addOpenOptions(CLI::App& verb, Options& options) {
    addSourceOptions(verb, options.settings);
    addMomentOption(verb, options);
    addRedactionOptions(verb, options.settings);
    addTarget(verb, options);
}

void addLessonOptions(CLI::App& verb, Options& options) {
    verb.add_option("FILE", options.lessonFile)->type_name("")->required();
    verb.add_option("--to", options.saveTo, "Instead, save the cluster of one step as a snapshot")->type_name("FILE");
    verb.add_option("--step", options.lessonStep, "Which step to save")
        ->check(CLI::Range(1, 1000).description(""))
        ->type_name("NUMBER")
        ->needs("--to");
}

void addHelpOptions(CLI::App& verb, Options& /*options*/) {
    verb.add_option("VERB", "The verb to explain")->type_name("");
}

void addNoOptions(CLI::App& /*verb*/, Options& /*options*/) {}

template <Tally (*Verb)(Command&)>
ExitStatus onCluster(const Options& options) {
    return runOnCluster(options, Verb);
}

constexpr VerbRow verbs[] = {
    {"explain", "The root cause for one target, or for each workload that is short of pods", addExplainOptions,
     onCluster<explain>},
    {"fix", "Fixes that were checked to place a workload, or those of every stuck one", addFixOptions, onCluster<fix>},
    {"simulate", "Runs the queue in order, each placement affecting the next", addSimulateOptions, onCluster<simulate>},
    {"capacity", "How many more copies fit, where, and what stops the next", addCapacityOptions, onCluster<capacity>},
    {"compare", "Which workloads fare otherwise after edits, or under another configuration or release",
     addCompareOptions, onCluster<compare>},
    {"check", "Whether a drain, an outage or a release is safe", addCheckOptions, onCluster<check>},
    {"size", "The fewest nodes to add, and those that could be removed", addSizeOptions, onCluster<size>},
    {"snapshot", "Saves the cluster, or sums it up", addSnapshotOptions, onCluster<snapshot>},
    {"record", "Records the cluster's changes until it is stopped", addRecordOptions, record},
    {"history", "How long pods waited, why, and what ended that", addHistoryOptions, onCluster<tellHistory>},
    {"bind", "Binds one pod, after judging it on fresh state", addBindOptions, bind},
    {"schedule", "Runs as a scheduler until it is stopped", addScheduleOptions, schedule},
    {"open", "Shows a target in the window", addOpenOptions, open},
    {"lesson", "Plays a lesson file to its end, and checks what it states", addLessonOptions, checkLesson},
    // These two become --help and --version before they are parsed.
    {"help", "Explains a verb", addHelpOptions, nullptr},
    {"version", "Prints the version and the modelled releases", addNoOptions, nullptr},
};

} // namespace

std::span<const VerbRow> verbTable() {
    return verbs;
}

} // namespace schedscope::cli
