#include "common/RowModel.h"

#include "common/QtText.h"
#include "look/Marks.h"

#include <QApplication>
#include <QFont>
#include <QMimeData>

namespace schedscope::views {

RowModel::RowModel(QStringList titles, QObject* parent) : QAbstractItemModel(parent), titles_(std::move(titles)) {}

void RowModel::setRows(Rows rows, std::shared_ptr<const ShortNames> names) {
    beginResetModel();
    names_ = std::move(names);
    root_ = std::make_unique<Branch>(Branch{std::move(rows)});
    endResetModel();
}

const Row& RowModel::rowAt(const QModelIndex& index) const {
    auto& branch = *static_cast<Branch*>(index.internalPointer());
    const auto found = branch.made.find(index.row());
    return found == branch.made.end() ? branch.made[index.row()] = branch.rows.at(index.row()) : found->second;
}

RowModel::Branch* RowModel::branchUnder(const QModelIndex& index) const {
    if (!index.isValid()) {
        return root_.get();
    }
    auto* above = static_cast<Branch*>(index.internalPointer());
    if (index.column() > 0 || !above->rows.childrenOf) {
        return nullptr;
    }
    std::unique_ptr<Branch>& branch = above->children[index.row()];
    if (!branch) {
        branch = std::make_unique<Branch>(Branch{above->rows.childrenOf(index.row()), above, index.row()});
    }
    return branch.get();
}

QModelIndex RowModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, branchUnder(parent)) : QModelIndex();
}

QModelIndex RowModel::parent(const QModelIndex& child) const {
    const auto* branch = static_cast<const Branch*>(child.internalPointer());
    return branch == nullptr || branch->parent == nullptr ? QModelIndex()
                                                          : createIndex(branch->position, 0, branch->parent);
}

int RowModel::rowCount(const QModelIndex& parent) const {
    const Branch* branch = branchUnder(parent);
    return branch == nullptr ? 0 : static_cast<int>(branch->rows.count);
}

bool RowModel::hasChildren(const QModelIndex& parent) const {
    const auto* above = static_cast<const Branch*>(parent.internalPointer());
    const bool isPromised = above != nullptr && parent.column() == 0 && above->rows.areAllParents &&
                            !above->children.contains(parent.row());
    return isPromised || rowCount(parent) > 0;
}

int RowModel::columnCount(const QModelIndex& /*parent*/) const {
    return static_cast<int>(titles_.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = rowAt(index);
    const auto text = [&] {
        return index.column() < std::ssize(row.cells) ? toQt(row.cells[index.column()]) : QString();
    };
    QFont bold;
    bold.setBold(true);
    switch (role) {
    case Qt::DisplayRole:
        return names_ ? toQt(names_->in(text().toStdString())) : text();
    case wholeTextRole:
        return text();
    case Qt::DecorationRole:
        return index.column() == 0 && row.mark ? iconOf(*row.mark) : QVariant();
    case Qt::ToolTipRole:
        return asMarkup(row.tip.empty() ? text() : toQt(row.tip));
    case Qt::AccessibleDescriptionRole:
        return toQt(row.tip);
    case Qt::FontRole:
        return row.style == Row::Style::Strong ? bold : QVariant();
    case Qt::ForegroundRole:
        return row.style == Row::Style::Faint ? inkOf(Tone::Faint) : QVariant();
    default:
        return {};
    }
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles_.value(section) : QVariant();
}

Qt::ItemFlags RowModel::flags(const QModelIndex& index) const {
    return QAbstractItemModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

QMimeData* RowModel::mimeData(const QModelIndexList& indexes) const {
    if (indexes.empty() || rowAt(indexes.front()).target.pod.second.empty()) {
        return nullptr;
    }
    const SymbolPair& pod = rowAt(indexes.front()).target.pod;
    auto* data = new QMimeData;
    data->setData(podMimeType, QByteArray::fromStdString(pod.first.str() + '/' + pod.second.str()));
    return data;
}

} // namespace schedscope::views
