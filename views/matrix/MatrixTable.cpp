#include "matrix/MatrixTable.h"

#include "common/Export.h"
#include "common/QtText.h"
#include "look/Marks.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace schedscope::views {

namespace {

bool holdsWords(int side) {
    return side > gap(9);
}

/// Only the longest are measured.
int widthOfWidest(const QStringList& labels) {
    const qsizetype longest = labels.empty() ? 0 : std::ranges::max(labels, {}, &QString::size).size();
    const QFontMetrics metrics(fontOf(Type::Label));
    int width = 0;
    int measured = 0;
    for (const QString& label : labels) {
        constexpr int mostMeasured = 40;
        if (label.size() + 4 > longest && ++measured < mostMeasured) {
            width = std::max(width, metrics.horizontalAdvance(label));
        }
    }
    return width + gap(3);
}

void drawLines(QPainter& painter, const QRect& box, const QString& text, Type type, Tone first, Tone second) {
    const QString above = text.section('\n', 0, 0);
    const QString below = holdsWords(box.height()) ? text.section('\n', 1) : QString();
    painter.setFont(fontOf(type));
    painter.setPen(inkOf(first));
    painter.drawText(below.isEmpty() ? box : box.adjusted(0, 0, 0, -box.height() / 2),
                     below.isEmpty() ? Qt::AlignVCenter : Qt::AlignBottom,
                     painter.fontMetrics().elidedText(above, Qt::ElideMiddle, box.width()));
    painter.setFont(fontOf(Type::Small));
    painter.setPen(inkOf(second));
    painter.drawText(box.adjusted(0, box.height() / 2 + 1, 0, 0), Qt::AlignTop, below);
}

class CellPainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Matrix::Cell cell =
            static_cast<const MatrixModel*>(index.model())->matrix().cell(index.row(), index.column());
        const Tone tone = cell.isCause || cell.fitting > 0 ? toneOf(cell.standing) : Tone::Faint;
        const bool hasWords = holdsWords(option.rect.width());
        const QRect box = option.rect - (hasWords ? QMargins(2, 2, 2, 2) : QMargins(0, 0, 1, 1));
        const int side = std::min(box.height(), gap(4));
        const QPoint corner(box.left() + (hasWords ? gap(2) : (box.width() - side) / 2),
                            box.top() + (box.height() - side) / 2);
        hasWords ? drawRounded(*painter, box, washOf(tone), gap(1)) : painter->fillRect(box, washOf(tone));
        painter->drawPixmap(corner, pixmapOf(cell.standing, fillOf(tone), side, painter->device()->devicePixelRatio()));
        if (hasWords) {
            drawLines(*painter, box.adjusted(side + gap(3), 0, 0, 0),
                      toQt(Text::join({cell.verdict, cell.extent}, "\n")), Type::Label, tone, tone);
        }
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(option.palette.text(), 2));
            painter->drawRect(box.adjusted(1, 1, -1, -1));
        }
    }
};

/// It is as large as its names. Over narrow columns they stand upright.
class Header final : public QHeaderView {
public:
    using QHeaderView::QHeaderView;

    QSize sizeHint() const override {
        const MatrixLabels& labels = static_cast<const MatrixModel*>(model())->labels();
        if (orientation() == Qt::Vertical) {
            return {std::min(std::max(widthOfWidest(labels.rows), gap(26)), parentWidget()->width() / 2), 0};
        }
        return {0, isUpright() ? std::min(widthOfWidest(labels.columns), parentWidget()->height() / 2) : gap(11)};
    }

private:
    bool isUpright() const { return orientation() == Qt::Horizontal && !holdsWords(defaultSectionSize()); }

    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        const QString text = model()->headerData(section, orientation()).toString();
        painter->fillRect(box, palette().base());
        if (isUpright()) {
            painter->translate(box.bottomLeft());
            painter->rotate(-90);
        }
        const QRect place = (isUpright() ? QRect({}, box.size().transposed()) : box).adjusted(gap(2), 0, 0, 0);
        drawLines(*painter, place, text, holdsWords(place.height()) ? Type::Label : Type::Small, Tone::Plain,
                  Tone::Faint);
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
    setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);

    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(1);
        header->setResizeContentsPrecision(0);
        header->setSectionsClickable(true);
        header->setSectionResizeMode(QHeaderView::Fixed);
    }
    allowCopying(this);
}

void MatrixTable::setCellSize(Size size) {
    updateGeometries();
    const int side = size == Size::Dots ? gap(4) + 1 : gap(6);
    const int least = std::max(gap(40), widthOfWidest(static_cast<const MatrixModel*>(model())->labels().columns));
    horizontalHeader()->setDefaultSectionSize(
        size == Size::Words
            ? std::clamp(viewport()->width() / std::max(1, model()->columnCount()), least, least + gap(20))
            : side);
    verticalHeader()->setDefaultSectionSize(size == Size::Words ? gap(13) : side);
    updateGeometries();
}

} // namespace schedscope::views
