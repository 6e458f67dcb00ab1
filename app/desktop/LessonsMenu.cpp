#include "desktop/LessonsMenu.h"

#include <QFileDialog>

namespace schedscope::desktop {

LessonsMenu::LessonsMenu(views::LessonPlayer& player, QWidget* window) : QMenu(tr("&Lessons"), window) {
    for (const QString& path : views::builtInLessons()) {
        addAction(QString("%1. %2").arg(actions().size() + 1).arg(views::textOf(views::readLesson(path).title)), this,
                  [&player, path] { player.open(path); })
            ->setObjectName(QFileInfo(path).baseName());
    }
    addSeparator();
    addAction(tr("&Open a lesson…"), this, [&player, window] {
        if (const QString path = QFileDialog::getOpenFileName(window, tr("Open a lesson")); !path.isEmpty()) {
            player.open(path);
        }
    });
}

} // namespace schedscope::desktop
