#pragma once

#include "presentation/NodeSets.h"
#include "presentation/Overview.h"
#include "workspace/LiveSource.h"

#include <QString>

namespace schedscope::views {

/// A source, judged under some settings at one moment.
struct Scene {
    QString title;
    /// One of the two. The dump is kept, so that other settings need no second reading.
    std::shared_ptr<const Dump> dump;
    std::shared_ptr<const LiveSource> live;
    Settings settings;
    Workspace workspace;
    /// The source as it was opened, or a live one without the edits.
    Workspace baseline;

    /// Kept from edit to edit. It holds only while its cluster is the baseline's.
    std::shared_ptr<const Overview> baselineOverview;

    /// Of a live source: its revision, and why it may be out of date.
    std::uint64_t revision = 0;
    Text trouble;
    /// Only the cluster has moved on since the last scene, so views keep their place.
    bool isRefresh = false;

    Overview overview;
    std::vector<const Pod*> bypassed;
    GroupingKeys groupingKeys;
    std::vector<Owner> workloads;
    std::vector<Eviction> evictions;
    /// With the baseline, if that differs.
    std::optional<Comparison> comparison;

    /// To be changed and judged again.
    Scene draft() const {
        return {title, dump, live, settings, workspace, baseline, baselineOverview, revision, trouble};
    }
    /// Fills in all that follows from the workspace and the baseline. It may take long.
    void judge(const Progress& progress);
};

using ScenePtr = std::shared_ptr<const Scene>;

} // namespace schedscope::views
