"""Records what the real Cluster Autoscaler, with its simulated provider, first decides about a pending pod.

A fresh process writes its status and is then paused while the pod is created, refused by kube-scheduler
and dumped. The event gives the answer, and the log gives each group's part in it.
The provider's own ConfigMaps stand for the cloud, which no dump shows, and are left out of the case.
"""

from __future__ import annotations

import json
import re
from pathlib import Path

from cluster import Cluster, Controller, Unusable, changed, name_of, until
from controlplane import Object, free_port
from group_scenarios import CAUSES, GROUP, Group, GroupScenario
from oracle import key
from scenarios import manifest
from workloads import NOT_READY, ago

STATUS, CLOUD, SOURCE = "cluster-autoscaler-status", "cloud", "cluster-autoscaler"
LOOP, IDLE = "Starting main loop", "No unschedulable pods"
IDLE_LOOPS = 8


def provider_objects(groups: list[Group]) -> list[Object]:
    templates = []
    for group in groups:
        node = manifest("Node", group.label, spec={"taints": group.taints}, status={
            "capacity": group.shape["capacity"], "allocatable": group.shape["allocatable"],
        })
        if group.earlier_pod:
            node["spec"]["taints"] = [*group.taints, NOT_READY]
            node["status"]["conditions"] = [{"type": "Ready", "status": "False", "lastTransitionTime": ago(0)}]
        sizes = {"name": group.name, "min-count": "0", "max-count": str(group.most)}
        node["metadata"] |= {"labels": group.labels, "annotations": {GROUP + name: value for name, value in sizes.items()}}
        templates.append(node)
    config = {
        "apiVersion": "v1alpha1", "readNodesFrom": "configmap", "configmap": {"name": "templates"},
        "nodegroups": {"fromNodeAnnotationKey": f"{GROUP}name"}, "nodes": {"skipTaint": True},
    }
    listing = {"apiVersion": "v1", "kind": "List", "items": templates}
    return [
        manifest("Namespace", CLOUD),
        manifest("ConfigMap", "kwok-provider-config", CLOUD, data={"config": json.dumps(config)}),
        manifest("ConfigMap", "templates", CLOUD, data={"templates": json.dumps(listing)}),
    ]


def verdict(group: Group, loop: str) -> Object:
    """One group's part in one loop of the log."""
    reasons = []
    if f"Skipping node group {group.name} - max size reached" in loop:
        reasons = ["max node group size reached"]
    elif refusal := re.search(rf"can't be scheduled on {group.name}, .*predicateReasons=\[(.*?)\][;)]", loop):
        reasons = refusal[1].split(", ")
    elif re.search(rf"No pod can fit to {group.name}|Node group {group.name} is not ready|No node info for", loop):
        raise Unusable(f"the log has no reason for {group.name}")
    hidden = {"hidden": True} if group.size == 0 else {}
    return {"name": group.name, "label": group.label, "accepts": not reasons, "reasons": reasons, **hidden}


def decision(groups: list[Group], pod: Object, event: Object, log: str) -> Object:
    if not event:
        fits = f"{key(pod)} can be moved to "
        if fits not in log:
            return {"prospect": "Ignored"}
        for group in groups:
            if f"{fits}template-node-for-{group.name}" in log:
                awaited = {"name": group.name, "label": group.label, "accepts": True, "reasons": []}
                return {"prospect": "Coming", "pool": group.name, "pools": [awaited]}
        raise Unusable("Cluster Autoscaler sees room on a running node, where kube-scheduler sees none")
    first = next(loop for loop in log.split(LOOP) if "No expansion options" in loop or "Best option to resize" in loop)
    pools = [verdict(group, first) for group in groups]
    if event["reason"] == "TriggeredScaleUp":
        return {"prospect": "WouldAdd", "pool": next(g.name for g in groups if g.name in event["message"]), "pools": pools}
    if any(pool["accepts"] or not all(reason in event["message"] for reason in pool["reasons"]) for pool in pools):
        raise Unusable(f"the log says {pools}, the event {event['message']}")
    return {"prospect": "WouldNot", "pools": pools}


class ClusterAutoscaler:
    system, version, release, causes = "ClusterAutoscaler", "1.36", "1.36", CAUSES

    def __init__(self, cluster: Cluster, folder: Path) -> None:
        self.cluster, self.program = cluster, folder / "cluster-autoscaler"

    def record(self, cause: str, seed: str) -> Object:
        scenario = GroupScenario(cause, seed).build()
        self.cluster.load(scenario.objects + provider_objects(scenario.groups))
        with self._start() as controller:
            self._await_status(controller, *(group.name for group in scenario.groups))
            for group in scenario.groups:
                if group.earlier_pod:
                    earlier = self.cluster.submit(group.earlier_pod)
                    self._await_status(controller, "InProgress", "notStarted: 1")
                    self.cluster.delete(earlier)
            with controller.paused():
                pod = self.cluster.submit(scenario.pending)
                objects = self._snapshot()
            # It lets a new pod wait for 2 s, or for 30 s if it asks for a GPU.
            until("a decision", lambda: self.cluster.events(pod, SOURCE) or controller.log().count(IDLE) >= IDLE_LOOPS, 90)
            event: Object = next(iter(self.cluster.events(pod, SOURCE)), {})
            log = controller.log()
        expected: Object = {
            "pod": key(pod), "autoscaler": self.system, "pool": None, "instanceTypes": [], "pools": [],
            "message": event.get("message"), **decision(scenario.groups, pod, event, log),
        }
        return {"causes": scenario.causes, "objects": objects, "after": changed(objects, self._snapshot()), "expected": expected}

    def _snapshot(self) -> list[Object]:
        return [o for o in self.cluster.snapshot() if o["metadata"].get("namespace", name_of(o)) != CLOUD]

    def _start(self) -> Controller:
        command = [
            str(self.program), "--cloud-provider=kwok", f"--kubeconfig={self.cluster.admin}", "--leader-elect=false",
            f"--address=127.0.0.1:{free_port()}", "--scan-interval=500ms", "--kube-client-qps=200", "--kube-client-burst=300", "-v=4",
        ]
        environment = {"KWOK_PROVIDER_MODE": "local", "KUBECONFIG": str(self.cluster.admin), "POD_NAMESPACE": CLOUD}
        return Controller(command, environment, self.cluster.folder / "cluster-autoscaler.log")

    def _await_status(self, controller: Controller, *words: str) -> None:
        def is_written() -> bool:
            controller.log()
            texts = [item["data"]["status"] for item in self.cluster.items("ConfigMap") if name_of(item) == STATUS]
            return any(all(word in text for word in words) for text in texts)

        until(f"a status with {words}", is_written, 120)
