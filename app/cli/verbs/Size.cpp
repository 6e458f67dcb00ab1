#include "cli/ProgressLine.h"
#include "cli/Verbs.h"
#include "presentation/Blindspots.h"
#include "report/CheckOutput.h"

namespace schedscope::cli {

Tally size(Command& command) {
    command.noteAutoscaler();
    const Symbol& survives = command.options().survives;
    const Growth growth = command.timed([&] {
        const ProgressLine progress;
        Growth found = Growth::of(command.scheduler(), command.cluster(), survives, std::cref(progress));
        std::ranges::copy(doubtsAboutEvictions(*command.cluster(), true), std::back_inserter(found.doubts));
        return found;
    });
    const Shrinkage shrinkage = command.timed([&] {
        const ProgressLine progress;
        return Shrinkage::of(command.scheduler(), command.cluster(), growth, survives, std::cref(progress));
    });
    command.print([&](JsonWriter& json) { writeSizing(json, growth, shrinkage); },
                  [&](Sheet& out) { printSizing(out, growth, shrinkage); });
    return {.pods = command.cluster()->waitingPods().size()};
}

} // namespace schedscope::cli
