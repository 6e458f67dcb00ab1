"""`schedule` and kube-scheduler at their default rate, while many pods cannot be placed."""

from __future__ import annotations

import subprocess
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

from against_server import start_scheduler
from bench import Bench, Row, duration
from controlplane import ControlPlane, Object, collection_path

REFUSED, WAITING, RATE = 1500, 260, 50
PODS, CLAIMS = collection_path("Pod", "default"), collection_path("PersistentVolumeClaim", "default")


def manifest(kind: str, name: str, api_version: str = "v1", **fields: object) -> Object:
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, **fields}


def pod(name: str, cpu: str, **spec: object) -> Object:
    container = {"name": "app", "image": "app", "resources": {"requests": {"cpu": cpu}}}
    return manifest("Pod", name, spec=spec | {"containers": [container]})


def create(plane: ControlPlane, objects: list[Object]) -> None:
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(plane.create, objects))


def poll(is_done: Callable[[], object], interval: float) -> None:
    deadline = time.monotonic() + 300
    while not is_done():
        if time.monotonic() > deadline:
            raise TimeoutError("the scheduler did not get there")
        time.sleep(interval)


def urgent_wait(plane: ControlPlane, is_own: bool) -> float:
    """From the urgent pod's creation until it has a node. It comes once the burst of requests is used up."""
    plane.create(manifest("PriorityClass", "high", "scheduling.k8s.io/v1", value=1000))
    create(plane, [pod(f"large-{number}", "64") for number in range(REFUSED)])
    start_scheduler(plane, RATE, is_own)
    refusals = f"/api/v1/events?fieldSelector=reason=FailedScheduling&limit={3 * RATE}"
    poll(lambda: len(plane.request("GET", refusals)["items"]) == 3 * RATE, 0.2)
    start = time.monotonic()
    plane.create(pod("urgent", "1", priorityClassName="high"))
    poll(lambda: plane.request("GET", f"{PODS}/urgent")["spec"].get("nodeName"), 0.01)
    return time.monotonic() - start


def volume_gets(plane: ControlPlane) -> int:
    """Of single claims and volumes, as the API server has counted them."""
    command = [str(plane.bin / "kubectl"), f"--kubeconfig={plane.admin}", "get", "--raw=/metrics"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    parts = ("apiserver_request_total{", 'resource="persistentvolume', 'verb="GET"')
    return sum(int(float(line.split()[-1])) for line in lines if all(part in line for part in parts))


def gets_while_waiting(plane: ControlPlane, is_own: bool) -> tuple[int, int]:
    """(until every claim has its node, in the minute after that), with a provisioner that never answers."""
    mode = "WaitForFirstConsumer"
    plane.create(manifest("StorageClass", "dead", "storage.k8s.io/v1", provisioner="dead.example.com", volumeBindingMode=mode))
    spec = {"storageClassName": "dead", "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    names = [f"waiting-{number}" for number in range(WAITING)]
    create(plane, [manifest("PersistentVolumeClaim", name, spec=spec) for name in names])
    create(plane, [pod(name, "1m", volumes=[{"name": "v", "persistentVolumeClaim": {"claimName": name}}]) for name in names])
    start_scheduler(plane, RATE, is_own)
    poll(lambda: all("annotations" in claim["metadata"] for claim in plane.request("GET", CLAIMS)["items"]), 1)
    before = volume_gets(plane)
    time.sleep(60)
    return before, volume_gets(plane) - before


def load(_bench: Bench) -> Iterator[Row]:
    node = manifest("Node", "node", status={"allocatable": {"cpu": "4", "memory": "8Gi", "pods": "1000"}})
    waits, gets = {}, {}
    for is_own in (False, True):
        with ControlPlane() as plane:
            plane.create(node)
            waits[is_own] = urgent_wait(plane, is_own)
        with ControlPlane() as plane:
            plane.create(node)
            gets[is_own] = gets_while_waiting(plane, is_own)
    yield Row(
        f"An urgent pod's wait behind {REFUSED:,} refusals", duration(waits[True]),
        f"kube-scheduler, {duration(waits[False])}", f"{waits[True] / waits[False]:.2f}×", "1×",
    )
    yield Row(f"GETs to ask for the volumes of {WAITING} pods", f"{gets[True][0]:,}", f"kube-scheduler, {gets[False][0]:,}")
    yield Row("GETs a minute while their provisioner is dead", f"{gets[True][1]:,}", f"kube-scheduler, {gets[False][1]:,}", goal="0")
