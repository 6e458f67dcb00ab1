#include "preemption/PreemptionModel.h"

#include "common/Marks.h"
#include "common/QtText.h"

namespace schedscope::views {
namespace {

/// A victim's id is its candidate's row plus one.
bool isCandidate(const QModelIndex& index) {
    return index.internalId() == 0;
}

} // namespace

void PreemptionModel::setStory(StoryPtr story) {
    beginResetModel();
    story_ = std::move(story);
    endResetModel();
}

const Preemption::Candidate& PreemptionModel::candidateAt(const QModelIndex& index) const {
    return story_->candidates[isCandidate(index) ? index.row() : index.internalId() - 1];
}

std::span<const Preemption::Victim> PreemptionModel::victimsAt(const QModelIndex& index) const {
    return story_->trace->preemption.value().victimsOf(candidateAt(index));
}

const Symbol& PreemptionModel::nodeAt(const QModelIndex& index) const {
    return story_->trace->nameOf(candidateAt(index).node);
}

QModelIndex PreemptionModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, parent.row() + 1) : QModelIndex();
}

QModelIndex PreemptionModel::parent(const QModelIndex& child) const {
    return isCandidate(child) ? QModelIndex() : createIndex(static_cast<int>(child.internalId()) - 1, 0, quintptr{0});
}

int PreemptionModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return story_ ? static_cast<int>(story_->candidates.size()) : 0;
    }
    return isCandidate(parent) && parent.column() == Name ? static_cast<int>(victimsAt(parent).size()) : 0;
}

int PreemptionModel::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

QStringList PreemptionModel::candidateTexts(const QModelIndex& index) const {
    const auto victims = victimsAt(index);
    const std::int32_t highest =
        std::ranges::max(victims, {}, [](const auto& each) { return each.pod->priority; }).pod->priority;
    const std::int64_t violations = candidateAt(index).pdbViolations;
    const QString name = toQt(nodeAt(index));
    return {index.row() == 0 ? tr("%1 (chosen)").arg(name) : name, toQt(victims.size()), tr("up to %1").arg(highest),
            violations == 0 ? tr("none") : toQt(violations)};
}

QStringList PreemptionModel::victimTexts(const Preemption::Victim& victim) {
    return {toQt(victim.pod->key()), QString(), toQt(victim.pod->priority),
            victim.brokenBudget == nullptr ? QString() : toQt(victim.brokenBudget->key())};
}

QVariant PreemptionModel::data(const QModelIndex& index, int role) const {
    if (index.isValid() && role == Qt::DisplayRole) {
        return (isCandidate(index) ? candidateTexts(index) : victimTexts(victimsAt(index)[index.row()]))
            .at(index.column());
    }
    if (!index.isValid() || role != Qt::DecorationRole || !isCandidate(index)) {
        return {};
    }
    if (index.column() == Budgets && candidateAt(index).pdbViolations > 0) {
        return iconOf(Standing::Unschedulable);
    }
    return index.column() == Name ? iconOf(index.row() == 0 ? Standing::Best : Standing::FitsByPreemption) : QVariant();
}

QVariant PreemptionModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Node and victims"), tr("Victims"), tr("Priority"), tr("Budget violations")}.value(section);
}

} // namespace schedscope::views
