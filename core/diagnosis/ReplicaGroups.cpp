#include "diagnosis/ReplicaGroups.h"

#include "diagnosis/Summary.h"
#include "model/Fields.h"
#include "simulation/Headline.h"

#include <fmt/format.h>

namespace schedscope {

ReplicaGroup ReplicaGroup::of(const Decision& decision) {
    return {Owner::of(decision.pod, *decision.cluster),
            decision.outcome,
            headlineOf(decision),
            !decision.doubts.empty(),
            {}};
}

std::size_t ReplicaGroups::add(const Pod& pod, ReplicaGroup row) {
    const std::string key = fmt::format("{} {} {} {} {}", pod.ns.view(), row.owner ? row.owner->str() : pod.name.str(),
                                        nameOf(row.outcome), row.isUncertain, row.headline.str());
    const auto [entry, isNew] = positions_.try_emplace(key, rows_.size());
    if (isNew) {
        rows_.push_back(std::move(row));
    }
    rows_[entry->second].pods.push_back(pod.key());
    return entry->second;
}

Text describeOthers(const ReplicaGroup& group) {
    return group.pods.size() < 2
               ? Text()
               : Text::tr("The same holds for %1 of %2.", podsText(group.pods.size()), group.owner->str());
}

} // namespace schedscope
