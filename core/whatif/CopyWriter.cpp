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

Document CopyWriter::fetch(Kind kind, const Symbol& ns, const Symbol& name) {
    const auto latest = std::find_if(written_.rbegin(), written_.rend(), [&](const ObjectPtr& each) {
        return each->kind == kind && each->ns == ns && each->name == name;
    });
    return latest == written_.rend() ? builder_.current().find(kind, ns, name)->document : (*latest)->document;
}

void CopyWriter::update(const ObjectChange& change) {
    const Object& old = *change.object;
    changed.push_back(std::string(infoOf(old.kind).name) + ' ' + old.key());
    written_.push_back(revised(old, change.apply(fetch(old.kind, old.ns, old.name))));
}

void CopyWriter::bind(const Pod& pod, const Symbol& nodeName) {
    static const Document running("Running");
    written_.push_back(revised(pod, withTopologyLabels(asBound(pod.document, nodeName.view()), builder_.current())
                                        .with({"status", "phase"}, running)));
}

void CopyWriter::commit() {
    for (const ObjectPtr& object : std::exchange(written_, {})) {
        builder_.put(object);
    }
}

} // namespace schedscope
