#include "framework/CoverageCheck.h"
#include "framework/DryRun.h"
#include "model/Fields.h"
#include "plugins/DefaultPreemption/Budgets.h"
#include "plugins/Registry.h"

#include <fmt/format.h>

namespace schedscope::plugins {
namespace {

std::span<const Resident> lowerPriorityPods(const Trace& trace, std::span<const Resident> residents) {
    return {std::ranges::find_if(residents, [&](const Resident& each) { return each.priority < trace.pod.priority; }),
            residents.end()};
}

void prefetch(std::span<const Resident> residents) {
    constexpr std::size_t cacheLine = 64;
    constexpr int intoOuterCaches = 1;
    const auto bytes = std::as_bytes(residents);
    for (std::size_t at = 0; at < bytes.size(); at += cacheLine) {
        __builtin_prefetch(&bytes[at], 0, intoOuterCaches);
    }
}

/// Finds, node by node, the fewest and least important pods that must go.
class VictimSearch {
public:
    explicit VictimSearch(const Trace& trace) : trace_(trace), dryRun_(trace), refusals_(trace) {
        const Occupancy& occupancy = trace.cluster->occupancy();
        const NodeTable& nodes = trace.cluster->nodes();
        NodeMask mightHelp = trace.nodesStoppedBy(Code::Unschedulable);
        triedNodes = countOf(mightHelp);
        keepCommon(mightHelp, occupancy.nodesWithPriorityBelow(trace.pod.priority));
        const std::vector<NodeIndex> hopeful = selectNodes(nodes.byName(), mightHelp);
        plan.candidates.reserve(hopeful.size());
        // Looked up first, as the processor can then wait for many nodes' memory at once.
        std::vector<std::span<const Resident>> residents(hopeful.size());
        std::ranges::transform(hopeful, residents.begin(), [&](NodeIndex node) { return occupancy.residents(node); });
        constexpr std::size_t nodesAhead = 6;
        for (std::size_t position = 0; position < hopeful.size(); ++position) {
            prefetch(residents[std::min(position + nodesAhead, hopeful.size() - 1)]);
            tryNode(hopeful[position], lowerPriorityPods(trace, residents[position]), hopeful.size() - position);
        }
        refusals_.add("Preemption is not helpful for scheduling", nodes.size() - triedNodes);
        refusals_.add("No preemption victims found for incoming pod", triedNodes - hopeful.size());
    }

    /// Why there is no candidate.
    Status refusal() const {
        if (errors_.empty()) {
            return Status::unschedulable(refusals_.message());
        }
        return Status::error(errors_.size() == 1 ? errors_.front() : fmt::format("[{}]", fmt::join(errors_, ", ")));
    }

    Preemption plan;
    std::size_t triedNodes = 0;

private:
    void tryNode(NodeIndex node, std::span<const Resident> lower, std::size_t nodesLeft) {
        dryRun_.moveToEvict(node);
        dryRun_.removePods(lower);
        if (const Failure failure = dryRun_.firstFailure(); !failure.verdict.passed()) {
            refusals_.add(failure);
            return;
        }
        if (const auto victims = reprieve(node, lower); victims.empty()) {
            errors_.push_back(
                fmt::format(R"(expected at least one victim pod on node "{}")", trace_.nameOf(node).view()));
        } else {
            if (plan.victims.empty()) {
                plan.victims.reserve(nodesLeft * std::min<std::size_t>(lower.size(), 32));
            }
            addCandidate(node, victims, lower.data());
        }
    }

    /// Puts back whoever leaves room: first those whose eviction would break a budget, each group by importance.
    std::span<const Resident*> reprieve(NodeIndex node, std::span<const Resident> lower) {
        if (!budgets_) {
            budgets_.emplace(*trace_.cluster);
        }
        victims_.resize(std::max(victims_.size(), lower.size()));
        if (budgets_->empty()) {
            return {victims_.data(), dryRun_.addFitting(lower, victims_.data())};
        }
        budgets_->moveTo(node);
        broken_.clear();
        std::ranges::transform(lower, std::back_inserter(broken_),
                               [this](const Resident& each) { return budgets_->charge(each); });
        const Resident** end = victims_.data();
        for (const bool isProtected : {true, false}) {
            for (std::size_t position = 0; position < lower.size(); ++position) {
                end = (broken_[position] != nullptr) == isProtected
                          ? dryRun_.addFitting(lower.subspan(position, 1), end)
                          : end;
            }
        }
        // Residents lie in the order of importance, so their addresses give it too.
        if (trace_.cluster->release().victimsResorted) {
            std::sort(victims_.data(), end);
        }
        return {victims_.data(), end};
    }

    void addCandidate(NodeIndex node, std::span<const Resident*> victims, const Resident* firstLower) {
        std::int64_t violations = 0;
        if (!broken_.empty()) {
            for (const Resident* victim : victims) {
                violations += plan.brokenBudgets.emplace_back(broken_[victim - firstLower]) == nullptr ? 0 : 1;
            }
        }
        plan.addCandidate(node, victims, violations);
    }

    const Trace& trace_;
    DryRun dryRun_;
    std::optional<BudgetLedger> budgets_;
    /// For each pod of a lower priority on the current node. Empty if there is no budget at all.
    std::vector<const DisruptionBudget*> broken_;
    std::vector<const Resident*> victims_;
    ReasonHistogram refusals_;
    std::vector<std::string> errors_;
};

class DefaultPreemption final : public Plugin {
public:
    struct Arguments {
        explicit Arguments(const Document& source)
            : percentage(readBetween(source["minCandidateNodesPercentage"], 0, 100, 10)),
              absolute(
                  readBetween(source["minCandidateNodesAbsolute"], 0, std::numeric_limits<std::int32_t>::max(), 100)) {
            refuseUnknownKeys(source, "apiVersion kind minCandidateNodesPercentage minCandidateNodesAbsolute");
            if (percentage == 0 && absolute == 0) {
                throw BadValue(
                    source, Text::tr("`minCandidateNodesPercentage` and `minCandidateNodesAbsolute` cannot both be 0"));
            }
        }

        std::size_t percentage;
        std::size_t absolute;
    };

    DefaultPreemption(const Attempt& attempt, const Arguments& arguments) : Plugin(attempt), arguments_(arguments) {}

    Status postFilter(Trace& trace) override {
        Status status = preempt(trace);
        if (trace.preemption && release().preemptionTellsSuccess) {
            const Preemption::Candidate& best = trace.preemption->best.front();
            status.reason = fmt::format("found a potential placement for pod on node {}, preempting {} victims",
                                        trace.nameOf(best.node).view(), best.victimCount);
        }
        if (!status.reason.empty()) {
            status.reason.insert(0, "preemption: ");
        }
        return status;
    }

private:
    Status preempt(Trace& trace) const {
        if (!pod().mayPreempt) {
            return {Code::Unschedulable, "not eligible due to preemptionPolicy=Never.",
                    Text::tr("Its preemptionPolicy is Never, so it evicts nobody.")};
        }
        if (const auto leaving = victimsStillLeaving(trace); !leaving.empty()) {
            return {Code::Unschedulable, "not eligible due to a terminating pod on the nominated node.",
                    Text::tr("It has already preempted on %1, and waits for %2 to stop.", pod().nominatedNodeName,
                             podListText(leaving))};
        }
        VictimSearch search(trace);
        if (search.plan.candidates.empty()) {
            return search.refusal();
        }
        Preemption& plan = search.plan;
        plan.candidatesWanted =
            std::min(search.triedNodes, std::max(arguments_.absolute, search.triedNodes * arguments_.percentage / 100));
        if (Status status = consultExtenders(trace, plan); !status.isSuccess()) {
            return status;
        }
        plan.choose();
        trace.preemption = std::move(plan);
        return {};
    }

    std::vector<const Pod*> victimsStillLeaving(const Trace& trace) const {
        std::vector<const Pod*> leaving;
        const auto node = nodes().find(pod().nominatedNodeName);
        if (node && trace.firstFailures[*node].verdict.code() != Code::UnschedulableAndUnresolvable) {
            for (const Resident& resident : lowerPriorityPods(trace, cluster().occupancy().residents(*node))) {
                if (resident.pod->beingPreempted) {
                    leaving.push_back(resident.pod);
                }
            }
        }
        return leaving;
    }

    static Status consultExtenders(Trace& trace, Preemption& plan) {
        for (const auto& extender : trace.extenders) {
            const ExtenderConfig& config = extender->config();
            if (config.preemptVerb.empty()) {
                continue;
            }
            try {
                plan = extender->callPreempt(plan);
                trace.steps.push_back({Point::PostFilter, config.name(), {}});
            } catch (const Error& error) {
                trace.noteFailure(*extender, Point::PostFilter, error);
                if (!config.ignorable) {
                    return Status::error(error.what());
                }
            }
            if (plan.candidates.empty()) {
                return {Code::Unschedulable, "no candidate node for preemption",
                        Text::tr("%1 dropped every candidate for preemption.", config.name())};
            }
        }
        return {};
    }

    const Arguments& arguments_;
};

void checkBudgets(CoverageCheck& check) {
    if (check.trace.preemption) {
        check.need(defaultPreemption().reads.kinds, Text::tr("the victims may differ"));
    }
}

} // namespace

PluginInfo defaultPreemption() {
    // Its PreEnqueue only holds a pod back while its own evictions are in flight, which no snapshot shows.
    return {.name = "DefaultPreemption",
            .points = {Point::PreEnqueue, Point::PostFilter},
            .configure = withArguments<DefaultPreemption>,
            .reads = {.kinds = {Kind::PodDisruptionBudget}},
            .coverage = {checkBudgets, 7},
            .preempts = true};
}

} // namespace schedscope::plugins
