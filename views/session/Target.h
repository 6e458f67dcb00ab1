#pragma once

#include "admission/Owners.h"

namespace schedscope::views {

/// What a row, a tile or a link stands for. Any part may be empty.
struct Target {
    std::optional<Owner> workload = {};
    SymbolPair pod = {};
    Symbol node = {};

    bool operator==(const Target&) const = default;
};

} // namespace schedscope::views
