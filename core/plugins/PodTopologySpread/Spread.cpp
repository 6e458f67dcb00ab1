#include "plugins/PodTopologySpread/Spread.h"

#include "model/Names.h"
#include "model/Validation.h"
#include "model/Workloads.h"
#include "plugins/NodeRules.h"

namespace schedscope::plugins {
namespace {

template <class Owner>
const LabelSelector* selectorOfOwner(const Cluster& cluster, const Pod& pod) {
    const Document& reference = pod.controller();
    const KindInfo& info = infoOf(Owner::ownKind);
    if (reference["kind"].text() != info.name || reference["apiVersion"].text() != info.apiVersion) {
        return nullptr;
    }
    const auto* owner = cluster.find<Owner>(pod.ns, reference["name"].symbol());
    return owner == nullptr ? nullptr : &owner->selector;
}

/// What the Services that select the pod and its controller have in common.
LabelSelector defaultSelector(const Cluster& cluster, const Pod& pod) {
    LabelSelector result;
    const auto add = [&](const LabelSelector* selector) {
        if (selector != nullptr) {
            std::ranges::copy_if(selector->requirements, std::back_inserter(result.requirements),
                                 [&](const Requirement& each) { return !contains(result.requirements, each); });
        }
    };
    for (const Object* object : cluster.byIndex(Kind::Service, pod.ns)) {
        const LabelSelector& selector = static_cast<const Service*>(object)->selector;
        add(selector.matches(pod.labels) ? &selector : nullptr);
    }
    if (const LabelSelector* controller = selectorOfOwner<ReplicationController>(cluster, pod)) {
        // Upstream merges these two as maps, so the controller's value replaces a Service's.
        for (const Requirement& requirement : controller->requirements) {
            std::erase_if(result.requirements, [&](const Requirement& each) { return each.key == requirement.key; });
        }
        add(controller);
    }
    add(selectorOfOwner<ReplicaSet>(cluster, pod));
    add(selectorOfOwner<StatefulSet>(cluster, pod));
    std::ranges::stable_sort(result.requirements, {}, &Requirement::key);
    return result;
}

std::vector<SpreadConstraint> constraintsOf(const Cluster& cluster, const Pod& pod, const SpreadDefaults& defaults,
                                            bool required) {
    const bool usesDefaults = pod.spreadConstraints.empty();
    std::vector<SpreadConstraint> constraints;
    std::ranges::copy_if(usesDefaults ? defaults.constraints : pod.spreadConstraints, std::back_inserter(constraints),
                         [&](const SpreadConstraint& each) { return each.required == required; });
    if (usesDefaults && !constraints.empty()) {
        const LabelSelector selector = defaultSelector(cluster, pod);
        for (SpreadConstraint& constraint : constraints) {
            constraint.selector = selector;
        }
        return selector.matchesEverything() ? std::vector<SpreadConstraint>() : constraints;
    }
    for (SpreadConstraint& constraint : constraints) {
        for (const Symbol& key : constraint.matchLabelKeys) {
            if (const Symbol* value = pod.labels.find(key)) {
                if (const Requirement same{key, Requirement::Operator::In, {*value}};
                    !contains(constraint.selector.requirements, same)) {
                    constraint.selector.requirements.push_back(same);
                }
            }
        }
    }
    return constraints;
}

void countPods(const Cluster& cluster, const Pod& pod, Spread& spread) {
    spread.podsOnNode = PerNode<std::int32_t>(cluster.nodes().size());
    spread.podsInDomain.resize(spread.topology->size());
    // An empty selector matches every pod, yet upstream counts none for it.
    if (spread.constraint.selector.matchesEverything()) {
        spread.hasUncountedPods = true;
        return;
    }
    for (const Cohort& cohort : cluster.placedPods().selectedBy(spread.constraint.selector, pod.ns)) {
        for (const Placement& member : cohort.members) {
            spread.hasUncountedPods = spread.hasUncountedPods || member.terminating;
            if (!member.terminating) {
                ++spread.podsOnNode[member.node];
                spread.podsInDomain[spread.topology->domainOf[member.node]] += spread.counted[member.node];
            }
        }
    }
}

} // namespace

void Spread::findLowest(const NodeTable& nodes) {
    eligible = topology->members.groupsAmong(counted);
    eligible[Topology::none] = 0;
    eligibleCount = combineEach(
        eligible.size(), 0U, [all = eligible.data()](std::size_t domain) { return all[domain]; }, std::plus());
    const auto fewestBeside = [this](Topology::Domain other) {
        const auto podsIn = [other, counts = eligible.data(), pods = podsInDomain.data(),
                             most = secondLowest](std::size_t domain) {
            const std::int32_t own = pods[domain];
            return counts[domain] != 0 && domain != other ? own : most;
        };
        return combineEach(eligible.size(), secondLowest, podsIn, lesserOf);
    };
    // By name, so that which of several equal domains is named does not depend on the order of a file.
    const auto first =
        std::ranges::find_if(nodes.byName(), [this, fewest = fewestBeside(Topology::none)](NodeIndex node) {
            const Topology::Domain domain = topology->domainOf[node];
            return counted[node] != 0 && eligible[domain] != 0 && podsInDomain[domain] == fewest;
        });
    if (first != nodes.byName().end()) {
        lowest = topology->domainOf[*first];
        secondLowest = fewestBeside(lowest);
    }
}

void keepLabelled(NodeMask& nodes, const Topology& topology) {
    for (const NodeIndex node : topology.members[Topology::none]) {
        nodes[node] = 0;
    }
}

SpreadDefaults::SpreadDefaults(const Document& source) {
    refuseUnknownKeys(source, "apiVersion kind defaultConstraints defaultingType");
    const Document& list = source["defaultConstraints"];
    checkSpreadConstraints(list);
    for (const Document& constraint : list.items()) {
        if (constraint.has("labelSelector")) {
            throw BadValue(constraint["labelSelector"],
                           Text::tr("a default constraint takes its selector from each pod"));
        }
    }
    areSystemDefaults = readChoice(source["defaultingType"], {"System", "List"}, 0) == 0;
    if (!areSystemDefaults) {
        constraints = readList(list, SpreadConstraint::read);
    } else if (list.items().empty()) {
        constraints = {{.topologyKey = names::hostname, .maxSkew = 3, .required = false},
                       {.topologyKey = names::zone, .maxSkew = 5, .required = false}};
    } else {
        throw BadValue(list, Text::tr("needs `defaultingType: List`"));
    }
}

std::vector<Spread> spreadsOf(const Cluster& cluster, const Pod& pod, const SpreadDefaults& defaults,
                              Strictness strictness) {
    const auto constraints = constraintsOf(cluster, pod, defaults, strictness == Strictness::DoNotSchedule);
    if (constraints.empty()) {
        return {};
    }
    const NodeTable& nodes = cluster.nodes();
    const bool isDefault = pod.spreadConstraints.empty();
    NodeMask hasAllKeys(nodes.size(), 1);
    if (!isDefault || !defaults.areSystemDefaults) {
        for (const SpreadConstraint& constraint : constraints) {
            keepLabelled(hasAllKeys, nodes.topology(constraint.topologyKey));
        }
    }

    const NodeMask matchesAffinity = nodesMatchingAffinity(pod, nodes);
    std::vector<Spread> spreads;
    for (const SpreadConstraint& constraint : constraints) {
        Spread& spread = spreads.emplace_back(Spread{constraint, &nodes.topology(constraint.topologyKey), hasAllKeys});
        spread.selectsSelf = constraint.selector.matches(pod.labels);
        spread.isDefault = isDefault;
        if (constraint.honorsAffinity) {
            keepCommon(spread.counted, matchesAffinity);
        }
        if (constraint.honorsTaints) {
            keepCommon(spread.counted, nodesWithToleratedTaints(pod.tolerationsIn(cluster.release()), nodes));
        }
        countPods(cluster, pod, spread);
    }
    return spreads;
}

} // namespace schedscope::plugins
