#pragma once

#include "model/Disk.h"
#include "model/Object.h"
#include "model/Release.h"
#include "model/Resources.h"
#include "model/Selector.h"
#include "model/Taint.h"

#include <functional>
#include <tuple>

namespace schedscope {

/// What the kubelet reports of a container or a pod, where that differs from its requests during a resize.
struct Resize {
    /// Each is nothing where the kubelet does not say.
    std::optional<ResourceList> actual;
    std::optional<ResourceList> allocated;
    /// It has a field `resources`, without which releases before 1.37 read none of this.
    bool isReported = false;
};

struct Container {
    enum class Role : std::uint8_t { Regular, Init, Sidecar };

    Symbol name;
    Symbol image;
    ResourceList requests;
    std::shared_ptr<const Resize> resize;
    Role role = Role::Regular;
};

struct HostPort {
    Symbol id;      // "80/TCP"
    Symbol address; // Empty for every address.
    bool ofSidecar = false;

    bool conflictsWith(const HostPort& other) const {
        return id == other.id && (address.empty() || other.address.empty() || address == other.address);
    }
};

struct ClaimedVolume {
    Symbol claim;
    bool ephemeral = false;
};

struct AffinityTerm {
    enum class Role : std::uint8_t { RequiredAffinity, RequiredAntiAffinity, PreferredAffinity, PreferredAntiAffinity };

    Role role = Role::RequiredAffinity;
    std::int32_t weight = 0;
    Symbol topologyKey;
    LabelSelector selector;
    /// Holds the pod's own namespace where the term names none.
    std::vector<Symbol> namespaces;
    LabelSelector namespaceSelector;

    bool isPreferred() const { return role == Role::PreferredAffinity || role == Role::PreferredAntiAffinity; }
    bool coversNamespace(const Symbol& ns, const Labels& namespaceLabels) const;
};

struct SpreadConstraint {
    Symbol topologyKey;
    LabelSelector selector;
    std::vector<Symbol> matchLabelKeys;
    std::int32_t maxSkew = 1;
    std::int32_t minDomains = 1;
    bool required = true;
    bool honorsAffinity = true;
    bool honorsTaints = false;

    static SpreadConstraint read(const Document& constraint);
};

struct DeviceClaimReference {
    /// Empty for a template whose claim is not made yet, or not needed.
    Symbol claim;
    bool fromTemplate = false;
    bool awaitsCreation = false;
};

/// How a pod names the group that it is scheduled with.
enum class GangApi : std::uint8_t { None, WorkloadRef, PodGroup, Coscheduling };

/// A PodScheduled condition that is False. Its texts are in the pod's document.
struct SchedulingRefusal {
    std::string_view reason;
    std::string_view message;
    std::optional<Time> since;
};

/// A pod's index key is the name of its node, so the pods without a node have the empty key.
struct Pod : Object {
    static constexpr Kind ownKind = Kind::Pod;
    explicit Pod(const Document& source);

    Symbol nodeName;
    Symbol nominatedNodeName;
    Symbol schedulerName;
    /// Its PodGroup, or with `workloadRef` "WORKLOAD/GROUP" and any "/REPLICA".
    Symbol gang;
    GangApi gangApi = GangApi::None;
    std::int32_t priority = 0;
    bool mayPreempt = true;
    bool finished = false;
    bool beingPreempted = false;
    bool resizeInfeasible = false;
    /// A static pod, or a typed one whose manifest sets nodeName.
    bool bypassedScheduler = false;
    /// The end of time for a pod that has not started, which makes it the youngest.
    Time started = Time::max();

    std::unique_ptr<const SchedulingRefusal> lastRefusal;

    /// Init containers and sidecars first, in their order.
    std::vector<Container> containers;
    ResourceList podLevelRequests;
    std::shared_ptr<const Resize> podLevelResize;
    ResourceList overhead;
    std::vector<HostPort> hostPorts;
    std::vector<ClaimedVolume> claimedVolumes;
    std::vector<Disk> inlineDisks;
    std::vector<DeviceClaimReference> deviceClaims;

    std::vector<Symbol> gates;
    std::vector<Toleration> tolerations;
    /// The same where Lt and Gt tolerate nothing. Null if it has neither.
    std::unique_ptr<const std::vector<Toleration>> tolerationsWithoutComparing;
    Labels nodeSelector;
    NodeAffinityRules nodeAffinity;
    std::vector<AffinityTerm> affinityTerms;
    std::vector<SpreadConstraint> spreadConstraints;

    /// As that release's scheduler reads them.
    std::span<const Toleration> tolerationsIn(const Release& release) const {
        return tolerationsWithoutComparing && !release.tolerationsCompare ? *tolerationsWithoutComparing : tolerations;
    }
    /// The claim that a scheduler made for its extended resources.
    Symbol extendedResourceClaim() const {
        return document["status"]["extendedResourceClaimStatus"]["resourceClaimName"].symbol();
    }

    /// Why admission refused this typed pod. Such a pod is shown, but is no part of the cluster.
    std::string_view refusal() const { return annotation(refusalAnnotation).text(); }
    bool isWaiting() const { return nodeName.empty() && !finished; }

    static constexpr std::string_view refusalAnnotation = "schedscope.io/refusal";
    static constexpr std::string_view coschedulingLabel = "scheduling.x-k8s.io/pod-group";
};

using PodPtr = std::shared_ptr<const Pod>;

/// A spec with the containers of both lists replaced.
Document withEachContainer(const Document& spec, const std::function<Document(const Document&)>& replace);
/// The images that a pod's spec mounts as volumes.
std::vector<Symbol> imageVolumesOf(const Document& spec);

/// The API server's copy of a static pod.
bool isMirror(const Pod& pod);

/// Sorts in upstream's order of victims, most important first; names break its ties. The pod's priority and start time
/// are passed apart, so that a caller with copies of them reads the pod only for a tie.
inline auto importanceKey(std::int32_t priority, Time started, const Pod& pod) {
    return std::tuple<std::int64_t, Time, const Symbol&, const Symbol&>(-std::int64_t{priority}, started, pod.ns,
                                                                        pod.name);
}
bool isMoreImportant(const Pod& first, const Pod& second);

/// "shop/a, shop/b and 3 more", in the order of their names.
Text podListText(std::vector<const Pod*> pods);

} // namespace schedscope
