#pragma once

#include "look/Theme.h"
#include "session/Session.h"

#include <QWidget>

namespace schedscope::views {

/// Pools by zones, with a tile for each node that is filled by its scarcest resource. Choosing one selects the node.
class PoolGrid : public QWidget {
    Q_OBJECT

public:
    explicit PoolGrid(Session& session);

    void setScene(ScenePtr scene);
    /// Empty for a node that has no tile.
    QRect boxOf(const Symbol& node) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct PlacedTile {
        QRect box;
        const PoolRoom::Tile* tile = nullptr;
    };
    struct Label {
        QRect box;
        QString text;
        Type type = Type::Body;
    };

    void arrange();
    /// Gives the bottom of what it has placed.
    int placeTiles(std::span<const PoolRoom::Tile> tiles, const QRect& column, QSize pitch);
    int placeLabel(const QRect& column, const Text& text, Type type);
    const PoolRoom::Tile* tileAt(const QPoint& place) const;

    Session& session_;
    ScenePtr scene_;
    std::vector<PlacedTile> tiles_;
    std::vector<Label> labels_;
    std::vector<int> rules_;
};

} // namespace schedscope::views
