#include "presentation/Verdicts.h"

#include <algorithm>

namespace schedscope {

namespace {

void addFailures(PerNode<Standing>& standings, const FilterRun& run) {
    if (!run.refusesAny()) {
        return;
    }
    fillEach(standings.values(), [sofar = standings.values(), verdicts = run.verdicts.values()](std::size_t at) {
        const Code code = verdicts[at].code();
        const Standing before = sofar[at];
        const Standing milder =
            code == Code::Unschedulable && before != Standing::Unresolvable ? Standing::Unschedulable : before;
        return code == Code::UnschedulableAndUnresolvable ? Standing::Unresolvable : milder;
    });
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
    if (!trace.feasible.empty()) {
        fillEach(standings.values(), [sofar = standings.values(), fits = trace.feasibleMask.values()](std::size_t at) {
            const Standing before = sofar[at];
            return fits[at] == 0 ? before : Standing::Fits;
        });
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
    const auto all = standings.values();
    fillEach(cells_.values(), [all](std::size_t at) { return static_cast<unsigned>(all[at]) << filterBits; });
    fitting_ = combineEach(
        all.size(), 0U, [all](std::size_t at) { return all[at] <= Standing::Fits; }, std::plus());
}

void Verdicts::addRefusals(const FilterRun& run) {
    if (refusers_.size() == filterBits || !run.refusesAny()) {
        return;
    }
    const unsigned bit = 1U << refusers_.size();
    fillEach(cells_.values(), [bit, cells = cells_.values(), verdicts = run.verdicts.values()](std::size_t at) {
        return cells[at] | (verdicts[at].passed() ? 0 : bit);
    });
    refusers_.push_back(run.name);
}

const std::string& Verdicts::lastHurdle() const {
    const auto firstRefusal = [this](std::size_t at) {
        const unsigned refusals = refusalsOf(static_cast<NodeIndex>(at));
        return refusals & -refusals;
    };
    return refusers_[std::countr_zero(combineEach(cells_.size(), 1U, firstRefusal, greaterOf))];
}

std::vector<std::string> Verdicts::pluginsRefusing(NodeIndex node) const {
    std::vector<std::string> plugins;
    for (unsigned bits = refusalsOf(node); bits != 0; bits &= bits - 1) {
        plugins.push_back(refusers_[std::countr_zero(bits)]);
    }
    return plugins;
}

} // namespace schedscope
