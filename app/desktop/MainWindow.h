#pragma once

#include "common/Session.h"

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
    Banner* error_;
    Banner* warnings_;
    QTabWidget* tabs_;
    QStackedWidget* pages_;
    QWidget* whatIf_;
};

} // namespace schedscope::desktop
