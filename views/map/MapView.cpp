#include "map/MapView.h"

#include "common/Controls.h"
#include "common/Export.h"
#include "common/ObjectMenu.h"
#include "common/QtText.h"
#include "common/RowModel.h"
#include "diagnosis/NodeQuestion.h"
#include "look/Theme.h"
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
      timeline_(new EvictionTimeline), columns_(new QHBoxLayout) {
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
    cards_->setFrameShape(QFrame::NoFrame);
    QPalette colours = palette();
    colours.setBrush(QPalette::Base, colours.window());
    cards_->setPalette(colours);
    allowExport(cards_);
    offerObjectMenu(session, cards_, [this](const QModelIndex& index) { return Target{.node = nodeAt(index)}; });
    edit_->setToolTip(tr("One on each line. Ctrl+Enter tries them as a what-if."));
    bind_->setToolTip(tr("As a what-if. You can also drag a pod here from the queue."));
    auto* layout = new QVBoxLayout;
    layout->addWidget(newStack(cards_, 3, timeline_, 2), 1);
    layout->addLayout(newRow({edit_, bind_, nullptr}));
    columns_->addLayout(layout, 2);
    setContent(columns_);

    follow(session.scenes);
    follow(session.cycle);
    connect(model_, &CardModel::edited, &session.editor, &SceneEditor::addEdits);
    connect(timeline_, &EvictionTimeline::goneChanged, model_, &CardModel::setGone);
    connect(cards_->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, &MapView::invalidate);
    connect(
        cards_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& chosen) {
            this->session().selection.select({.node = chosen.isEmpty() ? Symbol() : nodeAt(chosen.front().topLeft())});
        });
    for (const auto signal : {&QAbstractItemView::clicked, &QAbstractItemView::activated}) {
        connect(cards_, signal, this, [this](const QModelIndex& index) {
            if (const Symbol node = nodeAt(index); !node.empty()) {
                Q_EMIT nodeChosen(node);
            }
        });
    }
}

void MapView::setBeside(QWidget* manifest) {
    columns_->insertWidget(0, manifest, 1);
    columns_->setSpacing(gap(4));
}

Symbol MapView::nodeAt(const QModelIndex& index) const {
    const auto node = model_->nodeAt(index);
    return node ? model_->scene()->workspace.cluster->nodes()[*node].name : Symbol();
}

/// A few nodes get large cards in large type, which fill the view.
void MapView::fitCards(const ScenePtr& scene) {
    constexpr double largestScale = 1.6;
    const QSize least = CardPainter::sizeFor(fontMetrics());
    const QSize room = cards_->size() - QSize(cards_->verticalScrollBar()->sizeHint().width(),
                                              cards_->horizontalHeader()->sizeHint().height());
    const StoryPtr story = session().question.isOpen() ? nullptr : session().cycle.story();
    // They may also shrink a little, so that all are in sight.
    constexpr std::size_t few = 8;
    const QSize smallest = scene->workspace.cluster->nodes().size() <= few ? least * 0.75 : least;
    model_->setScene(scene, story, room.width() / smallest.width());
    const QSize card = QSize(room.width() / model_->columnCount(), room.height() / model_->rowCount())
                           .expandedTo(smallest)
                           .boundedTo(least * 2);
    const double scale = std::min(1.0 * card.width() / least.width(), 1.0 * card.height() / least.height());
    QFont type = font();
    type.setPointSizeF(type.pointSizeF() * std::clamp(scale, 0.85, largestScale));
    cards_->setFont(type);
    cards_->horizontalHeader()->setVisible(!scene->groupingKeys.zone.empty());
    cards_->horizontalHeader()->setDefaultSectionSize(card.width());
    cards_->verticalHeader()->setDefaultSectionSize(card.height());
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
    const bool isAsking = session().question.isOpen();
    timeline_->setEvictions(isAsking ? std::vector<Eviction>() : scene->evictions);
    fitCards(scene);
    if (isAsking) {
        model_->setGone({session().question.pod()}); // It may be on its node already.
    }
    edit_->setVisible(!isAsking);
    bind_->setVisible(!isAsking);
}

void MapView::showSelection() {
    const Symbol& node = session().selection.node();
    cards_->setAutoScroll(std::exchange(highlighted_, node) != node);
    cards_->setCurrentIndex(model_->indexOf(node));
    cards_->setAutoScroll(true);
    edit_->setEnabled(!node.empty());
    bind_->setEnabled(!node.empty() &&
                      session().scenes.current()->overview.rowOf(session().selection.pod()) != nullptr);
}

bool MapView::eventFilter(QObject* /*viewport*/, QEvent* event) {
    if (event->type() == QEvent::Resize && std::exchange(size_, cards_->size()) != cards_->size()) {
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
    highlighted_ = nodeAt(cards_->indexAt(event.position().toPoint()));
    session().selection.select({.node = highlighted_});
    event.acceptProposedAction();
    if (!highlighted_.empty() && event.type() == QEvent::Drop) {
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
