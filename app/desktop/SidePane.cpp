#include "desktop/SidePane.h"

#include "details/DetailsView.h"
#include "whatif/YamlEditor.h"

namespace schedscope::desktop {

SidePane::SidePane(views::Session& session, bool isPinned)
    : session_(session), details_(new views::DetailsView(session)),
      editor_(new views::YamlEditor(session.scenes, session.editor)), toggle_(new QAction(tr("&Details"), this)),
      isPinned_(isPinned) {
    editor_->setObjectName("editor");
    addWidget(details_);
    addWidget(editor_);
    toggle_->setCheckable(true);
    toggle_->setShortcut(Qt::Key_F9);
    const auto closeEditor = [this] {
        isEditing_ = false;
        refresh();
    };
    connect(toggle_, &QAction::triggered, this, &SidePane::setDetailsOpen);
    connect(details_, &views::DetailsView::closed, this, [this] { setDetailsOpen(false); });
    connect(editor_, &views::YamlEditor::closed, this, closeEditor);
    connect(&session.opener, &views::SourceOpener::opened, this, closeEditor);
    connect(&session.selection, &views::Selection::changed, this, &SidePane::refresh);
    connect(&session.notifier, &views::Notifier::objectWanted, this, &SidePane::edit);
    hide();
    QMetaObject::invokeMethod(this, &SidePane::refresh, Qt::QueuedConnection);
}

void SidePane::setSuppressed(bool isSuppressed) {
    isSuppressed_ = isSuppressed;
    refresh();
}

void SidePane::edit(Kind kind, const SymbolPair& name) {
    isEditing_ = true;
    refresh();
    editor_->edit(kind, name);
}

void SidePane::setDetailsOpen(bool isOpen) {
    isPinned_ = isOpen;
    isEditing_ = isEditing_ && !isOpen;
    if (!isOpen) {
        session_.selection.selectNode({});
    }
    refresh();
}

void SidePane::refresh() {
    const bool showsDetails = !isEditing_ && (isPinned_ || !session_.selection.node().empty());
    setCurrentWidget(isEditing_ ? static_cast<QWidget*>(editor_) : details_);
    toggle_->setChecked(showsDetails);
    setVisible((isEditing_ || showsDetails) && !isSuppressed_);
}

} // namespace schedscope::desktop
