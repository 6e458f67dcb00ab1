#include "diagnosis/RuleCollector.h"

namespace schedscope {

RuleCollector::RuleCollector(const Decision& judged, std::size_t filter, RuleTable& table)
    : decision(judged), filter_(filter), table_(table),
      trial_(judged.filters[filter].ranFilter ? judged.filters[filter].plugin->trial() : nullptr),
      distances_(judged.cluster->nodes().size(), 1) {
    std::ranges::copy_if(decision.cluster->nodes().byName(), std::back_inserter(refused_),
                         [&](NodeIndex node) { return codeOn(node) != Code::Success; });
}

Finding RuleCollector::findingOn(NodeIndex node) const {
    if (!trial_ || !decision.nomineesOn(node).empty() ||
        decision.filters[filter_].verdicts[node].cause() == Verdict::refusedAtPreFilter) {
        return decision.rejection(node, filter_).finding;
    }
    trial_->moveTo(node);
    return trial_->measure();
}

void RuleCollector::add(NodeIndex node, const std::string& id, Breach breach, const std::function<Rule()>& describe) {
    const auto [entry, isNew] = known_.try_emplace(id, table_.all.size());
    if (isNew) {
        Rule& rule = table_.all.emplace_back(describe());
        rule.plugin = decision.filters[filter_].name;
        rule.breaches = PerNode<Breach>(decision.cluster->nodes().size());
    }
    table_.all[entry->second].breaches[node] = breach;
    table_.brokenBy[node].insert(entry->second);
}

void RuleCollector::add(NodeIndex node, const Rule& rule, Breach breach) {
    add(node, isUnresolvable(node) ? "unresolvable" : "", breach, [&] { return rule; });
}

void RuleCollector::addToAll(const Rule& rule, Breach breach) {
    for (const NodeIndex node : refused_) {
        add(node, rule, breach);
    }
}

void RuleCollector::addWholeFilter() {
    const std::string& plugin = decision.filters[filter_].name;
    const Rule rule{.name = plugin, .failing = Text::tr("is refused by %1", plugin)};
    for (const NodeIndex node : refused_) {
        add(node, rule, isUnresolvable(node) ? Breach::Lasting : Breach::Passing);
    }
}

void RuleCollector::finish() {
    for (const NodeIndex node : refused_) {
        table_.distances[node] += distances_[node];
    }
}

} // namespace schedscope
