#pragma once

#include <array>
#include <string>
#include <vector>

namespace schedscope {

/// A word in three parts, of which only the middle differs from another word.
std::array<std::string, 3> splitAtDifference(std::string_view word, std::string_view other);

/// The lines that go, after "- ", and those that come, after "+ ".
std::vector<std::string> changedLines(std::string_view before, std::string_view after);

} // namespace schedscope
