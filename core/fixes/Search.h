#pragma once

#include "fixes/Proof.h"

#include <map>

namespace schedscope::fixes {

/// A best-first search: it tries the least harmful plan, and extends it with remedies for what is still in the way.
class Search {
public:
    Search(const Scheduler& scheduler, const Trace& start, const FixRequest& request);

    /// What happens to the workload with no change.
    const Proof& baseline() const { return baseline_; }

    /// Starts from the nearest misses of the pod that is held.
    void aimAtObstacle();
    /// Starts from one remedy.
    void begin(Remedy remedy) { add({}, std::move(remedy), 0); }

    /// Full fixes before partial ones, and last resorts last.
    std::vector<Fix> run();
    bool wasCutShort() const { return problem_.budget.isSpent(); }

private:
    /// Remedies that aim at one node.
    struct Plan {
        std::vector<Remedy> remedies;
        Symbol node;
        /// How many pods the plan placed without its last remedy.
        std::size_t placedBefore = 0;

        std::set<std::string_view> kinds() const;
        bool countsOnAutoscaler() const { return std::ranges::any_of(remedies, &Remedy::countsOnAutoscaler); }
        std::string title() const { return Text::join(textsOf(remedies, &Remedy::title), "\n").str(); }
    };

    void add(Plan plan, Remedy remedy, std::size_t obstaclesLeft);
    void askAutoscaler(const Plan& plan, const Proof& proof);
    void extend(const Plan& plan, const Proof& proof);
    void extendOnNode(const Plan& plan, const Proof& proof, NodeIndex node);
    void addAll(const Plan& plan, const std::vector<Remedy>& remedies, std::size_t obstaclesLeft);
    void tryPlan(Plan plan);
    bool isOutdone(const Plan& plan) const;
    const Proof* prove(const Plan& plan);
    void record(const Plan& plan, const Proof& proof);
    bool isDone() const;

    Problem problem_;
    const FixRequest& request_;
    std::size_t trialsLeft_;
    Proof baseline_;
    /// By estimated harm, and then in the order of the targets.
    std::multimap<int, Plan> open_;
    std::map<std::string, std::unique_ptr<Proof>> proofs_;
    /// The plans and pools for which new nodes were counted.
    std::set<std::pair<std::string, std::string>> grown_;
    std::vector<std::set<std::string_view>> solved_;
    std::vector<Fix> full_;
    /// The best of each set of kinds.
    std::map<std::set<std::string_view>, Fix> partial_;
};

} // namespace schedscope::fixes
