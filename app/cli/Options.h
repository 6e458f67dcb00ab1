#pragma once

#include "workspace/Targets.h"

#include <variant>

namespace schedscope::cli {

enum ExitStatus : std::uint8_t { Answered = 0, Failed = 1, WrongUsage = 2, Unplaceable = 3 };

struct Options {
    enum class Format : std::uint8_t { Text, Json, Markdown, Html };

    /// The verb that was chosen.
    ExitStatus (*run)(const Options&) = nullptr;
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

/// The verbs and flags, for the manual page and for completion.
struct Grammar {
    struct Parameter {
        /// "-f" and "--filename"; for an operand, "TARGET".
        std::vector<std::string> names;
        /// Such as FILE. Empty for a flag that takes no value.
        std::string valueType;
        std::string help;
    };

    struct Verb {
        std::string name;
        std::string help;
        std::vector<Parameter> flags;
        std::vector<Parameter> operands;
    };

    static Grammar ofProgram();

    std::string description;
    std::vector<Verb> verbs;
};

/// An exit status, once help, the version or a usage error has been printed.
std::variant<Options, ExitStatus> parseOptions(int count, const char* const* arguments);

} // namespace schedscope::cli
