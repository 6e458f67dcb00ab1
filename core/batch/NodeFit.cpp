#include "batch/NodeFit.h"

#include "model/ClusterBuilder.h"
#include "plugins/Registry.h"
#include "snapshot/Dump.h"
#include "snapshot/JsonParser.h"

#include <cmath>

namespace schedscope::batch {

Scheduler upstreamAs(const Symbol& name, const Release& release) {
    const Document profile = parseJson(R"({"plugins": {"postFilter": {"disabled": [{"name": "*"}]}}})");
    const Document whole = Document::mapping({{"apiVersion", "kubescheduler.config.k8s.io/v1"},
                                              {"kind", "KubeSchedulerConfiguration"},
                                              {"profiles", Document::list({profile.with({"schedulerName"}, name)})}});
    return Scheduler(Configuration::read(whole, registryFor(release)), nullptr).withoutGangs();
}

void rescore(Trace& trace, const std::map<std::string, std::int64_t>& weights, std::span<const OwnScore> own) {
    if (trace.scores.empty()) {
        return;
    }
    std::ranges::for_each(trace.scores, [&](ScoreRun& run) { run.weight = valueIn(weights, run.name); });
    std::erase_if(trace.scores, [](const ScoreRun& run) { return run.weight == 0; });
    const std::size_t upstream = trace.scores.size();
    for (const OwnScore& score : own) {
        trace.scores.push_back({score.name, score.weight, {}, {}});
    }
    // Own scores are shown as whole numbers, but their fractions decide.
    double best = -1;
    for (const NodeIndex node : trace.feasible) {
        double exact = 0;

        for (std::size_t index = 0; index < trace.scores.size(); ++index) {
            ScoreRun& run = trace.scores[index];
            auto score = static_cast<double>(run.normalized[node]);
            if (index >= upstream) {
                score = own[index - upstream].of(node);
                run.normalized.set(node, std::llround(score), trace.cluster->nodes().size());
            }
            exact += score * static_cast<double>(run.weight);
        }
        if (exact > best) {
            best = exact;
            trace.bestNodes.clear();
        }
        if (exact == best) {
            trace.bestNodes.push_back(node);
        }
    }
    trace.totals = {};
    for (ScoreRun& run : trace.scores) {
        run.raw = run.plugin == nullptr ? run.normalized : run.raw;
        trace.totals.add(run.normalized, run.weight);
    }
}

double shareUsed(const Cluster& cluster, NodeIndex node, const Symbol& resource, std::int64_t more) {
    const std::int64_t all = cluster.nodes().allocatable(resource)[node];
    return all == 0
               ? 0
               : static_cast<double>(cluster.occupancy().requested(resource)[node] + more) / static_cast<double>(all);
}

Amounts totalAllocatable(const Cluster& cluster) {
    Amounts total;
    for (const NodeIndex node : cluster.nodes().all()) {
        addTo(total, amountsOf(cluster.nodes()[node].allocatable));
    }
    return total;
}

ObjectPtr onNode(const Pod& pod, const Symbol& node) {
    return revised(pod, pod.document.with({"spec", "nodeName"}, node)
                            .with({"status", "phase"}, "Running")
                            .with({"status", "conditions"}, {}));
}

ClusterPtr withObject(const Cluster& cluster, const ObjectPtr& object) {
    ClusterBuilder builder(cluster);
    builder.put(object);
    return builder.build();
}

void noteMisfit(Ticket& ticket, const Trace& trace) {
    if (ticket.hindrance == Hindrance::None) {
        ticket.hold(Text::tr("No node takes %1.", trace.pod.name), Hindrance::Nodes);
        // A copy, so that a round does not keep its own cluster alive.
        ticket.misfitAmong = std::make_shared<const Cluster>(*trace.cluster);
        ticket.misfit = PodPtr(ticket.misfitAmong, &trace.pod);
    }
}

std::string placeOf(const Object& map, std::string_view key) {
    return "ConfigMap " + map.key() + ", " + std::string(key);
}

Document embeddedYaml(const Object& map, std::string_view key) {
    return parseDocument(placeOf(map, key), readFrom(map, [&] { return map.document["data"][key].text(); })).document;
}

} // namespace schedscope::batch
