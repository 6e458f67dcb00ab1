#pragma once

#include "history/Reel.h"
#include "workspace/Workspace.h"

namespace schedscope {

/// A recording, or a live cluster's recent past, of which any moment opens quickly. Any thread may use it.
struct Rewinder {
    /// Throws Error, and Cancelled if `progress` does.
    static Rewinder of(const history::RecordingPtr& recording, const Progress& progress = {});

    const history::Recording& recording() const { return *reel.recording(); }
    /// Both throw Error.
    Workspace at(Time moment, const Settings& settings) const;
    void save(const std::string& path, bool isRedacted) const;

    /// What opening the source gave, without its clusters.
    Workspace opened;
    history::Reel reel;
};

using RewinderPtr = std::shared_ptr<const Rewinder>;

} // namespace schedscope
