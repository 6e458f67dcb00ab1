#include "lessons/LessonPlayer.h"

#include "common/QtText.h"
#include "model/Fields.h"
#include "workspace/lessons/Outcomes.h"

#include <QDir>
#include <QFile>
#include <QLocale>

namespace schedscope::views {

bool LessonPlayer::Reply::isRight() const {
    return choice.empty() ? landings.empty() : contains(landings, choice);
}

LessonPlayer::LessonPlayer(Session& session) : session_(session) {
    connect(&session.opener, &SourceOpener::opened, this, &LessonPlayer::close);
    connect(&session.scenes, &SceneLoader::changed, this, &LessonPlayer::checkGoal);
}

void LessonPlayer::open(const QString& path) {
    try {
        load(std::make_shared<const Lesson>(readLesson(path)), path, 0);
    } catch (const Error& error) {
        Q_EMIT session_.notifier.failed(toQt(error.text()));
    }
}

void LessonPlayer::goTo(std::size_t step) {
    if (lesson_ && step < lesson_->steps.size()) {
        load(lesson_, path_, step);
    }
}

void LessonPlayer::load(const std::shared_ptr<const Lesson>& lesson, const QString& path, std::size_t step) {
    const auto read = [lesson, step](const Progress&) {
        lesson->workspaceAt(step); // For a fault that names the step's line.
        return lesson->dumpAt(step);
    };
    session_.opener.open(textOf(lesson->title), read, lesson->settingsAt(step), lesson->steps[step].pod,
                         [this, lesson, path, step] {
                             path_ = path;
                             isGoalReached_ = false;
                             lesson_ = lesson;
                             position_ = step;
                             reply_.reset();
                             showStep();
                         });
}

void LessonPlayer::showStep() {
    session_.question.askAbout(step().asks() && !reply_ ? session_.selection.pod() : SymbolPair());
    session_.selection.selectNode(isWaiting() ? Symbol() : step().node);
    Q_EMIT session_.notifier.viewWanted(isWaiting() || step().view.empty() ? "map" : toQt(step().view));
    Q_EMIT changed();
}

void LessonPlayer::checkGoal() {
    if (!lesson_ || step().goal.empty() || session_.scenes.current()->isNewSource) {
        return;
    }
    try {
        isGoalReached_ = reachesGoal(session_.scenes.current()->workspace, step());
    } catch (const Error&) {
        isGoalReached_ = false; // The pod was deleted.
    }
    Q_EMIT changed();
}

void LessonPlayer::reveal() {
    if (!step().goal.empty()) {
        std::vector<std::string> edits = step().edits;
        edits.insert(edits.end(), step().solution.begin(), step().solution.end());
        session_.editor.replaceEdits(edits);
        return;
    }
    reply({});
    if (reply_) {
        reply_->isRevealed = true;
    }
}

void LessonPlayer::reply(const Symbol& choice) {
    try {
        reply_ = {choice, landingsOf(session_.scenes.current()->workspace, step().pod)};
        showStep();
    } catch (const Error& error) {
        Q_EMIT session_.notifier.failed(toQt(error.text()));
    }
}

void LessonPlayer::close() {
    lesson_ = nullptr;
    session_.question.askAbout({});
    Q_EMIT changed();
}

QStringList builtInLessons() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/samples/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        paths << file.filePath();
    }
    return paths;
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
