#include "session/SelectedCycle.h"

#include "common/Disposal.h"
#include "simulation/Judge.h"

namespace schedscope::views {

namespace {

/// The first pod that cannot be placed, since that is what people come for. Empty if no pod waits.
SymbolPair podToShowFirst(const Overview& overview) {
    const auto stuck = std::ranges::find(overview.rows, Outcome::Unschedulable, &OverviewRow::outcome);
    if (stuck != overview.rows.end()) {
        return stuck->pod->id();
    }
    return overview.rows.empty() ? SymbolPair() : overview.rows.front().pod->id();
}

} // namespace

SelectedCycle::SelectedCycle(SceneLoader& scenes, Selection& selection, Notifier& notifier)
    : scenes_(scenes), selection_(selection) {
    connect(&judging_, &JobRunner::failed, &notifier, &Notifier::failed);
    // Connected before any view is, so views find the selection and the story in step with the new scene.
    connect(&scenes, &SceneLoader::changed, this, &SelectedCycle::followScene);
    connect(&selection, &Selection::podSelected, this, &SelectedCycle::judgeSelectedPod);
}

void SelectedCycle::followScene() {
    judging_.cancel();
    const Scene& scene = *scenes_.current();
    if (scene.isNewSource) {
        pinned_ = nullptr;
    }
    const Cluster& cluster = *scene.workspace.cluster;
    const SymbolPair pod = scene.requestedPod.second.empty() ? selection_.pod() : scene.requestedPod;
    const bool keepsPod = cluster.find<Pod>(pod.first, pod.second) != nullptr || isPinned(pod);
    const Symbol node = cluster.nodes().find(selection_.node()) ? selection_.node() : Symbol();
    if (scene.isRefresh && keepsPod) {
        // A refresh leaves the story on show until the next is ready.
        selection_.selectNode(node);
    } else {
        story_ = nullptr;
        selection_.moveTo(keepsPod ? pod : podToShowFirst(scene.overview), node);
        Q_EMIT changed();
    }
    judgeSelectedPod();
}

void SelectedCycle::selectTarget(const PodQuery& query) {
    judging_.start({}, [this, query, scene = scenes_.current()](const Progress&) {
        return [this, pod = findPods(scene->workspace, query).front()->id()] {
            selection_.moveTo(pod, selection_.node());
            judgeSelectedPod();
        };
    });
}

void SelectedCycle::showSimulated(const StoryPtr& story) {
    if (!story) {
        judgeSelectedPod();
        return;
    }
    judging_.cancel();
    selection_.moveTo(story->decision->pod.id(), selection_.node());
    setStory(story);
}

void SelectedCycle::pin(StoryPtr story) {
    pinned_ = std::move(story);
    if (pinned_) {
        const Decision& decision = *pinned_->decision;
        selection_.moveTo(decision.pod.id(), decision.nameOf(*decision.selectedNode()));
    }
    judgeSelectedPod();
}

void SelectedCycle::judgeSelectedPod() {
    const SymbolPair& name = selection_.pod();
    const ScenePtr& scene = scenes_.current();
    if (isPinned(name)) {
        judging_.cancel();
        setStory(pinned_);
    } else if (const Pod* pod = scene->workspace.cluster->find<Pod>(name.first, name.second)) {
        judging_.start({}, [this, pod, scene](const Progress&) {
            const Workspace& workspace = scene->workspace;
            const StoryPtr story = shareLarge(Story(judge(*workspace.scheduler, workspace.cluster, *pod)));
            return [this, story] { setStory(story); };
        });
    }
}

void SelectedCycle::setStory(const StoryPtr& story) {
    if (std::exchange(story_, story) != story) {
        Q_EMIT changed();
    }
}

} // namespace schedscope::views
