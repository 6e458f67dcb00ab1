#include "framework/CoverageCheck.h"
#include "framework/FilterPlugin.h"
#include "model/AdmissionNote.h"
#include "model/Names.h"
#include "plugins/PodTopologySpread/Spread.h"
#include "plugins/Registry.h"

#include <fmt/format.h>

#include <cmath>

namespace schedscope::plugins {
namespace {

/// For each constraint, the change in the pods of the node's domain.
using DomainShift = std::vector<std::int64_t>;

class PodTopologySpread final : public OrderedChecksFilter<PodTopologySpread, DomainShift>, public SpreadSource {
public:
    using Arguments = SpreadDefaults;

    PodTopologySpread(const Attempt& attempt, const Arguments& defaults)
        : OrderedChecksFilter(attempt), defaults_(defaults) {}

    Status preFilter() override {
        required_ = spreadsOf(cluster(), pod(), defaults_, Strictness::DoNotSchedule);
        std::ranges::for_each(required_, [this](Spread& each) { each.findLowest(nodes()); });
        return required_.empty() ? Status::skip() : Status();
    }

    DomainShift noShift() const { return DomainShift(required_.size()); }

    /// Unlike the first count, upstream's update takes in terminating pods and an empty selector.
    void count(DomainShift& shift, const Resident& other, NodeIndex node, int sign) const {
        if (other.pod->ns != pod().ns) {
            return;
        }
        for (std::size_t index = 0; index < required_.size(); ++index) {
            const Spread& spread = required_[index];
            shift[index] +=
                spread.counted[node] != 0 && spread.constraint.selector.matches(other.pod->labels) ? sign : 0;
        }
    }

    bool dependsOnPodsOf(NodeIndex node) const {
        return std::ranges::any_of(
            required_, [node](const Spread& each) { return each.hasUncountedPods || each.podsOnNode[node] > 0; });
    }

    std::uint32_t checkCount() const { return required_.size(); }

    Verdict check(std::uint32_t index, NodeIndex node, const DomainShift& shift) const {
        return verdictIn(index, required_[index].topology->domainOf[node], shift[index]);
    }

    void checkAll(std::uint32_t index, PerNode<Verdict>& verdicts) const {
        required_[index].topology->members.assign(
            verdicts, [this, index](Topology::Domain domain) { return verdictIn(index, domain, 0); });
    }

    std::vector<std::string> reasons(Verdict verdict) const override {
        const std::string reason = "node(s) didn't match pod topology spread constraints";
        return {verdict.code() == Code::Unschedulable ? reason : reason + " (missing required label)"};
    }

    Finding explain(NodeIndex node, const DomainShift& shifts) const {
        const std::uint32_t index = rule(node, shifts).cause();
        const Spread& spread = required_[index];
        const SpreadConstraint& constraint = spread.constraint;
        const Topology::Domain domain = spread.topology->domainOf[node];
        if (domain == Topology::none) {
            return {.detail = Text::tr("the node has no label %1", constraint.topologyKey), .constraint = index};
        }
        const std::int64_t shift = shifts[index];
        const Text minimum =
            spread.hasTooFewDomains()
                ? Text::tr("0, as only %1 of minDomains %2 are eligible", spread.eligibleCount, constraint.minDomains)
                : Text::tr("%1 in %2", spread.minimum(domain, shift), spread.topology->values[spread.lowest]);
        return {.detail = Text::tr("%1=%2 holds %3 of %4 and the minimum is %5: skew %6 is over maxSkew %7",
                                   constraint.topologyKey, spread.topology->values[domain],
                                   podsText(spread.podsInDomain[domain] + shift), constraint.selector.str(), minimum,
                                   spread.skew(domain, shift), constraint.maxSkew),
                .constraint = index};
    }

    Status preScore(const NodeMask& feasible) override {
        preferred_ = spreadsOf(cluster(), pod(), defaults_, Strictness::ScheduleAnyway);
        if (preferred_.empty()) {
            return Status::skip();
        }
        scored_ = feasible;
        if (!preferred_.front().isDefault || !defaults_.areSystemDefaults) {
            for (const Spread& spread : preferred_) {
                keepLabelled(scored_, *spread.topology);
            }
        }
        scoredCount_ = countOf(scored_);
        ignoresSome_ = scoredCount_ < countOf(feasible);
        return {};
    }

    Scores score(const NodeMask& /*feasible*/) const override {
        PerNode<double> sums(nodes().size());
        for (const Spread& spread : preferred_) {
            const auto termFor = [weight = std::log(static_cast<double>(scoredDomains(spread) + 2)),
                                  base = spread.constraint.maxSkew - 1](Topology::Domain domain, std::int32_t pods) {
                const double term = pods * weight + base;
                return domain == Topology::none ? 0 : term;
            };
            if (countsByNode(spread)) {
                fillEach(sums.values(), [termFor, sum = sums.values(), pods = spread.podsOnNode.values(),
                                         seen = attempt().scoresEmptyNodes ? 0 : 1,
                                         domains = spread.topology->domainOf.values()](std::size_t at) {
                    return sum[at] + termFor(domains[at], seen * pods[at]);
                });
            } else {
                spread.topology->members.merge(
                    sums,
                    [termFor, pods = spread.podsInDomain.data()](Topology::Domain domain) {
                        return termFor(domain, pods[domain]);
                    },
                    std::plus());
            }
        }
        AmountColumn rounded(nodes().size());
        fillEach(rounded.values(), [sum = sums.values()](std::size_t at) {
            const auto whole = static_cast<std::int64_t>(sum[at]);
            return whole + (sum[at] - static_cast<double>(whole) >= 0.5 ? 1 : 0);
        });
        return withoutIgnored(Scores(std::move(rounded)));
    }

    Scores normalizeScore(const NodeMask& /*feasible*/, const Scores& raw) const override {
        const Scores::Range range = rangeOf(raw);
        return withoutIgnored(range.most == 0 ? Scores(maxNodeScore)
                                              : raw.percentages([top = range.most + range.least](
                                                                    std::int64_t score) { return top - score; },
                                                                range.most));
    }

    Formula formula(const ScoreCase& score) const override {
        if (scored_[score.node] == 0) {
            return {Text::tr("the node lacks a topology key")};
        }
        std::vector<Text> terms;
        for (const Spread& spread : preferred_) {
            if (const Topology::Domain domain = spread.topology->domainOf[score.node]; domain != Topology::none) {
                terms.push_back(Text::tr("%1 in %2 × ln(%3 + 2) + (maxSkew %4 − 1)",
                                         podsText(podsAround(spread, score.node)), spread.topology->values[domain],
                                         scoredDomains(spread), spread.constraint.maxSkew));
            }
        }
        const auto [least, most] = rangeOf(score.raw);
        return {Text::join(terms, " + "),
                most == 0 ? Text::tr("every node has 0")
                          : fmt::format("100 × ({0} + {1} − {2}) / {0}", most, least, score.value())};
    }

    std::vector<Spread> allSpreads() const override {
        std::vector<Spread> all = spreadsOf(cluster(), pod(), defaults_, Strictness::DoNotSchedule);
        std::ranges::move(spreadsOf(cluster(), pod(), defaults_, Strictness::ScheduleAnyway), std::back_inserter(all));
        std::ranges::for_each(all, [this](Spread& each) { each.findLowest(nodes()); });
        return all;
    }

private:
    Verdict verdictIn(std::uint32_t index, Topology::Domain domain, std::int64_t shift) const {
        const Spread& spread = required_[index];
        if (domain == Topology::none) {
            return Verdict::unresolvable(index);
        }
        return spread.skew(domain, shift) > spread.constraint.maxSkew ? Verdict::unschedulable(index) : Verdict();
    }

    static bool countsByNode(const Spread& spread) { return spread.constraint.topologyKey == names::hostname; }

    /// The pods that the node's score counts.
    std::int32_t podsAround(const Spread& spread, NodeIndex node) const {
        if (countsByNode(spread)) {
            return attempt().scoresEmptyNodes ? 0 : spread.podsOnNode[node];
        }
        return spread.podsInDomain[spread.topology->domainOf[node]];
    }

    Scores withoutIgnored(Scores scores) const {
        if (ignoresSome_) {
            scores.zeroOutside(scored_);
        }
        return scores;
    }

    Scores::Range rangeOf(const Scores& raw) const {
        return scoredCount_ == 0 ? Scores::Range() : raw.rangeAmong(scored_);
    }

    /// For the hostname, the scored nodes. Else their distinct values, where a missing label reads as "".
    std::size_t scoredDomains(const Spread& spread) const {
        if (countsByNode(spread)) {
            return scoredCount_;
        }
        std::vector<std::uint8_t> seen = spread.topology->members.groupsAmong(scored_);
        const std::uint8_t unlabelled = std::exchange(seen[Topology::none], 0);
        seen[spread.topology->find({})] |= unlabelled;
        return std::ranges::count(seen, 1);
    }

    const SpreadDefaults& defaults_;
    std::vector<Spread> required_;
    std::vector<Spread> preferred_;
    /// The feasible nodes, but for those that are ignored because they lack a key, and so score 0.
    NodeMask scored_;
    std::size_t scoredCount_ = 0;
    bool ignoresSome_ = false;
};

void checkDefaultSelector(CoverageCheck& check) {
    const auto owner = kindNamed(check.pod.controller()["kind"].text());
    const bool ownerGivesSelector =
        owner == Kind::ReplicaSet || owner == Kind::StatefulSet || owner == Kind::ReplicationController;
    if (!check.trace.scores.empty() && check.pod.spreadConstraints.empty() && ownerGivesSelector &&
        !wasTyped(check.pod)) {
        check.need({owner.value_or(Kind::ReplicaSet), Kind::Service},
                   Text::tr("default spreading may score otherwise"));
    }
}

} // namespace

PluginInfo podTopologySpread() {
    return {.name = "PodTopologySpread",
            .points = {Point::PreFilter, Point::Filter, Point::PreScore, Point::Score, Point::NormalizeScore},
            .configure = withArguments<PodTopologySpread>,
            .needPreparation = {Point::Filter, Point::Score},
            .reads = {.kinds = {Kind::Service}},
            .liftedBy = {ClusterEvent::NodeAddedOrChanged, ClusterEvent::NodeRemoved, ClusterEvent::PodFreedRoom,
                         ClusterEvent::PodPlacedOrRelabelled},
            .wantsMorePods = Code::Unschedulable,
            .coverage = {checkDefaultSelector, 3}};
}

} // namespace schedscope::plugins
