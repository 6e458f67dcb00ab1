#pragma once

#include <QAbstractItemView>

namespace schedscope::views {

/// Getting tables and charts out of the window.

/// The table as tab-separated text, with the headers, and children indented.
QString tableText(const QAbstractItemModel& model, bool hasRowTitles);

/// Ctrl+C and a context menu copy the whole table.
void allowCopying(QAbstractItemView* view);

/// Saves the whole chart as SVG if the name ends so, and else as PNG. False if it could not be written.
bool saveChart(QWidget& chart, const QString& path);

/// Gives the chart an action named `export`, in its context menu.
void allowExport(QWidget* chart);

} // namespace schedscope::views
