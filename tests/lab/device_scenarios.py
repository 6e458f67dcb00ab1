"""Random clusters for the parts of Dynamic Resource Allocation that the family `devices` leaves out."""

from __future__ import annotations

import uuid
from typing import Any

from controlplane import Object
from oracle import CONFIG_HEAD
from scenarios import DRA, GPU, HOST, ZONE, ZONES, Scenario, expression, owned_by

ATTRIBUTES = f"device.attributes['{DRA}']"
LONG_AGO = "2020-01-01T00:00:00Z"


def selectors(*expressions: str) -> list[Object]:
    return [{"cel": {"expression": text}} for text in expressions]


def node_selector(key: str, *values: str) -> Object:
    return {"nodeSelectorTerms": [{"matchExpressions": [expression(key, "In", *values)]}]}


def amounts(**values: Any) -> Object:
    return {name: {"value": str(value)} for name, value in values.items()}


class Devices(Scenario):
    """A pool on most nodes, and claims with up to three requests. A subclass adds one feature."""

    pending = 6
    alternatives = 0.3

    def add_devices(self) -> None:
        self.add_class(DRA)
        for node in self.nodes[self.pick((0, 1)):]:
            self.add_pool(node)

    def add_class(self, name: str, *expressions: str, **spec: Any) -> None:
        self.add("DeviceClass", name, spec={"selectors": selectors(f"device.driver == '{DRA}'", *expressions), **spec})

    def add_pool(self, node: str) -> None:
        devices = self.devices("gpu", 5)
        self.add_slice(node, node, nodeName=node, devices=devices)
        self.take_some(node, devices, 0.15)

    def add_slice(self, name: str, pool: str, slices: int = 1, generation: int = 1, **spec: Any) -> None:
        spec = {"driver": DRA, "pool": {"name": pool, "generation": generation, "resourceSliceCount": slices}, **spec}
        self.add("ResourceSlice", name, spec=spec)

    def devices(self, stem: str, most: int) -> list[Object]:
        return [self.device(f"{stem}-{index}") for index in range(self.random.randint(1, most))]

    def device(self, name: str) -> Object:
        attributes = {"model": {"string": self.pick(("A100", "H100", "H100", "L4"))}, "numa": {"int": self.pick((0, 1))}}
        return {"name": name, "attributes": attributes, "capacity": amounts(memory=self.pick(("16Gi", "40Gi", "80Gi")))}

    def take_some(self, pool: str, devices: list[Object], share: float) -> None:
        for device in devices:
            if self.chance(share):
                self.allocated(f"taken-{len(self.objects)}", "default", pool, device["name"])

    def allocated(self, name: str, namespace: str, pool: str, device: str, **result: Any) -> Object:
        spec = {"devices": {"requests": [{"name": "r0", "exactly": {"deviceClassName": DRA}}]}}
        results = [{"request": "r0", "driver": DRA, "pool": pool, "device": device, **result}]
        return self.add("ResourceClaim", name, namespace, spec=spec, status={"allocation": {"devices": {"results": results}}})

    def amount(self) -> Object:
        return dict(self.pick(({}, {}, {}, {"count": 2}, {"count": 2}, {"count": 3}, {"allocationMode": "All"})))

    def device_request(self) -> Object:
        request: Object = {"deviceClassName": DRA, **self.amount()}
        if self.chance(0.4):
            request["selectors"] = selectors(self.pick((
                f"{ATTRIBUTES}.model == 'H100'", f"{ATTRIBUTES}.model != 'L4'", f"{ATTRIBUTES}.numa == 0",
                f"device.capacity['{DRA}'].memory.compareTo(quantity('40Gi')) >= 0",
            )))
        return request

    def constraints(self, requests: list[Object]) -> list[Object]:
        # `All` under a constraint mostly ends in an error, which the family `errors` covers.
        if not self.chance(0.03 if "'All'" in str(requests) else 0.3):
            return []
        names = [request["name"] for request in requests]
        names += [f"{request['name']}/s0" for request in requests if "firstAvailable" in request]
        scope = {"requests": self.some(names, len(names))} if self.chance(0.3) else {}
        return [{self.constraint_kind(): f"{DRA}/{self.pick(('numa', 'model'))}", **scope}]

    def constraint_kind(self) -> str:
        return "matchAttribute"

    def claim_spec(self) -> Object:
        requests: list[Object] = [
            {"name": f"r{i}", "firstAvailable": [{"name": f"s{j}", **self.device_request()} for j in range(self.pick((2, 2, 3)))]}
            if self.chance(self.alternatives) else {"name": f"r{i}", "exactly": self.device_request()}
            for i in range(self.pick((1, 1, 1, 2, 2, 3)))
        ]
        constraints = self.constraints(requests)
        return {"devices": {"requests": requests, **({"constraints": constraints} if constraints else {})}}

    def device_claim(self, pod: Object, suffix: str = "") -> str:
        name = f"{pod['metadata']['name']}{suffix}"
        self.add("ResourceClaim", name, pod["metadata"]["namespace"], spec=self.claim_spec())
        return name

    def pending_pod(self, name: str) -> Object:
        pod = self.pod(name)
        self.give_devices(pod)
        return pod

    def give_devices(self, pod: Object) -> None:
        suffixes = self.pick((("",),) * 5 + (("", "-b"),))
        pod["spec"]["resourceClaims"] = [{"name": f"gpu{s}", "resourceClaimName": self.device_claim(pod, s)} for s in suffixes]


class Alternatives(Devices):
    alternatives = 0.85

    def amount(self) -> Object:
        return {"allocationMode": "All"} if self.chance(0.35) else super().amount()


class Templates(Devices):
    """Claims as their controller leaves them. A pod whose claim is missing gets no cycle, so none is drawn."""

    def give_devices(self, pod: Object) -> None:
        namespace, statuses = pod["metadata"]["namespace"], []
        pod["spec"]["resourceClaims"] = []
        for entry in self.pick((("gpu",), ("gpu",), ("gpu", "spare"))):
            template, spec = f"{pod['metadata']['name']}-{entry}", self.claim_spec()
            self.add("ResourceClaimTemplate", template, namespace, spec={"spec": spec})
            pod["spec"]["resourceClaims"].append({"name": entry, "resourceClaimTemplateName": template})
            if self.chance(0.1):  # The controller found that no claim is needed.
                statuses.append({"name": entry})
                continue
            # A template can be replaced after its claim was made.
            claim = self.add("ResourceClaim", f"{template}-x7k2p", namespace, spec=self.claim_spec() if self.chance(0.2) else spec)
            claim["metadata"] |= {"annotations": {"resource.kubernetes.io/pod-claim-name": entry}, **owned_by(pod)}
            statuses.append({"name": entry, "resourceClaimName": claim["metadata"]["name"]})
        pod["status"] = {"resourceClaimStatuses": statuses}


class Pools(Devices):
    """Pools of several slices: whole, incomplete, outdated or invalid."""

    def add_devices(self) -> None:
        super().add_devices()
        if self.chance(0.5):
            slices = self.pick((2, 2, 2, 3))
            for zone in self.random.sample(ZONES, 2):
                devices = self.devices(self.pick((zone, zone, "link")), 2)
                self.add_slice(f"fabric-{zone}", "fabric", slices, self.pick((1, 1, 1, 2)),
                               nodeSelector=node_selector(ZONE, zone), devices=devices)

    def add_pool(self, node: str) -> None:
        faults = ("incomplete", "surplus", "outdated", "updating", "duplicate", "no-set", "no-counter", "two-sets")
        fault = self.pick(("none",) * 5 + faults)
        first, second = self.devices("gpu", 3), self.devices("gpu" if fault in ("duplicate", "outdated") else "card", 2)
        counters = {"no-counter": 1, "two-sets": 2}.get(fault, 0)
        slices = {"incomplete": 3, "surplus": 1, "outdated": 1}.get(fault, 2 + counters)
        if fault in ("no-set", "no-counter"):
            first[0]["consumesCounters"] = [{"counterSet": "board", "counters": amounts(cores=1)}]
        for index in range(counters):
            self.add_slice(f"{node}-counters-{index}", node, slices, nodeName=node,
                           sharedCounters=[{"name": "board", "counters": amounts(memory=8)}])
        self.add_slice(f"{node}-a", node, slices, nodeName=node, devices=first)
        self.add_slice(f"{node}-b", node, slices, 2 if fault in ("outdated", "updating") else 1, nodeName=node, devices=second)
        self.take_some(node, first, 0.15)
        if self.chance(0.4):
            self.add_slice(f"{node}-spare", f"{self.pick(('extra', 'spare'))}-{node}", nodeName=node, devices=self.devices("gpu", 2))

    def amount(self) -> Object:
        return dict(self.pick(({},) * 8 + ({"count": 2},) * 4 + ({"count": 3}, {"allocationMode": "All"})))


class Taints(Devices):
    KEYS = ("example.com/unhealthy", "example.com/reserved")
    tainted = 0.45

    def taint(self) -> Object:
        effect = self.pick(("NoSchedule", "NoSchedule", "NoExecute", "NoExecute", "None"))
        value = self.pick(({}, {"value": "a"}, {"value": "b"}))
        return {"key": self.pick(self.KEYS), "effect": effect, "timeAdded": LONG_AGO, **value}

    def device(self, name: str) -> Object:
        taints = {"taints": [self.taint() for _ in range(self.pick((1, 1, 2)))]} if self.chance(self.tainted) else {}
        return super().device(name) | taints

    def device_toleration(self) -> Object:
        key = self.pick(self.KEYS)
        effects = ({"effect": "NoSchedule"}, {"effect": "NoExecute"}, {"effect": "NoExecute", "tolerationSeconds": 30})
        return dict(self.pick((
            {"key": key, "operator": "Exists"}, {"key": key, "operator": "Exists"}, {"operator": "Exists"}, {"key": key},
            {"key": key, "value": "a"}, {"key": key, "operator": "Equal", "value": "b"},
        )) | self.pick(({}, {}, {}, *effects)))

    def device_request(self) -> Object:
        tolerations = {"tolerations": [self.device_toleration() for _ in range(self.pick((1, 2)))]} if self.chance(0.65) else {}
        return super().device_request() | tolerations


class TaintRules(Taints):
    tainted = 0.1

    def add_devices(self) -> None:
        super().add_devices()
        for index in range(self.random.randint(1, 4)):
            pool, device = {"pool": self.pick(self.nodes)}, {"device": f"gpu-{self.pick('012')}"}
            selector = self.pick((
                pool, pool, device, device, pool | device, {"driver": DRA} | pool, {"driver": DRA} | device,
                {"driver": DRA}, {"driver": "other.example.com"}, {}, None,
            ))
            spec = {"taint": self.taint(), **({} if selector is None else {"deviceSelector": selector})}
            self.add("DeviceTaintRule", f"rule-{index}", spec=spec)


class Partitions(Devices):
    """Boards that are offered whole and in overlapping parts, and a pool whose devices span nodes."""

    def add_devices(self) -> None:
        super().add_devices()
        if self.chance(0.6):
            self.add_spanning_pool()

    def part(self, name: str, size: str, **consumed: Object) -> Object:
        device = self.device(name)
        device["attributes"]["size"] = {"string": size}
        return device | {"consumesCounters": [{"counterSet": board, "counters": counters} for board, counters in consumed.items()]}

    def add_pool(self, node: str) -> None:
        boards, devices = [], []
        for board in ("left", "right")[: self.pick((1, 1, 2))]:
            memory = self.pick(("40Gi", "40Gi", "30Gi", "42949672960"))
            boards.append({"name": board, "counters": amounts(memory=memory, cores=self.pick((4, 4, 3)))})
            sizes = [("whole", 4), ("half", 2), ("half", 2), ("quarter", 1), ("quarter", 1), ("quarter", 1)]
            for index, (size, quarters) in enumerate(self.random.sample(sizes, self.random.randint(3, 5))):
                counters = amounts(memory=f"{10 * quarters}Gi", **({"cores": quarters} if self.chance(0.8) else {}))
                devices.append(self.part(f"{board}-{index}", size, **{board: counters}))
        if len(boards) == 2 and self.chance(0.5):
            devices.append(self.part("bridge", "whole", left=amounts(cores=2), right=amounts(cores=2)))
        groups = [devices] if self.chance(0.6) else [devices[2:], devices[:2]]
        self.add_slice(f"{node}-counters", node, len(groups) + 1, nodeName=node, sharedCounters=boards)
        for index, group in enumerate(groups):
            self.add_slice(f"{node}-{index}", node, len(groups) + 1, nodeName=node, devices=group)
        self.take_some(node, devices, 0.15)

    def add_spanning_pool(self) -> None:
        counters = [{"name": "mesh", "counters": amounts(links=self.pick((2, 3, 4, 6)))}]
        devices = [self.part(f"span-{i}", self.pick(("whole", "half")), mesh=amounts(links=self.pick((1, 1, 2)))) for i in range(4)]
        places = [
            self.pick((
                {"nodeName": self.pick(self.nodes)}, {"nodeSelector": node_selector(HOST, *self.some(self.nodes, 3))},
                {"nodeSelector": node_selector(ZONE, self.pick(ZONES))}, {"allNodes": True},
            )) for _ in devices
        ]
        slices: list[Object] = self.pick((
            [{"perDeviceNodeSelection": True, "devices": [device | place for device, place in zip(devices, places, strict=True)]}],
            [{"perDeviceNodeSelection": True, "devices": [device | place]} for device, place in zip(devices, places, strict=True)],
            [{"devices": [device], **place} for device, place in zip(devices, places, strict=True)],
        ))
        pool = self.pick(("mesh", "span"))  # Before or after the nodes' own.
        self.add_slice(f"{pool}-counters", pool, len(slices) + 1, allNodes=True, sharedCounters=counters)
        for index, spec in enumerate(slices):
            self.add_slice(f"{pool}-{index}", pool, len(slices) + 1, **spec)
        self.take_some(pool, devices, 0.2)

    def device_request(self) -> Object:
        size = f"{ATTRIBUTES}.size {self.pick(('==', '==', '!='))} '{self.pick(('whole', 'half', 'quarter'))}'"
        return super().device_request() | ({"selectors": selectors(size)} if self.chance(0.5) else {})


class Capacity(Devices):
    """Devices that several claims share."""

    def device(self, name: str) -> Object:
        device = super().device(name)
        if self.chance(0.7):
            device["capacity"] |= amounts(bandwidth=self.pick(("10G", "25G")))
        if self.chance(0.75):
            device["allowMultipleAllocations"] = True
            policy = self.pick((
                None, {"default": "4Gi"}, {"default": "8Gi", "validValues": ["2Gi", "8Gi", "16Gi"]},
                {"default": "4Gi", "validRange": {"min": "4Gi"}}, {"default": "6Gi", "validRange": {"min": "2Gi", "step": "4Gi"}},
                {"default": "3Gi", "validRange": {"min": "3Gi", "max": "12Gi", "step": "3Gi"}},
                {"default": "2Gi", "validRange": {"min": "1Gi", "max": "10Gi"}},
            ))
            if policy:
                device["capacity"]["memory"]["requestPolicy"] = policy
            if "bandwidth" in device["capacity"] and self.chance(0.75):
                default = self.pick(("0", "1G", "5G"))
                device["capacity"]["bandwidth"]["requestPolicy"] = {"default": default, "validRange": {"min": "0"}}
        return device

    def add_pool(self, node: str) -> None:
        devices, on_board = self.devices("gpu", 3), self.chance(0.25)
        if on_board:  # A shared device draws on its counters once.
            board = {"name": "board", "counters": amounts(cores=2)}
            self.add_slice(f"{node}-counters", node, 2, nodeName=node, sharedCounters=[board])
            for device in devices:
                device["consumesCounters"] = [{"counterSet": "board", "counters": amounts(cores=self.pick((1, 1, 2)))}]
        self.add_slice(node, node, 1 + on_board, nodeName=node, devices=devices)
        for device in devices:
            shared = "allowMultipleAllocations" in device
            self.take_some(node, [device], 0.04 if shared else 0.2)
            for _ in range(self.pick((0, 0, 1, 2)) if shared else 0):
                share = {"memory": self.pick(("2Gi", "6Gi", "8Gi")), "bandwidth": self.pick(("0", "1G", "5G"))}
                self.allocated(f"share-{len(self.objects)}", "default", node, device["name"],
                               shareID=str(uuid.UUID(int=self.random.getrandbits(128), version=4)),
                               consumedCapacity={name: share[name] for name in device["capacity"]})

    def device_request(self) -> Object:
        request = super().device_request()
        memory = {"memory": self.pick(("1Gi", "5Gi", "8Gi", "11Gi", "13G", "20Gi", "40Gi"))}
        bandwidth = {"bandwidth": self.pick(("1G", "6G", "20G"))}
        if self.chance(0.75):
            qualified = {f"{DRA}/memory": "1Gi"}
            request["capacity"] = {"requests": self.pick((memory,) * 6 + (bandwidth, memory | bandwidth) * 2 + (qualified,))}
        if self.chance(0.1):
            request["selectors"] = selectors(self.pick(("device.allowMultipleAllocations", "!device.allowMultipleAllocations")))
        return request

    def constraint_kind(self) -> str:
        return str(self.pick(("distinctAttribute", "distinctAttribute", "matchAttribute")))


class Binding(Devices):
    """Devices that must be attached before a pod is bound, and claims that wait for that."""

    CONDITIONS = {"bindingConditions": ["Attached", "Powered"], "bindingFailureConditions": ["AttachFailed"]}

    def add_devices(self) -> None:
        super().add_devices()
        for pool in self.some(("fabric", "rack"), 2):
            devices = [device | self.CONDITIONS | self.pick(({}, {"bindsToNode": True})) for device in self.devices("far", 3)]
            where = self.pick(({"allNodes": True}, {"nodeSelector": node_selector(ZONE, *self.some(ZONES, 2))}))
            self.add_slice(pool, pool, devices=devices, **where)
            self.take_some(pool, devices, 0.15)

    def device_claim(self, pod: Object, suffix: str = "") -> str:
        if suffix or self.chance(0.4):
            return super().device_claim(pod, suffix)
        name = str(pod["metadata"]["name"])
        claim = self.allocated(name, pod["metadata"]["namespace"], "remote", name, **(self.CONDITIONS if self.chance(0.9) else {}))
        status = claim["status"]
        if self.chance(0.5):  # Any recent time would run out while the recording ages.
            status["allocation"]["allocationTimestamp"] = LONG_AGO
        if self.chance(0.6):
            places = (node_selector(HOST, self.pick(self.nodes)), node_selector(ZONE, *self.some(ZONES, 2)))
            status["allocation"]["nodeSelector"] = self.pick(places)
        ready = {"Attached": "True", "Powered": "True"}
        seen = self.pick((None, ready, ready, {"Attached": "True"}, ready | {"Powered": "False", "AttachFailed": "False"},
                          {"AttachFailed": "True"}, ready | {"AttachFailed": "True"}))
        if seen:
            conditions = [{"type": kind, "status": value, "reason": "Driver", "message": "", "lastTransitionTime": LONG_AGO}
                          for kind, value in seen.items()]
            status["devices"] = [{"driver": DRA, "pool": "remote", "device": name, "conditions": conditions}]
        if name != "pending-0":  # The lab can record one deallocation in a case, and a claim with a consumer gets none.
            status["reservedFor"] = [{"resource": "pods", "name": "another", "uid": "another"}]
        return name


class ExtendedResources(Devices):
    """Containers that ask for devices by the name of a resource, which some nodes have from a device plugin."""

    ANY, FAST, IMPLICIT = "example.com/gpu", "example.com/fast-gpu", f"deviceclass.resource.kubernetes.io/{DRA}"

    def node(self, name: str) -> Object:
        node = super().node(name)
        for resource, share in ((self.ANY, 0.35), (self.FAST, 0.15), (GPU, 0.5)):
            if self.chance(share):
                node["status"]["allocatable"][resource] = self.pick("01248")
        return node

    def add_devices(self) -> None:
        self.add_class(DRA, extendedResourceName=self.ANY)
        if self.chance(0.85):
            self.add_class("fast", f"{ATTRIBUTES}.model == 'H100'", extendedResourceName=self.FAST)
        if self.chance(0.25):  # It is newer and first by name, so it wins whether or not the clock moved on.
            self.add_class("better", f"{ATTRIBUTES}.model != 'L4'", extendedResourceName=self.FAST)
        for node in self.nodes:
            if self.chance(0.75):
                self.add_pool(node)
        if self.chance(0.6):
            self.add_scoring()

    def add_scoring(self) -> None:
        names = ["cpu", *self.some((self.ANY, self.ANY, self.FAST, self.IMPLICIT), 3)]
        resources = [{"name": name, "weight": self.random.randint(1, 5)} for name in dict.fromkeys(names)]
        fit = {"scoringStrategy": {"type": self.pick(("LeastAllocated", "MostAllocated")), "resources": resources}}
        # kube-scheduler 1.36.3 crashes if BalancedAllocation scores such a resource.
        self.objects.append({**CONFIG_HEAD, "profiles": [{"pluginConfig": [{"name": "NodeResourcesFit", "args": fit}]}]})

    def container(self, name: str, resource: str, count: str) -> Object:
        return {"name": name, "image": "busybox:1.37", "resources": {"requests": {resource: count}, "limits": {resource: count}}}

    def running_pod(self, index: int) -> Object:
        pod = super().running_pod(index)
        if self.chance(0.3):
            pod["spec"]["containers"].append(self.container("worker", self.ANY, "1"))
        return pod

    def give_devices(self, pod: Object) -> None:
        def container(name: str) -> Object:
            resource = usual if self.chance(0.75) else self.pick((self.ANY, self.FAST, self.IMPLICIT, GPU))
            return self.container(name, resource, self.pick("0111223"))

        usual = self.pick((self.ANY, self.ANY, self.ANY, self.FAST, self.IMPLICIT))
        pod["spec"]["containers"] += [container(f"worker-{i}") for i in range(self.pick((1, 1, 2)))]
        if self.chance(0.45):
            pod["spec"]["initContainers"] = [
                container(f"init-{i}") | self.pick(({}, {}, {"restartPolicy": "Always"})) for i in range(self.random.randint(1, 3))
            ]
        if self.chance(0.2):
            super().give_devices(pod)
