#include "report/JsonReport.h"

#include "analysis/ClusterWord.h"
#include "analysis/Ranking.h"
#include "analysis/Summary.h"
#include "model/AdmissionNote.h"

namespace schedscope {
namespace {

constexpr int schemaVersion = 1;

template <class Range, class FieldWriter>
void writeObjects(JsonWriter& json, const Range& range, const FieldWriter& writeFields) {
    json.list(range, [&](const auto& item) {
        json.beginObject();
        writeFields(item);
        json.endObject();
    });
}

void writeTexts(JsonWriter& json, std::span<const std::string> texts) {
    json.list(texts, [&](const std::string& text) { json.text(text); });
}

void writeDoubts(JsonWriter& json, std::span<const Doubt> doubts) {
    writeObjects(json.key("uncertain"), doubts, [&](const Doubt& doubt) {
        json.key("plugin").text(doubt.plugin);
        json.key("cause").text(doubt.cause.str());
    });
}

void writeScores(JsonWriter& json, const Trace& trace, std::size_t position) {
    writeObjects(json.key("scores"), trace.scores, [&](const ScoreRun& run) {
        json.key("plugin").text(run.name);
        json.key("raw").number(run.raw[position]);
        json.key("normalized").number(run.normalized[position]);
        json.key("weight").number(run.weight);
        json.key("weighted").number(run.weighted(position));
    });
    json.key("total").number(trace.totals[position]);
}

void writeNodes(JsonWriter& json, const Trace& trace) {
    std::size_t position = 0;
    writeObjects(json.key("nodes"), trace.cluster->nodes().byName(), [&](NodeIndex node) {
        const bool isFeasible = position < trace.feasible.size() && trace.feasible[position] == node;
        json.key("name").text(trace.nameOf(node).view());
        json.key("feasible").flag(isFeasible);
        writeObjects(json.key("rejections"), trace.rejections(node), [&](const Rejection& rejection) {
            json.key("plugin").text(rejection.plugin);
            json.key("code").text(nameOf(rejection.code));
            writeTexts(json.key("reasons"), rejection.reasons);
            json.key("detail").text(rejection.finding.detail.str());
        });
        if (isFeasible && !trace.totals.empty()) {
            writeScores(json, trace, position);
        } else {
            json.key("scores").document(Document::list({}));
            json.key("total").number(0);
        }
        position += isFeasible ? 1 : 0;
    });
}

void writePreemption(JsonWriter& json, const Trace& trace, const Preemption& plan) {
    json.key("preemption").beginObject();
    json.key("node").text(trace.nameOf(plan.best.front().node).view());
    json.key("bestNodes").list(plan.best, [&](const auto& candidate) {
        json.text(trace.nameOf(candidate.node).view());
    });
    json.key("candidatesWanted").number(static_cast<std::int64_t>(plan.candidatesWanted));
    writeObjects(json.key("candidates"), rankCandidates(plan), [&](const Preemption::Candidate& candidate) {
        json.key("node").text(trace.nameOf(candidate.node).view());
        json.key("victims").list(plan.victimsOf(candidate), [&](const auto& victim) { json.text(victim.pod->key()); });
        json.key("pdbViolations").number(candidate.pdbViolations);
    });
    json.endObject();
}

void writeSteps(JsonWriter& json, const Trace& trace) {
    writeObjects(json.key("pipeline"), trace.steps, [&](const Step& step) {
        json.key("point").text(nameOf(step.point));
        json.key("plugin").text(step.plugin);
        json.key("code").text(nameOf(step.status.code));
        if (!step.status.reason.empty()) {
            json.key("reason").text(step.status.reason);
        }
        json.key("reached").flag(step.reached);
    });
}

void writeContext(JsonWriter& json, const Trace& trace) {
    writeObjects(json.key("recorded"), clusterWords(trace), [&](const ClusterWord& word) {
        json.key("source").text(word.source);
        json.key("message").text(word.message);
        if (word.age) {
            json.key("ageSeconds").number(word.age->count());
        }
        json.key("agrees").flag(word.agrees);
    });
    writeObjects(json.key("admission"), AdmissionNote::of(trace.pod), [&](const AdmissionNote& note) {
        json.key("field").text(note.field);
        json.key("value").text(note.value);
        json.key("source").text(note.source);
    });
}

} // namespace

void writeHeader(JsonWriter& json, const Cluster& cluster, std::span<const Text> warnings) {
    json.key("schemaVersion").number(schemaVersion);
    json.key("kubeVersion").text(cluster.release().version.str());
    json.key("warnings").list(warnings, [&](const Text& warning) { json.text(warning.str()); });
    json.key("cluster").document(
        Document::mapping({{"nodes", cluster.nodes().size()}, {"pods", cluster.count(Kind::Pod)}}));
}

void writeExplanation(JsonWriter& json, const Trace& trace) {
    json.beginObject();
    json.key("pod").text(trace.pod.key());
    json.key("profile").text(trace.profile.schedulerName.view());
    json.key("schedulerName").text(trace.pod.schedulerName.view());
    json.key("priority").number(trace.pod.priority);
    json.key("outcome").text(nameOf(trace.outcome));
    json.key("message").text(trace.message);
    if (trace.outcome != trace.cycleOutcome) {
        json.key("ifTried").document(
            Document::mapping({{"outcome", nameOf(trace.cycleOutcome)}, {"message", trace.cycleMessage}}));
    }
    json.key("summary").text(
        summarize(trace, trace.feasible.empty() ? groupRefusedNodes(trace) : std::vector<NodeGroup>()).str());
    writeDoubts(json, trace.doubts);
    writeContext(json, trace);
    json.key("bestNodes").list(trace.bestNodes, [&](NodeIndex node) { json.text(trace.nameOf(node).view()); });
    const bool isPlaced = trace.outcome == Outcome::Schedulable;
    json.key("selectedNode").document(isPlaced ? Document(trace.nameOf(trace.bestNodes.front())) : Document());
    json.key("nodesWanted").number(static_cast<std::int64_t>(trace.nodesWanted));
    writeSteps(json, trace);
    writeNodes(json, trace);
    if (trace.preemption) {
        writePreemption(json, trace, *trace.preemption);
    }
    json.endObject();
}

void writeBypassed(JsonWriter& json, std::span<const Pod* const> pods) {
    writeObjects(json.key("bypassed"), pods, [&](const Pod* pod) {
        json.key("pod").text(pod->key());
        json.key("node").text(pod->nodeName.view());
        json.key("cause").text(bypassReason(*pod).str());
    });
}

void writeSimulation(JsonWriter& json, const Simulation& simulation) {
    std::vector<Document::Member> bindings;
    std::vector<std::string> evicted;
    writeObjects(json.key("steps"), simulation.steps, [&](const Simulation::Step& step) {
        json.key("pod").text(step.pod);
        json.key("outcome").text(nameOf(step.outcome));
        json.key("node").document(step.node.empty() ? Document() : Document(step.node));
        json.key("message").text(step.message);
        writeTexts(json.key("victims"), step.victims);
        writeTexts(json.key("changed"), step.changed);
        writeDoubts(json, step.doubts);
        evicted.insert(evicted.end(), step.victims.begin(), step.victims.end());
        if (step.outcome == Outcome::Schedulable) {
            bindings.push_back({step.pod, step.node});
        }
    });
    json.key("bound").document(Document::mapping(std::move(bindings)));
    writeTexts(json.key("evicted"), evicted);
    json.key("pending").list(simulation.leftPending(), [&](const Simulation::Step* step) { json.text(step->pod); });
}

void writeInventory(JsonWriter& json, const Cluster& cluster) {
    json.key("moment").text(formatTime(cluster.now()));
    json.key("podsWithoutNode").number(std::ssize(cluster.waitingPods()));
    writeObjects(json.key("kinds"), allKinds(), [&](const KindInfo& info) {
        json.key("kind").text(info.name);
        json.key("count").number(static_cast<std::int64_t>(cluster.count(info.kind)));
        json.key("collected").flag(cluster.coverage().has(info.kind));
    });
}

} // namespace schedscope
