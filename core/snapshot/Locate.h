#pragma once

#include "model/Fields.h"

namespace schedscope {

/// The line, from 1, of a field in a JSON or YAML text; or of the nearest field above it that is there.
/// Documents keep no lines, so that equal subtrees can be shared: a fault reads its text again.
std::size_t locate(std::string_view text, const FieldPath& path);

} // namespace schedscope
