#pragma once

#include "model/Members.h"
#include "model/Node.h"
#include "model/NodeIndex.h"
#include "model/Selector.h"
#include "model/SharedMap.h"

namespace schedscope {

/// The values that one label key has across the nodes. Domain 0 is "no such label".
struct Topology {
    using Domain = std::uint32_t;
    static constexpr Domain none = 0;

    PerNode<Domain> domainOf;
    std::vector<Symbol> values;
    Members members;
    SharedMap<Symbol, Domain> domains;

    std::size_t size() const { return values.size(); }
    Domain find(const Symbol& value) const;
};

/// Nodes share few distinct lists of taints, so a pod is held against each list once.
struct TaintClasses {
    PerNode<std::uint32_t> classOf;
    std::vector<std::vector<Taint>> taints;
    Members members;
};

struct ImageHolders {
    /// As the first of the nodes, by name, reports it.
    std::int64_t bytes = 0;
    std::vector<NodeIndex> nodes;
};

/// The nodes, and columns of what they say about themselves. A column is built on first use, from any
/// thread, and is shared with every derived table until a node changes in a way that matters.
class NodeTable {
public:
    NodeTable();

    std::size_t size() const { return nodes_->size(); }
    NodeRange all() const { return NodeRange(size()); }
    const Node& operator[](NodeIndex node) const { return *(*nodes_)[node]; }
    std::optional<NodeIndex> find(const Symbol& name) const;

    NodeSpan byName() const;
    const AmountColumn& allocatable(const Symbol& resource) const;
    const NodeMask& cordoned() const;
    const Topology& topology(const Symbol& labelKey) const;
    const TaintClasses& taintClasses() const;
    const ImageHolders* holdersOf(const Symbol& image) const;
    /// Builds the columns that every cycle reads.
    void prepare() const;

    NodeMask matching(const LabelSelector& selector) const;
    NodeMask matching(const NodeSelectorTerm& term) const;
    NodeMask matching(const NodeSelector& selector) const;
    /// For a selector that picks few nodes: it costs what it finds, not a pass over all. May repeat a node.
    std::vector<NodeIndex> listMatching(const LabelSelector& selector) const;

private:
    friend class ClusterBuilder;
    /// Grouped by what they are made from, so that a change to a node drops only its own.
    struct Order;
    struct SpecColumns;
    struct StatusColumns;
    struct LabelColumns;

    void dropColumns();

    NodeIndex append(const Node& node);
    void replace(NodeIndex index, const Node& node);
    /// The last node takes the freed place.
    void remove(NodeIndex index);

    void restrict(NodeMask& mask, const Requirement& requirement) const;

    Cow<PerNode<const Node*>> nodes_;
    SharedMap<Symbol, NodeIndex> indexes_;
    std::shared_ptr<Order> order_;
    std::shared_ptr<SpecColumns> ofSpecs_;
    std::shared_ptr<StatusColumns> ofStatuses_;
    std::shared_ptr<LabelColumns> ofLabels_;
};

} // namespace schedscope
