#include "presentation/Reweighing.h"

#include "diagnosis/Ranking.h"
#include "framework/Configuration.h"
#include "framework/ExtenderConfig.h"
#include "model/Fields.h"
#include "model/Names.h"

#include <fmt/format.h>

#include <algorithm>

namespace schedscope {

namespace {

/// A point's own entry overrides multiPoint's.
Document withWeight(const Document& profile, const std::string& plugin, std::int64_t weight) {
    const Document entry = Document::mapping({{"name", plugin}});
    const Document others = filterList(profile["plugins"]["score"]["enabled"],
                                       [&](const Document& each) { return each["name"].text() != plugin; });
    return profile.with({"plugins", "score", "enabled"}, others)
        .withAppended({"plugins", "score", weight == 0 ? "disabled" : "enabled"},
                      weight == 0 ? entry : entry.with({"weight"}, weight));
}

} // namespace

Reweighing::Reweighing(const Decision& decision, std::vector<std::int64_t> weights) : weights(std::move(weights)) {
    for (std::size_t run = 0; run < decision.scores.size(); ++run) {
        totals.add(decision.scores[run].normalized, this->weights[run]);
    }
    ranking = rankByScore(decision.feasible, totals);
    tieCount =
        std::ranges::count_if(ranking, [this](NodeIndex node) { return totals[node] == totals[ranking.front()]; });
}

std::vector<std::int64_t> Reweighing::weightsOf(const Decision& decision) {
    std::vector<std::int64_t> weights;
    std::ranges::transform(decision.scores, std::back_inserter(weights), &ScoreRun::weight);
    return weights;
}

Document Reweighing::configuration(const Decision& decision, const Document& base) const {
    const std::string_view name = decision.schedulerName.view();
    const auto isOwn = [&](const Document& profile) {
        return profile["schedulerName"].text(names::defaultScheduler.view()) == name;
    };
    Document result =
        base.with({"apiVersion"}, "kubescheduler.config.k8s.io/v1").with({"kind"}, "KubeSchedulerConfiguration");
    if (std::ranges::none_of(result["profiles"].items(), isOwn)) {
        result = result.withAppended({"profiles"}, Document::mapping({{"schedulerName", name}}));
    }
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const ScoreRun& run = decision.scores[index];
        const std::int64_t weight = weights[index];
        const auto inProfile = [&](const Document& each) {
            return isOwn(each) ? withWeight(each, run.name, weight) : each;
        };
        const auto inExtender = [&](const Document& each) {
            return ExtenderConfig::read(each).name() != run.name ? each
                   : weight == 0                                 ? each.with({"prioritizeVerb"}, {})
                                                                 : each.with({"weight"}, weight);
        };
        result = run.plugin == nullptr ? result.with({"extenders"}, mapList(result["extenders"], inExtender))
                                       : result.with({"profiles"}, mapList(result["profiles"], inProfile));
    }
    return result;
}

Formula formulaOf(const Decision& decision, const ScoreRun& run, NodeIndex node) {
    if (run.plugin == nullptr) {
        return {Text::tr("the extender's answer"), fmt::format("10 × {}", run.raw[node])};
    }
    return run.plugin->formula({decision.feasibleMask, run.raw, node});
}

} // namespace schedscope
