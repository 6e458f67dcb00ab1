#pragma once

#include "common/TextPanel.h"
#include "lessons/LessonPlayer.h"

#include <QLabel>
#include <QPushButton>

namespace schedscope::views {

/// The step's text, its question or goal, and the way on and back. It hides while no lesson is open.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(Session& session, LessonPlayer& player);

private:
    void refresh();
    void goOn();
    /// Empty after the last built-in lesson, and for any other.
    QString nextLesson() const;
    void addProse(const Lesson::Prose& prose);
    void addTask(const Lesson::Step& step);
    void addReply(const Lesson::Step& step, const LessonPlayer::Reply& reply);

    Session& session_;
    LessonPlayer& player_;
    QLabel* title_;
    QLabel* progress_;
    TextPanel* text_;
    QPushButton* back_;
    QPushButton* next_;
};

} // namespace schedscope::views
