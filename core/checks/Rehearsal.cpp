#include "checks/Rehearsal.h"

#include "diagnosis/Topics.h"
#include "whatif/Drains.h"
#include "whatif/Outages.h"

namespace schedscope {

namespace {

bool isHopeless(const Trace& trace) {
    if (trace.outcome != Outcome::Unschedulable) {
        return trace.outcome == Outcome::Gated || trace.outcome == Outcome::NoProfile;
    }
    NodeMask open(trace.cluster->nodes().size(), 1);
    for (const FilterRun& run : trace.filters) {
        if (categoryOf(run.name) <= Category::Resources) {
            open.fill([&](NodeIndex node) { return open[node] & (run.verdicts[node].passed() ? 1 : 0); });
        }
    }
    return countOf(open) == 0;
}

} // namespace

Rehearsal::Rehearsal(const Scheduler& judge, const ClusterPtr& start)
    : scheduler(judge), baseline_(Baseline::after(Simulation::run(judge, start))) {
    for (const Pod* pod : cluster()->waitingPods()) {
        if (isHopeless(*scheduler.judge(cluster(), *pod))) {
            hopeless_.insert(pod);
        }
    }
}

Rehearsal::Result Rehearsal::afterDrain(const Symbol& node) const {
    Editor editor(*cluster());
    beginDrain(editor, node);
    continueDrains(editor);
    return afterLoss(editor);
}

Rehearsal::Result Rehearsal::afterOutage(std::span<const Symbol> nodes) const {
    Editor editor(*cluster());
    failNodes(editor, nodes, Recovery::WithHelp);
    return afterLoss(editor);
}

Rehearsal::Result Rehearsal::afterLoss(Editor& editor) const {
    EditRecord event = editor.finish();
    const Simulation run =
        Simulation::run(scheduler, std::exchange(event.after, nullptr), {.leftOut = &hopeless_, .playsTaints = false});
    return {Impact::of(baseline_, {&event, 1}, run), run.cluster};
}

Rehearsal::Result Rehearsal::after(const EditRecord& event) const {
    const Simulation run = Simulation::run(scheduler, event.after);
    return {Impact::of(baseline_, {&event, 1}, run), run.cluster};
}

} // namespace schedscope
