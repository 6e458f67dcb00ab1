#pragma once

#include "model/Vectors.h"

#include <cstdint>
#include <span>
#include <vector>

namespace schedscope {

/// A node's place in the columns of one Cluster. It means nothing in another, and gives no order.
enum class NodeIndex : std::uint32_t {};

constexpr std::size_t positionOf(NodeIndex node) {
    return static_cast<std::size_t>(node);
}

/// Consecutive nodes, for a range-based loop.
class NodeRange {
public:
    struct Iterator {
        std::size_t position;

        NodeIndex operator*() const { return static_cast<NodeIndex>(position); }
        void operator++() { ++position; }
        bool operator==(const Iterator&) const = default;
    };

    explicit NodeRange(std::size_t count) : count_(count) {}

    Iterator begin() const { return {0}; }
    Iterator end() const { return {count_}; }
    std::size_t size() const { return count_; }

private:
    std::size_t count_;
};

/// A column: one value for each node.
template <class T>
class PerNode {
public:
    PerNode() = default;
    explicit PerNode(std::size_t count, const T& value = T()) : values_(count, value) {}

    T& operator[](NodeIndex node) { return values_[positionOf(node)]; }
    const T& operator[](NodeIndex node) const { return values_[positionOf(node)]; }

    bool empty() const { return values_.empty(); }
    std::size_t size() const { return values_.size(); }
    void resize(std::size_t count) { values_.resize(count); }
    std::span<T> values() { return values_; }
    std::span<const T> values() const { return values_; }
    /// Sets each to `valueOf(node)`; see `fillEach`.
    template <class Function>
    void fill(const Function& valueOf) {
        fillEach(values(), [valueOf](std::uint32_t position) { return valueOf(static_cast<NodeIndex>(position)); });
    }

    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

private:
    std::vector<T> values_;
};

/// 0 or 1 in a byte for each node, which loops vectorize better than bits.
using NodeMask = PerNode<std::uint8_t>;
using AmountColumn = PerNode<std::int64_t>;
using NodeSpan = std::span<const NodeIndex>;

std::size_t countOf(const NodeMask& mask);
void keepCommon(NodeMask& mask, const NodeMask& other);
/// The nodes of `mask`, in an order that has all nodes.
std::vector<NodeIndex> selectNodes(NodeSpan order, const NodeMask& mask);

} // namespace schedscope
