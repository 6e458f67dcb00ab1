#include "matrix/MatrixModel.h"

#include "common/Marks.h"
#include "common/QtText.h"

namespace schedscope::views {
namespace {

QString cellText(Standing standing, const std::vector<std::string>& plugins) {
    if (plugins.empty()) {
        return meaningOf(standing);
    }
    const QString first = toQt(topicOf(plugins.front()));
    return plugins.size() == 1 ? first : first + " +" + QString::number(plugins.size() - 1);
}

} // namespace

void MatrixModel::setScene(ScenePtr scene) {
    beginResetModel();
    scene_ = std::move(scene);
    endResetModel();
}

QModelIndex MatrixModel::indexOf(const SymbolPair& pod, const Symbol& node) const {
    const auto& rows = scene_->overview.rows;
    const auto row = std::ranges::find_if(rows, [&](const OverviewRow& each) { return each.pod->id() == pod; });
    const NodeSpan columns = nodes().byName();
    const auto column = std::ranges::find_if(columns, [&](NodeIndex each) { return nodes()[each].name == node; });
    return index(static_cast<int>(row - rows.begin()), static_cast<int>(column - columns.begin()));
}

int MatrixModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !scene_ ? 0 : static_cast<int>(scene_->overview.rows.size());
}

int MatrixModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !scene_ ? 0 : static_cast<int>(nodes().size());
}

QVariant MatrixModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const OverviewRow& row = scene_->overview.rows[index.row()];
    const NodeIndex node = nodes().byName()[index.column()];
    const Standing standing = row.standingOf(node);
    switch (role) {
    case Qt::DisplayRole:
        return cellText(standing, row.pluginsRefusing(node));
    case Qt::DecorationRole:
        return iconOf(standing);
    case Qt::BackgroundRole: {
        QColor tint = colourOf(standing);
        tint.setAlpha(standing == Standing::Best ? 70 : 28);
        return tint;
    }
    case Qt::ToolTipRole: {
        std::vector<Text> lines = textsOf(row.pluginsRefusing(node));
        lines.insert(lines.begin(),
                     Text::tr("%1 on %2: %3", row.pod->key(), nodes()[node].name, meaningOf(standing).toStdString()));
        return asMarkup(toQt(Text::join(lines, "\n")));
    }
    default:
        return {};
    }
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool isNode = orientation == Qt::Horizontal;
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || section < 0 ||
        section >= (isNode ? columnCount() : rowCount())) {
        return {};
    }
    const QString name = isNode ? toQt(nodeAt(section)) : toQt(podAt(section).key());
    return role == Qt::DisplayRole ? name : asMarkup(name);
}

} // namespace schedscope::views
