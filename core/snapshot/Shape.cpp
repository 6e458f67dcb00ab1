#include "snapshot/Shape.h"

#include "model/Fields.h"
#include "model/SchedulerFlags.h"
#include "model/Strings.h"

namespace schedscope {
namespace {

const Shape everything;

Shape only(std::string_view keptWhole, std::vector<Shape::Field> shaped = {}) {
    for (const std::string_view key : split(keptWhole, ' ')) {
        shaped.push_back({key, &everything});
    }
    return {std::move(shaped), false};
}

Shape except(std::string_view dropped, std::vector<Shape::Field> shaped = {}) {
    for (const std::string_view key : split(dropped, ' ')) {
        shaped.push_back({key, nullptr});
    }
    return {std::move(shaped), true};
}

constexpr std::string_view unreadOfPodSpec =
    "ephemeralContainers securityContext imagePullSecrets dnsConfig hostAliases";
const Shape container = only("name image resources ports restartPolicy restartPolicyRules");
const Shape schedulerContainer = only("name image resources ports restartPolicy command args");
const Shape containerState = only("waiting");
const Shape containerStatus = only("name resources allocatedResources", {{"state", &containerState}});
const Shape briefCondition = only("type status reason");

Shape podStatus(const Shape& condition) {
    return only("phase reason startTime nominatedNodeName qosClass resourceClaimStatuses extendedResourceClaimStatus "
                "resources allocatedResources",
                {{"conditions", &condition},
                 {"containerStatuses", &containerStatus},
                 {"initContainerStatuses", &containerStatus}});
}

const Shape placedPodStatus = podStatus(briefCondition);
const Shape savedPodStatus = podStatus(everything);
const Shape webhook = only("name rules failurePolicy");
const Shape csiSource = only("driver volumeHandle fsType readOnly");
const Shape volumeSpec = except("flexVolume mountOptions", {{"csi", &csiSource}});
const Shape deviceFields = except("config");
const Shape allocation = except("", {{"devices", &deviceFields}});
const Shape claimFields = except("", {{"devices", &deviceFields}});
const Shape deviceStatus = only("driver pool device shareID", {{"conditions", &briefCondition}});
const Shape claimStatus = except("", {{"allocation", &allocation}, {"devices", &deviceStatus}});
const Shape claimTemplateSpec = only("", {{"spec", &claimFields}});
const Shape attachmentSource = only("persistentVolumeName");
const Shape attachmentSpec = except("", {{"source", &attachmentSource}});

const Shape statusOfAutoscaler = only("status maximums");
const Shape queueConfiguration = only("volcano-scheduler.conf queues.yaml");
const Shape diskSize = only("volumeSize size");
const Shape diskMapping = only("", {{"ebs", &diskSize}});
/// Its user data may hold a token.
const Shape nodeClassSpec = only("kubelet maxPods osDiskSizeGB instanceStorePolicy",
                                 {{"blockDeviceMappings", &diskMapping}, {"ephemeralStorage", &diskSize}});
const Shape subnet = only("zone");
const Shape nodeClassStatus = only("conditions", {{"subnets", &subnet}});
const Shape labelsOnly = only("labels");
const Shape machineSpec = only("taints", {{"metadata", &labelsOnly}});
const Shape machineTemplate = only("", {{"spec", &machineSpec}});
const Shape machineSetSpec = only("replicas", {{"template", &machineTemplate}});

/// The shapes of whole objects, for one choice of annotations.
struct ObjectShapes {
    explicit ObjectShapes(Shape kept) : annotations(std::move(kept)) {}

    Shape with(std::vector<Shape::Field> shaped, std::string_view dropped = {}) const {
        shaped.push_back({"metadata", &metadata});
        return except(dropped, std::move(shaped));
    }

    const Shape& of(Kind kind) const {
        if (isWorkload(kind)) {
            return workload;
        }
        const auto found = std::ranges::find(special, kind, &std::pair<Kind, Shape>::first);
        return found == special.end() ? plain : found->second;
    }

    Shape annotations;
    Shape metadata = except("managedFields", {{"annotations", &annotations}});
    Shape plain = with({});
    Shape ephemeral = except("", {{"volumeClaimTemplate", &plain}});
    Shape volume = only("name persistentVolumeClaim emptyDir hostPath awsElasticBlockStore gcePersistentDisk "
                        "azureDisk cinder portworxVolume iscsi rbd image",
                        {{"ephemeral", &ephemeral}});
    Shape podSpec =
        except(unreadOfPodSpec, {{"containers", &container}, {"initContainers", &container}, {"volumes", &volume}});
    Shape podTemplate = with({{"spec", &podSpec}});
    Shape jobSpec = except("", {{"template", &podTemplate}});
    Shape jobTemplate = with({{"spec", &jobSpec}});
    Shape workloadSpec =
        except("", {{"template", &podTemplate}, {"jobTemplate", &jobTemplate}, {"volumeClaimTemplates", &plain}});
    Shape workload = with({{"spec", &workloadSpec}});
    Shape nodeClass = with({{"spec", &nodeClassSpec}, {"status", &nodeClassStatus}});
    Shape machineSet = with({{"spec", &machineSetSpec}});
    Shape poolSpec = except("", {{"template", &plain}});
    Shape queuedSpec = except("", {{"podSets", &jobSpec}});
    Shape ofQueues = with({{"data", &queueConfiguration}}, "binaryData");
    std::vector<std::pair<Kind, Shape>> special = {
        {Kind::KueueWorkload, with({{"spec", &queuedSpec}})},
        {Kind::VolcanoConfig, ofQueues},
        {Kind::YuniKornConfig, ofQueues},
        {Kind::YuniKornDefaults, ofQueues},
        {Kind::Ec2NodeClass, nodeClass},
        {Kind::AksNodeClass, nodeClass},
        {Kind::AutoModeNodeClass, nodeClass},
        {Kind::MachineDeployment, machineSet},
        {Kind::MachineSet, machineSet},
        {Kind::OpenShiftMachineSet, machineSet},
        {Kind::NodePool, with({{"spec", &poolSpec}})},
        {Kind::AutoscalerStatus, with({{"data", &statusOfAutoscaler}}, "binaryData")},
        {Kind::Pod, with({{"spec", &podSpec}, {"status", &savedPodStatus}})},
        {Kind::MutatingWebhookConfiguration, with({{"webhooks", &webhook}})},
        {Kind::ValidatingWebhookConfiguration, with({{"webhooks", &webhook}})},
        {Kind::StorageClass, with({}, "parameters mountOptions")},
        {Kind::PersistentVolume, with({{"spec", &volumeSpec}})},
        {Kind::VolumeAttachment, with({{"spec", &attachmentSpec}}, "status")},
        {Kind::DeviceClass, with({{"spec", &deviceFields}})},
        {Kind::ResourceClaim, with({{"spec", &claimFields}, {"status", &claimStatus}})},
        {Kind::ResourceClaimTemplate, with({{"spec", &claimTemplateSpec}})},
    };
};

const ObjectShapes heldShapes(except("kubectl.kubernetes.io/last-applied-configuration"));
const Shape placedPod = heldShapes.with({{"spec", &heldShapes.podSpec}, {"status", &placedPodStatus}});

const Shape schedulerSpec =
    except(unreadOfPodSpec,
           {{"containers", &schedulerContainer}, {"initContainers", &container}, {"volumes", &heldShapes.volume}});
const Shape schedulerPod = heldShapes.with({{"spec", &schedulerSpec}, {"status", &placedPodStatus}});

/// The annotations that the model, admission, the autoscalers and the queues read.
constexpr std::string_view ownAnnotations =
    "schedscope.io/refusal schedscope.io/admission schedscope.io/omitted kubernetes.io/config.mirror "
    "storageclass.kubernetes.io/is-default-class storageclass.beta.kubernetes.io/is-default-class "
    "deployment.kubernetes.io/revision deployment.kubernetes.io/desired-replicas kubernetes.io/limit-ranger "
    "meta.helm.sh/release-name argocd.argoproj.io/tracking-id cluster.x-k8s.io/owner-name machine.openshift.io/machine "
    "schedscope.io/node-group karpenter.sh/do-not-disrupt cluster-autoscaler.kubernetes.io/last-updated "
    "cluster-autoscaler.kubernetes.io/safe-to-evict cluster-autoscaler.kubernetes.io/safe-to-evict-local-volumes "
    "cluster-autoscaler.kubernetes.io/scale-down-disabled capacity.cluster-autoscaler.kubernetes.io/cpu "
    "capacity.cluster-autoscaler.kubernetes.io/memory capacity.cluster-autoscaler.kubernetes.io/ephemeral-disk "
    "capacity.cluster-autoscaler.kubernetes.io/maxPods capacity.cluster-autoscaler.kubernetes.io/gpu-type "
    "capacity.cluster-autoscaler.kubernetes.io/gpu-count capacity.cluster-autoscaler.kubernetes.io/labels "
    "capacity.cluster-autoscaler.kubernetes.io/taints machine.openshift.io/vCPU machine.openshift.io/memoryMb "
    "machine.openshift.io/GPU cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size "
    "cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size "
    "machine.openshift.io/cluster-api-autoscaler-node-group-min-size "
    "machine.openshift.io/cluster-api-autoscaler-node-group-max-size "
    "kueue.x-k8s.io/role-hash kueue.x-k8s.io/pod-group-total-count scheduling.k8s.io/group-name "
    "scheduling.volcano.sh/queue-name volcano.sh/task-spec scheduling.volcano.sh/group-min-member "
    "yunikorn.apache.org/app-id "
    "yunikorn.apache.org/queue yunikorn.apache.org/user.info yunikorn.apache.org/task-groups "
    "yunikorn.apache.org/task-group-name yunikorn.apache.org/placeholder yunikorn.apache.org/namespace.quota "
    "yunikorn.apache.org/namespace.maxApps";

} // namespace

const Shape* Shape::of(std::string_view key) const {
    if (const auto found = std::ranges::find(fields, key, &Field::key); found != fields.end()) {
        return found->shape;
    }
    return keepsOthers ? &everything : nullptr;
}

Document Shape::apply(const Document& document) const {
    if (this != &everything && document.type() == Document::Type::List) {
        return mapList(document, [this](const Document& item) { return apply(item); });
    }
    if (this == &everything || !document.isMapping()) {
        return document;
    }
    std::vector<Document::Member> kept;
    for (const auto& [key, value] : document.members()) {
        if (const Shape* shape = of(key.text())) {
            kept.push_back({key, shape->apply(value)});
        }
    }
    return Document::mapping(std::move(kept));
}

const Shape& Shape::whole() {
    return everything;
}

const Shape& Shape::inMemory(std::optional<Kind> kind, bool isPlacedPod, std::string_view name) {
    if (isPlacedPod) {
        return isNamedLikeScheduler(name) ? schedulerPod : placedPod;
    }
    return !kind || kind == Kind::Pod ? heldShapes.plain : heldShapes.of(*kind);
}

std::function<Document(const Object&)> savedForm(std::span<const std::string_view> pluginAnnotations) {
    // Many tools keep whole manifests in annotations, so only those that something reads are saved.
    Shape annotations = only(ownAnnotations);
    for (const std::string_view key : pluginAnnotations) {
        annotations.fields.push_back({key, &everything});
    }
    return [shapes = std::make_shared<const ObjectShapes>(std::move(annotations))](const Object& object) {
        const Document saved = shapes->of(object.kind).apply(object.document);
        const std::vector<std::string> flags = SchedulerFlags::of(object).words();
        if (flags.empty()) {
            return saved;
        }
        return saved.with({"spec", "containers"}, mapList(saved["spec"]["containers"], [&](const Document& each) {
                              return each.with({"args"}, Document::list({flags.begin(), flags.end()}));
                          }));
    };
}

} // namespace schedscope
