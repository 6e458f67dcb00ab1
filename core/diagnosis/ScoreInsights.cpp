#include "diagnosis/ScoreInsights.h"

#include "diagnosis/explainers/Explainer.h"

namespace schedscope {
namespace {

const ScoreRun* runOf(const Decision& decision, const Explainer& explainer) {
    const auto found = std::ranges::find(decision.scores, explainer.plugin.name, &ScoreRun::name);
    return found == decision.scores.end() ? nullptr : &*found;
}

} // namespace

std::vector<Text> explainScores(const Decision& decision) {
    std::vector<Text> sentences;
    for (const ExplainerPtr& explainer : allExplainers()) {
        if (const ScoreRun* run = runOf(decision, *explainer)) {
            std::ranges::move(explainer->explainScores(decision, *run), std::back_inserter(sentences));
        }
    }
    return sentences;
}

std::optional<NodeIndex> overlookedNode(const Decision& decision) {
    for (const ExplainerPtr& explainer : allExplainers()) {
        const ScoreRun* run = runOf(decision, *explainer);
        if (const auto node = run == nullptr ? std::nullopt : explainer->overlookedNode(decision, *run)) {
            return node;
        }
    }
    return std::nullopt;
}

} // namespace schedscope
