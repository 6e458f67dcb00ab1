#include "matrix/MatrixView.h"

#include "common/Disposal.h"
#include "common/Marks.h"
#include "common/QtText.h"
#include "common/TextPanel.h"
#include "matrix/Blockers.h"

#include <QAction>
#include <QApplication>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace schedscope::views {

namespace {

enum RowKind : std::uint8_t { Pods, Plugins };
enum Grouping : std::uint8_t { EachNode, EqualVerdicts };
constexpr int closestZoom = 3;

/// The closest at which most of them are in sight.
int zoomFor(int columns) {
    return columns <= 8 ? closestZoom : columns <= 20 ? 2 : columns <= 100 ? 1 : 0;
}

QWidget* newLegend(Session& session) {
    auto* legend = new TextPanel(session, MatrixView::tr("Legend"));
    legend->fitToText();
    legend->setFocusPolicy(Qt::NoFocus);
    // Joined, so that a line breaks only between two entries.
    const auto add = [&](const QIcon& icon, const Text& meaning) {
        legend->icon(icon).add(
            toQt(meaning).replace(' ', QChar::Nbsp).split("", Qt::SkipEmptyParts).join(QChar(0x2060)).toStdString() +
            "   ");
    };
    legend->write({}, [&] {
        for (const Standing standing : {Standing::Best, Standing::Fits, Standing::FitsByPreemption,
                                        Standing::Unschedulable, Standing::Unresolvable}) {
            add(standing <= Standing::Fits ? iconOf(standing) : pixmapOf(standing, faintTextColour(), 64, 1),
                meaningOf(standing));
        }
        legend->line();
        std::ranges::for_each(allBlockers(),
                              [&](const Blocker& blocker) { add(swatchOf(blocker.colour), blocker.title); });
    });
    return legend;
}

} // namespace

MatrixView::MatrixView(Session& session)
    : Page(session), rows_(newCombo("rows", tr("Rows"), {tr("All pods"), tr("This pod's plugins")})),
      columns_(newCombo("columns", tr("Columns"), {tr("Each node"), tr("Equal verdicts")})),
      nearest_(new QCheckBox(tr("Nearest first"))), zoom_(new QSlider(Qt::Horizontal)), model_(new MatrixModel(this)),
      table_(new MatrixTable(model_)), heatMap_(new HeatMap), zoomPages_(new QStackedWidget) {
    nearest_->setObjectName("nearest");
    nearest_->setToolTip(tr("Sort the nodes by how near they come to taking the selected pod"));
    zoom_->setAccessibleName(tr("Zoom"));
    zoom_->setRange(0, closestZoom);
    zoom_->setPageStep(1);
    zoom_->setFixedWidth(5 * fontMetrics().height());
    zoomPages_->addWidget(table_);
    zoomPages_->addWidget(heatMap_);
    addAction(tr("Zoom in"), QKeySequence::ZoomIn, this, [this] { zoom_->setValue(zoom_->value() + 1); });
    addAction(tr("Zoom out"), QKeySequence::ZoomOut, this, [this] { zoom_->setValue(zoom_->value() - 1); });

    auto* layout = new QVBoxLayout;
    layout->addLayout(newRow({rows_, columns_, nearest_, new QLabel(tr("Zoom")), zoom_}));
    layout->addWidget(zoomPages_, 1);
    layout->addWidget(newLegend(session));
    setContent(layout);

    follow(session.scenes);
    connect(&session.cycle, &SelectedCycle::changed, this, [this] {
        if (rows_->currentIndex() == Plugins || nearest_->isChecked() || !notice().isEmpty()) {
            invalidate();
        }
    });
    connect(&session.scenes, &SceneLoader::previewReady, this, &MatrixView::previewVisibleRows);
    connect(rows_, &QComboBox::activated, this, &MatrixView::invalidate);
    connect(columns_, &QComboBox::activated, this, &MatrixView::invalidate);
    connect(nearest_, &QCheckBox::toggled, this, &MatrixView::invalidate);
    connect(zoom_, &QSlider::valueChanged, this, [this](int level) {
        zoomTo(level);
        table_->scrollTo(table_->currentIndex());
    });
    connect(heatMap_, &HeatMap::chosen, this, &MatrixView::select);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty() && !isSettingCurrent_) {
                    select({chosen.front().left(), chosen.front().top()});
                }
            });
    zoom_->setValue(closestZoom);
}

void MatrixView::zoomTo(int level) {
    zoomPages_->setCurrentWidget(level == 0 ? static_cast<QWidget*>(heatMap_) : table_);
    if (level > 0) {
        table_->setCellSize(static_cast<MatrixTable::Size>(level - 1));
    }
}

void MatrixView::offerGroupings(const GroupingKeys& keys) {
    if (std::exchange(offeredKeys_, keys.all) == keys.all) {
        return;
    }
    const QString chosen = columns_->currentText();
    columns_->model()->removeRows(EqualVerdicts + 1, columns_->count() - EqualVerdicts - 1);
    const auto offer = [this](const QString& title, const Symbol& key) {
        if (!key.empty()) {
            columns_->addItem(title, toQt(key));
        }
    };
    offer(tr("By zone"), keys.zone);
    offer(tr("By pool"), keys.pool);
    std::ranges::for_each(keys.all, [&](const Symbol& key) { offer(toQt(key), key); });
    columns_->setCurrentIndex(std::max(0, columns_->findText(chosen)));
}

Matrix::Layout MatrixView::chosenLayout() const {
    return {Symbol(columns_->currentData().toString().toStdString()), columns_->currentIndex() == EqualVerdicts,
            nearest_->isChecked()};
}

void MatrixView::present() {
    const ScenePtr& scene = session().scenes.current();
    const StoryPtr& story = session().cycle.story();
    offerGroupings(scene->groupingKeys);
    if (scene->workspace.cluster->nodes().size() == 0) {
        showNotice(tr("There are no nodes."));
        return;
    }
    const bool showsPlugins = rows_->currentIndex() == Plugins || scene->overview.rows.empty();
    if (showsPlugins && !storyOrNotice()) {
        return;
    }
    showContent();
    jobs().start({}, [this, scene, story, showsPlugins, layout = chosenLayout()](const Progress&) {
        const MatrixPtr matrix = shareLarge(showsPlugins ? Matrix::ofPlugins(*story, layout)
                                                         : Matrix::ofQueue(scene->overview, story.get(), layout));
        return [this, matrix, picture = HeatMap::draw(*matrix), scene, showsPlugins] {
            ofQueue_ = showsPlugins ? nullptr : matrix;
            showMatrix(matrix, picture, scene->isRefresh);
        };
    });
}

void MatrixView::previewVisibleRows(const std::shared_ptr<const Workspace>& edited) {
    if (!ofQueue_ || !table_->isVisible() || !isUpToDate()) {
        return;
    }
    // An edit that is cancelled brings no scene, and its preview must go all the same.
    connect(&session().scenes.loading(), &JobRunner::ended, this, &MatrixView::invalidate, Qt::SingleShotConnection);
    const int first = std::max(0, table_->rowAt(0));
    const int count = std::min(model_->rowCount() - first,
                               table_->viewport()->height() / table_->verticalHeader()->defaultSectionSize() + 2);
    jobs().start({}, [this, edited, first, count, shown = ofQueue_](const Progress&) {
        return [this, first, count, preview = shareLarge(shown->withRowsJudged(edited->side(), first, count))] {
            model_->setRows(preview, first, first + count - 1);
        };
    });
}

void MatrixView::showMatrix(const MatrixPtr& matrix, QImage picture, bool keepsPlace) {
    const int columnsBefore = model_->columnCount();
    model_->setMatrix(matrix);
    if (const int columns = model_->columnCount(); columns != columnsBefore && (!keepsPlace || columnsBefore == 0)) {
        zoom_->setValue(zoomFor(columns));
    }
    zoomTo(zoom_->value());
    heatMap_->setPicture(std::move(picture), {model_->columnCount(), model_->rowCount()});
    table_->setAutoScroll(!keepsPlace);
    showSelection();
    table_->setAutoScroll(true);
}

void MatrixView::showSelection() {
    const Matrix& matrix = model_->matrix();
    if (matrix.rows.empty()) {
        return;
    }
    auto row = std::ranges::find_if(matrix.rows, [&](const Matrix::Row& each) {
        return !each.plugin.empty() && each.plugin == session().selection.plugin();
    });
    row = row == matrix.rows.end() ? std::ranges::find(matrix.rows, session().selection.pod(), &Matrix::Row::pod) : row;
    const auto column = matrix.columnOf(session().selection.node());
    const QPoint cell(column ? static_cast<int>(*column) : -1,
                      row == matrix.rows.end() ? -1 : static_cast<int>(row - matrix.rows.begin()));
    const QScopedValueRollback guard(isSettingCurrent_, true);
    table_->setCurrentIndex(model_->index(cell.y(), cell.x()));
    heatMap_->setCurrent(cell);
    if (!column && table_->hasAutoScroll()) {
        table_->scrollTo(model_->index(cell.y(), std::max(0, table_->columnAt(0))));
    }
}

void MatrixView::select(QPoint cell) {
    const Matrix& matrix = model_->matrix();
    const Matrix::Row& row = matrix.rows[cell.y()];
    session().selection.selectPod(row.pod);
    session().selection.selectNode(matrix.cluster->nodes()[matrix.cell(cell.y(), cell.x()).node].name);
    session().selection.selectPlugin(row.plugin);
}

} // namespace schedscope::views
