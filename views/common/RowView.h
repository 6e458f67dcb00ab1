#pragma once

#include "common/RowModel.h"

#include <QTreeView>

namespace schedscope::views {

struct Session;

/// A list or a tree of Rows that can be copied, each with the menu of its target.
class RowView : public QTreeView {
    Q_OBJECT

public:
    /// One column takes the width that the others leave.
    RowView(Session& session, const QString& name, const QStringList& titles, int wideColumn = 0);

    /// With `keepsPlace`, what was scrolled to and unfolded stays so.
    void setRows(Rows rows, bool keepsPlace = false);
    /// The row at this position of each level.
    QModelIndex indexOfPath(std::initializer_list<std::size_t> path) const;
    /// Makes this the current row without emitting `chosen`.
    void setCurrentQuietly(const QModelIndex& index, bool scrolls = true);
    const Row& rowAt(const QModelIndex& index) const { return model_->rowAt(index); }

Q_SIGNALS:
    void chosen(const schedscope::views::Row& row, const QModelIndex& index);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    int sizeHintForColumn(int column) const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Session& session_;
    RowModel* model_;
    bool isSettingCurrent_ = false;
    /// The path and the title of each unfolded row.
    std::map<std::vector<int>, QString> unfolded_;
};

} // namespace schedscope::views
