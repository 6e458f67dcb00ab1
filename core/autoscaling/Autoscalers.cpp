#include "autoscaling/Autoscalers.h"

#include "autoscaling/Events.h"
#include "autoscaling/clusterautoscaler/ClusterAutoscaler.h"
#include "autoscaling/karpenter/Karpenter.h"
#include "model/RecentResults.h"

namespace schedscope::autoscaling {
namespace {

using Models = std::vector<std::unique_ptr<const Model>>;

/// A model reads every node, and is then asked about many pods.
std::shared_ptr<const Models> modelsOf(const ClusterPtr& cluster) {
    const std::vector<Autoscaler> present = autoscalersOf(*cluster);
    return RecentResults<std::vector<Autoscaler>, Models>::shared().of(cluster, present, [&] {
        Models models;
        for (const Autoscaler each : present) {
            models.push_back(each == Autoscaler::Karpenter ? makeKarpenter(*cluster) : makeClusterAutoscaler(*cluster));
        }
        return models;
    });
}

} // namespace

std::vector<Autoscaler> autoscalersOf(const Cluster& cluster) {
    std::vector<Autoscaler> found;
    if (cluster.count(Kind::NodePool) > 0) {
        found.push_back(Autoscaler::Karpenter);
    }
    if (hasNodeGroups(cluster)) {
        found.push_back(Autoscaler::ClusterAutoscaler);
    }
    return found;
}

bool mayAnswer(const Cluster& cluster, const Pod& pod) {
    return lastWordOn(cluster, pod) != nullptr || !autoscalersOf(cluster).empty();
}

AnswerPtr ask(const ClusterPtr& cluster, const Question& question) {
    if (!mayAnswer(*cluster, question.pod)) {
        return nullptr;
    }
    std::optional<Answer> best;
    for (const auto models = modelsOf(cluster); const auto& model : *models) {
        if (Answer answer = model->ask(question); !best || answer.prospect < best->prospect) {
            best = std::move(answer);
        }
    }
    return std::make_shared<const Answer>(withOwnWord(std::move(best), *cluster, question.pod));
}

std::vector<PoolState> poolsOf(const ClusterPtr& cluster) {
    std::vector<PoolState> pools;
    for (const auto models = modelsOf(cluster); const auto& model : *models) {
        std::ranges::move(model->pools(), std::back_inserter(pools));
    }
    return pools;
}

std::optional<Removal> removalOf(const ClusterPtr& cluster, const Node& node) {
    for (const auto models = modelsOf(cluster); const auto& model : *models) {
        if (auto blockers = model->blockersOf(node)) {
            return Removal{model->autoscaler(), std::move(*blockers)};
        }
    }
    return std::nullopt;
}

} // namespace schedscope::autoscaling
