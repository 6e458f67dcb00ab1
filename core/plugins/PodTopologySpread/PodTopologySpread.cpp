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

    Verdict rule(NodeIndex node, const DomainShift& shift) const {
        for (std::uint32_t index = 0; index < required_.size(); ++index) {
            const Spread& spread = required_[index];
            const Topology::Domain domain = spread.topology->domainOf[node];
            if (domain == Topology::none) {
                return Verdict::unresolvable(index);
            }
            if (spread.skew(domain, shift[index]) > spread.constraint.maxSkew) {
                return Verdict::unschedulable(index);
            }
        }
        return {};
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
                for (std::size_t position = 0; position < feasible.size(); ++position) {
                    ignored_[position] |= spread.topology->domainOf[feasible[position]] == Topology::none ? 1 : 0;
                }
            }
        }
        return {};
    }

    void score(NodeSpan feasible, Scores scores) const override {
        std::vector<double> sums(feasible.size());
        for (const Spread& spread : preferred_) {
            const double weight = std::log(static_cast<double>(domainsAmong(spread, feasible) + 2));
            for (std::size_t position = 0; position < feasible.size(); ++position) {
                const NodeIndex node = feasible[position];
                const Topology::Domain domain = spread.topology->domainOf[node];
                if (domain != Topology::none && ignored_[position] == 0) {
                    sums[position] += podsAt(spread, node) * weight + (spread.constraint.maxSkew - 1);
                }
            }
        }
        std::ranges::transform(sums, scores.begin(), [](double sum) { return std::llround(sum); });
    }

    void normalizeScore(NodeSpan /*feasible*/, Scores scores) const override {
        const auto [least, most] = rangeOf(scores);
        for (std::size_t position = 0; position < scores.size(); ++position) {
            if (ignored_[position] == 0) {
                scores[position] = most == 0 ? maxNodeScore : maxNodeScore * (most + least - scores[position]) / most;
            }
        }
    }

    Formula formula(const ScoreCase& score) const override {
        if (ignored_[score.position] != 0) {
            return {Text::tr("the node lacks a topology key")};
        }
        std::vector<Text> terms;
        for (const Spread& spread : preferred_) {
            if (const Topology::Domain domain = spread.topology->domainOf[score.node()]; domain != Topology::none) {
                terms.push_back(Text::tr("%1 in %2 × ln(%3 + 2) + (maxSkew %4 − 1)",
                                         podsText(podsAt(spread, score.node())), spread.topology->values[domain],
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
    std::int32_t podsAt(const Spread& spread, NodeIndex node) const {
        if (spread.constraint.topologyKey != names::hostname) {
            return spread.podsInDomain[spread.topology->domainOf[node]];
        }
        return attempt().scoresEmptyNodes ? 0 : spread.podsOnNode[node];
    }

    /// The least and the most, among the nodes that are not ignored.
    std::pair<std::int64_t, std::int64_t> rangeOf(std::span<const std::int64_t> scores) const {
        std::int64_t least = std::numeric_limits<std::int64_t>::max();
        std::int64_t most = 0;
        for (std::size_t position = 0; position < scores.size(); ++position) {
            if (ignored_[position] == 0) {
                least = std::min(least, scores[position]);
                most = std::max(most, scores[position]);
            }
        }
        return {least, most};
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
            seen[domain == Topology::none ? emptyValue : domain] |= ignored_[position] == 0 ? 1 : 0;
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
