#pragma once

#include "common/Session.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace schedscope::views {

/// Takes edits in kubectl's syntax. Its actions are for a menu too.
class WhatIfBar : public QWidget {
    Q_OBJECT
public:
    explicit WhatIfBar(Session& session);

private:
    void submit();
    void refresh();

    Session& session_;
    QLineEdit* input_;
    QLabel* result_;
    QAction* undo_;
    QAction* redo_;
    QAction* reset_;
};

} // namespace schedscope::views
