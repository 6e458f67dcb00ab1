#include "model/Fields.h"
#include "plugins/NodeResources/Scoring.h"
#include "plugins/Registry.h"

#include <absl/container/inlined_vector.h>
#include <fmt/format.h>

#include <cmath>

namespace schedscope::plugins {
namespace {

double deviationOfTwo(double first, double second) {
    return std::abs((first - second) / 2);
}

/// The order of these operations decides the last bit, and so now and then a point.
double deviation(std::span<const double> fractions) {
    if (fractions.size() <= 2) {
        return fractions.size() == 2 ? deviationOfTwo(fractions[0], fractions[1]) : 0;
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

double fractionOf(const ResourceLoad& load, NodeIndex node) {
    return lesserOf(1.0, static_cast<double>(load.on(node)) / static_cast<double>(load.allocatable[node]));
}

std::int64_t pointsFor(double deviation) {
    return static_cast<std::int64_t>((1 - deviation) * maxNodeScore);
}

std::int64_t pointsOn(std::span<const ResourceLoad> loads, NodeIndex node) {
    absl::InlinedVector<double, 4> fractions;
    for (const ResourceLoad& load : loads) {
        if (load.allocatable[node] != 0) {
            fractions.push_back(fractionOf(load, node));
        }
    }
    return pointsFor(deviation({fractions.data(), fractions.size()}));
}

/// The usual case, for all nodes at once.
AmountColumn scoreTwo(const ResourceLoad& first, const ResourceLoad& second) {
    AmountColumn points(first.allocatable.size());
    points.fill([&first, &second](NodeIndex node) {
        const double apart = deviationOfTwo(fractionOf(first, node), fractionOf(second, node));
        return pointsFor(first.allocatable[node] != 0 && second.allocatable[node] != 0 ? apart : 0);
    });
    return points;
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

    Status preScore(const NodeMask& /*feasible*/) override {
        requests_ = totalRequests(pod(), {.usePodLevel = release().podLevelResources});
        const bool asksNothing =
            std::ranges::all_of(resources_, [&](const auto& each) { return requests_.amount(each.name) == 0; });
        return asksNothing && release().balanceSkipsBestEffort ? Status::skip() : Status();
    }

    Scores score(const NodeMask& /*feasible*/) const override {
        const auto loads = loadsOf(attempt(), resources_, requests_, Counting::TrueRequests);
        if (loads.size() == 2) {
            return Scores(scoreTwo(loads[0], loads[1]));
        }
        AmountColumn points(nodes().size());
        points.fill([&](NodeIndex node) { return pointsOn(loads, node); });
        return Scores(std::move(points));
    }

    std::int64_t scoreOn(NodeIndex node) const override {
        return pointsOn(loadsOf(attempt(), resources_, requests_, Counting::TrueRequests), node);
    }

    Formula formula(const ScoreCase& score) const override {
        std::vector<double> fractions;
        std::vector<Text> parts;
        for (const ResourceLoad& load : loadsOf(attempt(), resources_, requests_, Counting::TrueRequests)) {
            if (load.allocatable[score.node] != 0) {
                parts.emplace_back(fmt::format("{} {:.3f}", load.resource.view(),
                                               fractions.emplace_back(fractionOf(load, score.node))));
            }
        }
        return {Text::tr("100 × (1 − %1), the standard deviation of the shares in use: %2",
                         fmt::format("{:.4f}", deviation(fractions)), Text::join(parts, ", "))};
    }

private:
    std::span<const WeightedResource> resources_;
    ResourceList requests_;
};

} // namespace

PluginInfo nodeResourcesBalancedAllocation() {
    return {.name = "NodeResourcesBalancedAllocation",
            .points = {Point::PreScore, Point::Score},
            .configure = withArguments<BalancedAllocation>,
            .reach = Reach::ItsNode};
}

} // namespace schedscope::plugins
