#include "matrix/MatrixModel.h"

#include "common/Marks.h"
#include "common/QtText.h"
#include "diagnosis/NodeGroups.h"
#include "diagnosis/Topics.h"

namespace schedscope::views {

void MatrixModel::setMatrix(MatrixPtr matrix) {
    beginResetModel();
    matrix_ = std::move(matrix);
    endResetModel();
}

void MatrixModel::setRows(MatrixPtr matrix, int first, int last) {
    matrix_ = std::move(matrix);
    Q_EMIT headerDataChanged(Qt::Vertical, first, last);
    Q_EMIT dataChanged(index(first, 0), index(last, columnCount() - 1));
}

int MatrixModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(matrix_->rows.size());
}

int MatrixModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(matrix_->columns.size());
}

QVariant MatrixModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)) {
        return {};
    }
    const Matrix::Row& row = matrix_->rows[index.row()];
    const Matrix::Cell cell = matrix_->cell(index.row(), index.column());
    const std::size_t nodeCount = matrix_->columns[index.column()].nodes.size();
    const std::vector<std::string> plugins = row.verdicts->pluginsRefusing(cell.node);
    if (role != Qt::DisplayRole) {
        const QString text = toQt(Text::join(
            {Text::tr("%1 on %2: %3", row.title, matrix_->cluster->nodes()[cell.node].name, meaningOf(cell.standing)),
             Text::join(textsOf(plugins), ", ")},
            "\n"));
        return role == Qt::ToolTipRole ? asMarkup(text) : text;
    }
    if (plugins.empty()) {
        return toQt(nodeCount > 1 ? Text::tr("%1 of %2", cell.fitting, nodeCount) : meaningOf(cell.standing));
    }
    return toQt(Text::join({topicOf(plugins.front()), plugins.size() > 1 ? Text(plugins.size() - 1) : Text()}, " +"));
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool isColumn = orientation == Qt::Horizontal;
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || section < 0 ||
        section >= (isColumn ? columnCount() : rowCount())) {
        return {};
    }
    const QString text =
        toQt(isColumn ? Text::tr("%1\n%2 of %3 pass", matrix_->columns[section].title, matrix_->totals[section],
                                 matrix_->rows.size())
                      : Text::tr("%1 (%2)", matrix_->rows[section].title, matrix_->rows[section].verdicts->fitting()));
    return role == Qt::DisplayRole ? text : asMarkup(text);
}

} // namespace schedscope::views
