#include "report/JsonReport.h"

#include "diagnosis/AutoscalerCause.h"
#include "diagnosis/NodeGroups.h"
#include "diagnosis/NodeQuestion.h"
#include "diagnosis/PodCause.h"
#include "diagnosis/Ranking.h"
#include "diagnosis/RecordedMessage.h"
#include "diagnosis/Summary.h"
#include "model/AdmissionNote.h"
#include "model/FeatureGates.h"
#include "presentation/Blindspots.h"
#include "report/JsonLists.h"
#include "simulation/Judge.h"

namespace schedscope {
namespace {

constexpr int schemaVersion = 1;

void writeScores(JsonWriter& json, const Trace& trace, NodeIndex node) {
    writeObjects(json.key("scores"), trace.scores, [&](const ScoreRun& run) {
        json.key("plugin").text(run.name);
        json.key("raw").number(run.raw[node]);
        json.key("normalized").number(run.normalized[node]);
        json.key("weight").number(run.weight);
        json.key("weighted").number(run.weighted(node));
    });
    json.key("total").number(trace.totals[node]);
}

void writeNodes(JsonWriter& json, const Trace& trace) {
    writeObjects(json.key("nodes"), trace.cluster->nodes().byName(), [&](NodeIndex node) {
        const bool isFeasible = trace.someNodePassed && trace.isFeasible(node);
        json.key("name").text(trace.nameOf(node).view());
        json.key("feasible").flag(isFeasible);
        writeObjects(json.key("rejections"), trace.rejections(node), [&](const Rejection& rejection) {
            json.key("plugin").text(rejection.plugin);
            json.key("code").text(nameOf(rejection.code));
            writeTexts(json.key("reasons"), rejection.reasons);
            json.key("detail").text(rejection.finding.detail.str());
        });
        if (isFeasible) {
            writeScores(json, trace, node);
        } else {
            json.key("scores").document(Document::list({}));
            json.key("total").number(0);
        }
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

void writeDiagnosis(JsonWriter& json, const Diagnosis& diagnosis) {
    constexpr std::size_t mostNearest = 5;
    const auto writeRules = [&](const RuleSet& rules) {
        writeObjects(json, diagnosis.rules.listOf(rules), [&](const Rule* rule) {
            json.key("plugin").text(rule->plugin);
            json.key("rule").text(rule->name.str());
        });
    };
    json.key("diagnosis").beginObject();
    json.key("prospect").text(nameOf(diagnosis.prospect));
    json.key("intendedNodes").number(std::ssize(diagnosis.scope()));
    json.key("causes");
    writeRules(diagnosis.blockers);
    json.key("conflicts").list(diagnosis.conflicts, writeRules);
    json.key("funnel").list(funnelOf(diagnosis.decision), [&](const FunnelStage& stage) {
        json.document(Document::mapping({{"plugin", stage.plugin}, {"remaining", stage.remaining}}));
    });
    writeObjects(json.key("nearest"),
                 NodeSpan(diagnosis.ranking).first(std::min(mostNearest, diagnosis.ranking.size())),
                 [&](NodeIndex node) {
                     json.key("node").text(diagnosis.decision.nameOf(node).view());
                     json.key("detail").text(detailOn(diagnosis.decision, node).str());
                 });
    json.endObject();
}

void writeNodeQuestion(JsonWriter& json, const NodeQuestion& question) {
    json.key("askedNode").beginObject();
    json.key("name").text(question.node.view());
    json.key("answer").text(question.answer.str());
    json.key("scores").list(question.rows, [&](const NodeQuestion::Row& row) {
        json.document(
            Document::mapping({{"plugin", row.plugin}, {"weighted", row.here}, {"winnerWeighted", row.onWinner}}));
    });
    json.endObject();
}

void writeContext(JsonWriter& json, const Trace& trace) {
    writeObjects(json.key("recorded"), recordedMessagesOf(trace), [&](const RecordedMessage& word) {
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
    json.key("featureGates").beginObject();
    for (const auto& [name, isOn] : gatesOf(cluster.release())) {
        json.key(name).flag(isOn);
    }
    json.endObject();
    json.key("warnings").list(warnings, [&](const Text& warning) { json.text(warning.str()); });
    json.key("cluster").document(
        Document::mapping({{"nodes", cluster.nodes().size()}, {"pods", cluster.count(Kind::Pod)}}));
    if (const Text missing = describeMissingEssentials(cluster); !missing.empty()) {
        json.key("incomplete").text(missing.str());
    }
}

void writeExplanation(JsonWriter& json, const Trace& trace, const Symbol& askedNode) {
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
    const auto diagnosis = Diagnosis::of(trace);
    const Cause cause = causeOf(trace, diagnosis);
    writeCause(json, cause);
    writeAccount(json, accountOf(trace, cause));
    if (diagnosis) {
        writeDiagnosis(json, *diagnosis);
    }
    if (!askedNode.empty()) {
        writeNodeQuestion(json, NodeQuestion(trace, askedNode));
    }
    if (const auto answer = autoscalersAnswerOn(trace)) {
        writeAutoscaling(json, *answer);
    }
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

void writeGroups(JsonWriter& json, const ReplicaGroups& groups) {
    writeObjects(json.key("groups"), groups.rows(), [&](const ReplicaGroup& group) {
        json.key("owner").document(group.owner ? Document(group.owner->str()) : Document());
        json.key("outcome").text(nameOf(group.outcome));
        json.key("headline").text(group.headline.str());
        writeTexts(json.key("pods"), group.pods);
    });
}

void writeBypassed(JsonWriter& json, std::span<const Pod* const> pods) {
    writeObjects(json.key("bypassed"), pods, [&](const Pod* pod) {
        json.key("pod").text(pod->key());
        json.key("node").text(pod->nodeName.view());
        json.key("cause").text(bypassReason(*pod).str());
    });
}

void writeInventory(JsonWriter& json, const Cluster& cluster) {
    json.key("moment").text(formatTime(cluster.now()));
    json.key("podsWithoutNode").number(std::ssize(cluster.waitingPods()));
    writeObjects(json.key("kinds"), cluster.kindsToReport(), [&](const KindInfo& info) {
        json.key("kind").text(info.uniqueName());
        json.key("count").number(static_cast<std::int64_t>(cluster.count(info.kind)));
        json.key("collected").flag(cluster.coverage().has(info.kind));
    });
}

} // namespace schedscope
