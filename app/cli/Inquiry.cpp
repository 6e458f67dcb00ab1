#include "cli/Inquiry.h"

#include "presentation/RootCauses.h"

namespace schedscope::cli {

const QueueRun& Inquiry::run() {
    return run_ ? *run_ : run_.emplace(command_.scheduler(), command_.cluster());
}

const std::vector<WorkloadStory>& Inquiry::stories() {
    if (stories_) {
        return *stories_;
    }
    if (subject.isEverything()) {
        return stories_.emplace(WorkloadStory::allShort(run(), [this](const Workload& each) {
            return selects(command_.options().query, each, *command_.cluster());
        }));
    }
    std::vector<WorkloadStory>& stories = stories_.emplace();
    for (const Workload& workload : subject.workloads) {
        stories.push_back(WorkloadStory::of(run(), workload));
    }
    return stories;
}

Cause Inquiry::causeOfObject() const {
    return schedscope::causeOfObject(command_.scheduler(), command_.cluster(), *subject.object);
}

bool Inquiry::isStuck() {
    // A node that is set aside for some pods is in order.
    const CauseCode code = subject.object == nullptr ? CauseCode::Fits : causeOfObject().code;
    return (code != CauseCode::Fits && code != CauseCode::Taint) ||
           std::ranges::any_of(stories(), &WorkloadStory::isStuck);
}

} // namespace schedscope::cli
