#include "session/SelectedCycle.h"

#include "common/Disposal.h"
#include "simulation/Judge.h"

namespace schedscope::views {

namespace {

/// The worst problem, since that is what people come for. Empty if there is none.
Target subjectToShowFirst(const Scene& scene) {
    if (!scene.survey->stories().empty()) {
        return {scene.survey->stories().front().workload.owner};
    }
    return {{}, scene.overview.rows.empty() ? SymbolPair() : scene.overview.rows.front().pod->id()};
}

} // namespace

SelectedCycle::SelectedCycle(SceneLoader& scenes, Selection& selection, Notifier& notifier)
    : scenes_(scenes), selection_(selection) {
    connect(&judging_, &JobRunner::failed, &notifier, &Notifier::failed);
    // Connected before any view is, so views find the selection and the story in step with the new scene.
    connect(&scenes, &SceneLoader::changed, this, &SelectedCycle::followScene);
    connect(&selection, &Selection::subjectSelected, this, &SelectedCycle::judgeSelection);
}

void SelectedCycle::followScene() {
    judging_.cancel();
    const Scene& scene = *scenes_.current();
    if (scene.isNewSource) {
        pinned_ = nullptr;
    }
    const Cluster& cluster = *scene.workspace.cluster;
    const Target wanted = !scene.requestedPod.second.empty() ? Target{{}, scene.requestedPod}
                          : scene.isNewSource                ? Target()
                                                             : selection_.target();
    const bool isKept = wanted.workload
                            ? scene.survey->has(*wanted.workload)
                            : cluster.find<Pod>(wanted.pod.first, wanted.pod.second) != nullptr || isPinned(wanted.pod);
    Target next = isKept ? wanted : subjectToShowFirst(scene);
    next.node = cluster.nodes().find(wanted.node) ? wanted.node : Symbol();
    // A refresh leaves the story on show until the next is ready.
    if (!scene.isRefresh || !isKept) {
        story_ = nullptr;
        workloadStory_ = nullptr;
        selection_.moveTo(next);
        Q_EMIT changed();
    }
    selection_.selectNode(next.node);
    judgeSelection();
}

void SelectedCycle::selectTarget(const PodQuery& query) {
    judging_.start({}, [this, query, scene = scenes_.current()](const Progress&) {
        return [this, pod = findPods(scene->workspace, query).front()->id()] { selection_.selectPod(pod); };
    });
}

void SelectedCycle::showSimulated(const StoryPtr& story) {
    if (!story) {
        judgeSelection();
        return;
    }
    judging_.cancel();
    selection_.moveTo({{}, story->decision->pod.id(), selection_.node()});
    setStory(story);
}

void SelectedCycle::pin(StoryPtr story) {
    pinned_ = std::move(story);
    if (pinned_) {
        const Decision& decision = *pinned_->decision;
        selection_.moveTo({{}, decision.pod.id(), decision.nameOf(*decision.selectedNode())});
    }
    judgeSelection();
}

void SelectedCycle::judgeSelection() {
    const SymbolPair& name = selection_.pod();
    const ScenePtr& scene = scenes_.current();
    if (const auto& workload = selection_.workload()) {
        judgeWorkload(*workload);
    } else if (isPinned(name)) {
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

void SelectedCycle::judgeWorkload(const Owner& owner) {
    judging_.start({}, [this, owner, scene = scenes_.current()](const Progress&) {
        const QueueRun& run = scene->survey->run();
        const WorkloadStory* known = scene->survey->storyOf(owner);
        // It points into the scene, and so keeps it.
        const auto kept = shareLarge(
            std::pair(scene, known == nullptr ? WorkloadStory::of(run, Workload::of(*run.start, owner)) : *known));
        const TracePtr trace = exemplarOf(kept->second, run);
        const StoryPtr story = trace ? shareLarge(Story(trace)) : nullptr;
        return [this, owner, story, told = WorkloadStoryPtr(kept, &kept->second)] {
            selection_.moveTo({owner, story ? story->decision->pod.id() : SymbolPair(), selection_.node()});
            setStory(story, told);
        };
    });
}

void SelectedCycle::setStory(const StoryPtr& story, const WorkloadStoryPtr& ofWorkload) {
    if (story_ != story || workloadStory_ != ofWorkload) {
        story_ = story;
        workloadStory_ = ofWorkload;
        Q_EMIT changed();
    }
}

} // namespace schedscope::views
