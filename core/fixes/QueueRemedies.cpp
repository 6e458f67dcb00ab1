// Remedies for a pod that never reaches a scheduling cycle.

#include "admission/Schema.h"
#include "diagnosis/NearMisses.h"
#include "diagnosis/Workload.h"
#include "fixes/GeneralRemedies.h"

namespace schedscope::fixes {
namespace {

Remedy toUngate(const Trace& trace) {
    const Pod& pod = trace.pod;
    Remedy remedy{"ungate", harm::lastResort,
                  Text::tr("Remove the scheduling gate %1", Text::list(textsOf(pod.gates)))};
    const auto owner = Owner::of(pod, *trace.cluster);
    const Object* workload = owner && owner->kind && owner->kind != Kind::Job
                                 ? trace.cluster->find(*owner->kind, owner->ns, owner->name)
                                 : nullptr;
    if (workload != nullptr && podTemplateOf(workload->kind, workload->document)["spec"].has("schedulingGates")) {
        remedy.changeSpec = [](const Document& spec) { return spec.with({"schedulingGates"}, {}); };
    } else {
        for (const Pod* each : Workload::of(*trace.cluster, pod).waiting) {
            if (!each->gates.empty()) {
                remedy.run(patchLine(
                    "pod", each->ns, each->name,
                    Document::list({Document::mapping({{"op", "remove"}, {"path", "/spec/schedulingGates"}})}),
                    "json"));
            }
        }
    }
    return remedy.causing(Text::tr("That overrides whoever set the gate, such as a job queue or a quota controller."));
}

} // namespace

std::vector<Remedy> toGetTried(const Trace& trace) {
    const Pod& pod = trace.pod;
    if (trace.outcome == Outcome::NoProfile) {
        std::set<Symbol> known;
        std::ranges::transform(trace.configuration->profiles, std::inserter(known, known.end()),
                               &Profile::schedulerName);
        const auto meant = likelyWord(pod.schedulerName, known);
        const Symbol name = meant.value_or(trace.profile.schedulerName);
        return {{"scheduler",
                 meant ? harm::slip : harm::lastResort,
                 Text::tr("Name the scheduler %1 instead of %2", name, pod.schedulerName),
                 [=](const Document& spec) { return spec.with({"schedulerName"}, name); },
                 {Text::tr("If %1 does run in this cluster, the pod loses what that scheduler gives it.",
                           pod.schedulerName)}}};
    }
    return trace.outcome == Outcome::Gated && !pod.gates.empty() ? std::vector{toUngate(trace)} : std::vector<Remedy>();
}

} // namespace schedscope::fixes
