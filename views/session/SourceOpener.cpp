#include "session/SourceOpener.h"

#include "common/QtText.h"
#include "redaction/Redactor.h"
#include "workspace/Source.h"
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

void showDump(Scene& scene, Dump dump, const Progress& progress) {
    scene.dump = std::make_shared<const Dump>(std::move(dump));
    scene.workspace = Workspace::of(*scene.dump, scene.settings, [&](double) { progress(1); });
    scene.baseline = scene.workspace.withEdits({}, {});
}

void showSource(Scene& scene, const Progress& progress) {
    Source source = Source::read(scene.settings, progress);
    if (!source.recording) {
        showDump(scene, std::move(source.dump), progress);
        return;
    }
    scene.dump = {source.recording, &source.recording->start};
    scene.moment = source.recording->momentCalled(scene.settings.moment);
    scene.rewinder = std::make_shared<const Rewinder>(Rewinder::of(source.recording, [&](double) { progress(1); }));
    scene.readMoment();
}

} // namespace

SourceOpener::SourceOpener(SceneLoader& scenes) : scenes_(scenes) {
    pluginMessages_->moveToThread(nullptr); // Any thread may then be the last to hold it.
    connect(pluginMessages_.get(), &PluginMessages::written, this, &SourceOpener::pluginWrote);
}

void SourceOpener::open(const QString& title, Reader read, Settings settings, const std::string& target,
                        std::function<void()> then) {
    auto readSource = [read = std::move(read)](Scene& scene, const Progress& progress) {
        showDump(scene, read(progress), progress);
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
    load(tr("Opening %1").arg(names.join(", ")), {.title = names.join(", "), .settings = std::move(settings)}, target,
         showSource);
}

void SourceOpener::openRedacted() {
    const ScenePtr shown = scenes_.current();
    Settings settings{.schedulerName = shown->settings.schedulerName,
                      .instanceTypes = shown->settings.instanceTypes,
                      .redacts = true};
    load(tr("Redacting"), {.title = tr("Redacted copy"), .settings = std::move(settings)}, {},
         [shown](Scene& scene, const Progress& progress) {
             Dump dump = dumpOf(*shown->workspace.cluster);
             if (!shown->workspace.configuration.isNull()) {
                 dump.configuration = {shown->workspace.configuration, {}};
             }
             startRedacting(scene.settings, [&](redaction::Redactor& redactor) { dump = redactor.redact(dump); });
             showDump(scene, std::move(dump), progress);
         });
}

void SourceOpener::openText(const QString& title, const std::string& name, const QByteArray& text) {
    open(title, [name, content = text.toStdString()](const Progress&) { return readDumpText(name, content); });
}

void SourceOpener::openEmpty() {
    load(tr("Opening %1").arg(tr("New cluster")), {.title = tr("New cluster")}, {},
         [](Scene& scene, const Progress& progress) {
             showDump(scene, {}, progress);
             // That it has no nodes is the point, and no fault of a dump.
             scene.workspace.warnings.clear();
         });
}

void SourceOpener::connectTo(Settings settings, const std::string& target) {
    settings.connection.onPluginMessage = [messages = pluginMessages_](const std::string& text) {
        Q_EMIT messages->written(describePluginMessage(text));
    };
    load(tr("Connecting"), {.settings = std::move(settings)}, target, [](Scene& scene, const Progress& progress) {
        scene.live = std::make_shared<const LiveSource>(scene.settings, progress);
        scene.title = toQt(scene.live->context());
        scene.readMoment();
    });
}

void SourceOpener::open(const OpenRequest& request) {
    if (request.settings.files.empty() && request.settings.redacts) {
        load(tr("Connecting"), {.title = tr("Redacted copy"), .settings = request.settings}, request.target,
             showSource);
        return;
    }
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

    auto prepare = [read = std::move(read), target](Scene& scene, const Progress& progress) {
        read(scene, progress);
        scene.history = EditHistory(scene.settings.edits);
        if (const auto& redactor = scene.settings.redactor; !target.empty()) {
            scene.requestedPod =
                findPods(scene.workspace, {redactor ? redactor->target(target) : target, scene.settings.ns})
                    .front()
                    ->id();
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
