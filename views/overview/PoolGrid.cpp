#include "overview/PoolGrid.h"

#include "common/Export.h"
#include "common/ObjectMenu.h"
#include "common/QtText.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace schedscope::views {

namespace {

/// From here on a node counts as full.
constexpr double fullShare = 0.9;
constexpr std::size_t mostLargeTiles = 600;

Text describe(const PoolRoom::Tile& tile) {
    return Text::join({tile.node, Text::tr("%1% of its %2 is requested", qRound(100 * tile.share), tile.resource),
                       tile.isOutOfService ? Text::tr("out of service") : Text()},
                      "\n");
}

void drawTile(QPainter& painter, const QRect& box, const PoolRoom::Tile& tile) {
    const int filled = qRound(box.height() * std::min(tile.share, 1.0));
    painter.fillRect(box, washOf(tile.isOutOfService ? Tone::Bad : Tone::Plain));
    painter.fillRect(box.adjusted(0, box.height() - filled, 0, 0), fillOf(tile.isOutOfService       ? Tone::Plain
                                                                          : tile.share >= fullShare ? Tone::Caution
                                                                                                    : Tone::Accent));
    if (tile.isOutOfService) {
        painter.setPen(QPen(fillOf(Tone::Bad), 2));
        painter.drawLine(box.bottomLeft(), box.topRight());
    }
}

} // namespace

PoolGrid::PoolGrid(Session& session) : session_(session) {
    setAccessibleName(tr("Room by pool and zone"));
    setFocusPolicy(Qt::StrongFocus);
    allowExport(this);
    setContextMenuPolicy(Qt::DefaultContextMenu);
    connect(&session.selection, &Selection::changed, this, qOverload<>(&QWidget::update));
}

void PoolGrid::setScene(ScenePtr scene) {
    scene_ = std::move(scene);
    arrange();
}

void PoolGrid::resizeEvent(QResizeEvent* event) {
    if (scene_ && event->size().width() != event->oldSize().width()) {
        arrange();
    }
}

int PoolGrid::placeLabel(const QRect& column, const Text& text, Type type) {
    const QString shown = toQt(text);
    QRect box = column;
    box.setHeight(QFontMetrics(fontOf(type)).boundingRect(column, Qt::TextWordWrap, shown).height());
    labels_.push_back({box, shown, type});
    return box.bottom() + 1;
}

int PoolGrid::placeTiles(std::span<const PoolRoom::Tile> tiles, const QRect& column, QSize pitch) {
    const int across = std::max(1, column.width() / pitch.width());
    const int seam = pitch.width() > gap(2) ? 2 : 1;
    for (int index = 0; index < std::ssize(tiles); ++index) {
        const QPoint offset(index % across * pitch.width(), index / across * pitch.height());
        tiles_.push_back({{column.topLeft() + offset, pitch - QSize(seam, seam)}, &tiles[index]});
    }
    return tiles.empty() ? column.top() : tiles_.back().box.bottom() + 1;
}

void PoolGrid::arrange() {
    tiles_.clear();
    labels_.clear();
    rules_.clear();
    const PoolRoom& room = scene_->room;
    const QSize pitch = scene_->workspace.cluster->nodes().size() > mostLargeTiles ? QSize(gap(2) - 1, gap(3))
                                                                                   : QSize(gap(4) - 1, gap(7));
    const int inner = width() - gap(6);
    const int first = std::min(inner / 4, gap(52));
    const int last = std::min(inner / 6, gap(40));
    const int zoneCount = std::max(1, static_cast<int>(room.zones.size()));
    const int each = (inner - first - last) / zoneCount;
    int top = gap(2);
    const auto column = [&](int left, int width) { return QRect(gap(3) + left, top, std::max(width - gap(3), 1), 0); };

    int bottom = std::max(placeLabel(column(0, first), Text::tr("Pool"), Type::Label),
                          placeLabel(column(inner - last, last + gap(3)), Text::tr("Emptiest node has"), Type::Label));
    for (int zone = 0; zone < std::ssize(room.zones); ++zone) {
        const Text title = room.zones[zone].empty() ? Text::tr("Nodes") : Text(room.zones[zone]);
        bottom = std::max(bottom, placeLabel(column(first + zone * each, each), title, Type::Label));
    }
    for (const PoolRoom::Row& row : room.rows) {
        rules_.push_back(bottom + gap(2));
        top = bottom + gap(4);
        QRect below = column(0, first);
        below.moveTop(placeLabel(below, row.pool, Type::Strong));
        bottom = std::max(placeLabel(below, Text::join({row.traits, row.bounds}, "\n"), Type::Small),
                          placeLabel(column(inner - last, last + gap(3)), row.mostFree, Type::Body));
        for (int zone = 0; zone < std::ssize(row.tiles); ++zone) {
            bottom = std::max(bottom, placeTiles(row.tiles[zone], column(first + zone * each, each), pitch));
        }
    }
    setFixedHeight(bottom + gap(3));
    update();
}

void PoolGrid::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    drawCard(painter, rect(), hasFocus() ? fillOf(Tone::Accent) : lineColour());
    std::ranges::for_each(rules_, [&](int y) { painter.fillRect(1, y, width() - 2, 1, tintOf(lineColour(), 0.6F)); });
    for (const auto& [box, text, type] : labels_) {
        painter.setFont(fontOf(type));
        painter.setPen(inkOf(type == Type::Small || type == Type::Label ? Tone::Faint : Tone::Plain));
        painter.drawText(box, Qt::TextWordWrap, text);
    }
    for (const auto& [box, tile] : tiles_) {
        if (box.intersects(event->rect())) {
            drawTile(painter, box, *tile);
        }
    }
    if (const QRect box = boxOf(session_.selection.node()); !box.isEmpty()) {
        painter.setPen(QPen(inkOf(Tone::Plain), 2));
        painter.drawRect(box);
    }
}

QRect PoolGrid::boxOf(const Symbol& node) const {
    const auto found = std::ranges::find(tiles_, node, [](const PlacedTile& each) { return each.tile->node; });
    return found == tiles_.end() ? QRect() : found->box;
}

const PoolRoom::Tile* PoolGrid::tileAt(const QPoint& place) const {
    const auto found = std::ranges::find_if(
        tiles_, [&](const PlacedTile& each) { return each.box.adjusted(0, 0, 2, 2).contains(place); });
    return found == tiles_.end() ? nullptr : found->tile;
}

bool PoolGrid::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const PoolRoom::Tile* tile = tileAt(help->pos());
    QToolTip::showText(help->globalPos(), tile == nullptr ? QString() : asMarkup(toQt(describe(*tile))), this);
    return true;
}

void PoolGrid::mousePressEvent(QMouseEvent* event) {
    if (const PoolRoom::Tile* tile = tileAt(event->pos()); tile != nullptr && event->button() == Qt::LeftButton) {
        session_.selection.selectNode(tile->node);
    }
}

void PoolGrid::keyPressEvent(QKeyEvent* event) {
    if (tiles_.empty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        event->ignore();
        return;
    }
    const auto found =
        std::ranges::find(tiles_, session_.selection.node(), [](const PlacedTile& each) { return each.tile->node; });
    const auto next = found == tiles_.end() ? 0 : found - tiles_.begin() + (event->key() == Qt::Key_Left ? -1 : 1);
    const PoolRoom::Tile& tile = *tiles_[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(tiles_) - 1)].tile;
    setAccessibleDescription(toQt(describe(tile)));
    session_.selection.selectNode(tile.node);
}

void PoolGrid::contextMenuEvent(QContextMenuEvent* event) {
    const PoolRoom::Tile* tile = tileAt(event->pos());
    const Symbol pointedAt = tile == nullptr ? Symbol() : tile->node;
    showObjectMenu(session_,
                   {.node = event->reason() == QContextMenuEvent::Keyboard ? session_.selection.node() : pointedAt},
                   this, event->globalPos());
}

} // namespace schedscope::views
