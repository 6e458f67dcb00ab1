#pragma once

#include "model/Document.h"
#include "model/Kind.h"
#include "model/SharedMap.h"

#include <memory>

namespace schedscope {

class Cluster;

/// What a what-if knows beyond the objects: where it began, and the work that it has set going.
struct Hypothesis {
    enum class Departure : std::uint8_t { Drained, Failed };

    /// A pod that a drain has yet to evict.
    struct Evictee {
        SymbolPair pod;
        Symbol node;
    };

    /// A workload that has yet to replace its pods.
    struct Rollout {
        Kind kind;
        SymbolPair name;
        /// A pod of the new template.
        Document pattern;
    };

    /// The cluster as it was recorded. Null unless this is a what-if.
    std::shared_ptr<const Cluster> origin;
    /// The nodes that it gives up, so that getting them back is no remedy.
    SharedMap<Symbol, Departure> departures;
    std::vector<Evictee> evictees;
    std::vector<Rollout> rollouts;

    bool givesUp(const Symbol& node) const { return departures.find(node) != nullptr; }
    bool hasFailed(const Symbol& node) const { return givesUp(node) && *departures.find(node) == Departure::Failed; }
};

} // namespace schedscope
