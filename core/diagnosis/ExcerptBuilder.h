#pragma once

#include "diagnosis/RuleExcerpts.h"

#include <set>

namespace schedscope {

/// The values to mark in an excerpt. They point into its fields.
using Marks = std::vector<const Document*>;

inline Document withOnly(std::string_view key, const Document& value) {
    return Document().with({key}, value);
}

template <class Test>
Marks itemsWhere(const Document& list, const Test& test) {
    Marks marks;
    for (const Document& item : list.items()) {
        if (test(item)) {
            marks.push_back(&item);
        }
    }
    return marks;
}

/// Collects the excerpts of one filter's refusal of one node.
class ExcerptBuilder {
public:
    ExcerptBuilder(const Decision& decision, NodeIndex refused, std::size_t filter)
        : cluster(*decision.cluster), pod(decision.pod), node(cluster.nodes()[refused]), index(refused),
          rejection(decision.rejection(refused, filter)) {}

    /// Adds to the side that asks.
    void demand(const Object& owner, const Document& fields, const Marks& marks);
    /// Adds to the node's side.
    void supply(const Object& owner, const Document& fields, const Marks& marks = {});

    /// Notes a label of the node that a demand speaks of, for `supplyLabels`.
    void showLabel(std::string_view key) { labelKeys_.insert(key); }
    bool showsLabels() const { return !labelKeys_.empty(); }
    void supplyLabels();
    /// Marks the expressions of these node selector terms that the node breaks, and notes their labels.
    void markTerms(const Document& terms, Marks& marks);

    const Document& spec() const { return pod.document["spec"]; }
    /// The name and one field of each container that has it, under `containers` and `initContainers`.
    Document containersWith(Document::Path path) const;

    bool hasDemands() const { return !result_.demands.empty(); }
    RuleExcerpts take() { return std::move(result_); }

    const Cluster& cluster;
    const Pod& pod;
    const Node& node;
    const NodeIndex index;
    const Rejection rejection;

private:
    std::set<std::string_view> labelKeys_;
    RuleExcerpts result_;
};

} // namespace schedscope
