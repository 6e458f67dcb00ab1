#pragma once

#include "model/Document.h"

namespace schedscope {

/// Block YAML as kubectl writes it. A string that would read as something else is quoted.
std::string toYaml(const Document& document);

/// The same for valid JSON of any size.
std::string jsonToYaml(const std::string& json);

} // namespace schedscope
