#include "queue/QueueView.h"

#include "queue/QueueModel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace schedscope::views {

QueueView::QueueView(Session& session)
    : Page(session), model_(new QueueModel(this)), found_(new QSortFilterProxyModel(this)), list_(new QTreeView) {
    found_->setSourceModel(model_);
    found_->setFilterRole(QueueModel::searchRole);
    found_->setFilterCaseSensitivity(Qt::CaseInsensitive);

    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search by name, label or plugin"));
    search->setAccessibleName(tr("Search the queue"));
    search->setClearButtonEnabled(true);

    list_->setAccessibleName(tr("Queue"));
    list_->setModel(found_);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QueueModel::Name, QHeaderView::Stretch);

    auto* layout = new QVBoxLayout;
    layout->setContentsMargins({});
    layout->addWidget(search);
    layout->addWidget(list_);
    setContent(layout);

    connect(search, &QLineEdit::textChanged, found_, &QSortFilterProxyModel::setFilterFixedString);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty()) {
                    this->session().selectPod(model_->podAt(found_->mapToSource(chosen.indexes().front()).row()).id());
                }
            });
    connect(&session, &Session::sceneChanged, this, &QueueView::showScene);
    connect(&session, &Session::selectionChanged, this, &QueueView::showSelection);
}

void QueueView::showScene() {
    const int place = list_->verticalScrollBar()->value();
    model_->setScene(session().scene());
    if (session().scene()->isRefresh) {
        showSelection();
        list_->verticalScrollBar()->setValue(place);
    }
    if (model_->rowCount() == 0) {
        showNotice(tr("The queue is empty."));
        return;
    }
    list_->resizeColumnToContents(QueueModel::Priority);
    list_->resizeColumnToContents(QueueModel::Result);
    showContent();
}

void QueueView::showSelection() {
    list_->setCurrentIndex(found_->mapFromSource(model_->indexOf(session().selectedPod())));
}

} // namespace schedscope::views
