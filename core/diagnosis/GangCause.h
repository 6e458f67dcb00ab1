#pragma once

#include "diagnosis/Cause.h"
#include "diagnosis/QueueRun.h"

namespace schedscope {

/// Why the pod waits on account of its gang. Nothing if the gang starts, or if the pod's own cycle is the cause.
std::optional<Cause> causeOfGang(const Decision& decision);

/// One gang with waiting pods, and what the whole queue's run does with it.
struct GangStory {
    /// Of the gangs of these pods, by name.
    static std::vector<GangStory> allOf(const QueueRun& run, std::span<const Pod* const> pods);

    /// "namespace/name"
    std::string group;
    /// "kube-scheduler" or "Coscheduling".
    std::string_view system;
    std::optional<std::int64_t> minimum;
    std::int64_t members = 0;
    std::int64_t waiting = 0;
    /// How many of those get a node.
    std::int64_t placed = 0;
    Cause cause;
};

/// For a member that the run leaves without a node, on the cluster at its end.
Cause causeOfUnplacedMember(const Trace& trace);

} // namespace schedscope
