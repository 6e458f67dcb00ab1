#include "simulation/Simulation.h"

#include "simulation/Headline.h"
#include "simulation/Judge.h"
#include "whatif/CopyWriter.h"
#include "whatif/PodRemoval.h"

namespace schedscope {
namespace {

ObjectPtr nominated(const Pod& pod, const Document& node) {
    return revised(pod, pod.document.with({"status", "nominatedNodeName"}, node));
}

class Simulator {
public:
    Simulator(const Scheduler& scheduler, const ClusterPtr& start,
              const std::function<void(const std::shared_ptr<Trace>&)>& afterCycle)
        : scheduler_(scheduler), afterCycle_(afterCycle) {
        result_.end = start;
    }

    Simulation run(std::span<const Pod* const> queue) {
        std::vector<Entry> waiting;
        std::ranges::transform(queue, std::back_inserter(waiting), [](const Pod* pod) {
            return Entry{{pod->ns, pod->name}, {}};
        });
        for (ClusterPtr before; before != result_.end;) {
            before = result_.end;
            for (Entry& entry : waiting) {
                // A preemptor's second cycle finds its victims gone.
                if (attempt(entry) == Outcome::Preempts) {
                    attempt(entry);
                }
            }
            std::erase_if(waiting, [&](const Entry& entry) {
                return result_.steps[entry.lastStep.value_or(0)].outcome == Outcome::Schedulable;
            });
        }
        return std::move(result_);
    }

private:
    struct Entry {
        SymbolPair name;
        std::optional<std::size_t> lastStep;
    };

    Outcome attempt(Entry& entry) {
        const Pod& pod = *result_.end->find<Pod>(entry.name.first, entry.name.second);
        const std::shared_ptr<Trace> trace = judge(scheduler_, result_.end, pod);
        Simulation::Step step{pod.key(), trace->outcome, {}, {}, {}, trace->message, headlineOf(*trace), trace->doubts};
        const auto node = trace->selectedNode();
        if (node && trace->outcome == Outcome::Schedulable) {
            bind(trace, *node, step);
        } else if (trace->preemption && trace->outcome == Outcome::Preempts) {
            preempt(*trace, *trace->preemption, step);
        } else if (losesNomination(*trace)) {
            ClusterBuilder builder(*result_.end);
            builder.put(nominated(pod, {}));
            result_.end = builder.build();
        }

        if (afterCycle_) {
            afterCycle_(trace);
        }
        const Outcome outcome = step.outcome;
        if (entry.lastStep && result_.steps[*entry.lastStep].outcome == outcome && outcome != Outcome::Preempts) {
            result_.steps[*entry.lastStep] = std::move(step);
        } else {
            entry.lastStep = result_.steps.size();
            result_.steps.push_back(std::move(step));
        }
        return outcome;
    }

    void bind(const std::shared_ptr<Trace>& trace, NodeIndex node, Simulation::Step& step) {
        ClusterBuilder builder(*result_.end);
        CopyWriter writer(builder);
        const Status status = writer.complete(trace);
        if (status.isFailure()) {
            step.outcome = Outcome::Error;
            step.headline = step.message = status.reason;
            return;
        }
        step.node = trace->nameOf(node);
        step.changed = std::move(writer.changed);
        result_.end = builder.build();
    }

    void preempt(const Trace& trace, const Preemption& plan, Simulation::Step& step) {
        ClusterBuilder builder(*result_.end);
        step.node = trace.nameOf(plan.best.front().node);
        for (const Pod* victim : victimPods(plan, plan.best.front())) {
            step.victims.push_back(victim->key());
            cleanUpAfterPod(builder, *victim);
            builder.remove(*victim);
        }
        for (const Pod* other : trace.cluster->nominatedPods()) {
            if (other->nominatedNodeName == step.node && other->priority < trace.pod.priority) {
                builder.put(nominated(*other, {}));
            }
        }
        builder.put(nominated(trace.pod, step.node));
        result_.end = builder.build();
    }

    const Scheduler& scheduler_;
    const std::function<void(const std::shared_ptr<Trace>&)>& afterCycle_;
    Simulation result_;
};

} // namespace

Simulation Simulation::run(const Scheduler& scheduler, const ClusterPtr& start, std::span<const Pod* const> queue,
                           const std::function<void(const std::shared_ptr<Trace>&)>& afterCycle) {
    std::vector<const Pod*> tried;
    std::ranges::copy_if(queue, std::back_inserter(tried), [](const Pod* pod) { return !pod->terminating; });
    return Simulator(scheduler, start, afterCycle).run(tried);
}

std::size_t Simulation::countOf(Outcome outcome) const {
    return std::ranges::count(steps, outcome, &Step::outcome);
}

std::vector<const Simulation::Step*> Simulation::leftPending() const {
    std::map<std::string_view, const Step*> last;
    for (const Step& step : steps) {
        last[step.pod] = &step;
    }
    std::vector<const Step*> pending;
    for (const auto& [pod, step] : last) {
        if (step->outcome != Outcome::Schedulable) {
            pending.push_back(step);
        }
    }
    return pending;
}

} // namespace schedscope
