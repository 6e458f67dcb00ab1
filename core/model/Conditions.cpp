#include "model/Conditions.h"

#include "model/AdmissionNote.h"
#include "model/Fields.h"

namespace schedscope {

const Event* newestEvent(const Cluster& cluster, const Object& subject,
                         std::initializer_list<std::string_view> reasons) {
    const Event* newest = nullptr;
    for (const Event* event : cluster.byIndex<Event>(subject.name)) {
        // An event outlives its object, and a StatefulSet's next pod has the same name.
        const bool isAboutIt =
            event->ns == subject.ns && (event->subjectUid.empty() || event->subjectUid == subject.uid());
        if (isAboutIt && contains(reasons, event->reason) &&
            (newest == nullptr || event->lastSeen > newest->lastSeen)) {
            newest = event;
        }
    }
    return newest;
}

const Document& conditionOf(const Object& object, std::string_view type) {
    static const Document none;
    const auto conditions = object.document["status"]["conditions"].items();
    const auto found = std::ranges::find(conditions, type, [](const Document& each) { return each["type"].text(); });
    return found == conditions.end() ? none : *found;
}

bool isReady(const Pod& pod) {
    if (pod.nodeName.empty()) {
        return false;
    }
    const Document& condition = conditionOf(pod, "Ready");
    return condition.isNull() ? pod.document["status"]["phase"].text() != "Pending" || wasTyped(pod)
                              : condition["status"].text() == "True";
}

bool explainsMissingPods(std::string_view reason) {
    constexpr std::string_view reasons[] = {
        "FailedScheduling", "FailedCreate",     "ExternalProvisioning", "ProvisioningFailed",        "FailedBinding",
        "VolumeMismatch",   "FailedMount",      "FailedAttachVolume",   "FailedCreatePodSandBox",    "Failed",
        "Nominated",        "TriggeredScaleUp", "NotTriggerScaleUp",    "InsufficientCapacityError", "Preempted",
        "Unschedulable",    "Informational",    Event::karpenterFailure};
    return contains(reasons, reason);
}

} // namespace schedscope
