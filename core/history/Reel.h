#pragma once

#include "history/Recording.h"
#include "model/Cluster.h"
#include <map>

namespace schedscope::history {

/// Gives the cluster of any moment of a recording quickly, by playing or undoing changes from the nearest that it
/// keeps.
class Reel {
public:
    /// Plays the recording once. Throws Cancelled if `progress` does.
    static Reel fromFirst(RecordingPtr recording, const ClusterPtr& first, const Progress& progress = {});
    /// Keeps no other cluster, and needs no objects in the recording's `start`.
    static Reel fromLast(RecordingPtr recording, const ClusterPtr& last);

    const RecordingPtr& recording() const { return recording_; }
    ClusterPtr first() const { return derive(*kept_.begin(), 0, recording_->begin()); }
    ClusterPtr at(Time moment) const;
    /// `near` is what `at` gave for another moment.
    ClusterPtr at(Time moment, const ClusterPtr& near) const;

private:
    /// By how many transitions have happened.
    using Kept = std::map<std::size_t, ClusterPtr>;

    ClusterPtr derive(const Kept::value_type& from, std::size_t position, Time moment) const;

    RecordingPtr recording_;
    Kept kept_;
};

} // namespace schedscope::history
