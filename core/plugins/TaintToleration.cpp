#include "framework/FilterPlugin.h"
#include "plugins/Registry.h"

#include <fmt/format.h>

namespace schedscope::plugins {
namespace {

class TaintToleration final : public NodeFilter<TaintToleration> {
public:
    explicit TaintToleration(const Attempt& attempt) : NodeFilter(attempt) {
        for (const std::vector<Taint>& taints : classes_.taints) {
            const auto cause = static_cast<std::uint32_t>(verdicts_.size());
            verdicts_.push_back(
                firstBlockingTaint(taints, pod().tolerations) == nullptr ? Verdict() : Verdict::unresolvable(cause));
        }
    }

    Verdict rule(NodeIndex node) const { return verdicts_[classes_.classOf[node]]; }

    std::vector<std::string> reasons(Verdict verdict) const override {
        if (release().taintReasonIsGeneric) {
            return {"node(s) had untolerated taint(s)"};
        }
        const Taint* taint = firstBlockingTaint(classes_.taints[verdict.cause()], pod().tolerations);
        return {fmt::format("node(s) had untolerated taint {{{}: {}}}", taint->key.view(), taint->value.view())};
    }

    Finding finding(NodeIndex node) const override {
        std::vector<Text> blocking;
        for (const Taint& taint : nodes()[node].taints) {
            if (taint.blocksScheduling() && !isTolerated(taint, pod().tolerations)) {
                blocking.emplace_back(taint.str());
            }
        }
        return {Text::tr("does not tolerate %1", Text::list(blocking))};
    }

    void score(NodeSpan feasible, Scores scores) const override {
        std::vector<std::int64_t> counts;
        counts.reserve(classes_.taints.size());
        for (const std::vector<Taint>& taints : classes_.taints) {
            counts.push_back(std::ranges::count_if(taints, [&](const Taint& taint) { return discourages(taint); }));
        }
        if (highestOf(counts) > 0) {
            std::ranges::transform(feasible, scores.begin(),
                                   [&](NodeIndex node) { return counts[classes_.classOf[node]]; });
        }
    }

    void normalizeScore(NodeSpan /*feasible*/, Scores scores) const override { scaleToHighest(scores, true); }

    Formula formula(const ScoreCase& score) const override {
        const auto taints = textsOf(nodes()[score.node()].taints,
                                    [&](const Taint& each) { return discourages(each) ? each.str() : ""; });
        return {score.value() == 0 ? Text::tr("no PreferNoSchedule taint that it does not tolerate")
                                   : Text::tr("1 for each of %1", Text::join(taints, ", ")),
                describeScaling(score, true)};
    }

private:
    bool discourages(const Taint& taint) const {
        return !taint.blocksScheduling() && !isTolerated(taint, pod().tolerations);
    }
    const TaintClasses& classes_ = nodes().taintClasses();
    /// For each class of taints, which is also the verdict's cause.
    std::vector<Verdict> verdicts_;
};

} // namespace

PluginInfo taintToleration() {
    return {"TaintToleration",
            {Point::Filter, Point::PreScore, Point::Score, Point::NormalizeScore},
            withoutArguments<TaintToleration>,
            {Point::Score}};
}

} // namespace schedscope::plugins
