"""Records what the real Kueue decides about the waiting Jobs of many scenarios, which share a cluster and nothing else.

Kueue judges a Job as soon as it sees it, so Jobs that arrive together would race. Its scheduler writes a refusal
before it starts another cycle; holding one such write at the gate stops it. The waiting Jobs are then submitted, a
second apart, the cluster is dumped, and the gate opened: all of them are judged together, from the dumped state.
"""

from __future__ import annotations

import contextlib
import itertools
import time
from collections.abc import Iterator

from controlplane import RELEASES, ApiError, Object, collection_path, is_builtin
from kueue_plane import KueuePlane
from oracle import key
from queue_scenarios import QUEUE_LABEL, Scenario, priority_classes
from scenarios import manifest

QUIET_SECONDS = 5
DECOY = "decoy"


def condition(obj: Object, name: str) -> Object:
    return next((c for c in obj.get("status", {}).get("conditions", []) if c["type"] == name), {})


def holds(obj: Object, name: str) -> bool:
    return condition(obj, name).get("status") == "True"


def job_key(workload: Object) -> str:
    return f"{workload['metadata']['namespace']}/{workload['metadata']['ownerReferences'][0]['name']}"


def path_of(obj: Object) -> str:
    return f"{collection_path(obj['kind'], obj['metadata'].get('namespace'))}/{obj['metadata']['name']}"


def rounds(lists: list[list[Object]]) -> Iterator[list[Object]]:
    """The first of each list, then the second, and so on."""
    return ([job for job in jobs if job] for jobs in itertools.zip_longest(*lists))


class Recording:
    def __init__(self, plane: KueuePlane, scenarios: list[Scenario]) -> None:
        self.plane, self.scenarios = plane, scenarios

    def cases(self) -> list[Object]:
        self._set_up()
        for jobs in rounds([scenario.earlier for scenario in self.scenarios]):
            self._start(jobs)
        for edit in (edit for scenario in self.scenarios for edit in scenario.edits):
            self.plane.request("PATCH", path_of(edit), {"spec": edit["spec"]})
        self._settle()
        self._stop_scheduler()
        for jobs in rounds([scenario.waiting for scenario in self.scenarios]):
            self._submit(jobs, "PodsReady")
        before, old_events = self.plane.dump(), self._events()
        self.plane.gate.open()
        restless = self._settle()
        after = [obj for obj in self.plane.dump() + self._events() if obj not in before and obj not in old_events]
        return [case(scenario, self.plane.version, before, after, restless) for scenario in self.scenarios]

    def _set_up(self) -> None:
        self.plane.create(manifest("Namespace", DECOY))
        self.plane.create(manifest("ClusterQueue", DECOY, spec={}))  # Without a selector it refuses everything.
        self.plane.create(manifest("LocalQueue", DECOY, DECOY, spec={"clusterQueue": DECOY}))
        manifests = priority_classes() + [m for scenario in self.scenarios for m in scenario.setup]
        for obj in sorted(manifests, key=lambda m: list(self.plane.kinds).index(m["kind"])):
            self.plane.create(obj)
        self.plane.wait("the queues", lambda: all(condition(q, "Active") for q in self._list("LocalQueue")))

    def _start(self, jobs: list[Object]) -> None:
        """Those that Kueue admits are shown as running, and the others are withdrawn."""
        workloads = self._submit(jobs, "QuotaReserved")
        for job in jobs:
            workload = workloads[key(job)]
            if holds(workload, "Admitted"):
                pods = workload["spec"]["podSets"][0]["count"]
                self.plane.request("PATCH", f"{path_of(job)}/status", {"status": {"active": pods, "ready": pods}})
            else:
                self.plane.delete(job)
                with contextlib.suppress(ApiError):
                    self.plane.delete({**workload, "kind": "Workload"})

    def _submit(self, jobs: list[Object], awaited: str) -> dict[str, Object]:
        def arrived() -> dict[str, Object]:
            workloads = self._workloads()
            return workloads if all(condition(workloads.get(key(job), {}), awaited) for job in jobs) else {}

        for job in jobs:
            self.plane.create(job)
        self.plane.wait(f"{awaited} on each Workload", arrived)
        time.sleep(1)  # Kueue orders by times of creation and of reservation, which count whole seconds.
        return self._workloads()

    def _stop_scheduler(self) -> None:
        self.plane.gate.shut()
        template = {"spec": {"restartPolicy": "Never", "containers": [{"name": "main", "image": "none"}]}}
        spec = {"queueName": DECOY, "podSets": [{"name": "main", "count": 1, "template": template}]}
        decoy = manifest("Workload", DECOY, DECOY, spec=spec)
        self.plane.create(decoy)
        self.plane.wait("the scheduler to stop", lambda: f"{path_of(decoy)}/status" in self.plane.gate.held)

    def _settle(self) -> set[str]:
        """Waits until nothing but messages changes, and returns the Jobs whose message still does."""
        last, since, messages = None, 0.0, set[tuple[str, str | None]]()

        def quiet() -> bool:
            nonlocal last, since
            workloads = self._workloads()
            state = (
                {job: [(c["type"], c["status"]) for c in w.get("status", {}).get("conditions", [])] for job, w in workloads.items()},
                [queue["metadata"]["resourceVersion"] for queue in self._list("ClusterQueue")],
                [queue["metadata"]["resourceVersion"] for queue in self._list("LocalQueue")],
            )
            if state != last:
                last, since = state, time.monotonic()
                messages.clear()
            messages.update((job, condition(w, "QuotaReserved").get("message")) for job, w in workloads.items())
            return time.monotonic() - since > QUIET_SECONDS

        self.plane.wait("Kueue to settle", quiet)
        return {job for job, message in messages if any(job == other and message != text for other, text in messages)}

    def _list(self, kind: str) -> list[Object]:
        return list(self.plane.request("GET", collection_path(kind))["items"])

    def _workloads(self) -> dict[str, Object]:
        return {job_key(w): w for w in self._list("Workload") if w["metadata"]["namespace"] != DECOY}

    def _events(self) -> list[Object]:
        events = self.plane.request("GET", "/api/v1/events")["items"]
        for event in events:
            event["metadata"].pop("managedFields", None)
        return [{"apiVersion": "v1", "kind": "Event", **event} for event in events]


def belongs(obj: Object, scenario: Scenario) -> bool:
    if obj["kind"].endswith("PriorityClass"):
        return not is_builtin(obj)
    return str(obj["metadata"].get("namespace", obj["metadata"]["name"])).endswith(scenario.tag)


def verdict(job: Object, objects: list[Object]) -> Object:
    """What Kueue made of one Job; `objects` is the settled cluster."""
    workloads = {job_key(obj): obj for obj in objects if obj["kind"] == "Workload"}
    workload, local_queue = workloads[key(job)], f"{job['metadata']['namespace']}/{job['metadata']['labels'][QUEUE_LABEL]}"
    expected: Object = {"group": key(job), "admitted": holds(workload, "Admitted")}
    if expected["admitted"]:
        admission = workload["status"]["admission"]
        expected["queue"] = admission["clusterQueue"]
        expected["flavors"] = {pods["name"]: pods.get("flavors", {}) for pods in admission["podSetAssignments"]}
    else:
        for queue in (obj for obj in objects if obj["kind"] == "LocalQueue" and key(obj) == local_queue):
            expected["queue"] = queue["spec"]["clusterQueue"]
        expected["message"] = condition(workload, "QuotaReserved").get("message")
    uid = workload["metadata"]["uid"]
    expected["victims"] = sorted(name for name, other in workloads.items() if uid in condition(other, "Preempted").get("message", ""))
    return expected


def case(scenario: Scenario, version: str, before: list[Object], after: list[Object], restless: set[str]) -> Object:
    before, after = ([obj for obj in objects if belongs(obj, scenario)] for objects in (before, after))
    settled = list({obj["metadata"]["uid"]: obj for obj in before + after}.values())
    expected = [verdict(job, settled) for job in scenario.waiting]
    for item in expected:
        if item["group"] in restless:
            item.pop("message", None)
    hidden = set() if scenario.shows_workloads else {key(job) for job in scenario.waiting}
    objects = [obj for obj in before if obj["kind"] != "Workload" or job_key(obj) not in hidden]
    return {"release": RELEASES[version], "config": None, "arguments": [], "objects": objects, "after": after, "expected": expected}
