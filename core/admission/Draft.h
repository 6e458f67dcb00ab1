#pragma once

#include "model/AdmissionNote.h"
#include "model/Cluster.h"

namespace schedscope {

/// An admission plugin says no.
struct Refusal : Error {
    using Error::Error;
};

/// A typed object on its way through admission.
struct Draft {
    Document document;
    std::vector<AdmissionNote> notes;

    Symbol ns() const { return document["metadata"]["namespace"].symbol(); }
    const Document& spec() const { return document["spec"]; }

    /// Sets a field of the spec, and notes who did.
    void setInSpec(std::string_view field, const Document& value, const std::string& source);

    /// Replaces each container and init container. `field` is its path, such as "spec.containers[0]".
    void editContainers(const std::function<Document(const Document& container, const std::string& field)>& edit);

    /// A container, or a pod's spec, with the quantities that it lacks under `resources.SIDE` taken from `defaults`.
    Document withResourceDefaults(const Document& owner, const std::string& field, std::string_view side,
                                  const Document& defaults, const std::string& source);
};

/// The requests or the limits of a pod's containers in total.
ResourceList containersTotalOf(const Document& pod, std::string_view side);
/// The same, but what is set for the whole pod takes their place. Overhead is left out.
ResourceList totalOf(const Document& pod, std::string_view side);

/// The steps of the API server, in their order. Each may throw Refusal or BadValue.
void applyPodDefaults(Draft& pod, const Release& release);
void applyFeatureGates(Draft& pod, const Release& release);
void applyLimitRangeDefaults(Draft& pod, const Cluster& cluster);
void applyPriorityClass(Draft& pod, const Cluster& cluster);
void applyDefaultTolerations(Draft& pod);
void applyRuntimeClass(Draft& pod, const Cluster& cluster);
void applyTopologyLabels(Draft& pod, const Cluster& cluster);
void mergeLabelKeys(Draft& pod, const Release& release);
void checkPodLevelResources(const Draft& pod);
void checkLimitRanges(const Draft& pod, const Cluster& cluster);
/// Part of `applyPodDefaults`. The server does it again to the stored pod, which has what a LimitRange added.
void applyPodLevelDefaults(Draft& pod, const Release& release);

void applyDefaultStorageClass(Draft& claim, const Cluster& cluster);

/// Adds a toleration of the taint with any value, unless the pod has that very one.
Document withToleration(const Document& spec, std::string_view key, std::string_view effect,
                        const Document& seconds = {});

} // namespace schedscope
