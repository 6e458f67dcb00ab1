#pragma once

#include "presentation/Matrix.h"

#include <QAbstractTableModel>

namespace schedscope::views {

using MatrixPtr = std::shared_ptr<const Matrix>;

/// A matrix in words. Its headers carry the totals.
class MatrixModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setMatrix(MatrixPtr matrix);
    /// Sets a matrix that differs only in these rows. It keeps the selection.
    void setRows(MatrixPtr matrix, int first, int last);
    const Matrix& matrix() const { return *matrix_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    MatrixPtr matrix_ = std::make_shared<const Matrix>();
};

} // namespace schedscope::views
