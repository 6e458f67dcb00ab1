#pragma once

#include "diagnosis/Cause.h"
#include "diagnosis/Diagnosis.h"

namespace schedscope {

/// Why the pod is where it is, or where it would go. `diagnosis` is that of the decision.
Cause causeOf(const Decision& decision, const std::optional<Diagnosis>& diagnosis);
/// The same, whatever an autoscaler does.
Cause causeOnPresentNodes(const Decision& decision, const std::optional<Diagnosis>& diagnosis);
inline Cause causeOf(const Decision& decision) {
    return causeOf(decision, Diagnosis::of(decision));
}

/// Whether the object waits in a Kueue queue, or did.
bool isKueues(const Object& object);
Cause causeOfKueue(const Object& held);

} // namespace schedscope
