#include "desktop/StatusBar.h"

#include "common/QtText.h"
#include "diagnosis/Summary.h"
#include "session/Session.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace schedscope::desktop {

using views::JobRunner;
using views::Notifier;
using views::SceneEditor;
using views::SceneLoader;
using views::Session;

StatusBar::StatusBar(Session& session) {
    addProgress(session.scenes.loading());
    addFacts(session.scenes, session.editor);
    connect(&session.notifier, &Notifier::saved, this,
            [this](const QString& path) { showMessage(tr("Saved to %1").arg(path)); });
}

void StatusBar::addProgress(JobRunner& loading) {
    auto* progress = new QProgressBar;
    auto* cancel = new QPushButton(tr("Cancel"));
    progress->setMaximumWidth(200);
    cancel->setObjectName("cancel");
    cancel->setShortcut(Qt::Key_Escape);
    for (QWidget* widget : std::initializer_list<QWidget*>{progress, cancel}) {
        addPermanentWidget(widget);
        widget->hide();
        connect(&loading, &JobRunner::started, widget, &QWidget::show);
        connect(&loading, &JobRunner::ended, widget, &QWidget::hide);
    }
    connect(&loading, &JobRunner::started, this, [this, progress](const QString& title) {
        progress->setValue(0);
        showMessage(title);
    });
    connect(&loading, &JobRunner::progressed, progress, &QProgressBar::setValue);
    connect(&loading, &JobRunner::ended, this, &QStatusBar::clearMessage);
    connect(cancel, &QPushButton::clicked, &loading, &JobRunner::cancel);
}

QString StatusBar::modeOf(const views::Scene& scene, const SceneEditor& editor) {
    QString mode = scene.live ? tr("Live, read-only") : tr("Snapshot");
    if (!editor.schedulingAs().empty()) {
        mode = tr("Scheduling as %1").arg(views::toQt(editor.schedulingAs()));
    } else if (scene.settings.isWhatIf()) {
        mode = scene.live ? tr("What-if on a live cluster") : tr("What-if");
    }
    return scene.trouble.empty() ? mode : tr("%1: stale, reconnecting").arg(mode);
}

void StatusBar::addFacts(const SceneLoader& scenes, const SceneEditor& editor) {
    QLabel* facts = views::newPlainLabel();
    QLabel* mode = views::newPlainLabel();
    facts->setObjectName("facts");
    mode->setObjectName("mode");

    for (QLabel* label : {facts, mode}) {
        label->setWordWrap(false);
        addPermanentWidget(label);
    }
    const auto refresh = [&scenes, &editor, facts, mode] {
        const views::Scene& scene = *scenes.current();
        facts->setText(views::toQt(describeCluster(*scene.workspace.cluster, scene.workspace.releaseSource)));
        mode->setText(modeOf(scene, editor));
        const bool alarms = !editor.schedulingAs().empty() || !scene.trouble.empty();
        mode->setStyleSheet(QString("font-weight: bold; padding: 0 8px;") +
                            (alarms ? "color: white; background: #b34700" : ""));
    };
    connect(&scenes, &SceneLoader::changed, this, refresh);
    connect(&editor, &SceneEditor::schedulingChanged, this, refresh);
    if (scenes.current()) {
        refresh();
    }
}

} // namespace schedscope::desktop
