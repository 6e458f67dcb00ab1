#include "admission/Kueue.h"

#include "model/Fields.h"

namespace schedscope {
namespace {

Symbol queueNamedIn(const Document& metadata, const Cluster& cluster) {
    const Symbol fallback("default");
    const bool hasFallback = cluster.find(Kind::LocalQueue, metadata["namespace"].symbol(), fallback) != nullptr;
    return Symbol(metadata["labels"][kueueQueueLabel].text(hasFallback ? fallback.view() : ""));
}

} // namespace

Symbol kueueQueueOf(const Object& object, const Cluster& cluster) {
    return queueNamedIn(object.document["metadata"], cluster);
}

Document heldForKueue(Kind kind, const Document& document, const Cluster& cluster) {
    if ((kind != Kind::Job && kind != Kind::Pod) || cluster.count(Kind::ClusterQueue) == 0) {
        return document;
    }
    const Document& metadata = document["metadata"];
    if (kind == Kind::Job) {
        return queueNamedIn(metadata, cluster).empty() ? document : document.with({"spec", "suspend"}, true);
    }
    const Document gate = Document::mapping({{"name", kueueGate}});
    const auto isJob = [](const Document& owner) { return owner["kind"].text() == "Job"; };
    const bool isHeld = metadata["labels"].has(kueueQueueLabel) && !document["spec"].has("nodeName") &&
                        std::ranges::none_of(metadata["ownerReferences"].items(), isJob) &&
                        !contains(document["spec"]["schedulingGates"].items(), gate);
    return isHeld ? document.withAppended({"spec", "schedulingGates"}, gate) : document;
}

} // namespace schedscope
