#include "matrix/MatrixView.h"

#include "common/Disposal.h"
#include "common/ObjectMenu.h"
#include "common/QtText.h"
#include "common/TextPanel.h"
#include "look/Marks.h"

#include <QAction>
#include <QApplication>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace schedscope::views {

namespace {

using Columns = Matrix::Layout::Columns;

enum RowKind : std::uint8_t { Workloads, Pods, Plugins };
constexpr int firstLabel = static_cast<int>(Columns::Label);
constexpr int closestZoom = 3;

/// The closest at which most of them are in sight.
int zoomFor(int columns) {
    return columns <= 12 ? closestZoom : columns <= 30 ? 2 : columns <= 100 ? 1 : 0;
}

QWidget* newLegend(Session& session) {
    auto* legend = new TextPanel(session, MatrixView::tr("Legend"));
    legend->fitToText();
    legend->setFocusPolicy(Qt::NoFocus);
    // Joined, so that a line breaks only between two entries.
    const auto add = [&](const QIcon& icon, const Text& meaning) {
        legend->icon(icon).faint(
            toQt(meaning).replace(' ', QChar::Nbsp).split("", Qt::SkipEmptyParts).join(QChar(0x2060)).toStdString() +
                "   ",
            Type::Small);
    };
    legend->write({}, [&] {
        legend
            ->faint(Text::tr("Each pod is judged alone. Colour marks the cause. Open a row for its pods, or a column "
                             "for its nodes."),
                    Type::Small)
            .line();
        for (const Standing standing : {Standing::Best, Standing::Fits, Standing::FitsByPreemption,
                                        Standing::Unschedulable, Standing::Unresolvable}) {
            add(iconOf(standing), meaningOf(standing));
        }
    });
    return legend;
}

} // namespace

MatrixView::MatrixView(Session& session)
    : Page(session), rows_(newCombo("rows", tr("Rows"), {tr("Workloads"), tr("Pods"), tr("This pod's plugins")})),
      columns_(newCombo("columns", tr("Columns"), {tr("Nodes"), tr("Pools"), tr("Equal verdicts")})),
      nearest_(new QCheckBox(tr("Nearest first"))), zoom_(new QSlider(Qt::Horizontal)), model_(new MatrixModel(this)),
      table_(new MatrixTable(model_)), heatMap_(new HeatMap), zoomPages_(new QStackedWidget) {
    rows_->setPlaceholderText(rows_->itemText(Plugins));
    rows_->setMinimumWidth(gap(16));
    nearest_->setObjectName("nearest");
    nearest_->setToolTip(tr("Sort the nodes by how near they come to taking the selected pod"));
    zoom_->setAccessibleName(tr("Zoom"));
    zoom_->setToolTip(tr("Zoom"));
    zoom_->setRange(0, closestZoom);
    zoom_->setPageStep(1);
    zoom_->setFixedWidth(5 * fontMetrics().height());
    zoomPages_->addWidget(table_);
    zoomPages_->addWidget(heatMap_);
    addAction(tr("Zoom in"), QKeySequence::ZoomIn, this, [this] { zoom_->setValue(zoom_->value() + 1); });
    addAction(tr("Zoom out"), QKeySequence::ZoomOut, this, [this] { zoom_->setValue(zoom_->value() - 1); });

    auto* layout = new QVBoxLayout;
    layout->addLayout(newRow({new QLabel(tr("Rows")), rows_, new QLabel(tr("Columns")), columns_, nearest_, zoom_}));
    layout->addWidget(zoomPages_, 1);
    layout->addWidget(newLegend(session));
    setContent(layout);

    follow(session.scenes);
    connect(&session.cycle, &SelectedCycle::changed, this, [this] {
        if (!ofQueue_ || nearest_->isChecked() || !notice().isEmpty()) {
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
    for (QHeaderView* header : {table_->horizontalHeader(), table_->verticalHeader()}) {
        connect(header, &QHeaderView::sectionClicked, this,
                [this, header](int section) { toggle(header->orientation(), section); });
    }
    for (const Qt::Orientation orientation : {Qt::Vertical, Qt::Horizontal}) {
        const bool isRow = orientation == Qt::Vertical;
        table_
            ->addAction(isRow ? tr("Open or close the &row") : tr("Open or close the co&lumn"),
                        QKeySequence(isRow ? "R" : "C"), this,
                        [=, this] {
                            toggle(orientation, isRow ? table_->currentIndex().row() : table_->currentIndex().column());
                        })
            ->setShortcutContext(Qt::WidgetShortcut);
    }
    offerObjectMenu(session, table_, [this](const QModelIndex& index) {
        return targetOf({index.column(), index.row()});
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

void MatrixView::resizeEvent(QResizeEvent* /*event*/) {
    QTimer::singleShot(0, this, [this] { zoomTo(zoom_->value()); });
}

void MatrixView::toggle(Qt::Orientation orientation, int section) {
    if (section < 0) {
        return;
    }
    const bool isRow = orientation == Qt::Vertical;
    const auto& [group, state] =
        isRow ? model_->matrix().rows[section].grouping : model_->matrix().columns[section].grouping;
    std::set<std::string>& open = isRow ? openRows_ : openColumns_;
    if (open.erase(group) == 0 && state == Matrix::Grouping::State::Closed) {
        open.insert(group);
    }
    invalidate();
}

void MatrixView::chooseFirstLayout(const Scene& scene) {
    constexpr std::size_t mostLegibleNodes = 8;
    constexpr std::size_t mostLegiblePods = 12;
    const auto source = scene.live ? std::shared_ptr<const void>(scene.live) : scene.dump;
    if (std::exchange(source_, source).lock() != source) {
        rows_->setCurrentIndex(-1);
        columns_->setCurrentIndex(static_cast<int>(
            scene.workspace.cluster->nodes().size() <= mostLegibleNodes ? Columns::Nodes : Columns::Pools));
        openRows_.clear();
        openColumns_.clear();
    }
    // Without a queue there are only the selected pod's plugins to show, which the placeholder says.
    const std::size_t waiting = scene.overview.rows.size();
    if (waiting == 0 || rows_->currentIndex() < 0) {
        rows_->setCurrentIndex(waiting == 0 ? -1 : waiting <= mostLegiblePods ? Pods : Workloads);
    }
    rows_->setEnabled(waiting > 0);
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
    columns_->model()->removeRows(firstLabel, columns_->count() - firstLabel);
    const auto offer = [this](const QString& title, const Symbol& key) {
        if (!key.empty()) {
            columns_->addItem(title, toQt(key));
        }
    };
    offer(tr("Zones"), keys.zone);
    std::ranges::for_each(keys.all, [&](const Symbol& key) { offer(toQt(key), key); });
    columns_->setCurrentIndex(std::max(0, columns_->findText(chosen)));
}

Matrix::Layout MatrixView::chosenLayout() const {
    return {static_cast<Columns>(std::min(columns_->currentIndex(), firstLabel)),
            Symbol(columns_->currentData().toString().toStdString()),
            nearest_->isChecked(),
            rows_->currentIndex() == Workloads,
            openRows_,
            openColumns_};
}

void MatrixView::present() {
    const ScenePtr& scene = session().scenes.current();
    const StoryPtr& story = session().cycle.story();
    offerGroupings(scene->groupingKeys);
    chooseFirstLayout(*scene);
    if (scene->workspace.cluster->nodes().size() == 0) {
        showNotice(tr("There are no nodes."));
        return;
    }
    const bool showsPlugins = rows_->currentIndex() == Plugins || scene->overview.rows.empty();
    if (showsPlugins && !storyOrNotice()) {
        return;
    }
    showContent();
    jobs().start(
        {}, [this, scene, story, showsPlugins, layout = chosenLayout(), colours = HeatMap::colours()](const Progress&) {
            const MatrixPtr matrix = shareLarge(showsPlugins ? Matrix::ofPlugins(*story, layout)
                                                             : Matrix::ofQueue(scene->overview, story.get(), layout));
            return [this, matrix, labels = std::make_shared<const MatrixLabels>(MatrixLabels::of(*matrix)),
                    picture = HeatMap::draw(*matrix, colours), scene, showsPlugins] {
                const int columnsBefore = model_->columnCount();
                ofQueue_ = showsPlugins ? nullptr : matrix;
                model_->setMatrix(matrix, labels);
                showMatrix(picture, columnsBefore, scene->isRefresh);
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

void MatrixView::showMatrix(HeatMap::Picture picture, int columnsBefore, bool keepsPlace) {
    if (const int columns = model_->columnCount(); columns != columnsBefore && (!keepsPlace || columnsBefore == 0)) {
        // An opened column must stay within reach, to be closed again.
        zoom_->setValue(openColumns_.empty() ? zoomFor(columns) : closestZoom);
    }
    zoomTo(zoom_->value());
    heatMap_->setPicture(std::move(picture));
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
    if (const auto& workload = session().selection.workload(); workload && row == matrix.rows.end()) {
        row = std::ranges::find(matrix.rows, workload->shortReference(),
                                [](const Matrix::Row& each) { return each.grouping.group; });
    }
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

Target MatrixView::targetOf(QPoint cell) const {
    const Matrix& matrix = model_->matrix();
    const Matrix::Row& row = matrix.rows[cell.y()];
    const Pod* pod = matrix.cluster->find<Pod>(row.pod.first, row.pod.second);
    return {row.grouping.state == Matrix::Grouping::State::Member || pod == nullptr ? std::nullopt
                                                                                    : Owner::of(*pod, *matrix.cluster),
            row.pod,
            matrix.columns[cell.x()].nodes.empty()
                ? Symbol()
                : matrix.cluster->nodes()[matrix.cell(cell.y(), cell.x()).node].name};
}

void MatrixView::select(QPoint cell) {
    const std::string plugin = model_->matrix().rows[cell.y()].plugin;
    const Target target = targetOf(cell);
    session().selection.select(ofQueue_ ? target : Target{.node = target.node});
    session().selection.selectPlugin(plugin);
}

} // namespace schedscope::views
