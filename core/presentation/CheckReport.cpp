#include "presentation/CheckReport.h"

#include "presentation/Blindspots.h"

namespace schedscope {

namespace {

Text describeUpgrade(const CheckReport& report, const Upgrade& upgrade) {
    const Text outcome =
        report.failureCount() == 0
            ? Text::tr("With a surge of %1, the upgrade gets through %2.", upgrade.surge, nodesText(upgrade.nodeCount))
            : Text::tr("With a surge of %1, the upgrade sticks at %2, node %3 of %4.", upgrade.surge,
                       report.checks.back().subject, report.checks.size(), upgrade.nodeCount);
    const Text least = !upgrade.leastSurge
                           ? Text::tr("No surge up to %1 gets through.", std::max(Upgrade::mostSurge, upgrade.surge))
                       : upgrade.leastSurge == upgrade.surge
                           ? Text()
                           : Text::tr("The least surge that gets through is %1.", *upgrade.leastSurge);
    return Text::join({outcome, least}, " ");
}

} // namespace

void CheckReport::gatherDoubts(const Cluster& cluster) {
    doubts = doubtsAboutEvictions(cluster, event == "drain");
    std::set<std::string> told;
    for (const Check& check : checks) {
        std::ranges::copy_if(check.impact.doubts, std::back_inserter(doubts),
                             [&](const Doubt& doubt) { return told.insert(doubt.cause.str()).second; });
    }
}

Text CheckReport::verdict() const {
    if (upgrade) {
        return describeUpgrade(*this, *upgrade);
    }
    const std::size_t failures = failureCount();
    const std::size_t all = checks.size();
    if (event == "drain") {
        return failures == 1 && all == 1 ? Text::tr("Not safe: %1 cannot be drained.", checks.front().subject)
               : failures > 0            ? Text::tr("Not safe: %1 of %2 cannot be drained.", failures, nodesText(all))
               : all == 1                ? Text::tr("Safe: %1 can be drained.", checks.front().subject)
                                         : Text::tr("Safe: each of the %1 can be drained.", nodesText(all));
    }
    if (event == "outage") {
        return failures > 0 ? Text::tr("Not safe: %1 of %2 outages strand pods.", failures, all)
                            : Text::tr("Safe: none of the %1 outages strands a pod.", all);
    }
    return failures > 0 ? Text::tr("Not safe: %1 of %2 workloads fail.", failures, all)
           : all == 0   ? Text::tr("Safe: the files have no workload, and break none.")
                        : Text::tr("Safe: every pod is placed, and nothing is preempted.");
}

Text verdictOf(const Growth& growth) {
    std::size_t total = 0;
    std::ranges::for_each(growth.additions, [&](const Growth::Addition& each) { total += each.nodes; });
    return total > 0                 ? Text::tr("Add %1.", nodesText(total))
           : growth.unhelped.empty() ? Text::tr("No node needs to be added.")
                                     : Text::tr("No new node would help.");
}

Text verdictOf(const Shrinkage& shrinkage) {
    return shrinkage.removable.empty() ? Text::tr("No node can be removed.")
                                       : Text::tr("%1 can be removed together.", nodesText(shrinkage.removable.size()));
}

} // namespace schedscope
