#include "analysis/Verdicts.h"

#include <algorithm>

namespace schedscope {

namespace {

void addFailures(PerNode<Standing>& standings, const FilterRun& run) {
    for (const NodeIndex node : NodeRange(standings.size())) {
        const Code code = run.verdicts[node].code();
        if (code == Code::UnschedulableAndUnresolvable) {
            standings[node] = Standing::Unresolvable;
        } else if (code == Code::Unschedulable && standings[node] != Standing::Unresolvable) {
            standings[node] = Standing::Unschedulable;
        }
    }
}

void addCandidates(PerNode<Standing>& standings, const Trace& trace) {
    if (trace.preemption) {
        for (const Preemption::Candidate& candidate : trace.preemption->candidates) {
            if (standings[candidate.node] != Standing::Fits) {
                standings[candidate.node] = Standing::FitsByPreemption;
            }
        }
    }
}

} // namespace

PerNode<Standing> standingsOf(const Trace& trace) {
    PerNode<Standing> standings(trace.cluster->nodes().size(), Standing::NotJudged);
    std::ranges::for_each(trace.filters, [&](const FilterRun& run) { addFailures(standings, run); });
    addCandidates(standings, trace);
    for (const NodeIndex node : trace.feasible) {
        standings[node] = Standing::Fits;
    }
    for (const NodeIndex node : trace.bestNodes) {
        standings[node] = Standing::Best;
    }
    return standings;
}

Verdicts::Verdicts(const Trace& trace) {
    setStandings(standingsOf(trace));
    std::ranges::for_each(trace.filters, [this](const FilterRun& run) { addRefusals(run); });
}

Verdicts::Verdicts(const Trace& trace, const FilterRun& run) {
    PerNode<Standing> standings(run.verdicts.size(), Standing::Fits);
    addFailures(standings, run);
    addCandidates(standings, trace);
    setStandings(standings);
    addRefusals(run);
}

void Verdicts::setStandings(const PerNode<Standing>& standings) {
    cells_.resize(standings.size());
    for (const NodeIndex node : NodeRange(standings.size())) {
        cells_[node] = static_cast<unsigned>(standings[node]) << filterBits;
        fitting_ += standings[node] <= Standing::Fits ? 1 : 0;
    }
}

void Verdicts::addRefusals(const FilterRun& run) {
    if (refusers_.size() == filterBits || std::ranges::all_of(run.verdicts, &Verdict::passed)) {
        return;
    }
    const unsigned bit = 1U << refusers_.size();
    for (const NodeIndex node : NodeRange(cells_.size())) {
        cells_[node] |= run.verdicts[node].passed() ? 0 : bit;
    }
    refusers_.push_back(run.name);
}

std::vector<std::string> Verdicts::pluginsRefusing(NodeIndex node) const {
    std::vector<std::string> plugins;
    for (unsigned bits = refusalsOf(node); bits != 0; bits &= bits - 1) {
        plugins.push_back(refusers_[std::countr_zero(bits)]);
    }
    return plugins;
}

} // namespace schedscope
