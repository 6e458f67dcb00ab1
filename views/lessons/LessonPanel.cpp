#include "lessons/LessonPanel.h"

#include "common/Controls.h"
#include "common/QtText.h"

namespace schedscope::views {

namespace {

using Style = TextPanel::Style;

} // namespace

LessonPanel::LessonPanel(Session& session, LessonPlayer& player)
    : session_(session), player_(player), text_(new TextPanel(session, tr("Lesson"))),
      back_(newButton("back", tr("Back"), [this] { player_.goTo(player_.position() - 1); })),
      next_(newButton("next", tr("Next"), [this] { player_.goTo(player_.position() + 1); })) {
    back_->setShortcut(Qt::ALT | Qt::Key_Left);
    next_->setShortcut(Qt::ALT | Qt::Key_Right);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(text_, 1);
    layout->addLayout(newRow({back_, next_, nullptr, newButton("leave", tr("Close"), [this] { player_.close(); })}));
    connect(&player, &LessonPlayer::changed, this, &LessonPanel::refresh, Qt::QueuedConnection);
    hide();
    QMetaObject::invokeMethod(this, &LessonPanel::refresh, Qt::QueuedConnection);
}

void LessonPanel::refresh() {
    const Lesson* lesson = player_.lesson();
    setVisible(lesson != nullptr);
    if (lesson == nullptr) {
        return;
    }
    const Lesson::Step& step = lesson->steps[player_.position()];
    back_->setEnabled(player_.position() > 0);
    next_->setEnabled(player_.position() + 1 < lesson->steps.size());
    text_->write({}, [&] {
        text_->line().add(textOf(lesson->title).toStdString(), Style::Title);
        text_->line().add(Text::tr("Step %1 of %2", player_.position() + 1, lesson->steps.size()), Style::Faint);
        if (player_.lastReply()) {
            addReply(step, *player_.lastReply());
            text_->heading(Text::tr("The question"));
        }
        addProse(step.text);
        if (step.asks() && !player_.lastReply()) {
            addQuestion(step);
        }
    });
}

void LessonPanel::addProse(const Lesson::Prose& prose) {
    for (const QString& paragraph : textOf(prose).split('\n', Qt::SkipEmptyParts)) {
        text_->line(0, 8);
        bool isCode = true;
        for (const QString& piece : paragraph.split('`')) {
            isCode = !isCode;
            text_->add(piece.toStdString(), isCode ? Style::Code : Style::Plain);
        }
    }
}

void LessonPanel::addQuestion(const Lesson::Step& step) {
    const auto offer = [this](const Text& title, const Symbol& choice) {
        text_->line(1).link(title, [this, choice] { player_.reply(choice); });
    };
    text_->heading(Text::tr("Where will %1 land?", step.pod));
    const NodeTable& nodes = session_.scenes.current()->workspace.cluster->nodes();
    std::ranges::for_each(nodes.byName(), [&](NodeIndex node) { offer(nodes[node].name, nodes[node].name); });
    offer(Text::tr("Nowhere"), {});
}

void LessonPanel::addReply(const Lesson::Step& step, const LessonPlayer::Reply& reply) {
    const Text places = Text::list(textsOf(reply.landings), reply.landings.size());
    text_->line(0, 8)
        .mark(reply.isRight() ? Standing::Best : Standing::Unresolvable)
        .add(reply.isRight() ? Text::tr("Right.") : Text::tr("Not quite."), Style::Strong)
        .add(" ");
    text_->add(reply.landings.empty()       ? Text::tr("%1 gets no node.", step.pod)
               : reply.landings.size() == 1 ? Text::tr("%1 lands on %2.", step.pod, places)
                                            : Text::tr("%1 may land on any of %2.", step.pod, places));
    addProse(step.answer);
}

} // namespace schedscope::views
