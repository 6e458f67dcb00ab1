#include "desktop/ClusterMenu.h"

#include "common/QtText.h"
#include "common/Session.h"

#include <QFileDialog>
#include <QMessageBox>

namespace schedscope::desktop {

ClusterMenu::ClusterMenu(views::Session& session, QWidget* parent) : QMenu(tr("&Cluster"), parent), session_(session) {
    setEnabled(false);
    connect(this, &QMenu::aboutToShow, this, &ClusterMenu::rebuild);
    connect(&session, &views::Session::sceneChanged, this, [this] { setEnabled(true); });
}

void ClusterMenu::rebuild() {
    clear();
    const views::Scene& scene = *session_.scene();
    addReleases(scene.settings);
    addConfiguration(scene.settings);

    QAction* extenders = addAction(tr("Call &extenders…"), this, &ClusterMenu::askToCallExtenders);
    extenders->setObjectName("extenders");
    extenders->setCheckable(true);
    extenders->setChecked(scene.settings.callExtenders);
    extenders->setEnabled(!scene.workspace.scheduler->configuration().extenders.empty());

    addSection(tr("Dry run"));
    addAction(tr("&Add manifests…"), this, [this] {
        chooseFile(tr("Add manifests"),
                   [](Settings& settings, const std::string& file) { settings.additions.push_back(file); });
    });
    addAction(tr("&Remove added manifests"), this, [this] {
        change([](Settings& settings) { settings.additions.clear(); });
    })->setEnabled(!scene.settings.additions.empty());
}

void ClusterMenu::addReleases(const Settings& current) {
    const auto addRelease = [&](const QString& text, std::optional<Version> version) {
        QAction* action = addAction(
            text, this, [this, version] { change([&](Settings& settings) { settings.kubeVersion = version; }); });
        action->setCheckable(true);
        action->setChecked(current.kubeVersion == version);
    };
    addSection(tr("Release"));
    addRelease(tr("As in the dump"), std::nullopt);
    for (const Version& version : Release::modelled()) {
        addRelease(views::toQt(version.str()), version);
    }
}

void ClusterMenu::addConfiguration(const Settings& current) {
    addSection(tr("Scheduler"));
    addAction(tr("Use a &configuration…"), this, [this] {
        chooseFile(tr("Use a KubeSchedulerConfiguration"),
                   [](Settings& settings, const std::string& file) { settings.configurationFile = file; });
    });
    addAction(tr("&Drop that configuration"), this, [this] {
        change([](Settings& settings) { settings.configurationFile.clear(); });
    })->setEnabled(!current.configurationFile.empty());
}

void ClusterMenu::chooseFile(const QString& title, const std::function<void(Settings&, const std::string&)>& use) {
    if (const QString path = QFileDialog::getOpenFileName(parentWidget(), title); !path.isEmpty()) {
        change([&](Settings& settings) { use(settings, QFile::encodeName(path).toStdString()); });
    }
}

void ClusterMenu::askToCallExtenders() {
    if (session_.scene()->settings.callExtenders) {
        change([](Settings&) {});
        return;
    }
    const auto& extenders = session_.scene()->workspace.scheduler->configuration().extenders;
    const QString addresses = views::toQt(Text::join(textsOf(extenders, &ExtenderConfig::name), "\n"));
    auto* question = new QMessageBox(QMessageBox::Question, tr("Call extenders"),
                                     tr("Send this cluster's pods and nodes to these addresses?\n\n%1").arg(addresses),
                                     QMessageBox::Yes | QMessageBox::No, parentWidget());
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::No);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QDialog::finished, this, [this, asked = session_.scene()](int answer) {
        if (answer == QMessageBox::Yes && session_.scene() == asked) {
            change([](Settings& settings) { settings.callExtenders = true; });
        }
    });
    question->open();
}

void ClusterMenu::change(const std::function<void(Settings&)>& edit) {
    Settings settings = session_.scene()->settings;
    // Any change may bring other addresses than those that were agreed to.
    settings.callExtenders = false;
    edit(settings);
    session_.applySettings(std::move(settings));
}

} // namespace schedscope::desktop
