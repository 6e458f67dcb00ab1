"""Draws a small, tight cluster and one event for it: a drain or a release."""

from __future__ import annotations

import copy
import json
import random
from typing import NamedTuple

from controlplane import Object

HOST, ZONE = "kubernetes.io/hostname", "topology.kubernetes.io/zone"
# Its value is the namespace. Every pod selects it, so that many draws can share a control plane.
OWN = "lab/draw"
PRIORITIES = {"low": -10, "high": 1000}
APPS = ("web", "api", "db", "cache", "queue")


class Ailment(NamedTuple):
    """One pod of the app is not ready, and stays so in this phase."""

    app: str
    phase: str


def manifest(kind: str, name: str, namespace: str | None, **fields: object) -> Object:
    group = {"PodDisruptionBudget": "policy/v1", "PriorityClass": "scheduling.k8s.io/v1"}.get(kind, "v1")
    metadata = {"name": name} | ({"namespace": namespace} if namespace else {})
    return {"apiVersion": "apps/v1" if kind.endswith(("Set", "Deployment")) else group, "kind": kind, "metadata": metadata, **fields}


def template_of(workload: Object) -> Object:
    return workload if workload["kind"] == "Pod" else workload["spec"]["template"]


def app_of(workload: Object) -> str:
    return str(template_of(workload)["metadata"]["labels"]["app"])


def requests_of(workload: Object) -> Object:
    return template_of(workload)["spec"]["containers"][0]["resources"]["requests"]


def millicores(workload: Object) -> int:
    return int(requests_of(workload)["cpu"].removesuffix("m"))


class Draw:
    """The takes of one seed differ only in their names, whose order is that in which kubectl evicts."""

    def __init__(self, seed: str, take: int = 0) -> None:
        self.namespace = f"{seed}-{take}"
        self.random = random.Random(seed)
        letters = "abcdefgh"
        self._initials = iter((letters, letters[::-1])[take] if take < 2 else random.Random(self.namespace).sample(letters, 8))
        is_drain = self.chance(0.5)
        self.nodes = self._nodes()
        self.workloads = self._workloads()
        self.ailments = [
            Ailment(app_of(each), self.random.choice(["Running", "Running", "Pending"]))
            for each in self.workloads if self.chance(0.14)
        ]
        self.policies = self._budgets(0.5 if is_drain else 0.15) + self._quotas(0.15 if is_drain else 0.35)
        self.drained: str | None = self.random.choice(self.nodes)["metadata"]["name"] if is_drain else None
        self.release = None if is_drain else self._release()

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def _nodes(self) -> list[Object]:
        sizes = self.random.sample(range(2000, 5200, 350), self.random.randint(3, 6))
        zones, has_pool = self.random.randint(2, 3), len(sizes) > 3 and self.chance(0.35)
        nodes = []
        for index, size in enumerate(sizes):
            name, is_apart = f"{self.namespace}-n{index}", has_pool and index == len(sizes) - 1
            room = {"cpu": f"{size}m", "memory": f"{size * 2}Mi", "pods": "30"}
            node = manifest(
                "Node", name, None,
                spec={"taints": [{"key": "dedicated", "value": "data", "effect": "NoSchedule"}] if is_apart else []},
                status={"capacity": room, "allocatable": room, "conditions": [{"type": "Ready", "status": "True"}]},
            )
            node["metadata"]["labels"] = {
                OWN: self.namespace, HOST: name, ZONE: "abc"[index % zones], "disk": "hdd" if index % 3 == 1 else "ssd",
            }
            nodes.append(node)
        self._cpu = sum(sizes[:-1] if has_pool else sizes)
        return nodes

    def _workloads(self) -> list[Object]:
        """In the order of their creation, in which few preempt."""
        apps = APPS[: self.random.randint(2, 4)]
        share = int(self._cpu * self.random.uniform(0.45, 0.9) / len(apps))
        sets = [self._workload(self.random.choice(["Deployment"] * 3 + ["StatefulSet"] * 2), app, share) for app in apps]
        sets.sort(key=lambda each: -PRIORITIES.get(template_of(each)["spec"].get("priorityClassName"), 0))
        agents = [self._workload("DaemonSet", "agent", 0)] if self.chance(0.45) else []
        return agents + sets + ([self._workload("Pod", "bare", 0)] if self.chance(0.12) else [])

    def _workload(self, kind: str, app: str, share: int) -> Object:
        """Its replicas ask for about `share` millicores together."""
        name, replicas = f"{next(self._initials)}-{app}", self.random.randint(1, min(5, len(self.nodes) + 1))
        cpu = min(share // replicas, self.random.randrange(1300, 2000, 10)) // 10 * 10 or self.random.randrange(100, 500, 10)
        labels = {"app": app, "tier": "front" if app in APPS[:2] else "back"}
        pod = self._pod_spec(app, cpu, replicas if share else None)
        if kind == "Pod":
            bare = manifest(kind, name, self.namespace, spec=pod)
            bare["metadata"]["labels"] = labels
            return bare
        spec: Object = {"selector": {"matchLabels": {"app": app}}, "template": {"metadata": {"labels": labels}, "spec": pod}}
        if kind == "Deployment":
            spec |= {"replicas": replicas, "strategy": self._strategy()}
        elif kind == "StatefulSet":
            spec |= {"replicas": replicas, "serviceName": app, "podManagementPolicy": self.random.choice(["OrderedReady", "Parallel"])}
        else:
            surge, unavailable = self.random.choice([(0, 1), (0, "50%"), (1, 0), ("50%", 0)])
            spec["updateStrategy"] = {"rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}}
        return manifest(kind, name, self.namespace, spec=spec)

    def _strategy(self) -> Object:
        if self.chance(0.15):
            return {"type": "Recreate"}
        if self.chance(0.35):
            return {"type": "RollingUpdate"}
        surge, unavailable = self.random.choice([(1, 0), (1, 0), (0, 1), (1, 1), (2, 0), ("100%", 0), ("50%", "50%"), (0, "30%")])
        return {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}}

    def _pod_spec(self, app: str, cpu: int, replicas: int | None) -> Object:
        requests = {"cpu": f"{cpu}m", "memory": f"{int(cpu * self.random.uniform(0.8, 2.2))}Mi"}
        container: Object = {"name": "app", "image": f"{app}:1", "resources": {"requests": requests}}
        spec: Object = {"containers": [container], "nodeSelector": {OWN: self.namespace}}
        own = {"labelSelector": {"matchLabels": {"app": app}}}
        fits_apart = replicas is None or replicas <= len(self.nodes)
        if self.chance(0.3):
            spec["tolerations"] = [{"key": "dedicated", "operator": "Exists"}]
        if self.chance(0.25):
            spec["priorityClassName"] = self.random.choice(list(PRIORITIES))
        if fits_apart and self.chance(0.15 if replicas else 0.3):
            container["ports"] = [{"containerPort": 80, "hostPort": self.random.randint(8000, 8003)}]
        if replicas and fits_apart and self.chance(0.25):
            term = own | {"topologyKey": ZONE if replicas <= 2 and self.chance(0.5) else HOST}
            spec["affinity"] = {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}
        elif replicas and self.chance(0.25):
            rule = {"maxSkew": self.random.choice([1, 1, 2]), "topologyKey": self.random.choice([ZONE, ZONE, HOST])}
            spec["topologySpreadConstraints"] = [own | rule | {"whenUnsatisfiable": "DoNotSchedule"}]
        return spec

    def _budgets(self, share: float) -> list[Object]:
        budgets = []
        for workload in self.workloads:
            if (replicas := workload["spec"].get("replicas")) and self.chance(share):
                budgets.append(self._budget({"app": app_of(workload)}, replicas))
        if self.chance(share / 4):
            budgets.append(self._budget({"tier": "front"}, 3))
        return budgets

    def _budget(self, labels: dict[str, str], replicas: int) -> Object:
        least: list[int | str] = [1, replicas - 1, replicas - 1, replicas, "50%", "67%", "100%"]
        most: list[int | str] = [0, 1, 1, 1, 2, "10%", "50%"]
        key, values = self.random.choice([("minAvailable", least), ("maxUnavailable", most)])
        spec = {"selector": {"matchLabels": labels}, key: self.random.choice(values)}
        if self.chance(0.3):
            spec["unhealthyPodEvictionPolicy"] = "AlwaysAllow"
        return manifest("PodDisruptionBudget", "-".join(labels.values()), self.namespace, spec=spec)

    def _quotas(self, share: float) -> list[Object]:
        if not self.chance(share):
            return []
        counts = [each["spec"].get("replicas", 1 if each["kind"] == "Pod" else len(self.nodes)) for each in self.workloads]
        cpu = sum(count * millicores(each) for count, each in zip(counts, self.workloads, strict=True))
        hard = self.random.choice([
            {"pods": str(sum(counts) + self.random.choice([-1, 0, 0, 1, 2]))},
            {"requests.cpu": f"{cpu + self.random.choice([-200, 0, 0, 500, 1500, 3000])}m"},
        ])
        return [manifest("ResourceQuota", "team", self.namespace, spec={"hard": hard})]

    def _release(self) -> Object:
        if self.chance(0.15):
            kind = self.random.choice(["Deployment", "StatefulSet", "DaemonSet"])
            return self._workload(kind, "new", 0 if kind == "DaemonSet" else int(self._cpu * self.random.uniform(0.1, 0.4)))
        running = self.random.choice([each for each in self.workloads if each["kind"] != "Pod"])
        release = copy.deepcopy(running)
        running["metadata"]["annotations"] = {"kubectl.kubernetes.io/last-applied-configuration": json.dumps(release)}
        spec, pod = release["spec"], template_of(release)["spec"]
        changes = ["image", "requests", "requests", "selector"] + ["replicas"] * ("replicas" in spec)
        for change in self.random.sample(changes, self.random.choice([1, 1, 2])):
            if change == "image":
                pod["containers"][0]["image"] += ".1"
            elif change == "requests":
                requests_of(release)["cpu"] = f"{int(millicores(release) * self.random.choice([0.6, 1.2, 1.5, 2, 3]))}m"
            elif change == "selector":
                pod["nodeSelector"] |= self.random.choice([{"disk": "ssd"}, {"disk": "ssd"}, {"disk": "nvme"}, {ZONE: "a"}])
            else:
                spec["replicas"] = max(1, spec["replicas"] + self.random.choice([-1, 1, 2, 3]))
        if release["kind"] == "StatefulSet" and self.chance(0.35):
            spec["updateStrategy"] = {"rollingUpdate": {"partition": self.random.randint(1, spec["replicas"])}}
        return release
