#include "presentation/Story.h"

#include "diagnosis/Ranking.h"
#include "diagnosis/Summary.h"

namespace schedscope {

Story::Story(DecisionPtr cycle)
    : decision(std::move(cycle)), groups(groupRefusedNodes(*decision)), diagnosis(Diagnosis::of(*decision)),
      account(accountOf(*decision, diagnosis)), funnel(funnelOf(*decision)), standings(standingsOf(*decision)) {
    recordedMessages = recordedMessagesOf(*decision);

    if (const auto& preemption = decision->preemption) {
        candidates = rankCandidates(*preemption);
    }
    if (diagnosis) {
        nearestFirst = diagnosis->ranking;
        return;
    }
    nearestFirst = rankByScore(*decision);
    for (const NodeGroup& group : groups) {
        for (const NodeGroup::Variant& variant : group.variants) {
            nearestFirst.insert(nearestFirst.end(), variant.nodes.begin(), variant.nodes.end());
        }
    }
    if (nearestFirst.size() != standings.size()) { // The cycle ended in an error.
        const NodeSpan all = decision->cluster->nodes().byName();
        nearestFirst.assign(all.begin(), all.end());
    }
}

} // namespace schedscope
