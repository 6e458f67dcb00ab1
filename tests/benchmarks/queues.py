"""What groups that wait in Kueue or Volcano add to `explain`."""

from __future__ import annotations

import json
from collections.abc import Iterator

from bench import Bench, Row, duration, median_run
from controlplane import Object

GROUPS_EACH = 10
KUEUE, VOLCANO = "kueue.x-k8s.io/v1beta2", "scheduling.volcano.sh/v1beta1"


def stored(api_version: str, kind: str, name: str, spec: Object, **metadata: object) -> Object:
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "uid": name, **metadata}, "spec": spec}


def of_kueue(index: int) -> Iterator[Object]:
    """Ten queues share a cohort, and each has filled its quota. No two of its jobs are equal."""
    name = f"team-{index}"
    flavors = [{"name": "plain", "resources": [{"name": "cpu", "nominalQuota": 12}]}]
    groups = [{"coveredResources": ["cpu"], "flavors": flavors}]
    template = {"spec": {"containers": [{"name": "main", "resources": {"requests": {"cpu": "1"}}}]}}
    yield stored(KUEUE, "ResourceFlavor", "plain", {})
    yield stored(KUEUE, "ClusterQueue", name, {"namespaceSelector": {}, "cohortName": f"all-{index // 10}", "resourceGroups": groups})
    yield stored(KUEUE, "LocalQueue", name, {"clusterQueue": name}, namespace="batch")
    usage = [{"name": "main", "flavors": {"cpu": "plain"}, "resourceUsage": {"cpu": 12}}]
    status = {"admission": {"clusterQueue": name, "podSetAssignments": usage}}
    yield stored(KUEUE, "Workload", name, {"queueName": name}, namespace="batch") | {"status": status}
    for job in range(GROUPS_EACH):
        spec = {"suspend": True, "parallelism": job + 1, "template": template}
        yield stored("batch/v1", "Job", f"{name}-{job}", spec, namespace="batch", labels={"kueue.x-k8s.io/queue-name": name})


def of_volcano(index: int) -> Iterator[Object]:
    name = f"team-{index}"
    yield stored(VOLCANO, "Queue", name, {"capability": {"cpu": 12}})
    holder = {"queue": name, "minMember": 12, "minResources": {"cpu": 12}}
    yield stored(VOLCANO, "PodGroup", name, holder, namespace="batch") | {"status": {"phase": "Inqueue"}}
    for job in range(GROUPS_EACH):
        spec = {"queue": name, "minMember": 4, "minResources": {"cpu": 4}}
        yield stored(VOLCANO, "PodGroup", f"{name}-{job}", spec, namespace="batch")


def queues(bench: Bench) -> Iterator[Row]:
    screen = [word for word in bench.command("explain", bench.cluster()) if word != "--timings"]
    without = median_run(*screen).seconds
    loading = median_run(*(word if word != "explain" else "snapshot" for word in screen)).seconds
    yield Row("The first screen, without queues", duration(without), f"loading, {duration(loading)}", f"{without / loading:.2f}×", "")
    for system, objects_of in (("Kueue", of_kueue), ("Volcano", of_volcano)):
        for count in (1000, 2000):
            file = bench.folder / "queues.json"
            file.write_text("\n".join(json.dumps(each) for index in range(count) for each in objects_of(index)))
            own = median_run(*screen, f"--filename={file}").seconds
            what = f"With {count * GROUPS_EACH:,} groups in {count:,} queues of {system}"
            yield Row(
                what, duration(own), f"loading, {duration(loading)}", f"{own / loading:.2f}×", "2×" if count == 1000 else "linear"
            )
