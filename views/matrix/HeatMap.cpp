#include "matrix/HeatMap.h"

#include "common/Export.h"
#include "matrix/Blockers.h"

#include <QMouseEvent>
#include <QPainter>

namespace schedscope::views {

QImage HeatMap::draw(const Matrix& matrix) {
    constexpr std::size_t mostPixels = 600;
    const std::size_t width = std::min(matrix.columns.size(), mostPixels);
    const std::size_t height = std::min(matrix.rows.size(), mostPixels);
    QImage picture(static_cast<int>(width), static_cast<int>(height), QImage::Format_RGB32);
    std::vector<std::vector<NodeIndex>> nodesAt(width);
    for (std::size_t column = 0; column < matrix.columns.size(); ++column) {
        std::ranges::copy(matrix.columns[column].nodes,
                          std::back_inserter(nodesAt[column * width / matrix.columns.size()]));
    }
    for (std::size_t y = 0; y < height && width > 0; ++y) {
        const Verdicts& verdicts = *matrix.rows[y * matrix.rows.size() / height].verdicts;
        const CellColours colours(verdicts);
        std::ranges::transform(
            nodesAt, reinterpret_cast<QRgb*>(picture.scanLine(static_cast<int>(y))),
            [&](const std::vector<NodeIndex>& nodes) {
                return colours(std::ranges::min(nodes, {}, [&](NodeIndex node) { return verdicts.standingOf(node); }));
            });
    }
    return picture;
}

HeatMap::HeatMap() {
    setAccessibleName(tr("Heat map of all verdicts"));
    setFocusPolicy(Qt::StrongFocus);
    allowExport(this);
}

void HeatMap::setPicture(QImage picture, QSize cells) {
    picture_ = std::move(picture);
    cells_ = cells;
    update();
}

void HeatMap::setCurrent(QPoint cell) {
    current_ = cell;
    update();
}

void HeatMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawImage(rect(), picture_);
    const QPointF centre((current_.x() + 0.5) * width() / std::max(1, cells_.width()),
                         (current_.y() + 0.5) * height() / std::max(1, cells_.height()));
    painter.setPen(QPen(palette().text(), hasFocus() ? 2 : 1));
    painter.drawLine(QLineF(0, centre.y(), width(), centre.y()));
    painter.drawLine(QLineF(centre.x(), 0, centre.x(), height()));
}

void HeatMap::choose(QPoint cell) {
    if (!cells_.isEmpty()) {
        Q_EMIT chosen({std::clamp(cell.x(), 0, cells_.width() - 1), std::clamp(cell.y(), 0, cells_.height() - 1)});
    }
}

void HeatMap::mousePressEvent(QMouseEvent* event) {
    choose({event->pos().x() * cells_.width() / width(), event->pos().y() * cells_.height() / height()});
}

void HeatMap::keyPressEvent(QKeyEvent* event) {
    static const QMap<int, QPoint> moves = {
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    moves.contains(event->key()) ? choose(current_ + moves[event->key()]) : event->ignore();
}

} // namespace schedscope::views
