#include "cli/Completion.h"
#include "cli/ManualPage.h"
#include "cli/Output.h"
#include "workspace/Memory.h"

#include <fmt/format.h>

#include <clocale>

using namespace schedscope;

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
        return options == nullptr ? std::get<cli::ExitStatus>(parsed) : options->run(*options);
    } catch (const std::exception& error) {
        cli::printMessage("error", error.what());
        return cli::Failed;
    }
}
