#include "desktop/ContextPicker.h"

#include "common/QtText.h"

namespace schedscope::desktop {

ContextPicker::ContextPicker(views::SceneLoader& scenes, views::SourceOpener& opener, views::Notifier& notifier)
    : scenes_(scenes), opener_(opener), notifier_(notifier) {
    setAccessibleName(tr("Context"));
    setPlaceholderText(tr("Connect to a cluster"));
    setMinimumContentsLength(24);
    connect(this, &QComboBox::textActivated, this, [this](const QString& name) {
        opener_.connectTo({.kubeconfigs = kubeconfigs(), .context = name.toStdString()});
    });
    connect(&scenes.loading(), &views::JobRunner::ended, this, &ContextPicker::showCurrent, Qt::QueuedConnection);
    showCurrent();
}

std::vector<std::string> ContextPicker::kubeconfigs() const {
    return scenes_.current() ? scenes_.current()->settings.kubeconfigs : std::vector<std::string>();
}

void ContextPicker::showPopup() {
    clear();
    try {
        std::ranges::for_each(Kubeconfig(kubeconfigs()).contexts(),
                              [this](const std::string& name) { addItem(views::toQt(name)); });
        if (count() == 0) {
            throw Error(Text::tr("There is no context to connect to: neither KUBECONFIG nor ~/.kube/config has one."));
        }
    } catch (const Error& error) {
        Q_EMIT notifier_.failed(views::toQt(error.text()));
    }
    showCurrent();
    QComboBox::showPopup();
}

void ContextPicker::showCurrent() {
    const views::ScenePtr& scene = scenes_.current();
    if (scene && scene->live && findText(scene->title) < 0) {
        addItem(scene->title);
    }
    setCurrentIndex(scene && scene->live ? findText(scene->title) : -1);
}

} // namespace schedscope::desktop
