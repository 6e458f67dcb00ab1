#pragma once

#include <QWidget>

#include <optional>

class QChart;
class QChartView;
class QScrollBar;

namespace schedscope::views {

/// Stacked horizontal bars. It draws only the rows in sight, so thousands cost no more than a screenful.
class BarChart : public QWidget {
    Q_OBJECT

public:
    struct Series {
        QString name;
        QColor colour;
        /// A value for each row.
        std::vector<double> values;
    };
    struct Line {
        QString name;
        double value = 0;
        Qt::PenStyle style = Qt::DashLine;
    };

    struct Data {
        int rowCount = 0;
        std::function<QString(int row)> nameOf;
        std::vector<Series> series;
        QString unit;
        std::vector<Line> lines;
        bool hasLegend = true;
    };

    explicit BarChart(const QString& name);

    void setData(Data data);
    QChart* chart() const;

Q_SIGNALS:
    void rowClicked(int row);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    int visibleRows() const;
    void fitScrollBar();
    void redraw();

    Data data_;
    double longestBar_ = 0;
    QChartView* view_;
    QScrollBar* scrollBar_;
};

} // namespace schedscope::views
