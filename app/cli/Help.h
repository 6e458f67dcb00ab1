#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace schedscope::cli {

/// Commands that show what a verb is for, without the program's name.
std::vector<std::string> examplesOf(std::string_view verb);

/// What follows the flags in --help: examples, and the edits if the verb takes them. An empty verb is the program.
std::string helpFooter(std::string_view verb, bool takesEdits);

} // namespace schedscope::cli
