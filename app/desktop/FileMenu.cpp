#include "desktop/FileMenu.h"

#include "desktop/Samples.h"
#include "desktop/Workbench.h"
#include "snapshot/YamlWriter.h"
#include "workspace/lessons/LessonDraft.h"

#include <QFileDialog>

namespace schedscope::desktop {

FileMenu::FileMenu(views::Session& session, const Preferences& preferences, const Workbench& workbench, QWidget* window)
    : QMenu(tr("&File"), window), session_(session) {
    addAction(tr("&New"), QKeySequence::New, this, [this] { session_.opener.openEmpty(); })->setObjectName("new");
    addAction(tr("&Open…"), QKeySequence::Open, this, &FileMenu::chooseFiles);
    addAction(tr("Open a &folder…"), this, &FileMenu::chooseFolder);
    QMenu* recent = addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    QMenu* samples = addMenu(tr("Open a sa&mple"));
    for (const Sample& sample : Sample::all()) {
        samples->addAction(sample.title, this, [this, sample] { sample.openIn(session_.opener); });
    }
    QAction* redacting = addAction(tr("Open a re&dacted copy"), this, [this] { session_.opener.openRedacted(); });
    redacting->setObjectName("redact");
    addSeparator();
    addAction(tr("&Save a snapshot…"), QKeySequence::Save, this, &FileMenu::chooseSaveFile);
    QAction* recording = addAction(tr("Save the &timeline…"), this, &FileMenu::chooseRecordingFile);
    QAction* teaching = addAction(tr("Save as a &lesson…"), this, &FileMenu::chooseLessonFile);
    QAction* exporting =
        addAction(tr("&Export the chart…"), this, [&workbench] { workbench.exportAction()->trigger(); });
    addSeparator();
    addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), window, &QWidget::close);

    connect(this, &QMenu::aboutToShow, this, [=, this, &preferences, &workbench] {
        recent->clear();
        for (const QString& path : preferences.recentFiles()) {
            recent->addAction(QString(path).replace('&', "&&"), this,
                              [this, path] { session_.opener.openFiles({path}); });
        }
        const views::ScenePtr& scene = session_.scenes.current();
        teaching->setEnabled(scene && scene->dump && scene->dump->stored.empty());
        redacting->setEnabled(scene != nullptr);
        recording->setEnabled(scene && (scene->live || scene->rewinder));
        recent->setEnabled(!recent->isEmpty());
        exporting->setEnabled(workbench.exportAction() != nullptr);
    });
}

void FileMenu::chooseFiles() {
    if (const QStringList paths = QFileDialog::getOpenFileNames(parentWidget(), tr("Open a dump or manifests"));
        !paths.empty()) {
        session_.opener.openFiles(paths);
    }
}

void FileMenu::chooseFolder() {
    if (const QString path = QFileDialog::getExistingDirectory(parentWidget(), tr("Open a folder")); !path.isEmpty()) {
        session_.opener.openFiles({path});
    }
}

void FileMenu::chooseLessonFile() {
    if (const QString path = QFileDialog::getSaveFileName(parentWidget(), tr("Save as a lesson"), "lesson.yaml");
        !path.isEmpty()) {
        saveLesson(path);
    }
}

void FileMenu::chooseRecordingFile() {
    if (const QString path = QFileDialog::getSaveFileName(parentWidget(), tr("Save as a recording"), "cluster.rec");
        !path.isEmpty()) {
        session_.saver.saveRecording(path);
    }
}

void FileMenu::saveLesson(const QString& path) {
    session_.saver.write(path,
                         [title = QFileInfo(path).completeBaseName().toStdString(), scene = session_.scenes.current()] {
                             return toYaml(draftLesson(title, *scene->dump, scene->workspace));
                         });
}

void FileMenu::chooseSaveFile() {
    if (!session_.scenes.current()) {
        Q_EMIT session_.notifier.failed(tr("Nothing is open."));
        return;
    }
    const QString path = QFileDialog::getSaveFileName(parentWidget(), tr("Save a snapshot"), "snapshot.yaml",
                                                      tr("Snapshots (*.yaml *.json *.yaml.gz *.json.gz)"));
    if (!path.isEmpty()) {
        session_.saver.save(path);
    }
}

} // namespace schedscope::desktop
