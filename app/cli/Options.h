#pragma once

#include "workspace/Targets.h"

#include <variant>

namespace schedscope::cli {

enum ExitStatus : std::uint8_t { Answered = 0, Failed = 1, WrongUsage = 2, Unplaceable = 3 };

struct Options {
    enum class Verb : std::uint8_t { Explain, Simulate, Snapshot };

    Verb verb = Verb::Explain;
    Settings settings;
    PodQuery query;
    std::string saveTo;
    bool asJson = false;
    bool printsTimings = false;
    bool setsExitCode = false;
};

/// An exit status, once help, the version or a usage error has been printed.
std::variant<Options, ExitStatus> parseOptions(int count, const char* const* arguments);

} // namespace schedscope::cli
