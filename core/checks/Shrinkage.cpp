#include "checks/Shrinkage.h"

#include "checks/Counsel.h"
#include "diagnosis/Pools.h"
#include "diagnosis/Remedy.h"
#include "model/Names.h"
#include "whatif/Drains.h"

namespace schedscope {

namespace {

using Pin = Shrinkage::Pin;

std::vector<const Node*> emptiestFirst(const Cluster& cluster) {
    std::vector<const Node*> nodes = cluster.all<Node>();
    std::ranges::stable_sort(nodes, {}, [&](const Node* node) {
        const NodeIndex index = *cluster.nodes().find(node->name);
        const auto shareOf = [&](const Symbol& resource) {
            return static_cast<double>(cluster.occupancy().requested(resource)[index]) /
                   static_cast<double>(std::max<std::int64_t>(cluster.nodes().allocatable(resource)[index], 1));
        };
        return std::max(shareOf(names::cpu), shareOf(names::memory));
    });
    return nodes;
}

Pin pinOf(const Symbol& node, Rehearsal::Result& drained, const Scheduler& scheduler) {
    Impact& impact = drained.impact;
    if (!impact.lost.empty()) {
        return {node, keyOf(impact.lost.front()), Text::tr("It has no controller, so nothing makes it again.")};
    }
    if (impact.stranded.empty()) {
        return {node, keyOf(impact.blocked.front().pod), impact.blocked.front().reason};
    }
    counsel(std::span(impact.stranded).first(1), scheduler, drained.cluster, 0);
    return {node, impact.stranded.front().owner.shortReference(), impact.stranded.front().cause->headline};
}

class ShrinkageSearch {
public:
    ShrinkageSearch(const Scheduler& scheduler, const ClusterPtr& start, const Growth& growth, Symbol survives)
        : scheduler_(scheduler), start_(start), growth_(growth), label_(std::move(survives)),
          unshrunk_(Baseline::of(Simulation::run(scheduler, growth.cluster))),
          strandedAnyway_(countStrandedByLosses(unshrunk_.cluster)) {}

    Shrinkage run(const Progress& progress) {
        auto rehearsal = std::make_unique<Rehearsal>(scheduler_, withNewRoom(unshrunk_.cluster, false));
        const std::vector<const Node*> nodes = emptiestFirst(*start_);
        for (const Node* node : nodes) {
            if (const ClusterPtr smaller = tryRemoving(*node, *rehearsal)) {
                rehearsal = std::make_unique<Rehearsal>(scheduler_, smaller);
            }
            if (progress) {
                progress(static_cast<double>(result_.removable.size() + result_.pinned.size()) /
                         static_cast<double>(nodes.size()));
            }
        }
        keepWhatIsProved();
        std::ranges::sort(result_.removable);
        std::ranges::sort(result_.pinned, {}, &Pin::node);
        return std::move(result_);
    }

private:
    static Text neededForLosses() { return Text::tr("Its room is needed when other nodes are lost."); }

    /// Where that would take too long, only the proof at the end tries them.
    bool triesEachLoss() const {
        constexpr std::size_t mostTrials = 10'000;
        return !label_.empty() && domainsOf(*start_, label_).size() * start_->nodes().size() <= mostTrials;
    }

    /// Opens the new nodes to more pods, or closes them.
    ClusterPtr withNewRoom(const ClusterPtr& cluster, bool isOpen) const {
        Editor editor(*cluster);
        for (const Node* node : cluster->all<Node>()) {
            if (start_->find<Node>(node->name) == nullptr) {
                setCordon(editor, node->name, !isOpen);
                if (!isOpen) {
                    editor.hypothesis().departures.edit(node->name) = Hypothesis::Departure::Drained;
                }
            }
        }
        return editor.finish().after;
    }

    std::int64_t countStrandedByLosses(const ClusterPtr& cluster) const {
        std::int64_t pods = 0;
        if (!label_.empty()) {
            const Rehearsal rehearsal(scheduler_, cluster);
            for (const auto& [value, nodes] : domainsOf(*cluster, label_)) {
                for (const WorkloadChange& each : rehearsal.afterOutage(nodes).impact.stranded) {
                    pods += each.strandedPods();
                }
            }
        }
        return pods;
    }

    /// Null if the node must stay.
    ClusterPtr tryRemoving(const Node& node, const Rehearsal& rehearsal) {
        if (isControlPlane(node)) {
            result_.pinned.push_back({node.name, {}, Text::tr("It is a control-plane node.")});
            return nullptr;
        }
        const Symbol pool = Pool::of(node).value_or(Pool()).name;
        if (std::ranges::any_of(growth_.additions, [&](const Growth::Addition& each) {
                return each.pool == pool && each.zone == zoneOf(node);
            })) {
            result_.pinned.push_back({node.name, {}, Text::tr("Its pool must grow there.")});
            return nullptr;
        }
        Rehearsal::Result drained = rehearsal.afterDrain(node.name);
        if (!isSafeDrain(drained.impact, BarePods::Kept)) {
            result_.pinned.push_back(pinOf(node.name, drained, scheduler_));
            return nullptr;
        }
        if (triesEachLoss() && countStrandedByLosses(withNewRoom(drained.cluster, true)) > strandedAnyway_) {
            result_.pinned.push_back({node.name, {}, neededForLosses()});
            return nullptr;
        }
        result_.removable.push_back(node.name);
        return drained.cluster;
    }

    bool areRemovable(std::span<const Symbol> nodes) const {
        const EditRecord edit = applyEdit(growth_.cluster, Shrinkage{{nodes.begin(), nodes.end()}}.edit(), {});
        const Simulation run = Simulation::run(scheduler_, edit.after);
        return Impact::of(unshrunk_, {&edit, 1}, run).isHarmless() &&
               countStrandedByLosses(run.cluster) <= strandedAnyway_;
    }

    /// Drained at once, the pods may land otherwise than one node after another. The longest start that holds is kept.
    void keepWhatIsProved() {
        std::vector<Symbol>& nodes = result_.removable;
        std::size_t proved = 0;
        for (std::size_t failed = nodes.size() + 1, count = nodes.size(); count > proved;
             count = (proved + failed) / 2) {
            (areRemovable(std::span(nodes).first(count)) ? proved : failed) = count;
        }
        for (const Symbol& node : std::span(nodes).subspan(proved)) {
            result_.pinned.push_back(
                {node,
                 {},
                 label_.empty() ? Text::tr("Its room is needed while the others are drained.") : neededForLosses()});
        }
        nodes.resize(proved);
    }

    const Scheduler& scheduler_;
    ClusterPtr start_;
    const Growth& growth_;
    Symbol label_;
    Baseline unshrunk_;
    std::int64_t strandedAnyway_;
    Shrinkage result_;
};

} // namespace

Shrinkage Shrinkage::of(const Scheduler& scheduler, const ClusterPtr& cluster, const Growth& growth,
                        const Symbol& survives, const Progress& progress) {
    // A node that an autoscaler would only replace is not one to spare.
    ClusterBuilder builder(*growth.cluster);
    builder.setCloud({growth.cluster->cloud().catalogue});
    Growth fixed = growth;
    fixed.cluster = builder.build();
    return ShrinkageSearch(scheduler, cluster, fixed, survives).run(progress);
}

std::string Shrinkage::edit() const {
    std::vector<std::string> operands = {"drain"};
    std::ranges::transform(removable, std::back_inserter(operands), &Symbol::str);
    std::sort(operands.begin() + 1, operands.end());
    return removable.empty() ? "" : commandLine(operands, {}, {"--ignore-daemonsets", "--delete-emptydir-data"});
}

} // namespace schedscope
