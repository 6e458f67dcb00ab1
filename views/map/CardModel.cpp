#include "map/CardModel.h"

#include "common/QtText.h"
#include "diagnosis/NodeGroups.h"
#include "diagnosis/Topics.h"
#include "look/Marks.h"
#include "whatif/EditLines.h"

namespace schedscope::views {

void CardModel::setScene(ScenePtr scene, StoryPtr story, int columns) {
    beginResetModel();
    story_ = std::move(story);
    if (std::exchange(scene_, std::move(scene)) != scene_) {
        const NodeTable& nodes = scene_->workspace.cluster->nodes();
        zones_ = groupByLabel(nodes, nodes.byName(), scene_->groupingKeys.zone);
        std::ranges::sort(zones_, {}, [](const NodeSet& zone) { return zone.title.str(); });
    }
    const auto largest =
        static_cast<int>(zones_.empty() ? 0 : std::ranges::max_element(zones_, {}, [](const NodeSet& zone) {
                                                  return zone.nodes.size();
                                              })->nodes.size());
    columnsPerZone_ = std::max(1, std::min(largest, columns / std::max(1, static_cast<int>(zones_.size()))));
    rows_ = (largest + columnsPerZone_ - 1) / columnsPerZone_;
    endResetModel();
}

void CardModel::setGone(std::set<SymbolPair> pods) {
    gone_ = std::move(pods);
    if (rows_ > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rows_ - 1, columnCount() - 1));
    }
}

std::optional<NodeIndex> CardModel::nodeAt(const QModelIndex& index) const {
    if (!index.isValid()) {
        return std::nullopt;
    }
    const std::vector<NodeIndex>& nodes = zones_[index.column() / columnsPerZone_].nodes;
    const int position = index.row() * columnsPerZone_ + index.column() % columnsPerZone_;
    return position < std::ssize(nodes) ? std::optional(nodes[position]) : std::nullopt;
}

QModelIndex CardModel::indexOf(const Symbol& node) const {
    const auto wanted = scene_->workspace.cluster->nodes().find(node);
    for (int zone = 0; wanted && zone < std::ssize(zones_); ++zone) {
        const std::vector<NodeIndex>& nodes = zones_[zone].nodes;
        if (const auto position = static_cast<int>(std::ranges::find(nodes, *wanted) - nodes.begin());
            position < std::ssize(nodes)) {
            return index(position / columnsPerZone_, zone * columnsPerZone_ + position % columnsPerZone_);
        }
    }
    return {};
}

std::optional<std::pair<Standing, Text>> CardModel::verdictOn(const Symbol& node) const {
    const auto judged = story_ ? story_->decision->cluster->nodes().find(node) : std::nullopt;
    if (!judged) {
        return std::nullopt;
    }
    const Standing standing = story_->standings[*judged];
    const auto topics = textsOf(story_->decision->filters, [&](const FilterRun& run) {
        return run.verdicts[*judged].passed() ? Text() : topicOf(run.name);
    });
    const Text refusals = Text::join(topics, ", ");
    return std::pair(standing,
                     refusals.empty() || standing == Standing::FitsByPreemption ? meaningOf(standing) : refusals);
}

int CardModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

int CardModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(zones_.size()) * columnsPerZone_;
}

QVariant CardModel::data(const QModelIndex& index, int role) const {
    const auto position = nodeAt(index);
    if (!position) {
        return {};
    }
    const Node& node = scene_->workspace.cluster->nodes()[*position];
    const auto title = [&] {
        const auto verdict = verdictOn(node.name);
        return Text::join({node.name, verdict ? verdict->second : Text()}, ": ");
    };
    switch (role) {
    case Qt::DisplayRole:
        return toQt(scene_->names.in(title().str(translated)));
    case Qt::EditRole:
    case Qt::AccessibleDescriptionRole:
        return toQt(taintsAndLabelsOf(node));
    case Qt::ToolTipRole:
        return asMarkup(toQt(Text::join({title(), taintsAndLabelsOf(node)}, "\n")).trimmed());
    default:
        return {};
    }
}

QVariant CardModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0 || section >= columnCount()) {
        return {};
    }
    const NodeSet& zone = zones_[section / columnsPerZone_];
    const Text count = nodesText(zone.nodes.size());
    return section % columnsPerZone_ != 0
               ? ""
               : toQt(scene_->groupingKeys.zone.empty() ? count : Text::tr("%1 (%2)", zone.title, count));
}

Qt::ItemFlags CardModel::flags(const QModelIndex& index) const {
    return nodeAt(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable : Qt::NoItemFlags;
}

bool CardModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const auto node = nodeAt(index);
    const EditLines edits =
        node ? editsToTaintsAndLabels(scene_->workspace.cluster->nodes()[*node], value.toString().toStdString())
             : EditLines();
    if (!edits.empty()) {
        Q_EMIT edited(edits);
    }
    return !edits.empty();
}

} // namespace schedscope::views
