#include "desktop/ViewMenu.h"

#include <QActionGroup>

namespace schedscope::desktop {

ViewMenu::ViewMenu(Preferences& preferences, const QList<QAction*>& views, QWidget* window)
    : QMenu(tr("&View"), window), preferences_(preferences) {
    addActions(views);
    addSeparator();
    addChoices(tr("&Theme"), {{"", tr("As the system")}, {"light", tr("Light")}, {"dark", tr("Dark")}},
               preferences.theme(), &Preferences::setTheme);
    addChoices(tr("&Language"), {{"", tr("As the system")}, {"en", "English"}, {"ko", "한국어"}},
               preferences.language(), &Preferences::setLanguage);
    QAction* presentation = addAction(tr("&Presentation"), Qt::Key_F11, this, [this](bool isOn) {
        preferences_.setPresentationMode(isOn);
        Q_EMIT appearanceChanged();
    });
    presentation->setObjectName("presentation");
    presentation->setCheckable(true);
    presentation->setChecked(preferences.isPresentationMode());
}

void ViewMenu::addChoices(const QString& title, Choices choices, const QString& current,
                          void (Preferences::*set)(const QString&)) {
    QMenu* menu = addMenu(title);
    auto* group = new QActionGroup(menu);
    for (const auto& [value, text] : choices) {
        QAction* action = menu->addAction(text, this, [this, set, chosen = value] {
            std::invoke(set, preferences_, chosen);
            Q_EMIT appearanceChanged();
        });
        action->setObjectName(value);
        action->setActionGroup(group);
        action->setCheckable(true);
        action->setChecked(value == current);
    }
}

} // namespace schedscope::desktop
