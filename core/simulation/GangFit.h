#pragma once

#include "framework/Trace.h"

namespace schedscope {

/// How far a gang's waiting members get if each is placed by itself, in their order.
struct GangFit {
    /// Null unless the pod waits, and its scheduler holds it together with a gang that has its policy. All members of
    /// one gang in one cluster share the answer.
    static std::shared_ptr<const GangFit> of(const Trace& member);

    bool starts() const { return placed + fitting >= minimum; }

    std::int64_t minimum = 0;
    /// Those that have a node already.
    std::int64_t placed = 0;
    std::int64_t fitting = 0;
    /// The cycle of the first that finds no node, once some others have theirs. Null if there is no such member.
    TracePtr misfit;
};

/// Whether the pod gets no node on account of its gang, whatever its own cycle says.
bool isHeldByGang(const Trace& trace);

} // namespace schedscope
