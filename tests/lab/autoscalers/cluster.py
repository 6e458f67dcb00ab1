"""A control plane with a running kube-scheduler, on which one autoscaler at a time is asked about one pod."""

from __future__ import annotations

import copy
import signal
import subprocess
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self, TypeVar

import yaml

from controlplane import KINDS, ControlPlane, Object, collection_path
from oracle import CONFIG_HEAD

T = TypeVar("T")

KARPENTER_KINDS = {
    "KWOKNodeClass": ("karpenter.kwok.sh/v1alpha1", "kwoknodeclasses", False),
    "NodePool": ("karpenter.sh/v1", "nodepools", False),
    "NodeClaim": ("karpenter.sh/v1", "nodeclaims", False),
}
KINDS.update({"ConfigMap": ("v1", "configmaps", True), "Event": ("v1", "events", True), **KARPENTER_KINDS})
OWNERS_FIRST = [*KARPENTER_KINDS, *KINDS]
DEFINITIONS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
API_SERVER_MAPS = ("extension-apiserver-", "kube-apiserver-")


class Unusable(RuntimeError):
    """The scenario gives no case."""


def until(what: str, probe: Callable[[], T | None], seconds: float = 60) -> T:
    deadline = time.monotonic() + seconds
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise Unusable(f"gave up waiting for {what}")
        time.sleep(0.1)
    return result


def name_of(obj: Object) -> str:
    return str(obj["metadata"]["name"])


def of_kind(objects: list[Object], kind: str) -> list[Object]:
    return [o for o in objects if o["kind"] == kind]


def condition(obj: Object, name: str) -> Object:
    return next((c for c in obj.get("status", {}).get("conditions") or [] if c["type"] == name), {})


def changed(before: list[Object], now: list[Object]) -> list[Object]:
    seen = {(o["metadata"]["uid"], o["metadata"]["resourceVersion"]) for o in before}
    return [o for o in now if (o["metadata"]["uid"], o["metadata"]["resourceVersion"]) not in seen]


class Controller:
    """An autoscaler's process and its log."""

    def __init__(self, command: list[str], environment: dict[str, str], log: Path) -> None:
        self._log, self._start = log, 0
        with open(log, "wb") as output:
            self._process = subprocess.Popen(command, env=environment, stdout=output, stderr=output)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Holds the process still. Afterwards `log` starts at this point."""
        self._process.send_signal(signal.SIGSTOP)
        yield
        self._start = self._log.stat().st_size
        self._process.send_signal(signal.SIGCONT)

    def log(self) -> str:
        text = self._log.read_bytes()[self._start:].decode(errors="replace")
        if self._process.poll() is not None:
            raise RuntimeError(f"the autoscaler ended:\n{text[-2000:]}")
        return text[:text.rfind("\n") + 1]


class Cluster(ControlPlane):
    def __init__(self, version: str) -> None:
        super().__init__(version)
        self.kinds = {kind: served for kind, served in self.kinds.items() if kind not in KARPENTER_KINDS}

    def __enter__(self) -> Self:
        super().__enter__()
        self.start_scheduler(CONFIG_HEAD)
        return self

    def define_karpenter_kinds(self, folder: Path) -> None:
        for path in sorted(folder.glob("*.yaml")):
            name = name_of(self.request("POST", DEFINITIONS, yaml.safe_load(path.read_text())))
            self._await_definition(name)
        self.kinds |= {kind: [row[0]] for kind, row in KARPENTER_KINDS.items()}

    def items(self, kind: str) -> list[Object]:
        return list(self.request("GET", collection_path(kind))["items"])

    def events(self, about: Object, source: str) -> list[Object]:
        return [
            event for event in self.items("Event")
            if event["involvedObject"].get("uid") == about["metadata"]["uid"]
            and source in (event["source"].get("component"), event.get("reportingComponent"))
        ]

    def dump(self, preferred: Collection[str] = ()) -> list[Object]:
        return [o for o in super().dump(preferred) if o["kind"] != "ConfigMap" or not name_of(o).startswith(API_SERVER_MAPS)]

    def snapshot(self) -> list[Object]:
        """The dump, without the events that an earlier scenario left behind."""
        objects = self.dump()
        uids = {o["metadata"]["uid"] for o in objects}
        return [o for o in objects if o["kind"] != "Event" or o["involvedObject"].get("uid") in uids]

    def load(self, manifests: list[Object]) -> None:
        for manifest in sorted(manifests, key=lambda m: OWNERS_FIRST.index(m["kind"])):
            self._create_owned(manifest)

    def submit(self, manifest: Object) -> Object:
        """Creates a pod, and returns it once kube-scheduler has found it no node."""
        pod = self._create_owned(manifest)
        path = f"{collection_path('Pod', pod['metadata']['namespace'])}/{name_of(pod)}"
        verdict = until("kube-scheduler", lambda: condition(self.request("GET", path), "PodScheduled"))
        if verdict.get("reason") != "Unschedulable":
            raise Unusable(f"kube-scheduler said {verdict.get('reason', 'Scheduled')}")
        until("kube-scheduler's event", lambda: self.events(pod, "default-scheduler"))
        return pod

    def _await_definition(self, name: str) -> None:
        until(name, lambda: condition(self.request("GET", f"{DEFINITIONS}/{name}"), "Established").get("status") == "True")

    def _create_owned(self, manifest: Object) -> Object:
        """An owner reference without a uid gets that of the stored owner."""
        manifest = copy.deepcopy(manifest)
        for owner in manifest["metadata"].get("ownerReferences", []):
            if "uid" not in owner:
                collection = collection_path(owner["kind"], manifest["metadata"].get("namespace"))
                owner["uid"] = self.request("GET", f"{collection}/{owner['name']}")["metadata"]["uid"]
        return self.create(manifest)
