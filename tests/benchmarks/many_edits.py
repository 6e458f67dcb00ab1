"""Inputs on which edits and the search for fixes must stay linear."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from controlplane import Object
from scenarios import HOST, REQUIRED, manifest

NODES = 20


def nodes() -> Iterator[Object]:
    for index in range(NODES):
        node = manifest("Node", f"n{index}", status={"allocatable": {"cpu": "4", "memory": "8Gi", "pods": "100000"}})
        node["metadata"]["labels"] = {HOST: f"n{index}"}
        yield node


def pod(name: str, labels: Object, **spec: object) -> Object:
    result = manifest("Pod", name, "default", spec={"containers": [{"name": "app", "image": "app"}]} | spec)
    result["metadata"]["labels"] = labels
    return result


def deployments(count: int) -> Iterator[Object]:
    """All in one namespace, each with one running pod. The pod `p` is there to be asked about."""
    yield from nodes()
    yield pod("p", {})
    for index in range(count):
        name = f"app{index}"
        labels = {"app": name}
        template = {"metadata": {"labels": labels}, "spec": pod(name, labels)["spec"]}
        yield manifest("Deployment", name, "default", spec={"replicas": 1, "selector": {"matchLabels": labels}, "template": template})
        replica = pod(f"{name}-abc-x", labels | {"pod-template-hash": "abc"}, nodeName=f"n{index % NODES}")
        owner = {"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": f"{name}-abc", "uid": name, "controller": True}
        replica["metadata"]["ownerReferences"] = [owner]
        yield replica


def terms(side: str) -> Callable[[int], Iterator[Object]]:
    """Every node breaks every term of the pod `p`."""

    def make(count: int) -> Iterator[Object]:
        yield from nodes()
        for index in range(NODES):
            yield pod(f"other{index}", {"app": "other"}, nodeName=f"n{index}")
        operator = "In" if side == "podAffinity" else "NotIn"
        selectors = ({"matchExpressions": [{"key": "app", "operator": operator, "values": [f"v{index}"]}]} for index in range(count))
        yield pod("p", {}, affinity={side: {REQUIRED: [{"topologyKey": HOST, "labelSelector": each} for each in selectors]}})

    return make


CASES: dict[str, tuple[int, Callable[[int], Iterator[Object]], tuple[str, ...]]] = {
    "`scale --all` up, {:,} Deployments": (20000, deployments, ("explain", "p", "--edit=scale deploy --all --replicas=2")),
    "`scale --all` to 0, {:,} Deployments": (20000, deployments, ("explain", "p", "--edit=scale deploy --all --replicas=0")),
    "`--with` an export of {:,} Deployments": (20000, deployments, ("explain", "p", "--with={file}")),
    "`fix`, {:,} affinity terms": (10000, terms("podAffinity"), ("fix", "p")),
    "`fix`, {:,} anti-affinity terms": (10000, terms("podAntiAffinity"), ("fix", "p")),
}
