"""Plays one draw on a real control plane, and says whether its event did harm."""

from __future__ import annotations

import json
import subprocess
import time
from collections.abc import Callable
from functools import partial

from controlplane import KINDS, ControlPlane, Object, collection_path
from draws import OWN, PRIORITIES, Draw, app_of
from kubelets import Ward, set_status, state_of

WORKLOADS = ("Deployment", "StatefulSet", "DaemonSet")
DUMPED = ("ResourceQuota", "Node", *WORKLOADS, "ReplicaSet", "PodDisruptionBudget", "Pod")
# Seconds without a change of any pod. The first outlasts the scheduler's backoff, the second kubectl's 5 s between evictions.
CALM, STUCK = 2.5, 9


class Unsettled(RuntimeError):
    pass


def wait_until(is_done: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 150
    while not is_done():
        if time.monotonic() > deadline:
            raise Unsettled(f"gave up waiting for {what}")
        time.sleep(0.2)


class Trial:
    def __init__(self, plane: ControlPlane, draw: Draw, ward: Ward) -> None:
        self.plane, self.draw, self.ward = plane, draw, ward

    def set_up(self) -> None:
        """One workload after another, so that each take ends with the same placement."""
        self.plane.create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": self.draw.namespace}})
        for node in self.draw.nodes:
            self.plane.create(node)
        for workload in self.draw.workloads:
            self.plane.create(workload)
            wait_until(partial(self._has_started, workload), "a workload to start")
        for app, phase in self.draw.ailments:
            if bound := [pod for pod in self._pods(app) if "nodeName" in pod["spec"]]:
                set_status(self.plane, min(bound, key=lambda pod: (pod["spec"]["nodeName"], pod["metadata"]["name"])), phase, False)
        for policy in self.draw.policies:
            self.plane.create(policy)
        self._stir()
        wait_until(lambda: self._is_quiet(CALM) and self._controllers_are_current(), "the cluster to settle")

    def placement(self) -> list[tuple[str, str, str]]:
        """Without what differs from take to take."""
        return sorted(
            (app_of(pod | {"kind": "Pod"}), pod["spec"].get("nodeName", "").removeprefix(self.draw.namespace), state_of(pod))
            for pod in self.ward.pods.values()
        )

    def dump(self) -> list[Object]:
        classes = [each for each in self._list("PriorityClass") if each["metadata"]["name"] in PRIORITIES]
        namespace = self.plane.request("GET", f"{collection_path('Namespace')}/{self.draw.namespace}")
        objects = [namespace, *classes, *(each for kind in DUMPED for each in self._list(kind))]
        for each in objects:
            each["metadata"].pop("managedFields", None)
        return objects

    def play(self) -> list[str]:
        """Runs the event. Gives what went wrong."""
        before = self._missing()
        self.ward.story.clear()

        def harm() -> list[str]:
            stranded = [f"{app} has more pods without a node" for app, count in self._missing().items() if count > before.get(app, 0)]
            return stranded + [f"{pod} was preempted" for pod, state in self.ward.story if state == "preempted"]

        return self._apply(self.draw.release, harm) if self.draw.release else self._drain(harm)

    def tear_down(self) -> None:
        for kind in ("PodDisruptionBudget", "ResourceQuota", *WORKLOADS, "ReplicaSet", "Pod", "Node"):
            self.plane.request("DELETE", self._path(kind), {"gracePeriodSeconds": 0, "propagationPolicy": "Background"})

    def _drain(self, harm: Callable[[], list[str]]) -> list[str]:
        command = self._kubectl("drain", str(self.draw.drained), "--ignore-daemonsets", "--delete-emptydir-data", "--timeout=150s")
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as kubectl:
            try:
                assert kubectl.stdout
                if "cordoned" not in (line := kubectl.stdout.readline()):
                    raise Unsettled(f"kubectl said {line}")
                self._stir()
                wait_until(lambda: self._is_quiet(STUCK if kubectl.poll() is None or harm() else CALM), "the drain")
                has_finished = kubectl.poll() == 0
            finally:
                kubectl.kill()
            errors = [line.strip() for line in kubectl.stdout if line.startswith("error")]
        return ([] if has_finished else [f"kubectl did not finish: {' '.join(errors[-1:])}"]) + harm()

    def _apply(self, release: Object, harm: Callable[[], list[str]]) -> list[str]:
        kubectl = subprocess.run(self._kubectl("apply", "-f", "-"), input=json.dumps(release), capture_output=True, text=True)
        if kubectl.returncode != 0:
            raise Unsettled(f"kubectl said {kubectl.stderr}")
        wait_until(self._controllers_are_current, "the controller to see the release")
        self._stir()

        def faults() -> list[str]:
            return ([] if self._is_rolled_out(release) else ["the rollout did not finish"]) + harm()

        wait_until(lambda: self._is_quiet(STUCK) or (self._is_quiet(CALM) and not faults()), "the rollout")
        return faults()

    def _is_rolled_out(self, release: Object) -> bool:
        live = self._get(release)
        spec, status, pods = live["spec"], live["status"], self._pods(app_of(release))
        wanted = spec.get("replicas", status.get("desiredNumberScheduled"))
        if len(pods) != wanted or not all("nodeName" in pod["spec"] for pod in pods):
            return False
        if release["kind"] != "StatefulSet":
            return bool(status.get("updatedReplicas", status.get("updatedNumberScheduled", 0)) == wanted)
        partition = spec["updateStrategy"].get("rollingUpdate", {}).get("partition", 0)
        return all(
            labels["controller-revision-hash"] == status["updateRevision"]
            for labels in (pod["metadata"]["labels"] for pod in pods) if int(labels["apps.kubernetes.io/pod-index"]) >= partition
        )

    def _missing(self) -> dict[str, int]:
        """By app, the pods without a node, with those that their controller has not made. The release answers for itself."""
        missing = {}
        for workload in self.draw.workloads:
            app, pods = app_of(workload), self._pods(app_of(workload))
            if not self.draw.release or app != app_of(self.draw.release):
                missing[app] = workload["spec"].get("replicas", len(pods)) - sum("nodeName" in pod["spec"] for pod in pods)
        return missing

    def _has_started(self, workload: Object) -> bool:
        states = [state_of(pod) for pod in self._pods(app_of(workload))]
        if not states or not self._is_quiet(0):
            return False
        if workload["kind"] == "DaemonSet":
            return bool(len(states) == self._get(workload)["status"]["desiredNumberScheduled"])
        is_ordered = workload["spec"].get("podManagementPolicy") == "OrderedReady"
        return len(states) == workload["spec"].get("replicas", 1) or (is_ordered and "unschedulable" in states)

    def _controllers_are_current(self) -> bool:
        kinds = {each["kind"] for each in (*self.draw.workloads, *self.draw.policies, self.draw.release) if each} - {"Pod"}
        return all(
            "used" in each["status"] if kind == "ResourceQuota"
            else each["status"].get("observedGeneration") == each["metadata"]["generation"]
            for kind in kinds for each in self._list(kind)
        )

    def _stir(self) -> None:
        self.ward.changed = time.monotonic()

    def _is_quiet(self, seconds: float) -> bool:
        is_busy = any(state_of(pod) in ("new", "bound", "stopping", "preempted") for pod in self.ward.pods.values())
        return not is_busy and time.monotonic() - self.ward.changed >= seconds

    def _pods(self, app: str) -> list[Object]:
        return [pod for pod in self.ward.pods.values() if pod["metadata"]["labels"]["app"] == app]

    def _kubectl(self, *arguments: str) -> list[str]:
        files = (f"--kubeconfig={self.plane.admin}", f"--cache-dir={self.plane.folder}/cache")
        return [str(self.plane.bin / "kubectl"), *files, *arguments]

    def _path(self, kind: str) -> str:
        return collection_path(kind, self.draw.namespace) + (f"?labelSelector={OWN}={self.draw.namespace}" if kind == "Node" else "")

    def _get(self, workload: Object) -> Object:
        return self.plane.request("GET", f"{self._path(workload['kind'])}/{workload['metadata']['name']}")

    def _list(self, kind: str) -> list[Object]:
        return [{"apiVersion": KINDS[kind][0], "kind": kind, **each} for each in self.plane.request("GET", self._path(kind))["items"]]
