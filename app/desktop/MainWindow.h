#pragma once

#include "desktop/Preferences.h"
#include "lessons/LessonPlayer.h"
#include "scheduling/SchedulingControl.h"
#include "session/Session.h"

#include <QMainWindow>

class QStackedWidget;

namespace schedscope::desktop {

class Banner;
class Workbench;

/// The window owns the state. Its widgets are made anew when the language, the theme or the type size changes.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    views::Session& session() { return session_; }
    views::LessonPlayer& lessons() { return lessons_; }

    /// Makes this the window that `kubectl schedscope open` reaches.
    void listenForRequests();
    void takeRequest(const QByteArray& line);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    void addMenus();
    void tearDown();
    void showScene();
    void editSelection();

    Preferences preferences_;
    views::Session session_;
    views::SchedulingControl scheduling_{session_.scenes, session_.editor, session_.cycle, session_.notifier};
    views::LessonPlayer lessons_{session_};
    QStringList shownWarnings_;
    Banner* error_ = nullptr;
    Banner* login_ = nullptr;
    Banner* warnings_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    Workbench* workbench_ = nullptr;
    bool mayDropEdits_ = false;
};

} // namespace schedscope::desktop
