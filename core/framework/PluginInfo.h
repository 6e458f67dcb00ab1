#pragma once

#include "framework/Plugin.h"

namespace schedscope {

using PluginFactory = std::function<std::unique_ptr<Plugin>(const Attempt&)>;
using QueueOrder = bool (*)(const Pod& first, const Pod& second);

/// A change of pods or nodes that may let a refused pod in.
enum class ClusterEvent : std::uint8_t {
    NodeAddedOrChanged,
    NodeRemoved,
    /// It left its node, or asks for another amount there.
    PodFreedRoom,
    PodPlacedOrRelabelled,
    /// A pod that names a gang came, or lost its last gate.
    GangGrew,
};

/// Where placing a pod can change a plugin's verdicts and raw scores for its next replica. A plugin that names less
/// than `Anywhere` may read of the pod only what `Precedent` compares, and its raw scores ignore which nodes are
/// feasible.
enum class Reach : std::uint8_t { Nowhere, ItsNode, Anywhere };

/// What a plugin's verdicts rest on, beside nodes and pods.
struct Inputs {
    /// A change to an object of these may lift a refusal, and a dump without them leaves a doubt.
    std::vector<Kind> kinds = {};
    /// A snapshot keeps these.
    std::vector<std::string_view> annotations = {};
};

class CoverageCheck;

/// How a plugin doubts its own verdict where something was not collected.
struct CoverageRule {
    /// Without this, a filter that ran is doubted for any of its kinds that is missing.
    void (*check)(CoverageCheck&) = nullptr;
    /// The doubts of a lower rank are told first.
    int rank = 0;
};

/// What the framework knows of a plugin before any cycle.
struct PluginInfo {
    std::string_view name;
    std::vector<Point> points;
    /// Reads and checks the plugin's arguments, once for each profile. Throws BadValue.
    std::function<PluginFactory(const Document& arguments)> configure;
    /// Points that end the cycle with an error if a profile runs them without their Pre point.
    std::vector<Point> needPreparation = {};
    Inputs reads = {};
    /// The events after which a pod that it refused is tried again.
    std::vector<ClusterEvent> liftedBy = {ClusterEvent::NodeAddedOrChanged};
    /// The code of those refusals that more pods could lift, such as an unmet pod affinity.
    std::optional<Code> wantsMorePods = {};
    CoverageRule coverage = {};
    Reach reach = Reach::Anywhere;
    QueueOrder queueOrder = nullptr;
    /// Where set, the queue goes by priority, then by this time, then by name. A live queue has only `queueOrder`.
    Time (*queuedSince)(const Cluster&, const Pod&) = nullptr;
    /// It holds together the pods that name a gang in one of these ways.
    std::vector<GangApi> gangs = {};
    /// Its PostFilter looks for victims.
    bool preempts = false;
    /// Its argument `ignoredResources` is replaced by the resources that extenders manage.
    bool ignoresManagedResources = false;
};

template <class P>
PluginFactory withoutArguments(const Document& /*arguments*/) {
    return [](const Attempt& attempt) { return std::make_unique<P>(attempt); };
}

/// For a plugin with a nested `Arguments` that is constructed from a Document.
template <class P>
PluginFactory withArguments(const Document& arguments) {
    return [parsed = std::make_shared<const typename P::Arguments>(arguments)](const Attempt& attempt) {
        return std::make_unique<P>(attempt, *parsed);
    };
}

struct RegisteredPlugin {
    PluginInfo info;
    bool enabledByDefault = true;
    std::int64_t defaultWeight = 0;
    /// Whether this release has it.
    bool exists = true;
    /// The plugin that took its place, in the releases that lack it.
    std::string_view successor = {};
};

/// The plugins as one release has them, with the default ones in the order of its default profile.
using Registry = std::vector<RegisteredPlugin>;

/// Null for an extender, or a plugin that is not modelled.
inline const RegisteredPlugin* findPlugin(const Registry& registry, std::string_view name) {
    const auto found = std::ranges::find(registry, name, [](const RegisteredPlugin& each) { return each.info.name; });
    return found == registry.end() ? nullptr : &*found;
}

} // namespace schedscope
