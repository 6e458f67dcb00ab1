#include "common/RoomBar.h"

#include "common/Marks.h"
#include "model/Fields.h"

#include <QPainter>

namespace schedscope::views {

namespace {

constexpr std::size_t mostNamed = 5;

/// Green is the pod's own.
QColor holderColour(std::size_t rank) {
    constexpr std::array<std::size_t, mostNamed> series = {0, 1, 3, 4, 6};
    return rank < mostNamed ? seriesColour(series[rank]) : colourOf(Standing::NotJudged);
}

} // namespace

void addRoomBar(TextPanel& panel, const Room& room, std::span<const Pod* const> leaving, std::int64_t extent) {
    const QSize size(std::max(40, std::min(panel.textWidth(), 30 * panel.fontMetrics().height())),
                     panel.fontMetrics().height() + 6);
    QPixmap bar(size * panel.devicePixelRatio());
    bar.setDevicePixelRatio(panel.devicePixelRatio());
    bar.fill(Qt::transparent);
    QPainter painter(&bar);
    const double scale =
        (size.width() - 2) / static_cast<double>(std::max({room.allocatable, room.taken + room.asked, extent}));
    const auto span = [&](std::int64_t from, std::int64_t amount) {
        return QRectF(static_cast<double>(from) * scale, 3, static_cast<double>(amount) * scale, size.height() - 6);
    };
    painter.fillRect(span(0, room.allocatable), tintOf(faintTextColour(), 0.15F));
    painter.setPen(panel.palette().base().color());
    std::int64_t reached = 0;
    for (std::size_t rank = 0; rank < room.shares.size(); ++rank) {
        const auto& [pod, amount] = room.shares[rank];
        painter.setBrush(leaving.empty()
                             ? holderColour(rank)
                             : colourOf(contains(leaving, pod) ? Standing::Unresolvable : Standing::NotJudged));
        painter.drawRect(span(std::exchange(reached, reached + amount), amount));
    }
    const QColor own = colourOf(room.taken + room.asked > room.allocatable ? Standing::Unresolvable : Standing::Fits);
    painter.setPen(own);
    painter.setBrush(QBrush(own, Qt::BDiagPattern));
    painter.drawRect(span(room.taken, room.asked));
    painter.fillRect(QRectF(span(0, room.allocatable).right(), 0, 2, size.height()), panel.palette().text());
    painter.end();
    panel.line(0, 6).add(room.describe());
    panel.line(0, 1).picture(bar);
}

void addHolders(TextPanel& panel, const Room& room) {
    std::int64_t rest = room.taken;
    for (std::size_t rank = 0; rank < std::min(mostNamed, room.shares.size()); ++rank) {
        const auto& [pod, amount] = room.shares[rank];
        panel.line(0, 1)
            .icon(swatchOf(holderColour(rank)))
            .add(Text::join({pod->key(), formatAmount(room.resource, amount)}, "  "));
        rest -= amount;
    }
    if (room.shares.size() > mostNamed) {
        panel.line(0, 1)
            .icon(swatchOf(holderColour(mostNamed)))
            .add(Text::tr("%1 more with %2", room.shares.size() - mostNamed, formatAmount(room.resource, rest)));
    }
}

} // namespace schedscope::views
