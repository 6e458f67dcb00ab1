#pragma once

#include "workspace/Targets.h"

#include <variant>

namespace schedscope::cli {

enum ExitStatus : std::uint8_t { Answered = 0, Failed = 1, WrongUsage = 2, Unplaceable = 3 };

struct Options {
    enum class Verb : std::uint8_t {
        Explain,
        Fix,
        Simulate,
        Capacity,
        Compare,
        Snapshot,
        Bind,
        Schedule,
        Open,
        Lesson
    };
    enum class Format : std::uint8_t { Text, Json, Markdown, Html };

    Verb verb = Verb::Explain;
    Format format = Format::Text;
    Settings settings;
    PodQuery query;
    Symbol node;
    std::size_t mostCopies = 10'000;
    /// The other side of a comparison.
    std::string otherConfigurationFile;
    std::optional<Version> otherVersion;
    std::string saveTo;
    std::string lessonFile;
    std::size_t lessonStep = 1;
    bool spansNamespaces = false;
    bool isForced = false;
    bool isDryRun = false;
    bool mayPreempt = false;
    bool printsTimings = false;
    bool setsExitCode = false;
};

/// An exit status, once help, the version or a usage error has been printed.
std::variant<Options, ExitStatus> parseOptions(int count, const char* const* arguments);

} // namespace schedscope::cli
