#include "framework/BindingCycle.h"

namespace schedscope {

Status BindingCycle::start() {
    isReserved_ = true;
    Status status = runAll(Point::Reserve, [&](Plugin& plugin, std::string_view) { return plugin.reserve(node_); });
    if (!status.isFailure()) {
        status = permit();
    }
    if (status.isFailure()) {
        unreserve();
    }
    return status;
}

Status BindingCycle::permit() {
    std::vector<WaitingPods::Wait> waits;
    Status status = runAll(Point::Permit, [&](Plugin& plugin, std::string_view name) {
        PermitResult result = plugin.permit(node_, waitingPods_);
        if (result.status.code == Code::Wait) {
            waits.push_back({std::string(name), result.timeout});
        }
        return std::move(result.status);
    });
    if (status.isFailure() || waits.empty()) {
        return status;
    }
    waitingPods_.add(trace_->pod, std::move(waits));
    isWaiting_ = true;
    return {Code::Wait, {}, {}};
}

Status BindingCycle::checkPermit(WaitingPods::TimePoint now) {
    WaitingPods::Answer answer = waitingPods_.answerFor(trace_->pod, now);
    if (answer.status.isFailure()) {
        trace_->steps.push_back({Point::Permit, answer.plugin, answer.status});
        unreserve();
    } else if (answer.status.isSuccess()) {
        stopWaiting();
    }
    return std::move(answer.status);
}

std::vector<ObjectPtr> BindingCycle::assumedReservations() const {
    std::vector<ObjectPtr> objects;
    for (const auto& plugin : trace_->plugins) {
        for (const ObjectChange& change : plugin->reservations()) {
            objects.push_back(revised(*change.object, change.apply(change.object->document)));
        }
    }
    return objects;
}

std::vector<const Object*> BindingCycle::reservedObjects() const {
    std::vector<const Object*> objects;
    for (const auto& plugin : trace_->plugins) {
        std::ranges::transform(plugin->reservations(), std::back_inserter(objects), &ObjectChange::object);
    }
    return objects;
}

ObjectPtr BindingCycle::assumedPod() const {
    return revised(trace_->pod, trace_->pod.document.with({"spec", "nodeName"}, nodeName()));
}

bool BindingCycle::needsNomination() const {
    const auto reserves = [](const auto& plugin) { return !plugin->reservations().empty(); };
    return trace_->cluster->release().nominatesBeforePreBind && trace_->pod.nominatedNodeName != nodeName() &&
           (isWaiting_ || std::ranges::any_of(trace_->plugins, reserves));
}

Status BindingCycle::preBind(ClusterWriter& writer) {
    const auto& members = trace_->profile.at(Point::PreBind);
    while (preBindsRun_ < members.size()) {
        const std::size_t member = members[preBindsRun_++];
        if (refusesNode(member)) {
            continue;
        }
        Plugin& plugin = *trace_->plugins[member];
        Status status = record(Point::PreBind, trace_->profile.members[member].info.name,
                               [&] { return plugin.preBind(node_, writer); });
        if (status.isFailure()) {
            return status;
        }
        if (std::optional<PreBindWait> wait = writer.isReal() ? plugin.preBindWait(node_) : std::nullopt) {
            preBindDeadline_ = WaitingPods::TimePoint::clock::now() + wait->timeout;
            preBindWait_ = std::move(*wait);
            return {Code::Wait, {}, {}};
        }
    }
    return {};
}

Status BindingCycle::checkPreBind(const Cluster& cluster, WaitingPods::TimePoint now) {
    Status status;
    try {
        if (!preBindWait_.isDone(cluster)) {
            status = now < preBindDeadline_ ? Status{Code::Wait, {}, {}} : Status::error("context deadline exceeded");
        }
    } catch (const Error& error) {
        status = Status::error(error.what());
    }
    if (status.isFailure()) {
        trace_->steps.back().status = status;
        unreserve();
    }
    return status;
}

Status BindingCycle::finish(ClusterWriter& writer) {
    Status status = preBind(writer);
    if (status.code == Code::Wait) {
        return status;
    }
    if (!status.isFailure()) {
        status = bind(writer);
    }
    if (status.isFailure()) {
        unreserve();
        return status;
    }
    isReserved_ = false;
    return runAll(Point::PostBind, [&](Plugin& plugin, std::string_view) {
        plugin.postBind(node_);
        return Status();
    });
}

bool BindingCycle::refusesNode(std::size_t member) const {
    return std::ranges::any_of(trace_->filters, [&](const FilterRun& run) {
        return run.plugin == trace_->plugins[member].get() && !run.verdicts[node_].passed();
    });
}

Status BindingCycle::runAll(Point point, const Call& call) {
    for (const std::size_t member : trace_->profile.at(point)) {
        if (refusesNode(member)) {
            continue;
        }
        const std::string_view name = trace_->profile.members[member].info.name;
        Status status = record(point, name, [&] { return call(*trace_->plugins[member], name); });
        if (status.isFailure()) {
            return status;
        }
    }
    return {};
}

Status BindingCycle::bind(ClusterWriter& writer) {
    for (const auto& extender : trace_->extenders) {
        if (writer.isReal() && !extender->config().bindVerb.empty()) {
            return record(Point::Bind, extender->config().name(), [&] {
                writer.checkMayWrite();
                extender->callBind(node_);
                return Status();
            });
        }
    }
    for (const std::size_t member : trace_->profile.at(Point::Bind)) {
        Status status = record(Point::Bind, trace_->profile.members[member].info.name,
                               [&] { return trace_->plugins[member]->bind(node_, writer); });
        if (status.code != Code::Skip) {
            return status;
        }
    }
    return Status::error("no Bind plugin took the pod");
}

Status BindingCycle::record(Point point, std::string_view plugin, const std::function<Status()>& call) {
    Status status;
    try {
        status = call();
    } catch (const Error& error) {
        status = Status::error(error.what());
    }
    trace_->steps.push_back({point, std::string(plugin), status});
    return status;
}

void BindingCycle::stopWaiting() {
    if (std::exchange(isWaiting_, false)) {
        waitingPods_.remove(trace_->pod);
    }
}

void BindingCycle::unreserve() {
    stopWaiting();
    if (std::exchange(isReserved_, false)) {
        const auto& members = trace_->profile.at(Point::Reserve);
        std::for_each(members.rbegin(), members.rend(),
                      [&](std::size_t member) { trace_->plugins[member]->unreserve(node_); });
    }
}

std::string rejectionMessage(const Status& rejection) {
    return "0/1 nodes are available: 1 " + rejection.reason + '.';
}

} // namespace schedscope
