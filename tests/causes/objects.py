"""Small objects for small clusters. They are typed, unless `stored` has been through them."""

EARLIER, NOW = "2026-03-01T09:00:00Z", "2026-03-01T10:00:00Z"
HOST, ZONE, GPU = "kubernetes.io/hostname", "topology.kubernetes.io/zone", "nvidia.com/gpu"
CONTROL_PLANE = "node-role.kubernetes.io/control-plane"
GROUPS = {
    "apps/v1": "Deployment ReplicaSet StatefulSet DaemonSet",
    "batch/v1": "Job CronJob",
    "storage.k8s.io/v1": "StorageClass CSINode CSIDriver CSIStorageCapacity",
    "scheduling.k8s.io/v1": "PriorityClass",
    "resource.k8s.io/v1": "ResourceClaim DeviceClass",
}


def make(kind, name, labels=None, meta=None, **fields):
    version = next((version for version, kinds in GROUPS.items() if kind in kinds.split()), "v1")
    return {"apiVersion": version, "kind": kind, "metadata": {"name": name, "labels": labels or {}, **(meta or {})}, **fields}


def stored(obj, owner=None, at=EARLIER, meta=None, **status):
    metadata = {**obj["metadata"], "uid": f"{obj['kind']}-{obj['metadata']['name']}", "creationTimestamp": at, **(meta or {})}
    if obj["kind"] not in ("Node", "PersistentVolume", "StorageClass", "PriorityClass"):
        metadata.setdefault("namespace", "default")
    if owner:
        kind, name = owner.split("/")
        reference = {"apiVersion": make(kind, name)["apiVersion"], "kind": kind, "name": name, "uid": f"{kind}-{name}"}
        metadata["ownerReferences"] = [{**reference, "controller": True}]
    return {**obj, "metadata": metadata, "status": {**obj.get("status", {}), **status}}


def condition(kind, status, **more):
    return {"type": kind, "status": status, **more}


def taint(text):
    rest, _, effect = text.partition(":")
    key, _, value = rest.partition("=")
    return {"key": key, "value": value, "effect": effect or "NoSchedule"}


def node(name, labels=None, taints=(), offers=None, conditions=(), **spec):
    conditions = [{**each, "lastHeartbeatTime": NOW} for each in conditions or [condition("Ready", "True")]]
    labels = {HOST: name, "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64", **(labels or {})}
    return stored(make("Node", name, labels, spec={"taints": [taint(each) for each in taints], **spec}),
                  allocatable={"cpu": "4", "memory": "16Gi", "pods": "110", **(offers or {})}, conditions=conditions)


def control_plane(name="control", taints=(), **more):
    return node(name, {CONTROL_PLANE: ""}, [CONTROL_PLANE, *taints], **more)


def dead_node(name, labels=None):
    return node(name, labels, ["node.kubernetes.io/unreachable", "node.kubernetes.io/unreachable:NoExecute"],
                conditions=[condition("Ready", "Unknown", message="Kubelet stopped posting node status.")])


def container(name="app", asks=None, limits=None, **more):
    limits = {**{key: value for key, value in (asks or {}).items() if "/" in key or "hugepages" in key}, **(limits or {})}
    return {"name": name, "image": name, "resources": {"requests": asks or {}, "limits": limits}, **more}


def pod_spec(asks=None, limits=None, claims=(), port=None, **more):
    ports = [{"containerPort": port, "hostPort": port}] if port else []
    volumes = [{"name": each, "persistentVolumeClaim": {"claimName": each}} for each in claims]
    return {"containers": [container("app", asks, limits, ports=ports)], "volumes": volumes, **more}


def pod(name="web", labels=None, **spec):
    return make("Pod", name, labels or {"app": name.split("-")[0]}, spec=pod_spec(**spec))


def running(name, on, owner=None, labels=None, meta=None, **spec):
    return stored(pod(name, labels, nodeName=on, **spec), owner, meta=meta, phase="Running", conditions=[condition("Ready", "True")])


def pending(name="web", owner=None, labels=None, at=EARLIER, said="0/1 nodes are available.", **spec):
    refusal = condition("PodScheduled", "False", reason="Unschedulable", message=said)
    return stored(pod(name, labels, **spec), owner, at, phase="Pending", conditions=[refusal] if said else [])


def failing(name, on, reason, message="", owner=None, **spec):
    state = {"name": "app", "state": {"waiting": {"reason": reason, "message": message}}}
    return stored(pod(name, nodeName=on, **spec), owner, phase="Pending", conditions=[condition("Ready", "False")],
                  containerStatuses=[state])


def workload(kind, name="web", replicas=1, own=None, **spec):
    """`own` is for the workload's spec, and the rest for that of its pods."""
    labels = {"app": name}
    fields = {"selector": {"matchLabels": labels}, "replicas": replicas}
    if kind == "Job":
        fields, spec = {"parallelism": replicas}, {**spec, "restartPolicy": "Never"}
    elif kind == "DaemonSet":
        del fields["replicas"]
    return make(kind, name, spec={**fields, "template": {"metadata": {"labels": labels}, "spec": pod_spec(**spec)}, **(own or {})})


def deployment(name="web", replicas=1, own=None, **spec):
    return workload("Deployment", name, replicas, own, **spec)


def event(about, reason, message, at=NOW):
    kind, name = about.split("/")
    subject = {"kind": kind, "name": name, "namespace": "default", "uid": f"{kind}-{name}"}
    return stored(make("Event", f"{name}.{reason.lower()}", involvedObject=subject, reason=reason, message=message,
                       lastTimestamp=at, type="Warning"), at=at)


def refused(message, **spec):
    """A Deployment whose ReplicaSet can create no pod."""
    failure = [condition("ReplicaFailure", "True", reason="FailedCreate", message=message)]
    return [stored(deployment(**spec), observedGeneration=1, conditions=failure),
            stored(workload("ReplicaSet", "web-1", **spec), "Deployment/web", observedGeneration=1, conditions=failure)]


def quota(hard, used=None):
    return stored(make("ResourceQuota", "compute", spec={"hard": hard}), hard=hard, used=used or dict.fromkeys(hard, "0"))


def limit_range(**limits):
    return make("LimitRange", "bounds", spec={"limits": [{"type": "Container", **limits}]})


def claim_spec(size="10Gi", of=None, mode="ReadWriteOnce", **more):
    return {"accessModes": [mode], "resources": {"requests": {"storage": size}}, **more,
            **({} if of is None else {"storageClassName": of})}


def claim(name="data", **spec):
    return stored(make("PersistentVolumeClaim", name, spec=claim_spec(**spec)), phase="Pending")


def matching(key, *values, operator="In"):
    return {"nodeSelectorTerms": [{"matchExpressions": [{"key": key, "operator": operator, "values": list(values)}]}]}


def volume(name="disk", size="10Gi", of="local", phase="Available", holder=None, at=None, labels=None, **more):
    spec = {"capacity": {"storage": size}, "accessModes": ["ReadWriteOnce"], "storageClassName": of,
            "csi": {"driver": "disk.csi.example.com", "volumeHandle": name}, **more}
    if holder:
        spec["claimRef"] = {"namespace": "default", "name": holder,
                            "uid": "deleted" if phase == "Released" else f"PersistentVolumeClaim-{holder}"}
    if at:
        spec["nodeAffinity"] = {"required": matching(*at)}
    return stored(make("PersistentVolume", name, labels, spec=spec), phase=phase)


def bound(name="data", at=None, of="local", mode="ReadWriteOnce"):
    done = {"annotations": {"pv.kubernetes.io/bind-completed": "yes"}}
    return [stored(claim(name, of=of, mode=mode, volumeName=f"{name}-disk"), meta=done, phase="Bound"),
            volume(f"{name}-disk", of=of, phase="Bound", holder=name, at=at, accessModes=[mode])]


def storage_class(name="local", provisioner="kubernetes.io/no-provisioner", waits=True, **more):
    mode = "WaitForFirstConsumer" if waits else "Immediate"
    return stored(make("StorageClass", name, provisioner=provisioner, volumeBindingMode=mode, **more))


def csi_node(name, driver="disk.csi.example.com", **more):
    return make("CSINode", name, spec={"drivers": [{"name": driver, "nodeID": name, **more}]})


def on_nodes(*term, **more):
    return {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": matching(*term, **more)}}


def near(app, key=HOST, kind="podAffinity"):
    term = {"topologyKey": key, "labelSelector": {"matchLabels": {"app": app}}}
    return {kind: {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}


def away_from(app, key=HOST):
    return near(app, key, "podAntiAffinity")


def spread(key=ZONE):
    return [{"topologyKey": key, "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": {"matchLabels": {"app": "web"}}}]
