#pragma once

#include "framework/Trace.h"

namespace schedscope {

/// Lets one plugin doubt its verdict on a pod, where the dump or the server left something out.
class CoverageCheck {
public:
    CoverageCheck(const Trace& judged, std::string_view name, std::vector<Doubt>& doubts)
        : trace(judged), cluster(*judged.cluster), pod(judged.pod), name_(name), doubts_(doubts) {}

    /// Doubts if some of these kinds were not collected: "The dump has no KINDS, so CONSEQUENCE".
    void need(const std::vector<Kind>& kinds, const Text& consequence);
    void doubt(Text cause) { doubts_.push_back({std::string(name_), std::move(cause)}); }

    const Trace& trace;
    const Cluster& cluster;
    const Pod& pod;

private:
    std::string_view name_;
    std::vector<Doubt>& doubts_;
};

/// For a plugin whose kinds another plugin's check speaks for.
inline void checkedElsewhere(CoverageCheck& /*check*/) {}

/// Doubts if only some of the pods were collected, and the others could change the verdict.
void checkPodsCollected(CoverageCheck& check);

} // namespace schedscope
