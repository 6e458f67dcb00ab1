#pragma once

#include "autoscaling/Answer.h"
#include "autoscaling/karpenter/Fleet.h"
#include "autoscaling/karpenter/Wishes.h"

#include <variant>

namespace schedscope::autoscaling {

/// A pod's spread and its affinity to other pods, as Karpenter counts them: over every domain that a pool could reach.
class Topology {
public:
    Topology(const Fleet& fleet, const Wishes& wishes);

    /// The domains that the node must be in, or why there is none.
    std::variant<Requirements, Refusal> domainsFor(const Requirements& node) const;

private:
    struct Rule {
        enum class Kind : std::uint8_t { Spread, Affinity, AntiAffinity };

        Kind kind;
        Symbol key;
        std::map<Symbol, std::int64_t> counts = {};
        bool selectsOwnPod = false;
        const SpreadConstraint* spread = nullptr;
    };

    Rule& addRule(Rule::Kind kind, const Symbol& key, const std::vector<Toleration>* tolerations);
    void addSpread(const SpreadConstraint& spread);
    void addTerm(const AffinityTerm& term);
    void addOthersTerms();
    /// Counts the pods, and makes a domain of each node that `includes`.
    void count(Rule& rule, const LabelSelector& selector, std::span<const Symbol> namespaces,
               const std::function<bool(const Node&)>& includes) const;

    std::vector<Symbol> spreadDomains(const Rule& rule, const ValueSet& ofNode) const;
    std::vector<Symbol> affinityDomains(const Rule& rule, const ValueSet& ofNode) const;
    Refusal refusalOf(const Rule& rule, const ValueSet& ofNode) const;

    const Fleet& fleet_;
    const Wishes& wishes_;
    Requirements required_;
    std::vector<Rule> rules_;
};

} // namespace schedscope::autoscaling
