#pragma once

#include "desktop/Preferences.h"
#include "session/Session.h"

#include <QMenu>

namespace schedscope::desktop {

class Workbench;

class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(views::Session& session, const Preferences& preferences, const Workbench& workbench, QWidget* window);

    void chooseFiles();
    void saveLesson(const QString& path);

private:
    void chooseFolder();
    void chooseLessonFile();
    void chooseRecordingFile();
    void chooseSaveFile();

    views::Session& session_;
};

} // namespace schedscope::desktop
