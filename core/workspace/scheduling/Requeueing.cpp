#include "workspace/scheduling/Requeueing.h"

#include "model/Fields.h"
#include "model/Node.h"

namespace schedscope {

namespace {

/// Where the pod holds room: on its node, or by nomination.
Symbol placeOf(const Pod* pod) {
    return pod == nullptr || pod->finished ? Symbol() : pod->nodeName.empty() ? pod->nominatedNodeName : pod->nodeName;
}

std::optional<ClusterEvent> eventOf(const Pod* before, const Pod* after) {
    const auto sizeOf = [](const Pod& pod) {
        const Footprint footprint = Footprint::of(totalRequests(pod, {.useStatus = true, .usePodLevel = true}));
        return std::pair(footprint.cpu, footprint.memory);
    };
    if (!placeOf(before).empty() &&
        (placeOf(before) != placeOf(after) || sizeOf(*before) != sizeOf(*after) || before->uid() != after->uid())) {
        return ClusterEvent::PodFreedRoom;
    }
    if (after != nullptr && after->gangApi != GangApi::None && after->isWaiting() &&
        (before == nullptr || before->gates.empty() != after->gates.empty())) {
        return ClusterEvent::GangGrew;
    }
    const bool looksOtherwise = before == nullptr || after == nullptr || before->nodeName != after->nodeName ||
                                before->labels != after->labels || before->terminating != after->terminating;
    return !placeOf(after).empty() && looksOtherwise ? std::optional(ClusterEvent::PodPlacedOrRelabelled)
                                                     : std::nullopt;
}

std::optional<ClusterEvent> eventOf(const Node* before, const Node* after) {
    if (after == nullptr) {
        return ClusterEvent::NodeRemoved;
    }
    return before != nullptr && before->schedulesLike(*after) ? std::nullopt
                                                              : std::optional(ClusterEvent::NodeAddedOrChanged);
}

template <class Subject>
PodQueue::Relevance liftedByChange(const Registry& plugins, const Object* before, const Object* after) {
    const auto event = eventOf(static_cast<const Subject*>(before), static_cast<const Subject*>(after));
    if (!event) {
        return {};
    }
    return [&plugins, event = *event](std::string_view name) {
        // An extender does not say what it reads, so any new room counts for it.
        const RegisteredPlugin* plugin = findPlugin(plugins, name);
        return plugin != nullptr ? contains(plugin->info.liftedBy, event)
                                 : event == ClusterEvent::NodeAddedOrChanged || event == ClusterEvent::PodFreedRoom;
    };
}

} // namespace

PodQueue::Relevance relevanceOf(const Registry& plugins, Kind kind, const Object* before, const Object* after) {
    if (kind == Kind::Pod) {
        return liftedByChange<Pod>(plugins, before, after);
    }
    if (kind == Kind::Node) {
        return liftedByChange<Node>(plugins, before, after);
    }
    std::set<std::string_view> readers;
    for (const RegisteredPlugin& plugin : plugins) {
        if (contains(plugin.info.reads.kinds, kind) && !plugin.info.preempts) {
            readers.insert(plugin.info.name);
        }
    }
    return readers.empty() ? PodQueue::Relevance()
                           : [readers](std::string_view name) { return readers.contains(name); };
}

} // namespace schedscope
