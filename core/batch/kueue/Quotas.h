#pragma once

#include "batch/Round.h"

namespace schedscope::batch::kueue {

/// A flavour and a resource.
using Slot = SymbolPair;
using Usage = std::map<Slot, std::int64_t>;

struct Quota {
    std::int64_t nominal = 0;
    std::optional<std::int64_t> borrowingLimit = {};
    std::optional<std::int64_t> lendingLimit = {};
    /// Where the object has it, as a JSON pointer.
    std::string path = {};
};

/// Resources that get one flavour together.
struct ResourceGroup {
    std::vector<Symbol> resources;
    std::vector<Symbol> flavors;
};

struct Claimant;

/// A ClusterQueue or a cohort.
struct Branch {
    const Document& spec() const;
    const ResourceGroup* groupOf(const Symbol& resource) const;
    Branch& root() { return parent == nullptr ? *this : parent->root(); }
    const Quota& quota(const Slot& slot) const;

    /// The part of `pooled` that it does not lend, and how much of that is unused.
    std::int64_t kept(const Slot& slot) const;
    std::int64_t keptFree(const Slot& slot) const;
    /// What it could take now, and if all else ended.
    std::int64_t available(const Slot& slot) const;
    std::int64_t potential(const Slot& slot) const;
    bool borrowsWith(const Slot& slot, std::int64_t more) const;
    void charge(const Usage& usage, std::int64_t sign = 1);

    Symbol name;
    /// Null for a cohort that is only named.
    const Object* object = nullptr;
    Branch* parent = nullptr;
    std::vector<Branch*> children = {};
    int height = 0;
    std::vector<ResourceGroup> groups = {};
    std::map<Slot, Quota> quotas = {};
    /// Its own quota and what its children lend, and how much of that is taken.
    Usage pooled = {};
    Usage used = {};
    /// The workloads that have reserved quota in it.
    std::vector<Claimant*> holders = {};
    /// In `Round::queues`.
    std::size_t position = 0;
};

/// The ClusterQueues under their cohorts.
struct Forest {
    /// Throws Error.
    explicit Forest(const Cluster& cluster);

    void describe(std::vector<QueueState>& states);

    std::map<Symbol, Branch> queues;
    std::map<Symbol, Branch> cohorts;
};

} // namespace schedscope::batch::kueue
