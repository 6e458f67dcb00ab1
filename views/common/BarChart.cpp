#include "common/BarChart.h"

#include "common/Export.h"
#include "common/QtText.h"
#include "look/Marks.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QBoxLayout>
#include <QChartView>
#include <QCoreApplication>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScrollBar>
#include <QToolTip>
#include <QValueAxis>

#include <cmath>

namespace schedscope::views {
namespace {

QValueAxis* newValueAxis(double most, const QString& unit) {
    const double rough = std::max(1.0, most / 6);
    const double magnitude = std::pow(10, std::floor(std::log10(rough)));
    const double ratio = rough / magnitude;
    auto* axis = new QValueAxis;
    axis->setRange(0, std::max(1.0, most) * 1.05);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickInterval(magnitude * (ratio > 2 ? 5 : std::ceil(ratio)));
    axis->setLabelFormat("%.0f");
    axis->setTitleText(asMarkup(unit));
    return axis;
}

} // namespace

BarChart::BarChart(const QString& name) : view_(new QChartView(new QChart)), scrollBar_(new QScrollBar(Qt::Vertical)) {
    view_->setAccessibleName(name);
    view_->setFocusPolicy(Qt::NoFocus);
    view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    scrollBar_->setAccessibleName(name);
    scrollBar_->setFocusPolicy(Qt::TabFocus);
    allowExport(view_);
    view_->setRenderHint(QPainter::Antialiasing);
    view_->setFrameShape(QFrame::NoFrame);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({8, 4, 16, 4});
    chart()->setBackgroundRoundness(0);
    chart()->legend()->setAlignment(Qt::AlignRight);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(view_);
    layout->addWidget(scrollBar_);
    connect(scrollBar_, &QScrollBar::valueChanged, this, &BarChart::redraw);
}

QChart* BarChart::chart() const {
    return view_->chart();
}

void BarChart::setData(Data data) {
    const bool keepsPlace = data.rowCount == data_.rowCount;
    data_ = std::move(data);
    longestBar_ = data_.lines.empty() ? 0 : std::ranges::max(data_.lines, {}, &Line::value).value;
    for (int row = 0; row < data_.rowCount; ++row) {
        double length = 0;
        for (const Series& series : data_.series) {
            length += series.values[row];
        }
        longestBar_ = std::max(longestBar_, length);
    }
    const QSignalBlocker once(scrollBar_);
    fitScrollBar();
    scrollBar_->setValue(keepsPlace ? scrollBar_->value() : 0);
    redraw();
}

int BarChart::visibleRows() const {
    const int lineHeight = fontMetrics().height();
    return std::min(data_.rowCount, std::max(1, (height() - 4 * lineHeight) / (lineHeight + 10)));
}

void BarChart::fitScrollBar() {
    scrollBar_->setRange(0, data_.rowCount - visibleRows());
    scrollBar_->setPageStep(visibleRows());
    scrollBar_->setVisible(scrollBar_->maximum() > 0);
}

void BarChart::resizeEvent(QResizeEvent* /*event*/) {
    if (visibleRows() != scrollBar_->pageStep()) {
        fitScrollBar();
        redraw();
    }
}

void BarChart::wheelEvent(QWheelEvent* event) {
    scrollBar_->event(event);
}

void BarChart::redraw() {
    chart()->removeAllSeries();
    for (QAbstractAxis* axis : chart()->axes()) {
        chart()->removeAxis(axis);
        delete axis;
    }
    // The chart counts its rows from the bottom.
    const int first = scrollBar_->value();
    const int last = std::min(first + visibleRows(), data_.rowCount) - 1;
    auto* names = new QBarCategoryAxis;
    for (int row = last; row >= first; --row) {
        // Equal names would be dropped, so each gets another number of invisible characters.
        names->append(
            asMarkup(fontMetrics().elidedText(data_.nameOf(row), Qt::ElideMiddle, std::max(width() * 2 / 5, 120)) +
                     QString(row - first, QChar(0x2060))));
    }
    names->setGridLineVisible(false);
    names->setTruncateLabels(false);
    auto* values = newValueAxis(longestBar_, data_.unit);
    chart()->addAxis(names, Qt::AlignLeft);
    chart()->addAxis(values, Qt::AlignBottom);
    const auto addSeries = [&](QAbstractSeries* series) {
        chart()->addSeries(series);
        series->attachAxis(names);
        series->attachAxis(values);
    };

    auto* bars = new QHorizontalStackedBarSeries;
    bars->setBarWidth(std::min(0.72, 0.09 * (last - first + 1)));
    for (const Series& series : data_.series) {
        auto* set = new QBarSet(asMarkup(series.name));
        for (int row = last; row >= first; --row) {
            set->append(series.values[row]);
        }
        set->setColor(series.colour);
        connect(set, &QBarSet::hovered, this, [set, name = series.name](bool isOver, int index) {
            const QString tip = asMarkup(name + ": " + QString::number(set->at(index)));
            QToolTip::showText(QCursor::pos(), isOver ? tip : QString());
        });
        bars->append(set);
    }
    connect(
        bars, &QAbstractBarSeries::clicked, this, [this, last](int index) { Q_EMIT rowClicked(last - index); },
        Qt::QueuedConnection);
    addSeries(bars);

    const QColor ink = palette().color(QPalette::Text);
    for (const auto& [name, value, style] : data_.lines) {
        auto* line = new QLineSeries;
        line->setName(asMarkup(name));
        line->append({{value, -0.5}, {value, last - first + 0.5}});
        line->setPen(QPen(ink, 2, style));
        addSeries(line);
        chart()->legend()->markers(line).front()->setShape(QLegend::MarkerShapeFromSeries);
    }
    chart()->legend()->setVisible(data_.hasLegend);
    chart()->legend()->setFont(font());
    names->setLabelsFont(font());
    values->setLabelsFont(font());
    values->setTitleFont(font());
    values->setTitleVisible(!data_.unit.isEmpty());
    values->setGridLineColor(tintOf(ink, 0.15F));
    chart()->setBackgroundBrush(palette().base());
    chart()->legend()->setLabelColor(ink);
    names->setLabelsColor(ink);
    values->setLabelsColor(ink);
    values->setTitleBrush(ink);
}

} // namespace schedscope::views
