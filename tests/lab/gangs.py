"""Records how many members of each gang the real kube-scheduler binds. It starts once every pod exists, and may write."""

from __future__ import annotations

import time

from controlplane import RELEASES, ControlPlane, Object, collection_path
from gang_scenarios import NAMESPACE, Scenario
from oracle import CONFIG_HEAD, is_waiting, split_config
from scenarios import manifest

VERSION, GATES = "1.36", "GenericWorkload=true,GangScheduling=true"
BACKOFF_SECONDS, QUIET_SECONDS = 1, 3


def take_events(plane: ControlPlane) -> list[Object]:
    path = f"/api/v1/namespaces/{NAMESPACE}/events"
    events = plane.request("GET", path)["items"]
    plane.request("DELETE", path)
    for event in events:
        event["metadata"].pop("managedFields", None)
    return [{"apiVersion": "v1", "kind": "Event", **event} for event in events]


def placements(plane: ControlPlane) -> list[tuple[str | None, str | None]]:
    pods = plane.request("GET", collection_path("Pod"))["items"]
    return [(pod["spec"].get("nodeName"), pod["status"].get("nominatedNodeName")) for pod in pods]


def schedule(plane: ControlPlane) -> None:
    """Runs the scheduler until it has refused a pod that is last in its queue, and nothing more changes."""
    spec = {"priorityClassName": "last", "nodeSelector": {"no": "node"}, "containers": [{"name": "main", "image": "none"}]}
    plane.create(manifest("Pod", "last", "default", spec=spec))
    scheduler = plane.start_scheduler({
        **CONFIG_HEAD, "clientConnection": {"qps": 5000, "burst": 5000},
        "podInitialBackoffSeconds": BACKOFF_SECONDS, "podMaxBackoffSeconds": BACKOFF_SECONDS,
    })
    try:
        deadline = time.monotonic() + 120
        while not plane.request("GET", f"{collection_path('Pod', 'default')}/last")["status"].get("conditions"):
            if time.monotonic() > deadline:
                raise TimeoutError("kube-scheduler said nothing:\n" + (plane.folder / "kube-scheduler.log").read_text()[-2000:])
            time.sleep(0.3)
        last = None
        while last != (last := placements(plane)):
            time.sleep(QUIET_SECONDS)
    finally:
        scheduler.kill()
        scheduler.wait()


def record(plane: ControlPlane, scenario: Scenario) -> Object:
    def own(objects: list[Object]) -> list[Object]:
        names = {obj["metadata"]["name"] for obj in scenario.objects}
        return [obj for obj in objects if obj["metadata"]["name"] in names]

    def waiting(objects: list[Object], group: str) -> int:
        return sum(is_waiting(obj) and obj["spec"]["schedulingGroup"]["podGroupName"] == group for obj in objects)

    def pods(objects: list[Object]) -> set[str]:
        return {obj["metadata"]["name"] for obj in objects if obj["kind"] == "Pod"}

    try:
        for obj in split_config([manifest("PriorityClass", "last", value=-1000), *scenario.objects])[1]:
            plane.create(obj)
        before = own(plane.dump())
        schedule(plane)
        settled, events = own(plane.dump()), take_events(plane)
    finally:
        plane.clear()
    return {
        "name": scenario.name, "release": RELEASES[plane.version], "config": None, "arguments": plane.gate_arguments,
        "objects": before, "after": [obj for obj in settled if obj not in before] + events,
        "evicted": sorted(pods(before) - pods(settled)),
        "expected": [{"group": f"{NAMESPACE}/{g}", "placed": waiting(before, g) - waiting(settled, g)} for g in scenario.groups],
    }
