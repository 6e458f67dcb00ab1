#pragma once

#include "history/Backlog.h"

#include <QWidget>

namespace schedscope::views {

/// Waiting pods by cause over time, with a cursor that the mouse and the arrow keys move.
class BacklogChart : public QWidget {
    Q_OBJECT

public:
    BacklogChart();

    void display(std::shared_ptr<const history::Backlog> backlog, std::vector<history::Gap> gaps);
    /// Nothing for the end.
    void setMoment(std::optional<Time> moment);
    /// What the tooltip says of a moment.
    QStringList describe(Time moment) const;
    int xOf(Time moment) const;

Q_SIGNALS:
    void momentChosen(schedscope::Time moment);

private:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Time begin() const { return backlog_->samples().front().at; }
    Time end() const { return backlog_->samples().back().at; }
    QRect plot() const;
    Time momentAt(double x) const;
    void choose(Time moment);
    void drawWaiting(QPainter& painter) const;
    void drawMarks(QPainter& painter) const;
    void drawLegend(QPainter& painter) const;

    std::shared_ptr<const history::Backlog> backlog_;
    std::vector<history::Gap> gaps_;
    std::vector<CauseCode> causes_;
    std::size_t mostWaiting_ = 0;
    std::optional<Time> moment_;
};

} // namespace schedscope::views
