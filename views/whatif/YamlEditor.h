#pragma once

#include "common/Controls.h"
#include "session/SceneEditor.h"
#include "session/SceneLoader.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStringListModel>

namespace schedscope::views {

/// Changes any object, or makes a new one, as a what-if. A fault is shown at its line while it is typed.
class YamlEditor : public QDialog {
    Q_OBJECT

public:
    YamlEditor(SceneLoader& scenes, SceneEditor& editor, QWidget* parent);

    void edit(Kind kind, const SymbolPair& name);

private:
    void offerNames();
    void load();
    /// The edits that the text stands for. Nothing if it has a fault, which it then shows.
    std::optional<std::vector<std::string>> check();
    void submit();

    SceneLoader& scenes_;
    SceneEditor& editor_;
    QComboBox* kind_;
    QLineEdit* name_;
    QStringListModel names_;
    QPlainTextEdit* text_;
    QLabel* fault_;
    QTimer checking_;
    JobRunner naming_;
};

} // namespace schedscope::views
