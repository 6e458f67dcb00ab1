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
        /// One for each row.
        std::vector<double> values;
    };
    struct Limit {
        QString name;
        double value = 0;
    };
    struct Data {
        QStringList rows;
        std::vector<Series> series;
        QString unit;
        std::optional<Limit> limit;
    };

    BarChart();

    void setData(Data data);
    QChart* chart() const;

Q_SIGNALS:
    void rowClicked(int row);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    int rowsInSight() const;
    void fitScrollBar();
    void redraw();

    Data data_;
    double longestBar_ = 0;
    QChartView* view_;
    QScrollBar* scrollBar_;
};

} // namespace schedscope::views
