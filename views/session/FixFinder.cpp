#include "session/FixFinder.h"

namespace schedscope::views {

FixFinder::FixFinder(const SceneLoader& scenes, const SelectedCycle& cycle, Notifier& notifier) : scenes_(scenes) {
    connect(&searching_, &JobRunner::failed, &notifier, &Notifier::failed);
    connect(&scenes, &SceneLoader::aboutToChange, &searching_, &JobRunner::cancel);
    connect(&cycle, &SelectedCycle::changed, this, [this, &cycle] { search(cycle); });
}

void FixFinder::search(const SelectedCycle& cycle) {
    const StoryPtr& story = cycle.story();
    const WorkloadStoryPtr& workload = cycle.workloadStory();
    const std::string problem = workload ? workload->workload.reference() + workload->account().whole().str()
                                : story  ? story->decision->pod.key() + story->account.whole().str()
                                         : "";
    // While it is stuck for the same reasons, its advice stays on show, so that a live cluster does not flicker.
    if (std::exchange(problem_, problem) != problem) {
        advice_ = nullptr;
    }
    searching_.cancel();
    // Fixes are proved by kube-scheduler, so another scheduler's decision gets none.
    const TracePtr trace = story ? std::dynamic_pointer_cast<const Trace>(story->decision) : nullptr;
    if (!trace && !workload) {
        return;
    }
    searching_.start({}, [this, trace, workload, scene = scenes_.current()](const Progress& progress) {
        const FixRequest request{.pause = [&] { progress(0); }};
        auto advice = std::make_shared<const Advice>(workload ? findFixes(scene->survey->run(), *workload, request)
                                                              : findFixes(*scene->workspace.scheduler, trace, request));
        return [this, advice] {
            advice_ = advice;
            Q_EMIT changed();
        };
    });
}

} // namespace schedscope::views
