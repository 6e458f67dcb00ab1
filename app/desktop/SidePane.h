#pragma once

#include "session/Session.h"

#include <QAction>
#include <QStackedWidget>

namespace schedscope::views {
class DetailsView;
class YamlEditor;
} // namespace schedscope::views

namespace schedscope::desktop {

/// The right column: the editor while it is open, else Details while a node is selected or they are pinned.
class SidePane : public QStackedWidget {
    Q_OBJECT

public:
    SidePane(views::Session& session, bool isPinned);

    /// Opens Details for good, or closes them.
    QAction* toggleAction() const { return toggle_; }
    bool isPinned() const { return isPinned_; }
    /// While it is set, nothing shows.
    void setSuppressed(bool isSuppressed);

private:
    void edit(Kind kind, const SymbolPair& name);
    void setDetailsOpen(bool isOpen);
    void refresh();

    views::Session& session_;
    views::DetailsView* details_;
    views::YamlEditor* editor_;
    QAction* toggle_;
    bool isPinned_;
    bool isEditing_ = false;
    bool isSuppressed_ = false;
};

} // namespace schedscope::desktop
