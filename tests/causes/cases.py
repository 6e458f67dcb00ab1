"""For each code, small clusters in which the workload `web` has that cause."""

from typing import NamedTuple

import objects as o
from objects import CONTROL_PLANE, GPU, HOST, ZONE, claim, deployment, node, pod, running, stored, volume, workload


class Case(NamedTuple):
    code: str
    name: str
    objects: list
    # What the headline or the chain must say.
    words: tuple = ()


def case(code, name, objects, *words):
    return Case(code, name, objects, words)


A, B, CONTROL = node("a", {ZONE: "east"}), node("b", {ZONE: "west"}), o.control_plane()
FULL_A, FULL_B = running("db-a", "a", asks={"cpu": "4"}), running("db-b", "b", asks={"cpu": "4"})
CPU = {"cpu": "1"}
USER = o.pending(claims=["data"])
LOCAL = o.storage_class()
CLOUD = o.storage_class("cloud", "disk.csi.example.com", waits=False)
DELETING = {"deletionTimestamp": o.EARLIER}
GPU_NODE = node("gpu", {"pool": "gpu"}, [f"{GPU}=present"], {GPU: "1"})
DATA_NODE = node("data", {"pool": "data"}, ["dedicated=data"])
NO_CNI = {"taints": ["node.kubernetes.io/not-ready"], "conditions": [o.condition("Ready", "False", message=(
    "container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady "
    "message:Network plugin returns error: cni plugin not initialized"))]}
OVER_QUOTA = 'pods "web-1" is forbidden: exceeded quota: compute, requested: pods=1, used: pods=1, limited: pods=1'


def stateful(replicas=1, **spec):
    return stored(workload("StatefulSet", replicas=replicas, **spec), observedGeneration=1)


def rollout(own=None, failure=(), **spec):
    """One replica of the old revision runs on `a`, and the new revision wants its first."""
    def replica_set(number, **status):
        meta = {"annotations": {"deployment.kubernetes.io/revision": number}}
        return stored(workload("ReplicaSet", f"web-{number}", **spec), "Deployment/web", meta=meta, **status)

    return [stored(deployment(own=own, **spec), observedGeneration=2, replicas=1), replica_set("1"),
            replica_set("2", conditions=list(failure)),
            running("web-1-a", "a", "ReplicaSet/web-1", {"app": "web", "pod-template-hash": "1"}, **spec)]


def successor(**spec):
    return o.pending("web-2-a", "ReplicaSet/web-2", {"app": "web", "pod-template-hash": "2"}, **spec)


CONTROLLER = [
    case("Suspended", "a Job", [A, workload("Job", own={"suspend": True})]),
    case("Suspended", "a Deployment that began paused", [A, stored(deployment(own={"paused": True}), observedGeneration=1)], "paused"),
    case("WaitsForPredecessor", "which crashes",
         [A, stateful(3), o.failing("web-0", "a", "CrashLoopBackOff", owner="StatefulSet/web")], "web-0", "CrashLoopBackOff"),
    case("WaitsForPredecessor", "which is terminating on a dead node",
         [A, o.dead_node("b"), stateful(), running("web-0", "b", "StatefulSet/web", meta=DELETING)], "web-0", "unreachable"),
    case("WaitsForPredecessor", "under the strategy Recreate",
         [A, stored(deployment(own={"strategy": {"type": "Recreate"}}), observedGeneration=2),
          stored(workload("ReplicaSet", "web-1", 0), "Deployment/web"), running("web-1-a", "a", "ReplicaSet/web-1", meta=DELETING)],
         "web-1-a"),
    case("WaitsForPredecessor", "of a DaemonSet, which is terminating",
         [A, stored(workload("DaemonSet"), desiredNumberScheduled=1), running("web-a", "a", "DaemonSet/web", meta=DELETING)], "web-a"),
    case("NoNodeWanted", "by its selector",
         [node("a", {"role": "edge"}), workload("DaemonSet", nodeSelector={"role": "egde"})], "role=edge"),
    case("NoNodeWanted", "by a taint", [DATA_NODE, workload("DaemonSet")], "dedicated=data"),
]

ADMISSION = [
    case("QuotaExceeded", "typed", [A, o.quota({"requests.cpu": "2"}), deployment(replicas=3, asks=CPU)], "compute", "2 of 2"),
    case("QuotaExceeded", "without the quota in the dump", [A, *o.refused(OVER_QUOTA)], "compute"),
    case("QuotaExceeded", "in a rollout",
         [A, o.quota({"pods": "1"}, {"pods": "1"}), *rollout(failure=[o.condition("ReplicaFailure", "True", message=OVER_QUOTA)])]),
    case("QuotaExceeded", "of a Job, which has only an event",
         [A, stored(workload("Job")), o.event("Job/web", "FailedCreate", f"Error creating: {OVER_QUOTA}")]),
    case("QuotaExceeded", "of a CronJob's Jobs", [
        A, stored(o.make("CronJob", "web", spec={"schedule": "@hourly", "jobTemplate": {"spec": workload("Job")["spec"]}})),
        o.event("CronJob/web", "FailedCreate", OVER_QUOTA.replace("pods=", "count/jobs.batch="))], "jobs.batch"),
    case("QuotaExceeded", "of a StatefulSet's claim", [A, stateful(), o.event("StatefulSet/web", "FailedCreate", (
        'create Claim data-web-0 for Pod web-0 in StatefulSet web failed error: persistentvolumeclaims "data-web-0" is forbidden: '
        "exceeded quota: disks, requested: requests.storage=10Gi, used: requests.storage=15Gi, limited: requests.storage=20Gi"))],
         "disks", "storage"),
    case("QuotaExceeded", "of a critical priority class", [A, *o.refused(
        "insufficient quota to match these scopes: [{PriorityClass In [system-node-critical system-cluster-critical]}]")],
         "system-node-critical"),
    case("QuotaExceeded", "of ReplicaSets", [A, stored(deployment(), conditions=[o.condition(
        "Progressing", "False", reason="ReplicaSetCreateError", message=OVER_QUOTA.replace("pods=", "count/replicasets.apps="))])],
         "replicasets"),
    case("QuotaExceeded", "where the condition has no message", [A, o.quota({"pods": "0"}), *o.refused("")], "compute"),
    case("QuotaNeedsResources", "typed", [A, o.quota({"limits.memory": "2Gi"}), deployment(asks=CPU)], "limits.memory"),
    case("QuotaNeedsResources", "in an older server's words",
         [A, *o.refused('pods "web-1-a" is forbidden: failed quota: compute: must specify limits.cpu,limits.memory')], "limits.cpu"),
    case("LimitRange", "typed", [A, o.limit_range(max={"cpu": "1"}), deployment(limits={"cpu": "2"})], "bounds"),
    case("LimitRange", "recorded", [A, *o.refused(
        'pods "web-1-a" is forbidden: [minimum memory usage per Container is 64Mi, but request is 1Mi, '
        "maximum cpu usage per Container is 1, but limit is 2]")], "64Mi"),
    case("LimitRange", "whose default limit is under the request",
         [A, o.limit_range(default={"cpu": "500m"}), deployment(asks=CPU)], "bounds", "500m"),
    case("LimitRange", "whose default limit is under the request, recorded", [A, o.limit_range(default={"cpu": "500m"}), *o.refused(
        'Pod "web-1-a" is invalid: spec.containers[0].resources.requests: Invalid value: "1": '
        "must be less than or equal to cpu limit of 500m", asks=CPU)], "bounds", "500m"),
    case("PriorityClassMissing", "typed",
         [A, stored(o.make("PriorityClass", "high", value=10)), deployment(priorityClassName="hihg")], "hihg"),
    case("ServiceAccountMissing", "recorded", [A, *o.refused(
        'pods "web-1-" is forbidden: error looking up service account default/robot: serviceaccount "robot" not found')], "robot"),
    case("CreateRefused", "by Pod Security", [A, *o.refused(
        'pods "web-1-a" is forbidden: violates PodSecurity "restricted:latest": runAsNonRoot != true')], "PodSecurity"),
    case("CreateRefused", "as no controller has seen it", [A, FULL_A, stored(deployment())], "only 0 of 1"),
    case("CreateRefused", "as no controller has seen the Job", [A, FULL_A, stored(workload("Job"))], "only 0 of 1"),
    case("CreateRefused", "without a reason", [A, *o.refused("")], "does not say why"),
    case("CreateRefused", "typed, over its own limit", [A, pod(asks={"cpu": "2"}, limits=CPU)], '"the request 2 is above'),
    case("CreateRefused", "by a webhook that is down", [A, *o.refused(
        'Internal error occurred: failed calling webhook "inject.mesh.example.com": no endpoints available for service "mesh"')],
         "inject.mesh.example.com"),
]

QUEUE = [
    case("Gated", "by a gate", [A, pod(schedulingGates=[{"name": "example.com/hold"}])], "example.com/hold"),
    case("Queued", "by Kueue", [A, pod(schedulingGates=[{"name": "kueue.x-k8s.io/admission"}])], "Kueue"),
    case("GangIncomplete", "under Volcano", [A, o.pending(
        schedulerName="volcano", said="1/3 tasks in gang unschedulable: pod group is not ready, 1 Pending, 3 minAvailable")]),
    case("SchedulerAbsent", "of another name", [A, deployment(schedulerName="my-scheduler")], "my-scheduler"),
    case("SchedulerAbsent", "as it crashes",
         [A, o.pending(said=None), o.failing("kube-scheduler-a", "a", "CrashLoopBackOff")], "kube-scheduler-a"),
    case("SchedulerAbsent", "for an hour", [A, o.pending(said=None)]),
]

NODES = [
    case("NoNodes", "at all", [deployment()]),
    case("Cordoned", "with the control plane left over", [CONTROL, node("a", unschedulable=True), deployment()], "cordoned"),
    case("Cordoned", "a single k3s node",
         [node("a", {CONTROL_PLANE: "true"}, ["node.kubernetes.io/unschedulable"], unschedulable=True), deployment()]),
    case("Cordoned", "while the other is full", [A, FULL_A, node("b", unschedulable=True), deployment(asks=CPU)]),
    case("Cordoned", "while each of the others has a replica",
         [A, B, node("c"), node("d", unschedulable=True), deployment(replicas=4, affinity=o.away_from("web"))], "d is cordoned"),
    case("NodeNotReady", "while each of the others has a replica",
         [A, B, o.dead_node("c"), deployment(replicas=3, affinity=o.away_from("web"))], "c is unreachable"),
    case("NodeNotReady", "without a network plugin",
         [o.control_plane(**NO_CNI), node("a", **NO_CNI), deployment()], "cni plugin not initialized"),
    case("NodeNotReady", "with the control plane left over", [CONTROL, o.dead_node("a"), deployment()], "stopped posting"),
    case("NodeNotReady", "under its local volume",
         [A, o.dead_node("b"), LOCAL, *o.bound(at=(HOST, "b")), USER], "unreachable", "data-disk"),
    case("NodeNotReady", "in the pool that it asks for",
         [A, o.dead_node("b", {"pool": "web"}), deployment(nodeSelector={"pool": "web"})]),
    case("NodePressure", "a single k3s node", [
        node("a", {CONTROL_PLANE: "true"}, ["node.kubernetes.io/disk-pressure"],
             conditions=[o.condition("Ready", "True"), o.condition("DiskPressure", "True", message="kubelet has disk pressure")]),
        deployment()], "disk"),
    case("NodePressure", "with the control plane left over",
         [CONTROL, node("a", taints=["node.kubernetes.io/memory-pressure"]), deployment()], "memory"),
    case("NodeUninitialized", "by a cloud controller",
         [CONTROL, node("a", taints=["node.cloudprovider.kubernetes.io/uninitialized=true"]), deployment()], "cloud controller"),
    case("NodeUninitialized", "by Cilium",
         [node("a", taints=["node.cilium.io/agent-not-ready=true:NoExecute"]), deployment()], "Cilium"),
    case("NodeUninitialized", "by a Cilium that crashes", [
        node("a", taints=["node.cilium.io/agent-not-ready=true"]), deployment(), o.failing("cilium-x", "a", "CrashLoopBackOff")],
         "cilium-x"),
    case("Taint", "of a single kubeadm node", [CONTROL, deployment()], CONTROL_PLANE),
    case("Taint", "of the control plane that it asks for", [CONTROL, A, deployment(nodeSelector={CONTROL_PLANE: ""})], CONTROL_PLANE),
    case("Taint", "of the pool that it asks for",
         [CONTROL, A, DATA_NODE, deployment(nodeSelector={"pool": "data"})], "dedicated=data"),
    case("Taint", "of the only nodes with a GPU", [CONTROL, A, GPU_NODE, deployment(asks={GPU: "1"})], GPU),
    case("Taint", "of the only workers", [CONTROL, node("a", taints=["CriticalAddonsOnly=true"]), deployment()], "CriticalAddonsOnly"),
    case("Taint", "tolerated with the wrong effect",
         [A, DATA_NODE, deployment(nodeSelector={"pool": "data"}, tolerations=[o.taint("dedicated=data:NoExecute")])], "NoExecute"),
    case("Taint", "tolerated in the wrong case, while the others are full",
         [A, FULL_A, DATA_NODE, deployment(asks=CPU, tolerations=[o.taint("dedicated=Data")])], "dedicated=Data"),
    case("NodeSelector", "with a suffix",
         [CONTROL, node("a", {"pool": "general"}), DATA_NODE, deployment(nodeSelector={"pool": "general-v2"})], "pool=general-v2"),
    case("NodeSelector", "that no node has", [CONTROL, A, deployment(nodeSelector={"ingress-ready": "true"})], "ingress-ready"),
    case("NodeSelector", "on a single kubeadm node", [CONTROL, deployment(nodeSelector={"disk": "ssd"})], "disk=ssd"),
    case("NodeSelector", "of a renamed key",
         [CONTROL, A, deployment(nodeSelector={"node-role.kubernetes.io/master": ""})], "master", CONTROL_PLANE),
    case("NodeSelector", "of another architecture", [A, deployment(nodeSelector={"kubernetes.io/arch": "arm64"})], "arm64"),
    case("NodeSelector", "whose labels are on different nodes",
         [A, node("b", {"disk": "ssd"}), deployment(nodeSelector={"disk": "ssd", ZONE: "east"})], "both"),
    case("NodeSelector", "of an empty GPU pool", [A, deployment(asks={GPU: "1"}, nodeSelector={"pool": "gpu"})], "pool=gpu"),
    case("NodeAffinity", "to a zone without nodes", [CONTROL, A, B, deployment(affinity=o.on_nodes(ZONE, "north"))], "north"),
    case("NodeAffinity", "away from the only node",
         [node("a", {CONTROL_PLANE: "true"}), deployment(affinity=o.on_nodes(CONTROL_PLANE, operator="DoesNotExist"))], CONTROL_PLANE),
]

ROOM = [
    case("TooLarge", "in memory", [CONTROL, A, deployment(asks={"cpu": "1", "memory": "20Gi"})], "20Gi", "16Gi"),
    case("TooLarge", "for all but the control plane", [o.control_plane(offers={"cpu": "16"}), A, deployment(asks={"cpu": "8"})]),
    case("TooLarge", "by its limit", [A, deployment(limits={"cpu": "500"})], "limit"),
    case("TooLarge", "by a LimitRange", [A, o.limit_range(default={"memory": "32Gi"}), deployment()], "LimitRange"),
    case("TooLarge", "by an init container", [A, deployment(initContainers=[o.container("prepare", {"cpu": "8"})])], "prepare"),
    case("TooLarge", "in GPUs", [A, node("gpu", offers={GPU: "1"}), deployment(asks={GPU: "2"})], GPU),
    case("TooLarge", "in ephemeral storage",
         [node("a", offers={"ephemeral-storage": "20Gi"}), deployment(asks={"ephemeral-storage": "50Gi"})], "ephemeral-storage"),
    case("NoRoom", "with the control plane left over", [CONTROL, A, FULL_A, deployment(asks=CPU)], "cpu", "db-a"),
    case("NoRoom", "with another team's pool left over", [DATA_NODE, A, FULL_A, deployment(asks=CPU)], "cpu"),
    case("NoRoom", "on the one node that is large enough", [A, FULL_A, node("b", offers={"cpu": "1"}), node("c", offers={"cpu": "1"}),
                                                            deployment(asks={"cpu": "2"})], "db-a"),
    case("NoRoom", "on the one node with enough memory", [A, FULL_A, *(node(name, offers={"memory": "1Gi"}) for name in "bcd"),
                                                          deployment(asks={"cpu": "1", "memory": "2Gi"})], "cpu", "db-a"),
    case("NoRoom", "under a second scheduler", [A, FULL_A, o.pending(schedulerName="second", asks=CPU, said=None),
                                                o.event("Pod/web", "FailedScheduling", "0/1 nodes are available.")], "cpu"),
    case("NoRoom", "for all replicas together", [A, deployment(replicas=5, asks=CPU)]),
    case("NoRoom", "for a DaemonSet's pod", [A, B, FULL_A, workload("DaemonSet", asks=CPU)], "db-a"),
    case("NoRoom", "as the GPU is taken",
         [A, node("gpu", offers={GPU: "1"}), running("infer", "gpu", asks={GPU: "1"}), deployment(asks={GPU: "1"})], "GPU", "infer"),
    case("NoRoom", "after the quota was raised", [
        A, FULL_A, stateful(2, asks=CPU), o.pending("web-0", "StatefulSet/web", at=o.NOW, asks=CPU),
        o.event("StatefulSet/web", "FailedCreate", OVER_QUOTA, o.EARLIER)]),
    case("NoRoom", "where its claim is not in the dump", [A, FULL_A, o.pending(asks=CPU, claims=["data"])], "cpu"),
    case("ResourceNotOffered", "without a device plugin", [CONTROL, A, deployment(asks={GPU: "1"})], GPU),
    case("ResourceNotOffered", "on tainted nodes that it tolerates", [
        A, node("gpu", taints=[GPU]), deployment(asks={GPU: "1"}, tolerations=[{"key": GPU, "operator": "Exists"}])], GPU),
    case("ResourceNotOffered", "as its device plugin crashes", [
        A, stored(workload("DaemonSet", "nvidia-device-plugin"), desiredNumberScheduled=1), deployment(asks={GPU: "1"}),
        o.failing("nvidia-device-plugin-a", "a", "CrashLoopBackOff", owner="DaemonSet/nvidia-device-plugin")], "CrashLoopBackOff"),
    case("ResourceNotOffered", "as its device plugin does not tolerate the taint", [
        A, node("gpu", {"pool": "gpu"}, ["sku=gpu"]), workload("DaemonSet", "nvidia-device-plugin"),
        deployment(asks={GPU: "1"}, tolerations=[o.taint("sku=gpu")])], "nvidia-device-plugin", "sku=gpu"),
    case("ResourceNotOffered", "huge pages", [A, deployment(asks={"cpu": "1", "hugepages-2Mi": "1Gi"})], "hugepages-2Mi"),
    case("PodLimit", "of a small instance", [CONTROL, node("a", offers={"pods": "1"}), running("db", "a"), deployment()]),
    case("HostPort", "of a DaemonSet", [A, running("proxy", "a", port=80), workload("DaemonSet", port=80)], "80", "proxy"),
    case("HostPort", "of its own replicas", [CONTROL, A, B, deployment(replicas=3, port=443)], "443"),
    case("Devices", "without a driver", [
        A, o.make("DeviceClass", "gpu", spec={}), pod(resourceClaims=[{"name": "gpu", "resourceClaimName": "gpu"}]),
        o.make("ResourceClaim", "gpu", spec={"devices": {"requests": [{"name": "one", "exactly": {"deviceClassName": "gpu"}}]}})]),
]

OTHER_PODS = [
    case("PodAffinity", "to a pod that does not run", [A, deployment(affinity=o.near("cache"))], "app=cache"),
    case("PodAffinity", "to a pod on a full node", [A, B, FULL_A, deployment(asks=CPU, affinity=o.near("db"))], "app=db", "cpu"),
    case("PodAntiAffinity", "with more replicas than workers",
         [CONTROL, A, B, workload("StatefulSet", replicas=3, affinity=o.away_from("web"))], "app=web"),
    case("PodAntiAffinity", "on a single node", [A, deployment(replicas=2, affinity=o.away_from("web"))]),
    case("PodAntiAffinity", "of another pod", [A, running("db", "a", affinity=o.away_from("web")), deployment()], "db"),
    case("Spread", "over a key that nodes lack", [node("a"), node("b"), deployment(topologySpreadConstraints=o.spread())], ZONE),
    case("Spread", "into a full zone", [A, B, FULL_B, deployment(replicas=2, asks=CPU, topologySpreadConstraints=o.spread())], "west"),
    case("Spread", "that counts the control plane",
         [CONTROL, A, deployment(replicas=2, topologySpreadConstraints=o.spread(HOST))], "control"),
    case("RolloutDeadlock", "by anti-affinity", [A, *rollout(affinity=o.away_from("web")), successor(affinity=o.away_from("web"))]),
    case("RolloutDeadlock", "by a host port", [A, *rollout(port=80), successor(port=80)]),
    case("RolloutDeadlock", "by the one GPU", [node("a", offers={GPU: "1"}), *rollout(asks={GPU: "1"}), successor(asks={GPU: "1"})]),
]

CLAIMS = [
    case("ClaimMissing", "by a slip", [A, claim("date"), USER], "data"),
    case("ClaimMissing", "typed", [A, deployment(claims=["data"])], "data"),
    case("ClaimMissing", "as it is being deleted", [A, stored(claim(), meta=DELETING), USER], "being deleted"),
    case("StorageClassMissing", "stored", [A, CLOUD, claim(of="gp2"), USER], "gp2"),
    case("StorageClassMissing", "in a StatefulSet's template", [A, CLOUD, workload(
        "StatefulSet", own={"volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": o.claim_spec(of="gp2")}]})], "gp2"),
    case("NoDefaultStorageClass", "among some", [A, CLOUD, claim(), USER], "cloud"),
    case("NoDefaultStorageClass", "on bare metal", [CONTROL, A, claim(), USER]),
    case("NoVolume", "of a class without a provisioner", [CONTROL, A, LOCAL, claim(of="local"), USER], "local"),
    case("NoVolume", "of its volume mode", [A, LOCAL, volume(volumeMode="Block"), claim(of="local"), USER], "Block"),
    case("NoVolume", "of the class that it has", [A, volume(), claim(of="", volumeName="disk"), USER], "class"),
    case("VolumeTooSmall", "by its unit", [A, LOCAL, volume(size="10G"), claim(of="local"), USER], "10Gi", "10G"),
    case("VolumeTooSmall", "of a class that is only a name", [A, volume(size="1Gi", of="manual"), claim(of="manual"), USER]),
    case("VolumeAccessMode", "for many", [A, LOCAL, volume(), claim(of="local", mode="ReadWriteMany"), USER], "ReadWriteMany"),
    case("VolumeSelector", "by a label",
         [A, LOCAL, volume(labels={"tier": "slow"}), claim(of="local", selector={"matchLabels": {"tier": "fast"}}), USER],
         "tier=fast"),
    case("VolumeTaken", "Released", [A, LOCAL, volume(phase="Released", holder="data"), claim(of="local"), USER], "Released"),
    case("VolumeTaken", "Released, and named by the claim",
         [A, CLOUD, volume(of="cloud", phase="Released", holder="data"), claim(of="cloud", volumeName="disk"), USER], "Released"),
    case("VolumeTaken", "reserved", [A, LOCAL, volume(holder="other"), claim(of="local"), USER], "other"),
    case("VolumeTaken", "bound", [A, LOCAL, *o.bound("other"), claim(of="local"), USER], "other"),
    case("VolumeTaken", "bound, and without a class", [A, *o.bound("other", of=""), claim(), USER], "other"),
    case("NotProvisioned", "without its driver", [A, o.csi_node("a", "other"), CLOUD, claim(of="cloud"), USER], "No CSINode"),
    case("NotProvisioned", "by a driver that fails", [A, CLOUD, claim(of="cloud"), USER, o.event(
        "PersistentVolumeClaim/data", "ProvisioningFailed", "failed to provision volume: rpc error: code = Internal desc = denied")],
         "denied"),
    case("NotProvisioned", "by a driver that gave its node up", [
        A, o.storage_class("cloud", "disk.csi.example.com"), claim(of="cloud"), USER,
        o.event("PersistentVolumeClaim/data", "ProvisioningFailed", "rpc error: desc = no disks left")], "no disks left"),
    case("NotProvisioned", "after a node was chosen", [
        A, o.storage_class("local-path", "rancher.io/local-path"), o.pending(claims=["data"], said=None),
        stored(claim(of="local-path"), meta={"annotations": {"volume.kubernetes.io/selected-node": "a"}})], "rancher.io/local-path"),
]

VOLUMES = [
    case("VolumeElsewhere", "in a zone without nodes", [A, LOCAL, *o.bound(at=(ZONE, "west")), USER], "west"),
    case("VolumeElsewhere", "in a full zone",
         [A, B, FULL_B, LOCAL, *o.bound(at=(ZONE, "west")), o.pending(claims=["data"], asks=CPU)], "west", "cpu"),
    case("VolumeElsewhere", "on a node that is gone", [CONTROL, A, LOCAL, *o.bound(at=(HOST, "gone")), USER], "gone"),
    case("VolumeElsewhere", "than its selector",
         [A, B, LOCAL, *o.bound(at=(ZONE, "west")), o.pending(claims=["data"], nodeSelector={ZONE: "east"})], "west"),
    case("VolumeElsewhere", "free, on a node of another name",
         [A, LOCAL, volume(at=(HOST, "my-node")), claim(of="local"), USER], "my-node"),
    case("VolumeElsewhere", "free, on the control plane",
         [CONTROL, A, LOCAL, volume(at=(HOST, "control")), claim(of="local"), USER], CONTROL_PLANE),
    case("VolumeElsewhere", "to be made on a node that is gone", [
        A, o.storage_class("local-path", "rancher.io/local-path"), USER,
        stored(claim(of="local-path"), meta={"annotations": {"volume.kubernetes.io/selected-node": "gone"}})], "gone"),
    case("VolumeInUse", "by one pod", [A, *o.bound(mode="ReadWriteOncePod"), running("db", "a", claims=["data"]), USER], "db"),
    case("AttachLimit", "of one", [A, o.csi_node("a", allocatable={"count": 1}), *o.bound(), *o.bound("other"),
                                   running("db", "a", claims=["other"]), USER]),
    case("StorageCapacity", "of a driver that reports it", [
        A, o.storage_class("lvm", "lvm.example.com"), o.make("CSIDriver", "lvm.example.com", spec={"storageCapacity": True}),
        o.make("CSIStorageCapacity", "a", storageClassName="lvm", capacity="5Gi", nodeTopology={"matchLabels": {HOST: "a"}}),
        claim(of="lvm"), USER], "10Gi"),
]

NOT_STUCK = [
    case("Fits", "typed", [A, B, deployment(replicas=2)]),
    case("Fits", "with a claim that waits for it", [A, LOCAL, volume(), claim(of="local"), deployment(claims=["data"])]),
    case("Preempting", "a lower priority",
         [A, FULL_A, o.make("PriorityClass", "high", value=10), deployment(asks=CPU, priorityClassName="high")], "db-a"),
    case("NotStarting", "without its image", [A, o.failing("web", "a", "ImagePullBackOff")], "ImagePullBackOff"),
    case("NotStarting", "on another architecture",
         [A, o.failing("web", "a", "ErrImagePull", "no match for platform in manifest: not found")], "linux/amd64"),
    case("NotStarting", "without its ConfigMap", [A, o.failing("web", "a", "ContainerCreating"),
                                                  o.event("Pod/web", "FailedMount", 'configmap "settings" not found')], "settings"),
    case("NotStarting", "on a node that does not exist", [A, stored(pod(nodeName="gone"), phase="Pending")], "gone", "not there"),
    case("NotStarting", "as its nodeName keeps its claim from being bound",
         [A, LOCAL, volume(), claim(of="local"), stored(pod(nodeName="a", claims=["data"]), phase="Pending")], "nodeName"),
]

CASES = CONTROLLER + ADMISSION + QUEUE + NODES + ROOM + OTHER_PODS + CLAIMS + VOLUMES + NOT_STUCK
