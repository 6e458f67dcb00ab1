#include "desktop/ClusterMenu.h"

#include "autoscaling/Autoscalers.h"
#include "common/QtText.h"
#include "scheduling/SchedulingControl.h"
#include "session/Session.h"
#include "whatif/EditLines.h"

#include <QFileDialog>
#include <QInputDialog>

namespace schedscope::desktop {

ClusterMenu::ClusterMenu(views::Session& session, views::SchedulingControl& scheduling, QWidget* parent)
    : QMenu(tr("&Cluster"), parent), session_(session), scheduling_(scheduling) {
    setEnabled(session.scenes.current() != nullptr);
    connect(this, &QMenu::aboutToShow, this, &ClusterMenu::rebuild);
    connect(&session.scenes, &views::SceneLoader::changed, this, [this] { setEnabled(true); });
}

void ClusterMenu::rebuild() {
    clear();
    const views::Scene& scene = *session_.scenes.current();
    QAction* scheduling = addAction(tr("&Scheduling…"), this, &ClusterMenu::toggleScheduling);
    scheduling->setObjectName("scheduling");
    scheduling->setCheckable(true);
    scheduling->setChecked(scheduling_.isOn());
    addReleases(scene.settings);
    addGates(scene.workspace.cluster->release());
    addConfiguration(scene.settings);

    QAction* extenders = addAction(tr("Call &extenders…"), this, &ClusterMenu::askToCallExtenders);
    extenders->setObjectName("extenders");
    extenders->setCheckable(true);
    extenders->setChecked(scene.settings.callExtenders);
    extenders->setEnabled(!scene.workspace.scheduler->configuration().extenders.empty());

    if (!autoscaling::autoscalersOf(*scene.workspace.cluster).empty()) {
        addAutoscaler(scene.settings);
    }
    addProfiles(scene);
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
        QAction* action = addAction(text, this, [this, version] {
            change([&](Settings& settings) {
                settings.kubeVersion = version;
                // Each release has its own gates.
                settings.featureGates.clear();
            });
        });
        action->setCheckable(true);
        action->setChecked(current.kubeVersion == version);
    };
    addSection(tr("Release"));
    addRelease(tr("As the source says"), std::nullopt);
    for (const Version& version : Release::modelled()) {
        addRelease(views::toQt(version.str()), version);
    }
}

void ClusterMenu::addGates(const Release& release) {
    gates_->clear();
    addMenu(gates_);
    for (const FeatureGate& gate : settableGates(release)) {
        const bool isOn = release.*gate.behaviour;
        QAction* action = gates_->addAction(views::toQt(gate.name), this, [this, release, name = gate.name] {
            change([&](Settings& settings) {
                for (const auto& [changed, value] : settingsToToggle(release, name)) {
                    settings.featureGates[changed] = value;
                }
            });
        });
        action->setObjectName(action->text());
        action->setCheckable(true);
        action->setChecked(isOn);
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

void ClusterMenu::addAutoscaler(const Settings& current) {
    addSection(tr("Autoscaler"));
    addAction(tr("Add &instance types…"), this, [this] {
        chooseFile(tr("Add instance types"),
                   [](Settings& settings, const std::string& file) { settings.instanceTypes.push_back(file); });
    });
    QAction* autoscale = addAction(tr("Let it add &nodes in checks"), this, [this] {
        change([](Settings& settings) { settings.autoscales = !settings.autoscales; });
    });
    autoscale->setObjectName("autoscale");
    autoscale->setCheckable(true);
    autoscale->setChecked(current.autoscales);
}

void ClusterMenu::addProfiles(const views::Scene& scene) {
    addSection(tr("Profile of the selected pod"));
    const Pod* pod =
        scene.workspace.cluster->find<Pod>(session_.selection.pod().first, session_.selection.pod().second);
    const Configuration& configuration = scene.workspace.scheduler->configuration();
    if (pod == nullptr) {
        return;
    }
    for (const Profile& profile : configuration.profiles) {
        QAction* action =
            addAction(views::toQt(profile.schedulerName).replace('&', "&&"), this,
                      [this, edits = profileEdits(*pod, profile.schedulerName)] { session_.editor.addEdits(edits); });
        action->setObjectName(views::toQt(profile.schedulerName));
        action->setCheckable(true);
        action->setChecked(profile.schedulerName == pod->schedulerName);
    }
    if (configuration.findProfile(pod->schedulerName) == nullptr) {
        addAction(
            tr("Give %1 the default profile").arg(views::toQt(pod->schedulerName).replace('&', "&&")), this,
            [this, name = pod->schedulerName] { change([&](Settings& settings) { settings.schedulerName = name; }); });
    }
}

void ClusterMenu::chooseFile(const QString& title, const std::function<void(Settings&, const std::string&)>& use) {
    if (const QString path = QFileDialog::getOpenFileName(parentWidget(), title); !path.isEmpty()) {
        change([&](Settings& settings) { use(settings, QFile::encodeName(path).toStdString()); });
    }
}

void ClusterMenu::askToCallExtenders() {
    if (session_.scenes.current()->settings.callExtenders) {
        change([](Settings&) {});
        return;
    }
    const auto& extenders = session_.scenes.current()->workspace.scheduler->configuration().extenders;
    const QString addresses = views::toQt(Text::join(textsOf(extenders, &ExtenderConfig::name), "\n"));
    views::ask(parentWidget(), tr("Call extenders"),
               tr("Send this cluster's pods and nodes to these addresses?\n\n%1").arg(addresses),
               [this, asked = session_.scenes.current()] {
                   const views::Scene& now = *session_.scenes.current();
                   if (now.live == asked->live && now.dump == asked->dump &&
                       now.workspace.configuration == asked->workspace.configuration) {
                       change([](Settings& settings) { settings.callExtenders = true; });
                   }
               });
}

void ClusterMenu::toggleScheduling() {
    if (scheduling_.isOn()) {
        scheduling_.stop();
        return;
    }
    if (const QString obstacle = scheduling_.obstacle(); !obstacle.isEmpty()) {
        Q_EMIT session_.notifier.failed(obstacle);
        return;
    }
    auto* dialog = new QInputDialog(parentWidget());
    dialog->setWindowTitle(tr("Turn Scheduling on"));
    dialog->setLabelText(views::asMarkup(
        tr("This lets Schedscope write to %1.\nEach pod waits for your approval.\n\nSchedule the pods that name:")
            .arg(session_.scenes.current()->title)));
    dialog->setTextValue(views::toQt(customScheduler));
    dialog->setOkButtonText(tr("Turn on"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, asked = session_.scenes.current()->live](const QString& name) {
                if (session_.scenes.current()->live == asked && !name.trimmed().isEmpty()) {
                    scheduling_.start(Symbol(name.trimmed().toStdString()));
                }
            });
    dialog->open();
}

void ClusterMenu::change(const std::function<void(Settings&)>& edit) {
    Settings settings = session_.scenes.current()->settings;
    // Any change may bring other addresses than those that were agreed to.
    settings.callExtenders = false;
    edit(settings);
    session_.editor.applySettings(std::move(settings));
}

} // namespace schedscope::desktop
