#include "plugins/Gangs/GangPermit.h"

namespace schedscope::plugins {

GangPermit::GangPermit(const Attempt& attempt, std::string_view name, bool isOwnGang) : Plugin(attempt), name_(name) {
    if (isOwnGang) {
        gang_.emplace(attempt.cluster, attempt.pod);
    }
}

PermitResult GangPermit::holdUntilEnough(WaitingPods& others, std::chrono::milliseconds timeout) {
    if (gang_ && gang_->placedCount() + 1 < gang_->minimum) {
        others_ = &others;
        return {{Code::Wait, {}, {}}, timeout};
    }
    others.allow(name_, [this](const Pod& other) { return gang_ && gang_->has(other); });
    return {};
}

void GangPermit::unreserve(NodeIndex /*node*/) {
    if (others_ != nullptr) {
        rejectMembers(*others_, "rejection in Unreserve");
    }
}

void GangPermit::rejectMembers(WaitingPods& others, const std::string& message) const {
    others.reject(name_, message, [this](const Pod& other) { return gang_ && gang_->has(other); });
}

} // namespace schedscope::plugins
