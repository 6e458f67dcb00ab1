#include "desktop/Preferences.h"

#include <QFileInfo>

namespace schedscope::desktop {

Preferences::Preferences() {
    if (!store_.contains("version")) {
        store_.setValue("version", 1);
    }
}

void Preferences::addRecentFile(const QString& path) {
    constexpr qsizetype most = 10;
    QStringList paths = recentFiles();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    store_.setValue("recentFiles", paths.mid(0, most));
}

} // namespace schedscope::desktop
