#pragma once

#include "diagnosis/Diagnosis.h"

namespace schedscope {

/// What kube-scheduler's message hides. Each text is one sentence, and empty ones are passed over.
struct Insights {
    /// Asks every explainer.
    static Insights of(const Diagnosis& diagnosis);

    /// For an object that the pod names and that does not exist: one with nearly that name.
    std::vector<Text> missingObjects;
    /// Labels and tolerations that match nothing, or nearly match.
    std::vector<Text> mismatches;
    /// What points to a fix.
    std::vector<Text> causes;
    /// Where the pod would fit but for one rule.
    std::vector<Text> alternatives;
    std::vector<Text> background;
    /// Clauses for the sentence about the closest node.
    std::vector<Text> aboutClosestNode;
};

/// These are no one plugin's.
namespace insights {

std::vector<Text> stalledRollout(const Diagnosis& diagnosis);
/// A rule that more nodes break than kube-scheduler's message counts.
Text undercounted(const Diagnosis& diagnosis);
/// Why evicting pods cannot help, for a pod that may preempt and found no candidate.
Text futilePreemption(const Diagnosis& diagnosis);

} // namespace insights

} // namespace schedscope
