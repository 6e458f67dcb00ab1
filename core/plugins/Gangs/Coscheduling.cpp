// The plugin of scheduler-plugins. It runs only where a profile enables it.

#include "model/Fields.h"
#include "model/Names.h"
#include "plugins/Gangs/GangPermit.h"
#include "plugins/Registry.h"

#include <fmt/format.h>

namespace schedscope::plugins {
namespace {

constexpr std::string_view coschedulingName = "Coscheduling";

/// Over all nodes, with what the gang's own members hold counted as free.
std::int64_t freeInCluster(const Cluster& cluster, const Gang& gang, const Symbol& resource) {
    const AmountColumn& allocatable = cluster.nodes().allocatable(resource);
    const AmountColumn& requested = cluster.occupancy().requested(resource);
    absl::int128 free = 0;
    for (const NodeIndex node : cluster.nodes().all()) {
        free += absl::int128(allocatable[node]) - requested[node];
    }
    for (const Pod* member : gang.members) {
        if (cluster.nodes().find(member->nodeName)) {
            free += resource == names::pods
                        ? 1
                        : totalRequests(*member, RequestOptions::ofPlaced(cluster.release())).amount(resource);
        }
    }
    return static_cast<std::int64_t>(std::clamp<absl::int128>(free, 0, std::numeric_limits<std::int64_t>::max()));
}

class Coscheduling final : public GangPermit {
public:
    struct Arguments {
        explicit Arguments(const Document& source)
            : wait(readBetween(source["permitWaitingTimeSeconds"], 0, std::numeric_limits<std::int32_t>::max(), 60)),
              toleratedPercentage(readBetween(source["podGroupRejectPercentage"], 0, 100, 10)) {
            // Its releases differ in their other arguments, so none is refused.
            readBetween(source["podGroupBackoffSeconds"], 0, std::numeric_limits<std::int64_t>::max(), 0);
        }

        std::chrono::seconds wait;
        /// So many of the members may lack a node, and the others still wait.
        std::int64_t toleratedPercentage;
    };

    Coscheduling(const Attempt& attempt, const Arguments& arguments)
        : GangPermit(attempt, coschedulingName, attempt.pod.gangApi == GangApi::Coscheduling), arguments_(arguments) {}

    Status preFilter() override {
        const std::optional<Gang>& own = gang();
        if (!own || !own->minimum) {
            return {};
        }
        const std::int64_t minimum = *own->minimum;
        const std::int64_t count = std::ssize(own->members);
        const auto gated =
            std::ranges::count_if(own->members, [](const Pod* member) { return !member->gates.empty(); });
        if (count < minimum) {
            return Status::unresolvable(fmt::format("pre-filter pod {} cannot find enough sibling pods, current pods "
                                                    "number: {}, minMember of group: {}",
                                                    pod().name.view(), count, minimum),
                                        Text::tr("its gang has %1 of the %2 that it needs", count, podsText(minimum)));
        }
        if (count - gated < minimum) {
            return Status::unresolvable(
                fmt::format("pre-filter pod {} cannot proceed due to gated pods in the same PodGroup",
                            pod().name.view()),
                Text::tr("scheduling gates hold %1 of its gang", podsText(gated)));
        }
        return checkResources(*own, static_cast<const CoschedulingGroup&>(*own->object));
    }

    Status postFilter(Trace& /*trace*/) override {
        const std::optional<Gang>& own = gang();
        if (!own || !own->minimum) {
            return Status::unschedulable("can not find pod group");
        }
        givesUp_ = (*own->minimum - own->placedCount()) * 100 > arguments_.toleratedPercentage * *own->minimum;
        return Status::unschedulable(
            givesUp_ ? fmt::format("PodGroup {} gets rejected due to Pod {} is unschedulable even after PostFilter",
                                   own->key(), pod().name.view())
                     : "");
    }

    void afterRefusal(WaitingPods& others) override {
        if (givesUp_) {
            rejectMembers(others, "optimistic rejection in PostFilter");
        }
    }

    PermitResult permit(NodeIndex /*node*/, WaitingPods& others) override {
        const std::optional<Gang>& own = gang();
        if (!own || own->object == nullptr) {
            return {own ? Status::unschedulable("PodGroup not found") : Status()};
        }
        const std::chrono::seconds timeout = static_cast<const CoschedulingGroup&>(*own->object).timeout;
        return holdUntilEnough(others, timeout.count() > 0           ? timeout
                                       : arguments_.wait.count() > 0 ? arguments_.wait
                                                                     : std::chrono::minutes(1));
    }

private:
    Status checkResources(const Gang& own, const CoschedulingGroup& group) const {
        if (!group.minResources) {
            return {};
        }
        ResourceList wanted = *group.minResources;
        wanted.set(names::pods, Quantity::ofUnits(group.minimum));
        std::map<Symbol, std::string> gaps;
        std::vector<Text> details;
        for (const auto& [resource, quantity] : wanted) {
            const std::int64_t amount = wanted.amount(resource);
            if (const std::int64_t free = freeInCluster(cluster(), own, resource); free < amount) {
                gaps[resource] = formatAmount(resource, amount - free);
                details.push_back(
                    Text::tr("its gang's minResources asks for %1 %2, and all nodes together have %3 free",
                             formatAmount(resource, amount), resource, formatAmount(resource, free)));
            }
        }
        // Upstream prints the inside of each quantity too.
        const auto asItem = [](const auto& gap) { return gap.first.str() + ':' + gap.second; };
        return gaps.empty()
                   ? Status()
                   : Status::unresolvable("resource gap: map[" + Text::join(textsOf(gaps, asItem), " ").str() + ']',
                                          details.front());
    }

    const Arguments& arguments_;
    bool givesUp_ = false;
};

Time groupCreation(const Cluster& cluster, const Pod& pod) {
    const Object* group =
        pod.gangApi == GangApi::Coscheduling ? cluster.find<CoschedulingGroup>(pod.ns, pod.gang) : nullptr;
    return group == nullptr ? pod.created : group->created;
}

void checkCoschedulingGroups(CoverageCheck& check) {
    if (check.pod.gangApi == GangApi::Coscheduling && check.trace.profile.holdsGangOf(check.pod) &&
        Gang(check.cluster, check.pod).object == nullptr) {
        check.need({Kind::CoschedulingGroup}, Text::tr("its group may well exist"));
    }
}

} // namespace

PluginInfo coscheduling() {
    return {.name = coschedulingName,
            .points = {Point::QueueSort, Point::PreFilter, Point::PostFilter, Point::Reserve, Point::Permit},
            .configure = withArguments<Coscheduling>,
            .reads = {.kinds = {Kind::CoschedulingGroup}},
            .liftedBy = {ClusterEvent::NodeAddedOrChanged, ClusterEvent::PodFreedRoom, ClusterEvent::GangGrew},
            .coverage = {checkCoschedulingGroups, 8},
            .queueOrder = prioritySort().queueOrder,
            .queuedSince = groupCreation,
            .gangs = {GangApi::Coscheduling}};
}

} // namespace schedscope::plugins
