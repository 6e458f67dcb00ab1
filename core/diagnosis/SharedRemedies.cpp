// Remedies that several explainers propose.

#include "diagnosis/NearMisses.h"
#include "diagnosis/Remedy.h"
#include "model/Fields.h"
#include "model/Workloads.h"

namespace schedscope {

void proposeOtherClaim(const Obstacle& obstacle, Kind kind, const Symbol& written) {
    const auto meant = likelyObject(obstacle.cluster(), kind, obstacle.pod().ns, written);
    if (!meant) {
        return;
    }
    const auto respell = [=](const Document& spec) {
        const auto at = [&](Document::Path path) {
            return [&, path](const Document& item) {
                return written == item.at(path).text() ? item.with(path, *meant) : item;
            };
        };
        return kind == Kind::ResourceClaim
                   ? spec.with({"resourceClaims"}, mapList(spec["resourceClaims"], at({"resourceClaimName"})))
                   : spec.with({"volumes"}, mapList(spec["volumes"], at({"persistentVolumeClaim", "claimName"})));
    };
    obstacle.propose({"respell", harm::slip, Text::tr("Use the claim %1 instead of %2", *meant, written), respell})
        .causing(Text::tr("It then shares whatever %1 holds.", *meant));
}

void proposeStopping(const Obstacle& obstacle, const std::optional<Owner>& holder, const Text& what) {
    if (holder && !holder->owns(obstacle.pod(), obstacle.cluster())) {
        obstacle.propose({"stop", harm::outage, Text::tr("Stop %1, which has %2", holder->str(), what)})
            .run(commandLine({"scale", holder->type, holder->name.str()}, holder->ns, {"--replicas=0"}));
    }
}

Remedy toEvict(const Cluster& cluster, const PodsInTheWay& inTheWay) {
    const bool allReturn =
        std::ranges::all_of(inTheWay.pods, [&](const Pod* pod) { return Owner::of(*pod, cluster).has_value(); });
    Remedy remedy{"evict", allReturn ? harm::eviction : harm::dangerous,
                  Text::tr("Delete %1 from %2", podListText(inTheWay.pods), cluster.nodes()[inTheWay.node].name)};
    for (const Pod* pod : inTheWay.pods) {
        remedy.run(commandLine({"delete", "pod", pod->name.str()}, pod->ns));
        for (const DisruptionBudget* budget : cluster.byIndex<DisruptionBudget>(pod->ns)) {
            if (budget->disruptionsAllowed == 0 && budget->selector.matches(pod->labels)) {
                remedy.harm = harm::dangerous;
                remedy.causing(Text::tr("That breaks the PodDisruptionBudget %1.", budget->key()));
            }
        }
    }
    return allReturn ? remedy.causing(Text::tr("A replacement fits elsewhere, but may take the room back first."))
                     : remedy;
}

} // namespace schedscope
