"""What the scenarios of both autoscalers share: nodes, DaemonSets, volumes and the pending pod."""

from __future__ import annotations

import copy
import random
import uuid
from collections.abc import Sequence
from datetime import datetime, timedelta, timezone
from typing import Any

from catalogue import ARCH, OS, TYPE
from controlplane import KINDS, Object
from scenarios import HOST, PREFERRED, REQUIRED, ZONE, expression, manifest

NAMESPACE, DRIVER = "shop", "disk.csi.example.com"
ALIASES = {
    ARCH: "beta.kubernetes.io/arch", OS: "beta.kubernetes.io/os", TYPE: "beta.kubernetes.io/instance-type",
    ZONE: "failure-domain.beta.kubernetes.io/zone",
}
NOT_READY = {"key": "node.kubernetes.io/not-ready", "effect": "NoSchedule"}


def ago(seconds: int) -> str:
    return (datetime.now(timezone.utc) - timedelta(seconds=seconds)).strftime("%Y-%m-%dT%H:%M:%SZ")


def taint(key: str, value: str = "", effect: str = "NoSchedule") -> Object:
    return {"key": key, **({"value": value} if value else {}), "effect": effect}


def owner(kind: str, name: str) -> Object:
    return {"apiVersion": KINDS[kind][0], "kind": kind, "name": name, "controller": True}


def container(name: str, millicores: int, mebibytes: int) -> Object:
    requests = {"cpu": f"{millicores}m", "memory": f"{mebibytes}Mi"}
    return {"name": name, "image": f"example.com/{name}:1.4", "resources": {"requests": requests}}


def millicores(spec: Object) -> int:
    return sum(int(c["resources"]["requests"]["cpu"].removesuffix("m")) for c in spec["containers"])


def pinned_to(node: str) -> Object:
    return {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [{"matchFields": [expression("metadata.name", "In", node)]}]}}}


class Workloads:
    """After `build`, `objects` is the cluster and `pending` is the pod to ask about."""

    def __init__(self, seed: str) -> None:
        self.random = random.Random(seed)
        self.objects = [manifest("Namespace", NAMESPACE)]
        self.daemons: list[Object] = []
        self.outdated: dict[str, Object] = {}  # DaemonSet -> the container that its pods still run
        self.app = self.pick(("checkout", "search", "ledger", "render", "ingest"))
        self.pending = self.pod(self.app, self.pick((250, 500, 1000, 1500, 2000, 3500)), self.pick((256, 1024, 3072, 6144)))
        self.spec: Object = self.pending["spec"]
        self.daemon("net-agent", self.pick((25, 50, 100)), 64, tolerant=True)
        if self.chance(0.6):
            self.daemon("log-shipper", self.pick((100, 200)), self.pick((128, 256)), tolerant=self.chance(0.5))

    def add(self, kind: str, name: str, namespace: str | None = None, **fields: Any) -> Object:
        self.objects.append(manifest(kind, name, namespace, **fields))
        return self.objects[-1]

    def pick(self, choices: Sequence[Any]) -> Any:
        return self.random.choice(choices)

    def some(self, choices: Sequence[Any], least: int, most: int) -> list[Any]:
        return self.random.sample(list(choices), self.random.randint(least, most))

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def suffix(self, length: int = 5) -> str:
        return "".join(self.random.choices("bcdfghjklmnpqrstvwxz2456789", k=length))

    def uid(self) -> str:
        return str(uuid.UUID(int=self.random.getrandbits(128), version=4))

    # Nodes and what runs on them

    def node(self, name: str, shape: Object, labels: Object, taints: list[Object], ready: bool = True) -> Object:
        labels = {HOST: name, **labels}
        state = {"status": "True", "reason": "KubeletReady"} if ready else {"status": "False", "reason": "KubeletNotReady"}
        node = self.add("Node", name, spec={"taints": taints if ready else [*taints, NOT_READY]}, status={
            "capacity": shape["capacity"], "allocatable": shape["allocatable"],
            "conditions": [{"type": "Ready", **state, "lastTransitionTime": ago(7200 if ready else 10)}],
        })
        node["metadata"]["labels"] = labels | {old: labels[key] for key, old in ALIASES.items() if key in labels}
        return node

    def pod(self, app: str, cpu: int, memory: int) -> Object:
        replica_set = f"{app}-{self.suffix(9)}"
        pod = manifest("Pod", f"{replica_set}-{self.suffix()}", NAMESPACE, spec={"containers": [container(app, cpu, memory)]})
        pod["metadata"] |= {"labels": {"app": app}, "ownerReferences": [{**owner("ReplicaSet", replica_set), "uid": self.uid()}]}
        return pod

    def run(self, pod: Object, node: Object) -> Object:
        pod["spec"]["nodeName"] = node["metadata"]["name"]
        pod["spec"].setdefault("tolerations", [{"key": t["key"], "operator": "Exists"} for t in node["spec"]["taints"]])
        self.objects.append({**pod, "status": {"phase": "Running"}})
        return pod

    def daemon(self, name: str, cpu: int, memory: int, tolerant: bool, selector: Object | None = None) -> Object:
        spec = {
            "containers": [container(name, cpu, memory)], "nodeSelector": selector or {OS: "linux"},
            "tolerations": [{"operator": "Exists"}] if tolerant else [],
        }
        template = {"metadata": {"labels": {"app": name}}, "spec": spec}
        self.daemons.append(self.add("DaemonSet", name, "kube-system", spec={
            "selector": {"matchLabels": {"app": name}}, "template": template,
        }))
        return spec

    def daemon_pod(self, daemon: Object, node: str) -> Object:
        name, template = daemon["metadata"]["name"], copy.deepcopy(daemon["spec"]["template"])
        spec: Object = {**template["spec"], "affinity": pinned_to(node)}
        if name in self.outdated:
            spec["containers"] = [self.outdated[name]]
        pod = manifest("Pod", f"{name}-{self.suffix()}", "kube-system", spec=spec)
        pod["metadata"] |= {**template["metadata"], "ownerReferences": [owner("DaemonSet", name)]}
        return pod

    def populate(self, node: Object, apps: Sequence[str] = (), full: bool = True) -> list[Object]:
        """Runs the daemons that fit and one pod per app, which are returned. A full node has 100m left at most."""
        room = int(node["status"]["allocatable"]["cpu"].removesuffix("m")) - 100 * len(apps)
        repels = any(t["effect"] != "PreferNoSchedule" for t in node["spec"]["taints"])
        for daemon in self.daemons:
            pod = self.daemon_pod(daemon, node["metadata"]["name"])
            spec = pod["spec"]
            selected = spec["nodeSelector"].items() <= node["metadata"]["labels"].items()
            if selected and (spec["tolerations"] or not repels) and millicores(spec) <= room:
                room -= millicores(self.run(pod, node)["spec"])
        if full and room > 100:
            self.run(self.pod("worker", room - 100, 512), node)
        return [self.run(self.pod(app, 100, 128), node) for app in apps]

    # The pending pod

    def request(self, **amounts: str) -> None:
        self.spec["containers"][0]["resources"]["requests"] |= amounts

    def request_device(self, resource: str, count: int) -> None:
        self.spec["containers"][0]["resources"]["limits"] = {resource: str(count)}

    def affinity(self, kind: str) -> Object:
        return self.spec.setdefault("affinity", {}).setdefault(kind, {})

    def terms(self) -> list[Object]:
        return self.affinity("nodeAffinity").setdefault(REQUIRED, {"nodeSelectorTerms": []})["nodeSelectorTerms"]

    def require(self, key: str, operator: str, *values: str) -> None:
        if operator == "In" and len(values) == 1 and self.chance(0.7):
            self.spec.setdefault("nodeSelector", {})[key] = values[0]
            return
        if not self.terms():
            self.terms().append({})
        for term in self.terms():
            term.setdefault("matchExpressions", []).append(expression(key, operator, *values))

    def prefer(self, weight: int, wish: Object) -> None:
        preferences = self.affinity("nodeAffinity").setdefault(PREFERRED, [])
        preferences.append({"weight": weight, "preference": {"matchExpressions": [wish]}})

    def tolerate(self, target: Object, correctly: bool = True) -> None:
        right = (target, {"key": target["key"], "operator": "Exists"})
        other_effect = "NoExecute" if target["effect"] == "NoSchedule" else "NoSchedule"
        wrong = ({**target, "value": "other"}, {**target, "effect": other_effect})
        self.spec.setdefault("tolerations", []).append(self.pick(right if correctly else wrong))

    def term_about(self, app: str, key: str) -> Object:
        return {"topologyKey": key, "labelSelector": {"matchLabels": {"app": app}}}

    def spread_over(self, key: str, when: str = "DoNotSchedule") -> Object:
        constraint = {**self.term_about(self.app, key), "maxSkew": 1, "whenUnsatisfiable": when}
        self.spec.setdefault("topologySpreadConstraints", []).append(constraint)
        return constraint

    def mount(self) -> str:
        volumes = self.spec.setdefault("volumes", [])
        claim = f"data-{self.app}-{len(volumes)}"
        volumes.append({"name": f"data-{len(volumes)}", "persistentVolumeClaim": {"claimName": claim}})
        return claim

    def claim(self, zones: Sequence[str] = (), binding: str = "WaitForFirstConsumer") -> Object:
        """Mounts an unbound claim whose class allows these zones."""
        name, storage_class = self.mount(), f"block-{self.suffix(3)}"
        allowed = [{"matchLabelExpressions": [{"key": ZONE, "values": list(zones)}]}] if zones else []
        self.add("StorageClass", storage_class, provisioner=DRIVER, volumeBindingMode=binding, allowedTopologies=allowed)
        return self.add("PersistentVolumeClaim", name, NAMESPACE, spec={
            "accessModes": ["ReadWriteOnce"], "storageClassName": storage_class, "resources": {"requests": {"storage": "20Gi"}},
        })

    def bound_claim(self, key: str, *values: str) -> None:
        """Mounts a claim whose volume has one node affinity term per value."""
        claim, volume = self.claim(), f"pvc-{self.uid()}"
        source = {"local": {"path": "/mnt/disk0"}} if key == HOST else {"csi": {"driver": DRIVER, "volumeHandle": volume}}
        terms = [{"matchExpressions": [expression(key, "In", value)]} for value in values]
        self.add("PersistentVolume", volume, status={"phase": "Bound"}, spec={
            **source, "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "20Gi"},
            "storageClassName": claim["spec"]["storageClassName"], "nodeAffinity": {"required": {"nodeSelectorTerms": terms}},
            "claimRef": {"namespace": NAMESPACE, "name": claim["metadata"]["name"]},
        })
        claim["metadata"]["annotations"] = {"pv.kubernetes.io/bind-completed": "yes"}
        claim["spec"]["volumeName"], claim["status"] = volume, {"phase": "Bound"}

    def become_daemon_pod(self, node: str) -> None:
        """The pending pod is that of a new DaemonSet, on a node with no room for it."""
        self.daemon("scanner", self.pick((300, 500)), 256, tolerant=True)
        self.pending = self.daemon_pod(self.daemons.pop(), node)
