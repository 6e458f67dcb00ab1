#include "cli/Options.h"

#include "report/Terminal.h"

#include <CLI/CLI.hpp>

namespace schedscope::cli {
namespace {

std::string versionText() {
    const auto minorOf = [](Version version) { return "1." + std::to_string(version.minorNumber); };
    return "Schedscope " SCHEDSCOPE_VERSION ", modelling Kubernetes " + minorOf(Release::modelled().front()) + " to " +
           minorOf(Release::modelled().back());
}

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

void addSourceOptions(CLI::App& verb, Options& options) {
    Settings& settings = options.settings;
    verb.add_option("-f,--filename", settings.files,
                    "A dump or manifests: a file, a folder, an archive, or - (repeatable)")
        ->required()
        ->allow_extra_args(false)
        ->type_name("FILE");
    verb.add_option("--with", settings.additions, "Manifests to add, as a dry run (repeatable)")
        ->allow_extra_args(false)
        ->type_name("FILE");
    verb.add_option("--config", settings.configurationFile, "A KubeSchedulerConfiguration, bare or in a ConfigMap")
        ->type_name("FILE");
    addFunction(verb, "--kube-version", "The release to model (default: the dump's, else the newest)",
                [&](const std::string& text) {
                    settings.kubeVersion = Version::parse(text);
                    if (!settings.kubeVersion) {
                        throw Error(Text::tr("`%1` is not a version such as 1.34 or 1.34.3", text));
                    }
                })
        ->type_name("VERSION");
    addFunction(verb, "-n,--namespace", "Only this namespace, which typed objects without one also get",
                [&](const std::string& name) {
                    options.query.ns = Symbol(name);
                    settings.defaultNamespace = name.empty() ? names::defaultNamespace : Symbol(name);
                })
        ->type_name("NAME");
    verb.add_flag("-A,--all-namespaces")->description("Every namespace, which is the default without -n");
    addFunction(verb, "-o,--output", "text or json",
                [&](const std::string& format) { options.asJson = format == "json"; })
        ->check(CLI::IsMember({"text", "json"}).description(""))
        ->type_name("FORMAT");
    verb.add_flag("--timings", options.printsTimings, "End standard error with one JSON line of timings");
}

void addJudgingOptions(CLI::App& verb, Options& options) {
    verb.add_option("TARGET", options.query.target, "POD, NAMESPACE/POD or KIND/NAME, such as deployment/web")
        ->type_name("");
    addFunction(verb, "-l,--selector", "Only pods with these labels", [&](const std::string& text) {
        options.query.selector = LabelSelector::parse(text);
    })->type_name("SELECTOR");
    verb.add_flag("--call-extenders", options.settings.callExtenders,
                  "Send pods and nodes to the configuration's extenders");
    verb.add_flag("--exit-code", options.setsExitCode, "Exit with 3 if a pod cannot be placed");
}

} // namespace

std::variant<Options, ExitStatus> parseOptions(int count, const char* const* arguments) {
    Options options;
    CLI::App app("Shows why Kubernetes pods are Pending, by running kube-scheduler's pipeline on a dump.",
                 "kubectl-schedscope");
    app.set_version_flag("--version", versionText());
    app.require_subcommand(1);
    app.failure_message([](const CLI::App*, const CLI::Error& error) {
        return "error: " + Terminal::escaped(error.what()) + "\nSee --help.\n";
    });

    const auto addVerb = [&](Options::Verb verb, const char* name, const char* help) -> CLI::App& {
        CLI::App& command = *app.add_subcommand(name, help);
        addSourceOptions(command, options);
        command.callback([&options, &command, verb] {
            options.verb = verb;
            options.query.ns = command.count("-A") > 0 ? Symbol() : options.query.ns;
        });
        return command;
    };
    addJudgingOptions(
        addVerb(Options::Verb::Explain, "explain", "The full story of one pod, or a line for each pod without a node"),
        options);
    addJudgingOptions(
        addVerb(Options::Verb::Simulate, "simulate", "Runs the queue in order, each placement affecting the next"),
        options);
    addVerb(Options::Verb::Snapshot, "snapshot", "Saves the cluster, or sums it up")
        .add_option("--to", options.saveTo, "FILE.yaml or FILE.json, with .gz to compress")
        ->type_name("FILE");

    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Answered : WrongUsage;
    }
    return options;
}

} // namespace schedscope::cli
