#include "model/Fields.h"
#include "plugins/NodeResources/Scoring.h"
#include "plugins/Registry.h"

#include <cmath>

namespace schedscope::plugins {
namespace {

/// The order of these operations decides the last bit, and so now and then a point.
double deviation(std::span<const double> fractions) {
    if (fractions.size() <= 2) {
        return fractions.size() == 2 ? std::abs((fractions[0] - fractions[1]) / 2) : 0;
    }
    const auto count = static_cast<double>(fractions.size());
    double total = 0;
    for (const double fraction : fractions) {
        total += fraction;
    }
    double squares = 0;
    for (const double fraction : fractions) {
        squares += (fraction - total / count) * (fraction - total / count);
    }
    return std::sqrt(squares / count);
}

class BalancedAllocation final : public Plugin {
public:
    struct Arguments {
        explicit Arguments(const Document& source) : resources(WeightedResource::readAll(source["resources"], 1)) {
            refuseUnknownKeys(source, "apiVersion kind resources");
            std::set<Symbol> seen;
            for (const Document& resource : source["resources"].items()) {
                if (!seen.insert(resource["name"].symbol()).second) {
                    throw BadValue(resource, Text::tr("%1 is listed twice", resource["name"].text()));
                }
            }
        }

        std::vector<WeightedResource> resources;
    };

    BalancedAllocation(const Attempt& attempt, const Arguments& arguments)
        : Plugin(attempt), resources_(arguments.resources) {}

    Status preScore(NodeSpan /*feasible*/) override {
        requests_ = totalRequests(pod(), {.usePodLevel = release().podLevelResources});
        const bool asksNothing =
            std::ranges::all_of(resources_, [&](const auto& each) { return requests_.amount(each.name) == 0; });
        return asksNothing && release().balanceSkipsBestEffort ? Status::skip() : Status();
    }

    void score(NodeSpan feasible, Scores scores) const override {
        const auto loads = loadsOf(attempt(), resources_, requests_, Counting::TrueRequests);
        std::vector<double> fractions(loads.size());
        std::ranges::transform(feasible, scores.begin(), [&](NodeIndex node) {
            std::size_t count = 0;
            for (const ResourceLoad& load : loads) {
                if (const std::int64_t capacity = load.allocatable[node]; capacity != 0) {
                    fractions[count++] =
                        std::min(1.0, static_cast<double>(load.on(node)) / static_cast<double>(capacity));
                }
            }
            return static_cast<std::int64_t>((1 - deviation({fractions.data(), count})) * maxNodeScore);
        });
    }

private:
    std::span<const WeightedResource> resources_;
    ResourceList requests_;
};

} // namespace

PluginInfo nodeResourcesBalancedAllocation() {
    return {"NodeResourcesBalancedAllocation", {Point::PreScore, Point::Score}, withArguments<BalancedAllocation>};
}

} // namespace schedscope::plugins
