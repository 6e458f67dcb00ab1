#pragma once

#include "framework/Plugin.h"

namespace schedscope {

/// Every plugin that this release has, and the two examples.
Registry registryFor(const Release& release);

/// One function for each plugin, in the file of the plugin's name.
namespace plugins {

PluginInfo schedulingGates();
PluginInfo prioritySort();
PluginInfo nodeUnschedulable();
PluginInfo nodeName();
PluginInfo taintToleration();
PluginInfo nodeAffinity();
PluginInfo nodePorts();
PluginInfo nodeResourcesFit();
PluginInfo volumeRestrictions();
PluginInfo inTreeLimits(Disk::Type type);
PluginInfo nodeVolumeLimits();
PluginInfo volumeBinding();
PluginInfo volumeZone();
PluginInfo podTopologySpread();
PluginInfo interPodAffinity();
PluginInfo dynamicResources(const Release& release);
PluginInfo defaultPreemption();
PluginInfo nodeResourcesBalancedAllocation();
PluginInfo imageLocality();
PluginInfo defaultBinder();
PluginInfo customQueueSort();
PluginInfo poolConstraint();

} // namespace plugins
} // namespace schedscope
