#pragma once

#include "model/Text.h"

#include <cstdint>

namespace schedscope {

/// Filters that share a colour.
enum class Category : std::uint8_t { Taints, NodeAffinity, Resources, OtherPods, Volumes, Other };

/// What a filter is about, in a word or two: "taints" for TaintToleration.
Text topicOf(std::string_view plugin);
Category categoryOf(std::string_view plugin);
std::string_view shortNameOf(std::string_view plugin);

} // namespace schedscope
