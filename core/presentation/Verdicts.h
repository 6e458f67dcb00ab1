#pragma once

#include "framework/Decision.h"

#include <bit>

namespace schedscope {

/// How a node stands to a pod, from best to worst.
enum class Standing : std::uint8_t { Best, Fits, FitsByPreemption, Unschedulable, Unresolvable, NotJudged };

Text meaningOf(Standing standing);

/// The standing of each node of the decision's cluster.
PerNode<Standing> standingsOf(const Decision& decision);

/// A row of a matrix: what a cycle said of each node. A node takes two bytes, unless more than 13 filters refuse.
class Verdicts {
public:
    explicit Verdicts(const Decision& decision);
    /// What one filter says by itself.
    Verdicts(const Decision& decision, const FilterRun& run);

    Standing standingOf(NodeIndex node) const { return static_cast<Standing>(cells_[node] >> refusalBits); }
    bool fits(NodeIndex node) const { return standingOf(node) <= Standing::Fits; }
    /// Less is nearer: the nodes that the pod selects come first, then by standing, then by how many plugins refuse.
    using Nearness = std::tuple<bool, Standing, int>;
    Nearness nearnessOf(NodeIndex node) const;
    /// The least of all nodes.
    Nearness nearest() const;
    /// The position in `refusers` of the first filter that refuses the node, if one does.
    std::optional<std::size_t> firstRefuserOf(NodeIndex node) const {
        const unsigned packed = packedRefusalsOf(node);
        if (packed != 0) {
            return std::countr_zero(packed);
        }
        return overflow_.empty() ? std::nullopt : firstOverflowRefuserOf(node);
    }
    std::vector<std::string> pluginsRefusing(NodeIndex node) const;

    /// The filters that refuse some node, in their order.
    const std::vector<std::string>& refusers() const { return refusers_; }
    /// How many nodes fit.
    std::size_t fitting() const { return fitting_; }

    /// Splits groups of nodes until each has equal verdicts, and returns how many there then are. Groups are numbered
    /// as they first appear in `order`. Which of the fitting nodes is best makes no difference.
    std::size_t splitGroups(NodeSpan order, PerNode<std::uint32_t>& groupOf) const;

private:
    /// A cell has a bit for each of this many `refusers`, and the standing above them.
    static constexpr unsigned refusalBits = 13;

    unsigned packedRefusalsOf(NodeIndex node) const { return cells_[node] & ((1U << refusalBits) - 1); }
    std::optional<std::size_t> firstOverflowRefuserOf(NodeIndex node) const;
    bool refuses(std::size_t refuser, NodeIndex node) const;
    void addRefusals(const FilterRun& run);
    void setStandings(const PerNode<Standing>& standings);

    std::vector<std::string> refusers_;
    PerNode<std::uint16_t> cells_;
    /// For each of `refusers` that has no bit in the cells, 1 on the nodes that it refuses.
    std::vector<NodeMask> overflow_;
    /// The position in `refusers` of the filter for selectors, if it refuses.
    std::optional<std::size_t> selector_;
    std::size_t fitting_ = 0;
};

using VerdictsPtr = std::shared_ptr<const Verdicts>;

} // namespace schedscope
