#include "map/MapView.h"

#include "common/Controls.h"
#include "common/Export.h"
#include "common/QtText.h"
#include "common/RowModel.h"
#include "diagnosis/NodeQuestion.h"
#include "map/CardPainter.h"
#include "whatif/EditLines.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace schedscope::views {

MapView::MapView(Session& session)
    : Page(session), model_(new CardModel(this)), cards_(new QTableView),
      edit_(newButton("editNode", tr("Edit taints and labels"), [this] { cards_->edit(cards_->currentIndex()); })),
      bind_(newButton("bindHere", tr("Place the pod here"), [this] { bindSelected(); })),
      timeline_(new EvictionTimeline) {
    cards_->setAccessibleName(tr("Nodes by zone"));
    cards_->setModel(model_);
    cards_->setItemDelegate(new CardPainter(this));
    cards_->setShowGrid(false);
    cards_->setTabKeyNavigation(false);
    cards_->setSelectionMode(QAbstractItemView::SingleSelection);
    cards_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    cards_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    cards_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    cards_->verticalHeader()->hide();
    cards_->horizontalHeader()->setSectionsClickable(false);
    cards_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    cards_->viewport()->setAcceptDrops(true);
    cards_->viewport()->installEventFilter(this);
    allowExport(cards_);
    edit_->setToolTip(tr("One on each line. Ctrl+Enter tries them as a what-if."));
    bind_->setToolTip(tr("As a what-if. You can also drag a pod here from the queue."));
    auto* layout = new QVBoxLayout;
    layout->addLayout(newRow({edit_, bind_, nullptr}));
    layout->addWidget(newStack(cards_, 3, timeline_, 2), 1);
    setContent(layout);

    follow(session.scenes);
    follow(session.cycle);
    connect(model_, &CardModel::edited, &session.editor, &SceneEditor::addEdits);
    connect(timeline_, &EvictionTimeline::goneChanged, model_, &CardModel::setGone);
    connect(cards_->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, &MapView::invalidate);
    connect(cards_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (const auto node = chosen.isEmpty() ? std::nullopt : model_->nodeAt(chosen.front().topLeft())) {
                    this->session().selection.selectNode(model_->scene()->workspace.cluster->nodes()[*node].name);
                }
            });
}

void MapView::present() {
    const ScenePtr& scene = session().scenes.current();
    if (scene->workspace.cluster->nodes().size() == 0) {
        showNotice(tr("There are no nodes."));
        return;
    }
    if (const auto* editor = cards_->findChild<QPlainTextEdit*>(); editor != nullptr && editor->isVisible()) {
        return;
    }
    showContent();
    const QSize card = CardPainter::sizeFor(fontMetrics());
    const int width = cards_->width() - cards_->verticalScrollBar()->sizeHint().width() - 2 * cards_->frameWidth();
    model_->setScene(scene, session().question.isOpen() ? nullptr : session().cycle.story(), width / card.width());
    cards_->horizontalHeader()->setDefaultSectionSize(
        std::clamp(width / model_->columnCount(), card.width(), 2 * card.width()));
    cards_->verticalHeader()->setDefaultSectionSize(card.height());
    timeline_->setEvictions(session().question.isOpen() ? std::vector<Eviction>() : scene->evictions);
}

void MapView::showSelection() {
    const Symbol& node = session().selection.node();
    cards_->setAutoScroll(std::exchange(highlighted_, node) != node);
    cards_->setCurrentIndex(model_->indexOf(node));
    cards_->setAutoScroll(true);
    edit_->setEnabled(!node.empty());
    bind_->setEnabled(!node.empty() && !session().question.isOpen() &&
                      session().scenes.current()->overview.rowOf(session().selection.pod()) != nullptr);
}

bool MapView::eventFilter(QObject* /*viewport*/, QEvent* event) {
    if (event->type() == QEvent::Resize &&
        static_cast<QResizeEvent*>(event)->size().width() != static_cast<QResizeEvent*>(event)->oldSize().width()) {
        invalidate();
    }
    auto* drop = dynamic_cast<QDropEvent*>(event);
    if (drop == nullptr || !drop->mimeData()->hasFormat(podMimeType)) {
        return false;
    }
    drag(*drop);
    return true;
}

void MapView::drag(QDropEvent& event) {
    const QByteArrayList name = event.mimeData()->data(podMimeType).split('/');
    session().selection.selectPod({Symbol(name.front().toStdString()), Symbol(name.back().toStdString())});
    const auto node = model_->nodeAt(cards_->indexAt(event.position().toPoint()));
    if (node) {
        session().selection.selectNode(highlighted_ = model_->scene()->workspace.cluster->nodes()[*node].name);
    }
    event.acceptProposedAction();
    if (node && event.type() == QEvent::Drop) {
        bindSelected();
    }
}

void MapView::bindSelected() {
    const StoryPtr& story = session().cycle.story();
    const auto node = story ? story->decision->cluster->nodes().find(session().selection.node()) : std::nullopt;
    if (!node || story->decision->pod.id() != session().selection.pod()) {
        return;
    }
    if (story->decision->isFeasible(*node)) {
        session().editor.addEdits(bindingEdits(story->decision->pod, session().selection.node()));
    } else {
        Q_EMIT session().notifier.failed(toQt(NodeQuestion(*story->decision, session().selection.node()).answer));
    }
}

} // namespace schedscope::views
