#include "model/Gang.h"

#include "model/Fields.h"

namespace schedscope {
namespace {

std::int64_t readMinimum(const Document& value) {
    return readBetween(value, 0, std::numeric_limits<std::int32_t>::max(), 0);
}

} // namespace

PodGroup::PodGroup(const Document& source)
    : Object(ownKind, source), minimum(readMinimum(source["spec"]["schedulingPolicy"]["gang"]["minCount"])) {
    const Document& spec = source["spec"];
    priority = spec.has("priority") ? std::optional(readInt32(spec["priority"])) : std::nullopt;
    // Before 1.37 the mode is a word, and changes nothing that is modelled.
    isEvictedWhole = spec["disruptionMode"].isMapping() && spec["disruptionMode"].has("all");
}

GroupedWorkload::GroupedWorkload(const Document& source)
    : Object(ownKind, source), minimums(readList(source["spec"]["podGroups"], [](const Document& group) {
          return std::pair(group["name"].symbol(), readMinimum(group["policy"]["gang"]["minCount"]));
      })) {}

CoschedulingGroup::CoschedulingGroup(const Document& source)
    : Object(ownKind, source), minimum(readMinimum(source["spec"]["minMember"])),
      timeout(readMinimum(source["spec"]["scheduleTimeoutSeconds"])) {
    if (source["spec"].has("minResources")) {
        minResources = ResourceList::read(source["spec"]["minResources"]);
    }
}

Gang::Gang(const Cluster& cluster, const Pod& member)
    : api(member.gangApi), ns(member.ns), name(member.gang), objectName(name) {
    std::ranges::copy_if(cluster.podsNamingGang(ns, name), std::back_inserter(members),
                         [this](const Pod* pod) { return has(*pod) && !pod->finished && pod->refusal().empty(); });
    if (api == GangApi::WorkloadRef) {
        const Document& reference = member.document["spec"]["workloadRef"];
        kind = Kind::Workload;
        objectName = reference["name"].symbol();
        if (const auto* workload = cluster.find<GroupedWorkload>(ns, objectName)) {
            object = workload;
            for (const auto& [group, least] : workload->minimums) {
                minimum = group == reference["podGroup"].text() ? least : minimum;
            }
        }
    } else if (api == GangApi::Coscheduling) {
        kind = Kind::CoschedulingGroup;
        if (const auto* group = cluster.find<CoschedulingGroup>(ns, name)) {
            object = group;
            minimum = group->minimum;
        }
    } else if (const auto* group = cluster.find<PodGroup>(ns, name)) {
        object = group;
        minimum = group->minimum;
    }
}

std::int64_t Gang::placedCount() const {
    return std::ranges::count(members, false, &Pod::isWaiting);
}

std::vector<const Pod*> Gang::waiting() const {
    std::vector<const Pod*> pods;
    std::ranges::copy_if(members, std::back_inserter(pods), &Pod::isWaiting);
    std::ranges::sort(pods, {}, [](const Pod* pod) { return importanceKey(pod->priority, pod->created, *pod); });
    return pods;
}

} // namespace schedscope
