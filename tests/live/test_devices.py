"""`schedule` with the device features of other releases. Each class needs that release in the lab's cache."""

import unittest

from case import LiveCase, main
from controlplane import CACHE, ControlPlane
from harness import shell, wait_for
from oracle import CONFIG_HEAD

DEVICES = """
{apiVersion: resource.k8s.io/%(version)s, kind: DeviceClass, metadata: {name: gpu}, spec: {%(class)s}}
---
apiVersion: resource.k8s.io/%(version)s
kind: ResourceSlice
metadata: {name: a}
spec: {driver: gpu.example.com, nodeName: a, pool: {name: a, generation: 1, resourceSliceCount: 1}, devices: [{name: d, %(device)s}]}
"""
CLAIM = "{apiVersion: resource.k8s.io/%s, kind: ResourceClaim, metadata: {name: %s}, spec: {devices: {requests: [{name: gpu, %s}]}}}"


def needs(version):
    return unittest.skipUnless((CACHE / version / "bin/kube-apiserver").exists(), f"{version} is not in the lab's cache")


class DeviceCase(LiveCase):
    version = "v1"

    def start(self, device="", of_class=""):
        self.add_node("a")
        shell(self.plane, "kubectl create -f -", DEVICES % {"version": self.version, "class": of_class, "device": device})
        config = self.write("config.json", CONFIG_HEAD | {"leaderElection": {"leaderElect": False}})
        user = self.account(self.id().rpartition(".")[2].replace("_", "-")[:40].strip("-"), "schedscope-scheduler")
        return self.schedule(f"--config={config}", self.kubeconfig(user=user))

    def claim(self, name, request):
        shell(self.plane, "kubectl create -f -", CLAIM % (self.version, name, request))
        self.add_pod(name, resourceClaims=[{"name": "gpu", "resourceClaimName": name}])

    def claims(self):
        return self.plane.request("GET", f"/apis/resource.k8s.io/{self.version}/resourceclaims")["items"]

    def results(self):
        return [
            result for claim in self.claims() for result in claim["status"].get("allocation", {}).get("devices", {}).get("results", [])
        ]


@needs("1.36")
class NewFeaturesTest(DeviceCase):
    @classmethod
    def setUpClass(cls):
        cls.start_plane(ControlPlane("1.36"))

    def test_an_extended_resource_gets_a_claim(self):
        self.start(of_class="extendedResourceName: example.com/gpu")
        self.add_pod("p", containers=[{"name": "app", "image": "app", "resources": {"limits": {"example.com/gpu": "1"}}}])
        self.assertEqual(self.placed("p"), "a")
        (claim,) = self.claims()
        self.assertEqual(self.pod("p")["status"]["extendedResourceClaimStatus"]["resourceClaimName"], claim["metadata"]["name"])
        self.assertEqual([result["device"] for result in self.results()], ["d"])

    def test_shares_of_a_device_are_written(self):
        running = self.start("allowMultipleAllocations: true, capacity: {memory: {value: 10Gi}}")
        for name in ("p", "q", "r"):
            self.claim(name, "exactly: {deviceClassName: gpu, capacity: {requests: {memory: 4Gi}}}")
        running.says("Bound", 2)
        running.says("Sent the event FailedScheduling")
        self.assertEqual([result["consumedCapacity"] for result in self.results()], [{"memory": "4Gi"}] * 2)
        self.assertEqual(len({result["shareID"] for result in self.results()}), 2)

    def test_binding_waits_for_the_conditions_of_a_device(self):
        self.start("bindingConditions: [Attached], bindingFailureConditions: [Failed]")
        self.claim("p", "exactly: {deviceClassName: gpu}")
        wait_for("the allocation", self.results)
        self.assertIsNone(self.node_of("p"))
        attached = {
            "type": "Attached",
            "status": "True",
            "reason": "Done",
            "message": "",
            "lastTransitionTime": "2026-01-01T00:00:00Z",
        }
        status = {"devices": [{"driver": "gpu.example.com", "pool": "a", "device": "d", "conditions": [attached]}]}
        self.plane.request("PATCH", "/apis/resource.k8s.io/v1/namespaces/default/resourceclaims/p/status", {"status": status})
        self.assertEqual(self.placed("p"), "a")


@needs("1.32")
class BetaTest(DeviceCase):
    version = "v1beta1"

    @classmethod
    def setUpClass(cls):
        cls.start_plane(ControlPlane("1.32", "DynamicResourceAllocation=true"))

    def test_a_claim_is_allocated(self):
        self.start("basic: {}")
        self.claim("p", "deviceClassName: gpu")
        self.assertEqual(self.placed("p"), "a")
        self.assertEqual([result["device"] for result in self.results()], ["d"])


if __name__ == "__main__":
    main()
