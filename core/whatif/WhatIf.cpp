#include "whatif/WhatIf.h"

#include "model/Fields.h"
#include "model/Strings.h"
#include "whatif/ShellWords.h"
#include "whatif/Verbs.h"

#include <fmt/format.h>

namespace schedscope {
namespace {

struct Verb {
    std::string_view name;
    void (*play)(Editor&, Arguments&);
    std::string_view valuedFlags;
    std::string_view switches;
    /// Its line of help. Empty for another name of the same verb.
    std::string_view usage;
};

constexpr Verb verbs[] = {
    {"taint", edits::taint, "selector|l", "all overwrite", "taint nodes NAME KEY=VALUE:EFFECT | KEY-"},
    {"label", edits::label, "selector|l", "all overwrite", "label TYPE NAME KEY=VALUE | KEY-"},
    {"annotate", edits::annotate, "selector|l", "all overwrite", "annotate TYPE NAME KEY=VALUE | KEY-"},
    {"cordon", edits::cordon, "selector|l", "", "cordon NODE"},
    {"uncordon", edits::uncordon, "selector|l", "", "uncordon NODE"},
    {"drain", edits::drain, "selector|l pod-selector grace-period timeout",
     "ignore-daemonsets delete-emptydir-data force disable-eviction", "drain NODE [--disable-eviction]"},
    {"scale", edits::scale, "selector|l replicas timeout", "all", "scale TYPE/NAME --replicas=N"},
    {"set resources", edits::setResources, "selector|l containers|c requests limits", "all",
     "set resources TYPE/NAME [-c CONTAINER] --requests=cpu=500m"},
    {"patch", edits::patch, "patch|p patch-file type subresource", "", "patch TYPE NAME [--type=merge|json] -p PATCH"},
    {"delete", edits::remove, "selector|l filename|f grace-period timeout", "all force now wait ignore-not-found",
     "delete TYPE NAME | -f FILE"},
    {"apply", edits::apply, "filename|f inline", "server-side recursive|R", "apply -f FILE | --inline MANIFEST"},
    {"create quota", edits::createQuota, "hard scopes", "", "create quota NAME --hard=cpu=4,pods=10"},
    {"create resourcequota", edits::createQuota, "hard scopes", "", ""},
    {"create priorityclass", edits::createPriorityClass, "value preemption-policy description", "global-default",
     "create priorityclass NAME --value=N"},
    {"create", edits::apply, "filename|f", "recursive|R", "create -f FILE"},
    {"bind", edits::bind, "", "", "bind POD NODE"},
    {"add-node", edits::addNode, "like count label allocatable", "", "add-node [NAME] --like NODE [--count N]"},
};

/// Finds the verb, and takes its words out. kubectl allows `-n NAME` before it.
const Verb& takeVerb(std::vector<std::string>& words) {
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

} // namespace

EditRecord applyEdit(const ClusterPtr& cluster, const std::string& edit, const Symbol& defaultNamespace) {
    try {
        std::vector<std::string> words = splitShellWords(edit);
        const Verb& verb = takeVerb(words);
        Arguments arguments(words, fmt::format("namespace|n {}", verb.valuedFlags),
                            fmt::format("all-namespaces|A {}", verb.switches));
        Editor editor(*cluster, Symbol(arguments.value("namespace").value_or(defaultNamespace.str())));
        verb.play(editor, arguments);
        return editor.finish(edit);
    } catch (const Error& error) {
        throw Error(Text::tr("cannot apply `%1`: %2", edit, error.text()));
    }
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
        return Text::tr("%1: %2 gains %3", change.object, change.field, change.after);
    }
    return change.after.empty()
               ? Text::tr("%1: %2 loses %3", change.object, change.field, change.before)
               : Text::tr("%1: %2 goes from %3 to %4", change.object, change.field, change.before, change.after);
}

} // namespace schedscope
