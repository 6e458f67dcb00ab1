#include "diagnosis/explainers/Explainer.h"
#include "model/Names.h"

namespace schedscope::explainers {
namespace {

class BalancedAllocationExplainer final : public Explainer {
public:
    using Explainer::Explainer;

    std::string_view shortName() const override { return "BalancedAllocation"; }

    std::vector<Text> explainScores(const Decision& decision, const ScoreRun& run) const override {
        const ResourceList requests = totalRequests(decision.pod, {.usePodLevel = true});
        if (requests.amount(names::cpu) > 0 || requests.amount(names::memory) > 0) {
            return {};
        }
        const auto totalWithout = [&](NodeIndex node) { return decision.totals[node] - run.weighted(node); };
        const NodeIndex winner = decision.bestNodes.front();
        const NodeIndex rival = std::ranges::max(decision.feasible, {}, totalWithout);
        if (totalWithout(rival) == totalWithout(winner)) {
            return {};
        }
        return {Text::tr("It has no requests, so it never changes the even CPU-to-memory ratio that BalancedAllocation "
                         "rewards there (%1 to %2), and such pods all pile onto that node.",
                         run.weighted(winner), run.weighted(rival)),
                Text::tr("Kubernetes 1.33 and later skip that score for them; without it %1 wins.",
                         decision.nameOf(rival))};
    }
};

} // namespace

ExplainerPtr balancedAllocation(const PluginInfo& plugin) {
    return std::make_unique<BalancedAllocationExplainer>(plugin);
}

} // namespace schedscope::explainers
