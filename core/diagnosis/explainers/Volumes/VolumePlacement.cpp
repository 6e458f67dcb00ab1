#include "diagnosis/NearMisses.h"
#include "diagnosis/explainers/Explainer.h"
#include "diagnosis/explainers/Volumes/Volumes.h"
#include "model/Names.h"
#include "model/Storage.h"

namespace schedscope::explainers {
namespace {

Text placeOf(const PersistentVolume& volume) {
    if (volume.nodeAffinity) {
        return volume.nodeAffinity->str();
    }
    const Symbol* zone = volume.labels.find(names::zone) == nullptr ? volume.labels.find(names::betaZone)
                                                                    : volume.labels.find(names::zone);
    return zone == nullptr ? Text::tr("another region") : Text::tr("the zone %1", *zone);
}

Rule ruleBehind(const VolumeClaim& claim, const PersistentVolume* volume) {
    Rule rule =
        volume == nullptr
            ? Rule{.name = Text::tr("its claim %1", claim.name),
                   .failing = Text::tr("has no volume for the claim %1", claim.name)}
            : Rule::selecting(Text::tr("its volume %1 (claim %2) in %3", volume->name, claim.name, placeOf(*volume)));
    rule.claim = &claim;
    return rule;
}

/// What the two filters share that keep a pod where its volumes are.
class VolumePlacementExplainer : public FilterExplainer {
public:
    using FilterExplainer::FilterExplainer;

    void addRules(RuleCollector& rules) const override {
        for (const NodeIndex node : rules.refusedNodes()) {
            const std::vector<const VolumeClaim*> claims = rules.findingOn(node).claims;
            for (const VolumeClaim* claim : claims) {
                const auto* volume = rules.decision.cluster->find<PersistentVolume>(claim->volumeName);
                rules.add(node, claim->name.str(), volume == nullptr ? Breach::Passing : Breach::Lasting,
                          [&] { return ruleBehind(*claim, volume); });
            }
            if (claims.empty()) {
                rules.add(node, {}, Breach::Lasting, [] { return Rule::selecting(Text::tr("its volumes")); });
            }
        }
    }

    Cause findCause(const Diagnosis& diagnosis, const Rule& rule) const override {
        return causeOfVolumes(diagnosis, rule);
    }

    void proposeRemedies(const Obstacle& obstacle) const override { proposeVolumeRemedies(obstacle); }

    void addExcerpts(ExcerptBuilder& out) const override {
        demandVolumes(out);
        for (const VolumeClaim* claim : out.rejection.finding.claims) {
            if (const auto* volume = out.cluster.find<PersistentVolume>(claim->volumeName)) {
                demandPlace(out, *volume);
            }
        }
        if (out.showsLabels()) {
            out.supplyLabels();
        }
    }

private:
    /// Shows the fields that tie the volume to a place.
    virtual void demandPlace(ExcerptBuilder& out, const PersistentVolume& volume) const = 0;
};

class VolumeBindingExplainer final : public VolumePlacementExplainer {
public:
    using VolumePlacementExplainer::VolumePlacementExplainer;

    Traits traits() const override {
        return {.topic = Text::tr("volumes"), .category = Category::Volumes, .refusesCopies = true};
    }

private:
    void demandPlace(ExcerptBuilder& out, const PersistentVolume& volume) const override {
        const Document& terms = volume.document["spec"]["nodeAffinity"]["required"]["nodeSelectorTerms"];
        Marks marks;
        out.markTerms(terms, marks);
        out.demand(volume, withOnly("nodeSelectorTerms", terms), marks);
    }
};

class VolumeZoneExplainer final : public VolumePlacementExplainer {
public:
    using VolumePlacementExplainer::VolumePlacementExplainer;

    Traits traits() const override {
        return {.topic = Text::tr("volume zone"), .category = Category::Volumes, .refusesCopies = true};
    }

private:
    void demandPlace(ExcerptBuilder& out, const PersistentVolume& volume) const override {
        const Document& labels = volume.document["metadata"]["labels"];
        Marks marks;
        for (const Symbol* key : {&names::zone, &names::region, &names::betaZone, &names::betaRegion}) {
            if (labels.has(key->view())) {
                out.showLabel(key->view());
                marks.push_back(&labels[key->view()]);
            }
        }
        out.demand(volume, withOnly("labels", labels), marks);
    }
};

} // namespace

ExplainerPtr volumeBinding(const PluginInfo& plugin) {
    return std::make_unique<VolumeBindingExplainer>(plugin);
}

ExplainerPtr volumeZone(const PluginInfo& plugin) {
    return std::make_unique<VolumeZoneExplainer>(plugin);
}

} // namespace schedscope::explainers
