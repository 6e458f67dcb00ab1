#pragma once

#include "presentation/Matrix.h"

#include <QImage>
#include <QWidget>

namespace schedscope::views {

/// A whole matrix in one picture.
class HeatMap : public QWidget {
    Q_OBJECT

public:
    /// Any thread may draw. Where columns share a pixel, the best of them shows.
    static QImage draw(const Matrix& matrix);

    HeatMap();

    void setPicture(QImage picture, QSize cells);
    /// `cell` is a column and a row; negative for none.
    void setCurrent(QPoint cell);

Q_SIGNALS:
    void chosen(QPoint cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(QPoint cell);

    QImage picture_;
    QSize cells_;
    QPoint current_{-1, -1};
};

} // namespace schedscope::views
