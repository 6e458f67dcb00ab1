#pragma once

#include "diagnosis/Cause.h"
#include "diagnosis/Diagnosis.h"
#include "diagnosis/ExcerptBuilder.h"
#include "diagnosis/Remedy.h"
#include "diagnosis/RuleCollector.h"
#include "diagnosis/Topics.h"
#include "framework/PluginInfo.h"

namespace schedscope {

/// All that is said about one plugin's work, beyond its own findings.
class Explainer {
public:
    explicit Explainer(PluginInfo explained) : plugin(std::move(explained)) {}
    Explainer(const Explainer&) = delete;
    Explainer& operator=(const Explainer&) = delete;
    virtual ~Explainer() = default;

    /// For a narrow label.
    virtual std::string_view shortName() const { return plugin.name; }

    /// Sentences about a choice of node that its scores made surprising.
    virtual std::vector<Text> explainScores(const Decision& /*decision*/, const ScoreRun& /*run*/) const { return {}; }
    /// A feasible node that people would expect its scores to favour, and that loses.
    virtual std::optional<NodeIndex> overlookedNode(const Decision& /*decision*/, const ScoreRun& /*run*/) const {
        return std::nullopt;
    }

    const PluginInfo plugin;
};

/// The explainer of a filter. It does not compile until it has answered for each part.
class FilterExplainer : public Explainer {
public:
    using Explainer::Explainer;

    struct Traits {
        /// What the filter is about, in a word or two: "taints".
        Text topic;
        Category category;
        /// The nodes that it refuses were never meant for the pod, so they are told last.
        bool refusesByDesign = false;
        /// It goes by the node's labels, so it would refuse a new node like this one too.
        bool refusesCopies = false;
    };
    virtual Traits traits() const = 0;

    /// Splits the filter's refusals into rules that people would name.
    virtual void addRules(RuleCollector& rules) const = 0;
    /// Follows one of its rules, which keeps the pod off the nodes that it is meant for, to the root.
    virtual Cause findCause(const Diagnosis& diagnosis, const Rule& rule) const = 0;
    /// The search checks each, and itself proposes new nodes and evictions.
    virtual void proposeRemedies(const Obstacle& obstacle) const = 0;
    /// The YAML on both sides of a refusal.
    virtual void addExcerpts(ExcerptBuilder& out) const = 0;
};

using ExplainerPtr = std::unique_ptr<const Explainer>;

std::span<const ExplainerPtr> allExplainers();

/// Null for an extender, and for a plugin with nothing to explain.
const Explainer* findExplainer(std::string_view plugin);
const FilterExplainer* findFilterExplainer(std::string_view plugin);

/// For a filter that has no more to say than its finding on the closest node.
Cause causeFromFinding(const Diagnosis& diagnosis, const Rule& rule, CauseCode code);

/// Also of an extender.
FilterExplainer::Traits traitsOf(std::string_view plugin);

namespace explainers {

#define EXPLAINER(plugin, function) ExplainerPtr function(const PluginInfo&);
#include "diagnosis/explainers/Explainers.def"
#undef EXPLAINER

} // namespace explainers

} // namespace schedscope
