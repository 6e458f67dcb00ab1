#include "diagnosis/explainers/Explainer.h"
#include "diagnosis/explainers/InterPodAffinity/AffinityRemedies.h"
#include "model/Fields.h"
#include "plugins/InterPodAffinity/Terms.h"

namespace schedscope::explainers {
namespace {

Text describeSlip(const Diagnosis& diagnosis) {
    for (const AffinityTerm& term : diagnosis.decision.pod.affinityTerms) {
        if (term.role != AffinityTerm::Role::RequiredAffinity) {
            continue;
        }
        if (const auto slip = AffinitySlip::of(term, *diagnosis.decision.cluster)) {
            return slip->ns.empty()
                       ? Text::tr("No pod has %1=%2, but some have %1=%3.", slip->key, slip->written, slip->meant)
                       : Text::tr("Pods of %1 run in the namespace %2, where the term does not look.",
                                  term.selector.str(), slip->ns);
        }
    }
    return {};
}

bool repels(const Cluster& cluster, const Pod& pod, const Pod& other) {
    return std::ranges::any_of(pod.affinityTerms, [&](const AffinityTerm& term) {
        return term.role == AffinityTerm::Role::RequiredAntiAffinity && plugins::theirTermSelects(cluster, term, other);
    });
}

/// The owner's required terms of one kind, if `breaks` holds for one of them.
template <class Test>
void demandTerms(ExcerptBuilder& out, const Pod& owner, AffinityTerm::Role role, const Test& breaks) {
    const char* kind = role == AffinityTerm::Role::RequiredAffinity ? "podAffinity" : "podAntiAffinity";
    const Document fields =
        withOnly(kind, withOnly(requiredKey, owner.document["spec"]["affinity"][kind][requiredKey]));
    const Document* written = fields[kind][requiredKey].items().data();
    Marks marks;
    for (const AffinityTerm& term : owner.affinityTerms) {
        if (term.role == role && breaks(term)) {
            marks.push_back(written);
            out.showLabel(term.topologyKey.view());
        }
        written += term.role == role ? 1 : 0;
    }
    if (!marks.empty()) {
        out.demand(owner, fields, marks);
    }
}

class InterPodAffinityExplainer final : public FilterExplainer {
public:
    using FilterExplainer::FilterExplainer;

    Traits traits() const override { return {Text::tr("pod affinity"), Category::OtherPods}; }

    void addRules(RuleCollector& rules) const override {
        const Rule affinity{.name = Text::tr("its pod affinity"),
                            .failing = Text::tr("is away from the pods that it must join")};
        const Rule antiAffinity{.name = Text::tr("pod anti-affinity"),
                                .failing = Text::tr("is ruled out by pod anti-affinity")};
        for (const NodeIndex node : rules.refusedNodes()) {
            rules.add(node, rules.isUnresolvable(node) ? affinity : antiAffinity, Breach::Passing);
        }
    }

    void addInsights(const Diagnosis& diagnosis, Insights& insights) const override {
        if (diagnosis.blocker(plugin.name) == nullptr) {
            return;
        }
        insights.mismatches.push_back(describeSlip(diagnosis));
        const Decision& decision = diagnosis.decision;
        const auto isMutual = [&](const Pod* other) {
            return repels(*decision.cluster, decision.pod, *other) && repels(*decision.cluster, *other, decision.pod);
        };
        if (std::ranges::any_of(findingOn(decision, diagnosis.closest(), plugin.name).pods, isMutual)) {
            insights.aboutClosestNode.push_back(
                Text::tr("the running pods' own rule binds too, so dropping this pod's changes nothing"));
        }
    }

    void proposeRemedies(const Obstacle& obstacle) const override { proposeAffinityRemedies(obstacle); }

    void addExcerpts(ExcerptBuilder& out) const override {
        using Role = AffinityTerm::Role;
        const auto isNear = [&](const AffinityTerm& term, NodeIndex other) {
            const PerNode<Topology::Domain>& domainOf = out.cluster.nodes().topology(term.topologyKey).domainOf;
            return domainOf[out.index] != Topology::none && domainOf[out.index] == domainOf[other];
        };
        const auto meetsPod = [&](const AffinityTerm& term) { return meetsPodAt(term, out.cluster, out.index); };
        if (out.rejection.code == Code::UnschedulableAndUnresolvable) {
            demandTerms(out, out.pod, Role::RequiredAffinity, std::not_fn(meetsPod));
        } else {
            demandTerms(out, out.pod, Role::RequiredAntiAffinity, meetsPod);
        }
        if (const auto& others = out.rejection.finding.pods; !out.hasDemands() && !others.empty()) {
            const Pod& other = *others.back();
            demandTerms(out, other, Role::RequiredAntiAffinity, [&](const AffinityTerm& term) {
                return plugins::theirTermSelects(out.cluster, term, out.pod) &&
                       isNear(term, *out.cluster.nodes().find(other.nodeName));
            });
        }
        out.supplyLabels();
    }
};

} // namespace

ExplainerPtr interPodAffinity(const PluginInfo& plugin) {
    return std::make_unique<InterPodAffinityExplainer>(plugin);
}

} // namespace schedscope::explainers
