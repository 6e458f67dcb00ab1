#include "checks/Impact.h"

#include "batch/Queues.h"
#include "whatif/Rollouts.h"

namespace schedscope {

namespace {

std::map<Owner, std::int64_t> countWaiting(const ClusterPtr& settled) {
    const Cluster& cluster = *settled;
    std::map<Owner, std::int64_t> counts = batch::heldWithoutPods(settled);
    for (const Object* object : cluster.byIndex(Kind::Pod, {})) {
        if (const auto& pod = static_cast<const Pod&>(*object); pod.isWaiting() && !pod.terminating) {
            ++counts[Owner::orSelf(pod, cluster)];
        }
    }
    return counts;
}

std::int64_t countIn(const std::map<Owner, std::int64_t>& counts, const Owner& owner) {
    const auto found = counts.find(owner);
    return found == counts.end() ? 0 : found->second;
}

class Assessor {
public:
    Assessor(const Baseline& baseline, const Simulation& run) : baseline_(baseline), run_(run), end_(*run.cluster) {}

    Impact assess(std::span<const EditRecord> edits) {
        std::ranges::for_each(edits, [this](const EditRecord& record) { takeEvictions(record); });
        takeEvictions(run_.sequel);
        takeWaitingPods();
        takeVictims();
        takeRollouts();
        takeSteps();
        sortWorkloads();
        impact_.blocked = run_.blocked;
        impact_.slowingBudgets.assign(run_.slowingBudgets.begin(), run_.slowingBudgets.end());
        return std::move(impact_);
    }

private:
    WorkloadChange& changeOf(const Owner& owner) {
        return changes_.try_emplace(owner, WorkloadChange{owner}).first->second;
    }
    bool isNew(const SymbolPair& pod) const { return !baseline_.troubled.contains(pod); }

    void takeEvictions(const EditRecord& record) {
        for (const Eviction& each : record.evictions) {
            const Pod* now = end_.find<Pod>(each.pod.first, each.pod.second);
            // One that is only due is told again when its time has come.
            if (isNew(each.pod) && (each.afterSeconds == 0 || now == nullptr || now->nodeName != each.node)) {
                evicted_.insert(each.pod);
            }
        }
        std::ranges::copy_if(record.lost, std::back_inserter(impact_.lost),
                             [this](const SymbolPair& pod) { return isNew(pod); });
        for (const HeldPod& held : record.needPerson) {
            if (isNew(held.pod)) {
                impact_.needPerson.push_back(held);
            }
        }
    }

    void takeWaitingPods() {
        const std::map<Owner, std::int64_t> waiting = countWaiting(run_.cluster);
        for (const auto* counts : {&waiting, &baseline_.waiting}) {
            for (const auto& [owner, unused] : *counts) {
                if (const std::int64_t more = countIn(waiting, owner) - countIn(baseline_.waiting, owner); more != 0) {
                    changeOf(owner).unplaced = more;
                }
            }
        }
    }

    void takeVictims() {
        std::map<Owner, std::int64_t> anyway = baseline_.preempted;
        for (const Simulation::Victim& victim : run_.preempted) {
            if (const Owner owner = Owner::orSelf(*victim.pod, end_); anyway[owner]-- <= 0) {
                changeOf(owner).preempted.emplace_back(victim.pod->key(), victim.preemptor);
            }
        }
    }

    void takeRollouts() {
        for (const Hypothesis::Rollout& rollout : end_.hypothesis().rollouts) {
            const auto isSame = [&](const Hypothesis::Rollout& other) { return other.pattern == rollout.pattern; };
            if (std::ranges::none_of(baseline_.cluster->hypothesis().rollouts, isSame)) {
                changeOf(Owner::named(rollout.kind, rollout.name.first, rollout.name.second)).outdated =
                    std::ssize(outdatedPodsOf(rollout, end_));
            }
        }
    }

    void takeSteps() {
        std::set<std::string> told;
        for (const Simulation::Step& step : run_.steps) {
            const SymbolPair name = splitKey(step.pod);
            const Pod* pod = end_.find<Pod>(name.first, name.second);
            const Pod* before = baseline_.cluster->find<Pod>(name.first, name.second);
            // A pod that waited before the event has kept the time of its creation.
            if (pod == nullptr || (before != nullptr && before->created == pod->created && !evicted_.contains(name))) {
                continue;
            }
            touched_.insert(Owner::orSelf(*pod, end_));
            for (const Doubt& doubt : step.doubts) {
                if (told.insert(doubt.cause.str()).second) {
                    impact_.doubts.push_back(doubt);
                }
            }
        }
    }

    void sortWorkloads() {
        impact_.evicted.assign(evicted_.begin(), evicted_.end());
        findDown();
        for (auto& [owner, change] : changes_) {
            change.before = countServing(owner, *baseline_.cluster);
            change.after = countServing(owner, end_);
            touched_.erase(owner);
            if (change.strandedPods() > 0 || change.outdated > 0) {
                impact_.stranded.push_back(std::move(change));
            } else if (change.after > change.before) {
                impact_.helped.push_back(std::move(change));
            }
        }
        impact_.unharmed = touched_.size();
        std::ranges::stable_sort(impact_.stranded, {}, [](const WorkloadChange& each) {
            return std::pair(each.after > 0, -each.strandedPods());
        });
    }

    void findDown() {
        std::set<Owner> struck;
        const auto consider = [&](const SymbolPair& name) {
            const Pod* pod = baseline_.cluster->find<Pod>(name.first, name.second);
            if (const auto owner = pod != nullptr && end_.hypothesis().hasFailed(pod->nodeName)
                                       ? Owner::of(*pod, *baseline_.cluster)
                                       : std::nullopt) {
                struck.insert(*owner);
            }
        };
        std::ranges::for_each(impact_.evicted, consider);
        std::ranges::for_each(impact_.needPerson, consider, &HeldPod::pod);
        std::ranges::copy_if(struck, std::back_inserter(impact_.down), [this](const Owner& owner) {
            return std::ranges::all_of(owner.pods(*baseline_.cluster), [this](const Pod* pod) {
                return pod->isWaiting() || end_.hypothesis().hasFailed(pod->nodeName);
            });
        });
    }

    const Baseline& baseline_;
    const Simulation& run_;
    const Cluster& end_;
    Impact impact_;
    std::map<Owner, WorkloadChange> changes_;
    std::set<SymbolPair> evicted_;
    /// The workloads of the pods that the event sent through the scheduler.
    std::set<Owner> touched_;
};

} // namespace

Baseline Baseline::after(const Simulation& run) {
    return {run.cluster, countWaiting(run.cluster)};
}

Baseline Baseline::of(const Simulation& run) {
    Baseline baseline = after(run);
    for (const Simulation::Victim& victim : run.preempted) {
        ++baseline.preempted[Owner::orSelf(*victim.pod, *run.cluster)];
    }
    std::ranges::for_each(run.sequel.evictions, [&](const Eviction& each) { baseline.troubled.insert(each.pod); });
    std::ranges::for_each(run.sequel.needPerson, [&](const HeldPod& each) { baseline.troubled.insert(each.pod); });
    return baseline;
}

Impact Impact::of(const Baseline& baseline, std::span<const EditRecord> edits, const Simulation& run) {
    Impact impact = Assessor(baseline, run).assess(edits);
    impact.addedNodes = run.addedNodes;
    return impact;
}

std::int64_t countServing(const Owner& owner, const Cluster& cluster) {
    const auto serves = [&](const Pod* pod) {
        return pod != nullptr && !pod->isWaiting() && !cluster.hypothesis().hasFailed(pod->nodeName);
    };
    return std::ranges::count_if(
        owner.kind == Kind::Pod ? std::vector{cluster.find<Pod>(owner.ns, owner.name)} : owner.pods(cluster), serves);
}

} // namespace schedscope
