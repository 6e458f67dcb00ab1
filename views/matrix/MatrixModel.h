#pragma once

#include "presentation/Matrix.h"

#include <QAbstractTableModel>

namespace schedscope::views {

using MatrixPtr = std::shared_ptr<const Matrix>;

/// The names of the rows and the columns, as short as keeps them apart. Any thread may make them.
struct MatrixLabels {
    static MatrixLabels of(const Matrix& matrix);

    QStringList rows;
    QStringList columns;
};

/// A matrix in words. A header has a name on its first line, and a total on its second.
class MatrixModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setMatrix(MatrixPtr matrix, std::shared_ptr<const MatrixLabels> labels);
    /// Sets a matrix that differs only in these rows. It keeps the selection.
    void setRows(MatrixPtr matrix, int first, int last);
    const Matrix& matrix() const { return *matrix_; }
    const MatrixLabels& labels() const { return *labels_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    MatrixPtr matrix_ = std::make_shared<const Matrix>();
    std::shared_ptr<const MatrixLabels> labels_ = std::make_shared<const MatrixLabels>();
};

} // namespace schedscope::views
