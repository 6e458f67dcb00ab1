#pragma once

#include "lessons/LessonPlayer.h"

#include <QMenu>

namespace schedscope::desktop {

/// The built-in lessons, and a way to one's own.
class LessonsMenu : public QMenu {
    Q_OBJECT

public:
    LessonsMenu(views::LessonPlayer& player, QWidget* window);
};

} // namespace schedscope::desktop
