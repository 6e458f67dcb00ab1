#include "session/Scene.h"

#include "whatif/Evictions.h"
#include "workspace/Targets.h"

namespace schedscope::views {

void Scene::readMoment() {
    if (moment) {
        workspace = rewinder->at(*moment, settings);
    } else {
        revision = live->revision();
        trouble = live->trouble();
        workspace = live->workspace(settings);
    }
    baseline = workspace.withEdits({}, {});
}

void Scene::judge(const Progress& progress) {
    const Cluster& cluster = *workspace.cluster;
    overview = Overview::of(*workspace.scheduler, workspace.cluster, progress);
    survey = std::make_shared<const Survey>(workspace.scheduler, workspace.cluster);
    survey->run().queued();
    room = PoolRoom::of(workspace.cluster);
    names = ShortNames(cluster);
    progress(1);
    bypassed = podsThatBypassed(cluster, {});
    groupingKeys = GroupingKeys::of(cluster.nodes());
    evictions = evictionTimeline(cluster, workspace.edits);
    if (workspace.cluster != baseline.cluster) {
        comparison = Comparison::of(baseline.side(), workspace.side(), [&] { progress(1); });
    }
}

} // namespace schedscope::views
