#include "diagnosis/DaemonSetCause.h"
#include "diagnosis/NearMisses.h"
#include "diagnosis/Pools.h"
#include "diagnosis/explainers/NodeResourcesFit/Resources.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Strings.h"

namespace schedscope::explainers {

namespace {

class ShortageExaminer {
public:
    ShortageExaminer(const Diagnosis& diagnosis, const Rule& rule)
        : diagnosis_(diagnosis), decision_(diagnosis.decision), cluster_(*decision_.cluster), resource_(rule.resource),
          nodes_(diagnosis.nodesBreaking(rule)), phrases_(cluster_.nodes(), nodes_),
          allocatable_(cluster_.nodes().allocatable(resource_)) {
        const std::vector<Shortage> shortages = findingOn(decision_, nodes_.front(), rule.plugin).shortages;
        asked_ = std::ranges::find(shortages, resource_, &Shortage::resource)->asked;
    }

    Cause run() const {
        if (resource_ == names::pods) {
            return aboutPodLimit();
        }
        const NodeIndex largest = std::ranges::max(nodes_, {}, [&](NodeIndex node) { return allocatable_[node]; });
        Cause cause = allocatable_[largest] == 0       ? aboutAbsence()
                      : allocatable_[largest] < asked_ ? aboutSize(largest)
                                                       : aboutRoom();
        const std::vector<Text> origin = describeRequestOrigin(cluster_, decision_.pod, resource_);
        const Text request =
            Text::join({Text::tr("It asks for %1 %2.", shown(asked_), resource_), Text::join(origin, " ")}, " ");
        cause.chain.insert(cause.chain.begin(), {referenceTo(decision_.pod), request});
        cause.notes.insert(cause.notes.begin(), origin.begin(), origin.end());
        cause.resource = resource_;
        const auto pool = Pool::commonTo(cluster_.nodes(), nodes_);
        return cause.rootedIn(resource_.str() + ' ' +
                              (cause.code == CauseCode::ResourceNotOffered ? ""
                               : pool                                      ? pool->name.str()
                                                                           : std::to_string(nodes_.size())));
    }

private:
    std::string shown(std::int64_t amount) const { return formatAmount(resource_, amount); }
    std::int64_t freeOn(NodeIndex node) const {
        return std::max<std::int64_t>(allocatable_[node] - cluster_.occupancy().requested(resource_)[node], 0);
    }
    std::int64_t amountOf(const Resident& each) const {
        return totalRequests(*each.pod, RequestOptions::ofPlaced(cluster_.release())).amount(resource_);
    }

    std::vector<Resident> holdersOn(NodeSpan nodes) const {
        std::vector<Resident> holders;
        for (const NodeIndex node : nodes) {
            std::ranges::copy_if(cluster_.occupancy().residents(node), std::back_inserter(holders),
                                 [&](const Resident& each) { return amountOf(each) > 0; });
        }
        return holders;
    }

    Cause aboutPodLimit() const {
        const std::int64_t limit = allocatable_[nodes_.front()];
        return Cause{CauseCode::PodLimit,
                     phrases_.isOne() ? Text::tr("%1 is at its limit of %2.", phrases_.subject(), podsText(limit))
                                      : Text::tr("%1 are at their limit of pods.", phrases_.subject()),
                     resource_}
            .link(cluster_.nodes()[nodes_.front()], Text::tr("It takes at most %1.", podsText(limit)));
    }

    Cause aboutAbsence() const {
        const bool isOfferedElsewhere = std::ranges::max(allocatable_) > 0;
        Cause cause{CauseCode::ResourceNotOffered, isOfferedElsewhere
                                                       ? Text::tr("No node that it asks for offers %1.", resource_)
                                                       : Text::tr("No node offers %1.", resource_)};
        if (const std::vector<Symbol> similar = similarResources(resource_, cluster_.nodes()); !similar.empty()) {
            const AmountColumn& offered = cluster_.nodes().allocatable(similar.front());
            const NodeIndex holder =
                std::ranges::max(diagnosis_.ranking, {}, [&](NodeIndex node) { return offered[node]; });
            return cause.note(Text::tr("The nearest is %1.", similar.front()))
                .link(cluster_.nodes()[holder], Text::tr("It offers %1 %2.", offered[holder], similar.front()));
        }
        if (isOfferedElsewhere) {
            const NodeIndex holder =
                std::ranges::max(diagnosis_.ranking, {}, [&](NodeIndex node) { return allocatable_[node]; });
            return cause.link(cluster_.nodes()[holder],
                              Text::tr("It offers %1, but %2.", resource_, detailOn(decision_, holder)));
        }
        if (isExtendedResource(resource_.view())) {
            followDevicePlugin(cause, cluster_, resource_, nodesWithHardware());
        } else if (isHugePages(resource_.view())) {
            cause.advise(Text::tr("Reserve %1 in the nodes' kernel, and restart their kubelets", resource_));
        }
        return cause;
    }

    /// The nodes whose taints or labels hint at the device or, without such hints, all that the pod asks for.
    std::vector<NodeIndex> nodesWithHardware() const {
        const std::string_view device = resource_.view().substr(resource_.view().find('/') + 1);
        const auto hints = [&](const Symbol& word) { return hasPart(word.view(), device); };
        std::vector<NodeIndex> hinted;
        std::ranges::copy_if(nodes_, std::back_inserter(hinted), [&](NodeIndex index) {
            const Node& node = cluster_.nodes()[index];
            return std::ranges::any_of(node.taints, hints, &Taint::key) ||
                   std::ranges::any_of(
                       node.labels, [&](const SymbolPair& label) { return hints(label.first) || hints(label.second); });
        });
        return hinted.empty() ? nodes_ : hinted;
    }

    /// A request for dozens of nodes' worth most likely has the wrong unit.
    Text describeLikelyUnit(std::int64_t largest) const {
        constexpr std::int64_t nodesWorth = 24;
        const std::int64_t step = resource_ == names::cpu ? 1000 : resource_ == names::memory ? 1024 : 0;
        return step > 0 && asked_ / nodesWorth > largest && asked_ % (step * (step == 1024 ? 1 << 20 : 1)) == 0
                   ? Text::tr("It may mean %1.", quantityOf(resource_, asked_ / step).str())
                   : Text();
    }

    Cause aboutSize(NodeIndex largest) const {
        const Text headline = phrases_.isOne()
                                  ? Text::tr("It asks for %1 %2, and %3 has only %4 in all.", shown(asked_), resource_,
                                             phrases_.object(), shown(allocatable_[largest]))
                                  : Text::tr("It asks for %1 %2, and the largest %3 has %4.", shown(asked_), resource_,
                                             phrases_.singular(), shown(allocatable_[largest]));
        return Cause{CauseCode::TooLarge, headline}
            .note(describeLikelyUnit(allocatable_[largest]))
            .link(cluster_.nodes()[largest],
                  Text::tr("Even empty, it has %1 %2.", shown(allocatable_[largest]), resource_));
    }

    Cause aboutRoom() const {
        const NodeIndex roomiest = std::ranges::max(nodes_, {}, [&](NodeIndex node) { return freeOn(node); });
        const Node& node = cluster_.nodes()[roomiest];
        Cause cause{CauseCode::NoRoom};
        if (freeOn(roomiest) >= asked_ && !decision_.nomineesOn(roomiest).empty()) {
            const Resident& nominee = *std::ranges::max_element(decision_.nomineesOn(roomiest), {},
                                                                [&](const Resident& each) { return amountOf(each); });
            cause.headline = Text::tr("The free %1 on %2 is promised to %3.", resource_, node.name, nominee.pod->key());
            return cause.note(Text::tr("That pod is nominated there, which `kubectl describe node` does not show."))
                .link(*nominee.pod, Text::tr("It is nominated on %1, where it holds %2 %3 while it waits.", node.name,
                                             shown(amountOf(nominee)), resource_));
        }
        if (isExtendedResource(resource_.view()) && freeOn(roomiest) == 0) {
            cause.headline = describeAllTaken();
        } else if (phrases_.isOne()) {
            cause.headline = Text::tr("It asks for %1 %2, and %3 has %4 free.", shown(asked_), resource_, node.name,
                                      shown(freeOn(roomiest)));
        } else {
            cause.headline = Text::tr("No %1 has %2 %3 free: the most is %4.", phrases_.singular(), shown(asked_),
                                      resource_, shown(freeOn(roomiest)));
        }
        // Only on a node that is large enough would their leaving help.
        const NodeIndex closest = std::ranges::max(
            nodes_, {}, [&](NodeIndex each) { return std::pair(allocatable_[each] >= asked_, freeOn(each)); });
        std::vector<Resident> holders = holdersOn({&closest, 1});
        std::ranges::stable_sort(holders, std::greater(), [&](const Resident& each) { return amountOf(each); });
        const Text largest = Text::list(textsOf(holders, [&](const Resident& each) {
            return Text::tr("%1 (%2)", each.pod->key(), shown(amountOf(each)));
        }));
        return cause.link(cluster_.nodes()[closest],
                          Text::tr("It has %1 of %2 free. The rest is requested by %3.", shown(freeOn(closest)),
                                   shown(allocatable_[closest]), largest));
    }

    Text describeAllTaken() const {
        std::int64_t total = 0;
        std::ranges::for_each(nodes_, [&](NodeIndex node) { total += allocatable_[node]; });
        std::vector<const Pod*> pods;
        std::ranges::transform(holdersOn(nodes_), std::back_inserter(pods), &Resident::pod);
        const Text holders = describeHolders(cluster_, pods);
        if (!resource_.view().ends_with("/gpu")) {
            return Text::tr("Every %1 is taken, by %2.", resource_, holders);
        }
        return total == 1   ? Text::tr("The one GPU is taken, by %1.", holders)
               : total == 2 ? Text::tr("Both GPUs are taken, by %1.", holders)
                            : Text::tr("All %1 GPUs are taken, by %2.", total, holders);
    }

    const Diagnosis& diagnosis_;
    const Decision& decision_;
    const Cluster& cluster_;
    const Symbol& resource_;
    std::vector<NodeIndex> nodes_;
    NodePhrases phrases_;
    const AmountColumn& allocatable_;
    std::int64_t asked_ = 0;
};

} // namespace

Cause causeOfShortage(const Diagnosis& diagnosis, const Rule& rule) {
    return ShortageExaminer(diagnosis, rule).run();
}

} // namespace schedscope::explainers
