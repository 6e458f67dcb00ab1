#include "session/SourceOpener.h"

#include "common/QtText.h"
#include "history/Recording.h"
#include "workspace/Targets.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace schedscope::views {
namespace {

QStringList describePluginMessage(const std::string& text) {
    // A plugin writes for a terminal, with colours and other controls.
    const QRegularExpression controls(R"(\x1b\[[0-?]*[ -/]*[@-~]|[^\P{Cc}\n\t])");
    QStringList lines = QString::fromStdString(text).remove(controls).split('\n', Qt::SkipEmptyParts);
    if (!lines.empty()) {
        lines.prepend(SourceOpener::tr("The credential plugin says:"));
    }
    return lines;
}

} // namespace

SourceOpener::SourceOpener(SceneLoader& scenes) : scenes_(scenes) {
    pluginMessages_->moveToThread(nullptr); // Any thread may then be the last to hold it.
    connect(pluginMessages_.get(), &PluginMessages::written, this, &SourceOpener::pluginWrote);
}

void SourceOpener::open(const QString& title, Reader read, Settings settings, const std::string& target,
                        std::function<void()> then) {
    auto readSource = [read = std::move(read)](Scene& scene, const Progress& progress) {
        scene.dump = std::make_shared<const Dump>(read(progress));
        scene.workspace = Workspace::of(*scene.dump, scene.settings, [&](double) { progress(1); });
        scene.baseline = scene.workspace.withEdits({}, {});
    };
    load(tr("Opening %1").arg(title), {.title = title, .settings = std::move(settings)}, target, std::move(readSource),
         std::move(then));
}

void SourceOpener::openFiles(const QStringList& paths, Settings settings, const std::string& target) {
    QStringList names;
    settings.files.clear();
    for (const QString& path : paths) {
        settings.files.push_back(QFile::encodeName(path).toStdString());
        names.push_back(QFileInfo(QFileInfo(path).absoluteFilePath()).fileName());
    }
    Reader read = [files = settings.files](const Progress& progress) {
        return history::readDumpOrRecording(files, progress);
    };
    open(names.join(", "), std::move(read), std::move(settings), target);
}

void SourceOpener::openText(const QString& title, const std::string& name, const QByteArray& text) {
    open(title, [name, content = text.toStdString()](const Progress&) { return readDumpText(name, content); });
}

void SourceOpener::openEmpty() {
    open(tr("New cluster"), [](const Progress&) { return Dump(); });
}

void SourceOpener::connectTo(Settings settings, const std::string& target) {
    settings.connection.onPluginMessage = [messages = pluginMessages_](const std::string& text) {
        Q_EMIT messages->written(describePluginMessage(text));
    };
    load(tr("Connecting"), {.settings = std::move(settings)}, target, [](Scene& scene, const Progress& progress) {
        scene.live = std::make_shared<const LiveSource>(scene.settings, progress);
        scene.title = toQt(scene.live->context());
        scene.readLive();
    });
}

void SourceOpener::open(const OpenRequest& request) {
    if (request.settings.files.empty()) {
        connectTo(request.settings, request.target);
        return;
    }
    QStringList paths;
    std::ranges::transform(request.settings.files, std::back_inserter(paths),
                           [](const std::string& path) { return QFile::decodeName(path.c_str()); });
    openFiles(paths, request.settings, request.target);
}

void SourceOpener::load(const QString& activity, Scene draft, const std::string& target, SceneLoader::Preparation read,
                        std::function<void()> then) {
    Q_EMIT pluginWrote({});
    draft.isNewSource = true;
    draft.history = EditHistory(draft.settings.edits);
    auto prepare = [read = std::move(read), target](Scene& scene, const Progress& progress) {
        read(scene, progress);
        if (!target.empty()) {
            scene.requestedPod = findPods(scene.workspace, {target, scene.settings.ns}).front()->id();
        }
    };
    scenes_.load(activity, std::move(draft), std::move(prepare), [this, then = std::move(then)] {
        Q_EMIT opened();
        if (then) {
            then();
        }
    });
}

} // namespace schedscope::views
