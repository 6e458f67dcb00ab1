#pragma once

#include <string>
#include <vector>

namespace schedscope::cli {

/// What could stand for the last of these words, in kubectl's protocol: a line for each, with a description after a
/// tab, and then `:0` to offer files or `:4` not to.
std::string completions(std::vector<std::string> words);

} // namespace schedscope::cli
