#include "session/SnapshotSaver.h"

#include <QFile>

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

} // namespace schedscope::views
