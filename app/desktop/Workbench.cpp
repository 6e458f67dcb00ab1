#include "desktop/Workbench.h"

#include "common/Controls.h"
#include "details/DetailsView.h"
#include "lessons/LessonPanel.h"
#include "map/MapView.h"
#include "matrix/MatrixView.h"
#include "pipeline/PipelineView.h"
#include "preemption/PreemptionView.h"
#include "queue/QueueView.h"
#include "scheduling/SchedulingPanel.h"
#include "scores/ScoresView.h"
#include "topology/TopologyView.h"
#include "whatif/ChangesView.h"
#include "whatif/WhatIfBar.h"
#include "why/WhyView.h"

#include <QAction>

namespace schedscope::desktop {

using namespace views;

Workbench::Workbench(Session& session, SchedulingControl& scheduling, LessonPlayer& lessons,
                     const Preferences& preferences)
    : prefix_(preferences.isPresentationMode() ? "presentation/" : ""), tabs_(new QTabWidget), columns_(new QSplitter),
      showsDetails_(new QAction(tr("&Details"), this)) {
    auto* matrix = new MatrixView(session);
    addView("why", tr("Why"), new WhyView(session));
    addView("matrix", tr("Matrix"), matrix);
    addView("scores", tr("Scores"), new ScoresView(session));
    addView("topology", tr("Topology"), new TopologyView(session));
    addView("preemption", tr("Preemption"), new PreemptionView(session));
    addView("pipeline", tr("Pipeline"), new PipelineView(session));
    addView("map", tr("Map"), new MapView(session));
    addView("changes", tr("Changes"), new ChangesView(session));
    tabs_->setAccessibleName(tr("Views"));
    tabs_->setCurrentWidget(tabs_->findChild<Page*>(preferences.layout("view").toString() + "View"));

    auto* queue = new QueueView(session);
    auto* details = new DetailsView(session);
    columns_->addWidget(
        newStack(new LessonPanel(session, lessons), preferences.isPresentationMode() ? 3 : 2, queue, 1));
    columns_->addWidget(tabs_);
    columns_->addWidget(details);
    columns_->setChildrenCollapsible(false);
    columns_->setStretchFactor(1, 1);
    columns_->setSizes({preferences.isPresentationMode() ? 430 : 310, 650, 310});
    columns_->restoreState(preferences.layout(prefix_ + "columns").toByteArray());
    const QVariant showedDetails = preferences.layout(prefix_ + "details");
    showsDetails_->setCheckable(true);
    showsDetails_->setChecked(showedDetails.isValid() ? showedDetails.toBool() : !preferences.isPresentationMode());
    showsDetails_->setShortcut(Qt::Key_F9);
    details->setVisible(showsDetails_->isChecked());

    auto* whatIf = new WhatIfBar(session.scenes, session.editor, session.question);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(columns_, 1);
    layout->addWidget(new SchedulingPanel(session.scenes, session.selection, scheduling));
    layout->addWidget(whatIf);
    editActions_ = whatIf->actions() + queue->actions();
    viewActions_ << showsDetails_ << matrix->actions();

    connect(showsDetails_, &QAction::toggled, details, &QWidget::setVisible);
    connect(&session.notifier, &Notifier::viewWanted, this,
            [this](const QString& name) { tabs_->setCurrentWidget(tabs_->findChild<Page*>(name + "View")); });
}

void Workbench::addView(const char* name, const QString& title, QWidget* view) {
    view->setObjectName(QString(name) + "View");
    tabs_->addTab(view, title);
    viewActions_ << addAction(title, QKeySequence(QString("Ctrl+%1").arg(tabs_->count())), this,
                              [this, view] { tabs_->setCurrentWidget(view); });
}

void Workbench::remember(Preferences& preferences) const {
    if (isVisible()) {
        preferences.setLayout(prefix_ + "columns", columns_->saveState());
    }
    preferences.setLayout(prefix_ + "details", showsDetails_->isChecked());
    preferences.setLayout("view", tabs_->currentWidget()->objectName().remove("View"));
}

QAction* Workbench::exportAction() const {
    const QList<QAction*> actions = tabs_->currentWidget()->findChildren<QAction*>("export");
    const auto found = std::ranges::find_if(
        actions, [](const QAction* action) { return qobject_cast<QWidget*>(action->parent())->isVisible(); });
    return found == actions.end() ? nullptr : *found;
}

} // namespace schedscope::desktop
