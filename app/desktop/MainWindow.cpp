#include "desktop/MainWindow.h"

#include "common/QtText.h"
#include "desktop/Appearance.h"
#include "desktop/Banner.h"
#include "desktop/ClusterMenu.h"
#include "desktop/ContextPicker.h"
#include "desktop/FileMenu.h"
#include "desktop/LessonsMenu.h"
#include "desktop/ReportWriter.h"
#include "desktop/RequestListener.h"
#include "desktop/StatusBar.h"
#include "desktop/ViewMenu.h"
#include "desktop/WelcomePage.h"
#include "desktop/Workbench.h"
#include "look/Theme.h"
#include "workspace/About.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QFile>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QStackedWidget>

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

MainWindow::MainWindow() {
    setAcceptDrops(true);
    resize(1366, 768);
    restoreGeometry(preferences_.layout("window").toByteArray());
    build();
    new ReportWriter(session_, this);
    connect(&session_.scenes, &views::SceneLoader::changed, this, &MainWindow::showScene);
    connect(&session_.notifier, &views::Notifier::recovered, this, [this] { error_->setLines({}); });
    connect(&session_.notifier, &views::Notifier::failed, this,
            [this](const QString& message) { error_->setLines({message}); });
    connect(&session_.opener, &views::SourceOpener::pluginWrote, this,
            [this](const QStringList& lines) { login_->setLines(lines); });
    connect(&session_.opener, &views::SourceOpener::opened, this, [this] {
        for (const std::string& file : session_.scenes.current()->settings.files) {
            preferences_.addRecentFile(QFile::decodeName(file.c_str()));
        }
    });
}

MainWindow::~MainWindow() {
    preferences_.setLayout("window", saveGeometry());
    // The views refer to the session, so they must go first.
    tearDown();
}

void MainWindow::build() {
    applyAppearance(preferences_);
    error_ = new Banner(views::Tone::Bad);
    warnings_ = new Banner(views::Tone::Caution);
    login_ = new Banner(views::Tone::Accent, 12);
    pages_ = new QStackedWidget;
    workbench_ = new Workbench(session_, scheduling_, lessons_, preferences_);
    error_->setObjectName("error");
    login_->setObjectName("login");
    warnings_->setObjectName("warnings");
    auto* welcome = new WelcomePage(session_, lessons_, preferences_);
    pages_->addWidget(welcome);
    pages_->addWidget(workbench_);

    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(error_);
    layout->addWidget(login_);
    layout->addWidget(warnings_);
    layout->addWidget(pages_, 1);
    setStatusBar(new StatusBar(session_));
    addMenus();
    connect(welcome, &WelcomePage::openRequested, findChild<FileMenu*>(), &FileMenu::chooseFiles);
    if (session_.scenes.current()) {
        shownWarnings_.clear();
        showScene();
    }
}

void MainWindow::addMenus() {
    menuBar()->addMenu(new FileMenu(session_, preferences_, *workbench_, this));
    menuBar()->addMenu(new ClusterMenu(session_, scheduling_, this));
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions(workbench_->editActions());
    edit->addAction(tr("Edit an &object…"), QKeySequence("Ctrl+E"), this, &MainWindow::editSelection)
        ->setObjectName("editObject");
    for (QAction* action : edit->actions()) {
        if (action->isEnabled() && !session_.scenes.current()) {
            action->setEnabled(false);
            connect(&session_.opener, &views::SourceOpener::opened, action, [action] { action->setEnabled(true); });
        }
    }
    auto* view = new ViewMenu(preferences_, workbench_->viewActions(), this);
    menuBar()->addMenu(view);
    menuBar()->addMenu(new LessonsMenu(lessons_, this));
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Schedscope"), this, [this] {
        QMessageBox::about(this, tr("About Schedscope"),
                           tr("Schedscope %1, a debugger for Kubernetes scheduling.\n\nFree software under the GNU "
                              "General Public License, version 3 or later. The Korean translation is model-made.")
                               .arg(versionNumber()));
    });
    menuBar()->setCornerWidget(new ContextPicker(session_.scenes, session_.opener, session_.notifier));
    // Queued, as it deletes the menu that asks for it.
    connect(
        view, &ViewMenu::appearanceChanged, this,
        [this] {
            tearDown();
            build();
        },
        Qt::QueuedConnection);
}

void MainWindow::tearDown() {
    workbench_->remember(preferences_);
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    delete menuBar();
    delete statusBar();
    delete takeCentralWidget();
}

void MainWindow::editSelection() {
    const std::optional<Owner>& workload = session_.selection.workload();
    const bool hasObject = workload && workload->kind;
    Q_EMIT session_.notifier.objectWanted(hasObject ? *workload->kind : Kind::Pod,
                                          hasObject ? SymbolPair(workload->ns, workload->name)
                                                    : session_.selection.pod());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const views::ScenePtr& scene = session_.scenes.current();
    if (mayDropEdits_ || !scene || !scene->history.canUndo() || scene->settings.edits.empty() ||
        lessons_.lesson() != nullptr) {
        return;
    }
    event->ignore();
    views::ask(this, tr("Quit"), tr("The what-if edits will be lost. Quit all the same?"), [this] {
        mayDropEdits_ = true;
        close();
    });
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
        session_.opener.open(OpenRequest::parse(line.toStdString()));
    } catch (const Error& error) {
        error_->setLines({views::toQt(error.text())});
    }
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
}

void MainWindow::showScene() {
    const views::Scene& scene = *session_.scenes.current();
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
    session_.opener.openFiles(localFilesOf(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace schedscope::desktop
