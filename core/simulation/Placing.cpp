#include "simulation/Placing.h"

#include "framework/Precedent.h"
#include "simulation/GroupCycle.h"
#include "simulation/Headline.h"
#include "simulation/Judge.h"
#include "simulation/MissingData.h"
#include "whatif/CopyWriter.h"
#include "whatif/PodRemoval.h"

#include <deque>
#include <map>
#include <set>

namespace schedscope {
namespace {

ObjectPtr nominated(const Pod& pod, const Document& node) {
    return revised(pod, pod.document.with({"status", "nominatedNodeName"}, node));
}

PlacingResult::Step stepOf(const Trace& trace) {
    return {trace.pod.key(), trace.outcome, {}, {}, {}, trace.message, headlineOf(trace), trace.doubts};
}

/// Runs the cycles of one call of `placeTogether`.
class Placer {
public:
    /// `start` is what `builder` holds.
    Placer(const Scheduler& scheduler, ClusterBuilder& builder, const ClusterPtr& start, const PlacingOptions& options)
        : scheduler_(&scheduler), options_(options), start_(start), builder_(builder), current_(start) {}

    PlacingResult placeAll(std::span<const Pod* const> pods) {
        for (const Pod* pod : pods) {
            if (!pod->terminating) {
                Entry& entry = entries_.emplace_back(Entry{pod->id()});
                if (hasGroupCycle(*scheduler_, *start_, *pod)) {
                    entry.group = &groups_[{pod->ns, pod->gang}];
                    entry.group->push_back(&entry);
                }
            }
        }
        do {
            hasChanged_ = false;
            for (Entry& entry : entries_) {
                if (entry.group == nullptr) {
                    takeTurn(entry);
                } else if (entry.group->front() == &entry) {
                    takeTurn(*entry.group);
                }
            }
            if (!hasChanged_ || options_.triesOnce) {
                endWaits(afterAllTimeouts);
            }
        } while (hasChanged_ && !options_.triesOnce);
        return finish();
    }

    PlacingResult placeUntilRefused(const std::function<std::optional<SymbolPair>()>& createPod) {
        while (const std::optional<SymbolPair> name = createPod()) {
            noteChange();
            Entry& entry = entries_.emplace_back(Entry{*name});
            Outcome outcome = attempt(entry);
            while (outcome == Outcome::Preempts) {
                outcome = attempt(entry);
            }
            if (outcome != Outcome::Schedulable) {
                break;
            }
        }
        endWaits(afterAllTimeouts);
        return finish();
    }

private:
    /// A copy has no clock. No time passes until all pods have had their turn, and then all of it does.
    static constexpr WaitingPods::TimePoint beforeAnyTimeout = WaitingPods::TimePoint::min();
    static constexpr WaitingPods::TimePoint afterAllTimeouts = WaitingPods::TimePoint::max();

    struct Entry {
        SymbolPair name;
        /// False once the pod has passed Permit or waited there.
        bool isPending = true;
        std::optional<std::size_t> lastStep = {};
        /// The pods that have their turn together with it, itself among them.
        std::vector<Entry*>* group = nullptr;
        bool mayPreempt = true;
    };

    struct CycleAtPermit {
        Entry* entry = nullptr;
        std::unique_ptr<BindingCycle> cycle;
        /// The pod on its node, and its reservations.
        std::vector<ObjectPtr> assumed;
    };

    void noteChange() {
        hasChanged_ = true;
        current_ = nullptr;
    }

    /// What a cycle sees: `builder_`, and on top of it what the pods at Permit hold.
    const ClusterPtr& current() {
        if (!current_) {
            current_ = builder_.build();
            assume(atPermit_);
        }
        return current_;
    }

    void assume(std::span<const CycleAtPermit> cycles) {
        if (cycles.empty()) {
            return;
        }
        ClusterBuilder assuming(*current_);
        for (const CycleAtPermit& waiting : cycles) {
            std::ranges::for_each(waiting.assumed, [&](const ObjectPtr& object) { assuming.put(object); });
        }
        current_ = assuming.build();
    }

    const Pod& podOf(const Entry& entry) { return *current()->find<Pod>(entry.name.first, entry.name.second); }

    void takeTurn(Entry& entry) {
        // A preemptor's second cycle finds its victims gone.
        if (entry.isPending && attempt(entry) == Outcome::Preempts) {
            attempt(entry);
        }
    }

    void takeTurn(const std::vector<Entry*>& group) {
        const ClusterPtr before = current();
        std::map<std::string, Entry*> byKey;
        std::vector<const Pod*> members;
        for (Entry* entry : group) {
            if (entry->isPending) {
                byKey[members.emplace_back(&podOf(*entry))->key()] = entry;
            }
        }
        const auto gang = members.empty() ? std::nullopt : std::optional(Gang(*before, *members.front()));
        if (!gang || !gang->minimum || std::ssize(gang->members) < *gang->minimum) {
            std::ranges::for_each(group, [this](Entry* entry) { takeTurn(*entry); });
            return;
        }
        if (!podByPod_) {
            podByPod_ = scheduler_->withoutGangs();
        }
        const Scheduler* whole = std::exchange(scheduler_, &*podByPod_);
        const bool mayPreempt = options_.mayPreempt && group.front()->mayPreempt;
        GroupCycle cycle(*podByPod_, before, members, *gang->minimum - gang->placedCount(), mayPreempt);
        for (Entry* entry : group) {
            // Victims that are replaced must not be evicted in vain again and again.
            entry->mayPreempt = mayPreempt && cycle.starts && !before->release().groupsPreemptAsOne;
        }
        for (PlacingResult::Step& step : cycle.preemptions) {
            evictForGroup(*byKey.at(step.pod), step, cycle.starts);
        }
        std::ranges::for_each(cycle.refusals,
                              [&](const PlacingResult::Step& step) { refuseWithGroup(*byKey.at(step.pod), step); });
        if (cycle.starts) {
            std::ranges::for_each(group, [this](Entry* entry) { takeTurn(*entry); });
        }
        scheduler_ = whole;
    }

    void evictForGroup(Entry& entry, const PlacingResult::Step& step, bool isNominated) {
        const ClusterPtr before = current();
        record(entry, options_.afterCycle ? judge(*scheduler_, before, podOf(entry)) : nullptr, step);
        for (const std::string_view key : step.victims) {
            const auto [ns, name] = splitKey(key);
            evict(*before->find<Pod>(ns, name));
        }
        builder_.put(nominated(podOf(entry), isNominated ? Document(step.node) : Document()));
        noteChange();
        precedent_.reset();
    }

    void refuseWithGroup(Entry& entry, const PlacingResult::Step& step) {
        record(entry, options_.afterCycle ? judge(*scheduler_, current(), podOf(entry)) : nullptr, step);
        if (step.outcome == Outcome::Unschedulable) {
            clearNomination(podOf(entry));
        }
    }

    void clearNomination(const Pod& pod) {
        if (!pod.nominatedNodeName.empty()) {
            builder_.put(nominated(pod, {}));
            noteChange();
            precedent_.reset();
        }
    }

    void evict(const Pod& victim) {
        cleanUpAfterPod(builder_, victim);
        builder_.remove(victim);
    }

    /// Runs one cycle. A pod that now waits at Permit counts as Schedulable.
    Outcome attempt(Entry& entry) {
        const Pod& pod = podOf(entry);
        // What another scheduler would say of its pod changes nothing here, and only a view shows it.
        const bool isPassedOver =
            !options_.afterCycle && scheduler_->configuration().findProfile(pod.schedulerName) == nullptr;
        std::shared_ptr<Trace> trace = isPassedOver
                                           ? scheduler_->judge(current(), pod)
                                           : judge(*scheduler_, current(), pod, precedent_ ? &*precedent_ : nullptr);
        if (isPassedOver) {
            addDoubts(trace->doubts, doubtsFromMissingData(*trace));
        }
        const Outcome outcome = trace->outcome == Outcome::Schedulable ? reserve(entry, trace)
                                : trace->outcome == Outcome::Preempts  ? preempt(entry, trace)
                                                                       : refuse(entry, trace);
        const bool isSpent = trace.use_count() == 1 && atPermit_.empty() && outcome != Outcome::Preempts;
        const auto node = outcome == Outcome::Schedulable ? trace->selectedNode() : std::nullopt;
        precedent_ = isSpent ? Precedent::takenFrom(*trace, node, std::move(precedent_)) : std::nullopt;
        // With the trace gone, nothing shares the cluster, and the binding copies none of it.
        trace = nullptr;
        commitBinding();
        endWaits(beforeAnyTimeout);
        return outcome;
    }

    void commitBinding() {
        if (binding_) {
            binding_->commit();
            binding_.reset();
        }
    }

    Outcome reserve(Entry& entry, const std::shared_ptr<Trace>& trace) {
        auto cycle = std::make_unique<BindingCycle>(trace, trace->bestNodes.front(), waitingPods_);
        const Status status = cycle->start();
        if (status.code != Code::Wait) {
            return bindIfPermitted(entry, *cycle, status);
        }
        std::vector<ObjectPtr> assumed = cycle->assumedReservations();
        assumed.push_back(cycle->assumedPod());
        atPermit_.push_back({&entry, std::move(cycle), std::move(assumed)});
        assume(std::span(atPermit_).last(1));
        entry.isPending = false;
        hasChanged_ = true;
        return Outcome::Schedulable;
    }

    /// Binds or refuses each pod whose wait is over. One pod's Unreserve may end the wait of others.
    void endWaits(WaitingPods::TimePoint now) {
        for (hasAnswers_ = hasAnswers_ || now == afterAllTimeouts; std::exchange(hasAnswers_, false);) {
            for (CycleAtPermit& waiting : atPermit_) {
                if (const Status status = waiting.cycle->checkPermit(now); status.code != Code::Wait) {
                    noteChange();
                    bindIfPermitted(*waiting.entry, *waiting.cycle, status);
                    commitBinding();
                    waiting.cycle = nullptr;
                }
            }
            std::erase_if(atPermit_, [](const CycleAtPermit& waiting) { return !waiting.cycle; });
        }
    }

    Outcome bindIfPermitted(Entry& entry, BindingCycle& cycle, const Status& permission) {
        PlacingResult::Step step = stepOf(*cycle.trace());
        CopyWriter writer(builder_);
        const Status status = permission.isFailure() ? permission : cycle.finish(writer);
        if (status.isFailure()) {
            const bool isRejected = permission.isFailure() && permission.code != Code::Error;
            step.outcome = isRejected ? Outcome::Unschedulable : Outcome::Error;
            step.message = isRejected ? rejectionMessage(status) : status.reason;
            step.headline = status.reason;
            clearNomination(cycle.trace()->pod);
        } else {
            step.node = cycle.nodeName();
            step.changed = std::move(writer.changed);
            entry.isPending = false;
            binding_.emplace(std::move(writer));
            noteChange();
        }
        return record(entry, cycle.trace(), std::move(step));
    }

    Outcome preempt(Entry& entry, const std::shared_ptr<Trace>& trace) {
        PlacingResult::Step step = stepOf(*trace);
        const auto& plan = trace->preemption;
        if (!plan || !options_.mayPreempt || !entry.mayPreempt) {
            step.outcome = Outcome::Unschedulable;
            step.headline = step.message;
            return record(entry, trace, std::move(step));
        }
        step.node = trace->nameOf(plan->best.front().node);
        for (const Pod* victim : victimPods(*plan, plan->best.front())) {
            if (!waitingPods_.preempt(*victim)) {
                step.victims.push_back(victim->key());
                evict(*victim);
            }
        }
        for (const Pod* other : trace->cluster->nominatedPods()) {
            if (other->nominatedNodeName == step.node && other->priority < trace->pod.priority) {
                builder_.put(nominated(*other, {}));
            }
        }
        builder_.put(nominated(trace->pod, step.node));
        noteChange();
        return record(entry, trace, std::move(step));
    }

    Outcome refuse(Entry& entry, const std::shared_ptr<Trace>& trace) {
        afterRefusal(*trace, waitingPods_);
        if (losesNomination(*trace)) {
            builder_.put(nominated(trace->pod, {}));
            noteChange();
        }
        return record(entry, trace, stepOf(*trace));
    }

    Outcome record(Entry& entry, const std::shared_ptr<Trace>& trace, PlacingResult::Step step) {
        if (options_.afterCycle) {
            options_.afterCycle(trace, step);
        }
        const Outcome outcome = step.outcome;
        if (entry.lastStep && steps_[*entry.lastStep].outcome == outcome && outcome != Outcome::Preempts) {
            steps_[*entry.lastStep] = std::move(step);
        } else {
            entry.lastStep = steps_.size();
            steps_.push_back(std::move(step));
        }
        return outcome;
    }

    PlacingResult finish() {
        PlacingResult result{std::move(steps_), current()};
        result.fitCount = result.placements().size();
        if (result.fitCount >= options_.minimum) {
            return result;
        }
        PlacingResult nothingPlaced{{}, start_, result.fitCount};
        for (const PlacingResult::Step* refusal : result.refusals()) {
            nothingPlaced.steps.push_back(*refusal);
        }
        return nothingPlaced;
    }

    /// For the time of a group's cycle, `podByPod_`.
    const Scheduler* scheduler_;
    std::optional<Scheduler> podByPod_;
    const PlacingOptions& options_;
    ClusterPtr start_;
    /// The cluster with the bindings, evictions and nominations so far.
    ClusterBuilder& builder_;
    /// What `current` last gave. Null after a change.
    ClusterPtr current_;
    /// What the last cycle wrote, and `builder_` lacks as yet.
    std::optional<CopyWriter> binding_;
    std::optional<Precedent> precedent_;
    bool hasChanged_ = false;
    std::deque<Entry> entries_;
    std::vector<PlacingResult::Step> steps_;
    std::map<SymbolPair, std::vector<Entry*>> groups_;
    bool hasAnswers_ = false;
    WaitingPods waitingPods_{[this] { hasAnswers_ = true; }};
    std::vector<CycleAtPermit> atPermit_;
};

} // namespace

PlacingResult placeTogether(const Scheduler& scheduler, const ClusterPtr& cluster, std::span<const Pod* const> pods,
                            const PlacingOptions& options) {
    ClusterBuilder builder(*cluster);
    return Placer(scheduler, builder, cluster, options).placeAll(pods);
}

PlacingResult placeTogether(const Scheduler& scheduler, ClusterBuilder& builder,
                            const std::function<std::optional<SymbolPair>()>& createPod,
                            const PlacingOptions& options) {
    return Placer(scheduler, builder, builder.build(), options).placeUntilRefused(createPod);
}

std::vector<const PlacingResult::Step*> PlacingResult::placements() const {
    const std::vector<std::string> all = victims();
    const std::set<std::string_view> evicted(all.begin(), all.end());
    std::vector<const Step*> placed;
    for (const Step& step : steps) {
        if (step.outcome == Outcome::Schedulable && !evicted.contains(step.pod)) {
            placed.push_back(&step);
        }
    }
    return placed;
}

std::vector<std::string> PlacingResult::victims() const {
    std::vector<std::string> all;
    for (const Step& step : steps) {
        all.insert(all.end(), step.victims.begin(), step.victims.end());
    }
    return all;
}

std::vector<const PlacingResult::Step*> PlacingResult::refusals() const {
    std::map<std::string_view, const Step*> last;
    for (const Step& step : steps) {
        last[step.pod] = &step;
    }
    std::vector<const Step*> refused;
    for (const auto& [pod, step] : last) {
        if (step->outcome != Outcome::Schedulable) {
            refused.push_back(step);
        }
    }
    return refused;
}

std::size_t PlacingResult::countOf(Outcome outcome) const {
    return std::ranges::count(steps, outcome, &Step::outcome);
}

} // namespace schedscope
