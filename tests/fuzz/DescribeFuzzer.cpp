#include "presentation/Story.h"
#include "simulation/Judge.h"
#include "workspace/Workspace.h"

using namespace schedscope;

/// The reader of `kubectl describe` text, then cycles on the pods that it makes, those of the nodes' tables too.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    // This beginning leads any input to that reader.
    const std::string text = "Name: default\nLabels: <none>\nStatus: Active\n$\n" + std::string(bytes, size);
    Workspace world;
    try {
        world = Workspace::of(readDumpText("input", text), {});
    } catch (const Error&) {
        return 0;
    }
    const std::vector<const Pod*> pods = world.cluster->all<Pod>();
    for (const Pod* pod : std::span(pods).first(std::min<std::size_t>(pods.size(), 4))) {
        Story(judge(*world.scheduler, world.cluster, *pod)).account.whole().str();
    }
    return 0;
}
