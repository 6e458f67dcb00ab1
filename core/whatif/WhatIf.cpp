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
};

constexpr Verb verbs[] = {
    {"taint", edits::taint, "selector|l", "all overwrite"},
    {"label", edits::label, "selector|l", "all overwrite"},
    {"annotate", edits::annotate, "selector|l", "all overwrite"},
    {"cordon", edits::cordon, "selector|l", ""},
    {"uncordon", edits::uncordon, "selector|l", ""},
    {"drain", edits::drain, "selector|l pod-selector grace-period timeout",
     "ignore-daemonsets delete-emptydir-data force disable-eviction"},
    {"scale", edits::scale, "selector|l replicas timeout", "all"},
    {"set resources", edits::setResources, "selector|l containers|c requests limits", "all"},
    {"patch", edits::patch, "patch|p patch-file type subresource", ""},
    {"delete", edits::remove, "selector|l filename|f grace-period timeout", "all force now wait ignore-not-found"},
    {"apply", edits::apply, "filename|f inline", "server-side recursive|R"},
    {"create quota", edits::createQuota, "hard scopes", ""},
    {"create resourcequota", edits::createQuota, "hard scopes", ""},
    {"create priorityclass", edits::createPriorityClass, "value preemption-policy description", "global-default"},
    {"create", edits::apply, "filename|f", "recursive|R"},
    {"bind", edits::bind, "", ""},
    {"add-node", edits::addNode, "like count label allocatable", ""},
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
