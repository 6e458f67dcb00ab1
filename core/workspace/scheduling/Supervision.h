#pragma once

#include "framework/Trace.h"

namespace schedscope {

/// A cycle that waits for a person: at Permit, or before it preempts.
struct Proposal {
    int serial = 0;
    TracePtr trace;
};

struct ProposalReply {
    enum class Choice : std::uint8_t { Approve, Skip };

    /// The proposal's serial. A decision about an earlier one is dropped.
    int serial = 0;
    Choice choice = Choice::Approve;
    /// Another feasible node than the best.
    Symbol node = {};
};

/// How a scheduler runs. The functions are called from its own threads.
struct SchedulingOptions {
    /// Serve only this profile. Empty for those that the configuration names, or else `custom-scheduler`.
    Symbol onlyName;
    bool mayPreempt = false;
    /// Each write, and each change of the scheduler's own state.
    std::function<void(const Text&)> log;
    /// If set, every placement and every preemption waits for a decision. A call with nullopt withdraws the last
    /// proposal.
    std::function<void(const std::optional<Proposal>&)> ask = {};
};

} // namespace schedscope
