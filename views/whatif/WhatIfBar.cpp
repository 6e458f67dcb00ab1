#include "whatif/WhatIfBar.h"

#include "common/QtText.h"
#include "look/Theme.h"
#include "whatif/Completion.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBoxLayout>
#include <QCompleter>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace schedscope::views {

WhatIfBar::WhatIfBar(SceneLoader& scenes, SceneEditor& editor, LessonQuestion& question)
    : scenes_(scenes), editor_(editor), question_(question), input_(new QLineEdit), result_(newPlainLabel()),
      undo_(addAction(tr("&Undo"), QKeySequence::Undo, &editor, &SceneEditor::undo)),
      redo_(addAction(tr("&Redo"), QKeySequence::Redo, &editor, &SceneEditor::redo)),
      reset_(addAction(tr("Re&set"), &editor, &SceneEditor::resetEdits)) {
    addAction(tr("&What if…"), QKeySequence("Ctrl+L"), input_, qOverload<>(&QWidget::setFocus));
    input_->setCompleter(new QCompleter(&completions_, this));
    input_->completer()->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    input_->installEventFilter(this);
    input_->setAccessibleName(tr("What-if edit"));
    result_->setObjectName("result");
    result_->setWordWrap(true);
    result_->setForegroundRole(QPalette::PlaceholderText);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    auto* layout = new QHBoxLayout(this);
    auto* title = new QLabel(tr("What if"));
    title->setFont(fontOf(Type::Strong));
    layout->setContentsMargins(gap(3), gap(2), gap(3), gap(2));
    layout->addWidget(title);
    layout->addWidget(input_, 3);
    layout->addWidget(result_, 2);
    for (QAction* action : {undo_, redo_, reset_}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        layout->addWidget(button);
    }

    connect(input_, &QLineEdit::returnPressed, this, &WhatIfBar::submit);
    connect(input_, &QLineEdit::textEdited, this, &WhatIfBar::offerCompletions);
    connect(&editor, &SceneEditor::schedulingChanged, this, &WhatIfBar::refresh);
    connect(&scenes, &SceneLoader::changed, this, &WhatIfBar::refresh);
    connect(&question, &LessonQuestion::changed, this, &WhatIfBar::refresh);
    connect(&scenes.loading(), &JobRunner::started, this, &WhatIfBar::refresh);
    connect(&scenes.loading(), &JobRunner::ended, this, &WhatIfBar::refresh);
    refresh();
}

void WhatIfBar::start(const QString& line) {
    input_->setText(line);
    input_->setFocus();
}

bool WhatIfBar::eventFilter(QObject* /*input*/, QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::ShortcutOverride) {
        // The field would take these for itself. While it has text, Undo is for the typing.
        return key->keyCombination() == (Qt::CTRL | Qt::Key_E) ||
               (input_->text().isEmpty() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)));
    }
    const bool recalls = event->type() == QEvent::KeyPress &&
                         (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down) &&
                         !input_->completer()->popup()->isVisible();
    if (recalls) {
        recall(key->key() == Qt::Key_Up ? -1 : 1);
    }
    return recalls;
}

void WhatIfBar::offerCompletions() {
    QStringList lines;
    std::ranges::transform(completionsOf(input_->text().toStdString(), *scenes_.current()->workspace.cluster),
                           std::back_inserter(lines), QString::fromStdString);
    completions_.setStringList(lines);
}

void WhatIfBar::recall(int step) {
    recalled_ = std::clamp<qsizetype>(recalled_ + step, 0, history_.size());
    input_->setText(history_.value(recalled_));
}

void WhatIfBar::submit() {
    if (const QString line = input_->text().trimmed(); !line.isEmpty() && !scenes_.isBusy()) {
        history_.removeAll(line);
        history_ << line;
        recalled_ = history_.size();
        editor_.addEdits({line.toStdString()});
    }
}

void WhatIfBar::refresh() {
    const ScenePtr& scene = scenes_.current();
    const bool isReady = scene && !scenes_.isBusy();
    undo_->setEnabled(isReady && scene->history.canUndo());
    redo_->setEnabled(isReady && scene->history.canRedo());
    reset_->setEnabled(isReady && !scene->settings.edits.empty());
    const bool isScheduling = !editor_.schedulingAs().empty();
    input_->setEnabled(!isScheduling);
    input_->setPlaceholderText(isScheduling
                                   ? tr("Off while this window schedules pods.")
                                   : tr("drain, fail, taint, scale, add-node … The cluster is never touched."));
    if (!isReady) {
        return;
    }
    const std::vector<std::string>& edits = scene->settings.edits;
    // A line that was refused stays, to be mended.
    if (!edits.empty() && edits.back() == input_->text().trimmed().toStdString()) {
        input_->setText({});
    }
    const Text count = edits.empty()       ? Text()
                       : edits.size() == 1 ? Text::tr("1 edit")
                                           : Text::tr("%1 edits", edits.size());
    result_->setText(toQt(
        Text::join({count, scene->comparison && !question_.isOpen() ? describe(*scene->comparison) : Text()}, ": ")));
    result_->setVisible(!result_->text().isEmpty());
}

} // namespace schedscope::views
