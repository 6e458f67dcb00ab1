#include "plugins/DynamicResources/BindingConditions.h"

#include "model/Fields.h"

namespace schedscope::plugins {

BindingProgress::BindingProgress(const ResourceClaim& claim, Time now, std::chrono::milliseconds timeout) {
    for (const ResourceClaim::Result& result : claim.results) {
        const auto holds = [&](const Symbol& name) { return contains(result.trueConditions, name); };
        const auto failed = std::ranges::find_if(result.failureConditions, holds);
        const auto awaited = std::ranges::find_if_not(result.bindingConditions, holds);
        if (!result.bindingConditions.empty() && failed != result.failureConditions.end()) {
            state = State::Failed;
            condition = *failed;
        } else if (awaited != result.bindingConditions.end()) {
            state = claim.allocatedAt && *claim.allocatedAt + timeout < now ? State::TimedOut : State::Pending;
            condition = *awaited;
        } else {
            continue;
        }
        device = &result.device;
        return;
    }
}

} // namespace schedscope::plugins
