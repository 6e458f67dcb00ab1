#pragma once

#include "snapshot/Faults.h"

#include <map>

namespace schedscope {

/// The JSON of each anchored value.
using Anchors = std::map<std::string, std::string, std::less<>>;

/// The anchor may be in an earlier piece of the same document.
class UnknownAlias : public SyntaxError {
public:
    using SyntaxError::SyntaxError;
};

/// YAML that kubectl accepts but that is probably a mistake, such as a repeated key.
struct YamlWarning {
    std::size_t line;
    Text text;
};

/// Converts one YAML document as kubectl does, merge keys and all. A repeated key stays repeated, for the
/// last to win. Throws SyntaxError.
std::string yamlToJson(std::string_view yaml, Anchors& anchors, std::vector<YamlWarning>& yamlWarnings);

} // namespace schedscope
