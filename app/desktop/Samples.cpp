#include "desktop/Samples.h"

#include "common/Session.h"

#include <QDir>

namespace schedscope::desktop {

std::vector<Sample> Sample::all() {
    std::vector<Sample> samples;
    for (const QFileInfo& entry : QDir(":/samples").entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        file.open(QIODevice::ReadOnly);
        const QByteArray text = file.readAll();
        const QStringList lines = QString::fromUtf8(text).split('\n');
        samples.push_back({entry.baseName(), lines.value(0).mid(2), lines.value(1).mid(2), text});
    }
    return samples;
}

void Sample::openIn(views::Session& session) const {
    session.open(title, [file = name.toStdString() + ".yaml", content = text.toStdString()](const Progress&) {
        return readDumpText(file, content);
    });
}

} // namespace schedscope::desktop
