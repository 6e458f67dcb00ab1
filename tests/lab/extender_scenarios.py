"""Random clusters whose scheduler calls extenders."""

from __future__ import annotations

from controlplane import Object
from extenders import BEHAVIOURS_HEAD, PLACEHOLDER, VERBS
from oracle import CONFIG_HEAD
from pod_scenarios import SometimesCrowded
from scenarios import APPS

LICENCE = "example.com/licence"


class WithExtenders(SometimesCrowded):
    crowding = 0.45

    def add_cluster_objects(self) -> None:
        super().add_cluster_objects()
        extenders = [self.extender(name) for name in ("first", "second")[: self.pick((1, 2))]]
        self.objects.append({**CONFIG_HEAD, "extenders": extenders})
        behaviours = {each["urlPrefix"].removeprefix(PLACEHOLDER): self.behaviour() for each in extenders}
        self.objects.append({**BEHAVIOURS_HEAD, "extenders": behaviours})

    def node(self, name: str) -> Object:
        node = super().node(name)
        if self.chance(0.6):
            node["status"]["allocatable"][LICENCE] = "2"
        return node

    def pending_pod(self, name: str) -> Object:
        pod = super().pending_pod(name)
        if "resources" not in pod["spec"] and self.chance(0.4):
            container = {"name": "licensed", "image": "busybox:1.37", "resources": {"limits": {LICENCE: "1"}}}
            pod["spec"].setdefault(self.pick(("containers", "containers", "initContainers")), []).append(container)
        return pod

    def extender(self, name: str) -> Object:
        extender: Object = {"urlPrefix": PLACEHOLDER + name, "httpTimeout": "30s"}
        extender |= {f"{verb}Verb": verb for verb in VERBS if self.chance(0.8)}
        extender |= {flag: True for flag in ("nodeCacheCapable", "ignorable") if self.chance(0.45)}
        if "prioritizeVerb" in extender:
            extender["weight"] = self.pick((1, 1, 2, 5))
        if name == "first" and self.chance(0.45):  # A resource may have one manager.
            extender["managedResources"] = [{"name": LICENCE, "ignoredByScheduler": self.chance(0.6)}]
        return extender

    def behaviour(self) -> Object:
        refusals = ("FailedNodes", "FailedNodes", "FailedAndUnresolvableNodes", "both", "silently")
        refused = self.pick((0, 0.3, 0.3, 0.6, 0.9))
        victims = {node: self.pick(("dropped", "first", "violating")) for node in self.nodes if self.chance(0.5)}
        if self.chance(0.2):  # Of two such nodes, the error would name either.
            victims[self.pick(self.nodes)] = "none"
        failures = {"filter": ("status", "error", "stranger"), "prioritize": ("status", "stranger"), "preempt": ("status", "stranger")}
        return {
            "refuses": {node: self.pick(refusals) for node in self.nodes if self.chance(refused)},
            "scores": {node: self.random.randint(0, 10) for node in self.nodes},
            "victims": victims,
            "fails": {verb: {app: self.pick(ways) for app in APPS if self.chance(0.15)} for verb, ways in failures.items()},
        }
