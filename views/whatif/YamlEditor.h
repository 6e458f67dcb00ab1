#pragma once

#include "common/Controls.h"
#include "common/YamlText.h"
#include "session/SceneEditor.h"
#include "session/SceneLoader.h"

#include <QLabel>
#include <QLineEdit>
#include <QStringListModel>
#include <QTimer>

namespace schedscope::views {

/// Changes any object, or makes a new one, as a what-if. While it is typed, it shows a fault at its line, or
/// else the lines that differ.
class YamlEditor : public QWidget {
    Q_OBJECT

public:
    YamlEditor(SceneLoader& scenes, SceneEditor& editor);

    void edit(Kind kind, const SymbolPair& name);
    /// Only what somebody would have typed of this pod, and no other object.
    void editEssentials(const Pod& pod);

Q_SIGNALS:
    void closed();

private:
    void offerNames();
    void load();
    void showText(const std::string& yaml);
    void showDifferences();
    /// The edits that the text stands for. Nothing if it has a fault, which it then shows.
    std::optional<std::vector<std::string>> check();
    void submit();

    SceneLoader& scenes_;
    SceneEditor& editor_;
    QComboBox* kind_;
    QLineEdit* name_;
    QStringListModel names_;
    QWidget* chooser_;
    YamlText* text_;
    QPlainTextEdit* differences_;
    std::string original_;
    /// Null while the whole object is shown.
    Document essentials_;
    QLabel* fault_;
    QTimer checking_;
    JobRunner naming_;
};

} // namespace schedscope::views
