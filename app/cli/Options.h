#pragma once

#include "workspace/Targets.h"

#include <variant>

namespace schedscope::cli {

enum ExitStatus : std::uint8_t { Answered = 0, Failed = 1, WrongUsage = 2, Unplaceable = 3 };

struct CheckOptions {
    /// "drain", "outage" or "apply". Empty for another verb.
    std::string event;
    /// Nodes to drain, or files to apply.
    std::vector<std::string> operands;
    LabelSelector nodes;
    Symbol label = names::zone;
    std::size_t surge = 0;
    bool isRolling = false;
    bool isStrict = false;
};

struct Options {
    enum class Format : std::uint8_t { Text, Wide, Json, Yaml, Name, Markdown, Html, Junit };

    /// The verb that was chosen.
    ExitStatus (*run)(const Options&) = nullptr;
    Format format = Format::Text;
    Settings settings;
    PodQuery query;
    Symbol node;
    std::size_t mostCopies = 10'000;
    /// The other side of a comparison.
    std::string otherDump;
    std::string otherConfigurationFile;
    std::optional<Version> otherVersion;
    CheckOptions check;
    /// The label of which `size` covers the loss of any one value.
    Symbol survives;
    /// The report has `edits` of its own, so those that were given are its `appliedEdits`.
    bool proposesEdits = false;
    std::string saveTo;
    /// How much a recorder keeps at least.
    std::chrono::milliseconds keep{};
    /// In a recording, a pod that no longer waits is judged at the end of its wait.
    bool rewinds = false;
    std::string lessonFile;
    std::size_t lessonStep = 1;
    bool spansNamespaces = false;
    bool isForced = false;
    bool isDryRun = false;
    bool mayPreempt = false;
    bool watches = false;
    bool printsTimings = false;
    bool setsExitCode = false;

    /// A document travels without standard error, and its reader cannot run another command.
    bool printsDocument() const { return format == Format::Markdown || format == Format::Html; }
    /// A what-if about the whole cluster is told by workload alone.
    bool listsPods() const { return format == Format::Wide || !query.target.empty() || !settings.isWhatIf(); }
};

/// In the order of Options::Format. Only `check` has junit.
inline constexpr std::array<std::string_view, 7> formatNames = {"text", "wide",     "json", "yaml",
                                                                "name", "markdown", "html"};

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
        std::vector<std::string> examples;
    };

    static Grammar ofProgram();

    /// The words with the verb first, as kubectl takes flags before it too.
    std::vector<std::string> withVerbFirst(std::vector<std::string> words) const;

    std::string description;
    std::vector<Verb> verbs;
};

/// An exit status, once help, the version or a usage error has been printed.
std::variant<Options, ExitStatus> parseOptions(int count, const char* const* arguments);

} // namespace schedscope::cli
