#include "workspace/scheduling/AssumedBindings.h"

#include <fmt/format.h>

#include <limits>

namespace schedscope {
namespace {

/// A Binding's answer has no resourceVersion, so the pod stays assumed until the watch shows it bound.
constexpr std::uint64_t untilBound = std::numeric_limits<std::uint64_t>::max();

/// Upstream's words for the step that failed last.
std::string bindingErrorOf(const Trace& trace) {
    const Step& step = trace.steps.back();
    return fmt::format(R"(running {} plugin "{}": {})", nameOf(step.point), step.plugin, step.status.reason);
}

} // namespace

void AssumedBindings::start(const std::shared_ptr<Trace>& trace, NodeIndex node) {
    const auto binding = std::make_shared<Binding>(trace, node, waitingPods_);
    binding->permission = binding->cycle.start();
    if (binding->permission.isFailure()) {
        reportRejection(*trace, binding->permission);
        return;
    }
    writes_.dropReport(trace->pod.id());
    for (const ObjectPtr& object : binding->cycle.assumedReservations()) {
        cluster_.assume(object);
    }
    binding->reserved = binding->cycle.reservedObjects();
    cluster_.assume(binding->cycle.assumedPod());
    if (binding->permission.code == Code::Wait) {
        log_(Text::tr("%1 waits at Permit, reserved on %2", trace->pod.key(), trace->nameOf(node)));
        atPermit_.push_back(binding);
    }
    if (binding->cycle.needsNomination()) {
        nominate(binding);
    }
    leavePermit(binding);
}

/// The nomination only informs others, such as autoscalers, so the cycle goes on even if it fails.
void AssumedBindings::nominate(const BindingPtr& binding) {
    const TracePtr trace = binding->cycle.trace();
    const Symbol node = binding->cycle.nodeName();
    binding->isNominating = true;
    const auto then = [this, binding, trace, node](const ServerWriter& writer, const std::optional<Text>& error) {
        if (!error) {
            const std::string version = std::to_string(writer.writtenVersionOf(trace->pod));
            binding->nominated = revised(trace->pod, trace->pod.document.with({"metadata", "resourceVersion"}, version)
                                                         .with({"status", "nominatedNodeName"}, node));
        }
        binding->isNominating = false;
        leavePermit(binding);
    };
    writes_.run(
        trace, [trace, node](ServerWriter& writer) { writer.nominate(trace->pod, node); }, then);
}

void AssumedBindings::leavePermit(const BindingPtr& binding) {
    if (binding->isNominating || binding->permission.code == Code::Wait) {
        return;
    }
    if (binding->permission.isFailure()) {
        reject(*binding->cycle.trace(), binding->nominated, binding->permission);
    } else {
        finish(binding);
    }
}

void AssumedBindings::finish(const BindingPtr& binding) {
    const auto status = std::make_shared<Status>();
    const auto work = [binding, status](ServerWriter& writer) {
        BindingCycle& cycle = binding->cycle;
        *status = cycle.finish(writer);
        if (status->isFailure()) {
            throw Error(bindingErrorOf(*cycle.trace()));
        }
        if (status->code != Code::Wait) {
            writer.reportScheduled(cycle.trace()->pod, cycle.nodeName());
        }
    };
    const auto then = [this, binding, status](const ServerWriter& writer, const std::optional<Text>& error) {
        const bool waits = status->code == Code::Wait;
        for (const Object* object : std::exchange(binding->reserved, {})) {
            if (const std::uint64_t version = writer.writtenVersionOf(*object); version != 0 || !waits) {
                cluster_.settle(*object, version);
            } else {
                binding->reserved.push_back(object);
            }
        }
        if (error) {
            fail(*binding, *error);
        } else if (waits) {
            atPreBind_.push_back(binding);
            nextPreBindCheck_ = {};
        } else {
            cluster_.settle(binding->cycle.trace()->pod, untilBound);
        }
    };
    writes_.run(binding->cycle.trace(), work, then);
}

void AssumedBindings::noteChange(Kind kind, const Object* before, const Object* after) {
    // Pods change most often, and only one that goes can end a wait.
    const bool podStays = kind == Kind::Pod && after != nullptr && (before == nullptr || before->uid() == after->uid());
    if (!podStays && !atPreBind_.empty()) {
        nextPreBindCheck_ = {};
    }
}

void AssumedBindings::endWaits() {
    // One pod's Unreserve may end the wait of others, and none of them may count for its gang any longer.
    for (std::size_t before = 0; std::exchange(before, atPermit_.size()) != atPermit_.size();) {
        for (BindingPtr& binding : std::exchange(atPermit_, {})) {
            binding->permission = binding->cycle.checkPermit(Clock::now());
            if (binding->permission.code == Code::Wait) {
                atPermit_.push_back(std::move(binding));
                continue;
            }
            if (binding->permission.isFailure()) {
                forget(*binding);
            }
            leavePermit(binding);
        }
    }
    if (nextPreBindCheck_ <= Clock::now()) {
        endPreBindWaits();
    }
}

void AssumedBindings::endPreBindWaits() {
    nextPreBindCheck_ = Clock::time_point::max();
    const ClusterPtr cluster = cluster_.now();
    for (BindingPtr& binding : std::exchange(atPreBind_, {})) {
        const Status status = binding->cycle.checkPreBind(*cluster, Clock::now());
        if (status.code == Code::Wait) {
            nextPreBindCheck_ = std::min(nextPreBindCheck_, binding->cycle.preBindDeadline());
            atPreBind_.push_back(std::move(binding));
        } else if (status.isFailure()) {
            const Text error = bindingErrorOf(*binding->cycle.trace());
            writes_.logFailure(binding->cycle.trace()->pod, error);
            fail(*binding, error);
        } else {
            finish(binding);
        }
    }
}

void AssumedBindings::forget(Binding& binding) {
    for (const Object* object : std::exchange(binding.reserved, {})) {
        cluster_.settle(*object, 0);
    }
    cluster_.settle(binding.cycle.trace()->pod, 0);
}

void AssumedBindings::fail(Binding& binding, const Text& error) {
    forget(binding);
    queue_.retry(binding.cycle.trace()->pod);
    report(*binding.cycle.trace(), binding.nominated, {.message = error.str(), .isError = true});
}

void AssumedBindings::reportRejection(const Trace& trace, const Status& status) {
    reject(trace, nullptr, status);
}

void AssumedBindings::reject(const Trace& trace, const ObjectPtr& nominated, const Status& status) {
    const bool isError = status.code == Code::Error;
    if (isError) {
        queue_.retry(trace.pod);
    } else {
        queue_.markUnschedulable(trace.pod, {trace.steps.back().plugin});
    }
    report(trace, nominated, {.message = isError ? status.reason : rejectionMessage(status), .isError = isError});
}

/// The pod may have changed or gone while it waited, and the write names its resourceVersion.
void AssumedBindings::report(const Trace& trace, const ObjectPtr& nominated, const SchedulingFailure& failure) {
    const ClusterPtr cluster = cluster_.now();
    if (const Pod* pod = findIfWaiting(*cluster, trace.pod)) {
        const bool isBehind = nominated && resourceVersionOf(pod->document) < resourceVersionOf(nominated->document);
        writes_.reportFailure(isBehind ? static_cast<const Pod&>(*nominated) : *pod, failure);
    }
}

} // namespace schedscope
