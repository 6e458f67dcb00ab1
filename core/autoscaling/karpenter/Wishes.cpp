#include "autoscaling/karpenter/Wishes.h"

#include "admission/Daemons.h"
#include "autoscaling/karpenter/Catalogue.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Requests.h"
#include "model/Storage.h"

namespace schedscope::autoscaling {
namespace {

std::vector<Requirements> placesOf(const VolumeClaim& claim, const Cluster& cluster) {
    const auto* volume = cluster.find<PersistentVolume>(claim.volumeName);
    const auto* storageClass = cluster.find<StorageClass>(claim.storageClass);
    const std::optional<NodeSelector> selector = volume != nullptr         ? volume->nodeAffinity
                                                 : storageClass != nullptr ? storageClass->allowedTopologies
                                                                           : std::nullopt;
    std::vector<Requirements> places;
    for (const NodeSelectorTerm& term : selector.value_or(NodeSelector()).terms) {
        places.emplace_back(term.labels);
        if (volume != nullptr && (volume->document["spec"].has("local") || volume->document["spec"].has("hostPath"))) {
            places.back().remove(names::hostname);
        }
    }
    return places;
}

/// Each pair that agrees, or where none does, every pair.
std::vector<Requirements> crossed(std::span<const Requirements> first, std::span<const Requirements> second) {
    std::vector<Requirements> agreeing;
    std::vector<Requirements> all;
    for (const Requirements& one : first) {
        for (const Requirements& other : second) {
            all.emplace_back(one).add(other);
            if (one.conflictsWith(other, [](const Symbol&) { return true; }).empty()) {
                agreeing.push_back(all.back());
            }
        }
    }
    return agreeing.empty() ? all : agreeing;
}

Text whyUnsupported(const Requirement& requirement, const Cluster& cluster) {
    const Symbol& key = stableKeyOf(requirement.key);
    const std::string_view domain = key.view().substr(0, key.view().find('/'));
    const bool isKarpenters = domain == "karpenter.sh" || domain.ends_with(".karpenter.sh") ||
                              (domain == "karpenter.k8s.aws" && !key.view().ends_with("nodeclass")) ||
                              (domain == "karpenter.azure.com" && !key.view().ends_with("nodeclass"));
    const bool isKnown = isWellKnownKey(key) || (cluster.cloud().catalogue && cluster.cloud().catalogue->hasKey(key));
    if (key == names::hostname || (isKarpenters && !isKnown)) {
        return Text::tr("Karpenter ignores a pod that selects by %1.", key);
    }
    const auto isCapacityType = [](const Symbol& value) {
        return value == "spot" || value == "on-demand" || value == "reserved";
    };
    if (key == keys::capacityType && requirement.op == Requirement::Operator::In &&
        std::ranges::none_of(requirement.values, isCapacityType)) {
        return Text::tr("Karpenter ignores it, as %1 is none of spot, on-demand and reserved.",
                        Text::list(textsOf(requirement.values)));
    }
    return requirement.isParsable() ? Text()
                                    : Text::tr("Karpenter ignores it, as it cannot read %1.", requirement.str());
}

bool isUsable(const VolumeClaim* claim, const Cluster& cluster) {
    if (claim == nullptr || claim->terminating || claim->isLost) {
        return claim == nullptr && !cluster.coverage().has(Kind::PersistentVolumeClaim);
    }
    if (!claim->volumeName.empty()) {
        const auto* volume = cluster.find<PersistentVolume>(claim->volumeName);
        return claim->isBound &&
               (volume == nullptr ? !cluster.coverage().has(Kind::PersistentVolume) : !volume->terminating);
    }
    const auto* storageClass = cluster.find<StorageClass>(claim->storageClass);
    return storageClass != nullptr && storageClass->waitsForConsumer;
}

} // namespace

Wishes::Wishes(const Pod& subject, const Cluster& cluster)
    : pod(subject), requests(totalRequests(pod, {.usePodLevel = true})), tolerations(pod.tolerations) {
    requests.set(names::pods, Quantity::ofUnits(1));
    if (pod.nodeAffinity.required) {
        terms_ = pod.nodeAffinity.required->terms;
    }
    std::vector<const NodeAffinityRules::Preference*> byWeight;
    std::ranges::for_each(pod.nodeAffinity.preferred, [&](const auto& each) { byWeight.push_back(&each); });
    std::ranges::stable_sort(byWeight, std::greater(), &NodeAffinityRules::Preference::weight);
    std::ranges::for_each(byWeight, [this](const auto* each) { preferences_.push_back(&each->term); });

    std::ranges::for_each(pod.affinityTerms, [this](const AffinityTerm& term) { podTerms.push_back(&term); });
    std::ranges::stable_sort(podTerms, {},
                             [](const AffinityTerm* term) { return std::pair(term->role, -term->weight); });
    std::ranges::for_each(pod.spreadConstraints, [this](const SpreadConstraint& each) { spreads.push_back(&each); });
    for (const ClaimedVolume& volume : pod.claimedVolumes) {
        const auto* claim = cluster.find<VolumeClaim>(pod.ns, volume.claim);
        if (const auto places = claim == nullptr ? std::vector<Requirements>() : placesOf(*claim, cluster);
            !places.empty()) {
            volumePlaces = crossed(volumePlaces, places);
        }
    }
}

Text Wishes::whyIgnored(const Pod& pod, const Cluster& cluster) {
    if (isDaemon(pod)) {
        return Text::tr("Karpenter adds no node for a DaemonSet's pod.");
    }
    if (!pod.nominatedNodeName.empty()) {
        return Text::tr("Karpenter adds no node for a pod that is nominated.");
    }
    if (Wishes(pod, cluster).preferred()[keys::pool].isEmpty()) {
        return Text::tr("Karpenter ignores it, as it asks for a node that is not Karpenter's.");
    }
    std::vector<Requirement> requirements = LabelSelector::of(pod.nodeSelector).requirements;
    for (const NodeSelectorTerm& term : pod.nodeAffinity.required.value_or(NodeSelector()).terms) {
        if (!term.fields.empty()) {
            return Text::tr("Karpenter ignores a pod that selects by %1.", "matchFields");
        }
        requirements.insert(requirements.end(), term.labels.begin(), term.labels.end());
    }
    for (const Requirement& requirement : requirements) {
        if (Text why = whyUnsupported(requirement, cluster); !why.empty()) {
            return why;
        }
    }
    for (const ClaimedVolume& volume : pod.claimedVolumes) {
        if (!isUsable(cluster.find<VolumeClaim>(pod.ns, volume.claim), cluster)) {
            return Text::tr("Karpenter ignores it until its claim %1 can be used.", volume.claim);
        }
    }
    return {};
}

bool Wishes::relax(bool mayIgnoreSoftTaints) {
    if (terms_.size() > 1) {
        terms_ = terms_.subspan(1);
    } else if (const auto term = std::ranges::find_if(podTerms, &AffinityTerm::isPreferred); term != podTerms.end()) {
        podTerms.erase(term);
    } else if (!preferences_.empty()) {
        preferences_.pop_front();
    } else if (const auto soft = std::ranges::find(spreads, false, &SpreadConstraint::required);
               soft != spreads.end()) {
        *soft = spreads.back();
        spreads.pop_back();
    } else if (mayIgnoreSoftTaints && !std::exchange(ignoresSoftTaints_, true)) {
        tolerations.push_back({{}, {}, Toleration::Operator::Exists, TaintEffect::PreferNoSchedule});
    } else {
        return false;
    }
    return true;
}

Requirements Wishes::required() const {
    Requirements all(pod.nodeSelector);
    all.add(terms_.empty() ? Requirements() : Requirements(terms_.front().labels));
    return all;
}

Requirements Wishes::preferred() const {
    Requirements all = required();
    all.add(preferences_.empty() ? Requirements() : Requirements(preferences_.front()->labels));
    return all;
}

std::vector<Requirements> Wishes::alternatives() const {
    std::vector<Requirements> all(std::max<std::size_t>(terms_.size(), 1), Requirements(pod.nodeSelector));
    for (std::size_t index = 0; index < terms_.size(); ++index) {
        all[index].add(Requirements(terms_[index].labels));
    }
    return all;
}

} // namespace schedscope::autoscaling
