#pragma once

#include "session/FixFinder.h"
#include "session/LessonQuestion.h"
#include "session/LiveRefresher.h"
#include "session/SceneEditor.h"
#include "session/SelectedCycle.h"
#include "session/SnapshotSaver.h"
#include "session/SourceOpener.h"

namespace schedscope::views {

/// The parts of one window's state, each after those that it uses. A widget that needs only a few takes just those.
struct Session {
    bool isBusy() const {
        return scenes.isBusy() || refresher.isBusy() || cycle.isBusy() || fixes.isBusy() || saver.isBusy();
    }

    Notifier notifier;
    Selection selection;
    LessonQuestion question;
    SceneLoader scenes{notifier};
    SourceOpener opener{scenes};
    SceneEditor editor{scenes, notifier};
    SnapshotSaver saver{scenes, notifier};
    SelectedCycle cycle{scenes, selection, notifier};
    FixFinder fixes{scenes, cycle, notifier};
    LiveRefresher refresher{scenes, notifier, [this] { return isBusy(); }};
};

} // namespace schedscope::views
