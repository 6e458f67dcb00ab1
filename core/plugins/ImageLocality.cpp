#include "plugins/ImageLocality.h"

#include "model/Names.h"
#include "plugins/Registry.h"

namespace schedscope::plugins {
namespace {

constexpr std::int64_t mostBytesPerContainer = std::int64_t{1000} << 20U;

class ImageLocality final : public Plugin {
public:
    using Plugin::Plugin;

    void score(NodeSpan feasible, Scores scores) const override {
        AmountColumn points = heldBytes();
        if (highestOf(points.values()) <= leastImageBytes) {
            return;
        }
        divideEach(
            points.values(),
            [bytes = points.values(), most = mostBytes()](std::size_t at) {
                return maxNodeScore * (greaterOf(lesserOf(bytes[at], most), leastImageBytes) - leastImageBytes);
            },
            [range = mostBytes() - leastImageBytes](std::size_t) { return range; });
        points.pick(feasible, scores);
    }

    Formula formula(const ScoreCase& score) const override {
        const auto size = [](std::int64_t bytes) { return formatAmount(names::memory, bytes); };
        const std::int64_t bytes = std::min(heldBytes()[score.node()], mostBytes());
        if (bytes == 0) {
            return {Text::tr("the node has none of its images")};
        }
        return {Text::tr(
            "100 × (%1 − %2) / (%3 − %2), at least 0, where %1 is each image's size × the share of nodes that have it",
            size(bytes), size(leastImageBytes), size(mostBytes()))};
    }

private:
    std::int64_t mostBytes() const { return mostBytesPerContainer * std::ssize(pod().containers); }

    AmountColumn heldBytes() const {
        AmountColumn bytes(nodes().size());
        if (attempt().scoresEmptyNodes) {
            return bytes;
        }
        for (const Container& container : pod().containers) {
            if (const ImageHolders* holders = nodes().holdersOf(withImageTag(container.image))) {
                // An image that few nodes have counts less, so that they do not draw every such pod.
                const double share = static_cast<double>(holders->nodes.size()) / static_cast<double>(nodes().size());
                for (const NodeIndex node : holders->nodes) {
                    bytes[node] += static_cast<std::int64_t>(static_cast<double>(holders->bytes) * share);
                }
            }
        }
        return bytes;
    }
};

} // namespace

Symbol withImageTag(const Symbol& image) {
    const std::string_view name = image.view();
    const bool hasTag = name.find(':', name.rfind('/') + 1) != std::string_view::npos;
    return hasTag ? image : Symbol(image.str() + ":latest");
}

PluginInfo imageLocality() {
    return {"ImageLocality", {Point::Score}, withoutArguments<ImageLocality>};
}

} // namespace schedscope::plugins
