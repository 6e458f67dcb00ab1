#include "plugins/ImageLocality.h"

#include "model/Names.h"
#include "plugins/Registry.h"

namespace schedscope::plugins {
namespace {

constexpr std::int64_t mostBytesPerContainer = std::int64_t{1000} << 20U;

class ImageLocality final : public Plugin {
public:
    using Plugin::Plugin;

    Scores score(const NodeMask& /*feasible*/) const override {
        const std::vector<Held> images = heldImages();
        std::int64_t ofAll = 0;
        for (const Held& image : images) {
            ofAll += std::max<std::int64_t>(image.bytes, 0);
        }
        if (ofAll <= leastImageBytes) {
            return {};
        }
        return Scores(bytesOnNodes(images))
            .percentages(
                [most = mostBytes()](std::int64_t bytes) {
                    return greaterOf(lesserOf(bytes, most), leastImageBytes) - leastImageBytes;
                },
                mostBytes() - leastImageBytes);
    }

    Formula formula(const ScoreCase& score) const override {
        const auto size = [](std::int64_t bytes) { return formatAmount(names::memory, bytes); };
        const std::int64_t bytes = std::min(bytesOnNodes(heldImages())[score.node], mostBytes());
        if (bytes == 0) {
            return {Text::tr("the node has none of its images")};
        }
        return {Text::tr(
            "100 × (%1 − %2) / (%3 − %2), at least 0, where %1 is each image's size × the share of nodes that have it",
            size(bytes), size(leastImageBytes), size(mostBytes()))};
    }

private:
    /// One container's or volume's image, and what it counts for on the nodes that have it.
    struct Held {
        NodeSpan nodes;
        std::int64_t bytes;
    };

    std::int64_t mostBytes() const {
        return mostBytesPerContainer *
               (std::ssize(pod().containers) + (release().imageVolumesRaiseCeiling ? std::ssize(volumeImages_) : 0));
    }

    std::vector<Held> heldImages() const {
        std::vector<Held> images;
        const auto add = [&](const Symbol& image) {
            if (const ImageHolders* holders = nodes().holdersOf(withImageTag(image));
                holders != nullptr && !attempt().scoresEmptyNodes) {
                // An image that few nodes have counts less, so that they do not draw every such pod.
                const double share = static_cast<double>(holders->nodes.size()) / static_cast<double>(nodes().size());
                images.push_back(
                    {holders->nodes, static_cast<std::int64_t>(static_cast<double>(holders->bytes) * share)});
            }
        };
        std::ranges::for_each(pod().containers, add, &Container::image);
        std::ranges::for_each(volumeImages_, add);
        return images;
    }

    AmountColumn bytesOnNodes(std::span<const Held> images) const {
        AmountColumn bytes(nodes().size());
        for (const Held& image : images) {
            for (const NodeIndex node : image.nodes) {
                bytes[node] += image.bytes;
            }
        }
        return bytes;
    }

    std::vector<Symbol> volumeImages_ =
        release().imageVolumesScore ? imageVolumesOf(pod().document["spec"]) : std::vector<Symbol>();
};

} // namespace

Symbol withImageTag(const Symbol& image) {
    const std::string_view name = image.view();
    const bool hasTag = name.find(':', name.rfind('/') + 1) != std::string_view::npos;
    return hasTag ? image : Symbol(image.str() + ":latest");
}

PluginInfo imageLocality() {
    return {.name = "ImageLocality",
            .points = {Point::Score},
            .configure = withoutArguments<ImageLocality>,
            .reach = Reach::Nowhere};
}

} // namespace schedscope::plugins
