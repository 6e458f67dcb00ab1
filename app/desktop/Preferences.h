#pragma once

#include <QSettings>

namespace schedscope::desktop {

/// What the window remembers from one start to the next.
class Preferences {
public:
    Preferences();

    /// `light` or `dark`; `en` or `ko`. Empty for the system's.
    QString theme() const { return store_.value("theme").toString(); }
    QString language() const { return store_.value("language").toString(); }
    bool isPresentationMode() const { return store_.value("presentation").toBool(); }
    /// The files opened lately, the latest first.
    QStringList recentFiles() const { return store_.value("recentFiles").toStringList(); }
    QVariant layout(const QString& part) const { return store_.value("layout/" + part); }

    void setTheme(const QString& theme) { store_.setValue("theme", theme); }
    void setLanguage(const QString& language) { store_.setValue("language", language); }
    void setPresentationMode(bool isOn) { store_.setValue("presentation", isOn); }
    void addRecentFile(const QString& path);
    void setLayout(const QString& part, const QVariant& state) { store_.setValue("layout/" + part, state); }

private:
    QSettings store_{QSettings::IniFormat, QSettings::UserScope, "schedscope", "schedscope"};
};

} // namespace schedscope::desktop
