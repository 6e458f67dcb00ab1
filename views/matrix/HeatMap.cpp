#include "matrix/HeatMap.h"

#include "common/Export.h"
#include "look/Marks.h"

#include <QMouseEvent>
#include <QPainter>

namespace schedscope::views {

namespace {

template <class Item>
std::vector<HeatMap::Picture::Run> runsOf(const std::vector<Item>& items) {
    std::vector<HeatMap::Picture::Run> runs;
    const auto shareAt = [&](std::size_t index) {
        return static_cast<double>(index) / static_cast<double>(items.size());
    };
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (const std::string& group = items[index].grouping.group;
            index == 0 || group != items[index - 1].grouping.group) {
            runs.push_back({QString::fromStdString(group), shareAt(index)});
        }
        runs.back().to = shareAt(index + 1);
    }
    return runs;
}

} // namespace

HeatMap::Colours HeatMap::colours() {
    Colours colours{};
    for (std::size_t standing = 0; standing + 1 < colours.size(); ++standing) {
        colours[standing] = fillOf(toneOf(static_cast<Standing>(standing))).rgb();
    }
    colours.back() = washOf(Tone::Plain).rgb();
    return colours;
}

HeatMap::Picture HeatMap::draw(const Matrix& matrix, const Colours& colours) {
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
        const Matrix::Row& row = matrix.rows[y * matrix.rows.size() / height];
        const Verdicts& verdicts = *row.verdicts;
        std::ranges::transform(
            nodesAt, reinterpret_cast<QRgb*>(picture.scanLine(static_cast<int>(y))),
            [&](const std::vector<NodeIndex>& nodes) {
                if (nodes.empty()) {
                    return colours.back();
                }
                const NodeIndex best =
                    std::ranges::min(nodes, {}, [&](NodeIndex node) { return verdicts.nearnessOf(node); });
                const bool hasColour =
                    verdicts.fitting() > 0 ? verdicts.fits(best) : verdicts.nearnessOf(best) == row.nearest;
                return hasColour ? colours[static_cast<std::size_t>(verdicts.standingOf(best))] : colours.back();
            });
    }
    return {picture,
            {static_cast<int>(matrix.columns.size()), static_cast<int>(matrix.rows.size())},
            runsOf(matrix.rows),
            runsOf(matrix.columns)};
}

HeatMap::HeatMap() {
    setAccessibleName(tr("Heat map of all verdicts"));
    setFocusPolicy(Qt::StrongFocus);
    allowExport(this);
}

void HeatMap::setPicture(Picture picture) {
    picture_ = std::move(picture);
    update();
}

void HeatMap::setCurrent(QPoint cell) {
    current_ = cell;
    update();
}

QRect HeatMap::plot() const {
    return rect().adjusted(std::min(width() / 3, gap(64)), gap(10), 0, 0);
}

void HeatMap::drawNames(QPainter& painter) const {
    const QRectF area = plot();
    painter.setFont(fontOf(Type::Small));
    const auto draw = [&](const QRectF& box, const QString& name, int flags, const QLineF& border) {
        if (box.height() >= gap(4) && box.width() >= gap(8)) {
            painter.setPen(inkOf(Tone::Plain));
            painter.drawText(box, flags | Qt::TextWordWrap, name);
            painter.setPen(palette().window().color());
            painter.drawLine(border);
        }
    };
    for (const auto& [name, from, to] : picture_.rows) {
        const double top = area.top() + from * area.height();
        draw({0, top, area.left() - gap(2), (to - from) * area.height()}, name, Qt::AlignVCenter | Qt::AlignRight,
             {area.left(), top, area.right(), top});
    }
    for (const auto& [name, from, to] : picture_.columns) {
        const double left = area.left() + from * area.width();
        draw({left, 0, (to - from) * area.width() - 2, area.top() - gap(1)}, name, Qt::AlignBottom,
             {left, area.top(), left, area.bottom()});
    }
}

void HeatMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF area = plot();
    painter.drawImage(area, picture_.image);
    drawNames(painter);
    const QPointF centre =
        area.topLeft() + QPointF((current_.x() + 0.5) * area.width() / std::max(1, picture_.cells.width()),
                                 (current_.y() + 0.5) * area.height() / std::max(1, picture_.cells.height()));
    painter.setClipRect(area);
    painter.setPen(QPen(palette().text(), hasFocus() ? 2 : 1));
    painter.drawLine(QLineF(0, centre.y(), width(), centre.y()));
    painter.drawLine(QLineF(centre.x(), 0, centre.x(), height()));
}

void HeatMap::choose(QPoint cell) {
    if (!picture_.cells.isEmpty()) {
        Q_EMIT chosen({std::clamp(cell.x(), 0, picture_.cells.width() - 1),
                       std::clamp(cell.y(), 0, picture_.cells.height() - 1)});
    }
}

void HeatMap::mousePressEvent(QMouseEvent* event) {
    const QPoint place = event->pos() - plot().topLeft();
    choose(
        {place.x() * picture_.cells.width() / plot().width(), place.y() * picture_.cells.height() / plot().height()});
}

void HeatMap::keyPressEvent(QKeyEvent* event) {
    static const QMap<int, QPoint> moves = {
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    moves.contains(event->key()) ? choose(current_ + moves[event->key()]) : event->ignore();
}

} // namespace schedscope::views
