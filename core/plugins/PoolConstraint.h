#pragma once

#include <string_view>

namespace schedscope::plugins {

inline constexpr std::string_view requiredPoolAnnotation = "training.example.com/required-pool";
inline constexpr std::string_view poolLabel = "training.example.com/pool";

} // namespace schedscope::plugins
