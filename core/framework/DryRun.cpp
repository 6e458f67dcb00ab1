#include "framework/DryRun.h"

namespace schedscope {

DryRun::DryRun(const Decision& decision) : decision_(decision) {
    for (const FilterRun& run : decision.filters) {
        trials_.push_back(run.ranFilter ? run.plugin->trial() : nullptr);
    }
    current_.resize(trials_.size());
}

void DryRun::moveTo(NodeIndex node) {
    start(node, false);
}

void DryRun::moveToEvict(NodeIndex node) {
    start(node, true);
}

void DryRun::start(NodeIndex node, bool onlyOwnPods) {
    node_ = node;
    nominees_ = decision_.nomineesOn(node);
    active_.clear();
    for (std::size_t filter = 0; filter < trials_.size(); ++filter) {
        Trial* trial = trials_[filter].get();
        // A verdict that failed may have been the framework's, and so says nothing of the rule.
        const bool stands =
            trial == nullptr || (onlyOwnPods && nominees_.empty() &&
                                 decision_.filters[filter].verdicts[node].passed() && !trial->dependsOnPodsOf(node));
        current_[filter] = stands ? nullptr : trial;
        if (!stands) {
            trial->moveTo(node);
            active_.push_back(trial);
        }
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

inline Verdict DryRun::currentVerdict(std::size_t filter) const {
    const FilterRun& run = decision_.filters[filter];
    if (current_[filter] != nullptr) {
        return current_[filter]->verdict();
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

const Resident** DryRun::addFitting(std::span<const Resident> pods, const Resident** left) {
    if (active_.size() == 1 && nominees_.empty()) {
        return active_.front()->addFitting(pods, left);
    }
    for (const Resident& resident : pods) {
        addPods({&resident, 1});
        if (!stillFits()) {
            removePods({&resident, 1});
            *left++ = &resident;
        }
    }
    return left;
}

Verdict DryRun::verdictOf(std::size_t filter) {
    return inBothPasses([&] { return Failure{0, currentVerdict(filter)}; }).verdict;
}

} // namespace schedscope
