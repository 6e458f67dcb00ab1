#include "diagnosis/Rules.h"

#include "admission/Daemons.h"
#include "diagnosis/NodeGroups.h"
#include "model/Names.h"
#include "model/Storage.h"
#include "model/TaintMeaning.h"

#include <bit>

namespace schedscope {
namespace {

using Breach = Rule::Breach;
using Role = Rule::Role;

constexpr std::size_t mostRules = std::numeric_limits<RuleSet>::digits;
constexpr std::size_t mostCovers = 3;

Text placeOf(const PersistentVolume& volume) {
    if (volume.nodeAffinity) {
        return volume.nodeAffinity->str();
    }
    const Symbol* zone = volume.labels.find(names::zone) == nullptr ? volume.labels.find(names::betaZone)
                                                                    : volume.labels.find(names::zone);
    return zone == nullptr ? Text::tr("another region") : Text::tr("the zone %1", *zone);
}

/// Splits one filter's refusals into rules.
class Splitter {
public:
    Splitter(const Trace& trace, std::size_t filter, Rulebook& book)
        : trace_(trace), nodes_(trace.cluster->nodes()), run_(trace.filters[filter]), filter_(filter), book_(book) {}

    void run() {
        if (run_.name == "NodeAffinity" && !run_.refusal.isFailure()) {
            listOwnRequirements();
        }
        for (const NodeIndex node : nodes_.byName()) {
            if (!run_.verdicts[node].passed()) {
                book_.distances[node] += take(node);
            }
        }
    }

private:
    /// `describe` is called only for the first node that breaks the rule.
    template <class Describer>
    void breach(NodeIndex node, const std::string& id, bool lasts, const Describer& describe) {
        auto found = known_.find(id);
        if (found == known_.end()) {
            if (book_.rules.size() < mostRules) {
                Rule& rule = book_.rules.emplace_back(describe());
                rule.plugin = run_.name;
                rule.breaches = PerNode<Breach>(nodes_.size());
            }
            found = known_.emplace(id, book_.rules.size() - 1).first;
        }
        book_.rules[found->second].breaches[node] = lasts ? Breach::Lasting : Breach::Passing;
        book_.brokenBy[node] |= RuleSet{1} << found->second;
    }

    static Rule confining(const Text& name) {
        return {.name = name, .failing = Text::tr("does not satisfy %1", name), .role = Role::Confines};
    }

    /// Returns the node's distance.
    double take(NodeIndex node) {
        if (run_.refusal.isFailure()) {
            breach(node, {}, false, [&] { return Rule{.name = topicOf(run_.name), .failing = run_.refusal.detail}; });
        } else if (run_.name == "NodeResourcesFit") {
            return takeShortages(node);
        } else if (run_.name == "NodeAffinity") {
            takeRequirements(node);
        } else if (run_.name == "VolumeBinding" || run_.name == "VolumeZone") {
            takeVolumes(node);
        } else {
            takeWhole(node);
        }
        return 1;
    }

    double takeShortages(NodeIndex node) {
        const Finding finding = trace_.rejection(node, filter_).finding;
        for (const Shortage& shortage : finding.shortages) {
            const Symbol& resource = shortage.resource;
            breach(node, resource.str(), shortage.asked > shortage.allocatable, [&] {
                return resource == names::pods
                           ? Rule{.name = Text::tr("the limit on pods"),
                                  .failing = Text::tr("is at its limit of pods"),
                                  .resource = resource}
                           : Rule{.name = Text::tr("its request for %1 %2", formatAmount(resource, shortage.asked),
                                                   resource),
                                  .failing = Text::tr("lacks %1", resource),
                                  .resource = resource};
            });
        }
        return finding.distance;
    }

    void listOwnRequirements() {
        const Pod& pod = trace_.pod;
        const auto add = [&](const Text& name, const NodeSelector& selector, std::optional<Requirement> requirement) {
            Rule rule = confining(name);
            rule.requirement = std::move(requirement);
            requirements_.emplace_back(std::move(rule), nodes_.matching(selector));
        };
        for (const LabelSelector selector = LabelSelector::of(pod.nodeSelector);
             const Requirement& each : selector.requirements) {
            add(Text::tr("its nodeSelector %1", each.str()), {{{{each}, {}}}}, each);
        }
        const auto& required = pod.nodeAffinity.required;
        if (required && required->terms.size() == 1 && required->terms.front().fields.empty() &&
            !required->terms.front().empty()) {
            for (const Requirement& each : required->terms.front().labels) {
                add(Text::tr("its node affinity %1", each.str()), {{{{each}, {}}}}, each);
            }
        } else if (required) {
            add(isDaemon(pod) ? Text::tr("its DaemonSet") : Text::tr("its node affinity %1", required->str()),
                *required, {});
        }
    }

    void takeRequirements(NodeIndex node) {
        bool isExplained = false;
        for (std::size_t index = 0; index < requirements_.size(); ++index) {
            if (requirements_[index].second[node] == 0) {
                breach(node, std::to_string(index), true, [&] { return requirements_[index].first; });
                isExplained = true;
            }
        }
        if (!isExplained) {
            breach(node, {}, true, [] { return confining(Text::tr("the profile's addedAffinity")); });
        }
    }

    void takeVolumes(NodeIndex node) {
        const std::vector<const Object*> claims = trace_.rejection(node, filter_).finding.culprits;
        for (const Object* object : claims) {
            const auto* claim = static_cast<const VolumeClaim*>(object);
            const auto* volume = trace_.cluster->find<PersistentVolume>(claim->volumeName);
            breach(node, claim->name.str(), volume != nullptr, [&] {
                Rule rule = volume == nullptr ? Rule{.name = Text::tr("its claim %1", claim->name),
                                                     .failing = Text::tr("has no volume for the claim %1", claim->name)}
                                              : confining(Text::tr("its volume %1 (claim %2) in %3", volume->name,
                                                                   claim->name, placeOf(*volume)));
                rule.claim = claim;
                return rule;
            });
        }
        if (claims.empty()) {
            breach(node, {}, true, [] { return confining(Text::tr("its volumes")); });
        }
    }

    void takeWhole(NodeIndex node) {
        const bool isUnresolvable = run_.verdicts[node].code() == Code::UnschedulableAndUnresolvable;
        const auto add = [&](bool lasts, const Text& name, const Text& failing, Role role = Role::Blocks) {
            breach(node, isUnresolvable ? "unresolvable" : "", lasts,
                   [&] { return Rule{.name = name, .failing = failing, .role = role}; });
        };
        const std::string& plugin = run_.name;
        if (plugin == "NodeUnschedulable") {
            add(false, Text::tr("cordons"), Text::tr("is cordoned"), Role::Fences);
        } else if (plugin == "TaintToleration") {
            const bool lasts = std::ranges::any_of(nodes_[node].taints, [&](const Taint& taint) {
                return taint.blocksScheduling() && !isTolerated(taint, trace_.pod.tolerations) &&
                       meaningOf(taint) != TaintMeaning::Condition;
            });
            add(lasts, Text::tr("taints"), Text::tr("has a taint that it does not tolerate"), Role::Fences);
        } else if (plugin == "NodePorts") {
            add(false, Text::tr("its host ports"), Text::tr("has its host port taken"));
        } else if (plugin == "VolumeRestrictions") {
            add(false, Text::tr("its unshareable volume"), Text::tr("finds its volume in use"));
        } else if (plugin.ends_with("Limits")) {
            add(false, Text::tr("the attach limit"), Text::tr("is at its limit of attached volumes"));
        } else if (plugin == "PodTopologySpread" && isUnresolvable) {
            add(true, Text::tr("the label that it spreads over"), Text::tr("lacks the label that it spreads over"),
                Role::Confines);
        } else if (plugin == "PodTopologySpread") {
            add(false, Text::tr("its spread constraint"), Text::tr("would break its spread constraint"));
        } else if (plugin == "InterPodAffinity" && isUnresolvable) {
            add(false, Text::tr("its pod affinity"), Text::tr("is away from the pods that it must join"));
        } else if (plugin == "InterPodAffinity") {
            add(false, Text::tr("pod anti-affinity"), Text::tr("is ruled out by pod anti-affinity"));
        } else if (plugin == "DynamicResources") {
            add(false, Text::tr("its device claims"), Text::tr("cannot give it its devices"));
        } else {
            add(isUnresolvable, plugin, Text::tr("is refused by %1", plugin));
        }
    }

    const Trace& trace_;
    const NodeTable& nodes_;
    const FilterRun& run_;
    std::size_t filter_;
    Rulebook& book_;
    std::map<std::string, std::size_t> known_;
    std::vector<std::pair<Rule, NodeMask>> requirements_;
};

/// Branches on the rules of a node that is not refused yet, which finds every smallest cover.
void findCovers(std::span<const RuleSet> nodes, RuleSet chosen, int more, std::set<RuleSet>& covers) {
    const auto open = std::ranges::find_if(nodes, [&](RuleSet broken) { return (broken & chosen) == 0; });
    if (open == nodes.end()) {
        covers.insert(chosen);
        return;
    }
    for (RuleSet options = more == 0 ? 0 : *open; options != 0; options &= options - 1) {
        findCovers({open + 1, nodes.end()}, chosen | RuleSet{1} << std::countr_zero(options), more - 1, covers);
    }
}

} // namespace

Rulebook::Rulebook(const Trace& trace)
    : brokenBy(trace.cluster->nodes().size()), distances(trace.cluster->nodes().size()) {
    for (std::size_t filter = 0; filter < trace.filters.size(); ++filter) {
        Splitter(trace, filter, *this).run();
    }
}

RuleSet Rulebook::withRole(Role role) const {
    RuleSet set = 0;
    for (std::size_t index = 0; index < rules.size(); ++index) {
        set |= rules[index].role == role ? RuleSet{1} << index : 0;
    }
    return set;
}

std::vector<const Rule*> Rulebook::listOf(RuleSet set) const {
    std::vector<const Rule*> list;
    for (; set != 0; set &= set - 1) {
        list.push_back(&rules[std::countr_zero(set)]);
    }
    return list;
}

std::vector<RuleSet> Rulebook::smallestCovers(NodeSpan nodes, RuleSet among) const {
    // The search is exponential, so past this size any cover without a spare rule will do.
    constexpr int largestExact = 5;
    std::set<RuleSet> distinct;
    std::ranges::transform(nodes, std::inserter(distinct, distinct.end()),
                           [&](NodeIndex node) { return brokenBy[node] & among; });
    if (distinct.contains(0)) {
        return {};
    }
    std::vector<RuleSet> sets(distinct.begin(), distinct.end());
    std::ranges::stable_sort(sets, {}, [](RuleSet set) { return std::popcount(set); });
    std::set<RuleSet> covers;
    for (int size = 1; size <= largestExact && covers.empty(); ++size) {
        findCovers(sets, 0, size, covers);
    }
    if (!covers.empty()) {
        return {covers.begin(), std::next(covers.begin(), std::min(mostCovers, covers.size()))};
    }
    for (std::size_t index = 0; index < mostRules; ++index) {
        const RuleSet fewer = among & ~(RuleSet{1} << index);
        among = std::ranges::all_of(sets, [&](RuleSet broken) { return (broken & fewer) != 0; }) ? fewer : among;
    }
    return {among};
}

} // namespace schedscope
