#include "matrix/MatrixTable.h"

#include "common/Export.h"
#include "common/Marks.h"
#include "matrix/Blockers.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace schedscope::views {

namespace {

bool holdsWords(int width, const QFontMetrics& metrics) {
    return width > 3 * metrics.height();
}

class CellPainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Matrix& matrix = static_cast<const MatrixModel*>(index.model())->matrix();
        const Matrix::Cell cell = matrix.cell(index.row(), index.column());
        const QColor colour = CellColours(*matrix.rows[index.row()].verdicts)(cell.node);
        const QRect box = option.rect.adjusted(0, 0, -1, -1);
        const int side = std::min(box.height(), option.fontMetrics.height());
        const bool hasWords = holdsWords(box.width(), option.fontMetrics);
        const QPoint corner(hasWords ? box.left() + 3 : box.left() + (box.width() - side) / 2,
                            box.top() + (box.height() - side) / 2);
        painter->fillRect(box, tintOf(colour, cell.standing == Standing::Best ? 0.35F : 0.18F));
        painter->drawPixmap(corner, pixmapOf(cell.standing, colour, side, painter->device()->devicePixelRatio()));
        if (hasWords) {
            const QRect rest = box.adjusted(side + 6, 0, 0, 0);
            painter->setPen(option.palette.text().color());
            painter->drawText(rest, Qt::AlignVCenter,
                              option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, rest.width()));
        }
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(option.palette.text(), 2));
            painter->drawRect(box.adjusted(1, 1, -1, -1));
        }
    }
};

/// Long names lose their middle, and over narrow columns they stand upright.
class Header final : public QHeaderView {
public:
    using QHeaderView::QHeaderView;

    QSize sizeHint() const override {
        return {orientation() == Qt::Vertical ? QHeaderView::sizeHint().width() : 0,
                isUpright() ? 7 * fontMetrics().height() : 2 * fontMetrics().lineSpacing() + 8};
    }

private:
    bool isUpright() const {
        return orientation() == Qt::Horizontal && !holdsWords(defaultSectionSize(), fontMetrics());
    }

    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        QStringList lines = model()->headerData(section, orientation()).toString().split('\n');
        for (QString& line : lines) {
            line = fontMetrics().elidedText(line, Qt::ElideMiddle, (isUpright() ? box.height() : box.width()) - 6);
        }
        painter->fillRect(box, palette().window());
        painter->setPen(palette().windowText().color());
        if (!isUpright()) {
            painter->drawText(box.adjusted(3, 0, 0, 0), Qt::AlignVCenter, lines.join('\n'));
            return;
        }
        painter->translate(box.bottomLeft());
        painter->rotate(-90);
        painter->drawText(QRect(3, 0, box.height(), box.width()), Qt::AlignVCenter, lines.front());
    }
};

} // namespace

MatrixTable::MatrixTable(MatrixModel* model) {
    setAccessibleName(tr("Verdicts on each node"));
    setHorizontalHeader(new Header(Qt::Horizontal));
    setVerticalHeader(new Header(Qt::Vertical));
    setModel(model);
    setItemDelegate(new CellPainter(this));
    setSelectionMode(QAbstractItemView::SingleSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);

    verticalHeader()->setMaximumWidth(11 * fontMetrics().height());
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(1);
        header->setResizeContentsPrecision(0);
    }
    allowCopying(this);
}

void MatrixTable::setCellSize(Size size) {
    updateGeometries();
    const int line = fontMetrics().height();
    const int side = size == Size::Dots ? line + 1 : line + 10;
    horizontalHeader()->setDefaultSectionSize(
        size == Size::Words ? std::clamp(viewport()->width() / std::max(1, model()->columnCount()), 5 * line, 10 * line)
                            : side);
    verticalHeader()->setDefaultSectionSize(side);
    updateGeometries();
}

} // namespace schedscope::views
