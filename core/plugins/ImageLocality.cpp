#include "plugins/ImageLocality.h"

#include "plugins/Registry.h"

namespace schedscope::plugins {
namespace {

constexpr std::int64_t mostBytesPerContainer = std::int64_t{1000} << 20U;

class ImageLocality final : public Plugin {
public:
    using Plugin::Plugin;

    void score(NodeSpan feasible, Scores scores) const override {
        if (attempt().scoresEmptyNodes) {
            return;
        }
        AmountColumn bytes(nodes().size());
        for (const Container& container : pod().containers) {
            if (const ImageHolders* holders = nodes().holdersOf(withImageTag(container.image))) {
                // An image that few nodes have counts less, so that they do not draw every such pod.
                const double share = static_cast<double>(holders->nodes.size()) / static_cast<double>(nodes().size());
                for (const NodeIndex node : holders->nodes) {
                    bytes[node] += static_cast<std::int64_t>(static_cast<double>(holders->bytes) * share);
                }
            }
        }
        const std::int64_t most = mostBytesPerContainer * std::ssize(pod().containers);
        std::ranges::transform(feasible, scores.begin(), [&](NodeIndex node) {
            return bytes[node] <= leastImageBytes
                       ? 0
                       : maxNodeScore * (std::min(bytes[node], most) - leastImageBytes) / (most - leastImageBytes);
        });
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
