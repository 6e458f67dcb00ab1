#include "cli/Verbs.h"
#include "report/HistoryReport.h"
#include "report/JsonReport.h"
#include "report/TextReport.h"

namespace schedscope::cli {

namespace {

Comparison compareWithBaseline(const Command& command) {
    const Comparison::Side before = command.baseline().side();
    const Comparison::Side after = command.workspace().side();
    const auto isListed = command.podTest();
    Comparison comparison = Comparison::of(before, after);
    std::erase_if(comparison.rows, [&](const Comparison::Row& row) {
        const Pod* pod = after.cluster->find<Pod>(row.pod.first, row.pod.second);
        pod = pod != nullptr ? pod : before.cluster->find<Pod>(row.pod.first, row.pod.second);
        const bool isBroken = row.after.lacksNode() && !row.before.lacksNode();
        return !isBroken && pod != nullptr && !isListed(*pod);
    });
    if (!command.options().query.target.empty() && !command.pod().isWaiting() &&
        std::ranges::count(comparison.rows, command.pod().id(), &Comparison::Row::pod) == 0) {
        comparison.addAsIfNew(before, after, std::array{command.pod().id()});
    }
    return comparison;
}

} // namespace

Tally compare(Command& command) {
    const Comparison comparison = command.timed([&] { return compareWithBaseline(command); });
    const bool isOfTwoDumps = !command.options().otherDump.empty();
    const auto drift = isOfTwoDumps ? history::Drift::between(*command.baseline().cluster, *command.cluster())
                                    : std::vector<history::Drift>();
    const auto asJson = [&](JsonWriter& json) {
        writeComparison(json, comparison);
        if (isOfTwoDumps) {
            writeDrift(json, drift);
        }
    };
    command.print(asJson, [&](Sheet& out) {
        printDrift(out, drift);
        printComparison(out, comparison, command.options().listsPods());
    });
    return {.pods = comparison.rows.size() + comparison.unchanged,
            .allPlaced =
                comparison.impact.isHarmless() &&
                std::ranges::none_of(comparison.rows, &Comparison::Result::lacksNode, &Comparison::Row::after)};
}

} // namespace schedscope::cli
