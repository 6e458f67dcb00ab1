#include "desktop/StatusBar.h"

#include "common/QtText.h"
#include "diagnosis/Summary.h"
#include "look/Theme.h"
#include "session/Session.h"

#include <QClipboard>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QToolTip>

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
    // While this program is the active one, only it writes there.
    connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, this, [this] {
        constexpr int milliseconds = 2500;
        if (QApplication::activeWindow() != nullptr) {
            showMessage(tr("Copied"), milliseconds);
            QToolTip::showText(QCursor::pos(), tr("Copied"), nullptr, {}, milliseconds / 2);
        }
    });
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
    QString mode = scene.moment ? tr("Replay") : scene.live ? tr("Live, read-only") : tr("Snapshot");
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
    facts->setForegroundRole(QPalette::PlaceholderText);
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
        const views::Tone tone = alarms                                                      ? views::Tone::Bad
                                 : scene.settings.isWhatIf() || (scene.live && scene.moment) ? views::Tone::Caution
                                                                                             : views::Tone::Faint;
        mode->setStyleSheet(
            QString("font-weight: bold; padding: 1px 8px; border-radius: 7px; color: %1; background: %2")
                .arg(views::inkOf(tone).name(), views::washOf(tone).name()));
    };
    connect(&scenes, &SceneLoader::changed, this, refresh);
    connect(&editor, &SceneEditor::schedulingChanged, this, refresh);
    if (scenes.current()) {
        refresh();
    }
}

} // namespace schedscope::desktop
