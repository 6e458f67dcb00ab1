#include "model/Workloads.h"

#include "model/Fields.h"

namespace schedscope {

DisruptionBudget::DisruptionBudget(const Document& source)
    : PodSelectingObject(source), disruptionsAllowed(readInt32(source["status"]["disruptionsAllowed"])) {
    for (const auto& [pod, since] : source["status"]["disruptedPods"].members()) {
        disruptedPods.push_back(pod.symbol());
    }
}

Event::Event(const Document& source) : Object(ownKind, source), lastSeen(created) {
    const Document& subject = source.has("regarding") ? source["regarding"] : source["involvedObject"];
    indexKey = subject["name"].symbol();
    subjectUid = subject["uid"].text();
    reason = source["reason"].text();
    for (const Document* sender :
         {&source["source"]["component"], &source["reportingComponent"], &source["reportingController"]}) {
        if (reason == "FailedScheduling" &&
            (sender->text() == "karpenter" || sender->text().starts_with("eks-auto-mode"))) {
            reason = karpenterFailure;
        }
    }
    message = source["note"].text(source["message"].text());
    const Document* times[] = {&source["eventTime"], &source["lastTimestamp"], &source["deprecatedLastTimestamp"],
                               &source["series"]["lastObservedTime"]};
    for (const Document* time : times) {
        lastSeen = std::max(lastSeen, readTime(*time).value_or(Time()));
    }
}

} // namespace schedscope
