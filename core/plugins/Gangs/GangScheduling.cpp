#include "plugins/Gangs/GangPermit.h"
#include "plugins/Registry.h"

#include <fmt/format.h>

namespace schedscope::plugins {
namespace {

constexpr std::string_view gangSchedulingName = "GangScheduling";

/// 1.35 knows only `workloadRef`, and later releases only `schedulingGroup`.
bool namesOwnGang(const Pod& pod, const Release& release) {
    return pod.gangApi == (release.groupsHaveOneCycle ? GangApi::PodGroup : GangApi::WorkloadRef);
}

class GangScheduling final : public GangPermit {
public:
    explicit GangScheduling(const Attempt& attempt)
        : GangPermit(attempt, gangSchedulingName, namesOwnGang(attempt.pod, attempt.cluster.release())) {}

    Status preEnqueue() override {
        const std::optional<Gang>& own = gang();
        if (!own) {
            return {};
        }
        const std::string_view name = own->objectName.view();
        if (own->object == nullptr) {
            return Status::unresolvable(fmt::format(R"(waiting for pods's {} "{}" to appear in scheduling queue)",
                                                    own->kind == Kind::Workload ? "workload" : "pod group", name),
                                        Text::tr("there is no %1 named %2", infoOf(own->kind).name, name));
        }
        if (!own->minimum) {
            const std::string_view group = pod().document["spec"]["workloadRef"]["podGroup"].text();
            return Status::unresolvable(fmt::format(R"(pod group "{}" doesn't exist for a workload "{}")", group, name),
                                        Text::tr("the Workload %1 has no group %2", name, group));
        }
        if (std::ssize(own->members) < *own->minimum) {
            return Status::unresolvable(
                "waiting for minCount pods from a gang to appear in scheduling queue",
                Text::tr("its gang has %1 of the %2 that it needs", own->members.size(), podsText(*own->minimum)));
        }
        return {};
    }

    PermitResult permit(NodeIndex /*node*/, WaitingPods& others) override {
        return gang() ? holdUntilEnough(others, std::chrono::minutes(5)) : PermitResult();
    }
};

void checkGroups(CoverageCheck& check) {
    const Release& release = check.cluster.release();
    if (const auto& plan = check.trace.preemption; plan && release.podGroups && release.groupsPreemptAsOne &&
                                                   std::ranges::any_of(plan->victims, [](const Resident* victim) {
                                                       return victim->pod->gangApi == GangApi::PodGroup;
                                                   })) {
        check.doubt(Text::tr("Some of the pods that it may evict are in a PodGroup, which may go as a whole"));
    }
    if (!namesOwnGang(check.pod, release) || !check.trace.profile.holdsGangOf(check.pod)) {
        return;
    }
    if (const Gang gang(check.cluster, check.pod); gang.object == nullptr) {
        check.need({gang.kind}, Text::tr("its group may well exist"));
    } else if (gang.object->document["spec"].has("schedulingConstraints")) {
        check.doubt(Text::tr("The topology constraints of its PodGroup are not modelled"));
    }
}

} // namespace

PluginInfo gangScheduling() {
    return {.name = gangSchedulingName,
            .points = {Point::PreEnqueue, Point::Reserve, Point::Permit},
            .configure = withoutArguments<GangScheduling>,
            .reads = {.kinds = {Kind::PodGroup, Kind::Workload}},
            .liftedBy = {ClusterEvent::NodeAddedOrChanged, ClusterEvent::PodFreedRoom, ClusterEvent::GangGrew},
            .coverage = {checkGroups, 8},
            .gangs = {GangApi::PodGroup}};
}

} // namespace schedscope::plugins
