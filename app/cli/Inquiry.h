#pragma once

#include "cli/Command.h"
#include "diagnosis/WorkloadStory.h"
#include "workspace/Subject.h"

namespace schedscope::cli {

/// What `explain` and `fix` share: the subject, and the stories of its workloads, worked out when first asked for.
class Inquiry {
public:
    explicit Inquiry(const Command& command)
        : subject(Subject::of(command.workspace(), command.options().query)), command_(command) {}

    const QueueRun& run();
    /// Of the subject's workloads or, where it names none, of all that are short of pods.
    const std::vector<WorkloadStory>& stories();
    /// For the claim or the node that the subject is.
    Cause causeOfObject() const;
    /// For a subject that is not a pod.
    bool isStuck();

    const Subject subject;

private:
    const Command& command_;
    std::optional<QueueRun> run_;
    std::optional<std::vector<WorkloadStory>> stories_;
};

} // namespace schedscope::cli
