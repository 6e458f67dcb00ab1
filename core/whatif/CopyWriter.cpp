#include "whatif/CopyWriter.h"

#include "admission/TopologyLabels.h"

namespace schedscope {

Document asBound(const Document& pod, std::string_view nodeName) {
    static const Document conditions =
        Document::list({Document::mapping({{"type", "PodScheduled"}, {"status", "True"}})});
    return pod.with({"spec", "nodeName"}, nodeName)
        .with({"status"}, pod["status"].with({"nominatedNodeName"}, {}).with({"conditions"}, conditions));
}

Status CopyWriter::complete(const std::shared_ptr<Trace>& trace) {
    WaitingPods waitingPods;
    BindingCycle cycle(trace, trace->bestNodes.front(), waitingPods);
    Status status = cycle.start();
    if (status.code == Code::Wait) {
        status = cycle.checkPermit(WaitingPods::TimePoint::max());
    }
    return status.isFailure() ? status : cycle.finish(*this);
}

void CopyWriter::update(const ObjectChange& change) {
    const Object& old = *builder_.current().find(change.object->kind, change.object->ns, change.object->name);
    changed.push_back(std::string(infoOf(old.kind).name) + ' ' + old.key());
    builder_.put(revised(old, change.apply(old.document)));
}

void CopyWriter::bind(const Pod& pod, const Symbol& nodeName) {
    builder_.put(revised(pod, withTopologyLabels(asBound(pod.document, nodeName.view()), builder_.current())));
}

} // namespace schedscope
