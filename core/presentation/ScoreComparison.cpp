#include "presentation/ScoreComparison.h"

#include <algorithm>
#include <numeric>

namespace schedscope {

namespace {

ScoreComparison::Working workingOf(const Decision& decision, const ScoreRun& run, std::int64_t weight, NodeIndex node) {
    const Formula formula = formulaOf(decision, run, node);
    const std::int64_t normalized = run.normalized[node];
    return {Text::tr("%1 × %2 = %3", normalized, weight, weight * normalized),
            Text::tr("raw %1: %2", run.raw[node], formula.raw),
            formula.normalized.empty() ? Text() : Text::tr("normalized %1: %2", normalized, formula.normalized)};
}

} // namespace

Text whyNoScores(const Decision& decision) {
    if (decision.feasible.empty()) {
        return Text::tr("No node fits %1, so none is scored.", decision.pod.key());
    }
    const Symbol& winner = decision.nameOf(decision.bestNodes.front());
    if (decision.keepsNomination) {
        return Text::tr("The nominated node %1 wins without scores.", winner);
    }
    return decision.feasible.size() == 1 ? Text::tr("Only %1 fits, so it wins without scores.", winner)
                                         : Text::tr("No plugin scores this pod, so all nodes that fit tie.");
}

Text describeWinner(const Decision& decision, const Reweighing& weighing) {
    const auto nameAt = [&](NodeIndex node) { return decision.nameOf(node); };
    const auto ranking = std::span(weighing.ranking);
    const std::int64_t highest = weighing.totals[ranking[0]];
    const Text verdict = weighing.tieCount > 1
                             ? Text::tr("%1 tie with %2 points; the real scheduler may choose any of them.",
                                        Text::list(textsOf(ranking.first(weighing.tieCount), nameAt)), highest)
                             : Text::tr("%1 wins with %2 points, %3 ahead of %4.", nameAt(ranking[0]), highest,
                                        highest - weighing.totals[ranking[1]], nameAt(ranking[1]));
    return weighing.weights == Reweighing::weightsOf(decision) ? verdict : Text::tr("With these weights: %1", verdict);
}

bool isEqualEverywhere(const Decision& decision, const ScoreRun& run) {
    const auto [least, most] = run.normalized.rangeAmong(decision.feasibleMask);
    return least == most;
}

ScoreComparison ScoreComparison::of(const Decision& decision, const Reweighing& weighing,
                                    std::array<NodeIndex, 2> nodes) {
    const auto leadIn = [&](std::size_t run) {
        return weighing.weighted(decision, run, nodes[0]) - weighing.weighted(decision, run, nodes[1]);
    };
    std::vector<std::size_t> runs(decision.scores.size());
    std::iota(runs.begin(), runs.end(), 0);
    std::ranges::stable_sort(runs, std::greater(), [&](std::size_t run) { return std::abs(leadIn(run)); });

    const auto titleOf = [&](NodeIndex node) {
        return Text::tr("%1: %2 points", decision.nameOf(node), weighing.totals[node]);
    };
    ScoreComparison comparison{.titles = {titleOf(nodes[0]), titleOf(nodes[1])}};
    for (const std::size_t run : runs) {
        const ScoreRun& scores = decision.scores[run];
        const std::int64_t weight = weighing.weights[run];
        const std::int64_t lead = leadIn(run);
        const Symbol& leader = decision.nameOf(nodes[lead > 0 ? 0 : 1]);
        comparison.rows.push_back(
            {.run = run,
             .plugin = scores.name,
             .lead = lead == 0 ? Text::tr("equal") : Text::tr("%1 leads by %2", leader, std::abs(lead)),
             .sides = {workingOf(decision, scores, weight, nodes[0]), workingOf(decision, scores, weight, nodes[1])}});
    }
    return comparison;
}

} // namespace schedscope
