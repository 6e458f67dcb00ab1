#include "diagnosis/explainers/Explainer.h"
#include "diagnosis/explainers/InterPodAffinity/AffinityRemedies.h"
#include "model/Fields.h"
#include "plugins/InterPodAffinity/Terms.h"

namespace schedscope::explainers {
namespace {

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

    Cause findCause(const Diagnosis& diagnosis, const Rule& rule) const override {
        return causeOfPodAffinity(diagnosis, rule);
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
