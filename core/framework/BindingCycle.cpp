#include "framework/BindingCycle.h"

namespace schedscope {

Status BindingCycle::start() {
    isReserved_ = true;
    Status status = runAll(Point::Reserve, [&](Plugin& plugin) { return plugin.reserve(node_); });
    if (!status.isFailure()) {
        status = runAll(Point::Permit, [&](Plugin& plugin) { return plugin.permit(node_, waiting_).status; });
    }
    if (status.isFailure()) {
        unreserve();
    }
    return status;
}

Status BindingCycle::finish(ClusterWriter& writer) {
    Status status = runAll(Point::PreBind, [&](Plugin& plugin) { return plugin.preBind(node_, writer); });
    if (!status.isFailure()) {
        status = bind(writer);
    }
    if (status.isFailure()) {
        unreserve();
        return status;
    }
    isReserved_ = false;
    return runAll(Point::PostBind, [&](Plugin& plugin) {
        plugin.postBind(node_);
        return Status();
    });
}

Status BindingCycle::runAll(Point point, const std::function<Status(Plugin&)>& call) {
    Status result;
    for (const std::size_t member : trace_->profile.at(point)) {
        // On a node that was forced on it, a plugin that refuses has nothing to reserve.
        if (std::ranges::any_of(trace_->filters, [&](const FilterRun& run) {
                return run.plugin == trace_->plugins[member].get() && !run.verdicts[node_].passed();
            })) {
            continue;
        }
        Status status =
            record(point, trace_->profile.members[member].info.name, [&] { return call(*trace_->plugins[member]); });
        if (status.isFailure()) {
            return status;
        }
        if (status.code == Code::Wait) {
            result = status;
        }
    }
    return result;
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

void BindingCycle::unreserve() {
    if (std::exchange(isReserved_, false)) {
        const auto& members = trace_->profile.at(Point::Reserve);
        std::for_each(members.rbegin(), members.rend(),
                      [&](std::size_t member) { trace_->plugins[member]->unreserve(node_); });
    }
}

} // namespace schedscope
