#include "session/SceneLoader.h"

#include "common/Disposal.h"

namespace schedscope::views {

namespace {

/// How much of the progress bar the reading of a new source takes. Judging takes the rest.
constexpr double readingShare = 0.9;

Progress partOf(const Progress& whole, double from, double to) {
    return [&whole, from, to](double fraction) { whole(from + (to - from) * fraction); };
}

} // namespace

SceneLoader::SceneLoader(Notifier& notifier) {
    connect(&loading_, &JobRunner::failed, &notifier, &Notifier::failed);
}

void SceneLoader::load(const QString& activity, Scene draft, Preparation prepare, std::function<void()> then) {
    loading_.start(activity, workFor(std::move(draft), std::move(prepare), std::move(then)));
}

JobRunner::Work SceneLoader::workFor(Scene draft, Preparation prepare, std::function<void()> then) {
    return [this, scene = shareLarge(std::move(draft)), prepare = std::move(prepare),
            then = std::move(then)](const Progress& progress) {
        const double preparationShare = scene->isNewSource ? readingShare : 0;
        prepare(*scene, partOf(progress, 0, preparationShare));
        scene->judge(partOf(progress, preparationShare, 1));
        return [this, scene, then] {
            Q_EMIT aboutToChange();
            scene_ = scene;
            Q_EMIT changed();
            if (then) {
                then();
            }
        };
    };
}

void SceneLoader::postPreview(const Workspace& workspace) {
    mailbox_.post([this, edited = shareLarge(workspace)] {
        if (loading_.isBusy()) {
            Q_EMIT previewReady(edited);
        }
    });
}

} // namespace schedscope::views
