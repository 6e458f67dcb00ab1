#include "simulation/Simulation.h"

#include "admission/Owners.h"
#include "admission/Replicas.h"
#include "batch/Queues.h"
#include "model/Workloads.h"
#include "simulation/ScaleUp.h"
#include "whatif/Drains.h"
#include "whatif/Evictions.h"
#include "whatif/Outages.h"
#include "whatif/Rollouts.h"
#include "whatif/Succession.h"

#include <absl/container/flat_hash_map.h>

#include <deque>

namespace schedscope {

namespace {

class Player {
public:
    Player(const Scheduler& scheduler, const ClusterPtr& start, const SimulationOptions& options)
        : scheduler_(scheduler), options_(options) {
        Editor editor(*start);
        if (options.playsTaints) {
            std::ranges::copy(evictionTimeline(*start, {}), std::back_inserter(timeline_));
        }
        std::ranges::for_each(timeline_, [&](const Eviction& each) { barUnwellNode(editor, each.node); });
        result_.cluster = std::make_shared<const Cluster>(editor.cluster());
    }

    Simulation play() {
        do {
            if (options_.pause) {
                options_.pause();
            }
            letQueuesAct();
            placeQueue();
        } while (letControllersAct() || letAutoscalersAct() || letQueuesAct());
        noteQueuedPods();
        noteReturningPods();
        for (const HeldPod& held : result_.blocked) {
            std::ranges::for_each(held.budgets, [this](const std::string& key) { result_.slowingBudgets.erase(key); });
        }
        return std::move(result_);
    }

private:
    std::vector<const Pod*> podsToTry() const {
        std::vector<const Pod*> queue = scheduler_.queue(*result_.cluster);
        if (options_.leftOut != nullptr) {
            std::erase_if(queue, [this](const Pod* pod) { return options_.leftOut->contains(pod); });
        }
        return queue;
    }

    /// False if Kueue, Volcano and YuniKorn have nothing left to do.
    bool letQueuesAct() {
        // Queues may preempt each other's jobs for ever.
        constexpr int mostRounds = 100;
        const ClusterPtr before = result_.cluster;
        const ClusterPtr after = queueRounds_ < mostRounds ? batch::afterRound(before) : nullptr;
        if (!after) {
            return false;
        }
        ++queueRounds_;
        for (const batch::RoundPtr round = batch::roundOf(before); const batch::Ticket& ticket : round->tickets) {
            for (const auto& [pod, node] : ticket.nodes) {
                keep({.pod = pod->key(),
                      .outcome = Outcome::Schedulable,
                      .node = node,
                      .headline = Text::tr("%1 would place it on %2.", nameOf(ticket.system), node)});
            }
        }
        result_.cluster = after;
        return true;
    }

    void noteQueuedPods() {

        for (const batch::RoundPtr round = batch::roundOf(result_.cluster);
             const batch::Ticket& ticket : round->tickets) {
            for (const Pod* pod : ticket.pods) {
                if (const auto step = refusals_.find(pod->key()); step != refusals_.end()) {
                    result_.steps[step->second].headline = ticket.reason;
                }
            }
        }
    }

    /// False if they add no node, or if the last ones that they added took no pod.
    bool letAutoscalersAct() {
        if (!result_.cluster->cloud().addsNodes || std::exchange(bindingsAtGrowth_, bindings_) == bindings_) {
            return false;
        }
        const ScaleUp scaleUp = ScaleUp::of(scheduler_, result_.cluster, podsToTry());
        std::ranges::for_each(scaleUp.launches,
                              [this](const autoscaling::Launch& each) { ++result_.addedNodes[each.pool]; });
        result_.cluster = scaleUp.appliedTo(*result_.cluster);
        return !scaleUp.launches.empty();
    }

    void placeQueue() {
        const ClusterPtr start = result_.cluster;
        std::vector<const Pod*> queue = podsToTry();
        for (const Pod* pod : queue) {
            std::ranges::for_each(pod->claimedVolumes, [&](const ClaimedVolume& each) {
                claims_.push_back({pod->ns, each.claim});
            });
        }
        const auto late =
            std::ranges::stable_partition(queue, [&](const Pod* pod) { return !comesLate(*pod, *start); });
        place({queue.begin(), late.begin()});
        std::vector<const Pod*> made;
        for (const Pod* pod : late) {
            if (const Pod* awaited = awaitedPredecessorOf(*pod, *result_.cluster)) {
                const Text reason = Text::tr("It makes its next pod only once %1 is ready.", awaited->name);
                keep({.pod = pod->key(), .outcome = Outcome::Gated, .message = reason.str(), .headline = reason});
            } else {
                made.push_back(pod);
            }
        }
        if (place(made) > 0) {
            // What they have placed or evicted may let the others in.
            std::erase_if(queue, [&](const Pod* pod) {
                const Pod* now = result_.cluster->find<Pod>(pod->ns, pod->name);
                return now == nullptr || !now->isWaiting() || awaitedPredecessorOf(*now, *result_.cluster) != nullptr;
            });
            place(queue);
        }
    }

    /// Gives how many of them got a node.
    std::size_t place(std::span<const Pod* const> pods) {
        if (pods.empty()) {
            return 0;
        }
        const ClusterPtr start = result_.cluster;
        PlacingResult round = placeTogether(scheduler_, start, pods);
        result_.cluster = round.cluster;
        for (PlacingResult::Step& step : round.steps) {
            for (const std::string_view victim : step.victims) {
                const auto [ns, name] = splitKey(victim);
                const Pod* pod = start->find<Pod>(ns, name);
                if (!pod->terminating) {
                    result_.preempted.push_back({PodPtr(start, pod), step.pod});
                }
            }
            keep(std::move(step));
        }
        bindings_ += round.fitCount;
        return round.fitCount;
    }

    /// A pod that is refused round after round has one step for that.
    void keep(PlacingResult::Step step) {
        const bool isRefusal = step.outcome != Outcome::Schedulable && step.outcome != Outcome::Preempts;
        const auto earlier = refusals_.find(step.pod);
        if (earlier != refusals_.end() && isRefusal) {
            result_.steps[earlier->second] = std::move(step);
            return;
        }
        if (isRefusal) {
            refusals_[step.pod] = result_.steps.size();
        } else if (earlier != refusals_.end()) {
            refusals_.erase(earlier);
        }
        result_.steps.push_back(std::move(step));
    }

    /// False if none of them has anything left to do.
    bool letControllersAct() {
        Editor editor(*result_.cluster);
        bool hasActed = replaceVictims(editor);
        hasActed = provisionVolumes(editor, std::exchange(claims_, {})) || hasActed;
        hasActed = advanceRollouts(editor) || hasActed;
        hasActed = drainFurther(editor) || hasActed;
        hasActed = hasActed || evictNext(editor);
        if (!hasActed) {
            result_.cluster = std::make_shared<const Cluster>(editor.cluster());
            return false;
        }
        EditRecord record = editor.finish();
        result_.cluster = record.after;
        std::ranges::move(record.evictions, std::back_inserter(result_.sequel.evictions));
        std::ranges::move(record.lost, std::back_inserter(result_.sequel.lost));
        std::ranges::move(record.needPerson, std::back_inserter(result_.sequel.needPerson));
        return true;
    }

    bool replaceVictims(Editor& editor) {
        bool hasReplaced = false;
        for (; victimsSeen_ < result_.preempted.size(); ++victimsSeen_) {
            const Pod& victim = *result_.preempted[victimsSeen_].pod;
            if (Owner::of(victim, editor.cluster())) {
                // Back without a node for a moment, so that its quota is given back before the new pod is charged.
                editor.put(Kind::Pod, victim.document.with({"spec", "nodeName"}, {}));
                editor.recreate(*editor.cluster().find<Pod>(victim.ns, victim.name),
                                asNewPod(victim, editor.cluster()));
                hasReplaced = true;
            }
        }
        return hasReplaced;
    }

    bool drainFurther(Editor& editor) {
        const std::size_t marked = editor.cluster().hypothesis().evictees.size();
        for (const Hypothesis::Evictee& each : editor.cluster().hypothesis().evictees) {
            const Pod* pod = editor.cluster().find<Pod>(each.pod.first, each.pod.second);
            for (const auto* budget : editor.cluster().byIndex<DisruptionBudget>(each.pod.first)) {
                if (pod != nullptr && budget->selector.matches(pod->labels)) {
                    result_.slowingBudgets.insert(budget->key());
                }
            }
        }
        result_.blocked = continueDrains(editor);
        return result_.blocked.size() < marked;
    }

    /// Evicts the pods whose tolerations run out next.
    bool evictNext(Editor& editor) {
        if (timeline_.empty()) {
            return false;
        }
        const std::int64_t seconds = timeline_.front().afterSeconds;
        std::vector<const Pod*> pods;
        for (; !timeline_.empty() && timeline_.front().afterSeconds == seconds; timeline_.pop_front()) {
            const Eviction& due = timeline_.front();
            if (const Pod* pod = editor.cluster().find<Pod>(due.pod.first, due.pod.second);
                pod != nullptr && pod->nodeName == due.node) {
                pods.push_back(pod);
            }
        }
        editor.waitUntil(seconds - std::exchange(secondsPassed_, seconds));
        evictByTaint(editor, std::move(pods));
        return true;
    }

    /// A pod that tolerates a taint for a while may be put back under it, again and again.
    void noteReturningPods() {
        if (!options_.playsTaints) {
            return;
        }
        for (const Eviction& each : evictionTimeline(*result_.cluster, {})) {
            result_.sequel.needPerson.push_back(
                {each.pod, Text::tr("It is put on %1, whose taint it tolerates only for a while.", each.node),
                 Text::tr("Give the node a NoSchedule taint too")});
        }
    }

    const Scheduler& scheduler_;
    const SimulationOptions& options_;
    Simulation result_;
    std::deque<Eviction> timeline_;
    std::int64_t secondsPassed_ = 0;
    /// Those of the last round's pods.
    std::vector<SymbolPair> claims_;
    std::size_t victimsSeen_ = 0;
    std::size_t bindings_ = 0;
    int queueRounds_ = 0;
    std::optional<std::size_t> bindingsAtGrowth_;
    /// By pod, the position of its last step where that is a refusal.
    absl::flat_hash_map<std::string, std::size_t> refusals_;
};

} // namespace

Simulation Simulation::run(const Scheduler& scheduler, const ClusterPtr& start, const SimulationOptions& options) {
    return Player(scheduler, start, options).play();
}

std::vector<std::string> Simulation::pending() const {
    std::vector<std::string> names;
    for (const Pod* pod : cluster->waitingPods()) {
        if (!pod->terminating) {
            names.push_back(pod->key());
        }
    }
    return names;
}

} // namespace schedscope
