#include "session/SnapshotSaver.h"

#include <QFile>
#include <QSaveFile>

namespace schedscope::views {

SnapshotSaver::SnapshotSaver(const SceneLoader& scenes, Notifier& notifier) : scenes_(scenes), notifier_(notifier) {
    QObject::connect(&saving_, &JobRunner::failed, &notifier, &Notifier::failed);
}

void SnapshotSaver::save(const QString& path) {
    saving_.start(path, [this, path, scene = scenes_.current()](const Progress&) {
        scene->workspace.save(QFile::encodeName(path).toStdString());
        return [this, path] { Q_EMIT notifier_.saved(path); };
    });
}

void SnapshotSaver::saveRecording(const QString& path) {
    saving_.start(path, [this, path, scene = scenes_.current()](const Progress&) {
        const Rewinder rewinder = scene->rewinder ? *scene->rewinder : scene->live->rewinder();
        rewinder.save(QFile::encodeName(path).toStdString(), scene->settings.redacts);
        return [this, path] { Q_EMIT notifier_.saved(path); };
    });
}

void SnapshotSaver::write(const QString& path, std::function<std::string()> text) {
    saving_.start({}, [this, path, text = std::move(text)](const Progress&) {
        const QByteArray bytes = QByteArray::fromStdString(text());
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.commit()) {
            throw Error(Text::join({path.toStdString(), file.errorString().toStdString()}, ": "));
        }
        return [this, path] { Q_EMIT notifier_.saved(path); };
    });
}

} // namespace schedscope::views
