#pragma once

#include "presentation/NodeSets.h"
#include "presentation/Story.h"
#include "session/Scene.h"

#include <QAbstractTableModel>

#include <set>

namespace schedscope::views {

/// Nodes as a grid in which each zone has some columns.
class CardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// `story` may be null. `columns` is how many fit side by side.
    void setScene(ScenePtr scene, StoryPtr story, int columns);
    /// These pods are drawn as having left.
    void setGone(std::set<SymbolPair> pods);

    const ScenePtr& scene() const { return scene_; }
    std::optional<NodeIndex> nodeAt(const QModelIndex& index) const;
    QModelIndex indexOf(const Symbol& node) const;
    bool isGone(const Pod& pod) const { return gone_.contains(pod.id()); }
    /// The node's verdict on the selected pod. Nothing while no pod is selected.
    std::optional<std::pair<Standing, Text>> verdictOn(const Symbol& node) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void edited(const std::vector<std::string>& edits);

private:
    ScenePtr scene_;
    StoryPtr story_;
    std::vector<NodeSet> zones_;
    int columnsPerZone_ = 1;
    int rows_ = 0;
    std::set<SymbolPair> gone_;
};

} // namespace schedscope::views
