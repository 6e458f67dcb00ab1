#include "common/Export.h"
#include "common/QtText.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMessageBox>
#include <QPainter>
#include <QSaveFile>
#include <QScopeGuard>
#include <QSvgGenerator>
#include <QTableView>

namespace schedscope::views {

namespace {

/// A cluster's text must stay one cell of text in a spreadsheet.
QString cellOf(const std::function<QVariant(int role)>& valueFor) {
    const QVariant whole = valueFor(wholeTextRole);
    const QString text = (whole.isValid() ? whole : valueFor(Qt::DisplayRole)).toString().simplified();
    return text.startsWith('=') || text.startsWith('@') || text.startsWith('+') ? '\'' + text : text;
}

void addRows(QString& text, const QAbstractItemModel& model, const QModelIndex& parent, int depth, bool hasRowTitles) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        QStringList cells =
            hasRowTitles ? QStringList(cellOf([&](int role) { return model.headerData(row, Qt::Vertical, role); }))
                         : QStringList();
        for (int column = 0; column < model.columnCount(parent); ++column) {
            cells.push_back(cellOf([&](int role) { return model.index(row, column, parent).data(role); }));
        }
        text += QString(qsizetype{2} * depth, ' ') + cells.join('\t') + '\n';
        addRows(text, model, model.index(row, 0, parent), depth + 1, false);
    }
}

} // namespace

QString tableText(const QAbstractItemModel& model, bool hasRowTitles) {
    QStringList titles(hasRowTitles ? 1 : 0);
    for (int column = 0; column < model.columnCount(); ++column) {
        titles.push_back(cellOf([&](int role) { return model.headerData(column, Qt::Horizontal, role); }));
    }
    QString text = titles.join('\t') + '\n';
    addRows(text, model, {}, 0, hasRowTitles);
    return text;
}

void allowCopying(QAbstractItemView* view) {
    QAction* copy = view->addAction(QObject::tr("&Copy the table"), QKeySequence::Copy, view, [view] {
        QGuiApplication::clipboard()->setText(tableText(*view->model(), qobject_cast<QTableView*>(view) != nullptr));
    });
    copy->setShortcutContext(Qt::WidgetShortcut);
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
}

bool saveChart(QWidget& chart, const QString& path) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        return false;
    }
    const QScopeGuard restore([&chart, size = chart.size()] { chart.resize(size); });
    if (const auto* table = qobject_cast<QTableView*>(&chart)) {
        const QSize content(table->horizontalHeader()->length(), table->verticalHeader()->length());
        chart.resize(content + chart.size() - table->viewport()->size());
    }
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&file);
        drawing.setSize(chart.size());
        drawing.setViewBox(chart.rect());
        drawing.setResolution(chart.logicalDpiX());
        drawing.setTitle(chart.accessibleName());
        QPainter painter(&drawing);
        chart.render(&painter);
    } else {
        constexpr double mostPixels = 64e6;
        const double scale = std::min(2.0, std::sqrt(mostPixels / chart.width() / chart.height()));
        QImage image(chart.size() * scale, QImage::Format_RGB32);
        image.fill(chart.palette().window().color());
        QPainter painter(&image);
        painter.scale(scale, scale);
        chart.render(&painter);
        painter.end();
        image.save(&file, "PNG");
    }
    return file.commit();
}

void allowExport(QWidget* chart) {
    const auto ask = [chart] {
        QFileDialog dialog(chart, QObject::tr("Export the chart"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setMimeTypeFilters({"image/png", "image/svg+xml"});
        dialog.setDefaultSuffix("png");
        QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
            dialog.setDefaultSuffix(filter.contains("svg") ? "svg" : "png");
        });
        if (dialog.exec() == QDialog::Accepted && !saveChart(*chart, dialog.selectedFiles().front())) {
            QMessageBox::warning(chart, dialog.windowTitle(), QObject::tr("The file could not be written."));
        }
    };
    chart->addAction(QObject::tr("&Export the chart…"), chart, ask)->setObjectName("export");
    chart->setContextMenuPolicy(Qt::ActionsContextMenu);
}

} // namespace schedscope::views
