#include "matrix/MatrixView.h"

#include "common/Marks.h"
#include "matrix/MatrixModel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QScopedValueRollback>
#include <QTableView>

namespace schedscope::views {
namespace {

QWidget* newLegend() {
    auto* legend = new QListWidget;
    legend->setFlow(QListView::LeftToRight);
    legend->setWrapping(true);
    legend->setResizeMode(QListView::Adjust);
    legend->setSpacing(2);
    legend->setIconSize(QSize(1, 1) * legend->fontMetrics().height());
    legend->setFrameShape(QFrame::NoFrame);
    legend->setSelectionMode(QAbstractItemView::NoSelection);
    legend->setFocusPolicy(Qt::NoFocus);
    legend->viewport()->setAutoFillBackground(false);
    legend->setFixedHeight(3 * legend->fontMetrics().height() + 8);
    for (const Standing standing : {Standing::Best, Standing::Fits, Standing::FitsByPreemption, Standing::Unschedulable,
                                    Standing::Unresolvable}) {
        legend->addItem(new QListWidgetItem(iconOf(standing), meaningOf(standing)));
    }
    return legend;
}

} // namespace

MatrixView::MatrixView(Session& session) : Page(session), model_(new MatrixModel(this)), table_(new QTableView) {
    const int character = fontMetrics().averageCharWidth();
    table_->setAccessibleName(tr("Pods by nodes"));
    table_->setModel(model_);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->horizontalHeader()->setDefaultSectionSize(18 * character);
    table_->verticalHeader()->setMaximumWidth(30 * character);
    for (QHeaderView* header : {table_->horizontalHeader(), table_->verticalHeader()}) {
        header->setTextElideMode(Qt::ElideMiddle);
    }

    auto* layout = new QVBoxLayout;
    layout->addWidget(table_);
    layout->addWidget(newLegend());
    setContent(layout);

    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty()) {
                    select(chosen.front().topLeft());
                }
            });
    connect(&session, &Session::sceneChanged, this, &MatrixView::showScene);
    connect(&session, &Session::selectionChanged, this, &MatrixView::showSelection);
}

void MatrixView::showScene() {
    model_->setScene(session().scene());
    if (session().scene()->isRefresh) {
        table_->setAutoScroll(false);
        showSelection();
        table_->setAutoScroll(true);
    }
    if (model_->rowCount() == 0 || model_->columnCount() == 0) {
        showNotice(model_->rowCount() == 0 ? tr("No pod is waiting for a node.") : tr("There are no nodes."));
    } else {
        showContent();
    }
}

void MatrixView::showSelection() {
    if (!isSelecting_) {
        table_->setCurrentIndex(model_->indexOf(session().selectedPod(), session().selectedNode()));
    }
}

void MatrixView::select(const QModelIndex& cell) {
    const QScopedValueRollback guard(isSelecting_, true);
    session().selectNode(model_->nodeAt(cell.column()));
    session().selectPod(model_->podAt(cell.row()).id());
}

} // namespace schedscope::views
