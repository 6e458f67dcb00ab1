#include "presentation/Remarks.h"

#include <numeric>

namespace schedscope {

namespace {

using Weight = Remark::Weight;

/// JSON has them all.
constexpr std::size_t mostNames = 12;

Text listOfPods(std::span<const SymbolPair> pods) {
    return Text::list(textsOf(pods, keyOf), mostNames);
}

/// One remark for the pods of each reason.
void addHeld(std::vector<Remark>& remarks, std::span<const HeldPod> held, Weight weight,
             Text (*introduce)(const Text&)) {
    std::map<std::string, std::pair<const HeldPod*, std::vector<SymbolPair>>> byReason;
    for (const HeldPod& each : held) {
        auto& [first, pods] = byReason[each.reason.str()];
        first = first == nullptr ? &each : first;
        pods.push_back(each.pod);
    }
    for (const auto& [reason, group] : byReason) {
        const auto& [first, pods] = group;
        remarks.push_back(
            {weight, Text::join({introduce(listOfPods(pods)), first->reason, Text::tr("%1.", first->remedy)}, " ")});
    }
}

Text workloadsText(std::size_t count) {
    return count == 1 ? Text::tr("1 workload") : Text::tr("%1 workloads", count);
}

} // namespace

std::vector<Remark> remarksOn(const Impact& impact) {
    std::vector<Remark> remarks;
    addHeld(remarks, impact.blocked, Weight::Failure,
            [](const Text& pods) { return Text::tr("The drain is blocked for ever by %1.", pods); });
    if (!impact.lost.empty()) {
        remarks.push_back(
            {Weight::Failure, Text::tr("Lost, as no controller makes them again: %1.", listOfPods(impact.lost))});
    }
    addHeld(remarks, impact.needPerson, Weight::Caution,
            [](const Text& pods) { return Text::tr("Needs a person: %1.", pods); });
    if (!impact.down.empty()) {
        remarks.push_back(
            {Weight::Caution, Text::tr("Left with no pod, until one is replaced: %1.",
                                       Text::list(textsOf(impact.down, &Owner::shortReference), mostNames))});
    }
    if (!impact.slowingBudgets.empty()) {
        remarks.push_back({Weight::Caution, Text::tr("The budget %1 only slows the drain.",
                                                     Text::list(textsOf(impact.slowingBudgets), mostNames))});
    }
    if (!impact.helped.empty()) {
        const auto describe = [](const WorkloadChange& each) {
            return Text::tr("%1 (from %2 to %3)", each.owner.shortReference(), each.before, each.after);
        };
        remarks.push_back({Weight::Success, Text::tr("More pods have a node in %1.",
                                                     Text::list(textsOf(impact.helped, describe), mostNames))});
    }
    if (impact.unharmed > 0) {
        remarks.push_back({Weight::Success, Text::tr("In %1, every pod that moves or is new gets a node.",
                                                     workloadsText(impact.unharmed))});
    }
    return remarks;
}

Text describeHarm(const Impact& impact) {
    const std::int64_t stranded =
        std::accumulate(impact.stranded.begin(), impact.stranded.end(), std::int64_t{0},
                        [](std::int64_t sum, const WorkloadChange& each) { return sum + each.strandedPods(); });
    const auto part = [](std::size_t count, const Text& what) {
        return count == 0 ? Text() : Text::tr("%1 %2", podsText(count), what);
    };
    const Text ofStranded =
        impact.stranded.empty() ? Text()
        : stranded == 0         ? Text::tr("a rollout stuck")
                        : Text::tr("%1 of %2 stranded", podsText(stranded), workloadsText(impact.stranded.size()));
    return Text::join({ofStranded, part(impact.blocked.size(), Text::tr("never evicted")),
                       part(impact.lost.size(), Text::tr("lost")),
                       part(impact.needPerson.size(), Text::tr("left to a person"))},
                      ", ");
}

Text describeCause(const WorkloadChange& change) {
    const Text& headline = change.cause->headline;
    return change.outdated == 0 ? headline
                                : Text::tr("%1 The rollout sticks with %2 of the old template left.", headline,
                                           podsText(change.outdated));
}

} // namespace schedscope
