#pragma once

#include "model/Devices.h"

namespace schedscope::plugins {

/// How far the driver is with a claim's devices that must be attached before the pod is bound.
struct BindingProgress {
    enum class State : std::uint8_t { Ready, Pending, Failed, TimedOut };

    BindingProgress() = default;
    BindingProgress(const ResourceClaim& claim, Time now, std::chrono::milliseconds timeout);

    bool isInVain() const { return state == State::Failed || state == State::TimedOut; }

    State state = State::Ready;
    /// The first device that is not ready, and the condition that has failed or is awaited.
    const DeviceId* device = nullptr;
    Symbol condition;
};

} // namespace schedscope::plugins
