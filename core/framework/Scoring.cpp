#include "framework/Phases.h"
#include "model/Fields.h"

#include <fmt/format.h>

namespace schedscope {
namespace {

constexpr std::int64_t maxExtenderScore = 10;

void record(Trace& trace, Point point, std::string_view plugin, const Status& status) {
    trace.steps.push_back({point, std::string(plugin), status});
    if (status.isFailure()) {
        throw Error(fmt::format(R"(running {} plugin "{}": {})", nameOf(point), plugin, status.reason));
    }
}

/// The status that Score starts from: Skip only if PreScore ran and said so.
Status prepareScore(Trace& trace, std::size_t member) {
    const PluginInfo& info = trace.profile.members[member].info;
    if (const Step* step = trace.findStep(Point::PreScore, info.name)) {
        return step->status;
    }
    if (contains(info.needPreparation, Point::Score)) {
        return missingPreparation(info, Point::PreScore);
    }
    const Status status = trace.plugins[member]->preScore(trace.feasibleMask);
    return status.isFailure() ? status : Status();
}

/// Requests that overflow lead here.
void checkScoreRange(const ScoreRun& run, const NodeMask& feasible) {
    if (const auto [least, most] = run.normalized.rangeAmong(feasible); least < 0 || most > maxNodeScore) {
        throw Error(fmt::format(R"(applying score defaultWeights on Score plugins: plugin "{}" returns an invalid )"
                                "score {}, it should in the range of [0, {}] after normalizing",
                                run.name, least < 0 ? least : most, maxNodeScore));
    }
}

Scores rawScoresOf(const Trace& trace, std::size_t member, Precedent* precedent) {
    const PluginInfo& info = trace.profile.members[member].info;
    const Plugin& plugin = *trace.plugins[member];
    ScoreRun* earlier = precedent == nullptr ? nullptr : precedent->scoreOf(info.name);
    if (earlier == nullptr || info.reach == Reach::Anywhere || plugin.scoresAnew()) {
        return plugin.score(trace.feasibleMask);
    }
    // The two may share their column, which could then not be changed in place.
    earlier->normalized = {};
    Scores raw = std::move(earlier->raw);
    if (const auto node = precedent->filledNode; node && info.reach == Reach::ItsNode) {
        raw.set(*node, plugin.scoreOn(*node), trace.cluster->nodes().size());
    }
    return raw;
}

void scoreWithPlugins(Trace& trace, Precedent* precedent) {
    const Profile& profile = trace.profile;
    for (const std::size_t member : profile.at(Point::PreScore)) {
        record(trace, Point::PreScore, profile.members[member].info.name,
               trace.plugins[member]->preScore(trace.feasibleMask));
    }
    std::vector<std::size_t> scored;
    for (const std::size_t member : profile.at(Point::Score)) {
        const auto& [info, make, weight] = profile.members[member];
        const Status status = prepareScore(trace, member);
        record(trace, Point::Score, info.name, status);
        if (status.isSuccess()) {
            const Plugin* plugin = trace.plugins[member].get();
            const Scores raw = rawScoresOf(trace, member, precedent);
            trace.scores.push_back({std::string(info.name), weight, raw, raw, plugin});
            scored.push_back(member);
        }
    }
    for (std::size_t position = 0; position < scored.size(); ++position) {
        ScoreRun& run = trace.scores[position];

        if (contains(profile.members[scored[position]].info.points, Point::NormalizeScore)) {
            run.normalized = run.plugin->normalizeScore(trace.feasibleMask, run.raw);
            record(trace, Point::NormalizeScore, run.name, {});
        } else {
            checkScoreRange(run, trace.feasibleMask);
        }
    }
}

void scoreWithExtender(Trace& trace, const Extender& extender) {
    const ExtenderConfig& config = extender.config();
    try {
        ScoreRun run{config.name(), config.weight, extender.callPrioritize(trace.feasible), {}};
        run.normalized.add(run.raw, maxNodeScore / maxExtenderScore);
        trace.scores.push_back(std::move(run));
        trace.steps.push_back({Point::Score, config.name(), {}});
    } catch (const Error& error) {
        // Upstream goes on without these scores, whether or not the extender is ignorable.
        trace.noteFailure(extender, Point::Score, error);
    }
}

} // namespace

void runScores(Trace& trace, Precedent* precedent) {
    if (!trace.profile.at(Point::Score).empty() || !trace.configuration->extenders.empty()) {
        scoreWithPlugins(trace, precedent);
    }
    for (const auto& extender : trace.extenders) {
        if (!extender->config().prioritizeVerb.empty()) {
            scoreWithExtender(trace, *extender);
        }
    }
    for (const ScoreRun& run : trace.scores) {
        trace.totals.add(run.normalized, run.weight);
    }
    trace.bestNodes = selectNodes(trace.cluster->nodes().byName(), trace.totals.highestAmong(trace.feasibleMask));
}

} // namespace schedscope
