"""What groups that wait in Kueue, Volcano or YuniKorn add to `explain`."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from pathlib import Path

from bench import Bench, Row, duration, median_run
from controlplane import Object

GROUPS_EACH = 10
KUEUE, VOLCANO = "kueue.x-k8s.io/v1beta2", "scheduling.volcano.sh/v1beta1"


def stored(api_version: str, kind: str, name: str, spec: Object, **metadata: object) -> Object:
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "uid": name, **metadata}, "spec": spec}


def of_kueue(index: int, is_full: bool = True) -> Iterator[Object]:
    """Ten queues share a cohort. A full one has unequal jobs, and an empty one room for three jobs of four pods."""
    name = f"team-{index}"
    flavors = [{"name": "plain", "resources": [{"name": "cpu", "nominalQuota": 12}]}]
    groups = [{"coveredResources": ["cpu"], "flavors": flavors}]
    template = {"spec": {"containers": [{"name": "main", "resources": {"requests": {"cpu": "1"}}}]}}
    yield stored(KUEUE, "ResourceFlavor", "plain", {})
    yield stored(KUEUE, "ClusterQueue", name, {"namespaceSelector": {}, "cohortName": f"all-{index // 10}", "resourceGroups": groups})
    yield stored(KUEUE, "LocalQueue", name, {"clusterQueue": name}, namespace="batch")
    usage = [{"name": "main", "flavors": {"cpu": "plain"}, "resourceUsage": {"cpu": 12}}]
    status = {"admission": {"clusterQueue": name, "podSetAssignments": usage}}
    if is_full:
        yield stored(KUEUE, "Workload", name, {"queueName": name}, namespace="batch") | {"status": status}
    for job in range(GROUPS_EACH):
        spec = {"suspend": True, "parallelism": job + 1 if is_full else 4, "template": template}
        yield stored("batch/v1", "Job", f"{name}-{job}", spec, namespace="batch", labels={"kueue.x-k8s.io/queue-name": name})


def of_volcano(index: int) -> Iterator[Object]:
    name = f"team-{index}"
    yield stored(VOLCANO, "Queue", name, {"capability": {"cpu": 12}})
    holder = {"queue": name, "minMember": 12, "minResources": {"cpu": 12}}
    yield stored(VOLCANO, "PodGroup", name, holder, namespace="batch") | {"status": {"phase": "Inqueue"}}
    for job in range(GROUPS_EACH):
        spec = {"queue": name, "minMember": 4, "minResources": {"cpu": 4}}
        yield stored(VOLCANO, "PodGroup", f"{name}-{job}", spec, namespace="batch")


def in_volcano(count: int) -> Iterator[Object]:
    return (each for index in range(count) for each in of_volcano(index))


def in_kueue(count: int, is_full: bool = True) -> Iterator[Object]:
    return (each for index in range(count) for each in of_kueue(index, is_full))


def in_yunikorn(count: int) -> Iterator[Object]:
    leaves = [{"name": f"team-{index}", "resources": {"max": {"vcore": 1}}} for index in range(count)]
    tree = json.dumps({"partitions": [{"queues": [{"name": "root", "submitacl": "*", "queues": leaves}]}]})
    yield stored("v1", "ConfigMap", "yunikorn-configs", {}, namespace="yunikorn") | {"data": {"queues.yaml": tree}}
    spec = {"schedulerName": "yunikorn", "containers": [{"name": "main", "resources": {"requests": {"cpu": "2"}}}]}
    for index in range(count * GROUPS_EACH):
        labels = {"applicationId": f"app-{index}", "queue": f"root.team-{index % count}"}
        yield stored("v1", "Pod", f"app-{index}", spec, namespace="batch", labels=labels)


def queues(bench: Bench) -> Iterator[Row]:
    def row(what: str, goal: str, *files: Path) -> Row:
        own, loading = (median_run(*bench.command(verb, bench.cluster(), *files)[:-1]).seconds for verb in ("explain", "snapshot"))
        return Row(what, duration(own), f"loading, {duration(loading)}", f"{own / loading:.2f}×", goal)

    yield row("The first screen, without queues", "")
    systems: dict[str, Callable[[int], Iterator[Object]]] = {
        "Kueue": in_kueue,
        "Kueue, which admits 3 in 10": lambda count: in_kueue(count, is_full=False),
        "Volcano": in_volcano,
        "YuniKorn": in_yunikorn,
    }
    for system, objects in systems.items():
        for count in (1000, 2000):
            file = bench.folder / "queues.json"
            file.write_text("\n".join(map(json.dumps, objects(count))))
            yield row(
                f"With {count * GROUPS_EACH:,} groups in {count:,} queues of {system}", "2×" if count == 1000 else "linear", file
            )
