#pragma once

#include "common/Page.h"

class QTableView;

namespace schedscope::views {

class MatrixModel;

/// Choosing a cell selects its pod and its node, whose details then show.
class MatrixView : public Page {
    Q_OBJECT

public:
    explicit MatrixView(Session& session);

private:
    void showScene();
    void showSelection();
    void select(const QModelIndex& cell);

    MatrixModel* model_;
    QTableView* table_;
    bool isSelecting_ = false;
};

} // namespace schedscope::views
