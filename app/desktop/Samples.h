#pragma once

#include <QCoreApplication>

#include <vector>

namespace schedscope::views {
class SourceOpener;
}

namespace schedscope::desktop {

/// A cluster that is built into the program.
struct Sample {
    Q_DECLARE_TR_FUNCTIONS(schedscope::desktop::Sample)

public:
    QString file;
    QString title;
    QString description;

    static std::vector<Sample> all();
    void openIn(views::SourceOpener& opener) const;
};

} // namespace schedscope::desktop
