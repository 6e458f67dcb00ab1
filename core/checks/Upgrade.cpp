#include "checks/Upgrade.h"

#include "checks/Counsel.h"
#include "diagnosis/Pools.h"
#include "whatif/AddNode.h"
#include "whatif/Drains.h"

namespace schedscope {

namespace {

using Pools = std::map<Symbol, std::vector<const Node*>>;

class UpgradeRun {
public:
    UpgradeRun(const Rehearsal& start, std::size_t surge, BarePods bare)
        : scheduler_(start.scheduler), cluster_(start.cluster()), surge_(surge), bare_(bare) {}

    /// Stops at the first node that sticks.
    void play(const Pools& pools, const std::function<void()>& afterNode) {
        for (const auto& [name, nodes] : pools) {
            spares_ = 0;
            for (std::size_t position = 0; position < nodes.size(); ++position) {
                addSpares(nodes, position);
                if (!upgrade(*nodes[position])) {
                    counsel(checks.back().impact.stranded, scheduler_, cluster_, affordableFixesOn(*cluster_));
                    return;
                }
                afterNode();
            }
        }
    }

    std::vector<Check> checks;

private:
    /// Those beyond the pool's last node are like the one that is drained, and stay.
    void addSpares(std::span<const Node* const> nodes, std::size_t position) {
        Editor editor(*cluster_);
        for (; surge_ > 0 && spares_ < position + surge_; ++spares_) {
            const Node& model = *nodes[spares_ < nodes.size() ? spares_ : position];
            addNodeLike(editor, *editor.cluster().find<Node>(model.name), unusedNodeName(editor.cluster(), ++serial_));
        }
        cluster_ = editor.finish().after;
    }

    bool upgrade(const Node& node) {
        Rehearsal::Result result = Rehearsal(scheduler_, cluster_).afterDrain(node.name);
        const bool passes = isSafeDrain(result.impact, bare_);
        checks.push_back({node.name.str(), passes, std::move(result.impact)});
        cluster_ = result.cluster;
        if (!passes) {
            return false;
        }
        Editor editor(*cluster_);
        if (surge_ > 0) {
            editor.remove(revised(node, editor.cluster().find<Node>(node.name)->document), Editor::Cascade::Delete);
        } else {
            setCordon(editor, node.name, node.unschedulable);
        }
        cluster_ = editor.finish().after;
        return true;
    }

    const Scheduler& scheduler_;
    ClusterPtr cluster_;
    std::size_t surge_;
    BarePods bare_;
    /// How many nodes the present pool has been given.
    std::size_t spares_ = 0;
    std::size_t serial_ = 0;
};

} // namespace

Upgrade Upgrade::of(const Rehearsal& rehearsal, std::span<const Symbol> nodes, std::size_t surge, BarePods bare,
                    const Progress& progress) {
    Pools pools;
    for (const Symbol& name : nodes) {
        const Node* node = rehearsal.cluster()->find<Node>(name);
        pools[Pool::of(*node).value_or(Pool()).name].push_back(node);
    }
    const auto checksWith = [&](std::size_t spares) {
        UpgradeRun run(rehearsal, spares, bare);
        run.play(pools, [&] {
            if (progress) {
                progress(static_cast<double>(run.checks.size()) / static_cast<double>(nodes.size()));
            }
        });
        return std::move(run.checks);
    };
    Upgrade upgrade{nodes.size(), surge, checksWith(surge)};
    std::size_t enough = surge;
    if (!upgrade.checks.back().passes) {
        enough = std::max(mostSurge, surge);
        if (Check last = enough == surge ? upgrade.checks.back() : checksWith(enough).back(); !last.passes) {
            upgrade.hopeless = std::move(last);
            return upgrade;
        }
    }
    upgrade.leastSurge = 0;
    while (*upgrade.leastSurge < enough &&
           (upgrade.leastSurge == surge || !checksWith(*upgrade.leastSurge).back().passes)) {
        ++*upgrade.leastSurge;
    }
    return upgrade;
}

} // namespace schedscope
