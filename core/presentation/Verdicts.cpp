#include "presentation/Verdicts.h"

#include "diagnosis/Topics.h"

#include <absl/container/flat_hash_map.h>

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

void addCandidates(PerNode<Standing>& standings, const Decision& decision) {
    if (decision.preemption) {
        for (const Preemption::Candidate& candidate : decision.preemption->candidates) {
            if (standings[candidate.node] != Standing::Fits) {
                standings[candidate.node] = Standing::FitsByPreemption;
            }
        }
    }
}

} // namespace

Text meaningOf(Standing standing) {
    const std::array meanings = {Text::tr("best"),
                                 Text::tr("fits"),
                                 Text::tr("fits by preemption"),
                                 Text::tr("other pods are in the way"),
                                 Text::tr("no eviction would help"),
                                 Text::tr("not judged")};
    return meanings[static_cast<std::size_t>(standing)];
}

PerNode<Standing> standingsOf(const Decision& decision) {
    PerNode<Standing> standings(decision.cluster->nodes().size(), Standing::NotJudged);
    std::ranges::for_each(decision.filters, [&](const FilterRun& run) { addFailures(standings, run); });
    addCandidates(standings, decision);
    if (!decision.feasible.empty()) {
        fillEach(standings.values(),
                 [sofar = standings.values(), fits = decision.feasibleMask.values()](std::size_t at) {
                     const Standing before = sofar[at];
                     return fits[at] == 0 ? before : Standing::Fits;
                 });
    }
    for (const NodeIndex node : decision.bestNodes) {
        standings[node] = Standing::Best;
    }
    return standings;
}

Verdicts::Verdicts(const Decision& decision) {
    setStandings(standingsOf(decision));
    std::ranges::for_each(decision.filters, [this](const FilterRun& run) { addRefusals(run); });
}

Verdicts::Verdicts(const Decision& decision, const FilterRun& run) {
    PerNode<Standing> standings(run.verdicts.size(), Standing::Fits);
    addFailures(standings, run);
    addCandidates(standings, decision);
    setStandings(standings);
    addRefusals(run);
}

void Verdicts::setStandings(const PerNode<Standing>& standings) {
    cells_.resize(standings.size());
    const auto all = standings.values();
    fillEach(cells_.values(), [all](std::size_t at) { return static_cast<unsigned>(all[at]) << refusalBits; });
    fitting_ = combineEach(
        all.size(), 0U, [all](std::size_t at) { return all[at] <= Standing::Fits; }, std::plus());
}

void Verdicts::addRefusals(const FilterRun& run) {
    if (!run.refusesAny()) {
        return;
    }
    const auto verdicts = run.verdicts.values();
    if (refusers_.size() < refusalBits) {
        fillEach(cells_.values(), [bit = 1U << refusers_.size(), cells = cells_.values(), verdicts](std::size_t at) {
            return cells[at] | (verdicts[at].passed() ? 0 : bit);
        });
    } else {
        NodeMask& refused = overflow_.emplace_back(cells_.size());
        fillEach(refused.values(), [verdicts](std::size_t at) { return verdicts[at].passed() ? 0 : 1; });
    }
    if (categoryOf(run.name) == Category::NodeAffinity) {
        selector_ = refusers_.size();
    }
    refusers_.push_back(run.name);
}

bool Verdicts::refuses(std::size_t refuser, NodeIndex node) const {
    return refuser < refusalBits ? (packedRefusalsOf(node) >> refuser & 1U) != 0
                                 : overflow_[refuser - refusalBits][node] != 0;
}

std::optional<std::size_t> Verdicts::firstOverflowRefuserOf(NodeIndex node) const {
    for (std::size_t refuser = refusalBits; refuser < refusers_.size(); ++refuser) {
        if (refuses(refuser, node)) {
            return refuser;
        }
    }
    return std::nullopt;
}

Verdicts::Nearness Verdicts::nearnessOf(NodeIndex node) const {
    int refusals = std::popcount(packedRefusalsOf(node));
    for (const NodeMask& refused : overflow_) {
        refusals += refused[node];
    }
    return {selector_ && refuses(*selector_, node), standingOf(node), refusals};
}

Verdicts::Nearness Verdicts::nearest() const {
    Nearness least{true, Standing::NotJudged, 0};
    for (std::size_t at = 0; at < cells_.size(); ++at) {
        least = std::min(least, nearnessOf(static_cast<NodeIndex>(at)));
    }
    return least;
}

std::vector<std::string> Verdicts::pluginsRefusing(NodeIndex node) const {
    std::vector<std::string> plugins;
    for (std::size_t refuser = 0; refuser < refusers_.size(); ++refuser) {
        if (refuses(refuser, node)) {
            plugins.push_back(refusers_[refuser]);
        }
    }
    return plugins;
}

std::size_t Verdicts::splitGroups(NodeSpan order, PerNode<std::uint32_t>& groupOf) const {
    absl::flat_hash_map<std::uint64_t, std::uint32_t> groups;
    const auto splitBy = [&](const auto& keyOf) {
        groups.clear();
        for (const NodeIndex node : order) {
            const std::uint64_t key = std::uint64_t{groupOf[node]} << 32U | keyOf(node);
            groupOf[node] = groups.try_emplace(key, groups.size()).first->second;
        }
    };
    splitBy([this](NodeIndex node) {
        return static_cast<unsigned>(std::max(standingOf(node), Standing::Fits)) << refusalBits |
               packedRefusalsOf(node);
    });
    for (const NodeMask& refused : overflow_) {
        splitBy([&](NodeIndex node) { return refused[node]; });
    }
    return groups.size();
}

} // namespace schedscope
