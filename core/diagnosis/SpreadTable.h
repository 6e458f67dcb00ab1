#pragma once

#include "framework/Decision.h"

namespace schedscope {

/// One topology spread constraint of a cycle, domain by domain.
struct SpreadTable {
    enum class Standing : std::uint8_t { Allowed, Refused, Ignored };

    struct Row {
        Symbol domain;
        std::int64_t pods = 0;
        Standing standing = Standing::Allowed;
        /// The first by name.
        Symbol someNode;
        bool holdsSelectedNode = false;
    };

    SpreadConstraint constraint;
    bool isDefault = false;
    /// By name.
    std::vector<Row> rows;
    std::int64_t minimum = 0;
    bool hasTooFewDomains = false;

    /// The most pods that a domain may hold once the incoming one is placed.
    std::int64_t limit() const { return minimum + constraint.maxSkew; }
};

std::vector<SpreadTable> spreadTablesOf(const Decision& decision);

} // namespace schedscope
