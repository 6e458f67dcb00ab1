#include "plugins/Registry.h"

namespace schedscope {

Registry registryFor(const Release& release) {
    using namespace plugins;
    constexpr bool on = true;
    constexpr bool off = false;
    const bool hasInTreeLimits = !release.inTreeLimitPluginsRemoved;

    struct Row {
        RegisteredPlugin plugin;
        bool exists = true;
    };
    const Row rows[] = {
        {{schedulingGates()}},
        {{prioritySort()}},
        {{nodeUnschedulable()}},
        {{nodeName()}},
        {{taintToleration(), on, 3}},
        {{nodeAffinity(), on, 2}},
        {{nodePorts()}},
        {{nodeResourcesFit(), on, 1}},
        {{volumeRestrictions()}},
        {{inTreeLimits(Disk::Type::AwsEbs)}, hasInTreeLimits},
        {{inTreeLimits(Disk::Type::GcePd)}, hasInTreeLimits},
        {{nodeVolumeLimits()}},
        {{inTreeLimits(Disk::Type::AzureDisk)}, hasInTreeLimits},
        {{inTreeLimits(Disk::Type::Cinder), off}, hasInTreeLimits},
        {{volumeBinding()}},
        {{volumeZone()}},
        {{podTopologySpread(), on, 2}},
        {{interPodAffinity(), on, 2}},
        {{dynamicResources(release), on, 2}, release.dynamicResources},
        {{defaultPreemption()}},
        {{nodeResourcesBalancedAllocation(), on, 1}},
        {{imageLocality(), on, 1}},
        {{defaultBinder()}},
        {{customQueueSort(), off}},
        {{poolConstraint(), off}},
    };

    Registry registry;
    for (const Row& row : rows) {
        if (row.exists) {
            registry.push_back(row.plugin);
        }
    }
    return registry;
}

} // namespace schedscope
