#include "diagnosis/explainers/InterPodAffinity/AffinityRemedies.h"

#include "diagnosis/NearMisses.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "plugins/InterPodAffinity/Terms.h"

#include <numeric>

namespace schedscope::explainers {
namespace {

/// More terms than this are dealt with together. A remedy for each would make the search quadratic, and could not
/// clear them all in its few steps.
constexpr std::size_t mostSingleTerms = 3;

/// The required term at `position` becomes what `replace` makes of it.
Remedy::SpecChange replacingTerm(std::string_view side, std::size_t position,
                                 const std::function<Document(const Document&)>& replace) {
    return [=](const Document& spec) {
        std::size_t index = 0;
        return spec.with({"affinity", side, requiredKey},
                         mapList(spec["affinity"][side][requiredKey],
                                 [&](const Document& term) { return index++ == position ? replace(term) : term; }));
    };
}

/// `positions` are in rising order.
Remedy::SpecChange softeningTerms(std::string_view side, const std::vector<std::size_t>& positions) {
    return [=](const Document& spec) {
        const Document& rules = spec["affinity"][side];
        std::vector<Document> preferred(rules[preferredKey].items().begin(), rules[preferredKey].items().end());
        std::size_t index = 0;
        const Document required = filterList(rules[requiredKey], [&](const Document& term) {
            const bool isSoftened = std::ranges::binary_search(positions, index++);
            if (isSoftened) {
                preferred.push_back(Document::mapping({{"weight", maxNodeScore}, {"podAffinityTerm", term}}));
            }
            return !isSoftened;
        });
        return required == rules[requiredKey] ? spec
                                              : spec.with({"affinity", side, requiredKey}, required)
                                                    .with({"affinity", side, preferredKey}, Document::list(preferred));
    };
}

void proposeForAttraction(const Obstacle& obstacle, const AffinityTerm& term, std::size_t position) {
    if (const auto slip = AffinitySlip::of(term, obstacle.cluster()); slip && slip->ns.empty()) {
        const auto respell = [slip = *slip](const Document& each) {
            const Document& selector = each["labelSelector"];
            const auto inExpression = [&](const Document& expression) {
                return slip.key == expression["key"].text() ? expression.with({"values"}, Document::list({slip.meant}))
                                                            : expression;
            };
            return each.with(
                {"labelSelector"},
                selector["matchLabels"].has(slip.key.view())
                    ? selector.with({"matchLabels", slip.key.view()}, slip.meant)
                    : selector.with({"matchExpressions"}, mapList(selector["matchExpressions"], inExpression)));
        };
        obstacle.propose({"respell", harm::slip,
                          Text::tr("Join the pods of %1=%2 instead of %1=%3", slip->key, slip->meant, slip->written),
                          replacingTerm("podAffinity", position, respell)});
    } else if (slip) {
        obstacle.propose(
            {"namespace", harm::tuning, Text::tr("Look for %1 in the namespace %2", term.selector.str(), slip->ns),
             replacingTerm("podAffinity", position,
                           [ns = slip->ns](const Document& each) { return each.withAppended({"namespaces"}, ns); })});
    }
    obstacle
        .propose({"unattract", harm::weakerRule, Text::tr("Make its affinity to %1 a preference", term.selector.str()),
                  softeningTerms("podAffinity", {position})})
        .causing(Text::tr("It may then run away from those pods."));
}

void proposeForRepulsion(const Obstacle& obstacle, const AffinityTerm& term, std::size_t position) {
    if (term.topologyKey != names::hostname) {
        obstacle
            .propose({"narrow", harm::hurry,
                      Text::tr("Keep it from %1 by node instead of by %2", term.selector.str(), term.topologyKey),
                      replacingTerm("podAntiAffinity", position,
                                    [](const Document& each) { return each.with({"topologyKey"}, names::hostname); })})
            .causing(Text::tr("They may then share a %1, and fail together.", term.topologyKey));
    }
    obstacle
        .propose({"unrepel", harm::weakerRule,
                  Text::tr("Make its anti-affinity to %1 a preference", term.selector.str()),
                  softeningTerms("podAntiAffinity", {position})})
        .causing(Text::tr("They may then share a node, and fail together."));
}

/// Where only the others' rule repels the pod, for a label that it may not need.
void proposeDroppingLabel(const Obstacle& obstacle) {
    const Pod& pod = obstacle.pod();
    for (const Pod* other : obstacle.rejection.finding.pods) {
        const AffinityTerm* term = termRepelling(obstacle.cluster(), *other, pod);
        if (term == nullptr || termRepelling(obstacle.cluster(), pod, *other) != nullptr) {
            continue;
        }
        for (const Requirement& each : term->selector.requirements) {
            if (const Symbol* value = pod.labels.find(each.key); value != nullptr && !each.admits(nullptr)) {
                obstacle
                    .propose({.kind = "unlabel",
                              .harm = harm::tuning,
                              .title = Text::tr("Drop its label %1=%2", each.key, *value),
                              .droppedLabels = {each.key}})
                    .causing(Text::tr("Whatever selects it by that label, such as a Service, then loses it."));
            }
        }
        return;
    }
}

} // namespace

std::optional<AffinitySlip> AffinitySlip::of(const AffinityTerm& term, const Cluster& cluster) {
    if (!plugins::cohortsSelectedBy(cluster, term).empty()) {
        return std::nullopt;
    }
    const std::vector<Symbol> listed = cluster.placedPods().namespaces();
    for (const Symbol& ns : std::set(listed.begin(), listed.end())) {
        if (!cluster.placedPods().selectedBy(term.selector, ns).empty()) {
            return AffinitySlip{.ns = ns};
        }
    }
    AffinityTerm anyPod = term;
    anyPod.selector = {};
    for (const Requirement& requirement : term.selector.requirements) {
        std::set<Symbol> values;
        for (const Cohort& cohort : plugins::cohortsSelectedBy(cluster, anyPod)) {
            if (const Symbol* value = cohort.exemplar.labels.find(requirement.key)) {
                values.insert(*value);
            }
        }
        if (requirement.op == Requirement::Operator::In && requirement.values.size() == 1 &&
            !values.contains(requirement.values.front())) {
            if (const auto meant = likelyWord(requirement.values.front(), values)) {
                return AffinitySlip{{}, requirement.key, requirement.values.front(), *meant};
            }
        }
    }
    return std::nullopt;
}

bool meetsPodAt(const AffinityTerm& term, const Cluster& cluster, NodeIndex node) {
    const PerNode<Topology::Domain>& domainOf = cluster.nodes().topology(term.topologyKey).domainOf;
    const auto isNear = [&](const Placement& member) { return domainOf[member.node] == domainOf[node]; };
    return domainOf[node] != Topology::none &&
           std::ranges::any_of(plugins::cohortsSelectedBy(cluster, term),
                               [&](const Cohort& cohort) { return std::ranges::any_of(cohort.members, isNear); });
}

void proposeAffinityRemedies(const Obstacle& obstacle) {
    proposeDroppingLabel(obstacle);
    const bool attracts = obstacle.rejection.code == Code::UnschedulableAndUnresolvable;
    std::vector<const AffinityTerm*> terms;
    std::vector<std::size_t> broken;
    for (const AffinityTerm& term : obstacle.pod().affinityTerms) {
        if (term.role == (attracts ? AffinityTerm::Role::RequiredAffinity : AffinityTerm::Role::RequiredAntiAffinity)) {
            if (meetsPodAt(term, obstacle.cluster(), obstacle.index) != attracts) {
                broken.push_back(terms.size());
            }
            terms.push_back(&term);
        }
    }
    // One pod must match all the terms that attract, so a term that is met by itself may be in the way too.
    if (attracts && (broken.empty() || terms.size() <= mostSingleTerms)) {
        broken.resize(terms.size());
        std::iota(broken.begin(), broken.end(), 0);
    }
    if (broken.size() <= mostSingleTerms) {
        for (const std::size_t position : broken) {
            (attracts ? proposeForAttraction : proposeForRepulsion)(obstacle, *terms[position], position);
        }
    } else if (attracts) {
        obstacle
            .propose({"unattract", harm::weakerRule,
                      Text::tr("Make %1 terms of its affinity preferences", broken.size()),
                      softeningTerms("podAffinity", broken)})
            .causing(Text::tr("It may then run away from those pods."));
    } else {
        obstacle
            .propose({"unrepel", harm::weakerRule,
                      Text::tr("Make %1 terms of its anti-affinity preferences", broken.size()),
                      softeningTerms("podAntiAffinity", broken)})
            .causing(Text::tr("They may then share a node, and fail together."));
    }
}

} // namespace schedscope::explainers
