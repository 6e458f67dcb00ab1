#pragma once

#include "presentation/Matrix.h"

#include <QImage>
#include <QWidget>

namespace schedscope::views {

/// A whole matrix in one picture, with the names of its groups.
class HeatMap : public QWidget {
    Q_OBJECT

public:
    struct Picture {
        /// Neighbours of one group, as shares of the whole.
        struct Run {
            QString name;
            double from = 0;
            double to = 0;
        };

        QImage image;
        QSize cells;
        std::vector<Run> rows;
        std::vector<Run> columns;
    };
    /// For each Standing, and then for a node that is not the cause.
    using Colours = std::array<QRgb, 7>;

    static Colours colours();
    /// Any thread may draw. Where columns share a pixel, the best of them shows.
    static Picture draw(const Matrix& matrix, const Colours& colours);

    HeatMap();

    void setPicture(Picture picture);
    /// `cell` is a column and a row; negative for none.
    void setCurrent(QPoint cell);

Q_SIGNALS:
    void chosen(QPoint cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect plot() const;
    void drawNames(QPainter& painter) const;
    void choose(QPoint cell);

    Picture picture_;
    QPoint current_{-1, -1};
};

} // namespace schedscope::views
