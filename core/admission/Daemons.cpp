#include "admission/Daemons.h"

#include "admission/Draft.h"

namespace schedscope {
namespace {

Document withDaemonTolerations(const Document& pod) {
    Document spec = pod["spec"];
    for (const char* key : {"node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"}) {
        spec = withToleration(spec, key, "NoExecute");
    }
    for (const char* condition : {"disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"}) {
        spec = withToleration(spec, std::string("node.kubernetes.io/") + condition, "NoSchedule");
    }
    if (spec["hostNetwork"].flag()) {
        spec = withToleration(spec, "node.kubernetes.io/network-unavailable", "NoSchedule");
    }
    return pod.with({"spec"}, spec);
}

} // namespace

DaemonRule::DaemonRule(const Document& podTemplate)
    : template_(podTemplate), sample_(withDaemonTolerations(podTemplate).with({"metadata", "name"}, "sample")) {}

bool DaemonRule::selects(const Node& node) const {
    return LabelSelector::of(sample_.nodeSelector).matches(node.labels) &&
           (!sample_.nodeAffinity.required || sample_.nodeAffinity.required->matches(node.labels, node.name));
}

bool DaemonRule::wants(const Node& node) const {
    return selects(node) && firstBlockingTaint(node.taints, sample_.tolerations) == nullptr;
}

Document DaemonRule::templateFor(const Symbol& node) const {
    return asDaemonOn(template_, node);
}

Document asDaemonOn(const Document& pod, const Symbol& node) {
    const Document byName =
        Document::mapping({{"key", "metadata.name"}, {"operator", "In"}, {"values", Document::list({node})}});
    return withDaemonTolerations(pod).with({"spec", "affinity", "nodeAffinity", requiredKey, "nodeSelectorTerms"},
                                           Document::list({Document().withAppended({"matchFields"}, byName)}));
}

bool isDaemon(const Pod& pod) {
    return pod.controller()["kind"].text() == infoOf(Kind::DaemonSet).name;
}

Symbol targetNodeOf(const Pod& pod) {
    for (const NodeSelectorTerm& term : pod.nodeAffinity.required.value_or(NodeSelector()).terms) {
        if (pod.nodeName.empty() && !term.fields.empty() && !term.fields.front().values.empty()) {
            return term.fields.front().values.front();
        }
    }
    return pod.nodeName;
}

} // namespace schedscope
