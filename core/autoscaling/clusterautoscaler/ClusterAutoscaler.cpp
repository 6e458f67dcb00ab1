#include "autoscaling/clusterautoscaler/ClusterAutoscaler.h"

#include "admission/Daemons.h"
#include "autoscaling/Launches.h"
#include "autoscaling/clusterautoscaler/ScaleDown.h"
#include "autoscaling/clusterautoscaler/Templates.h"
#include "framework/Scheduler.h"
#include "model/Names.h"

#include <mutex>
#include <numeric>

namespace schedscope::autoscaling {
namespace {

constexpr std::int32_t expendableBelow = -10;
/// It writes its status every ten seconds.
constexpr std::chrono::minutes longestQuiet{10};

Text whyGroupsIgnore(const Pod& pod) {
    if (isDaemon(pod)) {
        return Text::tr("Cluster Autoscaler adds no node for a DaemonSet's pod.");
    }
    if (pod.terminating || !pod.nominatedNodeName.empty()) {
        return Text::tr("Cluster Autoscaler adds no node for a pod that is nominated or being deleted.");
    }
    return pod.priority < expendableBelow
               ? Text::tr("Cluster Autoscaler adds no node for a priority below %1.", expendableBelow)
               : Text();
}

Refusal refusalOf(const Rejection& rejection, const Node& node, const Pod& pod) {
    using enum Refusal::Kind;
    const std::string_view plugin = rejection.plugin;
    const Text detail =
        rejection.finding.detail.empty() ? Text::join(textsOf(rejection.reasons), ", ") : rejection.finding.detail;
    if (const auto* taint = firstBlockingTaint(node.taints, pod.tolerations);
        taint != nullptr && plugin == "TaintToleration") {
        return {Taint, {}, Text::tr("has the taint %1", taint->str()), *taint};
    }
    if (const auto& shortages = rejection.finding.shortages; !shortages.empty()) {
        return {std::ranges::count(shortages, 0, &Shortage::allocatable) > 0 ? Devices : Size,
                {},
                Text::tr("has nodes with too little %1", Text::list(textsOf(shortages, &Shortage::resource)))};
    }
    if (plugin == "VolumeBinding" || plugin == "VolumeZone") {
        return {Volume, {}, Text::tr("does not reach its volumes")};
    }
    return {plugin == "NodeAffinity"                                        ? Labels
            : plugin == "PodTopologySpread" || plugin == "InterPodAffinity" ? Topology
                                                                            : Other,
            {},
            Text::tr("would refuse it: %1", detail)};
}

class ClusterAutoscalerModel final : public Model {
public:
    explicit ClusterAutoscalerModel(const Cluster& cluster)
        : cluster_(cluster), status_(NodeGroups::of(cluster)), lostZones_(lostZonesOf(cluster)),
          trials_(status_.groups.size()) {
        for (std::size_t index = 0; index < trials_.size(); ++index) {
            trials_[index].launch = templateOf(status_.groups[index], cluster);
        }
        const NodeTable& nodes = cluster.nodes();
        const auto failed = std::ranges::count_if(
            nodes.byName(), [&](NodeIndex node) { return cluster.hypothesis().hasFailed(nodes[node].name); });
        isHalted_ =
            !status_.isClusterHealthy || (failed > 3 && failed * 100 > 45 * static_cast<std::int64_t>(nodes.size()));
    }

    Autoscaler autoscaler() const override { return Autoscaler::ClusterAutoscaler; }

    Answer ask(const Question& question) const override {
        if (Text why = whyGroupsIgnore(question.pod); !why.empty()) {
            return {.autoscaler = autoscaler(), .prospect = Prospect::Ignored, .detail = std::move(why)};
        }
        if (!status_.fault.empty()) {
            return {.autoscaler = autoscaler(),
                    .prospect = Prospect::Unknown,
                    .detail = Text::tr("The status of Cluster Autoscaler cannot be read: %1.", status_.fault)};
        }
        const Scheduler filters(question.configuration.withoutGangs(), nullptr);
        Answer answer{autoscaler()};
        for (const std::size_t index : preferredOrder()) {
            const NodeGroup& group = status_.groups[index];
            PoolAnswer& pool = answer.pools.emplace_back(judge(index, filters, question.pod));
            const bool isAwaited = group.upcoming > 0 && pool.accepts();
            if (!isAwaited) {
                addStandstill(index, pool);
            }
            if (pool.accepts() && answer.pool.empty()) {
                choose(index, answer);
            }
            if (!answer.pool.empty() && !question.asksEveryPool) {
                break;
            }
        }
        const auto hidden =
            std::ranges::find_if(answer.pools, [](const PoolAnswer& each) { return each.refusals.empty(); });
        if (answer.pool.empty() && hidden != answer.pools.end()) {
            answer.prospect = Prospect::Unknown;
            answer.detail = Text::tr(
                "The group %1 has no node here, so only the cloud knows whether one would take it.", hidden->title);
        }
        return answer;
    }

    std::vector<PoolState> pools() const override {
        std::vector<PoolState> states;
        states.reserve(status_.groups.size());
        for (const NodeGroup& group : status_.groups) {
            states.push_back({group.title, group.members.empty() ? Symbol() : group.members.front()->name,
                              group.target >= group.maximum ? Text::tr("at its maximum of %1", group.maximum)
                                                            : Text::tr("%1 to %2 nodes", group.minimum, group.maximum),
                              group.upcoming});
        }
        return states;
    }

    std::optional<std::vector<Blocker>> blockersOf(const Node& node) const override {
        for (const NodeGroup& group : status_.groups) {
            if (std::ranges::count(group.members, node.name, &Node::name) > 0) {
                return scaleDownBlockersOf(node, group, cluster_);
            }
        }
        return std::nullopt;
    }

private:
    /// The cluster with one more node of a group, made when it is first needed.
    struct Trial {
        std::optional<Launch> launch;
        std::once_flag once;
        ClusterPtr cluster;
        Symbol node;
    };

    /// Those with nodes on their way, and then the smallest node, which wastes least.
    std::vector<std::size_t> preferredOrder() const {
        std::vector<std::size_t> order(trials_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [this](std::size_t index) {
            const auto& launch = trials_[index].launch;
            const ResourceList none;
            const ResourceList& size = launch ? static_cast<const Node&>(*launch->node).allocatable : none;
            return std::tuple(status_.groups[index].upcoming == 0, size.amount(names::cpu), size.amount(names::memory));
        });
        return order;
    }

    PoolAnswer judge(std::size_t index, const Scheduler& filters, const Pod& pod) const {
        PoolAnswer pool{status_.groups[index].name, status_.groups[index].title};
        Trial& trial = trials_[index];
        if (!trial.launch) {
            pool.doubt = Text::tr("has no node here to judge by");
            return pool;
        }
        std::call_once(trial.once, [&, &launch = *trial.launch] {
            Editor editor(cluster_);
            trial.node = play(editor, launch);
            trial.cluster = std::make_shared<const Cluster>(editor.cluster());
        });
        const TracePtr trace = filters.judge(trial.cluster, pod);
        const NodeIndex node = trial.cluster->nodes().find(trial.node).value_or(NodeIndex());
        if (trace->cycleOutcome == Outcome::Error) {
            pool.refusals = {
                {Refusal::Kind::Other, {trace->cycleMessage}, Text::tr("would refuse it: %1", trace->cycleMessage)}};
        } else if (!trace->isFeasible(node)) {
            addFilterRefusals(*trace, node, pool.refusals);
        }
        if (const Symbol* zone = trial.launch->node->labels.find(names::zone);
            zone != nullptr && std::ranges::count(lostZones_, *zone) > 0) {
            pool.refusals.push_back({Refusal::Kind::Other, {}, Text::tr("is in %1, which is lost", *zone)});
        }
        return pool;
    }

    /// It reports each reason of the first filter that fails.
    static void addFilterRefusals(const Trace& trace, NodeIndex node, std::vector<Refusal>& refusals) {
        const Failure first = trace.firstFailures[node];
        const bool isNarrowed = first.verdict.cause() == Verdict::narrowedAway;
        const std::vector<std::string> reasons =
            trace.preFilterFailure.isFailure() ? std::vector{trace.preFilterFailure.reason}
            : isNarrowed                       ? std::vector<std::string>{"PreFilter filtered the Node out"}
                                               : trace.reasons(first);
        for (const Rejection& rejection : trace.rejections(node)) {
            refusals.push_back(refusalOf(rejection, trace.cluster->nodes()[node], trace.pod));
        }
        if (refusals.empty()) {
            refusals.push_back({.detail = Text::tr("would refuse it: %1", Text::join(textsOf(reasons), ", "))});
        }
        refusals.front().reasons = reasons;
    }

    /// These come before any filter, and hide what it would say.
    void addStandstill(std::size_t index, PoolAnswer& pool) const {
        using enum Refusal::Kind;
        const NodeGroup& group = status_.groups[index];
        std::vector<Refusal> first;
        if (isHalted_) {
            first.push_back({NotReady, {}, Text::tr("cannot grow while so many nodes are not ready")});
        } else if (!group.isHealthy) {
            first.push_back({NotReady, {"not ready for scale-up"}, Text::tr("has too many nodes that are not ready")});
        }
        if (group.backoff) {
            const Text cause = !group.backoff->empty() ? Text(*group.backoff)
                               : group.overdue > 0     ? Text::tr("%1 never registered", nodesText(group.overdue))
                                                       : Text::tr("its last scale-up failed");
            first.push_back({Backoff, {"in backoff after failed scale-up"}, Text::tr("is in backoff: %1", cause)});
        }
        if (group.target >= group.maximum) {
            first.push_back(
                {Maximum, {"max node group size reached"}, Text::tr("is at its maximum of %1", group.maximum)});
        }
        pool.refusals.insert(pool.refusals.begin(), first.begin(), first.end());
        for (std::size_t later = 1; !first.empty() && later < pool.refusals.size(); ++later) {
            pool.refusals[later].reasons.clear();
        }
    }

    void choose(std::size_t index, Answer& answer) const {
        const NodeGroup& group = status_.groups[index];
        answer.pool = group.name;
        answer.launch = trials_[index].launch;
        answer.prospect = group.upcoming > 0 ? Prospect::Coming : Prospect::WouldAdd;
        if (const auto written = statusTimeOf(cluster_); written && cluster_.now() - *written > longestQuiet) {
            answer.trouble = Text::tr("Cluster Autoscaler has not run for %1, so no node comes.",
                                      formatAge(cluster_.now() - *written));
        }
        if (group.upcoming == 0) {
            return;
        }
        if (auto starting = startingMemberOf(group, cluster_)) {
            answer.launch = std::move(starting);
        }
        const auto age = std::max(cluster_.now() - group.since.value_or(cluster_.now()), std::chrono::seconds());
        answer.detail = group.since ? Text::tr("A node is on its way: %1 was told to grow to %2, %3 ago.", group.title,
                                               group.target, formatAge(age))
                                    : Text::tr("A node is on its way: %1 is growing to %2.", group.title, group.target);
        if (group.overdue > 0) {
            answer.trouble =
                Text::tr("The group %1 is growing, but %2 never registered.", group.title, nodesText(group.overdue));
        }
    }

    const Cluster& cluster_;
    NodeGroups status_;
    std::vector<Symbol> lostZones_;
    bool isHalted_ = false;
    /// For each group.
    mutable std::vector<Trial> trials_;
};

} // namespace

std::unique_ptr<const Model> makeClusterAutoscaler(const Cluster& cluster) {
    return std::make_unique<ClusterAutoscalerModel>(cluster);
}

} // namespace schedscope::autoscaling
