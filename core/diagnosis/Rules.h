#pragma once

#include "diagnosis/RuleSet.h"
#include "framework/Decision.h"
#include "model/Storage.h"

namespace schedscope {

/// Whether a node breaks a rule, and whether that could pass as pods and conditions come and go.
enum class Breach : std::uint8_t { None, Passing, Lasting };

/// One demand that keeps the pod off some nodes. A filter may have several: each label, volume and resource is one.
struct Rule {
    enum class Role : std::uint8_t {
        /// It says where the pod is meant to go: its selectors, and the places of its volumes.
        Selects,
        /// It says whom a node is meant for: taints and cordons.
        Repels,
        Blocks,
    };

    std::string_view plugin;
    /// "its nodeSelector disk=ssd"
    Text name;
    /// What a node that breaks it does: "lacks cpu".
    Text failing;
    Role role = Role::Blocks;
    /// What the rule is about, where it is about one resource, claim or label.
    Symbol resource;
    const VolumeClaim* claim = nullptr;
    std::optional<Requirement> requirement;
    PerNode<Breach> breaches;

    /// A rule that says where the pod is meant to go.
    static Rule selecting(const Text& name) {
        return {.name = name, .failing = Text::tr("does not satisfy %1", name), .role = Role::Selects};
    }

    bool isBrokenBy(NodeIndex node) const { return breaches[node] != Breach::None; }
};

/// The rules that keep one pod off nodes, and which node breaks which.
struct RuleTable {
    explicit RuleTable(const Decision& decision);

    RuleSet every() const;
    RuleSet withRole(Rule::Role role) const;
    std::vector<const Rule*> listOf(const RuleSet& set) const;
    /// The smallest subsets of `among` that between them refuse all these nodes. Empty if `among` does not.
    std::vector<RuleSet> smallestCovers(NodeSpan nodes, const RuleSet& among) const;

    /// In the order of the filters.
    std::vector<Rule> all;
    PerNode<RuleSet> brokenBy;
    /// The sum of a node's findings' distances.
    PerNode<double> distances;
};

} // namespace schedscope
