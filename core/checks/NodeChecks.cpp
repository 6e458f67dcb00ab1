#include "checks/NodeChecks.h"

#include "checks/Counsel.h"
#include "diagnosis/Pools.h"
#include "model/Names.h"
#include "model/Parallel.h"

#include <mutex>

namespace schedscope {

namespace {

using Trial = std::function<Rehearsal::Result(std::size_t index)>;

/// In batches, so that which failures get a first fix does not hang on the threads' timing.
void runChecks(const Rehearsal& rehearsal, std::span<Check> checks, const Trial& play, const Progress& progress) {
    constexpr std::size_t batch = 16;
    const std::size_t affordable = affordableFixesOn(*rehearsal.cluster());
    std::size_t sought = 0;
    std::size_t done = 0;
    std::mutex mutex;
    for (std::size_t first = 0; first < checks.size(); first += batch) {
        const std::size_t count = std::min(batch, checks.size() - first);
        const std::size_t fixesEach = sought < 4 * affordable ? std::max<std::size_t>(4 * affordable / count, 1) : 0;
        forEachInParallel(count, [&](std::size_t offset) {
            const std::size_t index = first + offset;
            Rehearsal::Result result = play(index);
            counsel(result.impact.stranded, rehearsal.scheduler, result.cluster, fixesEach);
            checks[index].impact = std::move(result.impact);
            const std::lock_guard lock(mutex);
            sought += std::min(checks[index].impact.stranded.size(), fixesEach);
            if (progress) {
                progress(static_cast<double>(++done) / static_cast<double>(checks.size()));
            }
        });
    }
}

} // namespace

bool isSafeDrain(const Impact& impact, BarePods bare) {
    return impact.stranded.empty() && impact.blocked.empty() && (impact.lost.empty() || bare == BarePods::Expendable);
}

std::map<Symbol, std::vector<Symbol>> domainsOf(const Cluster& cluster, const Symbol& label) {
    std::map<Symbol, std::vector<Symbol>> domains;
    for (const Node* node : cluster.all<Node>()) {
        if (const Symbol* value = node->labels.find(label)) {
            domains[*value].push_back(node->name);
        } else if (label == names::zone && !zoneOf(*node).empty()) {
            domains[zoneOf(*node)].push_back(node->name);
        }
    }
    if (domains.empty()) {
        throw Error(Text::tr("no node has the label %1: try %2 or %3", label, names::zone, names::hostname));
    }
    return domains;
}

std::vector<Check> checkDrains(const Rehearsal& rehearsal, std::span<const Symbol> nodes, BarePods bare,
                               const Progress& progress) {
    std::vector<Check> checks(nodes.size());
    runChecks(
        rehearsal, checks, [&](std::size_t index) { return rehearsal.afterDrain(nodes[index]); }, progress);
    for (std::size_t index = 0; index < checks.size(); ++index) {
        checks[index].subject = nodes[index].str();
        checks[index].passes = isSafeDrain(checks[index].impact, bare);
    }
    return checks;
}

std::vector<Check> checkOutages(const Rehearsal& rehearsal, const Symbol& label, const Progress& progress) {
    const auto byValue = domainsOf(*rehearsal.cluster(), label);
    const std::vector<std::pair<Symbol, std::vector<Symbol>>> domains(byValue.begin(), byValue.end());
    std::vector<Check> checks(domains.size());
    runChecks(
        rehearsal, checks, [&](std::size_t index) { return rehearsal.afterOutage(domains[index].second); }, progress);
    for (std::size_t index = 0; index < checks.size(); ++index) {
        checks[index].subject = label.str() + '=' + domains[index].first.str();
        checks[index].passes = checks[index].impact.stranded.empty();
    }
    return checks;
}

} // namespace schedscope
