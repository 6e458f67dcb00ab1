#pragma once

#include "model/NodeIndex.h"
#include "model/Requests.h"
#include "model/SharedMap.h"

#include <array>
#include <limits>

namespace schedscope {

/// A pod on a node, with what preemption reads of it close at hand.
struct Resident {
    const Pod* pod = nullptr;
    std::int32_t priority = 0;
    bool terminating = false;
    Time started;
    Footprint footprint;

    static Resident of(const Pod& pod, const Release& release) {
        return {&pod, pod.priority, pod.terminating, pod.started, Footprint::ofPlaced(pod, release)};
    }
};

/// Which pods are on each node, and the sums of what they take.
class Occupancy {
public:
    /// The pods on a node, the most important first.
    std::span<const Resident> residents(NodeIndex node) const {
        return *(*chunks_[positionOf(node) / chunkSize])[positionOf(node) % chunkSize];
    }

    /// The nodes with a pod of a lower priority than this.
    NodeMask nodesWithPriorityBelow(std::int32_t priority) const;

    /// The resource `pods` counts the pods.
    const AmountColumn& requested(const Symbol& resource) const;
    /// Like `requested`, with the amounts that scoring assumes for absent CPU and memory requests.
    const AmountColumn& nonZeroRequested(const Symbol& resource) const;
    /// Claims and in-tree disks, each use counted: an upper bound on the volumes that pods attach.
    const AmountColumn& volumeUses() const { return *volumeUses_; }
    const AmountColumn& terminatingPods() const { return *terminatingPods_; }

private:
    friend class ClusterBuilder;
    static constexpr std::size_t chunkSize = 64;

    struct Lowest {
        std::int32_t value = std::numeric_limits<std::int32_t>::max();
    };

    /// Nodes that are cut off must be empty.
    void resize(std::size_t nodeCount);
    void add(const Pod& pod, NodeIndex node, const Release& release);
    void remove(const Pod& pod, NodeIndex node, const Release& release);

    std::vector<Resident>& editResidents(NodeIndex node);
    void noteLowest(NodeIndex node, std::span<const Resident> all);
    void account(const Resident& resident, NodeIndex node, const Release& release, std::int64_t sign);

    std::vector<Cow<std::array<Cow<std::vector<Resident>>, chunkSize>>> chunks_;
    std::vector<std::pair<Symbol, Cow<AmountColumn>>> requested_;
    Cow<AmountColumn> nonZeroCpu_;
    Cow<AmountColumn> nonZeroMemory_;
    Cow<AmountColumn> volumeUses_;
    Cow<AmountColumn> terminatingPods_;
    Cow<AmountColumn> zeros_;
    Cow<PerNode<Lowest>> lowestPriority_;
};

} // namespace schedscope
