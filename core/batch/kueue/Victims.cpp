#include "batch/kueue/Victims.h"

namespace schedscope::batch::kueue {
namespace {

struct Candidate {
    /// In the order in which they are taken.
    enum class Ground : std::uint8_t { Reclaimed, Outranked, OwnQueue };

    Claimant* claimant;
    Ground ground;
    /// The cohort that it shares with the preemptor.
    const Branch* meeting;
    bool yieldsToBorrower;
};

class VictimSearch {
public:
    VictimSearch(const Claimant& preemptor, const Usage& usage, const std::set<Slot>& contested)
        : preemptor_(preemptor), queue_(*preemptor.queue), policy_(queue_.spec()["preemption"]), usage_(usage),
          contested_(contested) {}

    std::vector<Claimant*> run() {
        collect();
        const auto has = [this](Candidate::Ground ground) {
            return std::ranges::count(candidates_, ground, &Candidate::ground) > 0;
        };
        const bool reclaims = has(Candidate::Ground::Reclaimed);
        const bool isUnderNominal =
            std::ranges::all_of(contested_, [this](const Slot& slot) { return !queue_.borrowsWith(slot, 1); });
        const bool onlyOwn = (!reclaims && !has(Candidate::Ground::Outranked)) || (!mayBorrow() && !isUnderNominal);
        const bool borrowsFirst = onlyOwn || mayBorrow() || reclaims;
        std::vector<Claimant*> victims = attempt(borrowsFirst);
        return victims.empty() && !onlyOwn ? attempt(!borrowsFirst) : victims;
    }

private:
    bool mayBorrow() const { return policy_["borrowWithinCohort"]["policy"].text("Never") != "Never"; }

    bool borrows(const Branch& branch) const {
        return std::ranges::any_of(contested_, [&](const Slot& slot) { return branch.borrowsWith(slot, 0); });
    }

    bool yields(const Claimant& other, std::string_view rule) const {
        const bool isLower = other.priority < preemptor_.priority;
        const Time created = other.workload == nullptr ? other.ticket.object->created : other.workload->created;
        const bool isNewer = other.priority == preemptor_.priority && preemptor_.since < created;
        return std::ranges::any_of(contested_, [&](const Slot& slot) { return other.usage.contains(slot); }) &&
               (rule == "Any" || (rule == "LowerPriority" && isLower) ||
                (rule == "LowerOrNewerEqualPriority" && (isLower || isNewer)));
    }

    void collectUnder(const Branch& branch, const Branch& meeting, bool isEntitled) {
        if (!borrows(branch)) {
            return;
        }
        const std::int64_t threshold =
            policy_["borrowWithinCohort"]["maxPriorityThreshold"].integer(preemptor_.priority);
        for (Claimant* other : branch.holders) {
            if (yields(*other, policy_["reclaimWithinCohort"].text())) {
                candidates_.push_back(
                    {other, isEntitled ? Candidate::Ground::Reclaimed : Candidate::Ground::Outranked, &meeting,
                     isEntitled ||
                         (mayBorrow() && other->priority < preemptor_.priority && other->priority <= threshold)});
            }
        }
        std::ranges::for_each(branch.children, [&](const Branch* child) { collectUnder(*child, meeting, isEntitled); });
    }

    void collect() {
        for (Claimant* other : queue_.holders) {
            if (yields(*other, policy_["withinClusterQueue"].text())) {
                candidates_.push_back({other, Candidate::Ground::OwnQueue, &queue_, true});
            }
        }
        Usage rest = usage_;
        bool isEntitled = false;
        const bool reclaims = policy_["reclaimWithinCohort"].text("Never") != "Never";
        for (const Branch* below = &queue_; reclaims && below->parent != nullptr; below = below->parent) {
            isEntitled = isEntitled || std::ranges::none_of(rest, [&](const auto& each) {
                             return below->borrowsWith(each.first, each.second);
                         });
            for (auto& [slot, amount] : rest) {
                amount = std::max<std::int64_t>(0, amount - below->keptFree(slot));
            }
            for (const Branch* sibling : below->parent->children) {
                if (sibling != below) {
                    collectUnder(*sibling, *below->parent, isEntitled);
                }
            }
        }
        std::ranges::sort(candidates_, {}, [](const Candidate& each) {
            const Claimant& one = *each.claimant;
            return std::tuple(!one.isEvicted, each.ground, one.priority, -one.since.time_since_epoch(),
                              (one.workload == nullptr ? one.ticket.object : one.workload)->uid());
        });
    }

    /// Earlier victims may have ended its borrowing.
    bool stillYields(const Candidate& candidate) const {
        const Branch* branch = candidate.claimant->queue;
        while (branch != candidate.meeting && borrows(*branch)) {
            branch = branch->parent;
        }
        return branch == candidate.meeting;
    }

    std::vector<Claimant*> attempt(bool borrowing) const {
        std::vector<Claimant*> victims;
        const auto charge = [](const Claimant* each, std::int64_t sign) { each->queue->charge(each->usage, sign); };
        bool fits = false;
        for (const Candidate& candidate : candidates_) {
            if (!fits && (!borrowing || candidate.yieldsToBorrower) && stillYields(candidate)) {
                charge(victims.emplace_back(candidate.claimant), -1);
                fits = fitsIn(queue_, usage_, borrowing);
            }
        }
        for (std::ptrdiff_t index = std::ssize(victims) - 2; fits && index >= 0; --index) {
            charge(victims[index], 1);
            if (fitsIn(queue_, usage_, borrowing)) {
                victims.erase(victims.begin() + index);
            } else {
                charge(victims[index], -1);
            }
        }
        std::ranges::for_each(victims, [&](const Claimant* each) { charge(each, 1); });
        return fits ? victims : std::vector<Claimant*>();
    }

    const Claimant& preemptor_;
    const Branch& queue_;
    const Document& policy_;
    const Usage& usage_;
    const std::set<Slot>& contested_;
    std::vector<Candidate> candidates_;
};

} // namespace

bool fitsIn(const Branch& queue, const Usage& usage, bool mayBorrow) {
    return std::ranges::all_of(usage, [&](const auto& each) {
        return each.second <= queue.available(each.first) && (mayBorrow || !queue.borrowsWith(each.first, each.second));
    });
}

std::vector<Claimant*> victimsFor(const Claimant& preemptor, const Usage& usage, const std::set<Slot>& contested) {
    return VictimSearch(preemptor, usage, contested).run();
}

} // namespace schedscope::batch::kueue
