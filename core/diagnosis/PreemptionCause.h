#pragma once

#include "diagnosis/Cause.h"
#include "diagnosis/Diagnosis.h"

namespace schedscope {

/// The victims, the budgets that break, and why their node won.
Cause causeOfPreempting(const Decision& decision, const Preemption& plan);

/// Why preemption does not help, where pods are in the way and so somebody might expect it to. Else empty.
Text whyNotByPreemption(const Diagnosis& diagnosis);

} // namespace schedscope
