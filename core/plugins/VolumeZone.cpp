#include "framework/CoverageCheck.h"
#include "framework/FilterPlugin.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Storage.h"
#include "plugins/Claims.h"
#include "plugins/Registry.h"
#include "plugins/VolumeBinding/Migration.h"

namespace schedscope::plugins {
namespace {

class VolumeZone final : public NodeFilter<VolumeZone> {
public:
    using NodeFilter::NodeFilter;

    Status preFilter() override {
        for (const ClaimedVolume& volume : pod().claimedVolumes) {
            if (!volume.ephemeral && fault_.isSuccess()) {
                fault_ = addZonesOf(volume.claim);
            }
        }
        if (zones_.empty()) {
            return fault_.isSuccess() ? Status::skip() : fault_;
        }
        for (const Symbol& key : {names::betaZone, names::betaRegion, names::zone, names::region}) {
            topologies_.push_back(&nodes().topology(key));
        }
        return fault_;
    }

    Verdict rule(NodeIndex node) const {
        return fault_.isFailure() || excludingZone(node) != nullptr ? Verdict::unresolvable() : Verdict();
    }

    std::vector<std::string> reasons(Verdict /*verdict*/) const override {
        return {fault_.isFailure() ? fault_.reason : "node(s) had no available volume zone"};
    }

    Finding finding(NodeIndex node) const override {
        const Zones* zones = excludingZone(node);
        if (zones == nullptr) {
            return {fault_.detail};
        }
        const Symbol* own = zones->valueOn(node);
        const Text where = Text::tr("the volume %1 is labelled %2=%3", zones->volume, zones->key,
                                    Text::join(textsOf(zones->values), "__"));
        return {.detail = own == nullptr ? Text::tr("%1; the node has no such label", where)
                                         : Text::tr("%1; the node has %2", where, *own),
                .claims = {zones->claim}};
    }

private:
    /// One zone or region label of a bound volume.
    struct Zones {
        const VolumeClaim* claim;
        Symbol volume;
        Symbol key;
        std::vector<Symbol> values;
        /// The key itself, then the one that replaced it.
        std::array<const Topology*, 2> sources;

        const Symbol* valueOn(NodeIndex node) const {
            for (const Topology* source : sources) {
                if (source->domainOf[node] != Topology::none) {
                    return &source->values[source->domainOf[node]];
                }
            }
            return nullptr;
        }
    };

    Status addZonesOf(const Symbol& claimName) {
        const auto* claim = cluster().find<VolumeClaim>(pod().ns, claimName);
        if (claim == nullptr) {
            return notFound("persistentvolumeclaim", claimName);
        }
        if (claim->volumeName.empty()) {
            return checkUnbound(*claim);
        }
        const auto* volume = cluster().find<PersistentVolume>(claim->volumeName);
        if (volume == nullptr) {
            return notFound("persistentvolume", claim->volumeName);
        }
        for (const auto& [key, successor] : {std::pair(names::betaZone, names::zone),
                                             {names::betaRegion, names::region},
                                             {names::zone, names::zone},
                                             {names::region, names::region}}) {
            const Symbol* label = volume->labels.find(key);
            if (auto values = label == nullptr ? std::vector<Symbol>() : zonesOf(*label);
                !values.empty() && !contains(values, Symbol())) {
                zones_.push_back({claim,
                                  volume->name,
                                  key,
                                  std::move(values),
                                  {&nodes().topology(key), &nodes().topology(successor)}});
            }
        }
        return {};
    }

    Status checkUnbound(const VolumeClaim& claim) const {
        const Text detail = Text::tr("the claim %1 has no volume yet", claim.name);
        if (claim.storageClass.empty()) {
            return Status::unresolvable("PersistentVolumeClaim had no pv name and storageClass name", detail);
        }
        const auto* storageClass = cluster().find<StorageClass>(claim.storageClass);
        if (storageClass == nullptr) {
            return notFound("storageclass.storage.k8s.io", claim.storageClass);
        }
        return storageClass->waitsForConsumer ? Status() : Status::unresolvable("PersistentVolume had no name", detail);
    }

    const Zones* excludingZone(NodeIndex node) const {
        if (std::ranges::all_of(topologies_,
                                [&](const Topology* each) { return each->domainOf[node] == Topology::none; })) {
            return nullptr;
        }
        const auto found = std::ranges::find_if(zones_, [&](const Zones& zones) {
            const Symbol* own = zones.valueOn(node);
            return own == nullptr || !contains(zones.values, *own);
        });
        return found == zones_.end() ? nullptr : &*found;
    }

    /// Without its PreFilter, the plugin gives this on every node.
    Status fault_;
    std::vector<Zones> zones_;
    std::vector<const Topology*> topologies_;
};

} // namespace

PluginInfo volumeZone() {
    return {.name = "VolumeZone",
            .points = {Point::PreFilter, Point::Filter},
            .configure = withoutArguments<VolumeZone>,
            .reads = {.kinds = {Kind::PersistentVolumeClaim, Kind::PersistentVolume, Kind::StorageClass}},
            .coverage = {checkedElsewhere}};
}

} // namespace schedscope::plugins
