#include "map/CardPainter.h"

#include "common/QtText.h"
#include "look/Marks.h"
#include "map/CardModel.h"
#include "model/Names.h"
#include "model/Strings.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPlainTextEdit>

namespace schedscope::views {

namespace {

constexpr int lineCount = 12;

/// Draws from the top down, as far as there is room.
class Pen {
public:
    Pen(QPainter& painter, const QRect& box, const QFont& font)
        : painter_(painter), rest_(box), font_(font), line_(QFontMetrics(font).height()) {}

    int pillLinesLeft() const { return rest_.height() / pillPitch(); }

    void text(const QString& text, Type type, Tone tone, const QIcon& icon = {}) {
        painter_.setFont(fontOf(type, font_));
        QRect box = rest_.adjusted(icon.isNull() ? 0 : line_ + 3, 0, 0, 0);
        icon.paint(&painter_, {rest_.topLeft(), QSize(line_, line_)});
        painter_.setPen(inkOf(tone));
        painter_.drawText(box, Qt::TextWordWrap, text, &box);
        rest_.setTop(box.bottom() + line_ / 3);
    }

    /// On at most `lines` lines, where the last pill counts what is left out.
    void pills(const QStringList& items, Tone tone, int lines) {
        painter_.setFont(fontOf(Type::Small, font_));
        const auto widthOf = [&](const QString& text) {
            return std::min(painter_.fontMetrics().horizontalAdvance(text) + line_, rest_.width());
        };
        int left = rest_.left();
        for (qsizetype index = 0; index < items.size() && lines > 0; ++index) {
            const int reserve = lines == 1 && index + 1 < items.size() ? 3 * line_ : 0;
            const bool overflows = left > rest_.left() && left + widthOf(items[index]) + reserve > rest_.right();
            if (overflows && --lines > 0) {
                left = rest_.left();
                rest_.setTop(rest_.top() + pillPitch());
            }
            const QString text = lines > 0 ? items[index] : QString("+%1").arg(items.size() - index);
            const int most = rest_.right() - left - (lines == 1 && index + 1 < items.size() ? 3 * line_ : 0);
            const QRect box(left, rest_.top(), std::min(widthOf(text), most), pillPitch() - line_ / 5);
            drawBadge(painter_, box, tone);
            painter_.setPen(inkOf(tone));
            painter_.drawText(box, Qt::AlignCenter,
                              painter_.fontMetrics().elidedText(text, Qt::ElideMiddle, box.width() - line_ / 2));
            left = box.right() + line_ / 4;
        }
        rest_.setTop(rest_.top() + (left > rest_.left() ? pillPitch() : 0));
    }

    void fill(const Symbol& resource, std::int64_t taken, std::int64_t whole) {
        text(toQt(Text::tr("%1: %2 of %3", resource, formatAmount(resource, taken), formatAmount(resource, whole))),
             Type::Small, Tone::Faint);
        const QRect bar(rest_.left(), rest_.top() - line_ / 5, rest_.width(), line_ / 2);
        drawBar(painter_, bar, static_cast<double>(taken) / static_cast<double>(std::max<std::int64_t>(1, whole)),
                fillOf(Tone::Accent), washOf(Tone::Plain));
        rest_.setTop(bar.bottom() + line_ / 2);
    }

private:
    int pillPitch() const { return line_ * 3 / 2; }

    QPainter& painter_;
    QRect rest_;
    QFont font_;
    int line_;
};

/// Somebody's own, without Kubernetes'.
QStringList labelsOf(const Node& node, const ShortNames& names) {
    QStringList own;
    for (const auto& [key, value] : node.labels) {
        if (!hasPart(key.view(), "kubernetes.io/")) {
            own.push_back(toQt(names.in(key.str() + '=' + value.str())));
        }
    }
    return own;
}

} // namespace

QSize CardPainter::sizeFor(const QFontMetrics& metrics) {
    return QSize(15, lineCount + 3) * metrics.height();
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
    const int margin = option.fontMetrics.height() * 3 / 4;
    const QRect box = option.rect - QMargins(0, 0, gap(2), gap(2));
    painter->save();
    painter->setClipRect(box, Qt::IntersectClip);
    drawCard(*painter, box,
             option.state.testFlag(QStyle::State_Selected) ? QPen(inkOf(Tone::Accent), 3)
             : verdict && verdict->first == Standing::Best ? QPen(fillOf(Tone::Good), 2)
                                                           : QPen(lineColour()));
    Pen pen(*painter, box - QMargins(margin, margin, margin, margin / 2), option.font);
    pen.text(toQt(model.scene()->names.in(node.name.view())), Type::Strong, Tone::Plain);
    if (verdict) {
        pen.text(toQt(verdict->second), Type::Body, toneOf(verdict->first), iconOf(verdict->first));
    }
    QStringList taints;
    std::ranges::transform(node.taints, std::back_inserter(taints),
                           [](const Taint& taint) { return toQt(taint.str()); });
    pen.pills(taints, Tone::Caution, 2);
    QStringList pods;
    std::int64_t cpu = 0;
    std::int64_t memory = 0;
    for (const Resident& resident : cluster.occupancy().residents(*position)) {
        if (!model.isGone(*resident.pod)) {
            pods.push_back(toQt(ShortNames::of(*resident.pod)));
            cpu += resident.footprint.cpu;
            memory += resident.footprint.memory;
        }
    }
    pen.pills(labelsOf(node, model.scene()->names), Tone::Faint, pods.size() > 2 ? 1 : 3);
    pen.fill(names::cpu, cpu, node.allocatable.amount(names::cpu));
    pen.fill(names::memory, memory, node.allocatable.amount(names::memory));
    pen.pills(pods, Tone::Accent, pen.pillLinesLeft());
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
