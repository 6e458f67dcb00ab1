#pragma once

#include <QStatusBar>

namespace schedscope::views {
class JobRunner;
class SceneEditor;
class SceneLoader;
struct Scene;
struct Session;
} // namespace schedscope::views

namespace schedscope::desktop {

/// The mode, the release and the size of what is open; and a load's progress, with Cancel.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(views::Session& session);

private:
    void addProgress(views::JobRunner& loading);
    void addFacts(const views::SceneLoader& scenes, const views::SceneEditor& editor);
    static QString modeOf(const views::Scene& scene, const views::SceneEditor& editor);
};

} // namespace schedscope::desktop
