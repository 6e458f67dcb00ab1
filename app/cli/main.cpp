#include "cli/Command.h"
#include "report/Sheet.h"

#include <fmt/format.h>

#include <clocale>

namespace {

using namespace schedscope;

void complain(std::string_view level, std::string_view text) {
    fmt::print(stderr, "{}: {}\n", level, Sheet::escaped(text));
}

cli::ExitStatus run(const cli::Options& options) {
    const auto start = std::chrono::steady_clock::now();
    // Never freed: taking 150,000 pods apart would only delay the exit.
    static cli::Command& command = *new cli::Command(options);
    const std::chrono::duration<double> loadTime = std::chrono::steady_clock::now() - start;
    for (const Text& warning : command.workspace().warnings) {
        complain("warning", warning.str());
    }

    const cli::ExitStatus status = command.run();
    if (options.printsTimings) {
        fmt::print(stderr, "{{\"loadSeconds\":{:.6f},\"explainSeconds\":{:.6f},\"pods\":{}}}\n", loadTime.count(),
                   command.cycleTime().count(), command.podCount());
    }
    return status;
}

} // namespace

int main(int count, char** arguments) {
    // libarchive gives an archive's file names only in the locale's encoding.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    try {
        const auto parsed = cli::parseOptions(count, arguments);
        const auto* options = std::get_if<cli::Options>(&parsed);
        return options == nullptr ? std::get<cli::ExitStatus>(parsed) : run(*options);
    } catch (const std::exception& error) {
        complain("error", error.what());
        return cli::Failed;
    }
}
