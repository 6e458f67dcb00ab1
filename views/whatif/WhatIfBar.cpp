#include "whatif/WhatIfBar.h"

#include "common/QtText.h"

#include <QAction>
#include <QBoxLayout>
#include <QCompleter>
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
    QStringList verbs;
    std::ranges::transform(editVerbs(), std::back_inserter(verbs), toQt);
    input_->setCompleter(new QCompleter(verbs, this));
    input_->setPlaceholderText(
        tr("drain node-1, taint nodes node-2 gpu-, add-node --like node-3 … The cluster is never touched."));
    input_->setAccessibleName(tr("What-if edit"));
    result_->setObjectName("result");
    result_->setWordWrap(false);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(new QLabel(tr("What if:")));
    layout->addWidget(input_, 1);
    layout->addWidget(result_);
    for (QAction* action : {undo_, redo_, reset_}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        layout->addWidget(button);
    }

    connect(input_, &QLineEdit::returnPressed, this, &WhatIfBar::submit);
    connect(&scenes, &SceneLoader::changed, this, &WhatIfBar::refresh);
    connect(&question, &LessonQuestion::changed, this, &WhatIfBar::refresh);
    connect(&scenes.loading(), &JobRunner::started, this, &WhatIfBar::refresh);
    connect(&scenes.loading(), &JobRunner::ended, this, &WhatIfBar::refresh);
    refresh();
}

void WhatIfBar::submit() {
    if (const QString line = input_->text().trimmed(); !line.isEmpty() && !scenes_.isBusy()) {
        editor_.addEdits({line.toStdString()});
    }
}

void WhatIfBar::refresh() {
    const ScenePtr& scene = scenes_.current();
    const bool isReady = scene && !scenes_.isBusy();
    undo_->setEnabled(isReady && scene->history.canUndo());
    redo_->setEnabled(isReady && scene->history.canRedo());
    reset_->setEnabled(isReady && !scene->settings.edits.empty());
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
}

} // namespace schedscope::views
