#include "cli/Verbs.h"
#include "report/JsonReport.h"
#include "report/TextReport.h"

namespace schedscope::cli {

Tally capacity(Command& command) {
    const Pod& pod = command.pod();
    const std::size_t most = command.options().mostCopies;
    const Capacity room =
        command.timed([&] { return Capacity::of(command.scheduler(), *command.cluster(), pod, most); });
    command.print([&](JsonWriter& json) { writeCapacity(json, pod, room); },
                  [&](Sheet& out) { printCapacity(out, pod, room); });
    return {.pods = room.copies + (room.next ? 1 : 0), .allPlaced = room.copies > 0};
}

} // namespace schedscope::cli
