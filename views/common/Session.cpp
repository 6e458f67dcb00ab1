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
    for (const JobRunner* runner : {&loading_, &judging_, &saving_}) {
        connect(runner, &JobRunner::failed, this, &Session::failed);
    }
}

void Session::open(const QString& title, Reader read, Settings settings) {
    load(
        title,
        [read = std::move(read)](const Progress& progress) { return std::make_shared<const Dump>(read(progress)); },
        std::move(settings));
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
    load(
        scene_->title, [dump = scene_->dump](const Progress&) { return dump; }, std::move(settings));
}

void Session::load(const QString& title, std::function<std::shared_ptr<const Dump>(const Progress&)> getDump,
                   Settings settings) {
    loading_.start(tr("Opening %1").arg(title), [this, title, getDump = std::move(getDump),
                                                 settings = std::move(settings)](const Progress& progress) {
        auto scene = std::make_shared<Scene>(Scene{title, getDump(partOf(progress, 0, readingShare)), settings});
        scene->workspace = Workspace::of(*scene->dump, settings, partOf(progress, readingShare, readingShare));
        const Workspace& workspace = scene->workspace;
        scene->overview = Overview::of(*workspace.scheduler, workspace.cluster, partOf(progress, readingShare, 1));
        scene->bypassed = podsThatBypassed(*workspace.cluster, {});
        return [this, scene] { show(scene); };
    });
}

void Session::show(ScenePtr scene) {
    judging_.cancel();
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
            Q_EMIT storyChanged();
        };
    });
}

} // namespace schedscope::views
