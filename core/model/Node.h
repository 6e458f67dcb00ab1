#pragma once

#include "model/Object.h"
#include "model/Resources.h"
#include "model/Taint.h"

namespace schedscope {

struct Node : Object {
    static constexpr Kind ownKind = Kind::Node;
    explicit Node(const Document& source);

    struct Image {
        Symbol name;
        std::int64_t bytes = 0;
    };

    ResourceList allocatable;
    std::vector<Taint> taints;
    std::vector<Image> images;
    std::vector<Symbol> declaredFeatures;
    bool unschedulable = false;
    Time lastHeartbeat;

    /// Whether the two have the same resources and images.
    bool offersSameAs(const Node& other) const;
    /// Whether the two differ only in what no plugin reads, such as a heartbeat.
    bool schedulesLike(const Node& other) const;
};

} // namespace schedscope
