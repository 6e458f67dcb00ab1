#pragma once

#include "diagnosis/Rules.h"

namespace schedscope {

/// Takes the rules of one filter into a RuleTable.
class RuleCollector {
public:
    RuleCollector(const Decision& judged, std::size_t filter, RuleTable& table);

    /// The nodes that the filter refuses, by name.
    NodeSpan refusedNodes() const { return refused_; }
    /// Evicting pods cannot help there.
    bool isUnresolvable(NodeIndex node) const { return codeOn(node) == Code::UnschedulableAndUnresolvable; }
    /// It may lack its words.
    Finding findingOn(NodeIndex node) const;

    /// Notes that the node breaks the rule `id`. `describe` gives the Rule, and is called only for its first node.
    void add(NodeIndex node, const std::string& id, Breach breach, const std::function<Rule()>& describe);
    /// For a filter that has one rule for each of the two codes.
    void add(NodeIndex node, const Rule& rule, Breach breach);
    void addToAll(const Rule& rule, Breach breach);
    /// One rule that goes by the plugin's name.
    void addWholeFilter();

    /// For a refusal that is a narrower miss than a broken rule's 1.
    void setDistance(NodeIndex node, double distance) { distances_[node] = distance; }
    /// Adds the distances to the table's.
    void finish();

    const Decision& decision;

private:
    Code codeOn(NodeIndex node) const { return decision.filters[filter_].verdicts[node].code(); }

    std::size_t filter_;
    RuleTable& table_;
    std::unique_ptr<Trial> trial_;
    std::vector<NodeIndex> refused_;
    PerNode<double> distances_;
    /// Positions in the table, by id.
    std::map<std::string, std::size_t> known_;
};

} // namespace schedscope
