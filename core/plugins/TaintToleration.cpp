#include "framework/Plugin.h"
#include "plugins/Registry.h"

#include <fmt/format.h>

namespace schedscope::plugins {
namespace {

class TaintToleration final : public Plugin {
public:
    using Plugin::Plugin;

    /// A verdict's cause is the node's class of taints.
    void filter(PerNode<Verdict>& verdicts) const override {
        classes_.members.assign(verdicts, [this](std::uint32_t index) {
            return firstBlockingTaint(classes_.taints[index], tolerations_) == nullptr ? Verdict()
                                                                                       : Verdict::unresolvable(index);
        });
    }

    std::vector<std::string> reasons(Verdict verdict) const override {
        if (release().taintReasonIsGeneric) {
            return {"node(s) had untolerated taint(s)"};
        }
        const Taint* taint = firstBlockingTaint(classes_.taints[verdict.cause()], tolerations_);
        return {fmt::format("node(s) had untolerated taint {{{}: {}}}", taint->key.view(), taint->value.view())};
    }

    Finding finding(NodeIndex node) const override {
        std::vector<Text> blocking;
        for (const Taint& taint : nodes()[node].taints) {
            if (taint.blocksScheduling() && !isTolerated(taint, tolerations_)) {
                blocking.emplace_back(taint.str());
            }
        }
        return {Text::tr("does not tolerate %1", Text::list(blocking))};
    }

    Scores score(const NodeMask& /*feasible*/) const override {
        const auto countIn = [this](const std::vector<Taint>& taints) {
            return std::ranges::count_if(taints, [this](const Taint& taint) { return discourages(taint); });
        };
        if (std::ranges::none_of(classes_.taints, countIn)) {
            return {};
        }
        AmountColumn counts(nodes().size());
        classes_.members.assign(counts, [&](std::size_t index) { return countIn(classes_.taints[index]); });
        return Scores(std::move(counts));
    }

    Scores normalizeScore(const NodeMask& feasible, const Scores& raw) const override {
        return scaledToHighest(feasible, raw, true);
    }

    Formula formula(const ScoreCase& score) const override {
        const auto taints =
            textsOf(nodes()[score.node].taints, [&](const Taint& each) { return discourages(each) ? each.str() : ""; });
        return {score.value() == 0 ? Text::tr("no PreferNoSchedule taint that it does not tolerate")
                                   : Text::tr("1 for each of %1", Text::join(taints, ", ")),
                describeScaling(score, true)};
    }

private:
    bool discourages(const Taint& taint) const {
        return !taint.blocksScheduling() && !isTolerated(taint, tolerations_);
    }
    const TaintClasses& classes_ = nodes().taintClasses();
    std::span<const Toleration> tolerations_ = pod().tolerationsIn(release());
};

} // namespace

PluginInfo taintToleration() {
    return {.name = "TaintToleration",
            .points = {Point::Filter, Point::PreScore, Point::Score, Point::NormalizeScore},
            .configure = withoutArguments<TaintToleration>,
            .needPreparation = {Point::Score},
            .reach = Reach::Nowhere};
}

} // namespace schedscope::plugins
