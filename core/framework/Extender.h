#pragma once

#include "framework/ExtenderConfig.h"
#include "framework/Plugin.h"
#include "framework/Preemption.h"

namespace schedscope {

/// One extender in one cycle. It is a Plugin so that the trace can ask it for its reasons like any other.
/// The calls throw Error, for a failed request and for an answer that upstream would refuse.
class Extender final : public Plugin {
public:
    Extender(const Attempt& attempt, const ExtenderConfig& config, std::shared_ptr<const ExtenderTransport> transport);

    const ExtenderConfig& config() const { return config_; }

    /// The verdict on each of these nodes.
    PerNode<Verdict> callFilter(NodeSpan feasible);
    /// From 0 to 10 by convention.
    Scores callPrioritize(NodeSpan feasible) const;
    /// The candidates and victims that it leaves.
    Preemption callPreempt(const Preemption& proposed) const;
    void callBind(NodeIndex node) const;

    std::vector<std::string> reasons(Verdict verdict) const override;
    Finding finding(NodeIndex node) const override;

private:
    Document requestAbout(NodeSpan feasible) const;
    Document call(std::string_view verb, const Document& request) const;
    Verdict refusal(Code code, std::string_view reason);
    void addCandidate(NodeIndex node, const Document& answer, const Preemption& proposed, Preemption& result) const;

    const ExtenderConfig& config_;
    std::shared_ptr<const ExtenderTransport> transport_;
    /// A verdict's cause counts from 1 into this; 0 is a node that was dropped without a word.
    std::vector<std::string> reasons_;
};

} // namespace schedscope
