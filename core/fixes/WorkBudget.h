#pragma once

#include "framework/Trace.h"

namespace schedscope::fixes {

/// Bounds the backtracking of all the cycles of one search for fixes. It counts steps and not time, so that the answer
/// is the same on every machine.
class WorkBudget {
public:
    explicit WorkBudget(std::size_t steps) : stepsLeft_(steps) {}

    void charge(const Trace& trace) {
        for (const auto& plugin : trace.plugins) {
            if (const std::size_t steps = plugin->backtrackingSteps(); steps > stepsLeft_) {
                isSpent_ = true;
            } else {
                stepsLeft_ -= steps;
            }
        }
    }

    /// No further cycle may start.
    bool isSpent() const { return isSpent_; }

private:
    std::size_t stepsLeft_;
    bool isSpent_ = false;
};

} // namespace schedscope::fixes
