#pragma once

#include "common/Session.h"

#include <QAbstractTableModel>

namespace schedscope::views {

/// A row for each pod of the queue, and a column for each node, by name.
class MatrixModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setScene(ScenePtr scene);
    const Pod& podAt(int row) const { return *scene_->overview.rows[row].pod; }
    const Symbol& nodeAt(int column) const { return nodes()[nodes().byName()[column]].name; }
    QModelIndex indexOf(const SymbolPair& pod, const Symbol& node) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const NodeTable& nodes() const { return scene_->overview.cluster->nodes(); }

    ScenePtr scene_;
};

} // namespace schedscope::views
