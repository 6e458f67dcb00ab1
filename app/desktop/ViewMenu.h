#pragma once

#include "desktop/Preferences.h"

#include <QMenu>

namespace schedscope::desktop {

/// The views, the theme, the language and the presentation mode.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(Preferences& preferences, const QList<QAction*>& views, QWidget* window);

Q_SIGNALS:
    void appearanceChanged();

private:
    using Choices = std::initializer_list<std::pair<QString, QString>>;

    void addChoices(const QString& title, Choices choices, const QString& current,
                    void (Preferences::*set)(const QString&));

    Preferences& preferences_;
};

} // namespace schedscope::desktop
