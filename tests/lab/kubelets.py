"""A stand-in for the kubelets, which also keeps each namespace's pods and what became of them."""

from __future__ import annotations

import contextlib
import json
import subprocess
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from controlplane import ApiError, ControlPlane, Object, collection_path


@dataclass
class Ward:
    """The pods of one namespace."""

    start_seconds: float = 0
    stop_seconds: float = 0
    pods: dict[str, Object] = field(default_factory=dict)
    # (pod, state), in the order in which they were seen.
    story: list[tuple[str, str]] = field(default_factory=list)
    changed: float = field(default_factory=time.monotonic)


def state_of(pod: Object) -> str:
    conditions = {each["type"]: each for each in pod["status"].get("conditions", [])}
    if conditions.get("DisruptionTarget", {}).get("reason") == "PreemptionByScheduler":
        return "preempted"
    if "deletionTimestamp" in pod["metadata"]:
        return "stopping"
    if "nodeName" not in pod["spec"]:
        return "unschedulable" if "PodScheduled" in conditions and not pod["status"].get("nominatedNodeName") else "new"
    if "Ready" not in conditions:
        return "bound"
    return "ready" if conditions["Ready"]["status"] == "True" else f"unready, {pod['status']['phase']}"


def path_of(pod: Object) -> str:
    return f"{collection_path('Pod', pod['metadata']['namespace'])}/{pod['metadata']['name']}"


def set_status(plane: ControlPlane, pod: Object, phase: str, is_ready: bool) -> None:
    ready = {"type": "Ready", "status": str(is_ready), "lastTransitionTime": pod["metadata"]["creationTimestamp"]}
    status = {"phase": phase, "conditions": [{"type": "PodScheduled", "status": "True"}, ready]}
    plane.request("PATCH", f"{path_of(pod)}/status", {"metadata": {"uid": pod["metadata"]["uid"]}, "status": status})


@contextlib.contextmanager
def kubelets(plane: ControlPlane) -> Iterator[dict[str, Ward]]:
    """In the namespaces that are given a ward, bound pods become ready and terminating ones go away."""
    wards: dict[str, Ward] = {}

    def start(pod: Object, ward: Ward) -> None:
        time.sleep(ward.start_seconds)
        with contextlib.suppress(ApiError):
            set_status(plane, pod, "Running", True)

    def stop(pod: Object, ward: Ward) -> None:
        time.sleep(ward.stop_seconds)
        with contextlib.suppress(ApiError):
            plane.request("DELETE", path_of(pod), {"gracePeriodSeconds": 0, "preconditions": {"uid": pod["metadata"]["uid"]}})

    def note(pod: Object, is_gone: bool, ward: Ward) -> None:
        name, state = pod["metadata"]["name"], "gone" if is_gone else state_of(pod)
        before = ward.pods.get(name)
        if not before or state != state_of(before):
            ward.changed = time.monotonic()
            ward.story.append((name, f"on {pod['spec']['nodeName']}" if state == "bound" else state))
            if state == "bound":
                workers.submit(start, pod, ward)
        if "deletionTimestamp" in pod["metadata"] and not is_gone:
            workers.submit(stop, pod, ward)
        # A new dictionary, because other threads read it.
        ward.pods = {key: each for key, each in ward.pods.items() if key != name} | ({} if is_gone else {name: pod})

    def follow() -> None:
        version = plane.request("GET", collection_path("Pod"))["metadata"]["resourceVersion"]
        # A busy server ends watches, and each ends after 10 s so that `done` is seen.
        while not done.is_set():
            path = f"{collection_path('Pod')}?watch=1&timeoutSeconds=10&allowWatchBookmarks=1&resourceVersion={version}"
            command = [str(plane.bin / "kubectl"), f"--kubeconfig={plane.admin}", "get", "--raw", path]
            with subprocess.Popen(command, stdout=subprocess.PIPE) as watch:
                for event in map(json.loads, watch.stdout or []):
                    if event["type"] == "ERROR":
                        raise RuntimeError(f"the watch of pods broke: {event['object']['message']}")
                    version = event["object"]["metadata"]["resourceVersion"]
                    if ward := wards.get(event["object"]["metadata"].get("namespace")):
                        note(event["object"], event["type"] == "DELETED", ward)

    done = threading.Event()
    with ThreadPoolExecutor(64) as workers:
        follower = threading.Thread(target=follow)
        follower.start()
        try:
            yield wards
        finally:
            done.set()
            follower.join()
