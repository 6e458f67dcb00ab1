#pragma once

#include "look/Theme.h"

#include <QStyledItemDelegate>

namespace schedscope::views {

class RowView;

/// Draws a row's three cells on two lines: a name with a count, and a cause. Both wrap, and are never cut.
class EntryPainter : public QStyledItemDelegate {
public:
    explicit EntryPainter(RowView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    struct Boxes {
        QRect name;
        QRect count;
        QRect cause;
    };

    /// From the row's top left corner.
    Boxes boxesOf(const QModelIndex& index) const;
    Type nameTypeOf(const QModelIndex& index) const;

    RowView* view_;
};

} // namespace schedscope::views
