#include "framework/FilterPlugin.h"
#include "model/Names.h"
#include "plugins/PodTopologySpread/Spread.h"
#include "plugins/Registry.h"

#include <fmt/format.h>

#include <cmath>

namespace schedscope::plugins {
namespace {

/// For each constraint, the change in the pods of the node's domain.
using DomainShift = std::vector<std::int64_t>;

class PodTopologySpread final : public PodAwareFilter<PodTopologySpread, DomainShift>, public SpreadSource {
public:
    using Arguments = SpreadDefaults;

    PodTopologySpread(const Attempt& attempt, const Arguments& defaults)
        : PodAwareFilter(attempt), defaults_(defaults) {}

    Status preFilter() override {
        required_ = spreadsOf(cluster(), pod(), defaults_, Strictness::DoNotSchedule);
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

    Verdict rule(NodeIndex node, const DomainShift& shift) const {
        for (std::uint32_t index = 0; index < required_.size(); ++index) {
            if (const Verdict verdict = verdictIn(index, required_[index].topology->domainOf[node], shift[index]);
                !verdict.passed()) {
                return verdict;
            }
        }
        return {};
    }

    /// Each domain is judged once, however many nodes it has.
    void filter(PerNode<Verdict>& verdicts) const override {
        for (auto index = static_cast<std::uint32_t>(required_.size()); index-- > 0;) {
            const Topology& topology = *required_[index].topology;
            std::vector<Verdict> ofDomains(topology.size());
            fillEach(std::span(ofDomains),
                     [this, index](Topology::Domain domain) { return verdictIn(index, domain, 0); });
            fillEach(verdicts.values(), [own = ofDomains.data(), domains = topology.domainOf.values(),
                                         later = verdicts.values()](std::size_t at) {
                const std::uint32_t next = later[at].bits();
                return Verdict::ofBits(own[domains[at]].passed() ? next : own[domains[at]].bits());
            });
        }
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
            return {Text::tr("the node has no label %1", constraint.topologyKey)};
        }
        const std::int64_t shift = shifts[index];
        const Text minimum =
            spread.hasTooFewDomains()
                ? Text::tr("0, as only %1 of minDomains %2 are eligible", spread.eligibleCount, constraint.minDomains)
                : Text::tr("%1 in %2", spread.minimum(domain, shift), spread.topology->values[spread.lowest]);
        return {Text::tr("%1=%2 holds %3 of %4 and the minimum is %5: skew %6 is over maxSkew %7",
                         constraint.topologyKey, spread.topology->values[domain],
                         podsText(spread.podsInDomain[domain] + shift), constraint.selector.str(), minimum,
                         spread.skew(domain, shift), constraint.maxSkew)};
    }

    Status preScore(NodeSpan feasible) override {
        preferred_ = spreadsOf(cluster(), pod(), defaults_, Strictness::ScheduleAnyway);
        if (preferred_.empty()) {
            return Status::skip();
        }
        ignored_.resize(feasible.size());
        if (!preferred_.front().isDefault || !defaults_.areSystemDefaults) {
            for (const Spread& spread : preferred_) {
                fillEach(std::span(ignored_), [feasible, sofar = ignored_.data(),
                                               domains = spread.topology->domainOf.values()](std::size_t at) {
                    return sofar[at] | (domains[positionOf(feasible[at])] == Topology::none ? 1 : 0);
                });
            }
        }
        return {};
    }

    void score(NodeSpan feasible, Scores scores) const override {
        PerNode<double> sums(nodes().size());
        for (const Spread& spread : preferred_) {
            const double weight = std::log(static_cast<double>(domainsAmong(spread, feasible) + 2));
            const PerNode<std::int32_t> pods = podsAround(spread);
            fillEach(sums.values(),
                     [weight, sum = sums.values(), count = pods.values(), domains = spread.topology->domainOf.values(),
                      base = spread.constraint.maxSkew - 1](std::size_t at) {
                         const double term = count[at] * weight + base;
                         return sum[at] + (domains[at] == Topology::none ? 0 : term);
                     });
        }
        AmountColumn rounded(nodes().size());
        fillEach(rounded.values(), [sum = sums.values()](std::size_t at) {
            const auto whole = static_cast<std::int64_t>(sum[at]);
            return whole + (sum[at] - static_cast<double>(whole) >= 0.5 ? 1 : 0);
        });
        rounded.pick(feasible, scores);
        zeroIgnored(scores);
    }

    void normalizeScore(NodeSpan /*feasible*/, Scores scores) const override {
        const auto [least, most] = rangeOf(scores);
        const std::int64_t divisor = std::max<std::int64_t>(most, 1);
        divideEach(
            scores,
            [scores, top = most == 0 ? 1 : most + least](std::size_t at) { return maxNodeScore * (top - scores[at]); },
            [divisor](std::size_t) { return divisor; });
        zeroIgnored(scores);
    }

    Formula formula(const ScoreCase& score) const override {
        if (ignored_[score.position] != 0) {
            return {Text::tr("the node lacks a topology key")};
        }
        std::vector<Text> terms;
        for (const Spread& spread : preferred_) {
            if (const Topology::Domain domain = spread.topology->domainOf[score.node()]; domain != Topology::none) {
                terms.push_back(Text::tr("%1 in %2 × ln(%3 + 2) + (maxSkew %4 − 1)",
                                         podsText(podsAround(spread)[score.node()]), spread.topology->values[domain],
                                         domainsAmong(spread, score.feasible), spread.constraint.maxSkew));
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

    /// The pods that each node's score counts.
    PerNode<std::int32_t> podsAround(const Spread& spread) const {
        PerNode<std::int32_t> pods(nodes().size());
        if (spread.constraint.topologyKey == names::hostname) {
            return attempt().scoresEmptyNodes ? pods : spread.podsOnNode;
        }
        fillEach(pods.values(), [inDomain = spread.podsInDomain.data(), domains = spread.topology->domainOf.values()](
                                    std::size_t at) { return inDomain[domains[at]]; });
        return pods;
    }

    void zeroIgnored(Scores scores) const {
        fillEach(scores, [scores, ignored = ignored_.data()](std::size_t at) {
            return scores[at] & (std::int64_t{ignored[at]} - 1);
        });
    }

    /// The least and the most, among the nodes that are not ignored.
    std::pair<std::int64_t, std::int64_t> rangeOf(std::span<const std::int64_t> scores) const {
        const std::int64_t most = highestOf(scores);
        return {combineEach(
                    scores.size(), most,
                    [=, ignored = ignored_.data()](std::size_t at) {
                        const std::int64_t own = scores[at];
                        return ignored[at] == 0 ? own : most;
                    },
                    lesserOf),
                most};
    }
    /// For the hostname, the scored nodes. Else their distinct values, where a missing label reads as "".
    std::size_t domainsAmong(const Spread& spread, NodeSpan feasible) const {
        if (spread.constraint.topologyKey == names::hostname) {
            return std::ranges::count(ignored_, 0);
        }
        const Topology::Domain emptyValue = spread.topology->find({});
        std::vector<std::uint8_t> seen(spread.topology->size());
        for (std::size_t position = 0; position < feasible.size(); ++position) {
            const Topology::Domain domain = spread.topology->domainOf[feasible[position]];
            if (ignored_[position] == 0) {
                seen[domain == Topology::none ? emptyValue : domain] = 1;
            }
        }
        return std::ranges::count(seen, 1);
    }

    const SpreadDefaults& defaults_;
    std::vector<Spread> required_;
    std::vector<Spread> preferred_;
    /// For each feasible node: it lacks a key, and so scores 0.
    std::vector<std::uint8_t> ignored_;
};

} // namespace

PluginInfo podTopologySpread() {
    return {"PodTopologySpread",
            {Point::PreFilter, Point::Filter, Point::PreScore, Point::Score, Point::NormalizeScore},
            withArguments<PodTopologySpread>,
            {Point::Filter, Point::Score}};
}

} // namespace schedscope::plugins
