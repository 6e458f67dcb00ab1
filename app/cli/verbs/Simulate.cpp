#include "cli/Verbs.h"
#include "report/JsonReport.h"
#include "report/TextReport.h"

namespace schedscope::cli {

Tally simulate(Command& command) {
    std::vector<const Pod*> queue = command.pods();
    std::erase_if(queue, [](const Pod* pod) { return !pod->isWaiting(); });
    const Simulation simulation =
        command.timed([&] { return Simulation::run(command.scheduler(), command.cluster(), queue); });
    const auto asText = [&, &query = command.options().query](Sheet& out) {
        if (queue.empty() && query.target.empty()) {
            printEmptyQueue(out, *command.cluster(), query.ns, query.isFiltered());
        }
        printSimulation(out, simulation);
    };
    command.print([&](JsonWriter& json) { writeSimulation(json, simulation); }, asText);
    return {.pods = queue.size(), .allPlaced = simulation.refusals().empty()};
}

} // namespace schedscope::cli
