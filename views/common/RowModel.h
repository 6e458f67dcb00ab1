#pragma once

#include "presentation/ShortNames.h"
#include "presentation/Verdicts.h"
#include "session/Target.h"

#include <QAbstractItemModel>

#include <map>

namespace schedscope::views {

/// One line of a list or a tree, and what choosing it selects.
struct Row {
    std::vector<Text> cells;
    std::optional<Standing> mark = {};
    Text tip = {};
    Target target = {};
    enum class Style : std::uint8_t { Plain, Strong, Faint } style = Style::Plain;
};

/// Rows are made only when they come into sight, so thousands cost no more than a screenful.
struct Rows {
    std::size_t count = 0;
    std::function<Row(std::size_t)> at = {};
    /// `childrenOf` must be cheap, as it is asked of every row, unless all are known to have children.
    std::function<Rows(std::size_t)> childrenOf = {};
    bool areAllParents = false;
};

inline constexpr const char* podMimeType = "application/x-schedscope-pod";

class RowModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit RowModel(QStringList titles, QObject* parent = nullptr);

    /// `names` shortens what is shown, if it is given.
    void setRows(Rows rows, std::shared_ptr<const ShortNames> names = {});
    const Row& rowAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    bool hasChildren(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override { return {podMimeType}; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    /// The children of one row, which is what their indexes point to.
    struct Branch {
        Rows rows;
        Branch* parent = nullptr;
        int position = 0;
        std::map<int, Row> made = {};
        std::map<int, std::unique_ptr<Branch>> children = {};
    };

    /// Null if the row has no children.
    Branch* branchUnder(const QModelIndex& index) const;

    QStringList titles_;
    std::shared_ptr<const ShortNames> names_;
    std::unique_ptr<Branch> root_ = std::make_unique<Branch>();
};

} // namespace schedscope::views
