#include "model/Node.h"

#include "model/Fields.h"

namespace schedscope {

Node::Node(const Document& source) : Object(ownKind, source) {
    const Document& status = source["status"];
    allocatable = ResourceList::read(status.has("allocatable") ? status["allocatable"] : status["capacity"]);
    taints = readList(source["spec"]["taints"], Taint::read);
    unschedulable = source["spec"]["unschedulable"].flag();
    declaredFeatures = readSymbols(status["declaredFeatures"]);
    for (const Document& condition : status["conditions"].items()) {
        lastHeartbeat = std::max(lastHeartbeat, readTime(condition["lastHeartbeatTime"]).value_or(Time()));
    }
    for (const Document& image : status["images"].items()) {
        for (const Document& imageName : image["names"].items()) {
            images.push_back({imageName.symbol(), image["sizeBytes"].integer()});
        }
    }
}

bool Node::offersSameAs(const Node& other) const {
    const auto same = [&](std::string_view field) {
        return document["status"][field] == other.document["status"][field];
    };
    return same("allocatable") && same("capacity") && same("images");
}

bool Node::schedulesLike(const Node& other) const {
    return labels == other.labels && document["spec"] == other.document["spec"] &&
           declaredFeatures == other.declaredFeatures && offersSameAs(other);
}

} // namespace schedscope
