#include "plugins/Registry.h"

namespace schedscope {

Registry registryFor(const Release& release) {
    const bool hasInTreeLimits = !release.inTreeLimitPluginsRemoved;
    const std::string_view csiLimits = plugins::nodeVolumeLimits().name;
    Registry registry = {
#define PLUGIN(function, ...) {.info = plugins::function(), __VA_ARGS__},
#include "plugins/Plugins.def"
#undef PLUGIN
    };
    const std::string_view devices = plugins::dynamicResources().name;
    for (RegisteredPlugin& plugin : registry) {
        if (plugin.info.name == devices && !release.deviceScore) {
            std::erase_if(plugin.info.points,
                          [](Point point) { return point == Point::Score || point == Point::NormalizeScore; });
        }
    }
    return registry;
}

} // namespace schedscope
