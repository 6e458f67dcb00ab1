"""Causes and fixes for the device features, and for what kubelets declare."""

import unittest

from asking import CauseTest, ask, story
from objects import make, node, pod, running, stored

DRIVER, VERSION = "gpu.example.com", "--kube-version=1.36"


def resource(kind, name, **fields):
    return make(kind, name, **fields) | {"apiVersion": "resource.k8s.io/v1"}


def device_slice(*devices, name="a", count=1, **more):
    return resource(
        "ResourceSlice",
        name,
        spec={
            "driver": DRIVER,
            "nodeName": "a",
            **({"devices": list(devices)} if devices else {}),
            "pool": {"name": "a", "generation": 1, "resourceSliceCount": count},
            **more,
        },
    )


def claim(name="web", **request):
    return resource(
        "ResourceClaim", name, spec={"devices": {"requests": [{"name": "gpu", "exactly": {"deviceClassName": "gpu", **request}}]}}
    )


def claiming(name):
    return [{"name": "gpu", "resourceClaimName": name}]


def holder(device, **result):
    results = [{"request": "gpu", "driver": DRIVER, "pool": "a", "device": device, **result}]
    return [
        stored(
            claim("old"),
            allocation={"devices": {"results": results}},
            reservedFor=[{"resource": "pods", "name": "old", "uid": "Pod-old"}],
        ),
        running("old", "a", "ReplicaSet/old", resourceClaims=claiming("old")),
    ]


def world(*objects, **request):
    return [node("a"), resource("DeviceClass", "gpu", spec={}), claim(**request), pod(resourceClaims=claiming("web")), *objects]


class Devices(CauseTest):
    def check(self, objects, words, fix, code="Devices"):
        self.assert_cause(story(objects, "pod/web", VERSION)["cause"], code, words)
        report = ask(objects, "fix", "pod/web", VERSION)
        self.assertIn(fix, "\n".join(each["title"] for each in report["fixes"] + report["lastResorts"]))

    def test_a_taint_of_the_driver(self):
        self.check(
            world(device_slice({"name": "gpu-0", "taints": [{"key": "xid", "value": "79", "effect": "NoSchedule"}]})),
            "have the taint xid=79",
            "Have its claim tolerate xid",
        )

    def test_a_taint_of_a_rule(self):
        rule = make(
            "DeviceTaintRule",
            "repair",
            spec={"deviceSelector": {"driver": DRIVER}, "taint": {"key": "repair", "effect": "NoSchedule"}},
        )
        self.check(
            world(device_slice({"name": "gpu-0"}), rule | {"apiVersion": "resource.k8s.io/v1beta2"}),
            "have the taint repair",
            "Delete the DeviceTaintRule repair",
        )

    def test_a_shared_device_is_used_up(self):
        shared = {"name": "gpu-0", "allowMultipleAllocations": True, "capacity": {"memory": {"value": "80Gi"}}}
        share = holder("gpu-0", shareID="11111111-1111-1111-1111-111111111111", consumedCapacity={"memory": "64Gi"})
        self.check(
            world(device_slice(shared), *share, capacity={"requests": {"memory": "40Gi"}}),
            "It claims 40Gi memory of a shared device, and gpu-0 has 16Gi left.",
            "Claim 16Gi memory instead of 40Gi",
        )

    def test_another_partition_has_the_counters(self):
        def partition(name, size):
            return {"name": name, "consumesCounters": [{"counterSet": "gpu-0", "counters": {"memory": {"value": size}}}]}

        counters = device_slice(
            name="counters", count=2, sharedCounters=[{"name": "gpu-0", "counters": {"memory": {"value": "80Gi"}}}]
        )
        self.check(
            world(counters, device_slice(partition("half", "40Gi"), partition("whole", "80Gi"), count=2), *holder("half")),
            "Its partition needs 80Gi",
            "old",
        )

    def test_an_extended_resource_comes_from_devices(self):
        objects = [
            node("a"),
            resource("DeviceClass", "gpu", spec={"extendedResourceName": "example.com/gpu"}),
            device_slice({"name": "gpu-0"}),
            *holder("gpu-0"),
            pod(asks={"example.com/gpu": "1"}),
        ]
        self.check(objects, "Too few example.com/gpu are free", "old")

    def test_no_kubelet_declares_a_feature(self):
        self.check(
            [node("a"), pod(hostNetwork=True, hostUsers=False)], "UserNamespacesHostNetworkSupport", "Do without", "OtherPlugin"
        )


if __name__ == "__main__":
    unittest.main()
