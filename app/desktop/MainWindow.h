#pragma once

#include "scheduling/SchedulingControl.h"

#include <QMainWindow>

class QStackedWidget;
class QTabWidget;

namespace schedscope::desktop {

class Banner;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    views::Session& session() { return session_; }
    /// Makes this the window that `kubectl schedscope open` reaches.
    void listenForRequests();
    void takeRequest(const QByteArray& line);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* newWorkbench();
    void addFileMenu();
    void addViewMenu();
    void addHelpMenu();
    void chooseFiles();
    void chooseFolder();
    void chooseSaveFile();
    void showScene();

    views::Session session_;
    views::SchedulingControl scheduling_{session_};
    QStringList shownWarnings_;
    Banner* error_;
    Banner* warnings_;
    QTabWidget* tabs_;
    QStackedWidget* pages_;
    QWidget* whatIf_;
};

} // namespace schedscope::desktop
