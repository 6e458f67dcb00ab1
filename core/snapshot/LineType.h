#pragma once

#include <cstdint>
#include <string_view>

namespace schedscope {

/// What a line at the margin of pasted text is.
enum class LineType : std::uint8_t {
    /// Part of a document, if perhaps a broken one.
    Content,
    /// Markdown's, around code.
    Fence,
    /// From kubectl's standard error: a warning or a klog line,
    Notice,
    /// a refusal to list a kind,
    Forbidden,
    /// or an error that may have cut its output short.
    Failure,
    /// The heading or a row of `kubectl get` without `-o yaml`.
    Table,
    /// A prompt, or what a person wrote.
    Prose,
};

LineType typeOfLine(std::string_view line);

/// The resource that a Forbidden line names, such as "poddisruptionbudgets.policy".
std::string_view forbiddenResourceIn(std::string_view line);

/// The size of the escape sequences that a recording of a terminal has at the start of this line.
std::size_t leadingEscapesIn(std::string_view line);

/// Whether the start of a file is worth reading on, whatever the file is called.
bool startsLikeDump(std::string_view head);

} // namespace schedscope
