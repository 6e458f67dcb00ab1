#pragma once

#include <QWidget>

namespace schedscope::views {
class SourceOpener;
}

namespace schedscope::desktop {

/// What the window shows while nothing is open: how to make a dump, and the samples.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(views::SourceOpener& opener);

Q_SIGNALS:
    void openRequested();
    void lessonRequested();
};

} // namespace schedscope::desktop
