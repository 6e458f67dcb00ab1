#pragma once

#include "plugins/DynamicResources/Allocator.h"

namespace schedscope::plugins {

/// The devices that a search has chosen so far on one node, and whether one more can join them.
class Picks {
public:
    enum class Answer : std::uint8_t { Added, Unavailable, BreaksConstraint };

    explicit Picks(DeviceStock& stock) : stock_(stock), release_(stock.cluster.release()) {}

    const std::vector<Pick>& all() const { return picks_; }
    /// Whether nobody has the whole device, as far as that matters to the pick.
    bool isFree(const Pick& pick) const;
    bool hasCapacityFor(const Pick& pick) const;
    /// For a pick that is free. Checks its counters, its taints, the constraints and its capacity.
    Answer add(const Pick& pick, const DevicePool& pool);
    /// Takes back the latest, until `count` are left.
    void keepFirst(std::size_t count);
    /// The same, but their devices stay taken and their attributes still bind the constraints.
    void abandonFrom(std::size_t count);

private:
    bool hasCountersFor(const Pick& pick, const DevicePool& pool) const;
    bool admits(const DeviceConstraint& constraint, const Pick& pick) const;
    /// For the first `count` constraints of its claim.
    void forgetValues(const Pick& pick, std::size_t count);

    DeviceStock& stock_;
    const Release& release_;
    std::vector<Pick> picks_;
    std::vector<Pick> abandoned_;
    /// For each pick, the pool whose counters it took. Null if it took none.
    std::vector<const DevicePool*> charged_;
    /// Before 1.37, `distinctAttribute` remembers only the last value of each request, and forgets it on going back.
    std::map<std::pair<const DeviceConstraint*, const DeviceRequest*>, const Document*> lastValues_;
};

} // namespace schedscope::plugins
