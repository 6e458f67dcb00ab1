#pragma once

#include "diagnosis/Rules.h"
#include "diagnosis/Vacancy.h"

namespace schedscope {

/// Why no node takes a pod, once the nodes that it was never meant for are set aside.
class Diagnosis {
public:
    enum class Prospect : std::uint8_t { ByItself, NotNow, Never };

    /// Nothing if some node fits, or if the cycle did not get as far as the filters. The trace must outlive it.
    static std::optional<Diagnosis> of(const Trace& trace);

    const Trace& trace;
    Rulebook book;
    /// All nodes: those that it is meant for first, and within them the narrowest miss.
    std::vector<NodeIndex> ranking;
    /// The rules that set the other nodes aside.
    RuleSet narrowers = 0;
    /// The fewest that refuse the nodes that it is meant for; or, if there are none, that leave none.
    RuleSet blockers = 0;
    /// The smallest sets of rules that no node satisfies.
    std::vector<RuleSet> conflicts;
    Prospect prospect = Prospect::NotNow;
    /// The terminating pods that it waits for.
    std::optional<Vacancy> awaited;
    std::optional<StalledRollout> stall;

    /// The nodes that it is meant for. Empty where its own rules leave none.
    NodeSpan scope() const { return NodeSpan(ranking).first(scopeSize_); }
    NodeIndex closest() const { return ranking.front(); }
    /// The first blocker of this plugin, if any.
    const Rule* blocker(std::string_view plugin) const;

private:
    explicit Diagnosis(const Trace& judged);
    void rankNodes();
    void findProspect();

    std::size_t scopeSize_ = 0;
};

std::string_view nameOf(Diagnosis::Prospect prospect);
/// "taints, and its request for 2 cpu"
Text describeRules(const Rulebook& book, RuleSet rules);
/// Every plugin's detail about one node.
Text detailOn(const Trace& trace, NodeIndex node);

} // namespace schedscope
