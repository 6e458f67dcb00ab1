#pragma once

#include "workspace/Workspace.h"

#include <QMenu>

namespace schedscope::views {
class SchedulingControl;
struct Session;
struct Scene;
} // namespace schedscope::views

namespace schedscope::desktop {

/// The settings under which the open cluster is judged.
class ClusterMenu : public QMenu {
    Q_OBJECT

public:
    ClusterMenu(views::Session& session, views::SchedulingControl& scheduling, QWidget* parent);

private:
    /// Built from the settings in force, so a change that failed leaves no tick behind.
    void rebuild();
    void addReleases(const Settings& current);
    void addGates(const Release& release);
    void addConfiguration(const Settings& current);
    void addAutoscaler(const Settings& current);
    void addProfiles(const views::Scene& scene);
    void chooseFile(const QString& title, const std::function<void(Settings&, const std::string&)>& use);
    void askToCallExtenders();
    void toggleScheduling();
    void change(const std::function<void(Settings&)>& edit);

    views::Session& session_;
    views::SchedulingControl& scheduling_;
    QMenu* gates_ = new QMenu(tr("&Feature gates"), this);
};

} // namespace schedscope::desktop
