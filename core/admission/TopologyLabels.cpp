#include "admission/TopologyLabels.h"

#include "admission/Draft.h"
#include "model/Names.h"

namespace schedscope {
namespace {

std::vector<SymbolPair> labelsCopiedFrom(const Symbol& nodeName, const Cluster& cluster) {
    std::vector<SymbolPair> copied;
    if (const Node* node = cluster.release().copiesTopologyLabels ? cluster.find<Node>(nodeName) : nullptr) {
        std::ranges::copy_if(node->labels, std::back_inserter(copied), [](const SymbolPair& label) {
            return label.first == names::zone || label.first == names::region;
        });
    }
    return copied;
}

} // namespace

void applyTopologyLabels(Draft& pod, const Cluster& cluster) {
    const Symbol node = pod.spec()["nodeName"].symbol();
    for (const auto& [key, value] : labelsCopiedFrom(node, cluster)) {
        pod.document = pod.document.with({"metadata", "labels", key.view()}, value);
        pod.notes.push_back({"metadata.labels." + key.str(), value.str(), "Node " + node.str()});
    }
}

Document withTopologyLabels(const Document& pod, const Cluster& cluster) {
    Draft draft{pod, {}};
    applyTopologyLabels(draft, cluster);
    return draft.document;
}

Document labelsBeforeBinding(const Pod& pod, const Cluster& cluster) {
    Document labels = pod.document["metadata"]["labels"];
    for (const auto& [key, value] : labelsCopiedFrom(pod.nodeName, cluster)) {
        // Only the template tells whether the pod had such a label of its own.
        const Document& reference = pod.controller();
        const auto kind = kindNamed(reference["kind"].text(), reference["apiVersion"].text());
        const Object* controller =
            kind && isWorkload(*kind) ? cluster.find(*kind, pod.ns, reference["name"].symbol()) : nullptr;
        labels = labels.with({key.view()},
                             controller == nullptr
                                 ? Document()
                                 : controller->document.at({"spec", "template", "metadata", "labels", key.view()}));
    }
    return labels;
}

} // namespace schedscope
