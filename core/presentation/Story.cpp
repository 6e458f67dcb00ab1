#include "presentation/Story.h"

#include "diagnosis/PodCause.h"
#include "diagnosis/Ranking.h"
#include "diagnosis/Summary.h"

namespace schedscope {

namespace {

std::vector<NodeIndex> nodesNearestFirst(const Story& story) {
    if (story.diagnosis) {
        return story.diagnosis->ranking;
    }
    std::vector<NodeIndex> nodes = rankByScore(*story.decision);
    for (const NodeGroup& group : story.groups) {
        for (const NodeGroup::Variant& variant : group.variants) {
            nodes.insert(nodes.end(), variant.nodes.begin(), variant.nodes.end());
        }
    }
    if (nodes.size() != story.standings.size()) { // The cycle ended in an error.
        const NodeSpan all = story.decision->cluster->nodes().byName();
        nodes.assign(all.begin(), all.end());
    }
    return nodes;
}

Story::Loss lossTo(std::string_view plugin, const Story& story) {
    const Decision& decision = *story.decision;
    Story::Loss loss;
    std::map<std::string, std::size_t> counts;
    for (const NodeIndex node : story.nearestFirst) {
        if (const Failure failure = decision.firstFailures[node];
            !failure.verdict.passed() && decision.filters[failure.filter].name == plugin) {
            loss.nearest = counts.empty() ? node : loss.nearest;
            ++counts[Text::join(textsOf(decision.reasons(failure)), ", ").str()];
        }
    }
    if (!counts.empty()) {
        const auto& [reason, count] =
            *std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
        std::size_t all = 0;
        std::ranges::for_each(counts, [&](const auto& each) { all += each.second; });
        const Text commonest = Text::join({count, reason}, " ");
        loss.reason = all == count ? commonest : Text::tr("%1 and %2 more", commonest, all - count);
    }
    return loss;
}

} // namespace

Story::Story(DecisionPtr cycle)
    : decision(std::move(cycle)), groups(groupRefusedNodes(*decision)), diagnosis(Diagnosis::of(*decision)),
      cause(causeOf(*decision, diagnosis)), account(accountOf(*decision, cause)), funnel(funnelOf(*decision)),
      recordedMessages(recordedMessagesOf(*decision)), standings(standingsOf(*decision)) {
    if (const auto& preemption = decision->preemption) {
        candidates = rankCandidates(*preemption);
    }
    nearestFirst = nodesNearestFirst(*this);
    std::ranges::transform(funnel, std::back_inserter(losses),
                           [this](const FunnelStage& stage) { return lossTo(stage.plugin, *this); });
}

} // namespace schedscope
