#include "diagnosis/NodeQuestion.h"

#include "diagnosis/Diagnosis.h"
#include "diagnosis/NearMisses.h"
#include "diagnosis/Ranking.h"
#include "model/Fields.h"

namespace schedscope {
namespace {

Text whyRefused(const Decision& decision, NodeIndex node) {
    const auto describeOne = [](const Rejection& each) {
        return Text::tr("%1 (%2)", each.finding.detail, each.plugin);
    };
    const Text refusal = Text::tr("%1 refuses it: %2.", decision.nameOf(node),
                                  Text::join(textsOf(decision.rejections(node), describeOne), "; "));
    if (decision.preemption) {
        const auto& candidates = decision.preemption->candidates;
        if (const auto found = std::ranges::find(candidates, node, &Preemption::Candidate::node);
            found != candidates.end()) {
            return Text::tr("%1 It would fit after evicting %2.", refusal,
                            podListText(victimPods(*decision.preemption, *found)));
        }
    }
    return refusal;
}

} // namespace

NodeQuestion::NodeQuestion(const Decision& decision, const Symbol& name) : node(name) {
    const NodeIndex index = nodeNamed(*decision.cluster, name);

    winner = decision.bestNodes.empty() ? Symbol() : decision.nameOf(decision.bestNodes.front());
    if (decision.cycleOutcome == Outcome::Error) {
        answer = Text::tr("The cycle ends in an error before %1 can be chosen.", name);
        return;
    }
    if (!contains(decision.feasible, index)) {
        answer = whyRefused(decision, index);
        return;
    }
    std::vector<Text> losses;
    for (const ScoreRun& run : decision.scores) {
        rows.push_back({run.name, run.weighted(index), run.weighted(decision.bestNodes.front())});
    }
    std::ranges::stable_sort(rows, {}, [](const Row& row) { return row.here - row.onWinner; });
    for (const Row& row : rows) {
        if (row.here < row.onWinner) {
            losses.push_back(Text::tr("%1 in %2", row.onWinner - row.here, row.plugin));
        }
    }
    if (contains(decision.bestNodes, index)) {
        answer = decision.bestNodes.size() == 1
                     ? Text::tr("%1 is the node that it gets.", name)
                     : Text::tr("%1 ties for best, so the real scheduler may choose it.", name);
    } else if (decision.keepsNomination) {
        answer = Text::tr("%1 fits, but the nominated node %2 is tried first.", name, winner);
    } else {
        answer = Text::tr("%1 fits, but has %2 points to the %3 of %4: it loses %5.", name, decision.totals[index],
                          decision.totals[decision.bestNodes.front()], winner, Text::list(losses, losses.size()));
    }
}

NodeIndex nodeNamed(const Cluster& cluster, const Symbol& name) {
    if (const auto node = cluster.nodes().find(name)) {
        return *node;
    }
    const auto meant = likelyObject(cluster, Kind::Node, {}, name);
    throw Error(meant ? Text::tr("there is no node named %1; the nearest is %2", name, *meant)
                      : Text::tr("there is no node named %1", name));
}

} // namespace schedscope
