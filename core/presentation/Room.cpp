#include "presentation/Room.h"

#include "model/Fields.h"
#include "model/Names.h"

#include <algorithm>

namespace schedscope {

namespace {

std::int64_t amountIn(const Footprint& footprint, const Symbol& resource) {
    if (resource == names::cpu || resource == names::memory) {
        return resource == names::cpu ? footprint.cpu : footprint.memory;
    }
    const auto other = std::ranges::find(*footprint.others, resource, &Amount::resource);
    return resource == names::pods ? 1 : other == footprint.others->end() ? 0 : other->value;
}

} // namespace

Room Room::of(const Decision& decision, NodeIndex node, const Symbol& resource, std::span<const Pod* const> leaving) {
    const Cluster& cluster = *decision.cluster;
    const Footprint own =
        Footprint::of(totalRequests(decision.pod, {.usePodLevel = cluster.release().podLevelResources}));
    Room room{.resource = resource,
              .allocatable = cluster.nodes().allocatable(resource)[node],
              .asked = amountIn(own, resource)};
    for (const auto residents : {cluster.occupancy().residents(node), decision.nomineesOn(node)}) {
        for (const Resident& resident : residents) {
            if (const std::int64_t amount = amountIn(resident.footprint, resource);
                amount > 0 && !contains(leaving, resident.pod)) {
                room.shares.push_back({resident.pod, amount});
                room.taken += amount;
            }
        }
    }
    std::ranges::stable_sort(room.shares, std::greater(), &Share::amount);
    return room;
}

std::vector<Symbol> Room::resourcesAtStake(const Decision& decision, NodeIndex node) {
    std::vector<Symbol> lacking;
    for (const Rejection& rejection : decision.rejections(node)) {
        std::ranges::transform(rejection.finding.shortages, std::back_inserter(lacking), &Shortage::resource);
    }
    return lacking.empty() ? std::vector{names::cpu, names::memory} : lacking;
}

Text Room::describe() const {
    return Text::tr("%1: %2 of %3 taken, and it asks %4", resource, formatAmount(resource, taken),
                    formatAmount(resource, allocatable), formatAmount(resource, asked));
}

} // namespace schedscope
