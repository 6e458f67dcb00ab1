#include "admission/Schema.h"

#include "model/Pod.h"
#include "model/Validation.h"

namespace schedscope {
namespace {

constexpr std::string_view podSpecKeys =
    "activeDeadlineSeconds affinity automountServiceAccountToken containers dnsConfig dnsPolicy enableServiceLinks "
    "ephemeralContainers hostAliases hostIPC hostNetwork hostPID hostUsers hostname hostnameOverride imagePullSecrets "
    "initContainers nodeName nodeSelector os overhead preemptionPolicy priority priorityClassName readinessGates "
    "resourceClaims resources restartPolicy runtimeClassName schedulerName schedulingGates schedulingGroup "
    "securityContext "
    "serviceAccount serviceAccountName setHostnameAsFQDN shareProcessNamespace subdomain "
    "terminationGracePeriodSeconds tolerations topologySpreadConstraints volumes workloadRef";
constexpr std::string_view containerKeys =
    "args command env envFrom image imagePullPolicy lifecycle livenessProbe name ports readinessProbe resizePolicy "
    "resources restartPolicy restartPolicyRules securityContext startupProbe stdin stdinOnce terminationMessagePath "
    "terminationMessagePolicy tty volumeDevices volumeMounts workingDir";
constexpr std::string_view volumeKeys =
    "name awsElasticBlockStore azureDisk azureFile cephfs cinder configMap csi downwardAPI emptyDir ephemeral fc "
    "flexVolume flocker gcePersistentDisk gitRepo glusterfs hostPath image iscsi nfs persistentVolumeClaim "
    "photonPersistentDisk portworxVolume projected quobyte rbd scaleIO secret storageos vsphereVolume";
constexpr std::string_view metadataKeys =
    "annotations creationTimestamp deletionGracePeriodSeconds deletionTimestamp finalizers generateName generation "
    "labels managedFields name namespace ownerReferences resourceVersion selfLink uid";
constexpr std::string_view jobKeys =
    "activeDeadlineSeconds backoffLimit backoffLimitPerIndex completionMode completions managedBy manualSelector "
    "maxFailedIndexes parallelism podFailurePolicy podReplacementPolicy selector successPolicy suspend template "
    "ttlSecondsAfterFinished";
constexpr std::string_view claimKeys = "accessModes dataSource dataSourceRef resources selector storageClassName "
                                       "volumeAttributesClassName volumeMode volumeName";

struct KindSchema {
    Kind kind;
    /// Beside apiVersion, kind and metadata.
    std::string_view topKeys;
    std::string_view specKeys;
};

constexpr KindSchema schemas[] = {
    {Kind::Pod, "spec status", podSpecKeys},
    {Kind::Node, "spec status", "configSource externalID podCIDR podCIDRs providerID taints unschedulable"},
    {Kind::Namespace, "spec status", "finalizers"},
    {Kind::Deployment, "spec status",
     "minReadySeconds paused progressDeadlineSeconds replicas revisionHistoryLimit selector strategy template"},
    {Kind::ReplicaSet, "spec status", "minReadySeconds replicas selector template"},
    {Kind::ReplicationController, "spec status", "minReadySeconds replicas selector template"},
    {Kind::StatefulSet, "spec status",
     "minReadySeconds ordinals persistentVolumeClaimRetentionPolicy podManagementPolicy replicas revisionHistoryLimit "
     "selector serviceName template updateStrategy volumeClaimTemplates"},
    {Kind::DaemonSet, "spec status", "minReadySeconds revisionHistoryLimit selector template updateStrategy"},
    {Kind::Job, "spec status", jobKeys},
    {Kind::CronJob, "spec status",
     "concurrencyPolicy failedJobsHistoryLimit jobTemplate schedule startingDeadlineSeconds successfulJobsHistoryLimit "
     "suspend timeZone"},
    {Kind::PodDisruptionBudget, "spec status", "maxUnavailable minAvailable selector unhealthyPodEvictionPolicy"},
    {Kind::PersistentVolumeClaim, "spec status", claimKeys},
    {Kind::PersistentVolume, "spec status",
     "accessModes awsElasticBlockStore azureDisk azureFile capacity cephfs cinder claimRef csi fc flexVolume flocker "
     "gcePersistentDisk glusterfs hostPath iscsi local mountOptions nfs nodeAffinity persistentVolumeReclaimPolicy "
     "photonPersistentDisk portworxVolume quobyte rbd scaleIO storageClassName storageos volumeAttributesClassName "
     "volumeMode vsphereVolume"},
    {Kind::LimitRange, "spec", "limits"},
    {Kind::ResourceQuota, "spec status", "hard scopeSelector scopes"},
    {Kind::PriorityClass, "description globalDefault preemptionPolicy value", ""},
    {Kind::RuntimeClass, "handler overhead scheduling", ""},
    {Kind::StorageClass,
     "allowVolumeExpansion allowedTopologies mountOptions parameters provisioner reclaimPolicy volumeBindingMode", ""},
    {Kind::DeviceClass, "spec", "config extendedResourceName selectors"},
    {Kind::ResourceClaim, "spec status", "devices"},
    {Kind::ResourceClaimTemplate, "spec", "metadata spec"},
    {Kind::DeviceTaintRule, "spec status", "deviceSelector taint"},
    {Kind::PodGroup, "spec status",
     "disruptionMode parentCompositePodGroupName podGroupTemplateRef preemptionPolicy priority priorityClassName "
     "resourceClaims schedulingConstraints schedulingPolicy workloadRef"},
    {Kind::CoschedulingGroup, "spec status", "minMember minResources scheduleTimeoutSeconds"},
};

void checkMetadata(const Document& metadata) {
    refuseUnknownKeys(metadata, metadataKeys, podSpecKeys);
    for (const auto& [key, value] : metadata["annotations"].members()) {
        value.text();
    }
    checkLabels(metadata["labels"]);
}

void checkContainer(const Document& container, bool usesHostNetwork) {
    refuseUnknownKeys(container, containerKeys, podSpecKeys);
    require(container, "name").text();
    require(container, "image").text();
    for (const Document& variable : container["env"].items()) {
        variable["value"].text();
    }
    for (const Document& rule : container["restartPolicyRules"].items()) {
        rule["action"].text();
    }
    for (const Document& port : container["ports"].items()) {
        refuseUnknownKeys(port, "containerPort hostIP hostPort name protocol");
        const std::int64_t inside = readBetween(require(port, "containerPort"), 1, 65535, 0);
        const std::int64_t outside = readBetween(port["hostPort"], 0, 65535, 0);
        readChoice(port["protocol"], {"TCP", "UDP", "SCTP"}, 0);
        if (usesHostNetwork && outside != 0 && outside != inside) {
            throw BadValue(port["hostPort"], Text::tr("must equal `containerPort` when `hostNetwork` is true"));
        }
    }
}

void checkPodSpec(const Document& spec, Defaults defaults) {
    refuseUnknownKeys(spec, podSpecKeys);
    for (const std::string_view list : {"initContainers", "containers"}) {
        for (const Document& container : spec[list].items()) {
            checkContainer(container, spec["hostNetwork"].flag());
        }
    }
    if (spec["containers"].items().empty()) {
        throw BadValue(spec, Text::tr("a pod needs at least one of `containers`"));
    }
    for (const Document& volume : spec["volumes"].items()) {
        refuseUnknownKeys(volume, volumeKeys, podSpecKeys);
        refuseUnknownKeys(volume["persistentVolumeClaim"], "claimName readOnly");
    }
    for (const Document& claim : spec["resourceClaims"].items()) {
        refuseUnknownKeys(claim, "name resourceClaimName resourceClaimTemplateName");
    }
    refuseUnknownKeys(spec["schedulingGroup"], "podGroupName");
    refuseUnknownKeys(spec["workloadRef"], "name podGroup podGroupReplicaKey");
    const Document& affinity = spec["affinity"];
    refuseUnknownKeys(affinity, "nodeAffinity podAffinity podAntiAffinity", podSpecKeys);
    checkNodeAffinity(affinity["nodeAffinity"], NumberCheck::Skipped);
    checkPodAffinity(affinity["podAffinity"]);
    checkPodAffinity(affinity["podAntiAffinity"]);
    checkLabels(spec["nodeSelector"]);
    checkTolerations(spec["tolerations"]);
    checkSpreadConstraints(spec["topologySpreadConstraints"]);
    checkPodResources(spec, defaults);
    if (spec.has("nodeName") && !spec["schedulingGates"].items().empty()) {
        throw BadValue(spec["nodeName"], Text::tr("cannot be set while there are `schedulingGates`"));
    }
}

void checkWorkload(Kind kind, const Document& document) {
    const Document& spec = require(document, "spec");
    if (kind == Kind::CronJob) {
        refuseUnknownKeys(require(spec, "jobTemplate"), "metadata spec", podSpecKeys);
        refuseUnknownKeys(spec["jobTemplate"]["spec"], jobKeys, podSpecKeys);
    }
    const Document& podTemplate =
        require(kind == Kind::CronJob ? require(spec["jobTemplate"], "spec") : spec, "template");
    refuseUnknownKeys(podTemplate, "metadata spec", podSpecKeys);
    checkMetadata(podTemplate["metadata"]);
    checkPodSpec(require(podTemplate, "spec"), Defaults::Final);
    readBetween(spec["replicas"], 0, std::numeric_limits<std::int32_t>::max(), 1);
    for (const Document& claim : spec["volumeClaimTemplates"].items()) {
        require(require(claim, "metadata"), "name");
        refuseUnknownKeys(claim["spec"], claimKeys);
    }
    if (kind == Kind::Job || kind == Kind::CronJob || kind == Kind::ReplicationController) {
        return;
    }
    const Document& selector = require(spec, "selector");
    checkLabelSelector(selector);
    if (!LabelSelector::read(selector).matches(Labels::read(podTemplate["metadata"]["labels"]))) {
        throw BadValue(selector, Text::tr("does not match the labels of the template"));
    }
}

void checkPolicies(Kind kind, const Document& document) {
    const Document& spec = document["spec"];
    if (kind == Kind::PriorityClass) {
        const bool isBuiltIn = document["metadata"]["name"].text().starts_with("system-");
        readBetween(require(document, "value"), std::numeric_limits<std::int32_t>::min(),
                    isBuiltIn ? 2'000'001'000 : 1'000'000'000, 0);
        readChoice(document["preemptionPolicy"], {"PreemptLowerPriority", "Never"}, 0);
        document["globalDefault"].flag();
    } else if (kind == Kind::RuntimeClass) {
        refuseUnknownKeys(document["overhead"], "podFixed");
        refuseUnknownKeys(document["scheduling"], "nodeSelector tolerations");
        ResourceList::read(document["overhead"]["podFixed"]);
        checkLabels(document["scheduling"]["nodeSelector"]);
        checkTolerations(document["scheduling"]["tolerations"]);
    } else if (kind == Kind::ResourceQuota) {
        ResourceList::read(spec["hard"]);
    } else if (kind == Kind::LimitRange) {
        for (const Document& item : spec["limits"].items()) {
            refuseUnknownKeys(item, "type min max default defaultRequest maxLimitRequestRatio");
            readChoice(require(item, "type"), {"Container", "Pod", "PersistentVolumeClaim"});
            for (const std::string_view key : {"min", "max", "default", "defaultRequest", "maxLimitRequestRatio"}) {
                ResourceList::read(item[key]);
            }
        }
    }
}

} // namespace

const Document& podTemplateOf(Kind kind, const Document& document) {
    static const Document none;
    if (kind == Kind::Pod) {
        return document;
    }
    if (kind == Kind::CronJob) {
        return document["spec"]["jobTemplate"]["spec"]["template"];
    }
    return isWorkload(kind) ? document["spec"]["template"] : none;
}

Document withPodTemplate(Kind kind, const Document& document, const Document& podTemplate) {
    if (kind == Kind::CronJob) {
        return document.with({"spec", "jobTemplate", "spec", "template"}, podTemplate);
    }
    return kind == Kind::Pod ? podTemplate : document.with({"spec", "template"}, podTemplate);
}

Document withEachPodTerm(Document spec, const std::function<Document(const Document&)>& replace) {
    const auto edit = [&](Document::Path path, const auto& editItem) {
        if (!spec.at(path).isNull()) {
            spec = spec.with(path, mapList(spec.at(path), editItem));
        }
    };
    edit({"topologySpreadConstraints"}, replace);
    for (const std::string_view side : {"podAffinity", "podAntiAffinity"}) {
        edit({"affinity", side, requiredKey}, replace);
        edit({"affinity", side, preferredKey},
             [&](const Document& each) { return each.with({"podAffinityTerm"}, replace(each["podAffinityTerm"])); });
    }
    return spec;
}

void checkManifest(Kind kind, const Document& document, Defaults defaults) {
    const Document& spec = document["spec"];
    if (const auto* schema = std::ranges::find(schemas, kind, &KindSchema::kind); schema != std::end(schemas)) {
        const std::string_view misplaced = kind == Kind::Pod || isWorkload(kind) ? podSpecKeys : "";
        refuseUnknownKeys(document, "apiVersion kind metadata " + std::string(schema->topKeys), misplaced);
        refuseUnknownKeys(spec, schema->specKeys, misplaced);
    }
    const Document& metadata = require(document, "metadata");
    checkMetadata(metadata);
    if (!metadata.has("generateName") && !isDnsSubdomain(require(metadata, "name").text()) && kind != Kind::Event) {
        throw BadValue(metadata["name"], Text::tr("a name has only lower-case letters, digits, `-` and `.`"));
    }

    if (kind == Kind::Pod) {
        checkPodSpec(require(document, "spec"), defaults);
    } else if (isWorkload(kind)) {
        checkWorkload(kind, document);
    } else if (kind == Kind::Node) {
        refuseUnknownKeys(document["status"],
                          "addresses allocatable capacity conditions config daemonEndpoints declaredFeatures "
                          "features images nodeInfo phase runtimeHandlers volumesAttached volumesInUse");
        checkTaints(spec["taints"]);
    } else if (kind == Kind::PodDisruptionBudget) {
        checkLabelSelector(spec["selector"]);
    } else if (kind == Kind::PersistentVolume) {
        refuseUnknownKeys(spec["nodeAffinity"], "required");
        checkNodeSelector(spec["nodeAffinity"]["required"], NumberCheck::Skipped);
    } else {
        checkPolicies(kind, document);
    }
}

} // namespace schedscope
