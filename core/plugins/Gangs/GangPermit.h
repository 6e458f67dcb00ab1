#pragma once

#include "framework/CoverageCheck.h"
#include "framework/WaitingPods.h"
#include "model/Gang.h"

namespace schedscope::plugins {

/// What both plugins for gangs do: hold each member at Permit until enough have a node, and let them all go if one is
/// unreserved.
class GangPermit : public Plugin {
public:
    GangPermit(const Attempt& attempt, std::string_view name, bool isOwnGang);

    void unreserve(NodeIndex node) override;

protected:
    /// Nothing if the pod names no gang that is this plugin's.
    const std::optional<Gang>& gang() const { return gang_; }
    /// For a gang that has its policy.
    PermitResult holdUntilEnough(WaitingPods& others, std::chrono::milliseconds timeout);
    void rejectMembers(WaitingPods& others, const std::string& message) const;

private:
    std::string_view name_;
    std::optional<Gang> gang_;
    WaitingPods* others_ = nullptr;
};

} // namespace schedscope::plugins
