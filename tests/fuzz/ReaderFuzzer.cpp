#include "model/Strings.h"
#include "presentation/Story.h"
#include "simulation/Judge.h"
#include "workspace/Workspace.h"

#include <absl/cleanup/cleanup.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

using namespace schedscope;

namespace {

/// As a file of a folder, so that it is unpacked, and must show by its content that it is a dump.
Dump readAsFileOfFolder(std::string_view bytes) {
    static const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("schedscope-fuzz-" + std::to_string(getpid()));
    std::filesystem::create_directory(folder);
    const absl::Cleanup remove = [] { std::filesystem::remove_all(folder); };
    std::ofstream(folder / "input", std::ios::binary) << bytes;
    return readDump({folder.string()});
}

void judgeWhatOpens(const std::function<Dump()>& read) {
    Workspace world;
    try {
        world = Workspace::of(read(), {});
    } catch (const Error&) {
        return;
    }
    const std::vector<const Pod*> queue = world.queue();
    for (const Pod* pod : std::span(queue).first(std::min<std::size_t>(queue.size(), 4))) {
        Story(judge(*world.scheduler, world.cluster, *pod)).account.whole().str();
    }
}

} // namespace

/// The unpackers, the splitter and the decoder, then admission and a cycle on whatever they let through.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const std::string_view input(bytes, size);
    withControlsEscaped(withoutSecretsInUrls(input));
    judgeWhatOpens([&] { return readDumpText("input", input); });
    judgeWhatOpens([&] { return readAsFileOfFolder(input); });
    return 0;
}
