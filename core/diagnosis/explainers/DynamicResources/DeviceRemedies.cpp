#include "diagnosis/Workload.h"
#include "diagnosis/explainers/DynamicResources/Devices.h"
#include "model/Fields.h"

namespace schedscope::explainers {
namespace {

using OptionChange = std::function<Document(const Document& fields)>;

Document withOptionChanged(const Document& requests, const DeviceOption& option, const OptionChange& change) {
    const auto changed = [&](const Document& fields) { return fields == option.fields ? change(fields) : fields; };
    return mapList(requests, [&](const Document& request) {
        return changed(request.with({"exactly"}, changed(request["exactly"]))
                           .with({"firstAvailable"}, mapList(request["firstAvailable"], changed)));
    });
}

/// A claim cannot be changed, so it is made anew; or its template is, and then the pods.
void proposeOtherRequest(const Obstacle& obstacle, const DeviceGap& gap, Remedy remedy, const OptionChange& change) {
    const Pod& pod = obstacle.pod();
    const auto reference = std::ranges::find(pod.deviceClaims, gap.claim->name, &DeviceClaimReference::claim);
    if (reference == pod.deviceClaims.end()) {
        return;
    }
    const auto position = static_cast<std::size_t>(reference - pod.deviceClaims.begin());
    const Document patch =
        Document().with({"spec", "devices", "requests"},
                        withOptionChanged(gap.claim->document["spec"]["devices"]["requests"], *gap.option, change));
    if (!reference->fromTemplate) {
        remedy.edits.push_back(patchLine("resourceclaim", pod.ns, gap.claim->name, patch, "merge"));
        remedy.commands.push_back(recreationCommand("resourceclaim", pod.ns, gap.claim->name, patch, {"--type=merge"}));
        obstacle.propose(std::move(remedy));
        return;
    }
    const Symbol pattern =
        pod.document["spec"]["resourceClaims"].items()[position]["resourceClaimTemplateName"].symbol();
    const Workload workload = Workload::of(obstacle.cluster(), pod);
    std::vector<std::string> deletion = {"delete", "pod"};
    for (const Pod* each : workload.waiting) {
        if (position < each->deviceClaims.size() && !each->deviceClaims[position].claim.empty()) {
            remedy.edits.push_back(
                patchLine("resourceclaim", pod.ns, each->deviceClaims[position].claim, patch, "merge"));
            deletion.push_back(each->name.str());
        }
    }
    remedy.commands = {
        recreationCommand("resourceclaimtemplate", pod.ns, pattern, Document().with({"spec"}, patch), {"--type=merge"}),
        workload.owner.kind == Kind::Pod ? recreationCommand("pod", pod.ns, pod.name, Document::mapping({}))
                                         : "kubectl " + commandLine(deletion, pod.ns)};
    obstacle.propose(std::move(remedy))
        .causing(Text::tr("That changes the template %1 for every pod that uses it.", pattern));
}

void proposeAboutTaint(const Obstacle& obstacle, const DeviceGap& gap) {
    const auto& [taint, rule] = gap.tainting;
    const Document toleration = Document::mapping({{"key", taint->key}, {"operator", "Exists"}});
    proposeOtherRequest(
        obstacle, gap,
        Remedy{"device-toleration", harm::lastResort, Text::tr("Have its claim tolerate %1", taint->key)}.causing(
            Text::tr("A device is mostly tainted because it is unwell.")),
        [&](const Document& fields) { return fields.withAppended({"tolerations"}, toleration); });
    if (rule != nullptr) {
        obstacle
            .propose({"device-untaint", harm::lastResort + 1, Text::tr("Delete the DeviceTaintRule %1", rule->name)})
            .run(commandLine({"delete", "devicetaintrule", rule->name.str()}));
    }
}

void proposeSmallerClaim(const Obstacle& obstacle, const DeviceGap& gap) {
    const bool isAboutCapacity =
        gap.reason == DeviceGap::Reason::TooSmall || gap.reason == DeviceGap::Reason::CapacityUsed;
    if (isAboutCapacity && gap.need.offered > Quantity()) {
        const std::string amount = gap.need.offered.str();
        proposeOtherRequest(obstacle, gap,
                            {"device-share", harm::weakerRule,
                             Text::tr("Claim %1 %2 instead of %3", amount, gap.need.name, gap.need.asked.str())},
                            [&](const Document& fields) {
                                return fields.with({"capacity", "requests", gap.need.name.view()}, amount);
                            });
    } else if (gap.offered > 0 && !gap.option->wantsAll) {
        proposeOtherRequest(obstacle, gap,
                            {"device-count", harm::weakerRule,
                             Text::tr("Claim %1 of its devices instead of %2", gap.offered, gap.wanted)},
                            [&](const Document& fields) { return fields.with({"count"}, gap.offered); });
    }
}

} // namespace

void proposeDeviceRemedies(const Obstacle& obstacle) {
    for (const DeviceClaimReference& reference : obstacle.pod().deviceClaims) {
        proposeOtherClaim(obstacle, Kind::ResourceClaim, reference.claim);
    }
    const DeviceGap* gap = obstacle.rejection.finding.devices.get();
    if (gap != nullptr && gap->reason == DeviceGap::Reason::Tainted) {
        proposeAboutTaint(obstacle, *gap);
    }
    if (gap != nullptr && gap->option != nullptr) {
        proposeSmallerClaim(obstacle, *gap);
    }
    for (const Resident& resident : obstacle.cluster().occupancy().residents(obstacle.index)) {
        if (!resident.pod->deviceClaims.empty() || !resident.pod->extendedResourceClaim().empty()) {
            obstacle.propose(toEvict(obstacle.cluster(), {obstacle.index, {resident.pod}}));
            proposeStopping(obstacle, Owner::of(*resident.pod, obstacle.cluster()), Text::tr("the devices"));
        }
    }
}

} // namespace schedscope::explainers
