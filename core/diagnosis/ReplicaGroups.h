#pragma once

#include "admission/Owners.h"
#include "framework/Decision.h"

namespace schedscope {

/// Pods that have one owner and one cause, and so are reported as one.
struct ReplicaGroup {
    /// Without a pod yet.
    static ReplicaGroup of(const Decision& decision);
    std::optional<Owner> owner;
    Outcome outcome;
    Text headline;
    bool isUncertain = false;
    /// In the order in which they were added.
    std::vector<std::string> pods;
};

class ReplicaGroups {
public:
    /// `row` is that of the pod's own cycle. Gives the position of its group.
    std::size_t add(const Pod& pod, ReplicaGroup row);

    const std::vector<ReplicaGroup>& rows() const { return rows_; }

private:
    std::vector<ReplicaGroup> rows_;
    std::map<std::string, std::size_t> positions_;
};

/// "The same holds for 12 pods of deployment/web." Empty for a group of one.
Text describeOthers(const ReplicaGroup& group);

} // namespace schedscope
