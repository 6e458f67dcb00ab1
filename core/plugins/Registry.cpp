#include "plugins/Registry.h"

namespace schedscope {
namespace {

Registry::iterator entryOf(Registry& registry, const PluginInfo& plugin) {
    return std::ranges::find(registry, plugin.name, [](const RegisteredPlugin& each) { return each.info.name; });
}

void forbidArgument(PluginInfo& plugin, std::string_view argument, std::string_view gate) {
    plugin.configure = [=, configure = plugin.configure](const Document& arguments) {
        if (arguments.has(argument)) {
            throw BadValue(arguments[argument], Text::tr("needs the feature gate %1, which is off", gate));
        }
        return configure(arguments);
    };
}

} // namespace

Registry registryFor(const Release& release) {
    const bool hasInTreeLimits = !release.inTreeLimitPluginsRemoved;
    const std::string_view csiLimits = plugins::nodeVolumeLimits().name;
    Registry registry = {
#define PLUGIN(function, ...) {.info = plugins::function(), __VA_ARGS__},
#include "plugins/Plugins.def"
#undef PLUGIN
    };
    if (release.nodeNameComesFirst) {
        std::iter_swap(entryOf(registry, plugins::nodeName()), entryOf(registry, plugins::nodeUnschedulable()));
    }
    entryOf(registry, plugins::gangScheduling())->info.gangs = {release.groupsHaveOneCycle ? GangApi::PodGroup
                                                                                           : GangApi::WorkloadRef};
    if (!release.storageCapacityScore) {
        forbidArgument(entryOf(registry, plugins::volumeBinding())->info, "shape", "StorageCapacityScoring");
    }
    PluginInfo& devices = entryOf(registry, plugins::dynamicResources())->info;
    if (!release.deviceScore) {
        std::erase_if(devices.points,
                      [](Point point) { return point == Point::Score || point == Point::NormalizeScore; });
    }
    if (!release.deviceFilterTimeout) {
        forbidArgument(devices, "filterTimeout", "DRASchedulerFilterTimeout");
    }
    if (!release.deviceBinding || !release.deviceStatus) {
        forbidArgument(devices, "bindingTimeout", "DRADeviceBindingConditions");
    }
    return registry;
}

} // namespace schedscope
