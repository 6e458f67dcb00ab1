"""Random clusters in which a cycle may end in an error."""

from __future__ import annotations

from controlplane import Object
from device_scenarios import ATTRIBUTES, Devices, selectors
from scenarios import DRA, PREFERRED, ZONE, ZONES, expression

FAILING = (
    f"{ATTRIBUTES}.link == 'fast'", f"{ATTRIBUTES}.model == 'H100' || {ATTRIBUTES}.link == 'fast'", f"1 / {ATTRIBUTES}.numa == 1",
    f"{ATTRIBUTES}.model > 3", f"{ATTRIBUTES}.numa", "device.attributes['other.example.com'].model == 'L4'",
    f"device.capacity['{DRA}'].cores.isGreaterThan(quantity('1'))", f"quantity({ATTRIBUTES}.model).isInteger()",
    f"[true][{ATTRIBUTES}.numa]", f"{ATTRIBUTES}.numa + 9223372036854775807 > 0", f"int({ATTRIBUTES}.model) > 0",
    f"semver({ATTRIBUTES}.model).major() > 0", f"{ATTRIBUTES}.numa % {ATTRIBUTES}.numa == 0",
)
EBS = "ebs.csi.aws.com"


class Errors(Devices):
    def add_devices(self) -> None:
        super().add_devices()
        self.add_class("fragile", self.pick(FAILING))
        for node in self.some(self.nodes, 3):
            self.add("CSINode", node, spec={"drivers": [{"name": EBS, "nodeID": node, "allocatable": {"count": 5}}]})["metadata"] |= {
                "annotations": {"storage.alpha.kubernetes.io/migrated-plugins": "kubernetes.io/aws-ebs"}
            }

    def add_pool(self, node: str) -> None:
        """One on each node: before 1.36, a node's pools are searched in any order."""
        if self.chance(0.08):
            self.add_slice(node, node, nodeName=node, devices=[self.device(f"gpu-{i}") for i in range(self.pick((32, 33)))])
        elif self.chance(0.08):
            self.add_slice(node, node, 2, nodeName=node, devices=self.devices("gpu", 2))
        else:
            super().add_pool(node)

    def device(self, name: str) -> Object:
        device = super().device(name)
        if self.chance(0.7):
            device["attributes"]["link"] = {"string": "fast"}
        return device

    def claim_spec(self) -> Object:
        def exactly(**fields: object) -> Object:
            return {"exactly": {"deviceClassName": DRA, **fields}}

        failing = selectors(self.pick(FAILING))
        alternatives = [{"name": "s0", "deviceClassName": DRA, "count": self.pick((1, 3, 33))},
                        {"name": "s1", "deviceClassName": DRA, **self.pick(({"selectors": failing}, {"count": 40}))}]
        requests = self.pick((
            [exactly(selectors=failing)], [exactly(selectors=failing)], [exactly(selectors=failing, allocationMode="All")],
            [exactly(), exactly(selectors=selectors(f"{ATTRIBUTES}.model == 'L4'") + failing)], [exactly(deviceClassName="fragile")],
            [exactly(count=33)], [exactly(count=20), exactly(count=13)], [exactly(allocationMode="All")],
            [exactly(allocationMode="All")], [{"firstAvailable": alternatives}],
        ))
        constrained = requests == [exactly(allocationMode="All")] and self.chance(0.6)
        constraints = {"constraints": [{"matchAttribute": f"{DRA}/numa"}]} if constrained else {}
        return {"devices": {"requests": [{"name": f"r{i}", **request} for i, request in enumerate(requests)], **constraints}}

    def give_devices(self, pod: Object) -> None:
        spec = pod["spec"]
        if self.chance(0.3):  # An error counts only on a node that reaches the plugin.
            spec["nodeSelector"] = {ZONE: self.pick(ZONES)}
        if self.chance(0.12):
            preference = {"matchExpressions": [expression("cores", self.pick(("Gt", "Lt")), self.pick(("many", "1.5")))]}
            spec["affinity"] = {"nodeAffinity": {PREFERRED: [{"weight": 1, "preference": preference}]}}
        elif self.chance(0.12):
            spec["volumes"] = [{"name": "data", "awsElasticBlockStore": {"volumeID": self.pick(("aws://zone-a/disk", "aws://zone-a/a/vol-1"))}}]
        else:
            super().give_devices(pod)
