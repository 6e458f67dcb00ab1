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
    status = status.isFailure() ? status : cycle.finish(*this);
    if (!status.isFailure()) {
        commit();
    }
    return status;
}

Document CopyWriter::fetch(const Object& object) {
    const auto latest = std::find_if(written_.rbegin(), written_.rend(), [&](const ObjectPtr& each) {
        return each->kind == object.kind && each->id() == object.id();
    });
    return latest == written_.rend() ? builder_.current().find(object.kind, object.ns, object.name)->document
                                     : (*latest)->document;
}

void CopyWriter::update(const ObjectChange& change) {
    const Object& old = *change.object;
    changed.push_back(std::string(infoOf(old.kind).name) + ' ' + old.key());
    written_.push_back(revised(old, change.apply(change.isNew ? old.document : fetch(old))));
}

void CopyWriter::setStatus(const Pod& pod, std::string_view field, const Document& value) {
    podStatus_ = (podStatus_.isNull() ? pod.document["status"] : podStatus_).with({field}, value);
}

void CopyWriter::bind(const Pod& pod, const Symbol& nodeName) {
    static const Document running("Running");
    const Document unbound =
        podStatus_.isNull() ? pod.document : pod.document.with({"status"}, std::exchange(podStatus_, {}));
    written_.push_back(revised(
        pod,
        withTopologyLabels(asBound(unbound, nodeName.view()), builder_.current()).with({"status", "phase"}, running)));
}

void CopyWriter::commit() {
    for (const ObjectPtr& object : std::exchange(written_, {})) {
        builder_.put(object);
    }
}

} // namespace schedscope
