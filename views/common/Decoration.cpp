#include "common/Decoration.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextTable>

namespace schedscope::views {

namespace {

QRectF boxOf(QTextTable& table) {
    // Qt gives the table's size, but the corner of its first cell's text.
    const QTextTableCellFormat first = table.cellAt(0, 0).format().toTableCellFormat();
    return table.document()->documentLayout()->frameBoundingRect(&table).translated(-first.leftPadding(),
                                                                                    -first.topPadding()) -
           QMarginsF(0, 0, 0, table.format().topMargin() + table.format().bottomMargin());
}

void drawRules(QPainter& painter, QTextTable& table, const QRectF& box) {
    for (int row = 1; row < table.rows(); ++row) {
        const QRectF first =
            table.document()->documentLayout()->blockBoundingRect(table.cellAt(row, 0).firstCursorPosition().block());
        const double above = table.cellAt(row, 0).format().toTableCellFormat().topPadding();
        painter.fillRect(QRectF(box.left() + 1, qRound(first.top() - above), box.width() - 2, 1),
                         tintOf(lineColour(), 0.6F));
    }
}

} // namespace

QList<QRectF> Decoration::boxesIn(const QTextDocument& document) const {
    QList<QRectF> boxes;
    if (table != nullptr) {
        const QRectF whole = boxOf(*table);
        const int count = shape == Shape::Tiles ? table->columns() : 1;
        const double width = whole.width() / count;
        for (int column = 0; column < count; ++column) {
            boxes << QRectF(whole.left() + column * width, whole.top(), width - (column + 1 < count ? gap(2) : 0),
                            whole.height());
        }
        return boxes;
    }
    const QTextBlock block = document.findBlock(start);
    const QRectF paragraph = document.documentLayout()->blockBoundingRect(block);
    if (shape == Shape::Bar) {
        return {paragraph};
    }
    const double padding = shape == Shape::Badge ? gap(1) / 2.0 : gap(1);
    for (int index = 0; index < block.layout()->lineCount(); ++index) {
        const QTextLine line = block.layout()->lineAt(index);
        const int from = std::max(start - block.position(), line.textStart());
        const int to = std::min(end - block.position(), line.textStart() + line.textLength());
        if (from < to) {
            boxes << QRectF(QPointF(line.cursorToX(from), line.y() - padding),
                            QPointF(line.cursorToX(to), line.y() + line.height() + padding))
                         .translated(paragraph.topLeft());
        }
    }
    return boxes;
}

void Decoration::draw(QPainter& painter, const QTextDocument& document) const {
    for (const QRectF& box : boxesIn(document)) {
        if (shape == Shape::Badge) {
            drawBadge(painter, box, tone);
        } else if (shape == Shape::Bar) {
            drawBar(painter, box, share, fillOf(tone), ground);
        } else if (table == nullptr) {
            drawButton(painter, box, shape == Shape::PrimaryButton);
        } else {
            drawCard(painter, box, tone == Tone::Plain ? lineColour() : fillOf(tone));
            if (table->format().headerRowCount() > 0) {
                drawRules(painter, *table, box);
            }
        }
    }
}

} // namespace schedscope::views
