#include "workspace/Rewinder.h"

#include "history/RecordingWriter.h"
#include "workspace/PluginAnnotations.h"

namespace schedscope {

Rewinder Rewinder::of(const history::RecordingPtr& recording, const Progress& progress) {
    Workspace opened = Workspace::of(recording->start, {.followsCluster = false});
    history::Reel reel = history::Reel::fromFirst(recording, std::exchange(opened.cluster, nullptr), progress);
    opened.unedited = nullptr;

    return {std::move(opened), std::move(reel)};
}

Workspace Rewinder::at(Time moment, const Settings& settings) const {
    Workspace workspace = opened.movedOn(ClusterBuilder(*reel.at(moment)), settings);
    std::ranges::move(recording().warningsAt(moment), std::back_inserter(workspace.warnings));
    return workspace;
}

void Rewinder::save(const std::string& path, bool isRedacted) const {
    history::saveRecording(*reel.first(), recording(), annotationsReadBy(*opened.scheduler), path, isRedacted);
}

} // namespace schedscope
