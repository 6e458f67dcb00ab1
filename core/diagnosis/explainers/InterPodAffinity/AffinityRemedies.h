#pragma once

#include "diagnosis/Cause.h"
#include "diagnosis/Diagnosis.h"
#include "diagnosis/Remedy.h"

namespace schedscope::explainers {

/// For a pod affinity term that selects no pod: where such pods are, or how they are labelled.
struct AffinitySlip {
    static std::optional<AffinitySlip> of(const AffinityTerm& term, const Cluster& cluster);

    /// Either the namespace is set, or the rest.
    Symbol ns;
    Symbol key;
    Symbol written;
    Symbol meant;
};

/// Whether a pod that the term selects runs in the node's domain.
bool meetsPodAt(const AffinityTerm& term, const Cluster& cluster, NodeIndex node);

Cause causeOfPodAffinity(const Diagnosis& diagnosis, const Rule& rule);

/// The required anti-affinity term of `other` that selects the pod. Null if there is none.
const AffinityTerm* termRepelling(const Cluster& cluster, const Pod& other, const Pod& pod);

void proposeAffinityRemedies(const Obstacle& obstacle);

} // namespace schedscope::explainers
