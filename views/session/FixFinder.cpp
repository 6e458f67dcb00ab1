#include "session/FixFinder.h"

namespace schedscope::views {

FixFinder::FixFinder(const SceneLoader& scenes, const SelectedCycle& cycle, Notifier& notifier) : scenes_(scenes) {
    connect(&searching_, &JobRunner::failed, &notifier, &Notifier::failed);
    connect(&scenes, &SceneLoader::aboutToChange, &searching_, &JobRunner::cancel);
    connect(&cycle, &SelectedCycle::changed, this, [this, &cycle] { search(cycle.story()); });
}

void FixFinder::search(const StoryPtr& story) {
    // While a pod is stuck for the same reasons, its advice stays on show, so that a live cluster does not flicker.
    const bool isSameProblem = story && story_ && story->decision->pod.id() == story_->decision->pod.id() &&
                               story->account.whole() == story_->account.whole();
    if (!isSameProblem) {
        advice_ = nullptr;
    }
    story_ = story;
    // Fixes are proved by kube-scheduler, so another scheduler's decision gets none.
    const TracePtr trace = story ? std::dynamic_pointer_cast<const Trace>(story->decision) : nullptr;
    if (!trace) {
        return;
    }
    searching_.start({}, [this, trace, scene = scenes_.current()](const Progress& progress) {
        auto advice = std::make_shared<const Advice>(
            findFixes(*scene->workspace.scheduler, trace, {.pause = [&] { progress(0); }}));
        return [this, advice] {
            advice_ = advice;
            Q_EMIT changed();
        };
    });
}

} // namespace schedscope::views
