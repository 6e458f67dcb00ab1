"""Short ways to write the objects that the tests of fixes need. The workload in trouble is called `subject`."""

HOSTNAME = "kubernetes.io/hostname"
ZONE = "topology.kubernetes.io/zone"


def manifest(kind, name, version="v1", labels=None, **fields):
    return {"apiVersion": version, "kind": kind, "metadata": {"name": name, "labels": labels or {}}} | fields


def node(name, labels=None, taint=None, offers=None, ready=True, **spec):
    if taint:
        key, _, value = taint.partition("=")
        spec["taints"] = [{"key": key, "value": value, "effect": "NoSchedule"}]
    amounts = {"cpu": "4", "memory": "16Gi", "pods": "110"} | (offers or {})
    status = {"capacity": amounts, "allocatable": amounts, "conditions": [{"type": "Ready", "status": str(ready)}]}
    return manifest("Node", name, labels={HOSTNAME: name} | (labels or {}), spec=spec, status=status)


def pod_spec(requests=None, limits=None, ports=(), claim=None, **spec):
    resources = {"requests": requests or {}, "limits": limits or {}}
    volumes = {"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": claim}}]} if claim else {}
    return {"containers": [{"name": "app", "image": "app", "resources": resources, "ports": list(ports)}]} | volumes | spec


def pod(name="subject", labels=None, **spec):
    return manifest("Pod", name, labels={"app": name} | (labels or {}), spec=pod_spec(**spec))


def workload(kind, name="subject", own=None, labels=None, **spec):
    """`own` is for the workload's spec, and the rest for its template."""
    template = {"metadata": {"labels": {"app": name} | (labels or {})}, "spec": pod_spec(**spec)}
    selector = {} if kind == "Job" else {"selector": {"matchLabels": {"app": name}}}
    return manifest(kind, name, "batch/v1" if kind == "Job" else "apps/v1", spec=selector | {"template": template} | (own or {}))


def deployment(replicas=2, **spec):
    return workload("Deployment", own={"replicas": replicas}, **spec)


def stateful_set(replicas=2, own=None, **spec):
    return workload("StatefulSet", own={"replicas": replicas} | (own or {}), **spec)


def job(own=None, **spec):
    return workload("Job", own={"parallelism": 2, "completions": 2} | (own or {}), restartPolicy="Never", **spec)


def affinity(side, labels, key=HOSTNAME):
    return {side: {"requiredDuringSchedulingIgnoredDuringExecution": [{"topologyKey": key, "labelSelector": {"matchLabels": labels}}]}}


def node_affinity(key, *values):
    terms = [{"matchExpressions": [{"key": key, "operator": "In", "values": list(values)}]}]
    return {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": terms}}}


def spread(key=ZONE, **fields):
    selector = {"matchLabels": {"app": "subject"}}
    return [{"maxSkew": 1, "topologyKey": key, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": selector} | fields]


def quota(hard):
    return manifest("ResourceQuota", "compute", spec={"hard": hard})


def priority_class(name, value):
    return manifest("PriorityClass", name, "scheduling.k8s.io/v1", value=value)


def storage_class(name, binding="WaitForFirstConsumer", provisioner="example.com/disks"):
    return manifest("StorageClass", name, "storage.k8s.io/v1", provisioner=provisioner, volumeBindingMode=binding)


def claim(size="10Gi", mode="ReadWriteOnce", **spec):
    return manifest("PersistentVolumeClaim", "data", spec={"accessModes": [mode], "resources": {"requests": {"storage": size}}} | spec)


def claim_templates(**spec):
    return {"volumeClaimTemplates": [claim(**spec)]}


def volume(name="disk", size="10Gi", mode="ReadWriteOnce", **spec):
    source = {"csi": {"driver": "example.com", "volumeHandle": name}}
    return manifest("PersistentVolume", name, spec={"accessModes": [mode], "capacity": {"storage": size}} | source | spec)
