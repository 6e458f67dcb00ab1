#include "desktop/Workbench.h"

#include "checks/ChecksView.h"
#include "common/Controls.h"
#include "desktop/SidePane.h"
#include "desktop/Trail.h"
#include "jobqueues/QueuesView.h"
#include "lessons/LessonPanel.h"
#include "look/Theme.h"
#include "map/MapView.h"
#include "matrix/MatrixView.h"
#include "overview/OverviewView.h"
#include "pipeline/PipelineView.h"
#include "preemption/PreemptionView.h"
#include "queue/QueueView.h"
#include "scheduling/SchedulingPanel.h"
#include "scores/ScoresView.h"
#include "timeline/Timeline.h"
#include "topology/TopologyView.h"
#include "whatif/ChangesView.h"
#include "whatif/WhatIfBar.h"
#include "whatif/YamlEditor.h"
#include "why/WhyView.h"

#include <QAction>
#include <QTabBar>

namespace schedscope::desktop {

using namespace views;

Workbench::Workbench(Session& session, SchedulingControl& scheduling, LessonPlayer& lessons,
                     const Preferences& preferences)
    : session_(session), lessons_(lessons), prefix_(preferences.isPresentationMode() ? "presentation/" : ""),
      tabs_(new QTabWidget), columns_(new QSplitter), queue_(new QueueView(session)),
      side_(new SidePane(session, preferences.layout(prefix_ + "details").toBool())),
      manifest_(new YamlEditor(session.scenes, session.editor)), trail_(new Trail(session, tabs_)),
      hasOpened_(session.scenes.current() != nullptr) {
    manifest_->setObjectName("manifest");
    addViews();
    showView(preferences.layout("view").toString());

    columns_->addWidget(queue_);
    columns_->addWidget(tabs_);
    columns_->addWidget(side_);
    columns_->setStretchFactor(1, 1);
    columns_->setSizes({gap(86), gap(160), gap(96)});
    columns_->restoreState(preferences.layout(prefix_ + "columns").toByteArray());
    columns_->setChildrenCollapsible(false);
    columns_->setHandleWidth(1);

    auto* whatIf = new WhatIfBar(session.scenes, session.editor, session.question);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(new LessonPanel(session, lessons));
    layout->addWidget(columns_, 1);
    layout->addWidget(new SchedulingPanel(session.scenes, session.selection, scheduling));
    layout->addWidget(new Timeline(session.scenes, session.editor));
    layout->addWidget(whatIf);
    editActions_ = whatIf->actions() + queue_->actions();
    viewActions_ << side_->toggleAction() << trail_->actions() << findChild<MatrixView*>()->actions();

    connect(&session.notifier, &Notifier::viewWanted, this, &Workbench::showView);
    connect(&session.notifier, &Notifier::editStarted, whatIf, &WhatIfBar::start);
    connect(&session.notifier, &Notifier::explanationWanted, this, [this] {
        if (QStringList{"overviewView", "checksView", "changesView"}.contains(tabs_->currentWidget()->objectName())) {
            showView("why");
        }
    });
    connect(&session.opener, &SourceOpener::opened, this, &Workbench::showFirstView);
    connect(&lessons, &LessonPlayer::changed, this, &Workbench::arrangeForLesson);
    connect(&session.cycle, &SelectedCycle::changed, this, &Workbench::arrangeForLesson);
    connect(tabs_, &QTabWidget::currentChanged, this, &Workbench::arrangeForLesson);
    arrangeForLesson();
}

void Workbench::addViews() {
    auto* map = new MapView(session_);
    map->setBeside(manifest_);
    connect(map, &MapView::nodeChosen, this, [this](const Symbol& node) {
        if (session_.question.isOpen()) {
            lessons_.reply(node);
        }
    });
    addView("overview", tr("Overview"), new OverviewView(session_));
    addView("why", tr("Why"), new WhyView(session_));
    addView("matrix", tr("Matrix"), new MatrixView(session_));
    addView("scores", tr("Scores"), new ScoresView(session_));
    addView("topology", tr("Topology"), new TopologyView(session_));
    addView("preemption", tr("Preemption"), new PreemptionView(session_));
    addView("pipeline", tr("Pipeline"), new PipelineView(session_));
    addView("map", tr("Map"), map);
    addView("checks", tr("Checks"), new ChecksView(session_));
    addView("changes", tr("Changes"), new ChangesView(session_));
    addQueuesView();
    tabs_->setAccessibleName(tr("Views"));
}

/// Most clusters have no job queues, and so no tab for them.
void Workbench::addQueuesView() {
    auto* view = new QueuesView(session_);
    view->setObjectName("queuesView");
    const int index = tabs_->addTab(view, tr("Queues"));
    tabs_->setTabVisible(index, false);
    connect(&session_.scenes, &SceneLoader::changed, this, [this, index] {
        const ScenePtr& scene = session_.scenes.current();
        tabs_->setTabVisible(index, scene && !scene->survey->run().queued().queues.empty());
    });
}

void Workbench::showView(const QString& name) {
    tabs_->setCurrentWidget(tabs_->findChild<Page*>(session_.question.isOpen() ? "mapView" : name + "View"));
}

void Workbench::showFirstView() {
    const Scene& scene = *session_.scenes.current();
    if (!scene.requestedPod.second.empty()) {
        showView("why");
    } else if (hasOpened_ || scene.survey->stories().empty()) {
        showView("overview");
    }
    hasOpened_ = true;
}

/// In a lesson the map is the stage, with the manifest beside it. While a step waits, it is all that there is.
void Workbench::arrangeForLesson() {
    const bool isOnStage = lessons_.lesson() != nullptr && tabs_->currentWidget()->objectName() == "mapView";
    const StoryPtr& story = session_.cycle.story();
    if (isOnStage && story) {
        manifest_->editEssentials(story->decision->boundPod ? *story->decision->boundPod : story->decision->pod);
    }
    manifest_->setVisible(isOnStage && !session_.selection.pod().second.empty());
    queue_->setVisible(!isOnStage);
    side_->setSuppressed(isOnStage && lessons_.isWaiting());
    tabs_->tabBar()->setVisible(!isOnStage || !lessons_.isWaiting());
    trail_->setEnabled(lessons_.lesson() == nullptr);
}

void Workbench::addView(const char* name, const QString& title, QWidget* view) {
    view->setObjectName(QString(name) + "View");
    tabs_->addTab(view, title);
    viewActions_ << addAction(title, QKeySequence(QString("Ctrl+%1").arg(tabs_->count() % 10)), this,
                              [this, name] { showView(name); });
}

void Workbench::remember(Preferences& preferences) const {
    if (queue_->isVisible()) {
        preferences.setLayout(prefix_ + "columns", columns_->saveState());
    }
    preferences.setLayout(prefix_ + "details", side_->isPinned());
    preferences.setLayout("view", tabs_->currentWidget()->objectName().remove("View"));
}

QAction* Workbench::exportAction() const {
    const QList<QAction*> actions = tabs_->currentWidget()->findChildren<QAction*>("export");
    const auto found = std::ranges::find_if(
        actions, [](const QAction* action) { return qobject_cast<QWidget*>(action->parent())->isVisible(); });
    return found == actions.end() ? nullptr : *found;
}

} // namespace schedscope::desktop
