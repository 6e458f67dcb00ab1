#include "map/CardPainter.h"

#include "common/Marks.h"
#include "common/QtText.h"
#include "map/CardModel.h"
#include "model/Names.h"
#include "model/Strings.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPlainTextEdit>

namespace schedscope::views {

namespace {

constexpr int lineCount = 11;
constexpr int padding = 9;

/// Draws lines from the top down, as far as they fit.
class Pen {
public:
    Pen(QPainter& painter, const QRect& box) : painter_(painter), rest_(box) {}

    int linesLeft() const { return rest_.height() / painter_.fontMetrics().height(); }

    void text(const QString& text, const QColor& ink, const QIcon& icon = {}) {
        QRect line = take();
        icon.paint(&painter_, line, Qt::AlignLeft);
        line.adjust(icon.isNull() ? 0 : line.height() + 3, 0, 0, 0);
        painter_.setPen(ink);
        painter_.drawText(line, Qt::AlignVCenter,
                          painter_.fontMetrics().elidedText(text, Qt::ElideMiddle, line.width()));
    }

    /// At most `most` lines, of which the last counts what is left out.
    void list(const QStringList& items, int most, const QColor& ink, const QIcon& icon = {}) {
        for (int index = 0; index < std::min<qsizetype>(most, items.size()); ++index) {
            text(index + 1 == most && items.size() > most ? QString("%1 +%2").arg(items[index]).arg(items.size() - most)
                                                          : items[index],
                 ink, icon);
        }
    }

    void fill(const Symbol& resource, std::int64_t taken, std::int64_t whole, const QColor& ink) {
        QRect bar(rest_.left(), rest_.top() + 1, rest_.width(), painter_.fontMetrics().height() - 1);
        painter_.fillRect(bar, tintOf(faintTextColour(), 0.12F));
        bar.setWidth(qRound(bar.width() * std::min(1.0, static_cast<double>(taken) /
                                                            static_cast<double>(std::max<std::int64_t>(1, whole)))));
        painter_.fillRect(bar, tintOf(seriesColour(4), 0.5F));
        text(' ' +
                 toQt(Text::tr("%1: %2 of %3", resource, formatAmount(resource, taken), formatAmount(resource, whole))),
             ink);
    }

private:
    QRect take() {
        const QRect line(rest_.topLeft(), QSize(rest_.width(), painter_.fontMetrics().height()));
        rest_.setTop(line.bottom() + 1);
        return line;
    }

    QPainter& painter_;
    QRect rest_;
};

/// Without those that the card or its column show already. Somebody's own come before Kubernetes'.
QStringList labelsOf(const Node& node) {
    QStringList own;
    QStringList standard;
    for (const auto& [key, value] : node.labels) {
        if (key != names::hostname && key != names::zone) {
            (hasPart(key.view(), "kubernetes.io/") ? standard : own).push_back(toQt(key.str() + '=' + value.str()));
        }
    }
    return own + standard;
}

} // namespace

QSize CardPainter::sizeFor(const QFontMetrics& metrics) {
    return {12 * metrics.height(), lineCount * metrics.height() + 2 * padding};
}

void CardPainter::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const auto& model = *static_cast<const CardModel*>(index.model());
    const auto position = model.nodeAt(index);
    if (!position) {
        return;
    }
    const Cluster& cluster = *model.scene()->workspace.cluster;
    const Node& node = cluster.nodes()[*position];
    const auto verdict = model.verdictOn(node.name);
    const QColor ink = option.palette.text().color();
    const QColor colour = colourOf(verdict ? verdict->first : Standing::NotJudged);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option.state.testFlag(QStyle::State_Selected) ? QPen(ink, 2.5) : QPen(colour, 1.5));
    painter->setBrush(tintOf(colour, 0.07F));
    painter->drawRoundedRect(option.rect.adjusted(3, 3, -3, -3), 5, 5);

    Pen pen(*painter, option.rect.adjusted(padding, padding - 1, -padding, 1 - padding));
    QFont bold = option.font;
    bold.setBold(true);
    painter->setFont(bold);
    pen.text(toQt(node.name), ink);
    painter->setFont(option.font);
    if (verdict) {
        pen.text(toQt(verdict->second), ink, iconOf(verdict->first));
    }
    for (const Symbol& resource : {names::cpu, names::memory}) {
        pen.fill(resource, cluster.occupancy().requested(resource)[*position], node.allocatable.amount(resource), ink);
    }
    QStringList taints;
    std::ranges::transform(node.taints, std::back_inserter(taints),
                           [](const Taint& taint) { return toQt(taint.str()); });
    pen.list(taints, 2, ink, swatchOf(seriesColour(3)));
    QStringList pods;
    for (const Resident& resident : cluster.occupancy().residents(*position)) {
        if (!model.isGone(*resident.pod)) {
            pods.push_back(toQt(resident.pod->name));
        }
    }
    pen.list(labelsOf(node), std::max<int>(2, pen.linesLeft() - pods.size()), faintTextColour());
    pen.list(pods, pen.linesLeft(), ink, swatchOf(seriesColour(0)));
    painter->restore();
}

QWidget* CardPainter::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                   const QModelIndex& /*index*/) const {
    auto* editor = new QPlainTextEdit(parent);
    editor->setAccessibleName(tr("Taints and labels, one on each line"));
    editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    return editor;
}

void CardPainter::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                       const QModelIndex& /*index*/) const {
    QRect box = option.rect;
    box.setWidth(std::min(editor->parentWidget()->width(), std::max(box.width(), 24 * option.fontMetrics.height())));
    box.moveRight(std::min(box.right(), editor->parentWidget()->width() - 1));
    editor->setGeometry(box);
}

bool CardPainter::eventFilter(QObject* editor, QEvent* event) {
    if (event->type() == QEvent::KeyPress &&
        static_cast<QKeyEvent*>(event)->keyCombination() == (Qt::CTRL | Qt::Key_Return)) {
        Q_EMIT commitData(static_cast<QWidget*>(editor));
        Q_EMIT closeEditor(static_cast<QWidget*>(editor));
        return true;
    }
    return QStyledItemDelegate::eventFilter(editor, event);
}

} // namespace schedscope::views
