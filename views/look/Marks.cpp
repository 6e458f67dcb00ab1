#include "look/Marks.h"

#include <QPainter>

namespace schedscope::views {
namespace {

constexpr QRgb green = 0x009E73;
constexpr QRgb blue = 0x0072B2;
constexpr QRgb orange = 0xE69F00;
constexpr QRgb vermilion = 0xD55E00;
constexpr QRgb sky = 0x56B4E9;
constexpr QRgb grey = 0x888888;

/// On a square of 16 units.
void drawShape(QPainter& painter, Standing standing) {
    switch (standing) {
    case Standing::Best:
        painter.drawEllipse(QPointF(8, 8), 6, 6);
        painter.setPen(QPen(Qt::white, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{4.8, 8.3}, {7.1, 10.6}, {11.2, 5.8}}));
        break;
    case Standing::Fits:
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(8, 8), 5, 5);
        break;
    case Standing::FitsByPreemption:
        painter.drawPolygon(QPolygonF({{8, 2.5}, {13.5, 8}, {8, 13.5}, {2.5, 8}}));
        break;
    case Standing::Unschedulable:
        painter.drawPolygon(QPolygonF({{8, 3}, {13.5, 12.5}, {2.5, 12.5}}));
        break;
    case Standing::Unresolvable:
        painter.drawLine(QPointF(4, 4), QPointF(12, 12));
        painter.drawLine(QPointF(4, 12), QPointF(12, 4));
        break;
    case Standing::NotJudged:
        painter.drawLine(QPointF(6, 4), QPointF(6, 12));
        painter.drawLine(QPointF(10, 4), QPointF(10, 12));
        break;
    }
}

constexpr int iconSide = 96;

} // namespace

QColor colourOf(Standing standing) {
    constexpr std::array colours = {green, green, blue, orange, vermilion, grey};
    return colours[static_cast<std::size_t>(standing)];
}

Tone toneOf(Standing standing) {
    constexpr std::array tones = {Tone::Good, Tone::Good, Tone::Accent, Tone::Caution, Tone::Bad, Tone::Faint};
    return tones[static_cast<std::size_t>(standing)];
}

const QPixmap& pixmapOf(Standing standing, const QColor& colour, int side, double pixelRatio) {
    static std::map<std::tuple<Standing, QRgb, int, double>, QPixmap> pixmaps;
    QPixmap& pixmap = pixmaps[{standing, colour.rgba(), side, pixelRatio}];
    if (pixmap.isNull()) {
        pixmap = QPixmap(QSize(side, side) * pixelRatio);
        pixmap.setDevicePixelRatio(pixelRatio);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(side / 16.0, side / 16.0);
        painter.setPen(QPen(colour, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(colour);
        drawShape(painter, standing);
    }
    return pixmap;
}

QIcon iconOf(Standing standing) {
    static std::map<Standing, QIcon> icons;
    QIcon& icon = icons[standing];
    if (icon.isNull()) {
        for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected}) {
            icon.addPixmap(
                pixmapOf(standing,
                         mode == QIcon::Selected && standing == Standing::FitsByPreemption ? sky : colourOf(standing),
                         iconSide, 1),
                mode);
        }
    }
    return icon;
}

Standing markOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::Schedulable:
        return Standing::Best;
    case Outcome::Preempts:
        return Standing::FitsByPreemption;
    case Outcome::Gated:
    case Outcome::NoProfile:
        return Standing::NotJudged;
    default:
        return Standing::Unresolvable;
    }
}

Standing markOf(Code code) {
    switch (code) {
    case Code::Success:
        return Standing::Fits;
    case Code::Unschedulable:
        return Standing::Unschedulable;
    case Code::Skip:
    case Code::Wait:
        return Standing::NotJudged;
    default:
        return Standing::Unresolvable;
    }
}

Standing markOf(const WorkloadStory& story) {
    if (story.passesByItself()) {
        return story.cause.code == CauseCode::Fits ? Standing::Best
               : story.cause.awaitsNode            ? Standing::Fits
                                                   : Standing::FitsByPreemption;
    }
    return story.isStuck ? Standing::Unresolvable : Standing::Unschedulable;
}

QColor seriesColour(std::size_t index) {
    constexpr std::array colours = {0x2A6DB5U, 0x8CC0EAU, 0x6553ADU, 0xBDB2E6U,
                                    0x3FA0C4U, 0x8A96A8U, 0x2B4A78U, 0xC9D6E5U};
    return QColor(colours[index % colours.size()]).darker(index < colours.size() ? 100 : 150);
}

QIcon swatchOf(const QColor& colour) {
    static std::map<QRgb, QIcon> icons;
    QIcon& icon = icons[colour.rgba()];
    if (icon.isNull()) {
        QPixmap pixmap(iconSide, iconSide);
        pixmap.fill(Qt::transparent);
        QPainter(&pixmap).fillRect(pixmap.rect() - QMargins(1, 1, 1, 1) * (iconSide / 6), colour);
        icon = pixmap;
    }
    return icon;
}

} // namespace schedscope::views
