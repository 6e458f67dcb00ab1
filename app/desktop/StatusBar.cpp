#include "desktop/StatusBar.h"

#include "analysis/Summary.h"
#include "common/QtText.h"
#include "common/Session.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace schedscope::desktop {

using views::JobRunner;
using views::Session;

StatusBar::StatusBar(Session& session) {
    addProgress(session);
    addFacts(session);
    connect(&session, &Session::saved, this, [this](const QString& path) { showMessage(tr("Saved to %1").arg(path)); });
}

void StatusBar::addProgress(Session& session) {
    auto* progress = new QProgressBar;
    auto* cancel = new QPushButton(tr("Cancel"));
    progress->setMaximumWidth(200);
    cancel->setObjectName("cancel");
    cancel->setShortcut(Qt::Key_Escape);
    for (QWidget* widget : std::initializer_list<QWidget*>{progress, cancel}) {
        addPermanentWidget(widget);
        widget->hide();
        connect(&session.loading(), &JobRunner::started, widget, &QWidget::show);
        connect(&session.loading(), &JobRunner::ended, widget, &QWidget::hide);
    }
    connect(&session.loading(), &JobRunner::started, this, [this, progress](const QString& title) {
        progress->setValue(0);
        showMessage(title);
    });
    connect(&session.loading(), &JobRunner::progressed, progress, &QProgressBar::setValue);
    connect(&session.loading(), &JobRunner::ended, this, &QStatusBar::clearMessage);
    connect(cancel, &QPushButton::clicked, &session.loading(), &JobRunner::cancel);
}

void StatusBar::addFacts(Session& session) {
    QLabel* facts = views::newPlainLabel();
    QLabel* mode = views::newPlainLabel();
    facts->setObjectName("facts");
    mode->setObjectName("mode");
    mode->setStyleSheet("font-weight: bold; padding: 0 8px");
    for (QLabel* label : {facts, mode}) {
        label->setWordWrap(false);
        addPermanentWidget(label);
    }
    connect(&session, &Session::sceneChanged, this, [&session, facts, mode] {
        const views::Scene& scene = *session.scene();
        facts->setText(views::toQt(describeCluster(*scene.workspace.cluster, scene.workspace.releaseSource)));
        mode->setText(scene.settings.additions.empty() && scene.settings.edits.empty() ? tr("Snapshot")
                                                                                       : tr("What-if"));
    });
}

} // namespace schedscope::desktop
