#include "cli/Verbs.h"
#include "report/JsonReport.h"
#include "report/TextReport.h"
#include "workspace/Subject.h"

namespace schedscope::cli {

namespace {

/// For a Job that is suspended, and so has no pod to copy. Null for any other target.
PodPtr podToBe(const Command& command) {
    const Subject subject = Subject::of(command.workspace(), command.options().query);
    const Object* job = subject.pods.empty() && !subject.workloads.empty() ? subject.workloads.front().object : nullptr;
    if (job == nullptr || job->kind != Kind::Job) {
        return nullptr;
    }
    const Document owner = Document::mapping(
        {{"apiVersion", "batch/v1"}, {"kind", "Job"}, {"name", job->name}, {"uid", job->uid()}, {"controller", true}});
    return std::make_shared<const Pod>(job->document["spec"]["template"]
                                           .with({"metadata", "name"}, job->name)
                                           .with({"metadata", "namespace"}, job->ns)
                                           .withAppended({"metadata", "ownerReferences"}, owner));
}

} // namespace

Tally capacity(Command& command) {
    const PodPtr planned = podToBe(command);
    const Pod& pod = planned ? *planned : command.pod();
    const std::size_t most = command.options().mostCopies;
    const Capacity room =
        command.timed([&] { return Capacity::of(command.scheduler(), *command.cluster(), pod, most); });
    command.print([&](JsonWriter& json) { writeCapacity(json, pod, room); },
                  [&](Sheet& out) { printCapacity(out, pod, room); });
    return {.pods = room.copies + (room.next ? 1 : 0), .allPlaced = room.copies > 0};
}

} // namespace schedscope::cli
