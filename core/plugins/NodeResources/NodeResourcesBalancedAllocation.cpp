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

double fractionOf(const ResourceLoad& load, NodeIndex node, bool withPod) {
    return lesserOf(1.0, static_cast<double>(withPod ? load.on(node) : load.requested[node]) /
                             static_cast<double>(load.allocatable[node]));
}

std::int64_t pointsFor(double deviation) {
    return static_cast<std::int64_t>((1 - deviation) * maxNodeScore);
}

std::int64_t pointsForChange(std::int64_t with, std::int64_t without) {
    return maxNodeScore / 2 + (maxNodeScore / 2 + with - without) / 2;
}

std::int64_t balanceOn(std::span<const ResourceLoad> loads, NodeIndex node, bool withPod) {
    absl::InlinedVector<double, 4> fractions;
    for (const ResourceLoad& load : loads) {
        if (load.allocatable[node] != 0) {
            fractions.push_back(fractionOf(load, node, withPod));
        }
    }
    return pointsFor(deviation({fractions.data(), fractions.size()}));
}

/// The usual case, for all nodes at once.
template <bool ScoresChange>
AmountColumn scoreTwo(const ResourceLoad& first, const ResourceLoad& second) {
    AmountColumn points(first.allocatable.size());
    points.fill([&first, &second](NodeIndex node) {
        const auto balance = [&](bool withPod) {
            const double apart = deviationOfTwo(fractionOf(first, node, withPod), fractionOf(second, node, withPod));
            return pointsFor(first.allocatable[node] != 0 && second.allocatable[node] != 0 ? apart : 0);
        };
        return ScoresChange ? pointsForChange(balance(true), balance(false)) : balance(true);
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
            return Scores(release().balanceScoresChange ? scoreTwo<true>(loads[0], loads[1])
                                                        : scoreTwo<false>(loads[0], loads[1]));
        }
        AmountColumn points(nodes().size());
        points.fill([&](NodeIndex node) { return pointsOn(loads, node); });
        return Scores(std::move(points));
    }

    std::int64_t scoreOn(NodeIndex node) const override {
        return pointsOn(loadsOf(attempt(), resources_, requests_, Counting::TrueRequests), node);
    }

    bool scoresAnew() const override { return scoresDevices(cluster(), resources_); }

    Formula formula(const ScoreCase& score) const override {
        std::vector<double> fractions;
        std::vector<Text> parts;
        const auto loads = loadsOf(attempt(), resources_, requests_, Counting::TrueRequests);
        for (const ResourceLoad& load : loads) {
            if (load.allocatable[score.node] != 0) {
                parts.emplace_back(fmt::format("{} {:.3f}", load.resource.view(),
                                               fractions.emplace_back(fractionOf(load, score.node, true))));
            }
        }
        if (release().balanceScoresChange) {
            return {Text::tr("50 + (50 + %1 − %2) / 2, from how evenly the node is used with and without it: %3",
                             balanceOn(loads, score.node, true), balanceOn(loads, score.node, false),
                             Text::join(parts, ", "))};
        }
        return {Text::tr("100 × (1 − %1), the standard deviation of the shares in use: %2",
                         fmt::format("{:.4f}", deviation(fractions)), Text::join(parts, ", "))};
    }

private:
    std::int64_t pointsOn(std::span<const ResourceLoad> loads, NodeIndex node) const {
        const std::int64_t balance = balanceOn(loads, node, true);
        return release().balanceScoresChange ? pointsForChange(balance, balanceOn(loads, node, false)) : balance;
    }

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
