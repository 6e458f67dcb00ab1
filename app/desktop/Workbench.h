#pragma once

#include "desktop/Preferences.h"
#include "lessons/LessonPlayer.h"
#include "scheduling/SchedulingControl.h"
#include "session/Session.h"

#include <QSplitter>
#include <QTabWidget>

namespace schedscope::views {
class YamlEditor;
} // namespace schedscope::views

namespace schedscope::desktop {

class SidePane;
class Trail;

/// The views of an open cluster, side by side.
class Workbench : public QWidget {
    Q_OBJECT

public:
    Workbench(views::Session& session, views::SchedulingControl& scheduling, views::LessonPlayer& lessons,
              const Preferences& preferences);

    void remember(Preferences& preferences) const;

    /// The actions that the Edit and View menus show.
    QList<QAction*> editActions() const { return editActions_; }
    QList<QAction*> viewActions() const { return viewActions_; }
    /// Null unless a chart is in sight.
    QAction* exportAction() const;

private:
    void addView(const char* name, const QString& title, QWidget* view);
    void addViews();
    void addQueuesView();
    void showView(const QString& name);
    void showFirstView();
    void arrangeForLesson();

    views::Session& session_;
    views::LessonPlayer& lessons_;
    /// Large type has a layout of its own.
    QString prefix_;
    QTabWidget* tabs_;
    QSplitter* columns_;
    QWidget* queue_;
    SidePane* side_;
    views::YamlEditor* manifest_;
    Trail* trail_;
    /// The view that was remembered from the last start has had its turn.
    bool hasOpened_;
    QList<QAction*> editActions_;
    QList<QAction*> viewActions_;
};

} // namespace schedscope::desktop
