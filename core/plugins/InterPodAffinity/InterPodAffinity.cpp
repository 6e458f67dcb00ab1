#include "framework/CoverageCheck.h"
#include "framework/FilterPlugin.h"
#include "model/Fields.h"
#include "plugins/InterPodAffinity/Terms.h"
#include "plugins/Registry.h"

#include <fmt/format.h>

namespace schedscope::plugins {
namespace {

using Role = AffinityTerm::Role;

/// The change in the matches within the node's own domains.
struct MatchShift {
    std::int64_t attracting = 0;
    std::int64_t repelled = 0;
    std::int64_t repelling = 0;
};

class InterPodAffinity final : public OrderedChecksFilter<InterPodAffinity, MatchShift> {
public:
    struct Arguments {
        explicit Arguments(const Document& source)
            : hardWeight(readBetween(source["hardPodAffinityWeight"], 0, 100, 1)),
              ignoresTheirPreferences(source["ignorePreferredTermsOfExistingPods"].flag()) {
            refuseUnknownKeys(source, "apiVersion kind hardPodAffinityWeight ignorePreferredTermsOfExistingPods");
        }

        std::int64_t hardWeight;
        bool ignoresTheirPreferences;
    };

    InterPodAffinity(const Attempt& attempt, const Arguments& arguments)
        : OrderedChecksFilter(attempt), arguments_(arguments) {}

    Status preFilter() override {
        bool hasAntiAffinity = false;
        for (const AffinityTerm& term : pod().affinityTerms) {
            if (term.role == Role::RequiredAffinity) {
                attractions_.push_back({&term, &nodes().topology(term.topologyKey), {}});
                attractions_.back().pods.add(nodes(), term.topologyKey, {}, 0);
            }
            hasAntiAffinity = hasAntiAffinity || term.role == Role::RequiredAntiAffinity;
        }
        involved_.resize(nodes().size());
        countAttractingPods();
        forOwnAntiAffinity([&](const AffinityTerm& term, const Cohort& cohort) {
            repelled_.add(nodes(), term.topologyKey, cohort.members, 1);
            involve(cohort);
        });
        std::size_t repellingPods = 0;
        forTheirAntiAffinity([&](const AffinityTerm& term, const Cohort& cohort) {
            repellingPods += repelling_.add(nodes(), term.topologyKey, cohort.members, 1);
            involve(cohort);
        });
        return attractions_.empty() && !hasAntiAffinity && repellingPods == 0 ? Status::skip() : Status();
    }

    void count(MatchShift& shift, const Resident& resident, NodeIndex node, int sign) const {
        const Pod& other = *resident.pod;
        const auto forbidsHere = [&](const AffinityTerm& term) {
            return term.role == Role::RequiredAntiAffinity && nodes()[node].labels.find(term.topologyKey) != nullptr;
        };
        shift.attracting += matchesAllAttractions(other) ? sign : 0;
        for (const AffinityTerm& term : pod().affinityTerms) {
            shift.repelled += ownTermSelects(cluster(), term, other) && forbidsHere(term) ? sign : 0;
        }
        for (const AffinityTerm& term : other.affinityTerms) {
            shift.repelling += theirTermSelects(cluster(), term, pod()) && forbidsHere(term) ? sign : 0;
        }
    }

    bool dependsOnPodsOf(NodeIndex node) const { return involved_[node] != 0; }

    /// One check for each Cause, in its order.
    static constexpr std::uint32_t checkCount() { return TheirAntiAffinity + 1; }

    Verdict check(std::uint32_t cause, NodeIndex node, const MatchShift& shift) const {
        if (cause == Affinity) {
            return unmetAttraction(node, shift) == nullptr ? Verdict() : Verdict::unresolvable(cause);
        }
        const std::int64_t pods =
            podsBehind(cause).sumAt(node) + (cause == AntiAffinity ? shift.repelled : shift.repelling);
        return repels(pods) ? Verdict::unschedulable(cause) : Verdict();
    }

    void checkAll(std::uint32_t cause, PerNode<Verdict>& verdicts) const {
        if (cause != Affinity) {
            podsBehind(cause).refuseWhere(verdicts, Verdict::unschedulable(cause),
                                          [](Topology::Domain, std::int64_t pods) { return repels(pods); });
            return;
        }
        for (const Attraction& each : attractions_) {
            each.pods.refuseWhere(verdicts, Verdict::unresolvable(cause),
                                  [least = matchesNeeded({})](Topology::Domain domain, std::int64_t pods) {
                                      return isUnmet(domain, pods, least);
                                  });
        }
    }

    std::vector<std::string> reasons(Verdict verdict) const override {
        constexpr const char* texts[] = {"node(s) didn't match pod affinity rules",
                                         "node(s) didn't match pod anti-affinity rules",
                                         "node(s) didn't satisfy existing pods anti-affinity rules"};
        return {texts[verdict.cause()]};
    }

    Finding explain(NodeIndex node, const MatchShift& shift) const {
        if (const Attraction* unmet = unmetAttraction(node, shift)) {
            const AffinityTerm& term = *unmet->term;
            const auto selectors =
                textsOf(attractions_, [](const Attraction& each) { return each.term->selector.str(); });
            return {unmet->topology->domainOf[node] == Topology::none
                        ? Text::tr("the node has no label %1", term.topologyKey)
                        : Text::tr("no pod of %1 runs in %2", Text::list(selectors), domainText(term, node))};
        }
        std::set<std::string> ownDomains;
        std::set<std::string> theirDomains;
        std::vector<const Pod*> avoided;
        std::vector<const Pod*> avoiding;
        const auto collect = [&](std::vector<const Pod*>& pods, std::set<std::string>& domains) {
            return [&, node](const AffinityTerm& term, const Cohort& cohort) {
                const PerNode<Topology::Domain>& domainOf = nodes().topology(term.topologyKey).domainOf;
                for (const Placement& member : cohort.members) {
                    if (domainOf[node] != Topology::none && domainOf[member.node] == domainOf[node]) {
                        pods.push_back(member.pod);
                        domains.insert(domainText(term, node));
                    }
                }
            };
        };
        forOwnAntiAffinity(collect(avoided, ownDomains));
        forTheirAntiAffinity(collect(avoiding, theirDomains));
        const bool isMutual = !avoided.empty() && ownDomains == theirDomains &&
                              std::set(avoided.begin(), avoided.end()) == std::set(avoiding.begin(), avoiding.end());
        const Text detail =
            isMutual
                ? Text::tr("its anti-affinity and that of %1 both keep it out of %2", podListText(avoided),
                           Text::list(textsOf(ownDomains)))
                : Text::join({avoided.empty() ? Text()
                                              : Text::tr("must keep away from %1 in %2", podListText(avoided),
                                                         Text::list(textsOf(ownDomains))),
                              avoiding.empty() ? Text()
                                               : Text::tr("the anti-affinity of %1 keeps it out of %2",
                                                          podListText(avoiding), Text::list(textsOf(theirDomains)))},
                             "; ");
        avoided.insert(avoided.end(), avoiding.begin(), avoiding.end());
        return {.detail = detail.empty() ? Text::tr("an anti-affinity rule is broken") : detail,
                .pods = std::move(avoided)};
    }

    Status preScore(const NodeMask& /*feasible*/) override {
        if (arguments_.ignoresTheirPreferences &&
            std::ranges::none_of(pod().affinityTerms, &AffinityTerm::isPreferred)) {
            return Status::skip();
        }
        std::size_t matches = 0;
        for (const AffinityTerm& term : pod().affinityTerms) {
            for (const Cohort& cohort :
                 term.isPreferred() ? cohortsSelectedBy(cluster(), term) : std::vector<Cohort>()) {
                matches += weights_.add(nodes(), term.topologyKey, cohort.members, weightOf(term));
            }
        }
        forTheirTerms([&](const AffinityTerm& term, const Cohort& cohort) {
            if (term.isPreferred() || (term.role == Role::RequiredAffinity && arguments_.hardWeight > 0)) {
                matches += weights_.add(nodes(), term.topologyKey, cohort.members, weightOf(term));
            }
        });
        return matches == 0 ? Status::skip() : Status();
    }

    Scores score(const NodeMask& /*feasible*/) const override { return Scores(weights_.sumsOf(nodes())); }

    Scores normalizeScore(const NodeMask& feasible, const Scores& raw) const override {
        const Scores::Range range = raw.rangeAmong(feasible);
        if (range.least == range.most) {
            return {};
        }
        return raw.map(
            [least = range.least, width = static_cast<double>(range.most - range.least)](std::int64_t score) {
                return static_cast<std::int64_t>(maxNodeScore * (static_cast<double>(score - least) / width));
            });
    }

    Formula formula(const ScoreCase& score) const override {
        const auto [least, most] = score.range();
        const Text sums = weights_.describe(score.node);
        return {sums.empty() ? Text::tr("no term matches a pod in its domains")
                             : Text::tr("the weights of matching terms: %1", sums),
                least == most ? Text::tr("all nodes are equal")
                              : fmt::format("100 × ({0} − {1}) / ({2} − {1})", score.value(), least, most)};
    }

private:
    enum Cause : std::uint8_t { Affinity, AntiAffinity, TheirAntiAffinity };

    /// A required affinity term, with the pods that match all such terms.
    struct Attraction {
        const AffinityTerm* term;
        const Topology* topology;
        DomainSums pods;
    };

    template <class Visitor>
    void forTheirTerms(const Visitor& visit) const {
        for (const Cohort& cohort : cluster().placedPods().withTermsAbout(pod())) {
            for (const AffinityTerm& term : cohort.exemplar.affinityTerms) {
                if (theirTermSelects(cluster(), term, pod())) {
                    visit(term, cohort);
                }
            }
        }
    }

    template <class Visitor>
    void forTheirAntiAffinity(const Visitor& visit) const {
        forTheirTerms([&](const AffinityTerm& term, const Cohort& cohort) {
            if (term.role == Role::RequiredAntiAffinity) {
                visit(term, cohort);
            }
        });
    }

    template <class Visitor>
    void forOwnAntiAffinity(const Visitor& visit) const {
        for (const AffinityTerm& term : pod().affinityTerms) {
            if (term.role == Role::RequiredAntiAffinity) {
                for (const Cohort& cohort : cohortsSelectedBy(cluster(), term)) {
                    visit(term, cohort);
                }
            }
        }
    }

    bool matchesAllAttractions(const Pod& other) const {
        return !attractions_.empty() && std::ranges::all_of(attractions_, [&](const Attraction& each) {
            return ownTermSelects(cluster(), *each.term, other);
        });
    }

    void involve(const Cohort& cohort) {
        for (const Placement& member : cohort.members) {
            involved_[member.node] = 1;
        }
    }

    void countAttractingPods() {
        if (attractions_.empty()) {
            return;
        }
        attractsItself_ = matchesAllAttractions(pod());
        for (const Cohort& cohort : cohortsSelectedBy(cluster(), *attractions_.front().term)) {
            if (matchesAllAttractions(cohort.exemplar)) {
                involve(cohort);
                for (Attraction& each : attractions_) {
                    attractingMatches_ +=
                        static_cast<std::int64_t>(each.pods.add(nodes(), each.term->topologyKey, cohort.members, 1));
                }
            }
        }
    }

    const DomainSums& podsBehind(std::uint32_t cause) const { return cause == AntiAffinity ? repelled_ : repelling_; }

    static bool repels(std::int64_t pods) { return pods > 0; }

    static bool isUnmet(Topology::Domain domain, std::int64_t pods, std::int64_t least) {
        return pods < (domain == Topology::none ? std::numeric_limits<std::int64_t>::max() : least);
    }

    /// The first pod of a group that wants to be together has nobody to join, and may go anywhere.
    std::int64_t matchesNeeded(const MatchShift& shift) const {
        const bool isFirstOfGroup =
            attractsItself_ && attractingMatches_ + shift.attracting * std::ssize(attractions_) == 0;
        return isFirstOfGroup ? std::numeric_limits<std::int64_t>::min() : 1;
    }

    const Attraction* unmetAttraction(NodeIndex node, const MatchShift& shift) const {
        for (const Attraction& each : attractions_) {
            if (isUnmet(each.topology->domainOf[node], each.pods.sumAt(node) + shift.attracting,
                        matchesNeeded(shift))) {
                return &each;
            }
        }
        return nullptr;
    }

    std::int64_t weightOf(const AffinityTerm& term) const {
        if (term.role == Role::RequiredAffinity) {
            return arguments_.hardWeight;
        }
        return term.role == Role::PreferredAffinity ? term.weight : -term.weight;
    }

    std::string domainText(const AffinityTerm& term, NodeIndex node) const {
        return term.topologyKey.str() + '=' + nodes()[node].labels.find(term.topologyKey)->str();
    }

    const Arguments& arguments_;
    std::vector<Attraction> attractions_;
    std::int64_t attractingMatches_ = 0;
    bool attractsItself_ = false;
    /// The nodes of the pods that were counted.
    NodeMask involved_;
    /// Pods that this one must avoid, and pods that must avoid this one.
    DomainSums repelled_;
    DomainSums repelling_;
    DomainSums weights_;
};

void checkNamespaces(CoverageCheck& check) {
    const auto selectsNamespaces = [](const AffinityTerm& term) {
        return !term.namespaceSelector.requirements.empty();
    };
    const auto hasSuchTerm = [&](const Pod& pod) { return std::ranges::any_of(pod.affinityTerms, selectsNamespaces); };
    if (!check.cluster.coverage().has(Kind::Namespace) &&
        (hasSuchTerm(check.pod) ||
         std::ranges::any_of(check.cluster.placedPods().withTermsAbout(check.pod),
                             [&](const Cohort& each) { return hasSuchTerm(each.exemplar); }))) {
        check.need({Kind::Namespace}, Text::tr("a namespaceSelector finds none"));
    }
}

} // namespace

PluginInfo interPodAffinity() {
    return {.name = "InterPodAffinity",
            .points = {Point::PreFilter, Point::Filter, Point::PreScore, Point::Score, Point::NormalizeScore},
            .configure = withArguments<InterPodAffinity>,
            .needPreparation = {Point::Filter, Point::Score},
            .reads = {.kinds = {Kind::Namespace}},
            .liftedBy = {ClusterEvent::NodeAddedOrChanged, ClusterEvent::NodeRemoved, ClusterEvent::PodFreedRoom,
                         ClusterEvent::PodPlacedOrRelabelled},
            .wantsMorePods = Code::UnschedulableAndUnresolvable,
            .coverage = {checkNamespaces, 2}};
}

} // namespace schedscope::plugins
