#pragma once

#include "common/Session.h"

#include <QAbstractItemModel>

namespace schedscope::views {

/// The candidate nodes in upstream's order, each with its victims below it.
class PreemptionModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Victims, Priority, Budgets, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    void setStory(StoryPtr story);
    /// Of a candidate, or of a victim.
    const Symbol& nodeAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const Preemption::Candidate& candidateAt(const QModelIndex& index) const;
    std::span<const Preemption::Victim> victimsAt(const QModelIndex& index) const;
    QStringList candidateTexts(const QModelIndex& index) const;
    static QStringList victimTexts(const Preemption::Victim& victim);

    StoryPtr story_;
};

} // namespace schedscope::views
