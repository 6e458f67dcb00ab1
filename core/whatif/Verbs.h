#pragma once

#include "whatif/Arguments.h"
#include "whatif/Editor.h"

namespace schedscope::edits {

struct Verb {
    std::string_view name;
    void (*play)(Editor&, Arguments&);
    std::string_view valuedFlags;
    std::string_view switches;
    /// Its line of help. Empty for another name of the same verb.
    std::string_view usage;
};

std::span<const Verb> allVerbs();
/// Finds the verb, and takes its words out. kubectl allows `-n NAME` before it. Throws Error.
const Verb& takeVerb(std::vector<std::string>& words);

/// One function for each verb. Each throws Error where kubectl would fail.
void taint(Editor& editor, Arguments& arguments);
void cordon(Editor& editor, Arguments& arguments);
void uncordon(Editor& editor, Arguments& arguments);
void drain(Editor& editor, Arguments& arguments);
void fail(Editor& editor, Arguments& arguments);
void addNode(Editor& editor, Arguments& arguments);
void setMaximum(Editor& editor, Arguments& arguments);

void label(Editor& editor, Arguments& arguments);
void annotate(Editor& editor, Arguments& arguments);
void scale(Editor& editor, Arguments& arguments);
void setResources(Editor& editor, Arguments& arguments);
void patch(Editor& editor, Arguments& arguments);

void apply(Editor& editor, Arguments& arguments);
void createQuota(Editor& editor, Arguments& arguments);
void createPriorityClass(Editor& editor, Arguments& arguments);
void createNamespace(Editor& editor, Arguments& arguments);
void createDeployment(Editor& editor, Arguments& arguments);
void run(Editor& editor, Arguments& arguments);
void remove(Editor& editor, Arguments& arguments);
void bind(Editor& editor, Arguments& arguments);

/// What `-f` or `--inline` gives. Its warnings become notes of the edit.
Dump readFiles(Editor& editor, const Arguments& arguments);
/// The objects that `TYPE NAME...`, `TYPE/NAME...`, `-f`, a selector or `--all` pick. With `only`, TYPE may be left
/// out. They are copies, so they outlive the changes that follow.
std::vector<ObjectPtr> subjectsOf(Editor& editor, const Arguments& arguments, std::optional<Kind> only = {});
/// Null if there is none. A workload that the dump lacks is inferred from its pods.
ObjectPtr lookUp(const Cluster& cluster, Kind kind, const Symbol& ns, const Symbol& name);

} // namespace schedscope::edits
