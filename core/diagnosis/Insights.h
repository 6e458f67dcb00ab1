#pragma once

#include "diagnosis/Diagnosis.h"

namespace schedscope::insights {

/// What kube-scheduler's message hides. Each text is one sentence, and empty where it does not apply.

// Names that match nothing, and fences.
Text labelsOnOffer(const Diagnosis& diagnosis);
Text missedTolerations(const Diagnosis& diagnosis);
std::vector<Text> misspeltClaims(const Diagnosis& diagnosis);
Text misplacedCompany(const Diagnosis& diagnosis);
Text fencedOffRoom(const Diagnosis& diagnosis);

// Resources.
Text absentResource(const Diagnosis& diagnosis);
Text requestOrigin(const Diagnosis& diagnosis);
Text defaultedRequest(const Diagnosis& diagnosis);
Text fragmentation(const Diagnosis& diagnosis);

// Other pods, and volumes.
std::vector<Text> stalledRollout(const Diagnosis& diagnosis);
Text undercounted(const Diagnosis& diagnosis);
Text spreadMinimum(const Diagnosis& diagnosis);
Text earlyBinding(const Diagnosis& diagnosis);
Text leftOverAttachments(const Diagnosis& diagnosis);

// Clauses of the sentence about the closest node.
Text whoHoldsTheRoom(const Diagnosis& diagnosis);
Text mutualAntiAffinity(const Diagnosis& diagnosis);

/// Those that point to a fix, in the order in which they are told.
inline constexpr std::array telling = {labelsOnOffer,    missedTolerations,   misplacedCompany,
                                       earlyBinding,     absentResource,      requestOrigin,
                                       defaultedRequest, leftOverAttachments, spreadMinimum};

/// Why evicting pods cannot help, for a pod that may preempt and found no candidate.
Text futilePreemption(const Diagnosis& diagnosis);

// For any cycle.
Text millibytes(const Trace& trace);
Text ignoredImage(const Trace& trace);
std::vector<Text> balanceWithoutRequests(const Trace& trace);

/// A feasible node that has the pod's image and loses, where ImageLocality gave nothing for that.
std::optional<NodeIndex> unrewardedImageHolder(const Trace& trace);

} // namespace schedscope::insights
