#include "common/RowView.h"

#include "common/Export.h"
#include "common/ObjectMenu.h"

#include <QHeaderView>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace schedscope::views {

namespace {

std::vector<int> pathOf(QModelIndex index) {
    std::vector<int> path;
    for (; index.isValid(); index = index.parent()) {
        path.insert(path.begin(), index.row());
    }
    return path;
}

} // namespace

RowView::RowView(Session& session, const QString& name, const QStringList& titles, int wideColumn)
    : session_(session), model_(new RowModel(titles, this)) {
    setAccessibleName(name);
    setModel(model_);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIndentation(fontMetrics().height());
    setIconSize(QSize(1, 1) * fontMetrics().height());
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(2 * fontMetrics().height());
    header()->setResizeContentsPrecision(0);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
    allowCopying(this);
    offerObjectMenu(session, this, [this](const QModelIndex& index) { return rowAt(index).target; });
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { unfolded_[pathOf(index)] = index.data().toString(); });
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& index) { unfolded_.erase(pathOf(index)); });
}

void RowView::setRows(Rows rows, bool keepsPlace) {
    const int place = verticalScrollBar()->value();
    const auto unfolded = std::exchange(unfolded_, {});
    const QScopedValueRollback guard(isSettingCurrent_, true);
    setRootIsDecorated(static_cast<bool>(rows.childrenOf));
    const ScenePtr& scene = session_.scenes.current();
    model_->setRows(std::move(rows), {scene, &scene->names});
    if (!keepsPlace) {
        return;
    }
    for (const auto& [path, title] : unfolded) {
        QModelIndex index;
        std::ranges::for_each(path, [&](int row) { index = model_->index(row, 0, index); });
        setExpanded(index, index.data().toString() == title);
    }
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(place);
}

QModelIndex RowView::indexOfPath(std::initializer_list<std::size_t> path) const {
    QModelIndex index;
    for (const std::size_t row : path) {
        index = model_->index(static_cast<int>(row), 0, index);
    }
    return index;
}

void RowView::setCurrentQuietly(const QModelIndex& index, bool scrolls) {
    const QScopedValueRollback guard(isSettingCurrent_, true);
    setAutoScroll(scrolls);
    setCurrentIndex(index);
    setAutoScroll(true);
}

void RowView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (!isSettingCurrent_ && current.isValid()) {
        Q_EMIT chosen(Row(rowAt(current)), current);
    }
}

void RowView::resizeEvent(QResizeEvent* event) {
    const bool wasInSight = visualRect(currentIndex()).intersects({{}, event->oldSize()});
    QTreeView::resizeEvent(event);
    if (wasInSight) {
        scrollTo(currentIndex());
    }
}

int RowView::sizeHintForColumn(int column) const {
    return std::min(QTreeView::sizeHintForColumn(column) + fontMetrics().averageCharWidth(), viewport()->width() / 3);
}

} // namespace schedscope::views
