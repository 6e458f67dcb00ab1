#include "queue/QueueModel.h"

#include "analysis/Summary.h"
#include "common/Marks.h"
#include "common/QtText.h"

namespace schedscope::views {

void QueueModel::setScene(ScenePtr scene) {
    beginResetModel();
    scene_ = std::move(scene);
    endResetModel();
}

const OverviewRow* QueueModel::verdictAt(int row) const {
    const auto& rows = scene_->overview.rows;
    return row < std::ssize(rows) ? &rows[row] : nullptr;
}

const Pod& QueueModel::podAt(int row) const {
    const OverviewRow* verdict = verdictAt(row);
    return verdict == nullptr ? *scene_->bypassed[row - scene_->overview.rows.size()] : *verdict->pod;
}

QModelIndex QueueModel::indexOf(const SymbolPair& pod) const {
    for (int row = 0; row < rowCount(); ++row) {
        if (podAt(row).id() == pod) {
            return index(row, Name);
        }
    }
    return {};
}

int QueueModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !scene_ ? 0 : static_cast<int>(scene_->overview.rows.size() + scene_->bypassed.size());
}

int QueueModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString QueueModel::textAt(int row, int column) const {
    if (column != Result) {
        return column == Name ? toQt(podAt(row).key()) : QString::number(podAt(row).priority);
    }
    const OverviewRow* verdict = verdictAt(row);
    return verdict == nullptr ? tr("Bypassed") : toQt(nameOf(verdict->outcome)) + (verdict->isUncertain ? "?" : "");
}

QVariant QueueModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Pod& pod = podAt(index.row());
    const OverviewRow* verdict = verdictAt(index.row());
    const auto headline = [&] { return verdict == nullptr ? bypassReason(pod) : verdict->headline; };
    switch (role) {
    case Qt::DisplayRole:
        return textAt(index.row(), index.column());
    case Qt::DecorationRole:
        return index.column() == Name ? iconOf(verdict == nullptr ? Standing::Fits : markOf(verdict->outcome))
                                      : QVariant();
    case Qt::TextAlignmentRole:
        return index.column() == Priority ? QVariant(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
    case Qt::ToolTipRole:
        return asMarkup(toQt(Text::join({pod.key(), headline()}, "\n")));
    case searchRole:
        return textAt(index.row(), Result) + ' ' +
               toQt(Text::join({pod.key(), headline(), LabelSelector::of(pod.labels).str()}, " "));
    default:
        return {};
    }
}

QVariant QueueModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Pod"), tr("Priority"), tr("Outcome")}.value(section);
}

} // namespace schedscope::views
