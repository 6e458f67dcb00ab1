#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace schedscope {

/// The JSON for an unquoted YAML scalar that kubectl, which reads YAML 1.1, takes for null, a boolean or a
/// number. Nothing for a string.
std::optional<std::string> resolvePlainScalar(std::string_view text);

} // namespace schedscope
