#include "presentation/Story.h"
#include "simulation/Judge.h"
#include "workspace/Workspace.h"

using namespace schedscope;

/// The splitter and the decoder, then admission and a cycle on whatever they let through.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    Workspace world;
    try {
        world = Workspace::of(readDumpText("input", {bytes, size}), {});
    } catch (const Error&) {
        return 0;
    }
    const std::vector<const Pod*> queue = world.queue();
    for (const Pod* pod : std::span(queue).first(std::min<std::size_t>(queue.size(), 4))) {
        Story(judge(*world.scheduler, world.cluster, *pod)).account.whole().str();
    }
    return 0;
}
