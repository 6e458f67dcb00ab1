#pragma once

#include "fixes/Fixes.h"
#include "session/SelectedCycle.h"

namespace schedscope::views {

using AdvicePtr = std::shared_ptr<const Advice>;

/// Searches for fixes for the selected workload or cycle, off the window's thread.
class FixFinder : public QObject {
    Q_OBJECT

public:
    FixFinder(const SceneLoader& scenes, const SelectedCycle& cycle, Notifier& notifier);

    /// Null while the search runs.
    const AdvicePtr& advice() const { return advice_; }
    bool isBusy() const { return searching_.isBusy(); }

Q_SIGNALS:
    void changed();

private:
    void search(const SelectedCycle& cycle);

    const SceneLoader& scenes_;
    /// Who is stuck, and why.
    std::string problem_;
    AdvicePtr advice_;
    JobRunner searching_;
};

} // namespace schedscope::views
