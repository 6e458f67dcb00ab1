#include "cli/Verbs.h"
#include "report/JsonReport.h"
#include "report/TextReport.h"
#include "simulation/Judge.h"

namespace schedscope::cli {

Tally fix(Command& command) {
    const Pod& pod = command.pod();
    const TracePtr trace = command.timed([&] { return judge(command.scheduler(), command.cluster(), pod); });
    const Advice advice = command.timed([&] { return findFixes(command.scheduler(), trace, command.options().node); });
    const auto asText = [&](Sheet& out) {
        printVerdict(out, *trace);
        printAdvice(out, advice);
    };
    command.print([&](JsonWriter& json) { writeAdvice(json, *trace, advice); }, asText);
    return {.pods = 1, .allPlaced = isPlaced(*trace)};
}

} // namespace schedscope::cli
