#include "desktop/LessonsMenu.h"

#include <QDir>
#include <QFileDialog>
#include <QRegularExpression>

namespace schedscope::desktop {

LessonsMenu::LessonsMenu(views::LessonPlayer& player, QWidget* window) : QMenu(tr("&Lessons"), window) {
    for (const QString& path : builtIn()) {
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

QStringList LessonsMenu::builtIn() {
    return QDir(":/samples/lessons")
        .entryList(QDir::Files, QDir::Name)
        .replaceInStrings(QRegularExpression("^"), ":/samples/lessons/");
}

} // namespace schedscope::desktop
