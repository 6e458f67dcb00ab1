#include "plugins/VolumeBinding/Coverage.h"

#include "model/AdmissionNote.h"
#include "model/Storage.h"

namespace schedscope::plugins {

void checkVolumesCollected(CoverageCheck& check) {
    std::vector<Kind> kinds;
    for (const ClaimedVolume& volume : check.pod.claimedVolumes) {
        const auto* claim = check.cluster.find<VolumeClaim>(check.pod.ns, volume.claim);
        const auto* storageClass = claim == nullptr ? nullptr : check.cluster.find<StorageClass>(claim->storageClass);
        const bool awaitsController =
            claim == nullptr
                ? volume.ephemeral && wasTyped(check.pod)
                : wasTyped(*claim) && !claim->isBound && (storageClass == nullptr || !storageClass->waitsForConsumer);
        if (awaitsController) {
            check.doubt(Text::tr("No controller ran here, while a real cluster may soon create or bind the claim %1",
                                 volume.claim));
        } else if (claim == nullptr) {
            kinds.push_back(Kind::PersistentVolumeClaim);
        } else if (claim->isBound || storageClass != nullptr) {
            kinds.push_back(Kind::PersistentVolume);
        } else {
            kinds.push_back(Kind::StorageClass);
        }
        if (claim != nullptr && !claim->isBound && storageClass != nullptr &&
            storageClass->provisioner != "kubernetes.io/no-provisioner") {
            const auto* driver = check.cluster.find<CsiDriver>(storageClass->provisioner);
            kinds.push_back(driver != nullptr && driver->reportsCapacity ? Kind::CSIStorageCapacity : Kind::CSIDriver);
        }
    }
    std::ranges::sort(kinds, {}, rowOf);
    kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
    check.need(kinds, Text::tr("its volumes were not fully checked"));
}

} // namespace schedscope::plugins
