#pragma once

#include "session/Session.h"
#include "workspace/lessons/Lesson.h"

namespace schedscope::views {

/// Takes the window through a lesson. It ends when something else is opened.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    /// What was answered to the step's question, and what the engine says. An empty choice is "nowhere".
    struct Reply {
        Symbol choice;
        std::vector<Symbol> landings;
        /// Nobody answered.
        bool isRevealed = false;

        bool isRight() const;
    };

    explicit LessonPlayer(Session& session);

    /// A file that cannot be read leaves things as they are.
    void open(const QString& path);
    void goTo(std::size_t step);
    void reply(const Symbol& choice);
    /// Answers the question, or plays the solution, for somebody who gives up.
    void reveal();
    void close();

    /// Null while no lesson is open.
    const Lesson* lesson() const { return lesson_.get(); }
    const QString& path() const { return path_; }
    const Lesson::Step& step() const { return lesson_->steps[position_]; }
    /// The step's question is unanswered, or its goal is not reached.
    bool isWaiting() const { return lesson_ && (step().asks() ? !reply_ : !step().goal.empty() && !isGoalReached_); }
    std::size_t position() const { return position_; }
    const std::optional<Reply>& lastReply() const { return reply_; }

Q_SIGNALS:
    void changed();

private:
    void load(const std::shared_ptr<const Lesson>& lesson, const QString& path, std::size_t step);
    void showStep();
    void checkGoal();

    Session& session_;
    std::shared_ptr<const Lesson> lesson_;
    QString path_;
    std::size_t position_ = 0;
    bool isGoalReached_ = false;
    std::optional<Reply> reply_;
};

/// Their paths, in order.
QStringList builtInLessons();

/// Reads a lesson from disk or from the program's resources. Throws Error.
Lesson readLesson(const QString& path);

/// A lesson's prose in the language of the window.
QString textOf(const Lesson::Prose& prose);

} // namespace schedscope::views
