#include "common/Session.h"

#include "analysis/Judge.h"
#include "workspace/Targets.h"

#include <QFileInfo>

namespace schedscope::views {
namespace {

constexpr double readingShare = 0.9;

Progress partOf(const Progress& whole, double from, double to) {
    return [&whole, from, to](double fraction) { whole(from + (to - from) * fraction); };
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
    for (const JobRunner* runner : {&loading_, &judging_, &advising_, &saving_}) {
        connect(runner, &JobRunner::failed, this, &Session::failed);
    }
}

void Session::open(const QString& title, Reader read, Settings settings) {
    const auto prepare = [read = std::move(read)](Scene& scene, const Progress& progress) {
        scene.dump = std::make_shared<const Dump>(read(progress));
        scene.workspace = Workspace::of(*scene.dump, scene.settings, partOf(progress, 1, 1));
        scene.baseline = scene.workspace.withEdits({}, {});
    };
    const auto forgetEdits = [this, edits = settings.edits] {
        history_ = {edits};
        position_ = 0;
    };
    load(tr("Opening %1").arg(title), {.title = title, .settings = std::move(settings)}, prepare, forgetEdits);
}

void Session::openFiles(const QStringList& paths, Settings settings) {
    QStringList names;
    settings.files.clear();
    for (const QString& path : paths) {
        settings.files.push_back(QFile::encodeName(path).toStdString());
        names.push_back(QFileInfo(QFileInfo(path).absoluteFilePath()).fileName());
    }
    Reader read = [files = settings.files](const Progress& progress) { return readDump(files, progress); };
    open(names.join(", "), std::move(read), std::move(settings));
}

void Session::applySettings(Settings settings) {
    const auto prepare = [](Scene& scene, const Progress& progress) {
        scene.workspace = Workspace::of(*scene.dump, scene.settings, progress);
    };
    load(tr("Judging again"),
         {.title = scene_->title, .dump = scene_->dump, .settings = std::move(settings), .baseline = scene_->baseline},
         prepare, [] {});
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
    Scene draft{.title = scene_->title,
                .dump = scene_->dump,
                .settings = scene_->settings,
                .workspace = scene_->workspace,
                .baseline = scene_->baseline};
    draft.settings.edits = history.at(position);
    const auto prepare = [](Scene& scene, const Progress&) {
        scene.workspace = scene.workspace.withEdits(scene.settings.edits, scene.settings.defaultNamespace);
    };
    load(tr("Playing the what-if"), std::move(draft), prepare, [this, history = std::move(history), position] {
        history_ = history;
        position_ = position;
    });
}

void Session::load(const QString& activity, Scene draft, std::function<void(Scene&, const Progress&)> prepare,
                   std::function<void()> onSuccess) {
    loading_.start(activity, [this, scene = std::make_shared<Scene>(std::move(draft)), prepare = std::move(prepare),
                              onSuccess = std::move(onSuccess)](const Progress& progress) {
        const double prepared = scene->dump ? 0 : readingShare;
        prepare(*scene, partOf(progress, 0, prepared));
        const Workspace& workspace = scene->workspace;
        scene->overview = Overview::of(*workspace.scheduler, workspace.cluster, partOf(progress, prepared, 1));
        scene->bypassed = podsThatBypassed(*workspace.cluster, {});
        if (workspace.cluster != scene->baseline.cluster) {
            scene->comparison = Comparison::ofQueues(scene->baseline.side(), workspace.side());
        }
        return [this, scene, onSuccess] {
            onSuccess();
            show(scene);
        };
    });
}

void Session::show(ScenePtr scene) {
    judging_.cancel();
    advising_.cancel();
    auto old = std::pair(std::exchange(scene_, std::move(scene)), std::exchange(story_, nullptr));
    const Cluster& cluster = *scene_->workspace.cluster;
    if (cluster.find<Pod>(pod_.first, pod_.second) == nullptr) {
        const Pod* first = mostWanted(scene_->overview);
        pod_ = first == nullptr ? SymbolPair() : first->id();
    }
    if (!cluster.nodes().find(node_)) {
        node_ = {};
    }
    Q_EMIT sceneChanged();
    Q_EMIT storyChanged();
    Q_EMIT selectionChanged();
    judgeSelectedPod();
    // Taking a large cluster apart lasts many frames.
    QThreadPool::globalInstance()->start([old = std::move(old)] {});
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

void Session::judgeSelectedPod() {
    const Pod* pod = scene_->workspace.cluster->find<Pod>(pod_.first, pod_.second);
    if (pod == nullptr) {
        return;
    }
    judging_.start({}, [this, pod, scene = scene_](const Progress&) {
        auto story = std::make_shared<const Story>(judge(*scene->workspace.scheduler, scene->workspace.cluster, *pod));
        return [this, story] {
            story_ = story;
            advice_ = nullptr;
            Q_EMIT storyChanged();
            findAdvice();
        };
    });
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
