#pragma once

#include "presentation/Story.h"
#include "session/SceneLoader.h"
#include "session/Selection.h"
#include "workspace/Targets.h"

namespace schedscope::views {

using WorkloadStoryPtr = std::shared_ptr<const WorkloadStory>;

/// The scheduling cycle of the selected pod, and the story of the selected workload. It judges them again when the
/// scene or the selection changes, and selects the worst problem when a new scene lacks them.
class SelectedCycle : public QObject {
    Q_OBJECT

public:
    SelectedCycle(SceneLoader& scenes, Selection& selection, Notifier& notifier);

    /// The selected pod's story, or the previous pod's while this one is being judged. Null if there is none.
    const StoryPtr& story() const { return story_; }
    /// Null unless a workload is selected.
    const WorkloadStoryPtr& workloadStory() const { return workloadStory_; }
    bool isBusy() const { return judging_.isBusy(); }

    /// Selects any pod or workload, running or not.
    void selectTarget(const PodQuery& query);
    /// Shows a cycle of a simulation until the next selection or scene. Null judges the selected pod afresh.
    void showSimulated(const StoryPtr& story);
    /// Selects the story's pod and node, and shows this story whenever that pod is selected. Null ends that.
    void pin(StoryPtr story);

Q_SIGNALS:
    void changed();

private:
    void followScene();
    void judgeSelection();
    void judgeWorkload(const Owner& owner);
    bool isPinned(const SymbolPair& pod) const { return pinned_ && pinned_->decision->pod.id() == pod; }
    void setStory(const StoryPtr& story, const WorkloadStoryPtr& ofWorkload = {});

    const SceneLoader& scenes_;
    Selection& selection_;
    StoryPtr story_;
    WorkloadStoryPtr workloadStory_;
    StoryPtr pinned_;
    JobRunner judging_;
};

} // namespace schedscope::views
