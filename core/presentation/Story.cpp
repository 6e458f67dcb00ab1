#include "presentation/Story.h"

#include "diagnosis/Ranking.h"
#include "diagnosis/Summary.h"

namespace schedscope {

Story::Story(TracePtr cycle)
    : trace(std::move(cycle)), groups(groupRefusedNodes(*trace)), diagnosis(Diagnosis::of(*trace)),
      account(accountOf(*trace, diagnosis)), funnel(funnelOf(*trace)), standings(standingsOf(*trace)) {
    if (trace->preface.empty()) {
        recordedMessages = recordedMessagesOf(*trace);
    }

    if (const auto& preemption = trace->preemption) {
        candidates = rankCandidates(*preemption);
    }
    if (diagnosis) {
        nearestFirst = diagnosis->ranking;
        return;
    }
    nearestFirst = rankByScore(*trace);
    for (const NodeGroup& group : groups) {
        for (const NodeGroup::Variant& variant : group.variants) {
            nearestFirst.insert(nearestFirst.end(), variant.nodes.begin(), variant.nodes.end());
        }
    }
    if (nearestFirst.size() != standings.size()) { // The cycle ended in an error.
        const NodeSpan all = trace->cluster->nodes().byName();
        nearestFirst.assign(all.begin(), all.end());
    }
}

} // namespace schedscope
