#include "common/RowView.h"

#include "common/Export.h"
#include "common/ObjectMenu.h"

#include <QHeaderView>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace schedscope::views {

namespace {

std::vector<int> pathOf(QModelIndex index) {
    std::vector<int> path;
    for (; index.isValid(); index = index.parent()) {
        path.insert(path.begin(), index.row());
    }
    return path;
}

/// As wide as its text on one line, and as high as it wraps to in the column that it has got.
class WrappingCell final : public QStyledItemDelegate {
public:
    explicit WrappingCell(QTreeView* view) : QStyledItemDelegate(view), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem cell = option;
        cell.features.setFlag(QStyleOptionViewItem::WrapText, false);
        const QSize unwrapped = QStyledItemDelegate::sizeHint(cell, index);
        cell.features.setFlag(QStyleOptionViewItem::WrapText);
        cell.rect = {0, 0, view_->columnWidth(index.column()), 1};
        const bool wraps = index.column() > 0 && unwrapped.width() > cell.rect.width();
        return {unwrapped.width(), wraps ? QStyledItemDelegate::sizeHint(cell, index).height() : unwrapped.height()};
    }

private:
    QTreeView* view_;
};

} // namespace

RowView::RowView(Session& session, const QString& name, const QStringList& titles, int wideColumn)
    : session_(session), model_(new RowModel(titles, this)) {
    setAccessibleName(name);
    setModel(model_);
    setWordWrap(true);
    setItemDelegate(new WrappingCell(this));
    setAllColumnsShowFocus(true);
    setIndentation(fontMetrics().height());
    setIconSize(QSize(1, 1) * fontMetrics().height());
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(2 * fontMetrics().height());
    header()->setResizeContentsPrecision(0);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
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
    if (scrolls && index != currentIndex()) {
        // Otherwise Qt measures every row between the two.
        setCurrentIndex({});
        scrollTo(index);
    }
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
