#include "lessons/LessonPlayer.h"

#include "common/QtText.h"
#include "model/Fields.h"
#include "workspace/lessons/Outcomes.h"

#include <QFile>
#include <QLocale>

namespace schedscope::views {

bool LessonPlayer::Reply::isRight() const {
    return choice.empty() ? landings.empty() : contains(landings, choice);
}

LessonPlayer::LessonPlayer(Session& session) : session_(session) {
    connect(&session.opener, &SourceOpener::opened, this, &LessonPlayer::close);
}

void LessonPlayer::open(const QString& path) {
    try {
        load(std::make_shared<const Lesson>(readLesson(path)), 0);
    } catch (const Error& error) {
        Q_EMIT session_.notifier.failed(toQt(error.text()));
    }
}

void LessonPlayer::goTo(std::size_t step) {
    if (lesson_ && step < lesson_->steps.size()) {
        load(lesson_, step);
    }
}

void LessonPlayer::load(const std::shared_ptr<const Lesson>& lesson, std::size_t step) {
    const auto read = [lesson, step](const Progress&) {
        lesson->workspaceAt(step); // For a fault that names the step's line.
        return lesson->dumpAt(step);
    };
    session_.opener.open(textOf(lesson->title), read, lesson->settingsAt(step), lesson->steps[step].pod,
                         [this, lesson, step] {
                             lesson_ = lesson;
                             position_ = step;
                             reply_.reset();
                             showStep();
                         });
}

void LessonPlayer::showStep() {
    const Lesson::Step& step = lesson_->steps[position_];
    const bool isAsking = step.asks() && !reply_;
    session_.question.setOpen(isAsking);
    session_.selection.selectNode(isAsking ? Symbol() : step.node);
    Q_EMIT session_.notifier.viewWanted(isAsking ? "map" : toQt(step.view));
    Q_EMIT changed();
}

void LessonPlayer::reply(const Symbol& choice) {
    try {
        reply_ = {choice, landingsOf(session_.scenes.current()->workspace, lesson_->steps[position_].pod)};
        showStep();
    } catch (const Error& error) {
        Q_EMIT session_.notifier.failed(toQt(error.text()));
    }
}

void LessonPlayer::close() {
    lesson_ = nullptr;
    session_.question.setOpen(false);
    Q_EMIT changed();
}

Lesson readLesson(const QString& path) {
    if (!path.startsWith(':')) {
        return Lesson::read(readDocumentFile(QFile::encodeName(path).toStdString()));
    }
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    return Lesson::read(parseDocument(path.toStdString(), file.readAll().toStdString()));
}

QString textOf(const Lesson::Prose& prose) {
    return QString::fromStdString(prose.in(QLocale::languageToCode(QLocale().language()).toStdString())).trimmed();
}

} // namespace schedscope::views
