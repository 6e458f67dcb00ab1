#pragma once

#include "history/Recording.h"

/// The files that `record` writes. docs/history.md has the format.
namespace schedscope::history {

/// The first line of a file.
inline constexpr std::string_view recordingMark = R"({"recording":"schedscope","formatVersion":1})";
inline constexpr std::string_view redactedMark = R"({"recording":"schedscope","formatVersion":1,"redacted":true})";

/// Empty unless the file is a recording.
std::string markOf(const std::string& path);
/// Where rotation puts the older part.
std::string olderPartOf(const std::string& path);

/// With the older part. Throws Error.
Recording readRecording(const std::string& path);

} // namespace schedscope::history
