#include "diagnosis/explainers/Explainer.h"
#include "diagnosis/explainers/InterPodAffinity/AffinityRemedies.h"
#include "model/Names.h"
#include "plugins/InterPodAffinity/Terms.h"

namespace schedscope::explainers {

namespace {

Cause causeOfAttraction(const Diagnosis& diagnosis, const Rule& rule) {
    const Decision& decision = diagnosis.decision;
    const Cluster& cluster = *decision.cluster;
    const AffinityTerm* first = nullptr;
    for (const AffinityTerm& term : decision.pod.affinityTerms) {
        if (term.role != AffinityTerm::Role::RequiredAffinity) {
            continue;
        }
        first = first == nullptr ? &term : first;
        if (cluster.nodes().topology(term.topologyKey).size() <= 1) {
            return {CauseCode::PodAffinity,
                    Text::tr("Its pod affinity goes by %1, which no node has.", term.topologyKey)};
        }
        if (plugins::cohortsSelectedBy(cluster, term).empty()) {
            const auto slip = AffinitySlip::of(term, cluster);
            const Text hint = !slip ? Text()
                              : slip->ns.empty()
                                  ? Text::tr("The nearest is %1=%2.", slip->key, slip->meant)
                                  : Text::tr("Some run in the namespace %1, where it does not look.", slip->ns);
            return Cause{CauseCode::PodAffinity,
                         Text::tr("It must join a pod with %1, and none runs.", term.selector.str())}
                .note(hint)
                .link(decision.pod,
                      Text::join({Text::tr("It has an affinity to %1.", term.selector.str()), hint}, " "));
        }
    }
    // The pods are there, so the nodes near them refuse it for something else.
    const auto near = std::ranges::find_if(diagnosis.ranking, [&](NodeIndex node) { return !rule.isBrokenBy(node); });
    if (near == diagnosis.ranking.end()) {
        return causeFromFinding(diagnosis, rule, CauseCode::PodAffinity);
    }
    const Rule& obstacle = *diagnosis.rules.listOf(diagnosis.rules.brokenBy[*near]).front();
    return Cause{CauseCode::PodAffinity,
                 Text::tr("It must join a pod with %1, and %2 %3.", first->selector.str(), decision.nameOf(*near),
                          obstacle.failing),
                 obstacle.resource}
        .link(cluster.nodes()[*near], detailOn(decision, *near));
}

Text describeDomain(const Symbol& key) {
    return key == names::hostname ? Text::tr("node") : key == names::zone ? Text::tr("zone") : Text(key);
}

Cause causeOfAntiAffinity(const Diagnosis& diagnosis, const Rule& rule) {
    const Decision& decision = diagnosis.decision;
    const Cluster& cluster = *decision.cluster;
    const std::vector<const Pod*> others = findingOn(decision, diagnosis.nodesBreaking(rule).front(), rule.plugin).pods;
    if (others.empty()) {
        return causeFromFinding(diagnosis, rule, CauseCode::PodAntiAffinity);
    }
    const Pod& other = *others.front();
    const AffinityTerm* own = termRepelling(cluster, decision.pod, other);
    const AffinityTerm* theirs = termRepelling(cluster, other, decision.pod);
    const NodePhrases phrases = diagnosis.phrasesFor(rule);
    if (own == nullptr && theirs != nullptr) {
        const auto owner = Owner::of(other, cluster);
        return Cause{CauseCode::PodAntiAffinity,
                     Text::tr("%1 keeps pods with %2 off %3.", owner ? owner->str() : other.name.str(),
                              theirs->selector.str(), phrases.object())}
            .link(other, Text::tr("Its anti-affinity keeps %1 out of its %2.", theirs->selector.str(),
                                  describeDomain(theirs->topologyKey)));
    }
    if (own == nullptr) {
        return causeFromFinding(diagnosis, rule, CauseCode::PodAntiAffinity);
    }
    const Text headline =
        own->topologyKey == names::hostname
            ? Text::tr("It may not share a node with %1, which runs on %2.", own->selector.str(), phrases.object())
            : Text::tr("It may not share a %1 with %2, and each has such a pod.", describeDomain(own->topologyKey),
                       own->selector.str());
    return Cause{CauseCode::PodAntiAffinity, headline}.link(
        other, theirs == nullptr ? Text::tr("It runs on %1.", other.nodeName)
                                 : Text::tr("It runs on %1, and its own anti-affinity binds too.", other.nodeName));
}

} // namespace

const AffinityTerm* termRepelling(const Cluster& cluster, const Pod& other, const Pod& pod) {
    const auto found = std::ranges::find_if(other.affinityTerms, [&](const AffinityTerm& term) {
        return term.role == AffinityTerm::Role::RequiredAntiAffinity && plugins::theirTermSelects(cluster, term, pod);
    });
    return found == other.affinityTerms.end() ? nullptr : &*found;
}

Cause causeOfPodAffinity(const Diagnosis& diagnosis, const Rule& rule) {
    const Decision& decision = diagnosis.decision;
    const FilterRun& run = *std::ranges::find(decision.filters, rule.plugin, &FilterRun::name);
    const bool attracts =
        run.verdicts[diagnosis.nodesBreaking(rule).front()].code() == Code::UnschedulableAndUnresolvable;
    return attracts ? causeOfAttraction(diagnosis, rule) : causeOfAntiAffinity(diagnosis, rule);
}

} // namespace schedscope::explainers
