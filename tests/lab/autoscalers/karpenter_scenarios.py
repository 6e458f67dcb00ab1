"""Random clusters under Karpenter, each drawn from a seed around one cause.

Karpenter draws lots between equally empty topology domains. A scenario that can meet such a tie
offers every type everywhere and has one rule per key, so that the lot does not change the answer.
"""

from __future__ import annotations

from collections.abc import Sequence

from catalogue import ARCH, CAPACITY_TYPE, CPU, FAMILIES, FAMILY, FPGA, OS, SIZE, TYPE, ZONES, catalogue, instance_type
from cluster import name_of
from controlplane import Object
from scenarios import GPU, HOST, PREFERRED, REQUIRED, ZONE, expression
from workloads import ALIASES, Workloads, ago, container, owner, pinned_to, taint

POOL, TEAM = "karpenter.sh/nodepool", "example.com/team"
GENERAL = ("gen5", "gen6", "cpu6", "mem5")
STARTUP = taint("example.com/agent-not-ready", "true", "NoExecute")
STABLE_KEYS = {old: key for key, old in ALIASES.items()}
CAUSES = (
    "custom_label", "conflict", "alias", "bounds", "taints", "startup_taints", "weights", "limits", "not_ready",
    "overhead", "too_large", "devices", "offerings", "volumes", "spread", "anti_affinity", "preferences", "or_terms",
    "min_values", "unsupported", "in_flight", "pod_affinity", "host_ports", "no_types", "daemon_owned",
    "limits", "spread", "volumes", "overhead", "weights",
)
SIDE_CAUSES = ("custom_label", "alias", "bounds", "taints", "weights", "preferences")


def template(pool: Object) -> Object:
    return pool["spec"]["template"]["spec"]


def restrict(pool: Object, key: str, operator: str, *values: str) -> Object:
    """Replaces the pool's requirement on this key."""
    requirement = expression(key, operator, *values)
    template(pool)["requirements"] = [r for r in template(pool)["requirements"] if r["key"] != key] + [requirement]
    return requirement


def admits(requirement: Object, labels: Object) -> bool:
    key: str = requirement["key"]
    value, values = labels.get(STABLE_KEYS.get(key, key), ""), requirement.get("values", [])
    match requirement["operator"]:
        case "In" | "NotIn" as operator:
            return (value in values) == (operator == "In")
        case "Exists":
            return bool(value)
        case operator:
            excess = int(value) - int(values[0])
            return {"Gt": excess > 0, "Gte": excess >= 0, "Lt": excess < 0, "Lte": excess <= 0}[operator]


def state(name: str, reason: str | None = None, status: str = "Unknown") -> Object:
    """A condition, which is true unless it has a reason."""
    return {
        "type": name, "status": status if reason else "True", "reason": reason or name, "message": "",
        "lastTransitionTime": ago(30), "observedGeneration": 1,
    }


class KarpenterScenario(Workloads):
    def __init__(self, cause: str, seed: str) -> None:
        super().__init__(f"karpenter/{cause}/{seed}")
        self.causes = [cause]
        if cause not in SIDE_CAUSES and self.chance(0.25):
            self.causes.insert(0, self.pick(SIDE_CAUSES))
        self.catalogue = catalogue(everywhere=cause in ("spread", "pod_affinity"))
        self.pools: list[Object] = []
        self.members: list[Object] = []
        self.node_class("default")
        self.main = self.pool(self.pick(("default", "general", "apps")), self.some(GENERAL, 2, 4))
        self.usable = [self.main]

    def build(self) -> KarpenterScenario:
        if self.chance(0.35):
            self.usable.append(self.pool("arm", ["arm7"]))
        if self.chance(0.35):
            self.pool("batch", GENERAL, taint("dedicated", "batch"))["spec"]["weight"] = self.pick((5, 60))
        for cause in self.causes:
            getattr(self, cause)()
        for _ in range(self.random.randint(0, 3) if self.usable and not self.members else 0):
            self.member(self.pick(self.usable))
        shape = instance_type("gen5", 2)
        labels = {ARCH: "amd64", OS: "linux", TYPE: shape["name"], ZONE: ZONES[0]}
        system = self.node("system-0", shape, labels, [taint("CriticalAddonsOnly", "true")])
        system["spec"]["providerID"] = "example://system-0"
        self.populate(system)
        return self

    # Pools and their nodes

    def node_class(self, name: str) -> Object:
        return self.add("KWOKNodeClass", name, spec={"nodeRegistrationDelay": "5m"})

    def pool(self, name: str, families: Sequence[str], *taints: Object) -> Object:
        requirements = [
            expression(OS, "In", "linux"), expression(ARCH, "In", FAMILIES[families[0]][0]),
            expression(FAMILY, "In", *families),
            expression(CAPACITY_TYPE, "In", *self.pick((["on-demand"], ["on-demand", "spot"], ["on-demand", "spot"]))),
        ]
        reference = {"group": "karpenter.kwok.sh", "kind": "KWOKNodeClass", "name": "default"}
        spec = {"requirements": requirements, "taints": list(taints), "nodeClassRef": reference}
        self.pools.append(self.add("NodePool", name, spec={
            "template": {"metadata": {"labels": {}}, "spec": spec},
            "disruption": {"consolidationPolicy": "WhenEmpty", "consolidateAfter": "30m"},
        }))
        if self.chance(0.3):
            self.pools[-1]["spec"]["limits"] = {"cpu": "1000"}
        return self.pools[-1]

    def fallback(self, probability: float) -> None:
        if self.chance(probability):
            self.main["spec"]["weight"] = 80
            self.pool("fallback", self.some(GENERAL, 1, 3))

    def member(self, pool: Object, zone: str | None = None, apps: Sequence[str] = (), stage: str = "full") -> list[Object]:
        """A claim and its node, if the pool can launch one. Stages: launching, starting, stuck, roomy, full."""
        spec, pool_name = template(pool), name_of(pool)
        own = {r["key"]: r.get("values", ["core"])[0] for r in spec["requirements"] if r["key"] == TEAM}
        own |= pool["spec"]["template"]["metadata"]["labels"] | {POOL: pool_name, "karpenter.kwok.sh/kwoknodeclass": "default"}
        options = [
            (shape, {**shape["labels"], ZONE: offering["zone"], CAPACITY_TYPE: offering["capacityType"], **own})
            for shape in self.catalogue for offering in shape["offerings"]
            if 2 <= int(shape["capacity"]["cpu"]) <= 8 and zone in (None, offering["zone"])
        ]
        options = [option for option in options if all(admits(r, option[1]) for r in spec["requirements"])]
        if not options:
            return []
        (shape, labels), name = self.pick(options), f"{pool_name}-{self.suffix()}"
        waits_for = {"launching": "NodeNotFound", "starting": "NodeNotReady", "stuck": "StartupTaintsExist"}.get(stage)
        claim = self.add("NodeClaim", name, status={
            "providerID": f"kwok://node-{name}", "capacity": shape["capacity"], "allocatable": shape["allocatable"],
            "conditions": [
                state("Launched"), state("Registered", waits_for if stage == "launching" else None),
                state("Initialized", waits_for), state("Ready", waits_for and "ReconcilingDependents"),
            ],
        }, spec={**spec, "requirements": [expression(key, "In", labels[key]) for key in (TYPE, CAPACITY_TYPE, ZONE, POOL)]})
        finalizers: Object = {"finalizers": ["karpenter.sh/termination"]}
        claim["metadata"] |= {"labels": labels, "ownerReferences": [owner("NodePool", pool_name)], **finalizers}
        self.members.append(claim)
        if stage == "launching":
            return []
        progress = {"karpenter.sh/registered": "true", **({} if waits_for else {"karpenter.sh/initialized": "true"})}
        taints = spec["taints"] + (spec.get("startupTaints", []) if waits_for else [])
        node = self.node(f"node-{name}", shape, labels | progress, taints, ready=stage != "starting")
        node["metadata"] |= {"ownerReferences": [owner("NodeClaim", name)], **finalizers}
        node["spec"]["providerID"], claim["status"]["nodeName"] = claim["status"]["providerID"], name_of(node)
        return [] if stage == "starting" else self.populate(node, apps, full=stage == "full")

    def full_node(self) -> str:
        self.member(self.main)
        return str(self.members[-1]["status"]["nodeName"]) if self.members else "system-0"

    def wish(self) -> Object:
        return self.pick((
            expression(ARCH, "In", "arm64"), expression(CAPACITY_TYPE, "In", "spot"), expression(TEAM, "In", "search"),
            expression(ZONE, "In", self.pick(ZONES)), expression(ZONE, "In", "north-1d"), expression(CPU, "Gt", "8"),
            expression(FAMILY, "In", *self.some(list(FAMILIES), 1, 2)), expression(SIZE, "NotIn", "large", "xlarge"),
            expression(TYPE, "In", *(shape["name"] for shape in self.some(self.catalogue, 1, 4))),
        ))

    # Causes

    def custom_label(self) -> None:
        pool = self.pick(self.usable)
        match self.pick(("label", "label", "values", "exists", "typo", "undefined")):
            case "label":
                pool["spec"]["template"]["metadata"]["labels"][TEAM] = self.pick(("payments", "payments", "data"))
            case "values":
                restrict(pool, TEAM, "In", *self.some(("payments", "data", "web"), 2, 2))
            case "exists":
                restrict(pool, TEAM, "Exists")
            case "typo":
                pool["spec"]["template"]["metadata"]["labels"][f"{TEAM}s"] = "payments"
        self.require(TEAM, *self.pick((("In", "payments"),) * 4 + (("Exists",), ("NotIn", "data"), ("DoesNotExist",))))

    def conflict(self) -> None:
        restrict(self.main, ZONE, *self.pick((("In", *self.some(ZONES, 1, 2)), ("NotIn", self.pick(ZONES)))))
        wish = self.pick((self.wish(), self.wish(), expression(POOL, "In", self.pick(("arm", "batch", "default")))))
        self.require(wish["key"], wish["operator"], *wish["values"])

    def alias(self) -> None:
        if self.chance(0.5):
            restrict(self.main, self.pick((ZONE, ALIASES[ZONE])), "In", *self.some(ZONES, 2, 2))
        key, value = self.pick((
            (ARCH, self.pick(("amd64", "arm64"))), (ZONE, self.pick(ZONES)), (ZONE, self.pick(ZONES)),
            (OS, self.pick(("linux", "windows"))), (TYPE, self.pick(("gen5.2xlarge", "cpu6.xlarge"))),
        ))
        self.require(ALIASES[key], "In", value)

    def bounds(self) -> None:
        for pool in self.usable:
            restrict(pool, CPU, self.pick(("Gt", "Lt", "Gte", "Lte")), self.pick(("4", "8", "16")))
        self.require(CPU, self.pick(("Gt", "Lt")), self.pick(("2", "4", "8", "9", "16")))

    def taints(self) -> None:
        effect = self.pick(("NoSchedule", "NoSchedule", "NoExecute", "PreferNoSchedule"))
        taints = self.some((taint("workload", "internal", effect), taint("example.com/isolated")), 1, 2)
        for pool in self.usable:
            template(pool)["taints"] = taints
        for target in taints:
            if self.chance(0.8):
                self.tolerate(target, correctly=self.chance(0.75))

    def startup_taints(self) -> None:
        template(self.main)["startupTaints"] = [STARTUP]
        if self.chance(0.6):
            self.member(self.main, stage="stuck")

    def weights(self) -> None:
        for name in self.some(("reserved", "burst", "zonal"), 1, 3):
            self.usable.append(self.pool(name, self.some(GENERAL, 1, 2)))
            restrict(self.usable[-1], *self.pick((
                (CAPACITY_TYPE, "In", "spot"), (ZONE, "In", self.pick(ZONES)), (CPU, "Lt", "4"),
            )))
        for pool in self.usable:
            if self.chance(0.7):
                pool["spec"]["weight"] = self.pick((10, 10, 50, 100))
        if self.chance(0.5):
            self.require(*self.pick(((CAPACITY_TYPE, "In", "on-demand"), (ZONE, "In", self.pick(ZONES)))))

    def limits(self) -> None:
        self.require(ARCH, "In", "amd64")
        for _ in range(self.random.randint(1, 3)):
            self.member(self.main)
        cores = sum(int(claim["status"]["capacity"]["cpu"]) for claim in self.members)
        memory = sum(int(claim["status"]["capacity"]["memory"].removesuffix("Gi")) for claim in self.members)
        self.main["spec"]["limits"] = self.pick((
            {"cpu": str(max(0, cores + self.pick((-2, 0, 1, 2))))}, {"cpu": str(cores + self.pick((2, 4, 10)))},
            {"cpu": "500", "memory": f"{memory + self.pick((0, 4, 8, 32))}Gi"},
            {"nodes": str(len(self.members) + self.pick((0, 0, 1)))},
        ))
        self.fallback(0.3)

    def not_ready(self) -> None:
        self.require(ARCH, "In", "amd64")
        self.usable.remove(self.main)
        self.fallback(0.45)
        match self.pick(("missing", "failing", "failing", "invalid", "static")):
            case "missing":
                template(self.main)["nodeClassRef"]["name"] = "private"
            case "failing":
                template(self.main)["nodeClassRef"]["name"] = "private"
                failure = {**state("Ready", "SubnetsNotFound", "False"), "message": "no subnet has the given tags"}
                self.node_class("private")["status"] = {"conditions": [failure]}
            case "invalid":
                template(self.main)["startupTaints"] = [STARTUP, STARTUP]
            case "static":
                self.main["spec"] = {"replicas": 0, "template": self.main["spec"]["template"]}

    def overhead(self) -> None:
        cores, cpu = self.pick((4, 8)), self.pick((400, 600, 900))
        for pool in self.usable:
            restrict(pool, CPU, "Lt", str(cores + 1))
        selector = self.pick((None, None, {ARCH: "arm64"}, {FAMILY: self.pick(GENERAL)}, {TEAM: "data"}))
        self.daemon("monitor", cpu, 512, tolerant=self.chance(0.5), selector=selector)
        if self.chance(0.3):
            self.outdated["monitor"] = container("monitor", 100, 512)
            self.member(self.main)
        self.request(cpu=f"{cores * 1000 - self.pick((450, 600, 800, 1000, 1400))}m")

    def too_large(self) -> None:
        match self.pick(("cpu", "memory", "both", "disk", "init", "sidecar")):
            case "cpu":
                self.request(cpu=self.pick(("12", "15", "16", "31", "32", "48")))
            case "memory":
                self.request(memory=self.pick(("60Gi", "64Gi", "120Gi", "128Gi", "200Gi")))
            case "both":
                self.request(cpu=self.pick(("14", "24")), memory=self.pick(("56Gi", "100Gi")))
            case "disk":
                self.request(**{"ephemeral-storage": self.pick(("60Gi", "150Gi"))})
            case "init":
                self.spec["initContainers"] = [container("migrate", self.pick((12000, 40000)), 1024)]
            case "sidecar":
                self.request(cpu=self.pick(("15", "31")))
                self.spec["initContainers"] = [{**container("proxy", 1000, 256), "restartPolicy": "Always"}]

    def devices(self) -> None:
        resource, family = self.pick(((GPU, "gpu4"), (GPU, "gpu4"), (FPGA, "fpg1")))
        if self.chance(0.85):
            pool = self.pool("accelerated", [family], taint(resource))
            if self.chance(0.3):
                pool["spec"]["limits"] = {resource: self.pick("012")}
        if self.chance(0.85):
            self.tolerate(taint(resource))
        self.request_device(self.pick((resource,) * 6 + ("example.com/fuse",)), self.pick((1, 1, 1, 2, 4, 8)))

    def offerings(self) -> None:
        family = self.pick(("gen6", "mem5", "mem5", "gen5"))
        restrict(self.main, FAMILY, "In", *sorted({family, self.pick(GENERAL)}))
        restrict(self.main, CAPACITY_TYPE, "In", "on-demand", "spot")
        self.require(ZONE, "In", self.pick((*ZONES, ZONES[2])))
        for wish in self.some(((FAMILY, "In", family), (CAPACITY_TYPE, "In", "spot")), 1, 2):
            self.require(*wish)
        if self.chance(0.3):
            self.request(cpu="20")

    def volumes(self) -> None:
        for pool in self.usable:
            restrict(pool, ZONE, "In", *self.some(ZONES, 1, 2))
        match self.pick(("bound", "bound", "bound", "regional", "class", "class", "two", "local", "immediate", "missing")):
            case "bound":
                self.bound_claim(self.pick((ZONE, ZONE, ALIASES[ZONE])), self.pick(ZONES))
            case "regional":
                self.bound_claim(ZONE, *self.some(ZONES, 2, 2))
            case "class":
                self.claim(self.some(ZONES, 1, 2))
            case "two":
                self.bound_claim(ZONE, self.pick(ZONES))
                self.claim(self.some(ZONES, 2, 2))
            case "local":
                self.bound_claim(HOST, self.full_node())
            case "immediate":
                self.claim(binding="Immediate")
            case "missing":
                self.mount()

    def spread(self) -> None:
        zones = self.some(ZONES, 2, 3) if self.chance(0.3) else ZONES[:2]
        for pool in self.usable:
            restrict(pool, ZONE, "In", *zones)
        if self.chance(0.75):
            restrict(self.pool("edge", GENERAL, taint("dedicated", "edge")), ZONE, "In", ZONES[2])
        for zone in zones:
            self.member(self.main, zone, [self.app] * self.pick((1, 1, 2)))
        key = self.pick((ZONE,) * 8 + (HOST, CAPACITY_TYPE))
        constraint = self.spread_over(key, self.pick(("DoNotSchedule",) * 5 + ("ScheduleAnyway",)))
        extras: list[Object] = [{}, {}, {}, {"maxSkew": 2}, {"nodeTaintsPolicy": "Honor"}]
        constraint |= self.pick(extras + ([{"minDomains": 3}] if constraint["whenUnsatisfiable"] == "DoNotSchedule" else []))
        if self.chance(0.2):
            self.require(ZONE, "In", *zones)

    def anti_affinity(self) -> None:
        key, zones = self.pick((ZONE, ZONE, ZONE, HOST)), self.some(ZONES, 2, 3)
        for pool in self.usable:
            restrict(pool, ZONE, "In", *zones)
        inverse = self.chance(0.3)
        for zone in zones[:self.pick((1, 2, 3, 3))]:
            for pod in self.member(self.main, zone, ["noisy" if inverse else self.app], "roomy"):
                pod["spec"]["affinity"] = {"podAntiAffinity": {REQUIRED: [self.term_about(self.app, key)]}}
        if not inverse:
            self.affinity("podAntiAffinity")[REQUIRED] = [self.term_about(self.app, key)]

    def pod_affinity(self) -> None:
        target, zone = self.pick(("cache", "cache", "cache", self.app)), self.pick(ZONES)
        self.member(self.main, zone, ["cache"] if self.chance(0.8) else [])
        self.affinity("podAffinity")[REQUIRED] = [self.term_about(target, self.pick((ZONE, ZONE, HOST)))]

    def preferences(self) -> None:
        for weight in self.some((10, 40, 70, 100), 1, 3):
            self.prefer(weight, self.wish())
        if self.chance(0.3):
            self.affinity("podAffinity")[PREFERRED] = [{"weight": 50, "podAffinityTerm": self.term_about("absent", ZONE)}]

    def or_terms(self) -> None:
        self.terms().extend(
            {"matchExpressions": [self.wish() for _ in range(self.pick((1, 1, 2)))]} for _ in range(self.pick((2, 2, 3)))
        )

    def min_values(self) -> None:
        self.require(ARCH, "In", "amd64")
        if self.chance(0.5):
            restrict(self.main, FAMILY, "In", *GENERAL)["minValues"] = self.pick((2, 3, 4))
        else:
            restrict(self.main, TYPE, "Exists")["minValues"] = self.pick((3, 5, 8, 25))
        match self.pick(("size", "family", "zone")):
            case "size":
                self.request(cpu=self.pick(("6", "12", "20")))
            case "family":
                self.require(FAMILY, "In", *self.some(GENERAL, 1, 3))
            case "zone":
                self.require(ZONE, "In", self.pick(ZONES))
        self.fallback(0.2)

    def unsupported(self) -> None:
        match self.pick(("fields", "hostname", "retired", "unmanaged", "value")):
            case "fields":
                self.spec["affinity"] = pinned_to(self.full_node())
            case "hostname":
                self.require(HOST, self.pick(("In", "In", "NotIn")), self.full_node())
            case "retired":
                self.require("karpenter.sh/provisioner-name", "In", "default")
            case "unmanaged":
                self.require(POOL, "DoesNotExist")
            case "value":
                self.require(CAPACITY_TYPE, "In", "ON_DEMAND")

    def in_flight(self) -> None:
        self.member(self.main)
        self.member(self.pick(self.usable), stage=self.pick(("launching", "starting")))
        if self.chance(0.25):
            self.require(ZONE, "In", self.pick(ZONES))

    def host_ports(self) -> None:
        daemon = self.daemon("exporter", 50, 64, tolerant=True, selector=self.pick((None, None, {ARCH: "amd64"})))
        daemon["containers"][0]["ports"] = [{"containerPort": 9100, "hostPort": 9100}]
        protocol = self.pick(("TCP", "TCP", "TCP", "UDP"))
        self.spec["containers"][0]["ports"] = [{"containerPort": 9100, "hostPort": 9100, "protocol": protocol}]

    def no_types(self) -> None:
        restrict(self.main, *self.pick(((ARCH, "In", "arm64"), (CPU, "Gt", "64"), (ZONE, "In", "south-2a"))))
        self.fallback(0.3)

    def daemon_owned(self) -> None:
        self.become_daemon_pod(self.full_node())
