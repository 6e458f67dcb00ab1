#include "whatif/WhatIfBar.h"

#include "common/QtText.h"

#include <QAction>
#include <QBoxLayout>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace schedscope::views {

WhatIfBar::WhatIfBar(Session& session)
    : session_(session), input_(new QLineEdit), result_(newPlainLabel()),
      undo_(addAction(tr("&Undo"), QKeySequence::Undo, &session, &Session::undo)),
      redo_(addAction(tr("&Redo"), QKeySequence::Redo, &session, &Session::redo)),
      reset_(addAction(tr("Re&set"), &session, &Session::resetEdits)) {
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
    connect(&session, &Session::sceneChanged, this, &WhatIfBar::refresh);
    connect(&session, &Session::veilChanged, this, &WhatIfBar::refresh);
    connect(&session.loading(), &JobRunner::started, this, &WhatIfBar::refresh);
    connect(&session.loading(), &JobRunner::ended, this, &WhatIfBar::refresh);
    refresh();
}

void WhatIfBar::submit() {
    if (const QString line = input_->text().trimmed(); !line.isEmpty() && !session_.loading().isBusy()) {
        session_.addEdits({line.toStdString()});
    }
}

void WhatIfBar::refresh() {
    const ScenePtr& scene = session_.scene();
    const bool isReady = scene && !session_.loading().isBusy();
    undo_->setEnabled(isReady && session_.canUndo());
    redo_->setEnabled(isReady && session_.canRedo());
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
        Text::join({count, scene->comparison && !session_.isVeiled() ? describe(*scene->comparison) : Text()}, ": ")));
}

} // namespace schedscope::views
