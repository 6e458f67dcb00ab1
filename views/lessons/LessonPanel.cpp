#include "lessons/LessonPanel.h"

#include "common/Controls.h"
#include "common/QtText.h"

namespace schedscope::views {

LessonPanel::LessonPanel(Session& session, LessonPlayer& player)
    : session_(session), player_(player), title_(newPlainLabel()), progress_(newPlainLabel()),
      text_(new TextPanel(session, tr("Lesson"))),
      back_(newButton("back", tr("Back"), [this] { player_.goTo(player_.position() - 1); })),
      next_(newButton("next", {}, [this] { goOn(); })) {
    title_->setFont(fontOf(Type::Strong));
    progress_->setForegroundRole(QPalette::PlaceholderText);
    for (QLabel* label : {title_, progress_}) {
        label->setWordWrap(false);
    }
    // Presentation mode has large type already.
    constexpr double leastPoints = 11.5;
    QFont large = font();
    large.setPointSizeF(std::max(large.pointSizeF(), leastPoints));
    text_->setFont(large);
    text_->fitToText(gap(4));
    addAction({}, Qt::ALT | Qt::Key_Left, back_, &QAbstractButton::click);
    addAction({}, Qt::ALT | Qt::Key_Right, next_, &QAbstractButton::click);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    QHBoxLayout* bar = newRow(
        {title_, progress_, nullptr, back_, next_, newButton("leave", tr("Close"), [this] { player_.close(); })});
    bar->setSpacing(gap(3));
    layout->addWidget(newSurface(bar));
    layout->addWidget(text_);
    connect(&player, &LessonPlayer::changed, this, &LessonPanel::refresh, Qt::QueuedConnection);
    hide();
    QMetaObject::invokeMethod(this, &LessonPanel::refresh, Qt::QueuedConnection);
}

QString LessonPanel::nextLesson() const {
    const QStringList all = builtInLessons();
    return all.contains(player_.path()) ? all.value(all.indexOf(player_.path()) + 1) : QString();
}

void LessonPanel::goOn() {
    if (player_.isWaiting()) {
        player_.reveal();
    } else if (player_.position() + 1 < player_.lesson()->steps.size()) {
        player_.goTo(player_.position() + 1);
    } else {
        player_.open(nextLesson());
    }
}

void LessonPanel::refresh() {
    const Lesson* lesson = player_.lesson();
    setVisible(lesson != nullptr);
    if (lesson == nullptr) {
        return;
    }
    const Lesson::Step& step = player_.step();
    const bool isLast = player_.position() + 1 == lesson->steps.size();
    title_->setText(textOf(lesson->title));
    progress_->setText(toQt(Text::tr("Step %1 of %2", player_.position() + 1, lesson->steps.size())));
    back_->setEnabled(player_.position() > 0);
    next_->setText(player_.isWaiting() ? tr("Show the answer") : isLast ? tr("Next lesson") : tr("Next"));
    next_->setEnabled(player_.isWaiting() || !isLast || !nextLesson().isEmpty());
    next_->setDefault(!player_.isWaiting());
    text_->write({}, [&] {
        if (player_.isWaiting()) {
            addTask(step);
        } else if (const auto& reply = player_.lastReply()) {
            addReply(step, *reply);
        } else if (step.goal.empty()) {
            addProse(step.text);
        } else {
            text_->line().add(Text::tr("%1 lands on %2.", step.pod, step.goal), Type::Title, Tone::Good);
            addProse(step.answer);
        }
    });
}

void LessonPanel::addProse(const Lesson::Prose& prose) {
    for (const QString& paragraph : textOf(prose).split('\n', Qt::SkipEmptyParts)) {
        text_->line(0, 2);
        bool isCode = true;
        for (const QString& piece : paragraph.split('`')) {
            isCode = !isCode;
            text_->add(piece.toStdString(), isCode ? Type::Code : Type::Body);
        }
    }
}

void LessonPanel::addTask(const Lesson::Step& step) {
    text_->line().add(step.asks() ? Text::tr("Where will %1 land?", step.pod)
                                  : Text::tr("Make %1 land on %2", step.pod, step.goal),
                      Type::Figure);
    addProse(step.text);
    text_->line(0, 2).faint(step.asks() ? Text::tr("Click a node, or choose")
                                        : Text::tr("Edit the manifest, or type an edit below."));
    if (step.asks()) {
        text_->button(Text::tr("Nowhere"), [this] { player_.reply({}); });
    }
}

void LessonPanel::addReply(const Lesson::Step& step, const LessonPlayer::Reply& reply) {
    const Text places = Text::list(textsOf(reply.landings), reply.landings.size());
    text_->line();
    if (!reply.isRevealed) {
        text_
            ->add(reply.isRight() ? Text::tr("Right.") : Text::tr("Not quite."), Type::Title,
                  reply.isRight() ? Tone::Good : Tone::Bad)
            .add(" ", Type::Title);
    }
    text_->add(reply.landings.empty()       ? Text::tr("%1 gets no node.", step.pod)
               : reply.landings.size() == 1 ? Text::tr("%1 lands on %2.", step.pod, places)
                                            : Text::tr("%1 may land on any of %2.", step.pod, places),
               Type::Title);
    // The lesson's own words are about the cluster as it set it up.
    if (session_.scenes.current()->settings.edits == step.edits) {
        addProse(step.answer);
    }
}

} // namespace schedscope::views
