#include "batch/volcano/Volcano.h"

#include "batch/NodeFit.h"
#include "batch/volcano/Obstacles.h"
#include "model/Names.h"

#include <numeric>

namespace schedscope::batch::volcano {
namespace {

const Symbol ownName{"volcano"};

double largestShare(const Amounts& used, const Sums& of) {
    double largest = 0;
    for (const auto& [resource, whole] : of) {
        const auto part = static_cast<double>(valueIn(used, resource));
        largest = std::max(largest, whole == 0 ? std::min(part, 1.0) : part / whole);
    }
    return largest;
}

/// How far `sum` is beyond `most`, in the resources that are asked for.
Amounts lackOf(const Amounts& asked, const Amounts& sum, const Sums& most) {
    Amounts lacking;
    for (const auto& [resource, amount] : asked) {
        const double beyond = static_cast<double>(valueIn(sum, resource) + amount) - valueIn(most, resource);
        if (amount > 0 && resource != names::pods && beyond > (resource == names::cpu ? 0.1 : 1e-4)) {
            lacking[resource] = static_cast<std::int64_t>(std::ceil(beyond));
        }
    }
    return lacking;
}

/// The roles' minimums count only if together they are within the group's.
void checkRoles(Group& group) {
    std::int64_t sum = 0;
    std::ranges::for_each(group.leastByRole, [&](const auto& each) { sum += each.second; });
    for (const auto& [role, least] : group.leastByRole) {
        if (const std::int64_t count = valueIn(group.roles, role); count < least && sum <= group.ticket.minimum) {
            group.ticket
                .hold(Text::tr("Its gang needs %1 in the role %2, and has %3.", podsText(least), role, count),
                      Hindrance::TooFewPods)
                .advice = Text::tr("Create the %1 that the gang lacks", podsText(least - count));
            return;
        }
    }
}

/// One pass of enqueue, allocate and backfill.
class Session {
public:
    explicit Session(const ClusterPtr& cluster)
        : start_(*cluster), current_(cluster), settings_(*cluster), ledger_(*cluster, settings_),
          total_(sumsOf(ledger_.total)), scheduler_(upstreamAs(ownName, cluster->release())) {
        const double factor = settings_.argument("overcommit", "overcommit-factor", 1.2);
        for (const auto& [resource, amount] : total_) {
            const auto taken = cluster->occupancy().requested(resource).values();
            promisable_[resource] =
                amount * (factor < 1 ? 1.2 : factor) - static_cast<double>(std::reduce(taken.begin(), taken.end()));
        }
    }

    void play(Round& round) {
        ledger_.describe(round);
        std::multimap<GroupRank, Group*> ranked;
        for (Group& group : ledger_.groups) {
            const bool awaitsPods = group.podGroup != nullptr && group.ticket.members == 0 &&
                                    group.podGroup->document["status"]["phase"].text("Pending") == "Pending";
            if (!group.ticket.pods.empty() || awaitsPods) {
                ranked.emplace(rankOf(group), &group);
            }
        }
        std::vector<Group*> waiting(ranked.size());
        std::ranges::transform(ranked, waiting.begin(), [](const auto& each) { return each.second; });
        decide(waiting);
        for (Group* group : waiting) {
            finish(*group);
            round.tickets.push_back(std::move(group->ticket));
        }
    }

private:
    using QueueRank = std::tuple<std::int64_t, std::vector<std::pair<double, bool>>, Time, Symbol>;
    using GroupRank = std::tuple<std::int64_t, bool, double, Time, SymbolPair>;

    QueueRank rankOf(const Queue& queue) const {
        std::vector<std::pair<double, bool>> shares;
        for (const Queue* each = &queue; each != nullptr; each = each->parent) {
            const bool hasNone = !settings_.has("proportion") && each->deserved.empty();
            shares.emplace(shares.begin(), hasNone ? 1 : largestShare(each->allocated, each->deserved), hasNone);
        }
        // All have the root in common, whose share changes while they stand in line.
        if (shares.size() > 1) {
            shares.erase(shares.begin());
        }
        return {-queue.spec()["priority"].integer(), shares, queue.object->created, queue.object->name};
    }

    GroupRank rankOf(const Group& group) const {
        return {byPriority_ ? -group.priority : 0, holdsGangs_ && group.isReady(),
                byShare_ ? largestShare(group.allocated, total_) : 0, group.ticket.object->created, group.ticket.id};
    }

    void decide(std::span<Group* const> waiting) {
        const auto stray = std::ranges::find_if(ledger_.groups, [](const Group& group) {
            return group.queue != nullptr && !group.queue->children.empty();
        });
        std::map<QueueRank, std::vector<Group*>> byQueue;
        for (Group* group : waiting) {
            if (group->queue == nullptr) {
                explainMissingQueue(start_, *group);
            } else if (stray != ledger_.groups.end()) {
                explainStrayGroup(*group, *stray);
            } else {
                byQueue[rankOf(*group->queue)].push_back(group);
            }
        }
        std::map<QueueRank, std::map<GroupRank, Group*>> turns;
        for (const auto& [rank, groups] : byQueue) {
            for (Group* group : groups) {
                if (enqueue(*group) && !group->ticket.pods.empty() && hasEnoughPods(*group)) {
                    turns[rank][rankOf(*group)] = group;
                }
            }
        }
        while (!turns.empty()) {
            auto turn = turns.extract(turns.begin());
            Group& group = *turn.mapped().extract(turn.mapped().begin()).mapped();
            if (allocate(group)) {
                turn.mapped()[rankOf(group)] = &group;
            }
            turn.key() = rankOf(*group.queue);
            if (!turn.mapped().empty()) {
                turns.insert(std::move(turn));
            }
        }
        for (const auto& [rank, groups] : byQueue) {
            std::ranges::for_each(groups, [this](Group* group) { backfill(*group); });
        }
    }

    bool queueAdmits(Group& group, const Amounts& least) {
        for (const Queue* queue = group.queue; queue != nullptr; queue = queue->parent) {
            if (!queue->isOpen()) {
                explainClosedQueue(start_, group, *queue);
                return false;
            }
            Amounts taken = queue->allocated;
            addTo(taken, queue->reserved);
            addTo(taken, queue->elastic, -1);
            if (const Amounts lacking = lackOf(least, taken, sumsOf(queue->ceiling)); !lacking.empty()) {
                explainCeiling(start_, ledger_, group, *queue, least, lacking);
                group.ticket.message = "queue resource quota insufficient: " + listOf("insufficient", lacking);
                return false;
            }
        }
        return true;
    }

    bool clusterAdmits(Group& group, const Amounts& least) {
        const Amounts lacking = lackOf(least, ledger_.promised, promisable_);
        if (!lacking.empty()) {
            explainOvercommit(ledger_, group, lacking);
            group.ticket.message = "resource in cluster is overused: " + listOf("overused", lacking);
        }
        return lacking.empty();
    }

    /// The first tier with an opinion decides.
    bool isVotedIn(Group& group, const Amounts& least) {
        for (const Document& tier : settings_.document["tiers"].items()) {
            bool hasVoted = false;
            for (const Document& plugin : tier["plugins"].items()) {
                const std::string_view name = plugin["name"].text();
                const bool votes = name == "overcommit" || name == "proportion" || name == "capacity";
                if (votes && !(name == "overcommit" ? clusterAdmits(group, least) : queueAdmits(group, least))) {
                    return false;
                }
                hasVoted = hasVoted || votes;
            }
            if (hasVoted) {
                break;
            }
        }
        return true;
    }

    bool enqueue(Group& group) {
        if (!group.ticket.isAdmitted && group.minResources && contains(settings_.actions, "enqueue")) {
            const Amounts& least = *group.minResources;
            if (!isVotedIn(group, least)) {
                return false;
            }
            const Holder holder{group.ticket.id, least};
            Ledger::add(*group.queue, &Queue::reserved, least);
            addTo(ledger_.promised, least);
            group.queue->holders->push_back(holder);
            ledger_.promisees->push_back(holder);
        }
        group.ticket.isAdmitted = true;
        return true;
    }

    bool hasEnoughPods(Group& group) const {
        Ticket& ticket = group.ticket;
        const std::int64_t count = group.running + std::ssize(ticket.pods);
        if (holdsGangs_ && count < ticket.minimum) {
            ticket.hold(Text::tr("Its gang needs %1, and only %2 exist.", podsText(ticket.minimum), count),
                        Hindrance::TooFewPods);
            ticket.advice = Text::tr("Create the %1 that the gang lacks", podsText(ticket.minimum - count));
        }
        if (holdsGangs_ && ticket.hindrance == Hindrance::None) {
            checkRoles(group);
        }
        if (ticket.hindrance != Hindrance::None) {
            ticket.message = messageOfGang(group, 0, "");
        }
        return ticket.hindrance == Hindrance::None;
    }

    bool queueGives(Group& group, const Amounts& asked) {
        const bool hasShares = settings_.has("proportion");
        for (const Queue* queue = group.queue; queue != nullptr && (hasShares || settings_.has("capacity"));
             queue = queue->parent) {
            if (!queue->isOpen()) {
                explainClosedQueue(start_, group, *queue);
                return false;
            }
            if (const Amounts lacking =
                    lackOf(asked, queue->allocated, hasShares ? queue->deserved : sumsOf(queue->ceiling));
                !lacking.empty()) {
                hasShares ? explainShare(start_, ledger_, group, asked, lacking)
                          : explainCeiling(start_, ledger_, group, *queue, asked, lacking);
                return false;
            }
        }
        return true;
    }

    /// False if it finds no node. The first such pod is the origin of the group's message.
    bool place(Group& group, const Pod& pod, std::string& origin) {
        const auto trace = scheduler_.judge(current_, pod);
        if (trace->outcome != Outcome::Schedulable) {
            origin = origin.empty() ? pod.name.str() + ": " + messageOfMisfit(*trace) : origin;
            noteMisfit(group.ticket, *trace);
            return false;
        }
        settings_.score(*trace);
        current_ = withObject(
            *current_,
            onNode(pod, group.ticket.nodes.emplace_back(&pod, trace->nameOf(trace->bestNodes.front())).second));
        return true;
    }

    /// Pods that ask for nothing come last, and need no quota.
    void backfill(Group& group) {
        const Ticket& ticket = group.ticket;
        if (!ticket.isAdmitted || ticket.message) {
            return;
        }
        std::string origin;
        for (const Pod* pod : ticket.pods) {
            if (asksNothing(*pod) && pod->gates.empty()) {
                if (contains(settings_.actions, "backfill")) {
                    place(group, *pod, origin);
                } else {
                    group.ticket.hold(Text::tr("It asks for no resources, and Volcano's backfill action is off."));
                }
            }
        }
    }

    /// Places pods until the gang is ready, or one more if it is. True if it is to have another turn.
    bool allocate(Group& group) {
        Ticket& ticket = group.ticket;
        const ClusterPtr before = current_;
        std::int64_t fitting = 0;
        Amounts taken;
        std::string origin;
        const std::int64_t certain = group.running + group.bestEffort;
        const auto isReady = [&] { return !holdsGangs_ || certain + fitting >= ticket.minimum; };
        for (; group.nextPod < ticket.pods.size() && (fitting == 0 || !isReady()); ++group.nextPod) {
            const Pod& pod = *ticket.pods[group.nextPod];
            const Amounts asked = askedBy(pod);
            if (!pod.gates.empty() || asksNothing(pod) || !queueGives(group, asked)) {
                continue;
            }
            if (!place(group, pod, origin)) {
                if (certain + fitting + static_cast<std::int64_t>(ticket.pods.size() - group.nextPod) <=
                    ticket.minimum) {
                    break;
                }
                continue;
            }
            Ledger::add(*group.queue, &Queue::allocated, asked);
            addTo(taken, asked);
            ++fitting;
        }
        if (isReady()) {
            group.running += fitting;
            addTo(group.allocated, taken);
            return group.nextPod < ticket.pods.size();
        }
        current_ = before;
        Ledger::add(*group.queue, &Queue::allocated, taken, -1);
        ticket.nodes.clear();
        ticket.message = messageOfGang(group, fitting, origin);
        if (fitting > 0) {
            ticket.notes.push_back(
                Text::tr("Only %1 of the %2 pods that its gang needs fit.", group.running + fitting, ticket.minimum));
        }
        return false;
    }

    void finish(Group& group) const {
        Ticket& ticket = group.ticket;
        ticket.doubts = settings_.doubts;
        if (ticket.nodes.size() < ticket.pods.size()) {
            ticket.hold(Text::tr("A scheduling gate holds its pods back."));
        }
        const Object* podGroup = group.podGroup;
        const bool isNew = podGroup != nullptr && ticket.isAdmitted &&
                           podGroup->document["status"]["phase"].text("Pending") == "Pending";
        if (podGroup != nullptr && (isNew || !ticket.nodes.empty())) {
            ticket.writes = [podGroup, phase = ticket.nodes.empty() ? "Inqueue" : "Running"] {
                return std::vector{revised(*podGroup, podGroup->document.with({"status", "phase"}, phase))};
            };
        }
    }

    const Cluster& start_;
    ClusterPtr current_;
    Settings settings_;
    Ledger ledger_;
    Sums total_;
    Sums promisable_;
    Scheduler scheduler_;
    bool byPriority_ = settings_.has("priority");
    bool holdsGangs_ = settings_.has("gang");
    bool byShare_ = settings_.has("drf");
};

} // namespace

bool runs(const Cluster& cluster) {
    return cluster.count(Kind::VolcanoQueue) > 0;
}

bool schedules(const Cluster& cluster, const Pod& pod) {
    return pod.schedulerName == ownName && runs(cluster);
}

void check(const Cluster& cluster) {
    const Ledger ledger(cluster, Settings(cluster));
}

void play(const ClusterPtr& cluster, const Object* /*about*/, Round& round) {
    Session(cluster).play(round);
}

void score(Trace& trace) {
    trace.cluster->remembered({}, [&] { return Settings(*trace.cluster); })->score(trace);
}

} // namespace schedscope::batch::volcano
