#pragma once

#include "model/Document.h"

namespace schedscope {

/// Block YAML as kubectl writes it. A string that would read as something else is quoted.
std::string toYaml(const Document& document);

} // namespace schedscope
