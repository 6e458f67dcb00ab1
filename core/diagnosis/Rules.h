#pragma once

#include "framework/Trace.h"
#include "model/Storage.h"

namespace schedscope {

/// One demand that keeps the pod off some nodes. A filter may have several: each label, volume and resource is one.
struct Rule {
    /// Whether a node breaks it, and whether that could pass as pods and conditions come and go.
    enum class Breach : std::uint8_t { None, Passing, Lasting };
    enum class Role : std::uint8_t {
        /// It says where the pod is meant to go: its selectors, and the places of its volumes.
        Confines,
        /// It says whom a node is meant for: taints and cordons.
        Fences,
        Blocks,
    };

    std::string_view plugin;
    /// "its nodeSelector disk=ssd"
    Text name;
    /// What a node that breaks it does: "lacks cpu".
    Text failing;
    Role role = Role::Blocks;
    /// What it is about, for those kinds of rule.
    Symbol resource;
    const VolumeClaim* claim = nullptr;
    std::optional<Requirement> requirement;
    PerNode<Breach> breaches;

    bool isBrokenBy(NodeIndex node) const { return breaches[node] != Breach::None; }
};

/// A bit for each rule.
using RuleSet = std::uint64_t;

struct Rulebook {
    explicit Rulebook(const Trace& trace);

    RuleSet withRole(Rule::Role role) const;
    std::vector<const Rule*> listOf(RuleSet set) const;
    /// The smallest subsets of `among` that between them refuse all these nodes. Empty if `among` does not.
    std::vector<RuleSet> smallestCovers(NodeSpan nodes, RuleSet among) const;

    /// In the order of the filters.
    std::vector<Rule> rules;
    PerNode<RuleSet> brokenBy;
    /// The sum of a node's findings' distances.
    PerNode<double> distances;
};

} // namespace schedscope
