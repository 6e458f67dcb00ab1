#pragma once

#include "look/Theme.h"

#include <QFrame>

class QLabel;

namespace schedscope::desktop {

/// A strip for an error or for warnings, which stays until it is closed and blocks nothing.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(views::Tone tone, qsizetype mostLines = 3);

    /// No lines hide it. Past `mostLines`, a button shows the rest.
    void setLines(const QStringList& lines);
    QString text() const;

private:
    void showAll();

    qsizetype mostLines_;
    QStringList lines_;
    QLabel* label_;
    QWidget* more_;
};

} // namespace schedscope::desktop
