#include "cli/Verbs.h"
#include "report/JsonReport.h"
#include "report/TextReport.h"

namespace schedscope::cli {

namespace {

Comparison compareWithBaseline(const Command& command) {
    const PodQuery& query = command.options().query;
    const Comparison::Side before = command.baseline().side();
    const Comparison::Side after = command.workspace().side();
    if (query.target.empty()) {
        return Comparison::ofQueues(before, after, [&](const Pod& pod) { return query.selects(pod, *after.cluster); });
    }
    std::vector<SymbolPair> pods;
    std::ranges::transform(command.pods(), std::back_inserter(pods), &Pod::id);
    return Comparison::of(before, after, pods);
}

bool endsWithoutNode(const Comparison::Row& row) {
    return row.after.node.empty() && row.after.state != "Absent";
}

} // namespace

Tally compare(Command& command) {
    const Comparison comparison = command.timed([&] { return compareWithBaseline(command); });
    command.print([&](JsonWriter& json) { writeComparison(json, comparison); },
                  [&](Sheet& out) { printComparison(out, comparison); });
    return {.pods = comparison.rows.size() + comparison.unchanged,
            .allPlaced = std::ranges::none_of(comparison.rows, endsWithoutNode)};
}

} // namespace schedscope::cli
