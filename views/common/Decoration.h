#pragma once

#include "look/Theme.h"

#include <functional>

class QTextDocument;
class QTextTable;

namespace schedscope::views {

/// A shape behind a part of a text document, which itself knows only square boxes.
struct Decoration {
    enum class Shape : std::uint8_t { Badge, Button, PrimaryButton, Bar, Card, Tiles };

    /// In the document's coordinates. Text that wraps has several.
    QList<QRectF> boxesIn(const QTextDocument& document) const;
    void draw(QPainter& painter, const QTextDocument& document) const;

    Shape shape;
    /// The text of a badge or a button, or the paragraph of a bar.
    int start = 0;
    int end = 0;
    Tone tone = Tone::Plain;
    std::function<void()> action = {};
    double share = 0;
    QColor ground = Qt::transparent;
    /// A card lies behind a whole table, and a tile behind each of its columns.
    QTextTable* table = nullptr;
};

} // namespace schedscope::views
