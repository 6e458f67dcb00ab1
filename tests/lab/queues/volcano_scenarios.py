"""Random clusters under Volcano, each drawn from a seed, with PodGroups and Queues as its controllers would write them."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import Any

import yaml
from batch_cluster import NAMESPACES, PRIORITIES, Amounts, Cluster, amounts, quantities, times, total
from controlplane import KINDS, Object
from scenarios import GPU, HOST, REQUIRED

KINDS["Queue"] = ("scheduling.volcano.sh/v1beta1", "queues", False)
KINDS["PodGroup"] = ("scheduling.volcano.sh/v1beta1", "podgroups", True)

GROUP, ROLE, CONFIG_KEY = "scheduling.k8s.io/group-name", "volcano.sh/task-spec", "volcano-scheduler.conf"
TEAMS = ("team-a", "team-b", "team-c")
JOBS = ("train", "etl", "index", "render", "tune", "sweep", "embed", "report", "align", "score", "merge", "crawl")
FAMILIES = (
    "queue-state", "capability", "guarantee", "weights", "capacity", "overcommit", "reserved", "leftovers", "members",
    "fragments", "gpus", "taints", "selectors", "priorities", "binpack", "elastic", "hierarchy", "mixed", "starved",
    "replacement",
)


class Scenario(Cluster):
    def __init__(self, family: str, seed: str) -> None:
        super().__init__(f"volcano/{family}/{seed}", gpus=family == "gpus")
        self.names = self.random.sample(JOBS, len(JOBS))
        self.allocated: dict[str, Amounts] = defaultdict(Counter)
        self.sharing: Object = {"name": "proportion"}
        self.arguments: dict[str, Object] = {}
        self.queues = {name: self.queue(name) for name in ("root", "default", *TEAMS)}
        self.team, self.other, self.idle = self.random.sample(TEAMS, 3)
        if family in ("capability", "guarantee", "reserved", "mixed") and self.chance(0.25):
            self.sharing = {"name": "capacity"}
        self.add("Namespace", "volcano-system")
        config_map = self.add("ConfigMap", "volcano-scheduler-configmap", "volcano-system")
        self.services = self.add_services(self.pick((0.05, 0.15, 0.3)))
        for queue in (self.team, self.other):
            if self.chance(0.7):
                self.running(queue, self.shape(), self.random.randint(1, 2))
        getattr(self, family.replace("-", "_"))()
        if self.chance(0.3):
            self.waiting(self.pick(("default", self.other)), self.shape(), self.random.randint(1, 2))
        config_map["data"] = {CONFIG_KEY: self.config()}

    def config(self) -> str:
        """What an installation gets by default, but for the sharing plugin and the arguments."""
        def plugin(name: str) -> Object:
            arguments = {"arguments": self.arguments[name]} if name in self.arguments else {}
            return {"name": name, **({"enablePreemptable": False} if name in ("gang", "drf") else {}), **arguments}

        first = [plugin(name) for name in ("priority", "gang", "conformance")]
        second = [*map(plugin, ("overcommit", "drf", "predicates")), self.sharing, *map(plugin, ("nodeorder", "binpack"))]
        return yaml.safe_dump({"actions": "enqueue, allocate, backfill", "tiers": [{"plugins": first}, {"plugins": second}]})

    # Objects

    def queue(self, name: str) -> Object:
        spec: Object = {"weight": 1, "reclaimable": name != "root", **({} if name == "root" else {"parent": "root"})}
        return self.add("Queue", name, spec=spec, status={"state": "Open"})

    def group(self, queue: str, shape: Amounts, members: int, phase: str) -> Object:
        spec = {"queue": queue, "minMember": members, **({"minResources": quantities(times(shape, members))} if shape else {})}
        return self.add("PodGroup", self.names.pop(), self.pick(NAMESPACES), spec=spec, status={"phase": phase})

    def pods(self, group: Object, shape: Amounts, count: int, role: str = "worker", first: int = 0, **spec: Any) -> list[Object]:
        name, namespace = group["metadata"]["name"], group["metadata"]["namespace"]
        pods = [self.pod(f"{name}-{role}-{first + i}", namespace, shape, schedulerName="volcano", **spec) for i in range(count)]
        for pod in pods:
            pod["metadata"] |= {"annotations": {GROUP: name, ROLE: role}, "labels": {"job": name}}
        return pods

    def running(self, queue: str, shape: Amounts, count: int, members: int | None = None) -> Object | None:
        count = min(count, self.slots(shape))
        if not count:
            return None
        group = self.group(queue, shape, min(members or count, count), "Running")
        group["status"]["running"] = count
        for pod in self.pods(group, shape, count):
            self.start(pod, shape)
        self.allocated[queue] += times(shape, count)
        return group

    def waiting(
        self, queue: str, shape: Amounts, count: int, members: int | None = None, phase: str = "Pending", **spec: Any,
    ) -> Object:
        group = self.group(queue, shape, members or count, phase)
        self.pods(group, shape, count, **spec)
        if "priorityClassName" in spec:
            group["spec"]["priorityClassName"] = spec["priorityClassName"]
        return group

    def applicant(self, queue: str, shape: Amounts, count: int) -> None:
        """A Volcano Job has no pods until it is let in; a hand-written group often has no minResources."""
        if self.chance(0.2):
            self.group(queue, shape, count, "Pending")
        elif self.chance(0.15):
            del self.waiting(queue, shape, count)["spec"]["minResources"]
        else:
            self.waiting(queue, shape, count)

    def margin(self, resource: str = "cpu") -> int:
        """What a limit has to spare. It is too small a little more often than not."""
        return int(self.pick((-1, -1, -2, -4, 0, 0, 2))) * {"cpu": 250, "memory": 256, GPU: 1}[resource]

    def cpu(self) -> int:
        return total(self.size.values())["cpu"]

    def large_shape(self, parts: int) -> Amounts:
        """About that many of them fill the free room."""
        return amounts(max(500, total(self.free.values())["cpu"] // parts // 500 * 500), self.pick((1024, 2048)))

    def tight_gang(self, shape: Amounts, nodes: list[str] | None = None, **spec: Any) -> None:
        count = max(1, min(9, self.slots(shape, nodes) + self.pick((0, 1, 1))))
        group = self.waiting(self.team, shape, count, max(1, count - 1) if self.chance(0.15) else count, **spec)
        if self.chance(0.2):
            del group["spec"]["minResources"]

    # Families

    def queue_state(self) -> None:
        self.queues[self.idle]["status"]["state"] = self.pick(("Closed", "Closed", "Closing"))
        for queue in (self.idle, "team-x"):
            if self.chance(0.8):
                self.applicant(queue, self.shape(), self.random.randint(1, 3))
        self.applicant(self.team, self.shape(), 2)

    def capability(self) -> None:
        shape, count = self.shape(), self.random.randint(2, 4)
        need = self.allocated[self.team] + times(shape, count)
        limits = {r: max(250, need[r] + self.margin(r)) for r in self.pick((["cpu"], ["memory"], ["cpu", "memory"]))}
        self.queues[self.team]["spec"]["capability"] = quantities(Counter(limits))
        self.applicant(self.team, shape, count)
        if self.chance(0.5):
            self.later()
            self.applicant(self.team, shape, 1)

    def guarantee(self) -> None:
        shape, count = self.shape(), self.random.randint(2, 4)
        kept = self.cpu() - self.allocated[self.team]["cpu"] - shape["cpu"] * count - self.margin()
        parts = {self.idle: kept} if self.chance(0.6) else {self.idle: kept - kept // 3, "default": kept // 3}
        for queue, cpu in parts.items():
            promised = quantities(amounts(cpu))
            self.queues[queue]["spec"] |= {"guarantee": {"resource": promised}, "deserved": promised}
        self.applicant(self.team, shape, count)

    def weights(self) -> None:
        shape = self.large_shape(8)
        for queue in (self.team, self.other):
            self.queues[queue]["spec"]["weight"] = self.pick((1, 1, 2, 3, 5))
            count = self.random.randint(4, 7)
            self.waiting(queue, shape, count, self.pick((1, 2, count)))

    def starved(self) -> None:
        """The nodes have room, but a heavier queue's demand, which no node can meet, takes the share."""
        self.queues[self.other]["spec"]["weight"] = self.pick((1, 2, 3, 5))
        del self.waiting(self.other, self.large_shape(5), 5, nodeSelector={"pool": "retired"})["spec"]["minResources"]
        self.waiting(self.team, self.large_shape(8), self.random.randint(2, 5))

    def capacity(self) -> None:
        self.sharing = {"name": "capacity"}
        shape, memory = self.large_shape(7), total(self.size.values())["memory"]
        for queue in (self.team, self.other):
            deserved = amounts(self.cpu() // self.pick((2, 3, 6)) // 1000 * 1000, memory // 2048 * 1024)
            self.queues[queue]["spec"]["deserved"] = quantities(deserved)
            if self.chance(0.4):
                self.queues[queue]["spec"]["capability"] = quantities(deserved + amounts(2000))
            count = self.random.randint(3, 5)
            self.waiting(queue, shape, count, self.pick((1, count, count)))

    def hierarchy(self) -> None:
        self.sharing = {"name": "capacity", "enableHierarchy": True}
        shape, count = self.shape(), self.random.randint(2, 4)
        need = (self.allocated[self.team] + self.allocated[self.other])["cpu"] + shape["cpu"] * count
        self.queue("science")["spec"]["capability"] = quantities(amounts(max(250, need + self.margin())))
        for queue in (self.team, self.other):
            self.queues[queue]["spec"]["parent"] = "science"
        self.applicant(self.team, shape, count)
        if self.chance(0.3):
            self.applicant("science", self.shape(), 1)

    def overcommit(self) -> None:
        factor = self.pick((1.2, 1.2, 1.2, 1.0, 1.5))
        if factor != 1.2:
            self.arguments["overcommit"] = {"overcommit-factor": factor}
        self.running(self.other, self.large_shape(7), 4)
        room, count = int(self.cpu() * (factor - 1)) + total(self.free.values())["cpu"], self.random.randint(3, 6)
        self.applicant(self.team, amounts((room // count + self.pick((-150, 100, 150))) // 50 * 50, 1024), count)
        self.later()
        self.applicant("default", self.shape(), 1)

    def reserved(self) -> None:
        """A group that was let in, and holds its minResources although no node will ever take its pods."""
        shape, count = self.shape(), self.random.randint(1, 3)
        hoard = self.large_shape(self.pick((3, 4)))
        self.waiting(self.team, hoard, 2, phase="Inqueue", nodeSelector={"pool": "retired"})
        need = self.allocated[self.team] + times(hoard, 2) + times(shape, count)
        self.queues[self.team]["spec"]["capability"] = quantities(amounts(need["cpu"] + self.margin()))
        self.later()
        self.applicant(self.team, shape, count)

    def leftovers(self) -> None:
        """Groups whose pods are gone or finished."""
        shape, count, stale = self.shape(), self.random.randint(1, 3), self.large_shape(5)
        self.group(self.team, stale, 2, "Inqueue")
        for pod in self.pods(self.group(self.team, stale, 1, "Completed"), stale, 1):
            pod["spec"]["nodeName"], pod["status"] = self.pick(list(self.nodes)), {"phase": "Succeeded"}
        need = self.allocated[self.team] + times(stale, 2) + times(shape, count)
        if self.chance(0.6):
            self.queues[self.team]["spec"]["capability"] = quantities(amounts(need["cpu"] + self.margin()))
        else:
            rest = int(self.cpu() * 0.2) + total(self.free.values())["cpu"] - 2 * stale["cpu"] - count * shape["cpu"]
            self.group(self.other, amounts(rest - (self.margin() or 50), 1024), 1, "Inqueue")
        self.applicant(self.team, shape, count)

    def members(self) -> None:
        shape, count = self.shape(), self.random.randint(2, 4)
        self.waiting(self.team, shape, count, count + self.pick((0, 1, 1, 2)))
        group = self.group(self.other, shape, count + 1, "Pending")
        group["spec"]["minTaskMember"] = {"master": 1, "worker": count}
        masters = self.pick((0, 0, 1))
        self.pods(group, shape, masters, "master")
        self.pods(group, shape, count + 1 - masters, first=1)

    def fragments(self) -> None:
        if self.chance(0.25):
            self.pick(self.services)["metadata"]["deletionTimestamp"] = "2026-01-02T00:00:00Z"
        resource, most = self.pick(("cpu", "cpu", "memory")), self.random.uniform(0.35, 0.7)
        shape = self.shape()
        shape[resource] = int(max(free[resource] for free in self.free.values()) * most) // 500 * 500
        self.tight_gang(shape)

    def gpus(self) -> None:
        self.running(self.other, self.shape(1), self.random.randint(1, 4))
        shape = self.shape(self.pick((2, 2, 4)))
        if self.chance(0.3):
            self.queues[self.team]["spec"]["capability"] = {GPU: str(max(1, self.slots(shape) * shape[GPU] + self.margin(GPU)))}
        self.tight_gang(shape)

    def taints(self) -> None:
        spec, nodes = self.restrict(self.pick(("taint", "taint", "cordon")))
        self.tight_gang(self.large_shape(7), nodes, **spec)

    def selectors(self) -> None:
        if self.chance(0.3):
            term = {"topologyKey": HOST, "labelSelector": {"matchLabels": {"job": self.names[-1]}}}
            count = len(self.nodes) + self.pick((0, 1))
            self.waiting(self.team, self.shape(), count, affinity={"podAntiAffinity": {REQUIRED: [term]}})
        else:
            spec, nodes = self.restrict("selector")
            self.tight_gang(self.large_shape(7), nodes, **spec)

    def priorities(self) -> None:
        shape = self.large_shape(6)
        count, rival = max(1, self.slots(shape) // 2 + 1), self.pick((self.team, self.team, self.other))
        if rival == self.other:
            self.sharing = {"name": self.pick(("proportion", "capacity"))}
            self.queues[self.pick((self.team, self.other))]["spec"]["priority"] = 10
        for queue in (self.team, rival):
            self.waiting(queue, shape, count, priorityClassName=self.pick(list(PRIORITIES)))
            self.later()

    def binpack(self) -> None:
        self.arguments["binpack"] = {
            "binpack.weight": self.pick((2, 5, 10)), "binpack.cpu": self.pick((1, 5)), "binpack.memory": self.pick((1, 2)),
        }
        if self.chance(0.4):
            self.arguments["nodeorder"] = {"leastrequested.weight": 0, "mostrequested.weight": self.pick((0, 2))}
        self.waiting(self.team, self.shape(), self.random.randint(2, 4))
        self.later()
        self.tight_gang(self.large_shape(4))

    def elastic(self) -> None:
        """Pods beyond a group's minimum do not count when another group asks to be let in, but they do afterwards."""
        shape, count = self.shape(), self.random.randint(1, 2)
        self.running(self.team, shape, 4, members=self.pick((1, 2)))
        cpu = self.allocated[self.team]["cpu"] + shape["cpu"] * self.pick((0, 0, 1, 2))
        self.queues[self.team]["spec"]["capability"] = quantities(amounts(cpu))
        self.waiting(self.team, shape, count + self.pick((0, 1)), count)

    def replacement(self) -> None:
        """A running gang has lost a pod, and its successor waits."""
        shape = self.large_shape(8)
        group = self.running(self.team, shape, 3)
        assert group
        self.pods(group, shape, 1, first=group["spec"]["minMember"])
        group["spec"]["minMember"] += 1
        group["spec"]["minResources"] = quantities(times(shape, group["spec"]["minMember"]))
        if self.chance(0.6):
            self.running(self.other, shape, self.slots(shape) - self.pick((0, 0, 1)))

    def mixed(self) -> None:
        if self.chance(0.5):
            self.queues[self.team]["spec"]["capability"] = quantities(amounts(self.cpu() // 3000 * 1000))
        for _ in range(2):
            queue = self.pick((self.team, self.team, self.other))
            self.waiting(queue, self.large_shape(self.pick((5, 8))), self.random.randint(2, 4))
            self.later()
        if self.chance(0.5):
            self.waiting("default", amounts(), 2)

    def later(self) -> None:
        self.waves.append([])
