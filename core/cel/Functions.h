#pragma once

#include "cel/Value.h"

namespace schedscope::cel {

/// A method's receiver comes first.
using Arguments = std::span<const Value>;
using Function = Value (*)(Arguments);

/// The operators and functions that evaluate all their arguments. Null for one that is not modelled.
Function findFunction(std::string_view name, std::size_t argumentCount);

/// What `container[key]` holds, if anything.
std::optional<Value> lookUp(const Value& container, const Value& key);

} // namespace schedscope::cel
