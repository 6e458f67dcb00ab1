#include "model/Overflow.h"

#include "model/Names.h"

namespace schedscope {
namespace {

constexpr std::int64_t mostCountable = std::numeric_limits<std::int64_t>::max();

/// No real request comes near it, and it takes more pods than a node can list to overflow with smaller ones.
constexpr std::int64_t suspiciousAmount = std::int64_t{1} << 43U;

bool overflows(const ResourceList& total) {
    return std::ranges::any_of(total, [](const ResourceList::Entry& each) {
        return each.quantity >=
               (each.resource == names::cpu ? Quantity::ofMillis(mostCountable) : Quantity::ofUnits(mostCountable));
    });
}

bool isSuspicious(const Resident& resident) {
    const Footprint& taken = resident.footprint;
    return std::max(taken.cpu, taken.memory) > suspiciousAmount ||
           std::ranges::any_of(*taken.others, [](const Amount& each) { return each.value > suspiciousAmount; });
}

} // namespace

std::vector<Text> overflowWarningsOf(const Cluster& cluster) {
    const auto options = RequestOptions::ofPlaced(cluster.release());
    std::vector<Text> nodes;
    std::vector<const Pod*> causes;
    for (const NodeIndex node : cluster.nodes().byName()) {
        const auto residents = cluster.occupancy().residents(node);
        if (std::ranges::none_of(residents, isSuspicious)) {
            continue;
        }
        ResourceList total;
        std::ranges::for_each(residents, [&](const Resident& each) { total.add(totalRequests(*each.pod, options)); });
        if (overflows(total)) {
            nodes.emplace_back(cluster.nodes()[node].name);
            for (const Resident& each : residents) {
                if (isSuspicious(each)) {
                    causes.push_back(each.pod);
                }
            }
        }
    }
    std::vector<const Pod*> waiting;
    for (const Object* object : cluster.byIndex(Kind::Pod, {})) {
        if (const auto* pod = static_cast<const Pod*>(object);
            pod->isWaiting() && overflows(totalRequests(*pod, options))) {
            waiting.push_back(pod);
        }
    }

    std::vector<Text> warnings;
    if (!nodes.empty()) {
        warnings.push_back(Text::tr("The requests on %1 overflow kube-scheduler's 64-bit sum, so a full node can look "
                                    "free to it. Check the units in %2.",
                                    Text::list(nodes), podListText(causes)));
    }
    if (!waiting.empty()) {
        warnings.push_back(Text::tr("The requests of %1 overflow kube-scheduler's 64 bits, so it may take them for "
                                    "less, or for none. Check their units.",
                                    podListText(waiting)));
    }
    return warnings;
}

} // namespace schedscope
