#pragma once

#include "model/Object.h"
#include "model/Resources.h"
#include "model/Taint.h"

/// Karpenter's objects.
namespace schedscope {

struct PoolRequirement {
    /// The first six are those of a node selector, in their order.
    enum class Operator : std::uint8_t { In, NotIn, Exists, DoesNotExist, Gt, Lt, Gte, Lte };

    Symbol key;
    Operator op = Operator::In;
    std::vector<Symbol> values;
    std::int64_t minValues = 0;
};

/// What a pool says of its nodes, and a claim of its own.
struct NodeRecipe {
    explicit NodeRecipe(const Document& spec);

    std::vector<PoolRequirement> requirements;
    std::vector<Taint> taints;
    std::vector<Taint> startupTaints;
    Symbol classGroup;
    Symbol classKind;
    Symbol className;
};

struct NodePool : Object {
    static constexpr Kind ownKind = Kind::NodePool;
    explicit NodePool(const Document& source);

    NodeRecipe recipe;
    Labels nodeLabels;
    ResourceList limits;
    std::int32_t weight = 0;
};

/// Of any provider. It checks the fields that a node's size and zones come from.
ObjectPtr decodeNodeClass(Kind kind, const Document& source);

struct NodeClaim : Object {
    static constexpr Kind ownKind = Kind::NodeClaim;
    explicit NodeClaim(const Document& source);

    NodeRecipe recipe;
    /// Empty until it is launched.
    std::string_view providerId;
    /// Empty until its node has registered.
    Symbol nodeName;
    ResourceList capacity;
    ResourceList allocatable;
};

} // namespace schedscope
