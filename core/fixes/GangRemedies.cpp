// Remedies that change the gang itself.

#include "diagnosis/NearMisses.h"
#include "fixes/GeneralRemedies.h"
#include "model/Fields.h"
#include "model/Gang.h"

namespace schedscope::fixes {
namespace {

Document patchOfMinimum(const Gang& gang, const Pod& member, std::int64_t minimum) {
    if (gang.api == GangApi::Coscheduling) {
        return Document().with({"spec", "minMember"}, minimum);
    }
    if (gang.api == GangApi::PodGroup) {
        return Document().with({"spec", "schedulingPolicy", "gang", "minCount"}, minimum);
    }
    return Document().with({"spec", "podGroups"},
                           mapList(gang.object->document["spec"]["podGroups"], [&](const Document& group) {
                               return group["name"] == member.document["spec"]["workloadRef"]["podGroup"]
                                          ? group.with({"policy", "gang", "minCount"}, minimum)
                                          : group;
                           }));
}

Remedy toLowerMinimum(const Trace& member, const Gang& gang, std::int64_t minimum) {
    const KindInfo& info = infoOf(gang.kind);
    const std::string type = std::string(info.plural) + '.' + std::string(info.group());
    const std::string line =
        patchLine(type, gang.ns, gang.objectName, patchOfMinimum(gang, member.pod, minimum), "merge");
    Remedy remedy{"gang", harm::lastResort,
                  Text::tr("Let the gang start with %1 instead of %2", podsText(minimum), gang.minimum.value_or(0))};
    remedy.changedObject = gang.object;
    remedy.causing(Text::tr("A job that needs all of its pods then holds nodes and does nothing."));
    if (gang.api == GangApi::Coscheduling || member.cluster->release().gangMinimumMayChange) {
        return remedy.run(line);
    }
    return remedy.describe(line).causing(
        Text::tr("A %1 cannot be changed in this release, so it and its pods must be made anew.", info.name));
}

} // namespace

std::vector<Remedy> toMendGang(const Trace& member, std::size_t fitting) {
    const Gang gang(*member.cluster, member.pod);
    if (const std::int64_t count = gang.placedCount() + static_cast<std::int64_t>(fitting); count < gang.minimum) {
        return {toLowerMinimum(member, gang, count)};
    }
    const auto meant = gang.object == nullptr && gang.api != GangApi::Coscheduling
                           ? likelyObject(*member.cluster, gang.kind, gang.ns, gang.objectName)
                           : std::nullopt;
    if (!meant) {
        return {};
    }
    return {{"gang", harm::slip,
             Text::tr("Name the %1 %2 instead of %3", infoOf(gang.kind).name, *meant, gang.objectName),
             [name = *meant](const Document& spec) {
                 return spec.has("workloadRef") ? spec.with({"workloadRef", "name"}, name)
                                                : spec.with({"schedulingGroup", "podGroupName"}, name);
             }}};
}

} // namespace schedscope::fixes
