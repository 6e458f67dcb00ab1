#include "look/Theme.h"

#include <QFontDatabase>
#include <QPainter>

namespace schedscope::views {

namespace {

/// In the light theme, and in the dark.
using Shades = std::array<QRgb, 2>;

constexpr Shades page = {0xF3F5F8, 0x191C21};
constexpr Shades card = {0xFFFFFF, 0x22262D};
constexpr Shades line = {0xDFE3E9, 0x383E48};
constexpr Shades inks[] = {{0x1C2330, 0xE6E9EE}, {0x5F6878, 0xA0A8B5}, {0x1665B3, 0x7DBEFF},
                           {0x0A7350, 0x5FD0A5}, {0x855A00, 0xF0C060}, {0xB53A08, 0xFF9668}};
constexpr Shades washes[] = {{0xE9ECF1, 0x30353E}, {0xE9ECF1, 0x2C3139}, {0xE1EDFA, 0x24384F},
                             {0xDDF2E9, 0x1E3B32}, {0xFCF0D3, 0x40361C}, {0xFDE6DD, 0x472B21}};
constexpr Shades fills[] = {{0xB4BECA, 0x5A6371}, {0xB4BECA, 0x5A6371}, {0x4D93D0, 0x4D93D0},
                            {0x009E73, 0x009E73}, {0xE69F00, 0xE69F00}, {0xD55E00, 0xE0703A}};
constexpr QRgb primaryButton = 0x1A69B8;

QColor inTheme(const Shades& shades) {
    return shades[QApplication::palette().window().color().lightness() < 128 ? 1 : 0];
}

void drawShape(QPainter& painter, const QRectF& box, const QBrush& ground, const QPen& border, double radius) {
    const double inset = border.style() == Qt::NoPen ? 0 : border.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(ground);
    painter.drawRoundedRect(QRectF(box.toRect()).adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

} // namespace

QPalette paletteOf(bool isDark) {
    const std::size_t theme = isDark ? 1 : 0;
    const auto of = [theme](const auto& table, Tone tone) {
        return QColor(table[static_cast<std::size_t>(tone)][theme]);
    };
    QPalette palette{QColor(card[theme]), QColor(page[theme])};
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText,
                                           QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, of(inks, Tone::Plain));
        palette.setColor(QPalette::Disabled, role, tintOf(of(inks, Tone::Faint), 0.6F));
    }
    palette.setColor(QPalette::Base, card[theme]);
    palette.setColor(QPalette::ToolTipBase, card[theme]);
    palette.setColor(QPalette::PlaceholderText, of(inks, Tone::Faint));
    palette.setColor(QPalette::Link, of(inks, Tone::Accent));
    palette.setColor(QPalette::Highlight, of(washes, Tone::Accent));
    return palette;
}

QColor inkOf(Tone tone) {
    return inTheme(inks[static_cast<std::size_t>(tone)]);
}

QColor washOf(Tone tone) {
    return inTheme(washes[static_cast<std::size_t>(tone)]);
}

QColor fillOf(Tone tone) {
    return inTheme(fills[static_cast<std::size_t>(tone)]);
}

QColor lineColour() {
    return inTheme(line);
}

QColor tintOf(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

QFont fontOf(Type type, const QFont& body) {
    constexpr std::array scales = {1.0, 1.0, 0.92, 0.88, 1.45, 1.8, 0.92};
    static const QString fixedFamily = QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
    QFont font = body;
    font.setPointSizeF(body.pointSizeF() * scales[static_cast<std::size_t>(type)]);
    font.setBold(type != Type::Body && type != Type::Small && type != Type::Code);
    if (type == Type::Code) {
        font.setFamilies({fixedFamily});
    }
    return font;
}

int gap(int quarters) {
    return qRound(quarters * QFontMetricsF(QApplication::font()).height() / 4);
}

void drawCard(QPainter& painter, const QRectF& box, const QPen& border) {
    drawShape(painter, box, inTheme(card), border, gap(2));
}

void drawBadge(QPainter& painter, const QRectF& box, Tone tone) {
    drawRounded(painter, box, washOf(tone), box.height() / 2);
}

void drawButton(QPainter& painter, const QRectF& box, bool isPrimary) {
    drawShape(painter, box, isPrimary ? QColor(primaryButton) : inTheme(card),
              isPrimary ? QColor(primaryButton) : tintOf(fillOf(Tone::Plain), 0.8F), gap(3) / 2.0);
}

void drawRounded(QPainter& painter, const QRectF& box, const QColor& colour, double radius) {
    drawShape(painter, box, colour, Qt::NoPen, radius);
}

void drawBar(QPainter& painter, const QRectF& box, double share, const QColor& fill, const QColor& ground) {
    drawRounded(painter, box, ground);
    if (share > 0) {
        drawRounded(
            painter,
            {box.topLeft(), QSizeF(std::clamp(box.width() * share, 3.0, std::max(3.0, box.width())), box.height())},
            fill);
    }
}

} // namespace schedscope::views
