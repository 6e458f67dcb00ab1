#pragma once

#include "presentation/NodeSets.h"
#include "presentation/Overview.h"
#include "presentation/PoolRoom.h"
#include "presentation/ShortNames.h"
#include "presentation/Survey.h"
#include "session/EditHistory.h"
#include "workspace/LiveSource.h"

#include <QString>

namespace schedscope::views {

/// A source, judged under some settings at one moment.
struct Scene {
    QString title;
    /// Either `dump` or `live` is set. The dump is kept, so that other settings need no second reading. Of a recording,
    /// it is the start.
    std::shared_ptr<const Dump> dump;
    std::shared_ptr<const LiveSource> live;
    Settings settings;
    /// Its current step is `settings.edits`. As part of the scene, it stays as it is when an edit fails.
    EditHistory history;
    Workspace workspace;
    /// The source as it was opened, or a live one without the edits.
    Workspace baseline;

    /// A live source's revision, and why it may be out of date.
    std::uint64_t revision = 0;
    Text trouble;
    /// Both are set for a recording, and while a live cluster's past is on show.
    RewinderPtr rewinder;
    std::optional<Time> moment;
    /// Only the cluster has moved on since the last scene, so views keep their place.
    bool isRefresh = false;
    /// The source has just been opened, perhaps with a pod to select.
    bool isNewSource = false;
    SymbolPair requestedPod;

    Overview overview;
    std::shared_ptr<const Survey> survey;
    PoolRoom room;
    ShortNames names;
    std::vector<const Pod*> bypassed;
    GroupingKeys groupingKeys;
    std::vector<Eviction> evictions;
    /// How the pods fare against the baseline, if the cluster differs from it.
    std::optional<Comparison> comparison;

    /// A copy without the results, to be changed and judged again.
    Scene draft() const {
        return {title, dump, live, settings, history, workspace, baseline, revision, trouble, rewinder, moment};
    }
    /// Takes the workspace and the baseline from the moment, or else from the live source as it is now.
    void readMoment();
    /// Fills in all that follows from the workspace and the baseline. It may take long.
    void judge(const Progress& progress);
};

using ScenePtr = std::shared_ptr<const Scene>;

} // namespace schedscope::views
