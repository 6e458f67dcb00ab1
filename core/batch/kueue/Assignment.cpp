#include "batch/kueue/Assignment.h"

#include <fmt/format.h>

namespace schedscope::batch::kueue {
namespace {

using Mode = Assignment::Mode;

struct Prospect {
    Mode mode = Mode::Fits;
    int borrowing = 0;

    bool beats(const Prospect& other) const {
        return std::pair(mode, -borrowing) > std::pair(other.mode, -other.borrowing);
    }
};

/// Kueue visits resources in the order of their names' FNV-1a hashes, which decides the one that it names.
std::uint64_t visitingRank(const Symbol& resource) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char letter : resource.view()) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    }
    return hash;
}

/// The lowest branch whose own quota covers the need. Null if not even the root's does.
const Branch* lenderOf(const Branch& queue, const Slot& slot, std::int64_t need) {
    const Branch* branch = &queue;
    for (; branch != nullptr && branch->borrowsWith(slot, need); branch = branch->parent) {
        need -= branch->keptFree(slot);
    }
    return branch;
}

int borrowingOf(Branch& queue, const Slot& slot, std::int64_t need) {
    const Branch* lender = lenderOf(queue, slot, need);
    return (lender == nullptr ? queue.root() : *lender).height;
}

/// Only the keys that the flavour has count.
bool suitsAffinity(const Pod& pod, const Labels& labels) {
    const auto passes = [&](const Requirement& each) {
        return labels.find(each.key) == nullptr || each.matches(labels);
    };
    const auto termPasses = [&](const NodeSelectorTerm& term) { return std::ranges::all_of(term.labels, passes); };
    const auto& required = pod.nodeAffinity.required;
    return std::ranges::all_of(LabelSelector::of(pod.nodeSelector).requirements, passes) &&
           (!required || required->terms.empty() || std::ranges::any_of(required->terms, termPasses));
}

class Assigner {
public:
    Assigner(const Cluster& cluster, const Claimant& claimant)
        : cluster_(cluster), claimant_(claimant), queue_(*claimant.queue) {}

    Assignment run() {
        std::vector<std::string> messages;
        for (const PodSet& set : claimant_.podSets) {
            std::vector<std::string> reasons = assign(set);
            std::ranges::sort(reasons);
            if (!reasons.empty()) {
                messages.push_back(fmt::format("couldn't assign flavors to pod set {}: {}", set.name.view(),
                                               fmt::join(reasons, ", ")));
            }
            if (result_.mode == Mode::NoFit) {
                break;
            }
        }
        result_.message = fmt::format("{}", fmt::join(messages, "; "));
        return std::move(result_);
    }

private:
    std::vector<std::string> assign(const PodSet& set) {
        std::vector<Symbol> resources;
        std::ranges::transform(set.requests, std::back_inserter(resources), &Amounts::value_type::first);
        std::ranges::sort(resources, {}, visitingRank);
        std::vector<std::string> all;
        result_.flavors[set.name];
        for (const Symbol& resource : resources) {
            const ResourceGroup* group = queue_.groupOf(resource);
            if (group == nullptr && set.requests.at(resource) != 0) {
                result_ = {.mode = Mode::NoFit, .uncovered = resource};
                return {fmt::format("resource {} unavailable in ClusterQueue", resource.view())};
            }
            if (group == nullptr || result_.flavors[set.name].contains(resource)) {
                continue;
            }
            std::vector<std::pair<Symbol, std::int64_t>> asked;
            for (const Symbol& each : resources) {
                if (contains(group->resources, each)) {
                    asked.emplace_back(each, set.requests.at(each));
                }
            }
            choose(set, *group, asked);
            if (result_.mode == Mode::NoFit) {
                return std::move(reasons_);
            }
            std::ranges::move(reasons_, std::back_inserter(all));
        }
        return all;
    }

    void choose(const PodSet& set, const ResourceGroup& group, std::span<const std::pair<Symbol, std::int64_t>> asked) {
        reasons_.clear();
        const std::size_t earlierShortages = result_.shortages.size();
        const std::size_t earlierRefusals = result_.refusals.size();
        Prospect best{Mode::NoFit, std::numeric_limits<int>::max()};
        Symbol chosen;
        std::set<Slot> contested;
        const SymbolPair key{set.name, asked.front().first};
        std::size_t next = valueIn(claimant_.nextFlavors, key);
        while (next < group.flavors.size()) {
            const Symbol& flavor = group.flavors[next++];
            std::set<Slot> needy;
            const Prospect prospect =
                suits(*set.pod, flavor) ? prospectIn(flavor, asked, needy) : Prospect{Mode::NoFit};
            const bool settles = settlesFor(prospect);
            if (settles || (prospect.mode != Mode::NoFit && prospect.beats(best))) {
                std::tie(best, chosen, contested) = std::tuple(prospect, flavor, needy);
            }
            if (settles) {
                break;
            }
        }
        result_.mode = std::min(result_.mode, best.mode);
        if (next < group.flavors.size()) {
            result_.nextFlavors[key] = next;
        }
        if (best.mode == Mode::NoFit) {
            result_.nextFlavors.clear();
            result_.shortages.erase(result_.shortages.begin(),
                                    result_.shortages.begin() + static_cast<std::ptrdiff_t>(earlierShortages));
            return;
        }
        if (best.mode == Mode::Fits) {
            reasons_.clear();
            result_.shortages.resize(earlierShortages);
            result_.refusals.resize(earlierRefusals);
        }
        result_.borrowing = std::max(result_.borrowing, best.borrowing);
        result_.contested.merge(contested);
        for (const auto& [resource, amount] : asked) {
            result_.flavors[set.name][resource] = chosen;
            result_.usage[{chosen, resource}] += amount;
        }
    }

    bool settlesFor(const Prospect& prospect) const {
        const Document& policy = queue_.spec()["flavorFungibility"];
        return prospect.mode > Mode::NoVictims &&
               (prospect.mode == Mode::Fits || policy["whenCanPreempt"].text("TryNextFlavor") != "TryNextFlavor") &&
               (prospect.borrowing == 0 || policy["whenCanBorrow"].text() != "TryNextFlavor");
    }

    bool suits(const Pod& pod, const Symbol& name) {
        const Document& flavor = cluster_.find(Kind::ResourceFlavor, {}, name)->document["spec"];
        std::vector<Toleration> tolerations = readList(flavor["tolerations"], Toleration::read);
        tolerations.insert(tolerations.end(), pod.tolerations.begin(), pod.tolerations.end());
        const std::vector<Taint> taints = readList(flavor["nodeTaints"], Taint::read);
        if (const Taint* taint = firstBlockingTaint(taints, tolerations)) {
            reasons_.push_back(
                fmt::format("untolerated taint {{{} {} {} <nil>}} in flavor {}", taint->key.view(), taint->value.view(),
                            taint->effect == TaintEffect::NoExecute ? "NoExecute" : "NoSchedule", name.view()));
            result_.untolerated.emplace_back(name, *taint);
            result_.refusals.push_back(Text::tr("It does not tolerate %1 of the flavor %2.", taint->str(), name));
            return false;
        }
        if (!suitsAffinity(pod, Labels::read(flavor["nodeLabels"]))) {
            reasons_.push_back(fmt::format("flavor {} doesn't match node affinity", name.view()));
            result_.refusals.push_back(Text::tr("It selects other nodes than those of the flavor %1.", name));
            return false;
        }
        return true;
    }

    Prospect prospectIn(const Symbol& flavor, std::span<const std::pair<Symbol, std::int64_t>> asked,
                        std::set<Slot>& needy) {
        Prospect worst;
        Assignment::Shortage shortage{flavor, {}, {}};
        for (const auto& [resource, amount] : asked) {
            const Slot slot{flavor, resource};
            const std::int64_t need = valueIn(result_.usage, slot) + amount;
            if (const Prospect each = prospectOf(slot, need, amount); worst.beats(each)) {
                worst = each;
            }
            if (need > queue_.available(slot)) {
                needy.insert(slot);
                shortage.asked[resource] = need;
                shortage.lacking[resource] = need - queue_.available(slot);
            }
        }
        if (!needy.empty()) {
            result_.shortages.push_back(std::move(shortage));
        }
        return worst;
    }

    Prospect prospectOf(const Slot& slot, std::int64_t need, std::int64_t own) {
        const auto shown = [&](std::int64_t amount) { return quantityText(slot.second, amount); };
        if (const std::int64_t most = queue_.potential(slot); need > most) {
            reasons_.push_back(
                fmt::format("insufficient quota for {} in flavor {}, previously considered podsets requests ({}) + "
                            "current podset request ({}) > maximum capacity ({})",
                            slot.second.view(), slot.first.view(), shown(need - own), shown(own), shown(most)));
            return {Mode::NoFit};
        }
        if (need <= queue_.available(slot)) {
            return {Mode::Fits, borrowingOf(queue_, slot, need)};
        }
        reasons_.push_back(fmt::format("insufficient unused quota for {} in flavor {}, {} more needed",
                                       slot.second.view(), slot.first.view(), shown(need - queue_.available(slot))));
        const Branch* lender = lenderOf(queue_, slot, need);
        if (need > queue_.quota(slot).nominal && (lender == nullptr || lender->parent == nullptr) &&
            queue_.spec()["preemption"]["borrowWithinCohort"]["policy"].text("Never") == "Never") {
            return {Mode::NoFit};
        }
        const std::vector<Claimant*> victims = victimsFor(claimant_, {{slot, need}}, {slot});
        const Absence absence(victims);
        const Mode mode = std::ranges::count(victims, &queue_, &Claimant::queue) > 0 ? Mode::Preempts : Mode::Reclaims;
        return {victims.empty() ? Mode::NoVictims : mode, borrowingOf(queue_, slot, need)};
    }

    const Cluster& cluster_;
    const Claimant& claimant_;
    Branch& queue_;
    Assignment result_;
    /// Of the resource group in hand.
    std::vector<std::string> reasons_;
};

} // namespace

Assignment Assignment::of(const Cluster& cluster, const Claimant& claimant) {
    return Assigner(cluster, claimant).run();
}

} // namespace schedscope::batch::kueue
