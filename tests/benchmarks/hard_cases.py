"""Additions to the large cluster that its seven shapes leave out. All grow with the number of nodes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

import large
from controlplane import Object
from scenarios import HOST, PREFERRED, REQUIRED, ZONE, expression, manifest

DRIVER, PODS = "disk.example.com", 50
DISK = {"accessModes": ["ReadWriteOnce"]}


def stored(item: Object) -> Object:
    item["metadata"]["uid"] = f"{item['kind']}-{item['metadata']['name']}"
    return item


def host(index: int) -> str:
    return f"node-{index:05}"


def pod(name: str, cpu: str = "10m", priority: str = "low", **spec: Any) -> Object:
    result = large.pod(name, 0, cpu, priority)
    result["metadata"]["labels"] = {"app": "hard", "shape": "hard"}
    result["spec"] |= spec
    return result


def volume(name: str, storage_class: str, place: Object, **spec: Any) -> Object:
    return manifest("PersistentVolume", name, status={"phase": "Bound" if spec else "Available"}, spec=DISK | spec | {
        "capacity": {"storage": "10Gi"}, "storageClassName": storage_class, "csi": {"driver": DRIVER, "volumeHandle": name},
        "nodeAffinity": {"required": {"nodeSelectorTerms": [{"matchExpressions": [place]}]}},
    })


def claim(name: str, storage_class: str, **spec: Any) -> Object:
    result = manifest("PersistentVolumeClaim", name, "team-0", spec=DISK | spec | {
        "storageClassName": storage_class, "resources": {"requests": {"storage": "1Gi"}},
    })
    result["metadata"]["annotations"] = {"pv.kubernetes.io/bind-completed": "yes"} if spec else {}
    return result


def mounts(*claims: str) -> list[Object]:
    return [{"name": name, "persistentVolumeClaim": {"claimName": name}} for name in claims]


def bound(name: str, zone: int) -> Iterator[Object]:
    yield volume(name, "cloud", expression(ZONE, "In", f"zone-{'abc'[zone % 3]}"), claimRef={"namespace": "team-0", "name": name})
    yield claim(name, "cloud", volumeName=name)


def volumes(nodes: int) -> Iterator[Object]:
    """Each node has a free local volume and two attached ones. Each pod has a bound claim and a delayed one."""
    for name, provisioner in (("local", "kubernetes.io/no-provisioner"), ("cloud", DRIVER)):
        yield manifest("StorageClass", name, provisioner=provisioner, volumeBindingMode="WaitForFirstConsumer")
    for index in range(nodes):
        yield manifest(
            "CSINode", host(index), spec={"drivers": [{"name": DRIVER, "nodeID": host(index), "allocatable": {"count": 25}}]}
        )
        yield volume(f"local-{index}", "local", expression(HOST, "In", host(index)))
        for name in (f"a-{index}", f"b-{index}"):
            yield from bound(name, index)
            yield pod(name, nodeName=host(index), volumes=mounts(name))
    for index in range(PODS):
        yield from bound(f"data-{index}", index)
        yield claim(f"scratch-{index}", "local")
        yield pod(f"hard-{index}", volumes=mounts(f"data-{index}", f"scratch-{index}"))


def devices(nodes: int) -> Iterator[Object]:
    """Each node has eight devices, one of them taken. Each pod selects two with CEL."""
    driver = "gpu.example.com"
    yield manifest("DeviceClass", "gpu", spec={"selectors": [{"cel": {"expression": f'device.driver == "{driver}"'}}]})
    wanted = {"deviceClassName": "gpu", "allocationMode": "ExactCount", "count": 2,
              "selectors": [{"cel": {"expression": f'device.attributes["{driver}"].model == "m1"'}}]}
    spec = {"devices": {"requests": [{"name": "gpu", "exactly": wanted}]}}
    for index in range(nodes):
        yield manifest(
            "ResourceSlice",
            host(index),
            spec={
                "driver": driver,
                "nodeName": host(index),
                "pool": {"name": host(index), "generation": 1, "resourceSliceCount": 1},
                "devices": [
                    {"name": f"gpu-{n}", "attributes": {"model": {"string": f"m{index % 3}"}, "index": {"int": n}}} for n in range(8)
                ],
            },
        )
        taken = {"request": "gpu", "driver": driver, "pool": host(index), "device": "gpu-0"}
        yield manifest(
            "ResourceClaim", f"taken-{index}", "team-0", spec=spec, status={"allocation": {"devices": {"results": [taken]}}}
        )
    for index in range(PODS):
        yield manifest("ResourceClaim", f"hard-{index}", "team-0", spec=spec)
        yield pod(f"hard-{index}", resourceClaims=[{"name": "gpu", "resourceClaimName": f"hard-{index}"}])


def replicas(nodes: int) -> Iterator[Object]:
    selector = {"labelSelector": {"matchLabels": {"app": "hard"}}}
    for index in range(4 * nodes):
        yield pod(
            f"hard-{index}",
            topologySpreadConstraints=[selector | {"topologyKey": ZONE, "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}],
            affinity={"podAntiAffinity": {PREFERRED: [{"weight": 100, "podAffinityTerm": selector | {"topologyKey": HOST}}]}},
        )


def selectors(_nodes: int) -> Iterator[Object]:
    def everywhere(topology: str, requirement: Object) -> Object:
        return {"topologyKey": topology, "namespaceSelector": {}, "labelSelector": {"matchExpressions": [requirement]}}

    for index in range(PODS):
        yield pod(f"hard-{index}", affinity={
            "podAffinity": {REQUIRED: [everywhere(ZONE, expression("tier", "NotIn", "web"))]},
            "podAntiAffinity": {PREFERRED: [{"weight": 1, "podAffinityTerm": everywhere(HOST, expression("canary", "DoesNotExist"))}]},
        })


def budgets(nodes: int) -> Iterator[Object]:
    for app in range(nodes * 2 // 5):
        yield manifest(
            "PodDisruptionBudget", f"app-{app}", f"team-{app % large.TEAMS}",
            spec={"maxUnavailable": 1, "selector": {"matchLabels": {"app": f"app-{app}"}}}, status={"disruptionsAllowed": app % 2},
        )
    for index in range(PODS):
        yield pod(f"hard-{index}", f"{12000 + index}m", "high")


CASES: dict[str, tuple[str, Callable[[int], Iterator[Object]]]] = {
    "A cycle with two claims, among 15,000 volumes": ("explain", volumes),
    "A cycle with a device claim, among 40,000 devices": ("explain", devices),
    "A cycle with `NotIn` and `DoesNotExist` over all namespaces": ("explain", selectors),
    "A cycle that preempts under 2,000 budgets": ("explain", budgets),
    "A cycle while 20,000 replicas with spread and anti-affinity land": ("simulate", replicas),
}


def deployment(name: str, namespace: str = "app-0") -> list[Object]:
    labels = {"app": name, "team": "shop"}
    spec = {"containers": [{"name": "main", "image": "app", "resources": {"requests": {"cpu": "100m"}}}]}
    template = {"metadata": {"labels": labels}, "spec": spec}
    return [manifest("Deployment", name, namespace, spec={"replicas": 3, "selector": {"matchLabels": labels}, "template": template})]


def deployment_with_pod(name: str) -> list[Object]:
    [owner] = deployment(name)
    own = manifest("Pod", f"{name}-6d5f8b7c9-b7k2p", "app-0", spec=owner["spec"]["template"]["spec"])
    own["metadata"] |= owner["spec"]["template"]["metadata"]
    return [owner, own]


def deployment_with_quota(name: str) -> list[Object]:
    return [manifest("ResourceQuota", name, name, spec={"hard": {"pods": "2"}}), *deployment(name, name)]


TYPED: dict[str, Callable[[str], list[Object]]] = {
    "": deployment,
    ", each beside one of its pods": deployment_with_pod,
    ", each under a quota that refuses a pod": deployment_with_quota,
}
