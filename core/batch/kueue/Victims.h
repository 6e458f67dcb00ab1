#pragma once

#include "batch/kueue/Claimants.h"

#include <set>

namespace schedscope::batch::kueue {

/// The workloads whose end lets `usage` fit, as the queue's policies allow. Empty if there is no such set.
std::vector<Claimant*> victimsFor(const Claimant& preemptor, const Usage& usage, const std::set<Slot>& contested);

/// While it lives, these workloads hold nothing.
class Absence {
public:
    explicit Absence(std::vector<Claimant*> absent) : absent_(std::move(absent)) { charge(-1); }
    Absence(const Absence&) = delete;
    Absence& operator=(const Absence&) = delete;
    ~Absence() { charge(1); }

private:
    void charge(std::int64_t sign) const {
        for (const Claimant* each : absent_) {
            each->queue->charge(each->usage, sign);
        }
    }

    std::vector<Claimant*> absent_;
};

bool fitsIn(const Branch& queue, const Usage& usage, bool mayBorrow = true);

} // namespace schedscope::batch::kueue
