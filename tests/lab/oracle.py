"""Records what the real kube-scheduler decides for each pending pod of a scenario.

The scheduler runs with read-only credentials, so every pod is judged against the same cluster.
It never sees the pending pods themselves, only renamed copies ("probes"):

- one probe per filter plugin, under a profile with that plugin alone, gives the plugin x node matrix;
- one probe under the scenario's own profile gives the message, the scores and the preemption.

A pass-through extender reports the feasible nodes and the preemption candidates; the log gives the rest.
"""

from __future__ import annotations

import ast
import json
import re
import subprocess
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from controlplane import KINDS, RELEASES, ControlPlane, Object, pod_owners
from extenders import BEHAVIOURS_HEAD, Extenders, Server
from probes import Probes

FILTERS = (
    "NodeUnschedulable", "TaintToleration", "NodeAffinity", "NodePorts", "NodeResourcesFit",
    "VolumeRestrictions", "NodeVolumeLimits", "VolumeBinding", "VolumeZone", "PodTopologySpread",
    "InterPodAffinity", "DynamicResources", "NodeDeclaredFeatures",
)
VOLUME_FILTERS = {"VolumeRestrictions", "NodeVolumeLimits", "VolumeBinding", "VolumeZone"}
CONFIG_HEAD = {"apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration"}
HELD_BACK = "held back by the probe"
LOG_LINE = re.compile(r'^[IWE]\d{4} [^\]]*\] "((?:[^"\\]|\\.)*)"(.*)')
LOG_FIELD = re.compile(r'(\w+)=("(?:[^"\\]|\\.)*"|\S+)')

NO_FIT = "Unable to schedule pod; no fit; waiting"
ERROR = "Error scheduling pod; retrying"
FILTER_ERROR = re.compile(r'running "\w+" filter plugin')
SCORE_ERROR = re.compile(r"running (PreScore|Score|Normalize)")
REFUSED_DEALLOCATION = 'cannot update resource "resourceclaims/status"'
TARGET_NODE = "the target node for the preemption is determined"


class Unrecordable(RuntimeError):
    """The probes cannot show what kube-scheduler would do with the pod itself."""


def key(pod: Object) -> str:
    return f"{pod['metadata'].get('namespace', 'default')}/{pod['metadata']['name']}"


def is_waiting(obj: Object) -> bool:
    return obj["kind"] == "Pod" and not obj["spec"].get("nodeName") and not obj["spec"].get("schedulingGates")


def scheduler_name(spec_or_profile: Object) -> str:
    return str(spec_or_profile.get("schedulerName", "default-scheduler"))


def is_nominated(pod: Object) -> bool:
    return bool(pod.get("status", {}).get("nominatedNodeName"))


def is_full_probe(pod: Object) -> bool:
    return scheduler_name(pod["spec"]).startswith("full-")


class Observer(Server):
    """An extender that notes what the scheduler passes it. Only `full-` probes keep their nodes."""

    def __init__(self) -> None:
        super().__init__()
        self.feasible: dict[str, list[str]] = {}
        self.candidates: dict[str, Object] = {}

    def answer(self, path: list[str], args: Object) -> Object:
        return self.filter(args) if path == ["filter"] else self.preempt(args)

    def filter(self, args: Object) -> Object:
        self.feasible.setdefault(key(args["Pod"]), sorted(args["NodeNames"]))
        if is_full_probe(args["Pod"]):
            return {"NodeNames": args["NodeNames"]}
        return {"NodeNames": [], "FailedAndUnresolvableNodes": dict.fromkeys(args["NodeNames"], HELD_BACK)}

    def preempt(self, args: Object) -> Object:
        self.candidates.setdefault(key(args["Pod"]), args["NodeNameToMetaVictims"])
        return {"NodeNameToMetaVictims": args["NodeNameToMetaVictims"]}


class Scheduler:
    """A running kube-scheduler and its log, indexed by pod."""

    def __init__(self, plane: ControlPlane, config: Object) -> None:
        path = plane.folder / "scheduler.json"
        path.write_text(json.dumps(config))
        self.entries: dict[str, list[Object]] = defaultdict(list)
        self._tail: list[str] = []
        self._changed = threading.Condition()
        self._process = subprocess.Popen(
            [plane.bin / "kube-scheduler", f"--config={path}", "--secure-port=0", "-v=3", "--vmodule=schedule_one=10",
             *plane.gate_arguments],
            stderr=subprocess.PIPE, text=True,
        )
        threading.Thread(target=self._read_log, daemon=True).start()

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()

    def wait(self, pod: str, wanted: Callable[[Object], bool]) -> Object:
        with self._changed:
            entry = self._changed.wait_for(lambda: next((e for e in self.entries[pod] if wanted(e)), None), timeout=30)
        if not entry:
            raise TimeoutError(f"kube-scheduler said nothing of {pod}:\n" + "".join(self._tail[-8:]))
        return entry

    def verdict(self, pod: str) -> Object:
        """Every attempt ends in a failure, since a bind is forbidden."""
        return self.wait(pod, lambda entry: entry["msg"] in (NO_FIT, ERROR))

    def _read_log(self) -> None:
        assert self._process.stderr
        for line in self._process.stderr:
            self._tail.append(line)
            if match := LOG_LINE.match(line):
                entry = {
                    name: ast.literal_eval(value) if value.startswith('"') else value
                    for name, value in LOG_FIELD.findall(match[2])
                }
                with self._changed:
                    self.entries[str(entry.get("preemptor") or entry.get("pod", ""))].append({**entry, "msg": match[1]})
                    self._changed.notify_all()


def filters_of(plane: ControlPlane) -> list[str]:
    present = {
        "DynamicResources": "ResourceClaim" in plane.kinds, "NodeDeclaredFeatures": plane.has_gate("NodeDeclaredFeatures", "1.36"),
    }
    return [name for name in FILTERS if present.get(name, True)]


def filters_for(plane: ControlPlane, pod: Object, profile: Object) -> list[str]:
    """The filter plugins that the profile enables and that could have a say about this pod."""
    plugins = profile.get("plugins", {})
    off = {p["name"] for point in ("multiPoint", "filter") for p in plugins.get(point, {}).get("disabled", [])}
    if not pod["spec"].get("volumes"):
        off |= VOLUME_FILTERS
    containers = pod["spec"]["containers"] + pod["spec"].get("initContainers", [])
    extended = any("/" in name for each in containers for amounts in each.get("resources", {}).values() for name in amounts)
    if not pod["spec"].get("resourceClaims") and not (extended and plane.has_gate("DRAExtendedResource", "1.36")):
        off.add("DynamicResources")
    if "hostUsers" not in pod["spec"] and not any("restartPolicyRules" in each for each in containers):
        off.add("NodeDeclaredFeatures")
    return [name for name in filters_of(plane) if name not in off]


def probe_config(plane: ControlPlane, kubeconfig: Path, profiles: list[Object], extenders: list[Object], observer: Observer) -> Object:
    def alone(name: str, plugins: list[str], plugin_config: list[Object]) -> Object:
        enabled = [{"name": plugin} for plugin in ("SchedulingGates", "PrioritySort", "DefaultBinder", *plugins)]
        off = {"disabled": [{"name": "*"}]}
        if not any(each["name"] == "NodeResourcesFit" for each in plugin_config):  # An extender's ignoredByScheduler needs it.
            plugin_config = [*plugin_config, {"name": "NodeResourcesFit", "args": {}}]
        return {
            "schedulerName": name, "pluginConfig": plugin_config,
            "plugins": {"multiPoint": {**off, "enabled": enabled}, "postFilter": off},
        }

    probes = [alone("nominated", [], [])]
    if plane.version >= "1.35":  # A profile with no PostFilter plugin would drop the nomination.
        probes = [alone("nominated", ["DynamicResources"], [])]
        del probes[0]["plugins"]["postFilter"]
    for index, profile in enumerate(profiles):
        probes.append({**profile, "schedulerName": f"full-{index}"})
        probes += [alone(f"{plugin.lower()}-{index}", [plugin], profile.get("pluginConfig", [])) for plugin in filters_of(plane)]
    return {
        **CONFIG_HEAD, "profiles": probes, "percentageOfNodesToScore": 100, "leaderElection": {"leaderElect": False},
        "clientConnection": {"kubeconfig": str(kubeconfig), "qps": 5000, "burst": 5000},
        "podInitialBackoffSeconds": 3600, "podMaxBackoffSeconds": 3600,
        # Ignorable extenders are called last.
        "extenders": [*extenders, {
            "urlPrefix": observer.address, "filterVerb": "filter", "ignorable": True,
            "preemptVerb": "preempt", "nodeCacheCapable": True, "httpTimeout": "30s",
        }],
    }


def reason_counts(message: str, node_count: int) -> dict[str, int]:
    """The histogram in '0/N nodes are available: ...'. A PreFilter rejection counts for every node."""
    text = message.split(":", 1)[1].strip().removesuffix(".")
    if not re.match(r"\d+ ", text):
        return {text: node_count} if text else {}
    parts = (part.split(" ", 1) for part in re.split(r", (?=\d+ )", text))
    return {reason: int(count) for count, reason in parts if reason != HELD_BACK}


class Recording:
    def __init__(self, plane: ControlPlane, manifests: list[Object], objects: list[Object], config: Object,
                 behaviours: Object) -> None:
        self.plane, self.config, self.behaviours = plane, config, behaviours
        self.profiles = config.get("profiles") or [{}]
        self.nodes = sorted(o["metadata"]["name"] for o in objects if o["kind"] == "Node")
        self.pods = {o["metadata"]["uid"]: o for o in objects if o["kind"] == "Pod"}
        self.probes = Probes(plane, manifests)

    def judge_all(self) -> list[Object]:
        names = [scheduler_name(profile) for profile in self.profiles]
        waiting = [m for m in self.probes.manifests if is_waiting(m) and scheduler_name(m["spec"]) in names]
        judged = [pod for pod in waiting if not is_nominated(pod)]
        # A scheduler honours only the nominations of pods in its own queue.
        holders = [self.probes.send(pod, "nominated") for pod in waiting if is_nominated(pod)]
        for pod in judged:
            for name in ("full", *self._filters(pod)):
                self.probes.hold(pod, self._profile(pod, name))
        with self._running(self.plane.viewer):
            for holder in holders:
                self.scheduler.verdict(key(holder))
            verdicts = [self._judge(pod) for pod in judged]
        refused = [each for each in zip(judged, verdicts, strict=True) if REFUSED_DEALLOCATION in each[1].get("message", "")]
        if refused:
            # Only a scheduler that may write goes on from here. It changes the cluster, so it gets one pod, at the end.
            (pod, verdict), *others = refused
            if others or holders:
                raise Unrecordable(f"{key(pod)} has a claim to deallocate, beside another such pod or a nominated one")
            with self._running(self.plane.admin), self._attempt(pod, "full") as (twin, _, verdict["message"]):
                if twin in self.observer.candidates:
                    raise Unrecordable(f"{key(pod)} deallocates a claim and preempts")
        return verdicts

    @contextmanager
    def _running(self, kubeconfig: Path) -> Iterator[None]:
        with Observer() as self.observer, Extenders(self.behaviours, is_full_probe) as self.extenders:
            extenders = self.extenders.served(self.config.get("extenders", []))
            self.scheduler = Scheduler(self.plane, probe_config(self.plane, kubeconfig, self.profiles, extenders, self.observer))
            try:
                yield
            finally:
                self.scheduler.stop()

    def _index(self, pod: Object) -> int:
        return [scheduler_name(profile) for profile in self.profiles].index(scheduler_name(pod["spec"]))

    def _profile(self, pod: Object, name: str) -> str:
        return f"{name.lower()}-{self._index(pod)}"

    def _filters(self, pod: Object) -> list[str]:
        return filters_for(self.plane, pod, self.profiles[self._index(pod)])

    @contextmanager
    def _attempt(self, pod: Object, name: str, host: str | None = None) -> Iterator[tuple[str, bool, str]]:
        """The probe's key, whether it found no node, and the scheduler's text as it would be of the pod itself."""
        twin = self.probes.send(pod, self._profile(pod, name), host)
        verdict = self.scheduler.verdict(key(twin))
        text = verdict["err"].replace(twin["metadata"]["name"].removesuffix(pod["metadata"]["name"]), "")
        yield key(twin), verdict["msg"] == NO_FIT, self.extenders.unserved(text)
        self.plane.delete(twin)

    def _judge(self, pod: Object) -> Object:
        filters = {name: found for name in self._filters(pod) if (found := self._filter(pod, name))}
        with self._attempt(pod, "full") as (twin, no_fit, text):
            expected = {"pod": key(pod), "feasible": self.observer.feasible.get(twin, []), "filters": filters}
            if expected["feasible"] and not SCORE_ERROR.match(text):
                expected["scores"] = self._scores(twin)
            elif twin in self.observer.candidates:
                expected["preemption"] = self._preemption(twin)
            elif no_fit:
                expected["message"] = text
            else:
                expected["errors"] = self._errors(pod, text)
        return expected

    def _errors(self, pod: Object, first: str) -> list[str]:
        """Nodes are filtered in parallel, and the first to fail ends the cycle. So any node's error may be the cycle's."""
        errors = {first}
        for node in self.nodes if FILTER_ERROR.match(first) else []:
            with self._attempt(pod, "full", node) as (_, _, text):
                if FILTER_ERROR.match(text):
                    errors.add(text)
        return sorted(errors)

    def _filter(self, pod: Object, plugin: str) -> Object | None:
        """Nothing if the plugin fails, since the scheduler then keeps its verdicts to itself."""
        with self._attempt(pod, plugin) as (twin, no_fit, text):
            if not no_fit:
                return None
            passed = self.observer.feasible.get(twin, [])
            return {"rejected": [node for node in self.nodes if node not in passed], "reasons": reason_counts(text, len(self.nodes))}

    def _scores(self, twin: str) -> Object:
        """node -> plugin -> weighted score. Empty for a single feasible node, which is never scored."""
        scores: Object = defaultdict(dict)
        weights = {each["urlPrefix"]: each["weight"] for each in self.config.get("extenders", []) if each.get("prioritizeVerb")}
        for entry in self.scheduler.entries[twin]:
            if entry["msg"] == "Plugin scored node for pod":
                scores[entry["node"]].setdefault(entry["plugin"], int(entry["score"]))
            elif entry["msg"] == "Extender scored node for pod" and entry["node"] in scores:
                if (url := self.extenders.unserved(entry["extender"])) in weights:
                    scores[entry["node"]].setdefault(f"Extender {url}", int(entry["score"]) * weights[url] * 10)
            elif entry["msg"] == "Calculated node's final score for pod" and entry["node"] in scores:
                # The log has an extender's score before its weight, so the total vouches for the product above.
                assert sum(scores[entry["node"]].values()) == int(entry["score"]), entry
        return dict(sorted(scores.items()))

    def _preemption(self, twin: str) -> Object:
        candidates = {
            node: {
                "victims": sorted(key(self.pods[pod["UID"]]) for pod in victims["Pods"]),
                "pdbViolations": victims["NumPDBViolations"],
            }
            for node, victims in sorted(self.observer.candidates[twin].items())
        }
        if self.plane.version >= "1.35":
            node = self.scheduler.wait(twin, lambda entry: entry["msg"] == TARGET_NODE)["node"]
            return {"node": node, "candidates": candidates}
        # The refused eviction names a victim, and so the node that the scheduler chose.
        refusal = self.scheduler.wait(twin, lambda entry: "preemptor" in entry and "forbidden" in entry.get("err", ""))
        victim = refusal.get("victim") or refusal["pod"]
        node = next(name for name, candidate in candidates.items() if victim in candidate["victims"])
        return {"node": node, "candidates": candidates}


def split_config(manifests: list[Object]) -> tuple[Object | None, list[Object]]:
    """The KubeSchedulerConfiguration, if any, and the other manifests in the order of creation."""
    config = next((m for m in manifests if m["kind"] == CONFIG_HEAD["kind"]), None)
    return config, sorted((m for m in manifests if m is not config), key=lambda m: (bool(pod_owners(m)), list(KINDS).index(m["kind"])))


def record(plane: ControlPlane, manifests: list[Object]) -> Object:
    """Creates the manifests, which may include a KubeSchedulerConfiguration and ExtenderBehaviours, and returns a case."""
    behaviours: Object = next((m["extenders"] for m in manifests if m["kind"] == BEHAVIOURS_HEAD["kind"]), {})
    config, manifests = split_config([m for m in manifests if m["kind"] != BEHAVIOURS_HEAD["kind"]])
    try:
        for manifest in manifests:
            plane.create(manifest)
        objects = plane.dump({m["apiVersion"] for m in manifests})
        expected = Recording(plane, manifests, objects, config or {}, behaviours).judge_all()
    finally:
        plane.clear()
    used = {o["metadata"].get("namespace") for o in objects} | {m["metadata"]["name"] for m in manifests}
    objects = [o for o in objects if o["kind"] != "Namespace" or o["metadata"]["name"] in used]
    case = {"release": RELEASES[plane.version], "config": config, "manifests": manifests, "objects": objects, "expected": expected}
    return case | ({"arguments": plane.gate_arguments} if plane.gates else {}) | ({"extenders": behaviours} if behaviours else {})
