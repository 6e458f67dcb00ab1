#include "diagnosis/explainers/InterPodAffinity/AffinityRemedies.h"

#include "diagnosis/NearMisses.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "plugins/InterPodAffinity/Terms.h"

namespace schedscope::explainers {
namespace {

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

Remedy::SpecChange softeningTerm(std::string_view side, std::size_t position) {
    return [=](const Document& spec) {
        const Document& terms = spec["affinity"][side][requiredKey];
        if (position >= terms.items().size()) {
            return spec;
        }
        const Document& soft = terms.items()[position];
        return spec
            .with({"affinity", side, requiredKey},
                  filterList(terms, [&](const Document& term) { return &term != &soft; }))
            .withAppended({"affinity", side, preferredKey},
                          Document::mapping({{"weight", maxNodeScore}, {"podAffinityTerm", soft}}));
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
                  softeningTerm("podAffinity", position)})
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
                  softeningTerm("podAntiAffinity", position)})
        .causing(Text::tr("They may then share a node, and fail together."));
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

void proposeAffinityRemedies(const Obstacle& obstacle) {
    std::size_t attractions = 0;
    std::size_t repulsions = 0;
    for (const AffinityTerm& term : obstacle.pod().affinityTerms) {
        const auto isSelected = [&](const Pod* other) {
            return plugins::ownTermSelects(obstacle.cluster(), term, *other);
        };
        if (term.role == AffinityTerm::Role::RequiredAffinity &&
            obstacle.rejection.code == Code::UnschedulableAndUnresolvable) {
            proposeForAttraction(obstacle, term, attractions++);
        } else if (term.role == AffinityTerm::Role::RequiredAntiAffinity) {
            if (std::ranges::any_of(obstacle.rejection.finding.pods, isSelected)) {
                proposeForRepulsion(obstacle, term, repulsions);
            }
            ++repulsions;
        }
    }
}

} // namespace schedscope::explainers
