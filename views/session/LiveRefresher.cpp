#include "session/LiveRefresher.h"

namespace schedscope::views {

namespace {

constexpr std::chrono::milliseconds refreshInterval{250};

} // namespace

LiveRefresher::LiveRefresher(SceneLoader& scenes, Notifier& notifier, std::function<bool()> isAnyJobRunning)
    : scenes_(scenes), isAnyJobRunning_(std::move(isAnyJobRunning)) {
    connect(&refreshing_, &JobRunner::failed, &notifier, &Notifier::failed);
    connect(&scenes.loading(), &JobRunner::started, &refreshing_, &JobRunner::cancel);
    connect(&scenes, &SceneLoader::changed, this, [this] { revision_ = scenes_.current()->revision; });
    connect(&ticks_, &QTimer::timeout, this, &LiveRefresher::refresh);
    ticks_.start(refreshInterval);
}

void LiveRefresher::refresh() {
    const ScenePtr& shown = scenes_.current();
    if (!shown || !shown->live || shown->moment || shown->live->revision() == revision_ || isAnyJobRunning_()) {
        return;
    }
    revision_ = shown->live->revision();
    Scene draft = shown->draft();
    draft.isRefresh = true;
    refreshing_.start({}, scenes_.workFor(std::move(draft), [](Scene& scene, const Progress&) { scene.readMoment(); }));
}

} // namespace schedscope::views
