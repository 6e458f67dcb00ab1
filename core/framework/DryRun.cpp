#include "framework/DryRun.h"

namespace schedscope {

DryRun::DryRun(const Trace& trace) : trace_(trace) {
    for (const FilterRun& run : trace.filters) {
        if (const auto& trial = trials_.emplace_back(run.ruled ? run.plugin->trial() : nullptr)) {
            active_.push_back(trial.get());
        }
    }
}

void DryRun::moveTo(NodeIndex node) {
    node_ = node;
    nominees_ = trace_.nomineesOn(node);
    for (Trial* trial : active_) {
        trial->moveTo(node);
    }
}

void DryRun::addPods(std::span<const Resident> pods) {
    for (Trial* trial : active_) {
        trial->addPods(pods);
    }
}

void DryRun::removePods(std::span<const Resident> pods) {
    for (Trial* trial : active_) {
        trial->removePods(pods);
    }
}

template <class Check>
auto DryRun::inBothPasses(const Check& check) {
    if (!nominees_.empty()) {
        addPods(nominees_);
        const Failure withNominees = check();
        removePods(nominees_);
        if (!withNominees.verdict.passed()) {
            return withNominees;
        }
    }
    return check();
}

Verdict DryRun::currentVerdict(std::size_t filter) const {
    const FilterRun& run = trace_.filters[filter];
    if (trials_[filter]) {
        return trials_[filter]->verdict();
    }
    return run.isExtender ? Verdict() : run.verdicts[node_];
}

Failure DryRun::firstFailure() {
    return inBothPasses([&] {
        for (std::uint32_t filter = 0; filter < trials_.size(); ++filter) {
            if (const Verdict verdict = currentVerdict(filter); !verdict.passed()) {
                return Failure{filter, verdict};
            }
        }
        return Failure();
    });
}

bool DryRun::stillFits() {
    const auto anyFailure = [&] {
        for (const Trial* trial : active_) {
            if (const Verdict verdict = trial->verdict(); !verdict.passed()) {
                return Failure{0, verdict};
            }
        }
        return Failure();
    };
    return inBothPasses(anyFailure).verdict.passed();
}

Verdict DryRun::verdictOf(std::size_t filter) {
    return inBothPasses([&] { return Failure{0, currentVerdict(filter)}; }).verdict;
}

} // namespace schedscope
