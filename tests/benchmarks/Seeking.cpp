// Usage: seeking RECORDING

#include "workspace/Memory.h"
#include "workspace/Rewinder.h"
#include "workspace/Source.h"

#include <fmt/format.h>

#include <random>

using namespace schedscope;

int main(int count, char** arguments) {
    using Clock = std::chrono::steady_clock;
    const auto secondsSince = [](Clock::time_point start) {
        return std::chrono::duration<double>(Clock::now() - start).count();
    };
    preferLargePages();
    if (count != 2) {
        fmt::print(stderr, "Usage: seeking RECORDING\n");
        return 2;
    }
    Settings settings{.files = {arguments[1]}};
    const auto opened = Clock::now();
    const Rewinder rewinder = Rewinder::of(Source::read(settings).recording);
    const double loading = secondsSince(opened);

    const history::Recording& recording = rewinder.recording();
    std::mt19937 random(1);
    std::vector<double> seeks(100);
    for (double& seconds : seeks) {
        const auto start = Clock::now();
        const Workspace then = rewinder.at(
            recording.begin() + std::chrono::seconds(random() % ((recording.end - recording.begin()).count() + 1)),
            settings);
        seconds = secondsSince(start);
    }
    fmt::print("{{\"loadSeconds\":{},\"seekSeconds\":[{}]}}\n", loading, fmt::join(seeks, ","));
}
