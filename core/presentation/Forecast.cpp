#include "presentation/Forecast.h"

#include "batch/Queues.h"
#include "checks/Counsel.h"

namespace schedscope {

namespace {

std::map<std::string, Text> queuedAmong(const ClusterPtr& cluster, const std::function<bool(const Pod&)>& includes) {
    std::map<std::string, Text> queued;
    const batch::RoundPtr round = batch::roundOf(cluster);
    for (const batch::Ticket& ticket : round->tickets) {
        const Object& job = *ticket.object;
        const Document owner =
            Document::mapping({{"kind", infoOf(job.kind).name}, {"name", job.name}, {"controller", true}});
        // It is listed where a pod of it would be.
        const Pod standIn(Document::mapping(
            {{"metadata", job.document["metadata"].with({"ownerReferences"}, Document::list({owner}))}}));
        if (ticket.pods.empty() && includes(standIn)) {
            queued[Owner::named(job.kind, job.ns, job.name).reference()] = ticket.reason;
        }
    }
    return queued;
}

} // namespace

Forecast Forecast::of(const Scheduler& scheduler, const ClusterPtr& cluster, std::span<const EditRecord> edits,
                      const std::function<bool(const Pod&)>& includes) {
    Simulation run = Simulation::run(scheduler, cluster);
    Forecast forecast;
    forecast.addedNodes = run.addedNodes;
    std::set<Owner> stranded;
    std::set<std::string> preemptors;
    if (cluster->isWhatIf() || !run.sequel.evictions.empty() || !run.sequel.needPerson.empty()) {
        // Without an edit, it is the cluster's own taints that are held against the queue alone.
        const Simulation before = cluster->isWhatIf() ? Simulation::run(scheduler, cluster->hypothesis().origin)
                                                      : Simulation::run(scheduler, cluster, {.playsTaints = false});
        Impact& impact = forecast.impact.emplace(Impact::of(Baseline::of(before), edits, run));
        counsel(impact.stranded, scheduler, run.cluster, affordableFixesOn(*cluster));
        forecast.pendingBefore = before.pending().size();
        for (const WorkloadChange& each : impact.stranded) {
            stranded.insert(each.owner);
            std::ranges::for_each(each.preempted, [&](const auto& pair) { preemptors.insert(pair.second); });
        }
    }
    std::map<std::string, Symbol> bound;
    for (Simulation::Step& step : run.steps) {
        const auto [ns, name] = splitKey(step.pod);
        const Pod* last = run.cluster->find<Pod>(ns, name);
        const Pod* pod = last != nullptr ? last : cluster->find<Pod>(ns, name);
        const bool isBound = step.outcome == Outcome::Schedulable && last != nullptr && !last->isWaiting();
        if (isBound) {
            bound[step.pod] = last->nodeName;
        }
        forecast.totals.evicted += step.victims.size();
        if (pod != nullptr &&
            (includes(*pod) || preemptors.contains(step.pod) || stranded.contains(Owner::orSelf(*pod, *run.cluster)))) {
            if (isBound) {
                forecast.bound[step.pod] = last->nodeName;
            } else if (last != nullptr && last->isWaiting()) {
                forecast.pending.push_back(step.pod);
            }
            forecast.steps.push_back(std::move(step));
        }
    }
    std::ranges::sort(forecast.pending);
    forecast.pending.erase(std::unique(forecast.pending.begin(), forecast.pending.end()), forecast.pending.end());
    forecast.queued = queuedAmong(run.cluster, includes);
    forecast.totals.bound = bound.size();
    forecast.totals.pending = run.pending().size();
    return forecast;
}

std::optional<Impact> harmYetToCome(const Scheduler& scheduler, const ClusterPtr& cluster,
                                    std::span<const EditRecord> edits) {
    const auto takesTime = [](const EditRecord& record) {
        return !record.needPerson.empty() || std::ranges::any_of(record.evictions, &Eviction::afterSeconds);
    };
    if (cluster->hypothesis().evictees.empty() && cluster->hypothesis().rollouts.empty() &&
        std::ranges::none_of(edits, takesTime)) {
        return std::nullopt;
    }
    std::optional<Impact> impact = Forecast::of(scheduler, cluster, edits, [](const Pod&) { return false; }).impact;
    return impact && !impact->isHarmless() ? impact : std::nullopt;
}

} // namespace schedscope
