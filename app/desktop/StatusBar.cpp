#include "desktop/StatusBar.h"

#include "common/QtText.h"
#include "common/Session.h"
#include "diagnosis/Summary.h"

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

QString StatusBar::modeOf(const Session& session) {
    const views::Scene& scene = *session.scene();
    QString mode = scene.live ? tr("Live, read-only") : tr("Snapshot");
    if (!session.schedulingAs().empty()) {
        mode = tr("Scheduling as %1").arg(views::toQt(session.schedulingAs()));
    } else if (scene.settings.isWhatIf()) {
        mode = scene.live ? tr("What-if on a live cluster") : tr("What-if");
    }
    return scene.trouble.empty() ? mode : tr("%1: stale, reconnecting").arg(mode);
}

void StatusBar::addFacts(Session& session) {
    QLabel* facts = views::newPlainLabel();
    QLabel* mode = views::newPlainLabel();
    facts->setObjectName("facts");
    mode->setObjectName("mode");

    for (QLabel* label : {facts, mode}) {
        label->setWordWrap(false);
        addPermanentWidget(label);
    }
    const auto refresh = [&session, facts, mode] {
        const views::Scene& scene = *session.scene();
        facts->setText(views::toQt(describeCluster(*scene.workspace.cluster, scene.workspace.releaseSource)));
        mode->setText(modeOf(session));
        const bool alarms = !session.schedulingAs().empty() || !scene.trouble.empty();
        mode->setStyleSheet(QString("font-weight: bold; padding: 0 8px;") +
                            (alarms ? "color: white; background: #b34700" : ""));
    };
    connect(&session, &Session::modeChanged, this, refresh);
    if (session.scene()) {
        refresh();
    }
}

} // namespace schedscope::desktop
