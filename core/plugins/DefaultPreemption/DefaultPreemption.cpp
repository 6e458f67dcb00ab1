#include "framework/DryRun.h"
#include "model/Fields.h"
#include "plugins/DefaultPreemption/Budgets.h"
#include "plugins/Registry.h"

#include <fmt/format.h>

namespace schedscope::plugins {
namespace {

std::span<const Resident> lowerPriorityPods(const Trace& trace, NodeIndex node) {
    const auto residents = trace.cluster->occupancy().residents(node);
    return {std::ranges::partition_point(residents,
                                         [&](const Resident& each) { return each.priority >= trace.pod.priority; }),
            residents.end()};
}

/// Finds, node by node, the fewest and least important pods that must go.
class VictimSearch {
public:
    explicit VictimSearch(const Trace& trace) : trace_(trace), dryRun_(trace), refusals_(trace) {
        std::size_t unhelpful = 0;
        for (const NodeIndex node : trace.cluster->nodes().byName()) {
            if (trace.firstFailures[node].verdict.code() == Code::Unschedulable) {
                ++triedNodes;
                tryNode(node);
            } else {
                ++unhelpful;
            }
        }
        refusals_.add("Preemption is not helpful for scheduling", unhelpful);
        refusals_.add("No preemption victims found for incoming pod", withoutVictims_);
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
    struct Suspect {
        const Resident* resident;
        const DisruptionBudget* brokenBudget;
    };

    void tryNode(NodeIndex node) {
        const auto lower = lowerPriorityPods(trace_, node);
        if (lower.empty()) {
            ++withoutVictims_;
            return;
        }
        dryRun_.moveTo(node);
        dryRun_.removePods(lower);
        if (const Failure failure = dryRun_.firstFailure(); !failure.verdict.passed()) {
            refusals_.add(failure);
            return;
        }
        reprieve(lower);
        if (victims_.empty()) {
            errors_.push_back(
                fmt::format(R"(expected at least one victim pod on node "{}")", trace_.nameOf(node).view()));
        } else {
            addCandidate(node);
        }
    }

    /// Puts back whoever leaves room: first those whose eviction would break a budget, each group by importance.
    void reprieve(std::span<const Resident> lower) {
        if (!budgets_) {
            budgets_.emplace(*trace_.cluster);
        }
        budgets_->reset();
        victims_.clear();
        unprotected_.clear();
        for (const Resident& resident : lower) {
            if (const DisruptionBudget* broken = budgets_->empty() ? nullptr : budgets_->charge(*resident.pod)) {
                tryKeeping({&resident, broken});
            } else {
                unprotected_.push_back(&resident);
            }
        }
        for (const Resident* resident : unprotected_) {
            tryKeeping({resident, nullptr});
        }
    }

    void tryKeeping(Suspect suspect) {
        dryRun_.addPods({suspect.resident, 1});
        if (!dryRun_.stillFits()) {
            dryRun_.removePods({suspect.resident, 1});
            victims_.push_back(suspect);
        }
    }

    void addCandidate(NodeIndex node) {
        // Residents lie in the order of importance, so their addresses give it too.
        if (trace_.cluster->release().victimsResorted && !budgets_->empty()) {
            std::ranges::sort(victims_, {}, &Suspect::resident);
        }
        const std::size_t first = plan.victims.size();
        std::int64_t violations = 0;
        std::int64_t prioritySum = 0;
        for (const auto& [resident, brokenBudget] : victims_) {
            plan.victims.push_back({resident->pod, brokenBudget});
            violations += brokenBudget == nullptr ? 0 : 1;
            prioritySum += resident->priority;
        }
        plan.addCandidate(node, first, violations, prioritySum,
                          *std::ranges::min(victims_, {}, &Suspect::resident).resident->pod);
    }

    const Trace& trace_;
    DryRun dryRun_;
    std::optional<BudgetLedger> budgets_;
    std::vector<const Resident*> unprotected_;
    std::vector<Suspect> victims_;
    ReasonHistogram refusals_;
    std::size_t withoutVictims_ = 0;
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
        if (!status.isSuccess()) {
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
            for (const Resident& resident : lowerPriorityPods(trace, *node)) {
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

} // namespace

PluginInfo defaultPreemption() {
    // Its PreEnqueue only holds a pod back while its own evictions are in flight, which no snapshot shows.
    return {"DefaultPreemption", {Point::PreEnqueue, Point::PostFilter}, withArguments<DefaultPreemption>};
}

} // namespace schedscope::plugins
