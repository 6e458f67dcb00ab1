#pragma once

#include <span>
#include <string>
#include <vector>

namespace schedscope {

/// Splits a line as a POSIX shell would, expanding nothing. Throws Error for an open quote or an operator.
std::vector<std::string> splitShellWords(std::string_view line);
/// A line that both a shell and `splitShellWords` read back as these words.
std::string joinShellWords(std::span<const std::string> words);

} // namespace schedscope
