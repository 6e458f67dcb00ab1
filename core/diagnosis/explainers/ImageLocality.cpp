#include "plugins/ImageLocality.h"
#include "diagnosis/explainers/Explainer.h"
#include "model/Fields.h"
#include "model/Names.h"

namespace schedscope::explainers {
namespace {

const ImageHolders* holdersOfMainImage(const Decision& decision) {
    const auto main = std::ranges::find(decision.pod.containers, Container::Role::Regular, &Container::role);
    return main == decision.pod.containers.end()
               ? nullptr
               : decision.cluster->nodes().holdersOf(plugins::withImageTag(main->image));
}

class ImageLocalityExplainer final : public Explainer {
public:
    using Explainer::Explainer;

    /// A node that has the pod's image, where ImageLocality gave nothing for that.
    std::optional<NodeIndex> overlookedNode(const Decision& decision, const ScoreRun& run) const override {
        const ImageHolders* holders = holdersOfMainImage(decision);
        if (holders == nullptr || run.raw.rangeAmong(decision.feasibleMask).most > 0 ||
            contains(holders->nodes, decision.bestNodes.front())) {
            return std::nullopt;
        }
        const auto found = std::ranges::find_first_of(decision.feasible, holders->nodes);
        return found == decision.feasible.end() ? std::nullopt : std::optional(*found);
    }

    std::vector<Text> explainScores(const Decision& decision, const ScoreRun& run) const override {
        const auto holder = overlookedNode(decision, run);
        if (!holder) {
            return {};
        }
        const ImageHolders& holders = *holdersOfMainImage(decision);
        const auto total = static_cast<std::int64_t>(decision.cluster->nodes().size());
        return {Text::tr("%1 has its image, yet ImageLocality is 0 on every node, whatever its weight: %2 on %3 of %4 "
                         "counts as %5, and scores start only above a floor of %6.",
                         decision.nameOf(*holder), formatAmount(names::memory, holders.bytes), holders.nodes.size(),
                         nodesText(total),
                         formatAmount(names::memory, holders.bytes * std::ssize(holders.nodes) / total),
                         formatAmount(names::memory, plugins::leastImageBytes))};
    }
};

} // namespace

ExplainerPtr imageLocality(const PluginInfo& plugin) {
    return std::make_unique<ImageLocalityExplainer>(plugin);
}

} // namespace schedscope::explainers
