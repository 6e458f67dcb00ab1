#include "common/Session.h"

#include "common/Disposal.h"
#include "common/QtText.h"
#include "simulation/Judge.h"
#include "workspace/Targets.h"

#include <QFileInfo>

namespace schedscope::views {
namespace {

constexpr double readingShare = 0.9;

Progress partOf(const Progress& whole, double from, double to) {
    return [&whole, from, to](double fraction) { whole(from + (to - from) * fraction); };
}

constexpr std::chrono::milliseconds refreshInterval{250};

void readLive(Scene& scene) {
    scene.revision = scene.live->revision();
    scene.trouble = scene.live->trouble();
    scene.workspace = scene.live->workspace(scene.settings);
    scene.baseline = scene.workspace.withEdits({}, {});
}

/// The first pod that cannot be placed, since that is what people come for.
const Pod* mostWanted(const Overview& overview) {
    const auto stuck = std::ranges::find(overview.rows, Outcome::Unschedulable, &OverviewRow::outcome);
    if (stuck != overview.rows.end()) {
        return stuck->pod;
    }
    return overview.rows.empty() ? nullptr : overview.rows.front().pod;
}

} // namespace

Session::Session() {
    for (const JobRunner* runner : {&loading_, &refreshing_, &judging_, &advising_, &saving_}) {
        connect(runner, &JobRunner::failed, this, &Session::failed);
    }
    connect(&ticks_, &QTimer::timeout, this, &Session::refresh);
    ticks_.start(refreshInterval);
}

void Session::open(const QString& title, Reader read, Settings settings, const std::string& target,
                   std::function<void()> then) {
    start(
        tr("Opening %1").arg(title), {.title = title, .settings = std::move(settings)}, target,
        [read = std::move(read)](Scene& scene, const Progress& progress) {
            scene.dump = std::make_shared<const Dump>(read(progress));
            scene.workspace = Workspace::of(*scene.dump, scene.settings, partOf(progress, 1, 1));
        },
        std::move(then));
}

void Session::connectTo(Settings settings, const std::string& target) {
    start(tr("Connecting"), {.settings = std::move(settings)}, target, [](Scene& scene, const Progress& progress) {
        scene.live = std::make_shared<const LiveSource>(scene.settings, progress);
        scene.title = toQt(scene.live->context());
        readLive(scene);
    });
}

void Session::open(const OpenRequest& request) {
    if (request.settings.files.empty()) {
        connectTo(request.settings, request.target);
        return;
    }
    QStringList paths;
    std::ranges::transform(request.settings.files, std::back_inserter(paths),
                           [](const std::string& path) { return QFile::decodeName(path.c_str()); });
    openFiles(paths, request.settings, request.target);
}

void Session::start(const QString& activity, Scene draft, const std::string& target, Preparation read,
                    std::function<void()> then) {
    const auto wanted = std::make_shared<SymbolPair>();
    const auto prepare = [read = std::move(read), target, wanted](Scene& scene, const Progress& progress) {
        read(scene, progress);
        scene.baseline = scene.workspace.withEdits({}, {});
        if (!target.empty()) {
            *wanted = findPods(scene.workspace, {target, scene.settings.ns}).front()->id();
        }
    };
    const auto adopt = [this, wanted, then = std::move(then)](ScenePtr scene) {
        history_ = {scene->settings.edits};
        position_ = 0;
        pod_ = wanted->second.empty() ? pod_ : *wanted;
        show(std::move(scene));
        Q_EMIT opened();
        if (then) {
            then();
        }
    };
    load(loading_, activity, std::move(draft), prepare, adopt);
}

void Session::refresh() {
    // The tick after the last job, so that a busy cluster never floods the window.
    if (!scene_ || !scene_->live || scene_->live->revision() == refreshedRevision_ || isBusy()) {
        return;
    }
    refreshedRevision_ = scene_->live->revision();
    Scene draft = scene_->draft();
    draft.isRefresh = true;
    load(
        refreshing_, {}, std::move(draft), [](Scene& scene, const Progress&) { readLive(scene); },
        std::bind_front(&Session::show, this));
}

bool Session::refusesWhatIf() {
    if (!schedulingAs_.empty()) {
        Q_EMIT failed(tr("Scheduling is on, and binds only from the cluster as it is. Turn it off first."));
    }
    return !schedulingAs_.empty();
}

void Session::setSchedulingAs(const Symbol& name) {
    if (!name.empty() && name != scene_->settings.schedulerName) {
        Settings settings = scene_->settings;
        settings.schedulerName = name;
        applySettings(std::move(settings));
    }
    schedulingAs_ = name;
    Q_EMIT modeChanged();
}

void Session::pinStory(StoryPtr story) {
    pinned_ = std::move(story);
    if (pinned_) {
        pod_ = pinned_->trace->pod.id();
        node_ = pinned_->trace->nameOf(*pinned_->trace->selectedNode());
    }
    judgeSelectedPod();
    Q_EMIT selectionChanged();
}

void Session::openFiles(const QStringList& paths, Settings settings, const std::string& target) {
    QStringList names;
    settings.files.clear();
    for (const QString& path : paths) {
        settings.files.push_back(QFile::encodeName(path).toStdString());
        names.push_back(QFileInfo(QFileInfo(path).absoluteFilePath()).fileName());
    }
    Reader read = [files = settings.files](const Progress& progress) { return readDump(files, progress); };
    open(names.join(", "), std::move(read), std::move(settings), target);
}

void Session::applySettings(Settings settings) {
    if (refusesWhatIf()) {
        return;
    }
    Scene draft = scene_->draft();
    draft.settings = std::move(settings);
    const auto prepare = [](Scene& scene, const Progress& progress) {
        if (scene.live) {
            readLive(scene);
        } else {
            scene.workspace = Workspace::of(*scene.dump, scene.settings, progress);
        }
    };
    load(loading_, tr("Judging again"), std::move(draft), prepare, std::bind_front(&Session::show, this));
}

void Session::addEdits(const std::vector<std::string>& edits) {
    std::vector<Edits> history(history_.begin(), history_.begin() + static_cast<std::ptrdiff_t>(position_) + 1);
    Edits& longer = history.emplace_back(history_[position_]);
    longer.insert(longer.end(), edits.begin(), edits.end());
    goTo(std::move(history), position_ + 1);
}

void Session::resetEdits() {
    std::vector<Edits> history = history_;
    history.resize(position_ + 1);
    history.emplace_back();
    goTo(std::move(history), position_ + 1);
}

void Session::undo() {
    goTo(history_, position_ - 1);
}

void Session::redo() {
    goTo(history_, position_ + 1);
}

void Session::goTo(std::vector<Edits> history, std::size_t position) {
    if (refusesWhatIf()) {
        return;
    }
    Scene draft = scene_->draft();
    draft.settings.edits = history.at(position);
    const auto prepare = [this](Scene& scene, const Progress&) {
        scene.workspace = scene.workspace.withEdits(scene.settings.edits, scene.settings.defaultNamespace());
        mailbox_.post([this, edited = shareLarge(scene.workspace)] {
            if (loading_.isBusy()) {
                Q_EMIT editPlayed(edited);
            }
        });
    };
    load(loading_, tr("Playing the what-if"), std::move(draft), prepare,
         [this, history = std::move(history), position](ScenePtr scene) {
             history_ = history;
             position_ = position;
             show(std::move(scene));
         });
}

void Session::load(JobRunner& runner, const QString& activity, Scene draft, Preparation prepare,
                   std::function<void(ScenePtr)> adopt) {
    refreshing_.cancel();
    runner.start(activity, [scene = shareLarge(std::move(draft)), prepare = std::move(prepare),
                            adopt = std::move(adopt)](const Progress& progress) {
        const double prepared = scene->workspace.cluster ? 0 : readingShare;
        prepare(*scene, partOf(progress, 0, prepared));
        scene->judge(partOf(progress, prepared, 1));
        return [scene, adopt] { adopt(scene); };
    });
}

void Session::show(ScenePtr scene) {
    judging_.cancel();
    advising_.cancel();
    const Cluster& cluster = *scene->workspace.cluster;
    const bool keepsPod =
        cluster.find<Pod>(pod_.first, pod_.second) != nullptr || (pinned_ && pinned_->trace->pod.id() == pod_);
    // A refresh leaves the story on show until the next is ready.
    const bool keepsStory = scene->isRefresh && keepsPod;
    refreshedRevision_ = scene->revision;
    scene_ = std::move(scene);
    story_ = keepsStory ? story_ : nullptr;
    if (!keepsPod) {
        const Pod* first = mostWanted(scene_->overview);
        pod_ = first == nullptr ? SymbolPair() : first->id();
    }
    if (!cluster.nodes().find(node_)) {
        node_ = {};
    }
    Q_EMIT sceneChanged();
    Q_EMIT modeChanged();
    if (!keepsStory) {
        Q_EMIT storyChanged();
        Q_EMIT selectionChanged();
    }
    judgeSelectedPod();
}

void Session::save(const QString& path) {
    saving_.start(path, [this, path, scene = scene_](const Progress&) {
        scene->workspace.save(QFile::encodeName(path).toStdString());
        return [this, path] { Q_EMIT saved(path); };
    });
}

void Session::selectPod(const SymbolPair& name) {
    if (name != pod_) {
        pod_ = name;
        Q_EMIT selectionChanged();
        judgeSelectedPod();
    }
}

void Session::selectNode(const Symbol& name) {
    if (name != node_) {
        node_ = name;
        Q_EMIT selectionChanged();
    }
}

void Session::selectPlugin(const std::string& name) {
    if (std::exchange(plugin_, name) != name) {
        Q_EMIT selectionChanged();
    }
}

void Session::selectTarget(const PodQuery& query) {
    judging_.start({}, [this, query, scene = scene_](const Progress&) {
        return [this, name = findPods(scene->workspace, query).front()->id()] {
            pod_ = {};
            selectPod(name);
        };
    });
}

void Session::showCycle(const StoryPtr& story) {
    if (!story) {
        judgeSelectedPod();
        return;
    }
    judging_.cancel();
    pod_ = story->trace->pod.id();
    tell(story);
    Q_EMIT selectionChanged();
}

void Session::setVeiled(bool veils) {
    if (std::exchange(isVeiled_, veils) != veils) {
        Q_EMIT veilChanged();
    }
}

void Session::judgeSelectedPod() {
    const Pod* pod = scene_->workspace.cluster->find<Pod>(pod_.first, pod_.second);
    if (pinned_ && pinned_->trace->pod.id() == pod_) {
        judging_.cancel();
        tell(pinned_);
    } else if (pod != nullptr) {
        judging_.start({}, [this, pod, scene = scene_](const Progress&) {
            return
                [this, story = shareLarge(Story(judge(*scene->workspace.scheduler, scene->workspace.cluster, *pod)))] {
                    tell(story);
                };
        });
    }
}

void Session::tell(const StoryPtr& story) {
    if (story == story_) {
        return;
    }
    advice_ = story_ && story_->account.whole() == story->account.whole() && story_->trace->pod.id() == pod_ ? advice_
                                                                                                             : nullptr;
    story_ = story;
    Q_EMIT storyChanged();
    findAdvice();
}

void Session::findAdvice() {
    advising_.start({}, [this, story = story_, scene = scene_](const Progress& progress) {
        auto advice = std::make_shared<const Advice>(
            findFixes(*scene->workspace.scheduler, story->trace, {}, [&] { progress(0); }));
        return [this, advice] {
            advice_ = advice;
            Q_EMIT adviceChanged();
        };
    });
}

} // namespace schedscope::views
