#include "batch/kueue/Kueue.h"

#include "batch/kueue/Obstacles.h"
#include "model/Conditions.h"
#include "model/Strings.h"

#include <fmt/format.h>

namespace schedscope::batch::kueue {
namespace {

using Mode = Assignment::Mode;
using Line = std::deque<Claimant*>;

auto rankOf(const Claimant& claimant) {
    return std::tuple(-claimant.priority, claimant.since, claimant.workload == nullptr ? "" : claimant.workload->uid(),
                      claimant.ticket.id);
}

/// Equal for the workloads of a queue that no rule tells apart.
using Shape = std::tuple<Symbol, Symbol, std::int64_t, std::vector<std::tuple<std::int64_t, Amounts, std::uint32_t>>>;

Shape shapeOf(const Claimant& claimant) {
    Shape shape{claimant.queue->name, claimant.ticket.id.first, claimant.priority, {}};
    for (const PodSet& set : claimant.podSets) {
        std::get<3>(shape).emplace_back(set.count, set.requests, set.pod->document["spec"].hash());
    }
    return shape;
}

/// Of Workloads, each with its Job if it has one. One that was only now admitted has no Workload to evict yet.
std::vector<ObjectPtr> evictionsOf(std::span<const std::pair<const Object*, const Object*>> victims) {
    std::vector<ObjectPtr> objects;
    for (const auto& [workload, job] : victims) {
        if (workload != nullptr) {
            objects.push_back(revised(*workload, workload->document.with({"status"}, {})));
        }
        if (workload != nullptr && job != nullptr) {
            objects.push_back(revised(*job, job->document.with({"spec", "suspend"}, true)));
        }
    }
    return objects;
}

/// Kueue's cycles for the queues under one root, until they change nothing.
class Cycles {
public:
    Cycles(const Cluster& cluster, std::map<Symbol, Line> lines) : cluster_(cluster), lines_(std::move(lines)) {
        for (const auto& [name, line] : lines_) {
            for (const Branch* above = line.front()->queue->parent; above != nullptr; above = above->parent) {
                hasMiddleCohort_ = hasMiddleCohort_ || (above->object != nullptr && above->parent != nullptr);
            }
        }
    }

    void run() {
        do {
            hasMoved_ = false;
            runOne();
            std::erase_if(lines_, [](const auto& each) { return each.second.empty(); });
        } while (hasMoved_ || recallParked());
        for (const auto& [name, line] : lines_) {
            std::for_each(line.begin() + 1, line.end(),
                          [&head = *line.front(), this](Claimant* each) { explainWaitBehind(cluster_, *each, head); });
        }
    }

    /// The flavour that each refused workload is short of.
    std::map<const Claimant*, Symbol> wanted;

private:
    struct Head {
        Claimant* claimant;
        Assignment assignment;
        std::vector<Claimant*> victims = {};
    };

    void leave(const Claimant& claimant) {
        lines_.at(claimant.queue->name).pop_front();
        hasMoved_ = true;
    }

    /// One with flavours left to try has another turn first.
    void park(Claimant& claimant, const Assignment& assignment = {}) {
        if (claimant.queue->spec()["queueingStrategy"].text() == "StrictFIFO") {
            return;
        }
        if (claimant.nextFlavors < assignment.nextFlavors) {
            claimant.nextFlavors = assignment.nextFlavors;
            hasMoved_ = true;
        } else {
            parked_.push_back(&claimant);
            leave(claimant);
            if (assignment.mode != Mode::Fits) {
                misfits_.insert(shapeOf(claimant));
            }
        }
    }

    /// Kueue sets aside the equals of a misfit along with it, and writes nothing for them.
    void parkUnjudged(Claimant& claimant) {
        claimant.ticket.hindrance = Hindrance::None;
        const auto earlier = claimant.ticket.message;
        explain(claimant, Assignment::of(cluster_, claimant));
        claimant.ticket.message = earlier;
        parked_.push_back(&claimant);
        leave(claimant);
    }

    /// A new status of a queue has the Cohort objects between it and the root read again. That gives another turn
    /// to all that were set aside under this root.
    bool recallParked() {
        if (!std::exchange(hasAdmitted_, false) || !hasMiddleCohort_ || parked_.empty()) {
            return false;
        }
        misfits_.clear();
        for (Claimant* claimant : std::exchange(parked_, {})) {
            claimant->nextFlavors.clear();
            lines_[claimant->queue->name].push_back(claimant);
        }
        return true;
    }

    /// Kueue's message is of the flavours that it tried last. The cause is in all of them.
    void explain(Claimant& claimant, const Assignment& last) {
        const auto next = std::exchange(claimant.nextFlavors, {});
        const Assignment whole = next.empty() ? last : Assignment::of(cluster_, claimant);
        claimant.nextFlavors = next;
        explainRefusal(cluster_, claimant, whole);
        claimant.ticket.message = last.message;
        wanted[&claimant] = whole.shortages.empty() ? Symbol() : whole.shortages.front().flavor;
    }

    void nominate(Claimant& claimant, std::vector<Head>& heads) {
        claimant.ticket.hindrance = Hindrance::None;
        claimant.ticket.message.reset();
        checkRequests(cluster_, claimant);
        if (claimant.ticket.hindrance != Hindrance::None) {
            claimant.ticket.message == claimant.invalid ? park(claimant) : leave(claimant);
            return;
        }
        Head& head = heads.emplace_back(Head{&claimant, Assignment::of(cluster_, claimant)});
        if (const Assignment& assignment = head.assignment; assignment.mode != Mode::Fits) {
            explain(claimant, assignment);
            head.victims = assignment.mode == Mode::NoFit
                               ? head.victims
                               : victimsFor(claimant, assignment.usage, assignment.contested);
        }
    }

    void runOne() {
        std::vector<Head> heads;
        for (const auto& [name, line] : lines_) {
            while (!line.empty() && misfits_.contains(shapeOf(*line.front()))) {
                parkUnjudged(*line.front());
            }
            if (!line.empty()) {
                nominate(*line.front(), heads);
            }
        }
        std::ranges::sort(
            heads, {}, [](const Head& head) { return std::pair(head.assignment.borrowing, rankOf(*head.claimant)); });
        doomed_.clear();
        std::ranges::for_each(heads, [this](const Head& head) { decide(head); });
        for (const auto& [queue, usage] : std::exchange(reservations_, {})) {
            queue->charge(usage, -1);
        }
    }

    /// For the rest of this cycle.
    void reserve(Branch& queue, Usage usage) {
        queue.charge(usage);
        reservations_.emplace_back(&queue, std::move(usage));
    }

    /// A head that cannot make room keeps borrowers from the quota that it waits for.
    void keepUnusedQuota(Branch& queue, const Assignment& assignment) {
        Usage usage = assignment.usage;
        for (auto& [slot, amount] : usage) {
            const Quota& quota = queue.quota(slot);
            const std::int64_t unused = quota.nominal - valueIn(queue.used, slot);
            amount = assignment.borrowing == 0
                         ? std::clamp<std::int64_t>(unused, 0, amount)
                         : std::min(amount, quota.borrowingLimit ? unused + *quota.borrowingLimit : amount);
        }
        reserve(queue, std::move(usage));
    }

    bool stillFits(const Head& head) const {
        std::vector<Claimant*> gone = doomed_;
        gone.insert(gone.end(), head.victims.begin(), head.victims.end());
        const Absence absence(std::move(gone));
        return fitsIn(*head.claimant->queue, head.assignment.usage);
    }

    void decide(const Head& head) {
        Claimant& claimant = *head.claimant;
        Branch& queue = *claimant.queue;
        const Mode mode = head.assignment.mode;
        if (mode != Mode::Fits && head.victims.empty()) {
            if (mode != Mode::NoFit && queue.spec()["preemption"]["reclaimWithinCohort"].text() != "Any") {
                keepUnusedQuota(queue, head.assignment);
            }
            park(claimant, head.assignment);
        } else if (std::ranges::find_first_of(head.victims, doomed_) != head.victims.end()) {
            claimant.ticket.message = "Workload has overlapping preemption targets with another workload";
        } else if (!stillFits(head)) {
            claimant.ticket
                .hold(Text::tr("It would borrow quota that a job in another queue of %1 waits for.", queue.root().name))
                .message = "Workload no longer fits after processing another workload";
        } else if (mode == Mode::Fits) {
            admit(claimant, head.assignment);
        } else {
            preempt(head);
        }
    }

    void preempt(const Head& head) {
        Ticket& ticket = head.claimant->ticket;
        reserve(*head.claimant->queue, head.assignment.usage);
        for (Claimant* victim : head.victims) {
            doomed_.push_back(victim);
            hasMoved_ = !std::exchange(victim->isEvicted, true) || hasMoved_;
            if (!contains(ticket.victims, victim->ticket.id)) {
                ticket.victims.push_back(victim->ticket.id);
            }
        }
        std::ranges::sort(ticket.victims);
        std::vector<std::pair<const Object*, const Object*>> stopped;
        std::ranges::transform(head.victims, std::back_inserter(stopped),
                               [](const Claimant* each) { return std::pair(each->workload, each->job); });
        ticket.writes = [stopped] { return evictionsOf(stopped); };
        ticket.message =
            fmt::format("{}. Pending the preemption of {} workload(s)", head.assignment.message, head.victims.size());
        ticket.notes = {ticket.reason};
        ticket.hindrance = Hindrance::Preempting;
        ticket.reason = Text::tr("Kueue admits it once %1 has been evicted.",
                                 Text::list(textsOf(ticket.victims, &SymbolPair::second)));
    }

    void admit(Claimant& claimant, const Assignment& assignment) {
        Ticket& ticket = claimant.ticket;
        claimant.usage = assignment.usage;
        claimant.since = cluster_.now() + std::chrono::seconds(1);
        claimant.queue->charge(claimant.usage);
        claimant.queue->holders.push_back(&claimant);
        hasAdmitted_ = true;
        ticket.flavors = assignment.flavors;
        ticket.notes.clear();
        ticket.lacking.clear();
        ticket.advice = {};
        awaitChecks(claimant);
        ticket.isAdmitted = ticket.hindrance == Hindrance::None;
        if (ticket.isAdmitted) {
            ticket.writes = [&cluster = cluster_, admitted = claimant] { return writesOf(cluster, admitted); };
        }
        leave(claimant);
    }

    const Cluster& cluster_;
    std::map<Symbol, Line> lines_;
    bool hasMoved_ = false;
    bool hasAdmitted_ = false;
    bool hasMiddleCohort_ = false;
    std::vector<Claimant*> parked_;
    std::set<Shape> misfits_;
    std::vector<Claimant*> doomed_;
    std::vector<std::pair<Branch*, Usage>> reservations_;
};

/// Who holds a flavour under a branch. Each list is made once.
class HolderLists {
public:
    /// Under the lowest branch whose holders could make up what is lacking.
    std::shared_ptr<const Holders> of(const Branch& branch, const Symbol& flavor, const Amounts& lacking) {
        std::shared_ptr<Holders>& list = lists_[{&branch, flavor}];
        if (!list) {
            list = std::make_shared<Holders>();
            collect(branch, flavor, *list);
        }
        const bool suffice = std::ranges::all_of(lacking, [&](const auto& each) {
            return valueIn(branch.used, {flavor, each.first}) >= each.second;
        });
        return suffice || branch.parent == nullptr ? list : of(*branch.parent, flavor, lacking);
    }

private:
    static void collect(const Branch& branch, const Symbol& flavor, Holders& list) {
        for (const Claimant* claimant : branch.holders) {
            Holder holder{claimant->ticket.id, {}};
            for (const auto& [slot, amount] : claimant->usage) {
                if (slot.first == flavor) {
                    holder.amounts[slot.second] = amount;
                }
            }
            if (!holder.amounts.empty()) {
                list.push_back(std::move(holder));
            }
        }
        std::ranges::for_each(branch.children, [&](const Branch* child) { collect(*child, flavor, list); });
    }

    std::map<std::pair<const Branch*, Symbol>, std::shared_ptr<Holders>> lists_;
};

void addDoubts(const Cluster& cluster, Claimant& claimant) {
    const Branch& queue = *claimant.queue;
    std::vector<Text>& doubts = claimant.ticket.doubts;
    if (queue.spec().has("admissionScope") || queue.object->document["status"].has("fairSharing")) {
        doubts.push_back(Text::tr("Fair sharing is not modelled, so its turn is uncertain"));
    }
    const auto hasTopology = [&](const auto& each) {
        const Object* flavor = cluster.find(Kind::ResourceFlavor, {}, each.first.first);
        return flavor != nullptr && flavor->document["spec"].has("topologyName");
    };
    if (std::ranges::any_of(queue.quotas, hasTopology)) {
        doubts.push_back(Text::tr("Topology-aware placement is not modelled, so its admission is uncertain"));
    }
}

void awaitMembers(Ticket& ticket) {
    const std::int64_t total =
        ticket.pods.empty() || ticket.object->kind != Kind::Pod
            ? 0
            : parseNumber(ticket.object->annotation("kueue.x-k8s.io/pod-group-total-count").text()).value_or(0);
    if (const std::int64_t count = std::ssize(ticket.pods); count < total && ticket.hindrance == Hindrance::None) {
        ticket.hold(Text::tr("Its gang needs %1, and only %2 exist.", podsText(total), count), Hindrance::TooFewPods)
            .advice = Text::tr("Create the %1 that the gang lacks", podsText(total - count));
    }
}

/// Leaves a claimant that holds its quota and waits for nothing as it is.
bool waits(const Cluster& cluster, Forest& forest, Claimant& claimant) {
    if (!claimant.hasQuota) {
        checkAccess(cluster, forest, claimant);
        awaitMembers(claimant.ticket);
        return true;
    }
    claimant.ticket.queue = claimant.queue->name;
    if (conditionOf(*claimant.workload, "Admitted")["status"].text() != "True") {
        awaitChecks(claimant);
    }
    return claimant.ticket.hindrance != Hindrance::None;
}

} // namespace

bool runs(const Cluster& cluster) {
    return cluster.count(Kind::ClusterQueue) > 0;
}

void check(const Cluster& cluster) {
    Forest forest(cluster);
    for (Claimant& claimant : readClaimants(cluster, forest)) {
        if (!claimant.hasQuota && claimant.ticket.object == claimant.workload) {
            claimant.readPodSets(cluster);
        }
    }
    for (const Object* flavor : cluster.all(Kind::ResourceFlavor)) {
        readFrom(*flavor, [&spec = flavor->document["spec"]] {
            Labels::read(spec["nodeLabels"]);
            readList(spec["nodeTaints"], Taint::read);
            readList(spec["tolerations"], Toleration::read);
        });
    }
}

void play(const ClusterPtr& cluster, const Object* about, Round& round) {
    Forest forest(*cluster);
    std::deque<Claimant> claimants = readClaimants(*cluster, forest);
    forest.describe(round.queues);
    std::vector<Claimant*> waiting;
    const Branch* focus = nullptr;
    for (Claimant& claimant : claimants) {
        if (waits(*cluster, forest, claimant)) {
            waiting.push_back(&claimant);
        }
        if (claimant.queue != nullptr) {

            focus = claimant.ticket.object == about ? &claimant.queue->root() : focus;
        }
    }
    std::erase_if(waiting, [&](const Claimant* each) {
        return about != nullptr && each->ticket.object != about &&
               (each->queue == nullptr || &each->queue->root() != focus);
    });
    std::ranges::sort(waiting, {}, [](const Claimant* each) { return rankOf(*each); });

    std::map<std::size_t, std::map<Symbol, Line>> trees;
    for (Claimant* claimant : waiting) {
        claimant->readPodSets(*cluster);
        if (Branch* queue = claimant->queue) {
            addDoubts(*cluster, *claimant);
            std::ranges::for_each(claimant->podSets, [&](const PodSet& set) {
                addTo(round.queues[queue->position].waiting, set.requests);
            });
            if (claimant->ticket.hindrance == Hindrance::None) {
                trees[queue->root().position][queue->name].push_back(claimant);
            }
        }
    }
    HolderLists holders;
    std::map<const Claimant*, Symbol> wanted;
    for (auto& [root, lines] : trees) {
        Cycles cycles(*cluster, std::move(lines));
        cycles.run();
        wanted.merge(cycles.wanted);
    }
    for (Claimant* claimant : waiting) {
        if (wanted.contains(claimant) && !claimant->ticket.lacking.empty()) {
            claimant->ticket.holders = holders.of(*claimant->queue, wanted.at(claimant), claimant->ticket.lacking);
        }
    }
    std::ranges::transform(waiting, std::back_inserter(round.tickets),
                           [](Claimant* each) { return std::move(each->ticket); });
}

} // namespace schedscope::batch::kueue
