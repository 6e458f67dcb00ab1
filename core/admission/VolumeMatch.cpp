#include "admission/VolumeMatch.h"

#include "model/Fields.h"

namespace schedscope {

VolumeMatch VolumeMatch::of(const VolumeClaim& claim, const PersistentVolume& volume) {
    const bool isFree = !volume.terminating && (volume.claim ? volume.isReservedFor(claim) : volume.isAvailable);
    const auto isOffered = [&](const Symbol& mode) { return contains(volume.accessModes, mode); };
    const std::pair<Mismatch, bool> checks[] = {
        {Mismatch::Taken, isFree},
        {Mismatch::Class, volume.storageClass == claim.storageClass},
        {Mismatch::Size, volume.capacity >= claim.request.value_or(Quantity())},
        {Mismatch::AccessMode, std::ranges::all_of(claim.accessModes, isOffered)},
        {Mismatch::VolumeMode, volume.isBlock == claim.isBlock},
        {Mismatch::Selector, claim.selector.absent || claim.selector.matches(volume.labels)}};
    VolumeMatch match{&volume, {}};
    for (const auto& [mismatch, passes] : checks) {
        if (!passes) {
            match.mismatches.push_back(mismatch);
        }
    }
    return match;
}

std::vector<VolumeMatch> VolumeMatch::allFor(const Cluster& cluster, const VolumeClaim& claim) {
    std::vector<VolumeMatch> matches;
    for (const PersistentVolume* volume : cluster.all<PersistentVolume>()) {
        if (claim.volumeName.empty() || claim.volumeName == volume->name) {
            matches.push_back(of(claim, *volume));
        }
    }
    const auto rankOf = [&](const VolumeMatch& match) {
        const PersistentVolume& volume = *match.volume;
        // A volume that an earlier claim of this name left behind is the one that was meant.
        const bool wasItsOwn = volume.claim == claim.id();
        const bool isInUse = match.has(Mismatch::Taken) && volume.document["status"]["phase"].text() == "Bound";
        return std::tuple(!wasItsOwn, match.has(Mismatch::Class), isInUse, match.mismatches.size(),
                          Quantity() - volume.capacity);
    };
    std::vector<std::pair<decltype(rankOf(matches.front())), VolumeMatch*>> ranked(matches.size());
    std::ranges::transform(matches, ranked.begin(),
                           [&](VolumeMatch& match) { return std::pair(rankOf(match), &match); });
    std::ranges::sort(ranked);
    std::vector<VolumeMatch> nearestFirst(matches.size());
    std::ranges::transform(ranked, nearestFirst.begin(), [](const auto& each) { return std::move(*each.second); });
    return nearestFirst;
}

} // namespace schedscope
