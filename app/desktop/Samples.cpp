#include "desktop/Samples.h"

#include "session/SourceOpener.h"

#include <QDir>
#include <QLocale>

namespace schedscope::desktop {

namespace {

QString commentAt(const QStringList& lines, int line) {
    return lines.value(line + (QLocale().language() == QLocale::Korean ? 2 : 0)).mid(2);
}

} // namespace

std::vector<Sample> Sample::all() {
    std::vector<Sample> samples;
    for (const QFileInfo& entry : QDir(":/samples").entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        file.open(QIODevice::ReadOnly);
        const QByteArray text = file.readAll();
        const QStringList lines = QString::fromUtf8(text).split('\n');
        samples.push_back({entry.baseName(), commentAt(lines, 0), commentAt(lines, 1), text});
    }
    return samples;
}

void Sample::openIn(views::SourceOpener& opener) const {
    opener.open(title, [file = name.toStdString() + ".yaml", content = text.toStdString()](const Progress&) {
        return readDumpText(file, content);
    });
}

} // namespace schedscope::desktop
