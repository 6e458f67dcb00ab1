#pragma once

#include "framework/Trace.h"

#include <bit>

namespace schedscope {

/// How a node stands to a pod, from best to worst.
enum class Standing : std::uint8_t { Best, Fits, FitsByPreemption, Unschedulable, Unresolvable, NotJudged };

/// One for each node of the trace's cluster.
PerNode<Standing> standingsOf(const Trace& trace);

/// A row of a matrix: what a cycle said of each node, in two bytes.
class Verdicts {
public:
    explicit Verdicts(const Trace& trace);
    /// Of one filter by itself.
    Verdicts(const Trace& trace, const FilterRun& run);

    Standing standingOf(NodeIndex node) const { return static_cast<Standing>(cells_[node] >> filterBits); }
    bool fits(NodeIndex node) const { return standingOf(node) <= Standing::Fits; }
    /// Less is better: by standing, then by how many plugins refuse.
    int rankOf(NodeIndex node) const { return (cells_[node] >> filterBits) * 16 + std::popcount(refusalsOf(node)); }
    /// A bit for each of `refusers`.
    unsigned refusalsOf(NodeIndex node) const { return cells_[node] & ((1U << filterBits) - 1); }
    std::vector<std::string> pluginsRefusing(NodeIndex node) const;

    /// The filters that refuse some node, in their order.
    const std::vector<std::string>& refusers() const { return refusers_; }
    std::size_t fitting() const { return fitting_; }
    /// Of `refusers`, the last that is the first to refuse some node. There is at least one.
    const std::string& lastHurdle() const;

private:
    static constexpr unsigned filterBits = 13;

    void addRefusals(const FilterRun& run);
    void setStandings(const PerNode<Standing>& standings);

    std::vector<std::string> refusers_;
    PerNode<std::uint16_t> cells_;
    std::size_t fitting_ = 0;
};

using VerdictsPtr = std::shared_ptr<const Verdicts>;

} // namespace schedscope
