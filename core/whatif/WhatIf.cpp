#include "whatif/WhatIf.h"

#include "model/Fields.h"
#include "model/Strings.h"
#include "snapshot/Shape.h"
#include "whatif/Apply.h"
#include "whatif/Echo.h"
#include "whatif/ShellWords.h"
#include "whatif/Verbs.h"

#include <fmt/format.h>

namespace schedscope {
namespace {

using edits::Verb;

/// Every verb takes these. Most only change what kubectl prints or how it talks to the server.
constexpr std::string_view commonValuedFlags =
    "namespace|n dry-run=client output|o field-manager validate=strict request-timeout";
constexpr std::string_view commonSwitches = "all-namespaces|A record save-config";

constexpr Verb verbs[] = {
    {"taint", edits::taint, "selector|l field-selector", "all overwrite", "taint nodes NAME KEY=VALUE:EFFECT | KEY-"},
    {"label", edits::label, "selector|l field-selector filename|f resource-version", "all overwrite recursive|R",
     "label TYPE NAME KEY=VALUE | KEY-"},
    {"annotate", edits::annotate, "selector|l field-selector filename|f resource-version", "all overwrite recursive|R",
     "annotate TYPE NAME KEY=VALUE | KEY-"},
    {"cordon", edits::cordon, "selector|l field-selector", "", "cordon NODE"},
    {"uncordon", edits::uncordon, "selector|l field-selector", "", "uncordon NODE"},
    {"drain", edits::drain,
     "selector|l field-selector pod-selector grace-period timeout chunk-size skip-wait-for-delete-timeout",
     "ignore-daemonsets delete-emptydir-data force disable-eviction", "drain NODE [--disable-eviction]"},
    {"fail", edits::fail, "selector|l field-selector", "", "fail NODE | -l SELECTOR"},
    {"scale", edits::scale, "selector|l field-selector filename|f replicas current-replicas resource-version timeout",
     "all recursive|R", "scale TYPE/NAME --replicas=N"},
    {"set resources", edits::setResources, "selector|l field-selector filename|f containers|c requests limits",
     "all recursive|R", "set resources TYPE/NAME [-c CONTAINER] --requests=cpu=500m"},
    {"patch", edits::patch, "filename|f patch|p patch-file type subresource", "recursive|R",
     "patch TYPE NAME [--type=merge|json] -p PATCH"},
    {"delete", edits::remove, "selector|l field-selector filename|f cascade=background grace-period timeout",
     "all force now wait ignore-not-found recursive|R", "delete TYPE NAME | -f FILE [--cascade=orphan]"},
    {"apply", edits::apply, "filename|f inline cascade=background grace-period timeout",
     "server-side force force-conflicts overwrite wait recursive|R", "apply -f FILE | --inline MANIFEST"},
    {"create quota", edits::createQuota, "hard scopes", "", "create quota NAME --hard=cpu=4,pods=10"},
    {"create resourcequota", edits::createQuota, "hard scopes", "", ""},
    {"create priorityclass", edits::createPriorityClass, "value preemption-policy description", "global-default",
     "create priorityclass NAME --value=N"},
    {"create pc", edits::createPriorityClass, "value preemption-policy description", "global-default", ""},
    {"create namespace", edits::createNamespace, "", "", "create namespace NAME"},
    {"create ns", edits::createNamespace, "", "", ""},
    {"create deployment", edits::createDeployment, "image replicas|r port", "",
     "create deployment NAME --image=IMAGE [--replicas=N]"},
    {"create deploy", edits::createDeployment, "image replicas|r port", "", ""},
    {"run", edits::run, "image labels|l overrides restart port env image-pull-policy", "command stdin|i tty|t",
     "run NAME --image=IMAGE [--labels=K=V] [--overrides=JSON]"},
    {"create", edits::apply, "filename|f", "recursive|R", "create -f FILE"},
    {"bind", edits::bind, "", "", "bind POD NODE"},
    {"add-node", edits::addNode, "like count label allocatable", "", "add-node [NAME] [--like NODE] [--count N]"},
    {"set-max", edits::setMaximum, "", "", "set-max GROUP N"},
};

bool isDryRun(const Arguments& arguments) {
    const std::string mode = arguments.value("dry-run").value_or("none");
    const std::optional<bool> asBool = parseGoBool(mode);
    return asBool ? *asBool : readChoice(mode, {"none", "client", "server"}) > 0;
}

} // namespace

EditRecord applyEdit(const ClusterPtr& cluster, const std::string& line, const Symbol& defaultNamespace,
                     std::span<const std::string_view> pluginAnnotations) {
    bool isRead = false;
    try {
        std::vector<std::string> words = splitShellWords(line);
        const Verb& verb = edits::takeVerb(words);
        Arguments arguments(words, fmt::format("{} {}", commonValuedFlags, verb.valuedFlags),
                            fmt::format("{} {}", commonSwitches, verb.switches));
        isRead = true;
        const SavedForm shown = savedForm(pluginAnnotations);
        Editor editor(*cluster, Symbol(arguments.value("namespace").value_or(defaultNamespace.str())), shown);
        verb.play(editor, arguments);
        EditRecord record = editor.finish();
        if (isDryRun(arguments)) {
            record = {.consequences = {Text::tr("Nothing changes, because of --dry-run.")}, .after = cluster};
        } else if (record.changes.empty() && record.consequences.empty()) {
            record.consequences = {editor.hasChanged() ? Text::tr("Nothing that scheduling reads changes.")
                                                       : Text::tr("Nothing changes.")};
        }
        record.line = line;
        record.edit = echoOfEdit(line, shown);
        return record;
    } catch (const Error& error) {
        throw Error(
            Text::tr("cannot apply `%1`: %2", isRead ? echoOfEdit(line, {}) : echoOfUnreadEdit(line), error.text()));
    }
}

EditRecord refusedEdit(const ClusterPtr& cluster, const std::string& line, const Error& refusal) {
    return {.line = line, .edit = echoOfUnreadEdit(line), .consequences = {refusal.text()}, .after = cluster};
}

EditRecord applyDump(const Cluster& cluster, Dump dump, const Symbol& defaultNamespace) {
    Editor editor(cluster, defaultNamespace, savedForm({}));
    applyManifests(editor, std::move(dump));
    return editor.finish();
}

const Verb& edits::takeVerb(std::vector<std::string>& words) {
    if (!words.empty() && words.front() == "kubectl") {
        words.erase(words.begin());
    }
    auto start = words.begin();
    while (start != words.end() && start->starts_with('-')) {
        start += (*start == "-n" || *start == "--namespace") && start + 1 != words.end() ? 2 : 1;
    }
    for (const Verb& verb : verbs) {
        const auto name = split(verb.name, ' ');
        if (const auto [unmatched, rest] = std::mismatch(name.begin(), name.end(), start, words.end());
            unmatched == name.end()) {
            words.erase(start, rest);
            return verb;
        }
    }
    throw Error(Text::tr("an edit starts with one of %1", Text::join(textsOf(editVerbs()), ", ")));
}

std::span<const Verb> edits::allVerbs() {
    return verbs;
}

std::vector<std::string_view> editVerbs() {
    std::vector<std::string_view> names;
    std::ranges::transform(verbs, std::back_inserter(names), &Verb::name);
    return names;
}

std::vector<std::string_view> editSynopses() {
    std::vector<std::string_view> lines;
    std::ranges::transform(verbs, std::back_inserter(lines), &Verb::usage);
    std::erase(lines, "");
    return lines;
}

Text describe(const Change& change) {
    if (change.field.empty()) {
        return change.after.empty() ? Text::tr("%1 is deleted", change.object)
                                    : Text::tr("%1 is created", change.object);
    }
    if (change.before.empty()) {
        return change.after == "true" ? Text::tr("%1: %2 is now true", change.object, change.field)
                                      : Text::tr("%1: %2 gains %3", change.object, change.field, change.after);
    }
    return change.after.empty()
               ? Text::tr("%1: %2 loses %3", change.object, change.field, change.before)
               : Text::tr("%1: %2 goes from %3 to %4", change.object, change.field, change.before, change.after);
}

} // namespace schedscope
