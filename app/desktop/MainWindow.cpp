#include "desktop/MainWindow.h"

#include "common/Marks.h"
#include "common/QtText.h"
#include "desktop/Appearance.h"
#include "desktop/Banner.h"
#include "desktop/ClusterMenu.h"
#include "desktop/ContextPicker.h"
#include "desktop/FileMenu.h"
#include "desktop/LessonsMenu.h"
#include "desktop/RequestListener.h"
#include "desktop/StatusBar.h"
#include "desktop/ViewMenu.h"
#include "desktop/WelcomePage.h"
#include "desktop/Workbench.h"
#include "whatif/YamlEditor.h"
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
    resize(1280, 720);
    restoreGeometry(preferences_.layout("window").toByteArray());
    build();
    connect(&session_.scenes, &views::SceneLoader::changed, this, &MainWindow::showScene);
    connect(&session_.notifier, &views::Notifier::objectWanted, this, &MainWindow::editObject);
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
    error_ = new Banner(views::colourOf(Standing::Unresolvable));
    warnings_ = new Banner(views::colourOf(Standing::Unschedulable));
    login_ = new Banner(palette().color(QPalette::Highlight), 12);
    pages_ = new QStackedWidget;
    workbench_ = new Workbench(session_, scheduling_, lessons_, preferences_);
    error_->setObjectName("error");
    login_->setObjectName("login");
    warnings_->setObjectName("warnings");
    auto* welcome = new WelcomePage(session_.opener);
    pages_->addWidget(welcome);
    pages_->addWidget(workbench_);

    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(6, 6, 6, 0);
    layout->addWidget(error_);
    layout->addWidget(login_);
    layout->addWidget(warnings_);
    layout->addWidget(pages_, 1);
    setStatusBar(new StatusBar(session_));
    addMenus();
    connect(welcome, &WelcomePage::openRequested, findChild<FileMenu*>(), &FileMenu::chooseFiles);
    connect(welcome, &WelcomePage::lessonRequested, this, [this] { lessons_.open(LessonsMenu::builtIn().front()); });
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
    edit->addAction(tr("Edit an &object…"), QKeySequence("Ctrl+E"), this,
                    [this] { editObject(Kind::Pod, session_.selection.pod()); })
        ->setObjectName("editObject");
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
    qDeleteAll(findChildren<views::YamlEditor*>());
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    delete menuBar();
    delete statusBar();
    delete takeCentralWidget();
}

void MainWindow::editObject(Kind kind, const SymbolPair& name) {
    if (session_.scenes.current()) {
        auto* editor = new views::YamlEditor(session_.scenes, session_.editor, this);
        editor->setAttribute(Qt::WA_DeleteOnClose);
        editor->edit(kind, name);
    }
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
