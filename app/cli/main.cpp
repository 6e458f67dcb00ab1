#include "cli/Command.h"
#include "cli/Completion.h"
#include "cli/LessonVerb.h"
#include "cli/LiveVerbs.h"
#include "cli/ManualPage.h"
#include "cli/Output.h"
#include "workspace/Memory.h"

#include <fmt/format.h>

#include <clocale>

namespace {

using namespace schedscope;

cli::ExitStatus run(const cli::Options& options) {
    using Verb = cli::Options::Verb;
    switch (options.verb) {
    case Verb::Bind:
        return cli::bind(options);
    case Verb::Schedule:
        return cli::schedule(options);
    case Verb::Open:
        return cli::open(options);
    case Verb::Lesson:
        return cli::checkLesson(options);
    default:
        break;
    }
    const auto start = std::chrono::steady_clock::now();
    // Never freed: taking 150,000 pods apart would only delay the exit.
    static cli::Command& command = *new cli::Command(options);
    const std::chrono::duration<double> loadTime = std::chrono::steady_clock::now() - start;
    cli::warnOf(command.workspace());
    const cli::ExitStatus status = command.run();
    if (options.printsTimings) {
        fmt::print(stderr, "{{\"loadSeconds\":{:.6f},\"explainSeconds\":{:.6f},\"pods\":{}}}\n", loadTime.count(),
                   command.cycleTime().count(), command.podCount());
    }
    return status;
}

} // namespace

int main(int count, char** arguments) {
    preferLargePages();
    // libarchive gives an archive's file names only in the locale's encoding.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    try {
        // Two verbs that are for the shell and for the build, and so are not in the help.
        const std::string_view verb = count > 1 ? arguments[1] : "";
        if (verb == "__complete" || verb == "__manual") {
            fmt::print("{}",
                       verb == "__manual" ? cli::manualPage() : cli::completions({arguments + 2, arguments + count}));
            return cli::Answered;
        }
        const auto parsed = cli::parseOptions(count, arguments);
        const auto* options = std::get_if<cli::Options>(&parsed);
        return options == nullptr ? std::get<cli::ExitStatus>(parsed) : run(*options);
    } catch (const std::exception& error) {
        cli::complain("error", error.what());
        return cli::Failed;
    }
}
