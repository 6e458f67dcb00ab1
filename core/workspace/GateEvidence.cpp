#include "workspace/GateEvidence.h"

#include "admission/Schema.h"
#include "model/Devices.h"
#include "model/Node.h"
#include "model/Pod.h"
#include "model/Storage.h"

namespace schedscope {
namespace {

class GateWitness {
public:
    explicit GateWitness(Release& release) : release_(release) {}

    void examine(const Object& object) {
        object_ = &object;
        switch (object.kind) {
        case Kind::Pod:
            return examinePod(static_cast<const Pod&>(object));
        case Kind::Node:
            return note(!static_cast<const Node&>(object).declaredFeatures.empty(), "declaredFeatures",
                        {"NodeDeclaredFeatures"});
        case Kind::CSIDriver:
            return note(static_cast<const CsiDriver&>(object).mustBeInstalled, "preventPodSchedulingIfMissing",
                        {"VolumeLimitScaling"});
        case Kind::DeviceClass:
            note(true, {}, {"DynamicResourceAllocation"});
            return note(!static_cast<const DeviceClass&>(object).extendedResource.empty(), "extendedResourceName",
                        {"DRAExtendedResource"});
        case Kind::DeviceTaintRule:
            return note(true, {}, {"DRADeviceTaints", "DRADeviceTaintRules"});
        case Kind::ResourceSlice:
            return examineSlice(static_cast<const ResourceSlice&>(object));
        case Kind::ResourceClaim:
            return examineClaim(static_cast<const ResourceClaim&>(object));
        default:
            return;
        }
    }

    /// A template counts as what is made from it.
    void examine(const Manifest& manifest) {
        const auto& [kind, document, origin] = manifest;
        try {
            const bool makesClaims = kind == Kind::ResourceClaimTemplate;
            const Document& made = makesClaims        ? document["spec"]
                                   : isWorkload(kind) ? podTemplateOf(kind, document)
                                                      : document;

            typedKind_ = kind;
            examine(*decodeObject(makesClaims        ? Kind::ResourceClaim
                                  : isWorkload(kind) ? Kind::Pod
                                                     : kind,
                                  made.with({"metadata"}, document["metadata"])));
        } catch (const BadValue&) {
            return; // Admission names the fault and its line.
        }
    }

    std::vector<Text> notes;

private:
    void note(bool isShown, std::string_view field, std::initializer_list<std::string_view> gates) {
        if (!isShown) {
            return;
        }
        const Release before = release_;
        std::ranges::for_each(gates, [this](std::string_view gate) { assumeGate(release_, gate); });
        if (release_ == before) {
            return;
        }
        GateSettings assumed = gatesOf(release_);
        std::erase_if(assumed, [known = gatesOf(before)](const auto& each) { return known.contains(each.first); });
        const Text name = Text::join({infoOf(typedKind_.value_or(object_->kind)).name, object_->name}, " ");
        notes.push_back(
            field.empty() ? Text::tr("Assuming --feature-gates %1, as there is the %2", gatesText(assumed), name)
                          : Text::tr("Assuming --feature-gates %1, as the %2 has %3", gatesText(assumed), name, field));
    }

    void examinePod(const Pod& pod) {
        note(pod.tolerationsWithoutComparing != nullptr, "Lt/Gt", {"TaintTolerationComparisonOperators"});
        note(pod.gangApi == GangApi::PodGroup && release_.groupsHaveOneCycle, "schedulingGroup",
             {"GenericWorkload", "GangScheduling"});
        note(pod.gangApi == GangApi::WorkloadRef && !release_.groupsHaveOneCycle, "workloadRef",
             {"GenericWorkload", "GangScheduling"});
        note(!pod.deviceClaims.empty(), "resourceClaims", {"DynamicResourceAllocation"});
        // A server without this gate takes such a manifest, and drops the field.
        note(!typedKind_ && !pod.podLevelRequests.empty(), "spec.resources", {"PodLevelResources"});
    }

    void examineSlice(const ResourceSlice& slice) {
        note(true, {}, {"DynamicResourceAllocation"});
        note(!slice.counters.empty(), "sharedCounters", {"DRAPartitionableDevices"});
        note(slice.leavesNodesToDevices, "perDeviceNodeSelection", {"DRAPartitionableDevices"});
        for (const Device& device : slice.devices) {
            note(!device.taints.empty(), "taints", {"DRADeviceTaints"});
            note(device.allowsSharing, "allowMultipleAllocations", {"DRAConsumableCapacity"});
            note(device.hasBindingConditions, "bindingConditions", {"DRADeviceBindingConditions"});
        }
    }

    void examineClaim(const ResourceClaim& claim) {
        note(true, {}, {"DynamicResourceAllocation"});
        for (const DeviceRequest& request : claim.requests) {
            note(request.isPrioritized, "firstAvailable", {"DRAPrioritizedList"});
            for (const DeviceOption& option : request.options) {
                note(option.fields.has("adminAccess"), "adminAccess", {"DRAAdminAccess"});
                note(!option.tolerations.empty(), "tolerations", {"DRADeviceTaints"});
                note(option.fields.has("capacity"), "capacity", {"DRAConsumableCapacity"});
            }
        }
    }

    Release& release_;
    const Object* object_ = nullptr;
    /// Of the manifest that `object_` was made from.
    std::optional<Kind> typedKind_;
};

} // namespace

std::vector<Text> assumeGatesShownBy(const Dump& dump, Release& release) {
    GateWitness witness(release);
    std::ranges::for_each(dump.stored, [&](const ObjectPtr& object) { witness.examine(*object); });
    std::ranges::for_each(dump.typed, [&](const Manifest& manifest) { witness.examine(manifest); });
    // A server that serves these will have their pods later. Until then there is nothing to say.
    if (dump.coverage.isLive && dump.coverage.has(Kind::ResourceSlice)) {
        assumeGate(release, "DynamicResourceAllocation");
    }
    if (dump.coverage.isLive && dump.coverage.has(Kind::Workload)) {
        assumeGate(release, "GenericWorkload");
        assumeGate(release, "GangScheduling");
    }
    return std::move(witness.notes);
}

} // namespace schedscope
