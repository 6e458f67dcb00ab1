#pragma once

#include "desktop/Preferences.h"
#include "lessons/LessonPlayer.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace schedscope::desktop {

/// What the window shows while nothing is open: a card for each way to start. Pasted text is opened too.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    WelcomePage(views::Session& session, views::LessonPlayer& lessons, const Preferences& preferences);

Q_SIGNALS:
    void openRequested();

private:
    void addCards(const QString& title, const QList<QWidget*>& cards);
    QList<QWidget*> contextCards();
    void paste();

    views::SourceOpener& opener_;
    QVBoxLayout* column_;
};

} // namespace schedscope::desktop
