#include "analysis/Story.h"

#include "analysis/Ranking.h"
#include "analysis/Summary.h"

namespace schedscope {

Story::Story(TracePtr told)
    : trace(std::move(told)), groups(groupRefusedNodes(*trace)), diagnosis(Diagnosis::of(*trace)),
      summary(summarize(*trace, diagnosis)), funnel(funnelOf(*trace)), standings(standingsOf(*trace)),
      spreads(spreadTablesOf(*trace)) {
    if (trace->preface.empty()) {
        words = clusterWords(*trace);
    }
    if (!trace->scores.empty()) {
        ranking = rankByScore(*trace);
    }
    if (const auto& preemption = trace->preemption) {
        candidates = rankCandidates(*preemption);
    }
}

} // namespace schedscope
