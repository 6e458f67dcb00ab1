// Remedies for a pod that never reaches a scheduling cycle.

#include "admission/QuotaLedger.h"
#include "admission/Schema.h"
#include "diagnosis/NearMisses.h"
#include "fixes/GeneralRemedies.h"

namespace schedscope::fixes {
namespace {

Remedy toUngate(const Trace& trace) {
    const Pod& pod = trace.pod;
    Remedy remedy{"ungate", harm::exception, Text::tr("Remove the scheduling gate %1", Text::list(textsOf(pod.gates)))};
    const auto owner = Owner::of(pod, *trace.cluster);
    const Object* workload = owner && owner->kind && owner->kind != Kind::Job
                                 ? trace.cluster->find(*owner->kind, owner->ns, owner->name)
                                 : nullptr;
    if (workload != nullptr && podTemplateOf(workload->kind, workload->document)["spec"].has("schedulingGates")) {
        remedy.changeSpec = [](const Document& spec) { return spec.with({"schedulingGates"}, {}); };
    } else {
        remedy.run(patchLine("pod", pod.ns, pod.name,
                             Document::list({Document::mapping({{"op", "remove"}, {"path", "/spec/schedulingGates"}})}),
                             "json"));
    }
    return remedy.causing(Text::tr("That overrides whoever set the gate, such as a job queue or a quota controller."));
}

std::vector<Remedy> toRaiseQuota(const Trace& trace) {
    const auto overruns = QuotaLedger().overrunsOf(trace.pod, *trace.cluster);
    if (overruns.empty()) {
        return {};
    }
    const Object& quota = *overruns.front().quota;
    Document patch;
    std::vector<Text> limits;
    for (const QuotaLedger::Overrun& each : overruns) {
        if (each.quota == &quota) {
            patch = patch.with({"spec", "hard", each.resource.view()}, (each.used + each.asked).str());
            limits.push_back(Text::tr("%1 %2", (each.used + each.asked).str(), each.resource));
        }
    }
    return {Remedy{"quota", harm::sharedChange, Text::tr("Raise the quota %1 to %2", quota.key(), Text::list(limits))}
                .run(patchLine("resourcequota", quota.ns, quota.name, patch))
                .causing(Text::tr("Any pod of the namespace may take the new allowance."))};
}

} // namespace

std::vector<Remedy> toGetTried(const Trace& trace) {
    const Pod& pod = trace.pod;
    if (trace.outcome == Outcome::Rejected) {
        return toRaiseQuota(trace);
    }
    if (trace.outcome == Outcome::NoProfile) {
        std::set<Symbol> known;
        std::ranges::transform(trace.configuration->profiles, std::inserter(known, known.end()),
                               &Profile::schedulerName);
        const auto meant = likelyWord(pod.schedulerName, known);
        const Symbol name = meant.value_or(trace.profile.schedulerName);
        return {{"scheduler",
                 meant ? harm::slip : harm::weakerRule,
                 Text::tr("Name the scheduler %1 instead of %2", name, pod.schedulerName),
                 [=](const Document& spec) { return spec.with({"schedulerName"}, name); },
                 {Text::tr("If %1 does run in this cluster, the pod loses what that scheduler gives it.",
                           pod.schedulerName)}}};
    }
    return trace.outcome == Outcome::Gated && !pod.gates.empty() ? std::vector{toUngate(trace)} : std::vector<Remedy>();
}

} // namespace schedscope::fixes
