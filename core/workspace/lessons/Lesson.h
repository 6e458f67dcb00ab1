#pragma once

#include "workspace/Workspace.h"

#include <map>

namespace schedscope {

/// A small cluster, and steps that change it and ask about it.
struct Lesson {
    /// A text in one or more languages.
    struct Prose {
        /// The text in that language, or else in English, or else in any.
        std::string in(std::string_view language) const;
        bool empty() const { return versions.empty(); }

        std::map<std::string, std::string, std::less<>> versions;
    };

    struct Step {
        Prose text;
        /// A step with an answer and no goal asks where `pod` will land. Either then shows this text.
        Prose answer;
        /// The edits of this step and of all before it.
        std::vector<std::string> edits;
        /// The last configuration given so far.
        std::optional<SourcedDocument> configuration;
        /// What to select and to show. Each may be empty.
        std::string pod;
        Symbol node;
        std::string view;
        /// What the text claims, for `checkStep`.
        Document expected;
        /// Words a fault of this step as "FILE:LINE: steps[N]: CAUSE"
        std::function<Text(const Text& cause)> fault;

        /// With a goal, the student is to make `pod` land on this node, as the edits of `solution` do.
        Symbol goal;
        std::vector<std::string> solution;

        bool asks() const { return !answer.empty() && goal.empty(); }
    };

    static constexpr std::string_view formatVersion = "schedscope.io/v1";
    static constexpr std::array<std::string_view, 11> viewNames = {"overview", "why",        "matrix",   "scores",
                                                                   "topology", "preemption", "pipeline", "map",
                                                                   "checks",   "changes",    "queues"};

    /// Throws Error, with the line and the field.
    static Lesson read(const SourcedDocument& source);

    Dump dumpAt(std::size_t step) const;
    Settings settingsAt(std::size_t step) const;
    /// Throws Error for an edit that cannot be played.
    Workspace workspaceAt(std::size_t step) const;

    Prose title;
    Version kubeVersion;
    GateSettings featureGates;
    std::vector<Manifest> cluster;
    std::vector<Step> steps;
};

} // namespace schedscope
