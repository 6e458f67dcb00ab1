#include "cli/Verbs.h"
#include "report/JsonReport.h"
#include "report/TextReport.h"

namespace schedscope::cli {

Tally simulate(Command& command) {
    command.noteAutoscaler();
    const Options& options = command.options();
    const auto isListed = command.podTest();
    const Forecast forecast = command.timed(
        [&] { return Forecast::of(command.scheduler(), command.cluster(), command.workspace().edits, isListed); });
    const auto asText = [&, &query = options.query](Sheet& out) {
        if (forecast.steps.empty() && forecast.queued.empty() && query.target.empty() && !forecast.impact) {
            printEmptyQueue(out, *command.cluster(), query.ns, query.isFiltered());
        }
        printForecast(out, forecast, options.listsPods());
    };
    command.print([&](JsonWriter& json) { writeForecast(json, forecast); }, asText);
    return {.pods = forecast.totals.bound + forecast.totals.pending,
            .allPlaced = forecast.pending.empty() && forecast.queued.empty() &&
                         (!forecast.impact || forecast.impact->isHarmless())};
}

} // namespace schedscope::cli
