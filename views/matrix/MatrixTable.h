#pragma once

#include "matrix/MatrixModel.h"

#include <QTableView>

namespace schedscope::views {

/// The matrix cell by cell, under headers that stay in place.
class MatrixTable : public QTableView {
    Q_OBJECT

public:
    enum class Size : std::uint8_t { Dots, Marks, Words };

    explicit MatrixTable(MatrixModel* model);

    /// Words get the width that there is.
    void setCellSize(Size size);
};

} // namespace schedscope::views
