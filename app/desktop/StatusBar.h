#pragma once

#include <QStatusBar>

namespace schedscope::views {
class Session;
}

namespace schedscope::desktop {

/// The mode, the release and the size of what is open; and a load's progress, with Cancel.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(views::Session& session);

private:
    void addProgress(views::Session& session);
    void addFacts(views::Session& session);
    static QString modeOf(const views::Session& session);
};

} // namespace schedscope::desktop
