#pragma once

#include <QApplication>
#include <QFont>
#include <QPalette>
#include <QPen>

/// The window's visual language: every colour, type size, gap and shape comes from here.
namespace schedscope::views {

/// Good, Caution and Bad stand for a verdict or a cause. Accent is for what can be clicked, and for amounts.
enum class Tone : std::uint8_t { Plain, Faint, Accent, Good, Caution, Bad };
enum class Type : std::uint8_t { Body, Strong, Small, Label, Title, Figure, Code };

QPalette paletteOf(bool isDark);

/// For text, for the ground behind it, and for bars.
QColor inkOf(Tone tone);
QColor washOf(Tone tone);
QColor fillOf(Tone tone);
QColor lineColour();
QColor tintOf(QColor colour, float opacity);

QFont fontOf(Type type, const QFont& body = QApplication::font());
/// A length in quarters of a line of text, so that it grows with the type.
int gap(int quarters);

void drawCard(QPainter& painter, const QRectF& box, const QPen& border = lineColour());
void drawBadge(QPainter& painter, const QRectF& box, Tone tone);
void drawButton(QPainter& painter, const QRectF& box, bool isPrimary);
void drawRounded(QPainter& painter, const QRectF& box, const QColor& colour, double radius = 3);
/// The filled share of a bar, on a ground of its whole length.
void drawBar(QPainter& painter, const QRectF& box, double share, const QColor& fill, const QColor& ground);

} // namespace schedscope::views
