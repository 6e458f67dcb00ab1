"""A large cluster of Deployments, with pending pods of seven shapes. The same for every call."""

from __future__ import annotations

import json
import random
import textwrap
from collections.abc import Iterator
from pathlib import Path
from string import Template

import yaml

from controlplane import Object
from scenarios import GPU, HOST, PREFERRED, REQUIRED, ZONE, expression, manifest

SHAPES = ("plain", "node-affinity", "spread", "anti-affinity", "affinity", "no-fit", "preempts")
REPLICAS, TEAMS = 30, 100

# An object with $placeholders, and their values for each copy of it.
Batch = tuple[Object, list[dict[str, str]]]


def node(index: int) -> Object:
    name, has_gpu = f"node-{index:05}", index % 20 == 0
    allocatable = {"cpu": "15890m", "memory": "63439624Ki", "ephemeral-storage": "95491281146", "pods": "110"}
    images = [
        {"names": [f"registry.example.com/app-{(index * 7 + i * 13) % 500}:1.0"], "sizeBytes": 180_000_000}
        for i in range(12)
    ]
    result = manifest(
        "Node", name,
        spec={"taints": [{"key": GPU, "value": "present", "effect": "NoSchedule"}]} if has_gpu else {},
        status={"allocatable": allocatable | ({GPU: "8"} if has_gpu else {}), "images": images},
    )
    result["metadata"]["labels"] = {
        HOST: name, ZONE: f"zone-{'abc'[index % 3]}", "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64",
        "node.kubernetes.io/instance-type": f"type-{index % 7}", "pool": f"pool-{index % 10}",
    }
    return result


def pod(name: str, app: int, cpu: str, priority_class: str) -> Object:
    container = {
        "name": "main", "image": f"registry.example.com/app-{app % 500}:1.0",
        "resources": {"requests": {"cpu": cpu, "memory": f"{256 << app % 3}Mi"}},
    }
    priority = {"priorityClassName": priority_class, "priority": {"low": 100, "high": 1000}[priority_class]}
    result = manifest("Pod", name, f"team-{app % TEAMS}", spec={"containers": [container], **priority})
    result["metadata"]["labels"] = {"app": f"app-{app}", "tier": ("web", "api", "data")[app % 3]}
    return result


def term(app: int, topology: str) -> Object:
    return {"topologyKey": topology, "labelSelector": {"matchLabels": {"app": f"app-{app}"}}}


def running_pod(app: int) -> Object:
    result = pod(f"app-{app}-$replica", app, f"{100 + app % 8 * 100}m", "low")
    result["spec"]["nodeName"] = "$node"
    result["status"] = {"phase": "Running", "startTime": "$started"}
    if app % 10 == 0:
        result["spec"]["affinity"] = {"podAntiAffinity": {REQUIRED: [term(app, HOST)]}}
    if app % 10 == 1:
        result["spec"]["affinity"] = {"podAntiAffinity": {PREFERRED: [{"weight": 50, "podAffinityTerm": term(app, HOST)}]}}
    return result


def pending_pod(index: int, apps: int) -> Object:
    shape, app = SHAPES[index % len(SHAPES)], index * 11 % apps
    cpu = {"no-fit": 15000, "preempts": 12000}.get(shape, 200) + index % 800
    result = pod(f"pending-{index}", app, f"{cpu}m", "high" if shape == "preempts" else "low")
    result["metadata"]["labels"]["shape"] = shape
    pools = [expression("pool", "In", *(f"pool-{(index + i) % 10}" for i in range(5)))]
    result["spec"] |= {
        "node-affinity": {
            "tolerations": [{"key": GPU, "operator": "Exists"}],
            "affinity": {"nodeAffinity": {
                REQUIRED: {"nodeSelectorTerms": [{"matchExpressions": pools}]},
                PREFERRED: [{"weight": 10, "preference": {"matchExpressions": [expression(ZONE, "In", "zone-a")]}}],
            }},
        },
        "spread": {"topologySpreadConstraints": [
            {**term(app, ZONE), "maxSkew": 5, "whenUnsatisfiable": "DoNotSchedule"},
            {**term(app, HOST), "maxSkew": 1, "whenUnsatisfiable": "ScheduleAnyway"},
        ]},
        "anti-affinity": {"affinity": {"podAntiAffinity": {REQUIRED: [term(app, HOST)]}}},
        "affinity": {"affinity": {"podAffinity": {REQUIRED: [term(app, ZONE)]}}},
    }.get(shape, {})
    return result


def add_bulk(template: Object) -> Object:
    """Adds the fields that fill a real dump and that the scheduler never reads."""
    since: Object = {"lastProbeTime": None, "lastTransitionTime": "$started", "status": "True"}
    probe = {"httpGet": {"path": "/healthz", "port": 8080, "scheme": "HTTP"}, "periodSeconds": 10, "timeoutSeconds": 1}
    template["metadata"] |= {
        "creationTimestamp": "$started", "uid": "00000000-0000-4000-8000-$serial", "resourceVersion": "$serial",
        "annotations": {"prometheus.io/port": "8080", "checksum/config": "9f2c" * 16},
    }
    template["spec"] |= {"dnsPolicy": "ClusterFirst", "restartPolicy": "Always", "serviceAccountName": "default"}
    template["spec"]["containers"][0] |= {
        "env": [{"name": f"SETTING_{i}", "value": f"value-{i}"} for i in range(8)],
        "livenessProbe": probe, "readinessProbe": dict(probe), "terminationMessagePath": "/dev/termination-log",
    }
    template["status"] |= {
        "conditions": [{**since, "type": t} for t in ("Initialized", "Ready", "ContainersReady", "PodScheduled")],
        "containerStatuses": [{
            "name": "main", "ready": True, "restartCount": 0, "containerID": "containerd://" + "5e" * 32,
            "imageID": "registry.example.com/app@sha256:" + "c4" * 32, "state": {"running": {"startedAt": "$started"}},
        }],
        "qosClass": "Burstable",
    }
    return dict(json.loads(json.dumps(template)))


def replica_set(app: int) -> Object:
    template = running_pod(app)
    del template["spec"]["nodeName"]
    labels = template["metadata"]["labels"]
    pods = {"metadata": {"labels": labels}, "spec": template["spec"]}
    spec = {"replicas": REPLICAS, "selector": {"matchLabels": labels}, "template": pods}
    result = manifest("ReplicaSet", f"app-{app}", template["metadata"]["namespace"], spec=spec)
    result["metadata"] |= {"uid": f"app-{app}", "creationTimestamp": "2026-01-01T00:00:00Z"}
    return result


def batches(nodes: int, pods: int, pending: int, bulky: bool, owned: bool = False) -> Iterator[Batch]:
    draw, apps = random.Random(0), pods // REPLICAS
    for team in range(TEAMS):
        yield manifest("Namespace", f"team-{team}"), [{}]
    for name, value in (("low", 100), ("high", 1000)):
        yield manifest("PriorityClass", name, value=value), [{}]
    for index in range(nodes):
        yield node(index), [{}]
    for app in range(apps):
        template = add_bulk(running_pod(app)) if bulky else running_pod(app)
        if owned:
            yield replica_set(app), [{}]
            owner = {"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": f"app-{app}", "uid": f"app-{app}", "controller": True}
            template["metadata"]["ownerReferences"] = [owner]
        yield template, [
            {"replica": str(replica), "node": f"node-{host:05}", "serial": f"{serial:012}",
             "started": f"2026-01-{1 + serial // 86400:02}T{serial // 3600 % 24:02}:{serial // 60 % 60:02}:{serial % 60:02}Z"}
            for replica, host in enumerate(draw.sample(range(nodes), REPLICAS))
            for serial in [app * REPLICAS + replica]
        ]
    for index in range(pending):
        yield pending_pod(index, apps), [{}]


def objects(nodes: int, pods: int, pending: int) -> Iterator[Object]:
    for template, copies in batches(nodes, pods, pending, bulky=False):
        text = Template(json.dumps(template))
        yield from (json.loads(text.substitute(values)) for values in copies)


def write(nodes: int, pods: int, pending: int, path: Path, owned: bool = False) -> None:
    """One List, laid out as `kubectl get -o json` or `-o yaml` does: sorted keys, so `kind` comes after `items`."""
    as_json = path.suffix == ".json"
    with open(path, "w") as file:
        file.write('{\n    "apiVersion": "v1",\n    "items": [\n' if as_json else "apiVersion: v1\nitems:\n")
        separator = ""
        for template, copies in batches(nodes, pods, pending, bulky=True, owned=owned):
            if as_json:
                text = textwrap.indent(json.dumps(template, indent=4, sort_keys=True), " " * 8)
            else:
                text = yaml.dump([template], Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper))
                text = text.replace("$started", '"$started"').replace(": $serial", ': "$serial"')
            for values in copies:
                file.write(separator + Template(text).substitute(values))
                separator = ",\n" if as_json else ""
        file.write('\n    ],\n    "kind": "List"\n}\n' if as_json else "kind: List\n")
