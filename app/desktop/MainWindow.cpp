#include "desktop/MainWindow.h"

#include "common/Marks.h"
#include "common/QtText.h"
#include "desktop/Banner.h"
#include "desktop/ClusterMenu.h"
#include "desktop/ContextPicker.h"
#include "desktop/RequestListener.h"
#include "desktop/Samples.h"
#include "desktop/StatusBar.h"
#include "desktop/WelcomePage.h"
#include "details/DetailsView.h"
#include "matrix/MatrixView.h"
#include "preemption/PreemptionView.h"
#include "queue/QueueView.h"
#include "scheduling/SchedulingPanel.h"
#include "scores/ScoresView.h"
#include "topology/TopologyView.h"
#include "whatif/ChangesView.h"
#include "whatif/WhatIfBar.h"
#include "why/WhyView.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSplitter>
#include <QTabWidget>

namespace schedscope::desktop {
namespace {

QStringList localFilesOf(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.push_back(url.toLocalFile());
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow()
    : error_(new Banner(views::colourOf(Standing::Unresolvable))),
      warnings_(new Banner(views::colourOf(Standing::Unschedulable))), tabs_(new QTabWidget),
      pages_(new QStackedWidget), whatIf_(new views::WhatIfBar(session_)) {
    error_->setObjectName("error");
    warnings_->setObjectName("warnings");
    auto* welcome = new WelcomePage(session_);
    pages_->addWidget(welcome);
    pages_->addWidget(newWorkbench());

    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(6, 6, 6, 0);
    layout->addWidget(error_);
    layout->addWidget(warnings_);
    layout->addWidget(pages_, 1);

    setStatusBar(new StatusBar(session_));
    addFileMenu();
    menuBar()->addMenu(new ClusterMenu(session_, scheduling_, this));
    menuBar()->setCornerWidget(new ContextPicker(session_));
    menuBar()->addMenu(tr("&Edit"))->addActions(whatIf_->actions());
    addViewMenu();
    addHelpMenu();
    setAcceptDrops(true);
    resize(1280, 720);

    connect(welcome, &WelcomePage::openRequested, this, &MainWindow::chooseFiles);
    connect(&session_, &views::Session::sceneChanged, this, &MainWindow::showScene);
    connect(&session_, &views::Session::failed, this, [this](const QString& message) { error_->setLines({message}); });
}

MainWindow::~MainWindow() {
    // The views refer to the session, so they must go first.
    delete takeCentralWidget();
}

void MainWindow::listenForRequests() {
    try {
        auto* listener = new RequestListener;
        listener->setParent(this);
        connect(listener, &RequestListener::requested, this, &MainWindow::takeRequest);
    } catch (const Error& error) {
        error_->setLines({views::toQt(error.text())});
    }
}

void MainWindow::takeRequest(const QByteArray& line) {
    try {
        session_.open(OpenRequest::parse(line.toStdString()));
    } catch (const Error& error) {
        error_->setLines({views::toQt(error.text())});
    }
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
}

QWidget* MainWindow::newWorkbench() {
    tabs_->addTab(new views::WhyView(session_), tr("Why"));
    tabs_->addTab(new views::MatrixView(session_), tr("Matrix"));
    tabs_->addTab(new views::ScoresView(session_), tr("Scores"));
    tabs_->addTab(new views::TopologyView(session_), tr("Topology"));
    tabs_->addTab(new views::PreemptionView(session_), tr("Preemption"));
    tabs_->addTab(new views::ChangesView(session_), tr("Changes"));

    auto* splitter = new QSplitter;
    splitter->addWidget(new views::QueueView(session_));
    splitter->addWidget(tabs_);
    splitter->addWidget(new views::DetailsView(session_));
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({330, 660, 280});
    auto* workbench = new QWidget;
    auto* layout = new QVBoxLayout(workbench);
    layout->setContentsMargins({});
    layout->addWidget(splitter, 1);
    layout->addWidget(new views::SchedulingPanel(session_, scheduling_));
    layout->addWidget(whatIf_);
    return workbench;
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::chooseFiles);
    menu->addAction(tr("Open a &folder…"), this, &MainWindow::chooseFolder);
    QMenu* samples = menu->addMenu(tr("Open a sa&mple"));
    for (const Sample& sample : Sample::all()) {
        samples->addAction(sample.title, this, [this, sample] { sample.openIn(session_); });
    }
    QAction* save = menu->addAction(tr("&Save a snapshot…"), QKeySequence::Save, this, &MainWindow::chooseSaveFile);
    save->setEnabled(false);
    connect(&session_, &views::Session::sceneChanged, save, [save] { save->setEnabled(true); });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence::Quit, this, &QWidget::close);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    for (int tab = 0; tab < tabs_->count(); ++tab) {
        menu->addAction(tabs_->tabText(tab), QKeySequence(QString("Ctrl+%1").arg(tab + 1)), this,
                        [this, tab] { tabs_->setCurrentIndex(tab); });
    }
}

void MainWindow::addHelpMenu() {
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Schedscope"), this, [this] {
        QMessageBox::about(this, tr("About Schedscope"),
                           tr("Schedscope %1, a debugger for Kubernetes scheduling.\n\nFree software under the GNU "
                              "General Public License, version 3 or later.")
                               .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::chooseFiles() {
    if (const QStringList paths = QFileDialog::getOpenFileNames(this, tr("Open a dump or manifests")); !paths.empty()) {
        session_.openFiles(paths);
    }
}

void MainWindow::chooseFolder() {
    if (const QString path = QFileDialog::getExistingDirectory(this, tr("Open a folder")); !path.isEmpty()) {
        session_.openFiles({path});
    }
}

void MainWindow::chooseSaveFile() {
    const QString path = QFileDialog::getSaveFileName(this, tr("Save a snapshot"), "snapshot.yaml",
                                                      tr("Snapshots (*.yaml *.json *.yaml.gz *.json.gz)"));
    if (!path.isEmpty()) {
        session_.save(path);
    }
}

void MainWindow::showScene() {
    const views::Scene& scene = *session_.scene();
    QStringList warnings;
    std::ranges::transform(scene.workspace.warnings, std::back_inserter(warnings), views::toQt);
    if (!scene.trouble.empty()) {
        warnings.prepend(tr("The view is stale, and reconnecting: %1").arg(views::toQt(scene.trouble)));
    }
    // What the user closed stays closed while the cluster moves on.
    if (std::exchange(shownWarnings_, warnings) != warnings || !scene.isRefresh) {
        warnings_->setLines(warnings);
    }
    if (!scene.isRefresh) {
        error_->setLines({});
    }
    setWindowTitle(scene.title);
    pages_->setCurrentIndex(1);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!localFilesOf(*event->mimeData()).empty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    session_.openFiles(localFilesOf(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace schedscope::desktop
