#include "report/CheckOutput.h"
#include "report/JsonLists.h"
#include "report/JsonReport.h"

namespace schedscope {

namespace {

void writePods(JsonWriter& json, std::span<const SymbolPair> pods) {
    json.list(pods, [&](const SymbolPair& pod) { json.text(keyOf(pod)); });
}

void writeHeld(JsonWriter& json, std::span<const HeldPod> pods) {
    writeObjects(json, pods, [&](const HeldPod& held) {
        json.key("pod").text(keyOf(held.pod));
        if (!held.budgets.empty()) {
            writeTexts(json.key("budgets"), held.budgets);
        }
        json.key("reason").text(held.reason.str());
        json.key("firstFix").text(held.remedy.str());
    });
}

void writeCounts(JsonWriter& json, const WorkloadChange& change) {
    json.key("workload").text(change.owner.reference());
    json.key("before").number(change.before);
    json.key("after").number(change.after);
}

void writeImpactFields(JsonWriter& json, const Impact& impact) {
    writeHeld(json.key("blocked"), impact.blocked);
    writeObjects(json.key("stranded"), impact.stranded, [&](const WorkloadChange& change) {
        writeCounts(json, change);
        json.key("pods").number(change.strandedPods());
        json.key("preempted").list(change.preempted, [&](const auto& each) { json.text(each.first); });
        json.key("outdated").number(change.outdated);
        writeCause(json, *change.cause);
        json.key("firstFix").text(change.firstFix.str());
    });
    writeObjects(json.key("helped"), impact.helped, [&](const WorkloadChange& change) { writeCounts(json, change); });
    json.key("unharmed").document(impact.unharmed);
    writeAddedNodes(json, impact.addedNodes);
    writePods(json.key("evicted"), impact.evicted);
    writePods(json.key("lost"), impact.lost);
    writeHeld(json.key("needPerson"), impact.needPerson);
    writeTexts(json.key("down"), textsOf(impact.down, &Owner::reference));
    writeTexts(json.key("slowedBy"), impact.slowingBudgets);
}

} // namespace

void writeImpact(JsonWriter& json, const Impact& impact) {
    json.key("impact").beginObject();
    writeImpactFields(json, impact);
    json.endObject();
}

void writeChecks(JsonWriter& json, const CheckReport& report) {
    json.key("passes").flag(report.passes());
    if (const auto& upgrade = report.upgrade) {
        json.key("surge").document(upgrade->surge);
        json.key("firstStuck")
            .document(report.failureCount() == 0 ? Document() : Document(report.checks.back().subject));
        json.key("leastSurge").document(upgrade->leastSurge ? Document(*upgrade->leastSurge) : Document());
        json.key("stuckWithAnySurge").document(upgrade->hopeless ? Document(upgrade->hopeless->subject) : Document());
    }
    writeObjects(json.key("checks"), report.checks, [&](const Check& check) {
        json.key("subject").text(check.subject);
        json.key("passes").flag(check.passes);
        writeImpactFields(json, check.impact);
    });
    writeDoubts(json, report.doubts);
}

void writeSizing(JsonWriter& json, const Growth& growth, const Shrinkage& shrinkage) {
    writeObjects(json.key("add"), growth.additions, [&](const Growth::Addition& each) {
        json.key("pool").document(nameOrNull(each.pool));
        json.key("zone").document(nameOrNull(each.zone));
        json.key("like").text(each.model.view());
        json.key("nodes").document(each.nodes);
    });
    writeAddedNodes(json, growth.autoscaled);
    writeObjects(json.key("unhelped"), growth.unhelped, [&](const Growth::Unhelped& each) {
        json.key("workload").text(each.workload.owner.reference());
        json.key("pods").number(each.workload.strandedPods());
        json.key("afterLossOf").document(each.afterLossOf.empty() ? Document() : Document(each.afterLossOf));
        writeCause(json, *each.workload.cause);
    });
    writeTexts(json.key("removable"), shrinkage.removable);
    writeObjects(json.key("pinned"), shrinkage.pinned, [&](const Shrinkage::Pin& pin) {
        json.key("node").text(pin.node.view());
        json.key("by").document(pin.holder.empty() ? Document() : Document(pin.holder));
        json.key("reason").text(pin.reason.str());
    });
    std::vector<std::string> edits = growth.edits;
    if (!shrinkage.removable.empty()) {
        edits.push_back(shrinkage.edit());
    }
    writeTexts(json.key("edits"), edits);
    writeDoubts(json, growth.doubts);
}

} // namespace schedscope
