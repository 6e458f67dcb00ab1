#pragma once

#include "common/Session.h"

#include <QAbstractTableModel>

namespace schedscope::views {

/// The pods without a node in scheduling order, then those that bypassed the scheduler.
class QueueModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Priority, Result, ColumnCount };
    /// The name, labels and blocking plugins of a row's pod, for searching.
    static constexpr int searchRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setScene(ScenePtr scene);
    const Pod& podAt(int row) const;
    QModelIndex indexOf(const SymbolPair& pod) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// Null for a pod that bypassed the scheduler.
    const OverviewRow* verdictAt(int row) const;
    QString textAt(int row, int column) const;

    ScenePtr scene_;
};

} // namespace schedscope::views
