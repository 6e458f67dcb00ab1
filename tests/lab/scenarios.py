"""Random clusters, each drawn from a seed, that exercise one family of scheduling rules."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Any

from controlplane import KINDS, Object
from oracle import CONFIG_HEAD

HOST, ZONE, RACK = "kubernetes.io/hostname", "topology.kubernetes.io/zone", "example.com/rack"
GPU, CSI, DRA = "nvidia.com/gpu", "disk.csi.example.com", "gpu.example.com"
REQUIRED, PREFERRED = (f"{when}DuringSchedulingIgnoredDuringExecution" for when in ("required", "preferred"))
NAMESPACES = {"default": {}, "shop": {"team": "retail"}, "batch": {"team": "data"}}
APPS = ("web", "db", "cache", "queue")
OWNERS = {"web": "ReplicaSet", "db": "StatefulSet", "cache": "ReplicaSet", "queue": "ReplicationController"}
ZONES = ("zone-a", "zone-b", "zone-c")
EFFECTS = ("NoSchedule", "PreferNoSchedule", "PreferNoSchedule", "NoExecute")
IMAGES = {"nginx:1.30": 70e6, "postgres:17": 450e6, "example.com/model:latest": 1800e6, "busybox:1.37": 4e6}
PRIORITIES = {"idle": -10, "low": 100, "normal": 1000, "high": 100000, "patient": 200000}

BASE = {"taints", "node-affinity", "ports", "pod-affinity", "spread", "resources"}
FAMILIES = {
    **{name: {name} for name in sorted(BASE)},
    "volumes": {"volumes"},
    "preemption": {"preemption"},
    "config": {"config", "resources", "taints", "node-affinity", "spread", "pod-affinity"},
    "mixed": BASE | {"volumes", "preemption"},
    "devices": {"devices"},
    "owners": {"owners"},
    "wide": BASE | {"preemption", "owners", "wide"},
}


def manifest(kind: str, name: str, namespace: str | None = None, **fields: Any) -> Object:
    metadata = {"name": name, **({"namespace": namespace} if namespace else {})}
    return {"apiVersion": KINDS[kind][0], "kind": kind, "metadata": metadata, **fields}


def expression(key: str, operator: str, *values: str) -> Object:
    return {"key": key, "operator": operator, **({"values": list(values)} if values else {})}


def owned_by(pod: Object) -> Object:
    """Metadata for an object that the pod controls. The pod gets a UID, and so must look as the API server stores it."""
    for resources in (container["resources"] for container in pod["spec"]["containers"]):
        if "limits" in resources:
            resources.setdefault("requests", dict(resources["limits"]))
    name = pod["metadata"]["name"]
    uid = pod["metadata"].setdefault("uid", f"uid-of-{name}")
    return {"ownerReferences": [{"apiVersion": "v1", "kind": "Pod", "name": name, "uid": uid, "controller": True}]}


class Scenario:
    pending = 4

    def __init__(self, family: str, seed: str, version: str, features: set[str] | None = None) -> None:
        self.random = random.Random(f"{family}/{seed}/{version}")
        self.version = version
        self.features = FAMILIES[family] if features is None else features
        # Many rules at once would leave no node feasible, so each is then used less often.
        self.density = 1.0 if len(self.features) == 1 else 0.3
        wide = "wide" in self.features  # Past 100 nodes, upstream draws lots for the preemption candidates.
        self.nodes = [f"node-{i}" for i in range(self.random.randint(*((65, 100) if wide else (3, 8))))]
        self.crowded = family == "preemption" or (wide and self.chance(0.5))
        self.objects: list[Object] = []

    def build(self) -> list[Object]:
        for name, labels in NAMESPACES.items():
            self.add("Namespace", name)["metadata"]["labels"] = labels
        self.objects += [self.node(name) for name in self.nodes]
        self.add_cluster_objects()
        least, most = (1, 2) if not self.crowded else (6, 7) if "wide" in self.features else (3, 5)
        for index in range(self.random.randint(least * len(self.nodes), most * len(self.nodes))):
            self.objects.append(self.running_pod(index))
        self.objects += [self.pending_pod(f"pending-{index}") for index in range(self.pending)]
        if self.uses("preemption", 0.25):
            nominated = self.pod("nominated")
            nominated["spec"]["priorityClassName"] = self.pick(["normal", "high"])
            self.objects.append({**nominated, "status": {"nominatedNodeName": self.pick(self.nodes)}})
        return self.objects

    def add(self, kind: str, name: str, namespace: str | None = None, **fields: Any) -> Object:
        self.objects.append(manifest(kind, name, namespace, **fields))
        return self.objects[-1]

    def pick(self, choices: Sequence[Any]) -> Any:
        return self.random.choice(choices)

    def some(self, choices: Sequence[Any], most: int) -> list[Any]:
        return self.random.sample(list(choices), self.random.randint(1, most))

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def uses(self, feature: str, probability: float) -> bool:
        return feature in self.features and self.chance(probability * self.density)

    # Nodes and cluster-wide objects

    def node(self, name: str) -> Object:
        labels = {HOST: name}
        for key, values, share in (
            (ZONE, ZONES, 0.9), (RACK, ("r1", "r2"), 0.7), ("disk", ("ssd", "hdd"), 0.7),
            ("cores", ("2", "8", "32", "many"), 0.8),
        ):
            if self.chance(share):
                labels[key] = self.pick(values)
        sizes = ("2", "3") if "preemption" in self.features else ("1930m", "4", "7910m", "16")
        allocatable = {
            "cpu": self.pick(sizes), "memory": self.pick(("3977624Ki", "8Gi", "16G", "32Gi")),
            "ephemeral-storage": self.pick(("20Gi", "95491281146")), "pods": "110",
        }
        if self.uses("resources", 0.4):
            allocatable |= {GPU: self.pick("0124"), "hugepages-2Mi": self.pick(("0", "512Mi"))}
        if self.uses("resources", 0.15):
            allocatable["pods"] = self.pick("23")
        spec: Object = {}
        if self.uses("taints", 0.7) or self.uses("spread", 0.15) or self.uses("preemption", 0.1):
            spec["taints"] = [
                {"key": key, "value": self.pick(("", "a", "b")), "effect": self.pick(EFFECTS)}
                for key in self.some(("dedicated", "spot", GPU), 2)
            ]
        if self.uses("taints", 0.15):
            spec["unschedulable"] = True
        images = [{"names": [image], "sizeBytes": int(size)} for image, size in IMAGES.items() if self.chance(0.3)]
        node = manifest("Node", name, spec=spec, status={"allocatable": allocatable, "images": images})
        node["metadata"]["labels"] = labels
        return node

    def add_cluster_objects(self) -> None:
        if "preemption" in self.features:
            for name, value in PRIORITIES.items():
                policy = "Never" if name == "patient" else "PreemptLowerPriority"
                self.add("PriorityClass", name, value=value, preemptionPolicy=policy)
            for app in self.some(APPS, 3):
                spec = {"minAvailable": 1, "selector": {"matchLabels": {"app": app}}}
                status = {"disruptionsAllowed": self.pick((0, 0, 1, 2))}
                self.add("PodDisruptionBudget", app, "default", spec=spec, status=status)
        if self.features & {"spread", "owners"}:
            for app in self.some(APPS, 2):
                self.add("Service", app, "default", spec={"clusterIP": "None", "selector": {"app": app}})
        if "owners" in self.features:
            self.add_owners()
        if "resources" in self.features:
            overhead = {"podFixed": {"cpu": "250m", "memory": "120Mi"}}
            self.add("RuntimeClass", "sandbox", handler="sandbox", overhead=overhead)
        if "volumes" in self.features:
            self.add_storage()
        if "devices" in self.features:
            self.add_devices()
        if "config" in self.features:
            self.objects.append({**CONFIG_HEAD, "profiles": [self.profile(n) for n in ("default-scheduler", "other")]})

    def add_owners(self) -> None:
        """Owners without replicas: only their selectors matter, for the default spread constraints."""
        for app, kind in OWNERS.items():
            for version in self.some(("v1", "v2"), 2):
                labels = {"app": app, **({"version": version} if self.chance(0.7) else {})}
                selector = labels if kind == "ReplicationController" else self.pick((
                    {"matchLabels": labels}, {"matchExpressions": [expression(k, "In", v) for k, v in labels.items()]},
                ))
                template = {"metadata": {"labels": labels}, "spec": {"containers": [{"name": "main", "image": "pause"}]}}
                spec = {"replicas": 0, "selector": selector, "template": template}
                self.add(kind, f"{app}-{version}", "default", spec=spec)

    # Pods

    def pod(self, name: str) -> Object:
        container = {"name": "main", "image": self.pick([*IMAGES, "example.com/model"]), "resources": self.resources()}
        spec: Object = {"containers": [container]}
        pod = manifest("Pod", name, self.pick(("default",) * 5 + ("shop", "batch")), spec=spec)
        pod["metadata"]["labels"] = {"app": self.pick(APPS), "version": self.pick(("v1", "v2"))}
        if "owners" in self.features and self.chance(0.85):
            kind, owner = OWNERS[pod["metadata"]["labels"]["app"]], "{app}-{version}".format(**pod["metadata"]["labels"])
            pod["metadata"]["ownerReferences"] = [
                {"apiVersion": KINDS[kind][0], "kind": kind, "name": owner, "uid": owner, "controller": self.chance(0.9)}
            ]
        if "resources" in self.features:
            self.add_pod_resources(spec)
        if self.uses("ports", 0.7) or self.uses("preemption", 0.08):
            container["ports"] = [
                {"containerPort": port, "hostPort": port, "protocol": self.pick(("TCP", "TCP", "UDP")),
                 "hostIP": self.pick(("", "0.0.0.0", "127.0.0.1", "127.0.0.2"))}
                for port in self.some((80, 443, 9100), 2)
            ]
        if self.uses("volumes", 0.7):
            spec["volumes"] = [
                {"name": f"v{i}", "persistentVolumeClaim": {"claimName": self.claim(pod, f"{name}-{i}")}}
                for i in range(self.pick((1, 1, 2)))
            ]
        return pod

    def resources(self) -> Object:
        if self.chance(0.12):
            return {}
        amounts = {
            "cpu": self.pick(("100m", "250m", "0.5", "750m", "1", "1500m")),
            "memory": self.pick(("64Mi", "300M", "512Mi", "1Gi", "1.5Gi", "2e9")),
        }
        if self.chance(0.15):
            del amounts[self.pick(list(amounts))]
        return {self.pick(("requests", "requests", "limits")): amounts}

    def add_pod_resources(self, spec: Object) -> None:
        extra = self.pick(({GPU: "1"}, {GPU: "2"}, {"ephemeral-storage": "15Gi"}, {"hugepages-2Mi": "256Mi"}))
        if self.uses("resources", 0.3):
            limits = {"cpu": self.pick(("100m", "3", "12")), **extra}
            spec["containers"].append({"name": "extra", "image": "busybox:1.37", "resources": {"limits": limits}})
        if self.uses("resources", 0.4):
            spec["initContainers"] = [
                {"name": f"init-{i}", "image": self.pick(list(IMAGES)), "resources": self.resources(),
                 **({"restartPolicy": "Always"} if self.chance(0.5) else {})}
                for i in range(self.random.randint(1, 3))
            ]
        if self.uses("resources", 0.15):
            spec["runtimeClassName"] = "sandbox"
        plain = len(spec["containers"]) == 1 and "initContainers" not in spec
        if self.version >= "1.34" and plain and self.uses("resources", 0.2):
            spec["resources"] = {"requests": {"cpu": "2", "memory": "3Gi"}}

    def running_pod(self, index: int) -> Object:
        pod = self.pod(f"running-{index}")
        pod["spec"]["nodeName"] = self.nodes[index % len(self.nodes)] if self.crowded else self.pick(self.nodes)
        phase = "Running" if self.chance(0.92) else self.pick(("Succeeded", "Failed", "Pending"))
        # Distinct start times keep the order of victims, and so the real verdict, deterministic.
        started = f"2026-01-01T{self.random.randrange(24):02}:{index % 60:02}:{index // 60:02}Z"
        pod["status"] = {"phase": phase, "startTime": started}
        if self.chance(0.05) and phase == "Running":
            pod["metadata"]["deletionTimestamp"] = "2026-01-02T00:00:00Z"
        if self.uses("pod-affinity", 0.3):
            pod["spec"]["affinity"] = self.pod_affinity()
        if "preemption" in self.features and self.chance(0.85):
            pod["spec"]["priorityClassName"] = self.pick(("idle", "low", "low", "normal", "high"))
        return pod

    def pending_pod(self, name: str) -> Object:
        pod = self.pod(name)
        spec = pod["spec"]
        affinity: Object = {}
        if self.uses("taints", 0.9) or self.uses("spread", 0.2):
            spec["tolerations"] = [self.toleration() for _ in range(self.random.randint(1, 3))]
        if self.uses("node-affinity", 0.3) or self.uses("spread", 0.25):
            spec["nodeSelector"] = {"disk": self.pick(("ssd", "hdd"))}
        if self.uses("node-affinity", 0.95):
            affinity["nodeAffinity"] = self.node_affinity()
        if self.uses("pod-affinity", 0.9) or self.uses("preemption", 0.2):
            affinity |= self.pod_affinity()
        if affinity:
            spec["affinity"] = affinity
        if self.uses("spread", 0.75) or self.uses("preemption", 0.15):
            spec["topologySpreadConstraints"] = [self.spread(pod, key) for key in self.some((HOST, ZONE, RACK), 2)]
        if "preemption" in self.features:
            spec["priorityClassName"] = self.pick(("low", "normal", "normal", "high", "high", "high", "patient"))
            if "resources" not in spec:
                spec["containers"][0]["resources"] = {"requests": {"cpu": self.pick(("1", "1500m", "2", "2", "2500m"))}}
        if "config" in self.features:
            spec["schedulerName"] = self.pick(("default-scheduler", "other"))
        if "devices" in self.features:
            spec["resourceClaims"] = [{"name": "gpu", "resourceClaimName": self.device_claim(pod)}]
        return pod

    def toleration(self) -> Object:
        key = self.pick(("dedicated", "spot", GPU, "node.kubernetes.io/unschedulable"))
        toleration = self.pick((
            {"key": key, "operator": "Exists"}, {"key": key, "value": self.pick(("", "a", "b"))},
            {"key": key, "operator": "Equal", "value": "a"}, {"operator": "Exists", "effect": self.pick(EFFECTS)},
        ))
        return {"effect": self.pick(EFFECTS), **toleration} if self.chance(0.4) else toleration

    def node_term(self) -> Object:
        if self.chance(0.05):
            return {}
        if self.chance(0.12):
            return {"matchFields": [expression("metadata.name", self.pick(("In", "In", "NotIn")), self.pick(self.nodes))]}
        return {"matchExpressions": self.some((
            expression(ZONE, "In", *self.some(ZONES, 2)), expression(ZONE, "NotIn", self.pick(ZONES)),
            expression("disk", "NotIn", "hdd"), expression(RACK, "Exists"), expression(RACK, "DoesNotExist"),
            expression("cores", "Gt", "4"), expression("cores", "Lt", "32"),
        ), 2)}

    def node_affinity(self) -> Object:
        affinity: Object = {}
        if self.chance(0.7):
            affinity[REQUIRED] = {"nodeSelectorTerms": [self.node_term() for _ in range(self.pick((1, 2, 2)))]}
        if self.chance(0.7):
            affinity[PREFERRED] = [
                {"weight": self.random.randint(1, 100), "preference": self.node_term()}
                for _ in range(self.random.randint(1, 3))
            ]
        return affinity

    def pod_term(self) -> Object:
        term: Object = {"topologyKey": self.pick((HOST, HOST, ZONE, RACK))}
        if self.chance(0.95):
            term["labelSelector"] = self.pick((
                {"matchLabels": {"app": self.pick(APPS)}}, {"matchLabels": {"app": self.pick(APPS)}},
                {"matchExpressions": [expression("app", self.pick(("In", "NotIn")), *self.some(APPS, 2))]},
            ))
            if self.chance(0.15):
                term[self.pick(("matchLabelKeys", "mismatchLabelKeys"))] = ["version"]
        if self.chance(0.2):
            term["namespaces"] = self.some(list(NAMESPACES), 2)
        if self.chance(0.2):
            term["namespaceSelector"] = self.pick(({}, {"matchLabels": {"team": "retail"}}))
        return term

    def pod_affinity(self) -> Object:
        affinity: Object = {}
        for side in self.some(("podAffinity", "podAntiAffinity"), 2):
            affinity[side] = {}
            if self.chance(0.5):
                affinity[side][REQUIRED] = [self.pod_term() for _ in range(self.pick((1, 1, 2)))]
            if self.chance(0.7):
                affinity[side][PREFERRED] = [{"weight": self.random.randint(1, 100), "podAffinityTerm": self.pod_term()}]
        return affinity

    def spread(self, pod: Object, key: str) -> Object:
        own = {"matchLabels": {"app": pod["metadata"]["labels"]["app"]}}
        wide = {"matchExpressions": [expression("app", "Exists")]}
        constraint = {
            "topologyKey": key, "maxSkew": self.pick((1, 1, 1, 2, 3)),
            "whenUnsatisfiable": self.pick(("DoNotSchedule", "ScheduleAnyway")),
            "labelSelector": self.pick((own, own, wide, wide, {}, {"matchLabels": {"app": self.pick(APPS)}})),
        }
        if constraint["whenUnsatisfiable"] == "DoNotSchedule" and self.chance(0.3):
            constraint["minDomains"] = self.pick((2, 4, 9))
        for policy in ("nodeAffinityPolicy", "nodeTaintsPolicy"):
            if self.chance(0.3):
                constraint[policy] = self.pick(("Honor", "Ignore"))
        if self.chance(0.2):
            constraint["matchLabelKeys"] = ["version"]
        return constraint

    # Storage

    def add_storage(self) -> None:
        late = "WaitForFirstConsumer"
        topology = [{"matchLabelExpressions": [{"key": ZONE, "values": self.some(ZONES, 2)}]}]
        self.add("StorageClass", "instant", provisioner=CSI, volumeBindingMode="Immediate")
        self.add("StorageClass", "zonal", provisioner=CSI, volumeBindingMode=late, allowedTopologies=topology)
        self.add("StorageClass", "local", provisioner="kubernetes.io/no-provisioner", volumeBindingMode=late)
        if self.chance(0.4):
            self.add("CSIDriver", CSI, spec={"storageCapacity": True})
            for zone in self.some(ZONES, 3):
                self.add("CSIStorageCapacity", zone, "default", storageClassName="zonal",
                         nodeTopology={"matchLabels": {ZONE: zone}}, capacity=self.pick(("8Gi", "1Ti")))
        for node in self.nodes:
            if self.chance(0.7):
                driver = {"name": CSI, "nodeID": node, "allocatable": {"count": self.pick((1, 2, 3, 25))}}
                self.add("CSINode", node, spec={"drivers": [driver]})
            if self.chance(0.5):
                self.volume(f"local-{node}", "local", expression(HOST, "In", node), "Available")

    def volume(self, name: str, storage_class: str, where: Object | None, phase: str) -> Object:
        source = {"local": {"path": "/mnt"}} if storage_class == "local" else {"csi": {"driver": CSI, "volumeHandle": name}}
        spec = {
            "capacity": {"storage": self.pick(("5Gi", "10Gi", "100Gi"))}, "accessModes": ["ReadWriteOnce"],
            "storageClassName": storage_class, **source,
        }
        if where:
            spec["nodeAffinity"] = {"required": {"nodeSelectorTerms": [{"matchExpressions": [where]}]}}
        return self.add("PersistentVolume", name, spec=spec, status={"phase": phase})

    def claim(self, pod: Object, name: str) -> str:
        namespace, running = pod["metadata"]["namespace"], name.startswith("running")
        others = [
            o["metadata"]["name"] for o in self.objects
            if o["kind"] == "PersistentVolumeClaim" and o["metadata"]["namespace"] == namespace
        ]
        style = "bound" if running else self.pick(
            ("bound",) * 4 + ("zonal",) * 3 + ("local",) * 3 + ("shared",) * 2 + ("instant", "missing")
        )
        if style == "shared" and others:
            return str(self.pick(others))
        if style in ("missing", "shared"):
            return name
        spec = {
            "accessModes": [self.pick(("ReadWriteOnce",) * 3 + ("ReadWriteOncePod",))],
            "storageClassName": "instant" if style == "bound" else style,
            "resources": {"requests": {"storage": self.pick(("1Gi", "10Gi", "50Gi"))}},
        }
        claim = self.add("PersistentVolumeClaim", name, namespace, spec=spec)
        if style == "bound":
            where = self.pick((None, expression(ZONE, "In", *self.some(ZONES, 2))))
            volume = self.volume(f"pv-{name}", "instant", where, "Bound")
            if self.chance(0.25):
                volume["metadata"]["labels"] = {ZONE: "__".join(self.some(ZONES, 2))}
            self.bind(claim, volume)
        return name

    @staticmethod
    def bind(claim: Object, volume: Object) -> None:
        volume["spec"]["claimRef"] = {"namespace": claim["metadata"]["namespace"], "name": claim["metadata"]["name"]}
        claim["spec"]["volumeName"] = volume["metadata"]["name"]
        claim["metadata"]["annotations"] = {"pv.kubernetes.io/bind-completed": "yes"}
        claim["status"] = {"phase": "Bound"}

    # Dynamic Resource Allocation

    def add_devices(self) -> None:
        self.add("DeviceClass", DRA, spec={"selectors": [{"cel": {"expression": f"device.driver == '{DRA}'"}}]})
        for node in self.nodes[1:]:
            devices = [
                {"name": f"gpu-{i}", "capacity": {"memory": {"value": self.pick(("16Gi", "40Gi", "80Gi"))}},
                 "attributes": {
                     "model": {"string": self.pick(("A100", "H100", "L4"))}, "numa": {"int": self.pick((0, 1))},
                     "shared": {"bool": self.chance(0.5)}, "firmware": {"version": self.pick(("1.2.0", "2.0.1"))}}}
                for i in range(self.random.randint(1, 4))
            ]
            pool = {"name": node, "generation": 1, "resourceSliceCount": 1}
            self.add("ResourceSlice", node, spec={"driver": DRA, "nodeName": node, "pool": pool, "devices": devices})
            if self.chance(0.4):
                result = {"request": "r0", "driver": DRA, "pool": node, "device": "gpu-0"}
                self.add("ResourceClaim", f"taken-{node}", "default",
                         spec={"devices": {"requests": [{"name": "r0", "exactly": {"deviceClassName": DRA}}]}},
                         status={"allocation": {"devices": {"results": [result]}}})

    def device_request(self) -> Object:
        attributes, capacity = f"device.attributes['{DRA}']", f"device.capacity['{DRA}']"
        lower = ".lowerAscii().startsWith('h')" if self.version >= "1.33" else ".startsWith('H')"  # Over the cost limit of 1.32.
        request: Object = {"deviceClassName": DRA if self.chance(0.95) else "absent.example.com"}
        request |= self.pick(({}, {}, {"count": 2}, {"count": 3}, {"allocationMode": "All"}))
        if self.chance(0.75):
            request["selectors"] = [{"cel": {"expression": self.pick((
                f"{attributes}.model == 'H100'", f"{attributes}.model in ['A100', 'H100'] && !{attributes}.shared",
                f"{capacity}.memory.compareTo(quantity('40Gi')) >= 0", f"{attributes}.model.matches('^[AL]')",
                f"{capacity}.memory.isGreaterThan(quantity('20G')) || {attributes}.numa > 0",
                f"{attributes}.firmware.isLessThan(semver('2.0.0'))", f"has({attributes}.link) || {attributes}.numa == 0",
                f"cel.bind(a, {attributes}, a.model{lower} ? a.numa == 1 : true)",
            ))}}]
        return request

    def device_claim(self, pod: Object) -> str:
        requests: list[Object] = [
            {"name": f"r{i}", "exactly": self.device_request()} if self.chance(0.8)
            else {"name": f"r{i}", "firstAvailable": [{"name": f"s{j}", **self.device_request()} for j in range(2)]}
            for i in range(self.pick((1, 1, 2)))
        ]
        devices: Object = {"requests": requests}
        if self.chance(0.3):
            devices["constraints"] = [{"matchAttribute": f"{DRA}/numa"}]
        name = pod["metadata"]["name"]
        self.add("ResourceClaim", name, pod["metadata"]["namespace"], spec={"devices": devices})
        return str(name)

    # Scheduler profiles

    def profile(self, name: str) -> Object:
        scorers = ("NodeResourcesFit", "NodeAffinity", "TaintToleration", "ImageLocality", "InterPodAffinity",
                   "PodTopologySpread", "NodeResourcesBalancedAllocation")

        def weighted() -> list[Object]:
            return [{"name": plugin, "weight": self.random.randint(1, 9)} for plugin in self.some(scorers, 3)]

        plugins = self.pick((
            {}, {"score": {"enabled": weighted()}}, {"multiPoint": {"enabled": weighted()}},
            {"score": {"disabled": [{"name": "*"}], "enabled": weighted()}},
            {"preScore": {"disabled": [{"name": "*"}]}, "score": {"disabled": [{"name": "*"}]}},
            {"filter": {"disabled": [{"name": "TaintToleration"}]}, "score": {"disabled": [{"name": "ImageLocality"}]}},
            {"multiPoint": {"disabled": [{"name": self.pick(("NodeAffinity", "PodTopologySpread", "DefaultPreemption"))}]}},
            {"filter": {"enabled": [{"name": "NodeResourcesFit"}, {"name": "InterPodAffinity"}]}},
        ))
        resources = [{"name": r, "weight": self.random.randint(1, 5)} for r in ("cpu", *self.some(("memory", GPU), 2))]
        shape = [{"utilization": u, "score": self.random.randint(0, 10)} for u in (0, self.random.randint(20, 80), 100)]
        strategy = {"resources": resources, **self.pick((
            {"type": "LeastAllocated"}, {"type": "MostAllocated"},
            {"type": "RequestedToCapacityRatio", "requestedToCapacityRatio": {"shape": shape}},
        ))}
        default_spread = {"maxSkew": 1, "topologyKey": ZONE, "whenUnsatisfiable": self.pick(("DoNotSchedule", "ScheduleAnyway"))}
        arguments = {
            "NodeResourcesFit": {"scoringStrategy": strategy, **self.pick(({}, {}, {"ignoredResourceGroups": ["nvidia.com"]}))},
            "NodeResourcesBalancedAllocation": {"resources": [{"name": r, "weight": 1} for r in ("cpu", "memory", GPU)]},
            "NodeAffinity": {"addedAffinity": self.node_affinity()},
            "InterPodAffinity": {"hardPodAffinityWeight": self.pick((0, 50)), "ignorePreferredTermsOfExistingPods": self.chance(0.5)},
            "PodTopologySpread": {"defaultingType": "List", "defaultConstraints": [default_spread]},
        }
        plugin_config = [{"name": plugin, "args": args} for plugin, args in arguments.items() if self.chance(0.5)]
        return {"schedulerName": name, "plugins": plugins, "pluginConfig": plugin_config}
