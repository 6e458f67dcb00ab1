#include "diagnosis/Insights.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "plugins/ImageLocality.h"

namespace schedscope::insights {
namespace {

const ScoreRun* scoresOf(const Trace& trace, std::string_view plugin) {
    const auto found = std::ranges::find(trace.scores, plugin, &ScoreRun::name);
    return found == trace.scores.end() ? nullptr : &*found;
}

const ImageHolders* holdersOfMainImage(const Trace& trace) {
    const auto main = std::ranges::find(trace.pod.containers, Container::Role::Regular, &Container::role);
    return main == trace.pod.containers.end() ? nullptr
                                              : trace.cluster->nodes().holdersOf(plugins::withImageTag(main->image));
}

} // namespace

std::optional<NodeIndex> unrewardedImageHolder(const Trace& trace) {
    const ScoreRun* run = scoresOf(trace, "ImageLocality");
    const ImageHolders* holders = holdersOfMainImage(trace);
    if (run == nullptr || holders == nullptr || run->raw.rangeAmong(trace.feasibleMask).most > 0 ||
        contains(holders->nodes, trace.bestNodes.front())) {
        return std::nullopt;
    }
    const auto found = std::ranges::find_first_of(trace.feasible, holders->nodes);
    return found == trace.feasible.end() ? std::nullopt : std::optional(*found);
}

Text ignoredImage(const Trace& trace) {
    const auto holder = unrewardedImageHolder(trace);
    if (!holder) {
        return {};
    }
    const ImageHolders& holders = *holdersOfMainImage(trace);
    const auto total = static_cast<std::int64_t>(trace.cluster->nodes().size());
    return Text::tr("%1 has its image, yet ImageLocality is 0 on every node, whatever its weight: %2 on %3 of %4 "
                    "counts as %5, and scores start only above a floor of %6.",
                    trace.nameOf(*holder), formatAmount(names::memory, holders.bytes), holders.nodes.size(),
                    nodesText(total), formatAmount(names::memory, holders.bytes * std::ssize(holders.nodes) / total),
                    formatAmount(names::memory, plugins::leastImageBytes));
}

std::vector<Text> balanceWithoutRequests(const Trace& trace) {
    const ScoreRun* run = scoresOf(trace, "NodeResourcesBalancedAllocation");
    const ResourceList requests = totalRequests(trace.pod, {.usePodLevel = true});
    if (run == nullptr || requests.amount(names::cpu) > 0 || requests.amount(names::memory) > 0) {
        return {};
    }
    const auto totalWithout = [&](NodeIndex node) { return trace.totals[node] - run->weighted(node); };
    const NodeIndex winner = trace.bestNodes.front();
    const NodeIndex rival = std::ranges::max(trace.feasible, {}, totalWithout);
    if (totalWithout(rival) == totalWithout(winner)) {
        return {};
    }
    return {Text::tr("It has no requests, so it never changes the even CPU-to-memory ratio that BalancedAllocation "
                     "rewards there (%1 to %2), and such pods all pile onto that node.",
                     run->weighted(winner), run->weighted(rival)),
            Text::tr("Kubernetes 1.33 and later skip that score for them; without it %1 wins.", trace.nameOf(rival))};
}

} // namespace schedscope::insights
