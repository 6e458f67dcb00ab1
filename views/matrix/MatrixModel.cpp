#include "matrix/MatrixModel.h"

#include "common/QtText.h"
#include "presentation/ShortNames.h"

namespace schedscope::views {

namespace {

QString withArrow(const QString& name, Matrix::Grouping::State state) {
    return std::array{"", "▸ ", "▾ "}[static_cast<std::size_t>(state)] + name;
}

} // namespace

MatrixLabels MatrixLabels::of(const Matrix& matrix) {
    const ShortNames names(*matrix.cluster);
    MatrixLabels labels;
    QHash<QString, int> uses;
    for (const Matrix::Row& row : matrix.rows) {
        ++uses[labels.rows.emplace_back(toQt(names.in(row.title.str(translated)))).section('/', -1)];
    }
    for (qsizetype row = 0; row < labels.rows.size(); ++row) {
        const QString last = labels.rows[row].section('/', -1);
        labels.rows[row] = withArrow(uses[last] == 1 ? last : labels.rows[row], matrix.rows[row].grouping.state);
    }
    for (const Matrix::Column& column : matrix.columns) {
        labels.columns << withArrow(toQt(names.in(column.title.str(translated))), column.grouping.state);
    }
    return labels;
}

void MatrixModel::setMatrix(MatrixPtr matrix, std::shared_ptr<const MatrixLabels> labels) {
    beginResetModel();
    matrix_ = std::move(matrix);
    labels_ = std::move(labels);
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
    if (role == Qt::DisplayRole) {
        return toQt(Text::join({cell.verdict, cell.extent}, "\n"));
    }
    const Matrix::Column& column = matrix_->columns[index.column()];
    const QString text =
        column.nodes.empty()
            ? toQt(Text::join({Text::tr("%1 on %2: %3", row.title, column.title, cell.verdict), cell.reasons}, "\n"))
            : toQt(Text::join({Text::tr("%1 on %2: %3", row.title, matrix_->cluster->nodes()[cell.node].name,
                                        meaningOf(cell.standing)),
                               Text::join(textsOf(row.verdicts->pluginsRefusing(cell.node)), ", ")},
                              "\n"));
    return role == Qt::ToolTipRole ? asMarkup(text) : text;
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool isColumn = orientation == Qt::Horizontal;
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole && role != wholeTextRole) || section < 0 ||
        section >= (isColumn ? columnCount() : rowCount())) {
        return {};
    }
    const bool isSet = isColumn && matrix_->columns[section].grouping.state != Matrix::Grouping::State::Member;
    const QString total = toQt(isSet      ? nodesText(matrix_->columns[section].nodes.size())
                               : isColumn ? Text::tr("%1 of %2 pass", matrix_->totals[section], matrix_->rows.size())
                                          : Text::tr("fits on %1", matrix_->rows[section].verdicts->fitting()));
    if (role == Qt::DisplayRole) {
        return (isColumn ? labels_->columns : labels_->rows)[section] + '\n' + total;
    }
    const QString whole =
        QString("%1 (%2)").arg(toQt(isColumn ? matrix_->columns[section].title : matrix_->rows[section].title), total);
    return role == wholeTextRole ? whole : asMarkup(whole);
}

} // namespace schedscope::views
