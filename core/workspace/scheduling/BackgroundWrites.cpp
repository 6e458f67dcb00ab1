#include "workspace/scheduling/BackgroundWrites.h"

#include <limits>

namespace schedscope {
namespace {

constexpr std::int64_t belowEveryPod = std::numeric_limits<std::int64_t>::min();

} // namespace

void BackgroundWrites::logFailure(const Pod& pod, const Text& error) const {
    channel_.log(Text::tr("Failed for %1: %2", pod.key(), error));
}

void BackgroundWrites::run(const TracePtr& trace, Work work, Then then) {
    dropReport(trace->pod.id());
    queue_.setBusy(trace->pod, true);
    auto task = [this, trace, work = std::move(work), then = std::move(then)] {
        ServerWriter writer(channel_, trace->pod.priority, &events_);
        std::optional<Text> failure;
        try {
            work(writer);
        } catch (const Error& error) {
            failure = error.text();
            logFailure(trace->pod, error.text());
        } catch (const Cancelled&) {
            return;
        }
        inbox_.post([this, trace, then, writer, failure] {
            queue_.setBusy(trace->pod, false);
            then(writer, failure);
        });
    };
    placements_.post(std::move(task), trace->pod.priority);
}

void BackgroundWrites::reportFailure(const Pod& pod, SchedulingFailure failure) {
    if (failure.isShownBy(pod)) {
        dropReport(pod.id());
        return;
    }
    // A nomination keeps other pods out of its node, so its change must not wait behind mere conditions.
    const bool changesNomination = failure.nomination != pod.nominatedNodeName;
    // A copy, since a trace would keep its whole cluster in memory for as long as the report waits.
    Report report{std::static_pointer_cast<const Pod>(revised(pod, pod.document)), std::move(failure)};
    const std::lock_guard lock(mutex_);
    const bool isNew = reports_.insert_or_assign(pod.id(), std::move(report)).second;
    if (changesNomination) {
        placements_.post([this, id = pod.id(), priority = pod.priority] { sendReport(id, priority); }, pod.priority);
    } else if (isNew) {
        conditions_.post([this, id = pod.id()] { sendReport(id, belowEveryPod); }, pod.priority);
    }
}

void BackgroundWrites::dropReport(const SymbolPair& pod) {
    const std::lock_guard lock(mutex_);
    reports_.erase(pod);
}

void BackgroundWrites::sendReport(const SymbolPair& pod, std::int64_t priority) {
    if (const std::lock_guard lock(mutex_); !reports_.contains(pod)) {
        return;
    }
    ServerWriter writer(channel_, priority, &events_);
    Report report;
    try {
        writer.awaitTurn();
        if (const std::lock_guard lock(mutex_); auto waiting = reports_.extract(pod)) {
            report = std::move(waiting.mapped());
        } else {
            return;
        }
        writer.reportFailure(*report.pod, report.failure);
    } catch (const Error& error) {
        logFailure(*report.pod, error.text());
        inbox_.post([this, refused = report.pod] { queue_.retryIfUnschedulable(*refused); });
    } catch (const Cancelled&) {
        return;
    }
}

} // namespace schedscope
