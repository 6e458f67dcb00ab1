#include "session/SceneEditor.h"

namespace schedscope::views {

void SceneEditor::applySettings(Settings settings) {
    if (refusesChanges()) {
        return;
    }
    Scene draft = scenes_.current()->draft();
    draft.settings = std::move(settings);
    scenes_.load(tr("Judging again"), std::move(draft), [](Scene& scene, const Progress& progress) {
        if (scene.live || scene.moment) {
            scene.readMoment();
        } else {
            scene.workspace = Workspace::of(*scene.dump, scene.settings, progress);
        }
    });
}

void SceneEditor::goTo(RewinderPtr rewinder, std::optional<Time> moment) {
    if (refusesChanges()) {
        return;
    }
    Scene draft = scenes_.current()->draft();
    draft.rewinder = std::move(rewinder);
    draft.moment = moment;
    draft.isRefresh = true;
    scenes_.load(tr("Judging again"), std::move(draft), [](Scene& scene, const Progress&) { scene.readMoment(); });
}

void SceneEditor::addEdits(const std::vector<std::string>& edits) {
    play([&](EditHistory& history) {
        EditHistory::Edits all = history.current();
        all.insert(all.end(), edits.begin(), edits.end());
        history.push(std::move(all));
    });
}

void SceneEditor::replaceEdits(const std::vector<std::string>& edits) {
    play([&](EditHistory& history) { history.push(edits); });
}

void SceneEditor::undo() {
    play(&EditHistory::undo);
}

void SceneEditor::redo() {
    play(&EditHistory::redo);
}

void SceneEditor::play(const std::function<void(EditHistory&)>& move) {
    if (refusesChanges()) {
        return;
    }
    Scene draft = scenes_.current()->draft();
    move(draft.history);
    draft.settings.edits = draft.history.current();
    // The job may outlive this object, but not the loader.
    scenes_.load(tr("Playing the what-if"), std::move(draft), [&scenes = scenes_](Scene& scene, const Progress&) {
        scene.workspace = scene.workspace.withEdits(scene.settings.edits, scene.settings.defaultNamespace());
        scenes.postPreview(scene.workspace);
    });
}

void SceneEditor::setSchedulingAs(const Symbol& name) {
    if (!name.empty() && name != scenes_.current()->settings.schedulerName) {
        Settings settings = scenes_.current()->settings;
        settings.schedulerName = name;
        applySettings(std::move(settings));
    }
    schedulingAs_ = name;
    Q_EMIT schedulingChanged();
}

bool SceneEditor::refusesChanges() {
    if (!schedulingAs_.empty()) {
        Q_EMIT notifier_.failed(tr("Scheduling is on, and binds only from the cluster as it is. Turn it off first."));
    }
    return !schedulingAs_.empty();
}

} // namespace schedscope::views
