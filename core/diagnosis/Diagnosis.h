#pragma once

#include "diagnosis/NodePhrases.h"
#include "diagnosis/PodsInTheWay.h"
#include "diagnosis/Rules.h"

namespace schedscope {

/// Why no node takes a pod, once the nodes that it was never meant for are set aside.
class Diagnosis {
public:
    enum class Prospect : std::uint8_t { ByItself, NotNow, Never };

    /// Nothing if some node fits, or if the cycle did not get as far as the filters. The decision must outlive it.
    static std::optional<Diagnosis> of(const Decision& decision);

    const Decision& decision;
    RuleTable rules;
    /// All nodes: those that the pod is meant for first, and within them the narrowest miss.
    std::vector<NodeIndex> ranking;
    /// The rules that set the other nodes aside.
    RuleSet narrowers;
    /// The fewest rules that refuse the nodes that the pod is meant for; or, if there are none, that leave none.
    RuleSet blockers;
    /// The smallest sets of rules that no node satisfies.
    std::vector<RuleSet> conflicts;
    Prospect prospect = Prospect::NotNow;
    /// The terminating pods that the pod waits for.
    std::optional<PodsInTheWay> awaited;
    std::optional<StalledRollout> stall;

    /// The nodes that the pod is meant for. Empty where its own rules leave none.
    NodeSpan scope() const { return NodeSpan(ranking).first(scopeSize_); }
    /// All nodes but those of a control plane that the pod does not ask for.
    NodeSpan candidates() const { return NodeSpan(ranking).first(candidateCount_); }
    NodeIndex closest() const { return ranking.front(); }

    /// Whether the node breaks a rule that no pod's leaving and no recovery would lift.
    bool isOutForGood(NodeIndex node) const;
    /// The nodes of the scope that break the rule or, if none does, any that do. The narrowest miss comes first.
    std::vector<NodeIndex> nodesBreaking(const Rule& rule) const;
    NodePhrases phrasesFor(const Rule& rule) const { return {decision.cluster->nodes(), nodesBreaking(rule)}; }
    /// The nodes that would take the pod if it were not for rules of this role.
    std::vector<NodeIndex> nodesBreakingOnly(Rule::Role role) const;

private:
    explicit Diagnosis(const Decision& judged);
    void rankNodes();
    void findBlockers();
    void findNarrowers();
    void findProspect();
    void findAwaitedPods();
    /// Within the scope.
    void putFirst(const std::function<bool(NodeIndex)>& matches);

    std::size_t scopeSize_ = 0;
    std::size_t candidateCount_ = 0;
};

std::string_view nameOf(Diagnosis::Prospect prospect);
/// "taints, and its request for 2 cpu"
Text describeRules(const RuleTable& table, const RuleSet& set);
/// Every plugin's detail about one node.
Text detailOn(const Decision& decision, NodeIndex node);

/// What one plugin found on a node. Empty if it does not refuse the node.
Finding findingOn(const Decision& decision, NodeIndex node, std::string_view plugin);

} // namespace schedscope
