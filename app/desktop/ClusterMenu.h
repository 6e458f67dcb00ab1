#pragma once

#include "workspace/Workspace.h"

#include <QMenu>

namespace schedscope::views {
class Session;
}

namespace schedscope::desktop {

/// The settings under which the open cluster is judged.
class ClusterMenu : public QMenu {
    Q_OBJECT

public:
    ClusterMenu(views::Session& session, QWidget* parent);

private:
    /// Built from the settings in force, so a change that failed leaves no tick behind.
    void rebuild();
    void addReleases(const Settings& current);
    void addConfiguration(const Settings& current);
    void chooseFile(const QString& title, const std::function<void(Settings&, const std::string&)>& use);
    void askToCallExtenders();
    void change(const std::function<void(Settings&)>& edit);

    views::Session& session_;
};

} // namespace schedscope::desktop
