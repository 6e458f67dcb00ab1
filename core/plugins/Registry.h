#pragma once

#include "framework/PluginInfo.h"

namespace schedscope {

/// Every plugin, and the two examples.
Registry registryFor(const Release& release);

namespace plugins {

#define PLUGIN(function, ...) PluginInfo function();
#include "plugins/Plugins.def"
#undef PLUGIN

} // namespace plugins

} // namespace schedscope
