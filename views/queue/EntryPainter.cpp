#include "queue/EntryPainter.h"

#include "common/RowView.h"
#include "look/Marks.h"

#include <QPainter>

namespace schedscope::views {

namespace {

QString cellOf(const QModelIndex& index, int column) {
    return index.siblingAtColumn(column).data().toString();
}

/// A word that is too long for the line is broken.
int wrappingFor(const QString& text, Type type, int width) {
    const int needed = QFontMetrics(fontOf(type)).boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).width();
    return needed > width ? Qt::TextWrapAnywhere : Qt::TextWordWrap;
}

QRect boxFor(const QString& text, Type type, QPoint corner, int width) {
    const int height =
        QFontMetrics(fontOf(type)).boundingRect(0, 0, width, 0, wrappingFor(text, type, width), text).height();
    return {corner, QSize(width, text.isEmpty() ? 0 : height)};
}

} // namespace

EntryPainter::EntryPainter(RowView* view) : QStyledItemDelegate(view), view_(view) {}

Type EntryPainter::nameTypeOf(const QModelIndex& index) const {
    return !index.parent().isValid()                         ? Type::Label
           : view_->rowAt(index).style == Row::Style::Strong ? Type::Strong
                                                             : Type::Body;
}

EntryPainter::Boxes EntryPainter::boxesOf(const QModelIndex& index) const {
    int depth = 0;
    for (QModelIndex above = index.parent(); above.isValid(); above = above.parent()) {
        ++depth;
    }
    const int left = view_->rowAt(index).mark ? gap(5) : depth == 0 ? gap(3) : gap(1);
    const int width = std::max(gap(10), view_->viewport()->width() - depth * view_->indentation() - left - gap(3));
    const int countWidth = QFontMetrics(fontOf(Type::Small)).horizontalAdvance(cellOf(index, 1)) + gap(2);
    const QRect name = boxFor(cellOf(index, 0), nameTypeOf(index), {left, gap(depth == 0 ? 3 : 1)}, width - countWidth);
    return {name,
            {name.right() + 1, name.top() + 1, countWidth, name.height()},
            boxFor(cellOf(index, 2), Type::Small, {left, name.bottom() + 2}, width)};
}

QSize EntryPainter::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    return {1, index.column() > 0 ? 0 : boxesOf(index).cause.bottom() + gap(2)};
}

void EntryPainter::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Boxes boxes = boxesOf(index);
    const bool isHeading = !index.parent().isValid();
    const auto draw = [&](const QRect& box, const QString& text, Type type, Tone tone, int alignment = Qt::AlignLeft) {
        painter->setFont(fontOf(type));
        painter->setPen(inkOf(tone));
        painter->drawText(box, alignment | wrappingFor(text, type, box.width()), text);
    };
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, option.palette.highlight());
    }
    painter->translate(option.rect.topLeft());
    if (const auto mark = view_->rowAt(index).mark) {
        iconOf(*mark).paint(painter, {0, boxes.name.top(), gap(4), gap(4)});
    }
    draw(boxes.name, cellOf(index, 0), nameTypeOf(index), isHeading ? Tone::Faint : Tone::Plain);
    draw(boxes.count, cellOf(index, 1), Type::Small, Tone::Faint, Qt::AlignRight);
    draw(boxes.cause, cellOf(index, 2), Type::Small, Tone::Faint);
    if (isHeading && !view_->isExpanded(index)) {
        draw({gap(1) / 2, boxes.name.top(), gap(3), boxes.name.height()}, "▸", Type::Label, Tone::Faint);
    }
    painter->restore();
}

} // namespace schedscope::views
