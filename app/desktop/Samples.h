#pragma once

#include <QString>

#include <vector>

namespace schedscope::views {
class SourceOpener;
}

namespace schedscope::desktop {

/// A cluster that is built into the program. Its file starts with these texts as comments, in English and then Korean.
struct Sample {
    QString name;
    QString title;
    QString description;
    QByteArray text;

    static std::vector<Sample> all();
    void openIn(views::SourceOpener& opener) const;
};

} // namespace schedscope::desktop
