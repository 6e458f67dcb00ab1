#include "common/RoomBar.h"

#include "common/QtText.h"
#include "model/Fields.h"
#include "presentation/ShortNames.h"

#include <QPainter>

namespace schedscope::views {

namespace {

void drawName(QPainter& painter, const QRectF& box, const QString& name, const QString& amount, Tone tone) {
    const QRectF inside = box.adjusted(gap(1), 0, -gap(1), 0);
    const auto fits = [&](const QString& text) {
        const QRectF needed = painter.boundingRect(inside, Qt::TextWordWrap, text);
        return needed.width() <= inside.width() && needed.height() <= inside.height();
    };
    painter.setPen(inkOf(tone));
    painter.drawText(inside, Qt::AlignCenter | Qt::TextWordWrap,
                     fits(name + '\n' + amount) ? name + '\n' + amount
                     : fits(amount)             ? amount
                                                : QString());
}

void addBar(TextPanel& panel, const Room& room, std::span<const Pod* const> leaving, std::int64_t extent, QSize size) {
    QPixmap bar(size * panel.devicePixelRatio());
    bar.setDevicePixelRatio(panel.devicePixelRatio());
    bar.fill(Qt::transparent);
    QPainter painter(&bar);
    painter.setFont(fontOf(Type::Small));
    const bool hasNames = size.height() > gap(8);
    const double scale =
        (size.width() - 2) / static_cast<double>(std::max({room.allocatable, room.taken + room.asked, extent}));
    const auto span = [&](std::int64_t from, std::int64_t amount) {
        return QRectF(static_cast<double>(from) * scale, 3, std::max(1.0, static_cast<double>(amount) * scale - 1),
                      size.height() - 6);
    };
    drawRounded(painter, span(0, room.allocatable), washOf(Tone::Plain));
    std::int64_t reached = 0;
    for (const auto& [pod, amount] : room.shares) {
        const QRectF box = span(std::exchange(reached, reached + amount), amount);
        const Tone tone = contains(leaving, pod) ? Tone::Bad : Tone::Accent;
        drawRounded(painter, box, tintOf(fillOf(tone), hasNames ? 0.35F : 1));
        if (hasNames) {
            drawName(painter, box, toQt(ShortNames::of(*pod)), toQt(formatAmount(room.resource, amount)), Tone::Plain);
        }
    }
    const Tone own = room.taken + room.asked > room.allocatable ? Tone::Bad : Tone::Good;
    painter.setPen(fillOf(own));
    painter.setBrush(QBrush(tintOf(fillOf(own), hasNames ? 0.3F : 1), Qt::BDiagPattern));
    painter.drawRect(span(room.taken, room.asked));
    if (hasNames) {
        drawName(painter, span(room.taken, room.asked), toQt(Text::tr("this pod")),
                 toQt(formatAmount(room.resource, room.asked)), own);
    }
    painter.fillRect(QRectF(span(0, room.allocatable).right(), 0, 2, size.height()), inkOf(Tone::Plain));
    painter.end();
    panel.line(0, 1).picture(bar);
}

} // namespace

void addRoomBar(TextPanel& panel, const Room& room) {
    panel.line(0, 2).add(room.describe());
    addBar(panel, room, {}, 1, {std::clamp(panel.textWidth(), gap(10), gap(120)), gap(5)});
}

void addLargeRoomBar(TextPanel& panel, const Room& room, std::span<const Pod* const> leaving, std::int64_t extent) {
    panel.add("  ").faint(room.describe());
    addBar(panel, room, leaving, extent, {std::max(gap(10), panel.textWidth()), gap(18)});
}

void addHolders(TextPanel& panel, const Room& room) {
    constexpr std::size_t mostNamed = 5;
    std::int64_t rest = room.taken;
    for (const auto& [pod, amount] : std::span(room.shares).first(std::min(mostNamed, room.shares.size()))) {
        panel.line(0, 0).add(Text::join({formatAmount(room.resource, amount), pod->key()}, "  "), Type::Small);
        rest -= amount;
    }
    if (room.shares.size() > mostNamed) {
        panel.line(0, 0).faint(
            Text::tr("%1 more with %2", room.shares.size() - mostNamed, formatAmount(room.resource, rest)),
            Type::Small);
    }
}

} // namespace schedscope::views
