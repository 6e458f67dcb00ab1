"""`schedule`: which writes go first, which are called off, and what waiting for claims costs."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor

from case import LiveCase, main
from harness import kubelets, pods, wait_for
from oracle import CONFIG_HEAD
from test_schedule import CLAIMS, PROVISIONED, READY, refusal_of

VOLUME_CLAIMS = "/api/v1/namespaces/default/persistentvolumeclaims"
DEVICE_CLAIMS = "/apis/resource.k8s.io/v1/namespaces/default/resourceclaims"
SELECTED_NODE = "volume.kubernetes.io/selected-node"


def on(node):
    return {"kubernetes.io/hostname": node}


def mounting(claim):
    return [{"name": "v", "persistentVolumeClaim": {"claimName": claim}}]


class ScheduleWritesTest(LiveCase):
    def setUp(self):
        super().setUp()
        self.create("{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}")
        self.seen = self.relay()

    def flags(self, qps=1000, burst=1000, **fields):
        config = CONFIG_HEAD | {"leaderElection": {"leaderElect": False}, "clientConnection": {"qps": qps, "burst": burst}}
        path = self.write("config.json", config | {"podMaxBackoffSeconds": 1} | fields)
        return f"--config={path}", self.kubeconfig({"server": self.seen.url})

    def steps(self):
        """The writes other than events, as "METHOD name/subresource"."""
        writes = (each.split(" ") for each in self.seen.writes() if not each.endswith("/events"))
        return [f"{method} {path.split('/default/')[-1].split('/', 1)[1]}" for method, path in writes]

    def steps_until_bound(self, name, cause):
        before = len(self.steps())
        cause()
        self.placed(name)
        return self.steps()[before:self.steps().index(f"POST {name}/binding")]

    def test_bindings_and_evictions_pass_the_conditions_that_wait(self):
        self.add_node("a")
        self.add_pod("victim", 4, nodeName="a", terminationGracePeriodSeconds=0)
        for number in range(60):
            self.add_pod(f"large-{number:02}", 64)
        self.add_pod("picky", nodeSelector=on("b"))
        self.schedule("--preempt", *self.flags(qps=2, burst=1)).says("as Unschedulable", 2)
        # Sixteen conditions wait in the rate limiter itself, and the rest for a thread.
        steps = self.steps_until_bound("urgent", lambda: self.add_pod("urgent", priorityClassName="high"))
        preemption = [each for each in steps if "large" not in each][:3]
        self.assertEqual(preemption, ["PATCH urgent/status", "PATCH victim/status", "DELETE victim"])
        self.assertLess(sum("large" in each for each in steps), 16)
        self.steps_until_bound("picky", lambda: self.add_node("b"))
        self.assertNotIn("PATCH picky/status", self.steps())

    def test_an_urgent_binding_passes_other_bindings(self):
        self.add_node("a")
        for number in range(40):
            self.add_pod(f"p{number}", 0)
        self.schedule(*self.flags(qps=2, burst=1)).says("Bound", 2)
        self.assertLess(len(self.steps_until_bound("urgent", lambda: self.add_pod("urgent", priorityClassName="high"))), 12)

    def test_events_that_hang_hold_up_no_binding(self):
        release = threading.Event()
        self.seen.before = lambda request: request.endswith("/events") and release.wait()
        self.add_node("a")
        for number in range(40):
            self.add_pod(f"p{number}", 0)
        running = self.schedule(*self.flags())
        self.addCleanup(release.set)
        running.says("Bound", 40)
        self.assertNotIn("event", running.log())

    def preempt_while_a_node_joins(self, during):
        def add_room():
            self.add_node("new")
            self.placed("witness")  # So the scheduler has seen the node.

        self.add_node("a")
        self.add_pod("victim", 4, nodeName="a")
        self.add_pod("witness", 0, nodeSelector=on("new"))
        meddling = {during: add_room}
        self.seen.before = lambda request: meddling.pop(request.split("/pods/")[-1], bool)()
        self.add_pod("urgent", priorityClassName="high")
        self.schedule("--preempt", *self.flags())
        self.assertEqual(self.placed("urgent"), "new")
        self.assertNotIn("DELETE victim", self.steps())
        return [(each["type"], each["status"]) for each in self.pod("victim")["status"].get("conditions", [])]

    def test_spares_a_victim_once_a_node_has_joined(self):
        self.assertEqual(self.preempt_while_a_node_joins("urgent/status"), [])

    def test_spares_and_unmarks_a_victim_that_was_marked_already(self):
        self.assertEqual(self.preempt_while_a_node_joins("victim/status"), [("DisruptionTarget", "False")])

    def test_evicts_every_victim_although_the_first_is_leaving(self):
        self.add_node("a")
        for number in range(4):
            self.add_pod(f"victim-{number}", nodeName="a")
        self.add_pod("urgent", 3, priorityClassName="high")
        running = self.schedule("--preempt", *self.flags(qps=10, burst=1))
        running.says("Deleted", 3)
        with kubelets(self.plane):
            self.assertEqual(self.placed("urgent"), "a")
        self.assertEqual(len(pods(self.plane)), 2)
        self.assertNotIn("The cluster changed", running.log())

    def add_claims(self):
        self.add_node("a", 16)
        self.add_node("b")
        self.create(CLAIMS)

    def chosen_nodes(self):
        claims = [each["metadata"] for each in self.plane.request("GET", VOLUME_CLAIMS)["items"]]
        return {each["name"]: node for each in claims if (node := each.get("annotations", {}).get(SELECTED_NODE))}

    def provision(self):
        """What the provisioner and the volume controller do for the claim `cloud`."""
        wait_for("a chosen node", lambda: "cloud" in self.chosen_nodes())
        bound = {"metadata": {"annotations": {"pv.kubernetes.io/bind-completed": "yes"}}, "spec": {"volumeName": "made"}}
        self.create(PROVISIONED % self.plane.request("PATCH", f"{VOLUME_CLAIMS}/cloud", bound)["metadata"]["uid"])

    def single_gets(self):
        return [each for each in self.seen.requests if each.startswith("GET") and "?" not in each and "persistentvolume" in each]

    def test_pods_on_a_dead_provisioner_cost_no_thread_and_no_request(self):
        def add_waiting(name):
            spec = {"storageClassName": "cloud", "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
            self.plane.create({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": name}, "spec": spec})
            self.add_pod(name, 0, volumes=mounting(name))

        self.add_claims()
        self.add_node("c")
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(add_waiting, (f"waiting-{number}" for number in range(260))))
        running = self.schedule(*self.flags())
        running.says("Updated PersistentVolumeClaim", 260)
        self.add_pod("cloud", volumes=mounting("cloud"))
        self.provision()
        running.says("Bound default/cloud")
        self.assertEqual((len(self.single_gets()), len(self.steps())), (261, 262))
        self.assertLess(len(os.listdir(f"/proc/{running.process.pid}/task")), 100 + os.cpu_count())

    def test_bind_waits_for_a_volume_on_the_watch(self):
        self.add_claims()
        self.add_pod("cloud", volumes=mounting("cloud"))
        with ThreadPoolExecutor(1) as pool:
            binding = pool.submit(self.call, "bind", "cloud", *self.flags())
            wait_for("a watch", lambda: any("watch=true" in each for each in self.seen.requests))
            self.assertIsNone(self.node_of("cloud"))
            self.provision()
            binding.result()
        self.assertEqual((self.steps(), len(self.single_gets())), (["PUT cloud", "POST cloud/binding"], 1))

    def test_a_wait_for_a_volume_ends_with_its_timeout(self):
        self.add_claims()
        self.add_pod("cloud", volumes=mounting("cloud"))
        arguments = [{"name": "VolumeBinding", "args": {"bindTimeoutSeconds": 1}}]
        flags = self.flags(profiles=[{"schedulerName": "custom-scheduler", "pluginConfig": arguments}])
        self.assertIn("context deadline exceeded", self.refusal("bind", "cloud", *flags))
        self.schedule(*flags)
        self.assertIn("context deadline exceeded", wait_for("a failure", lambda: refusal_of(self.pod("cloud"))))

    def test_a_pod_that_goes_while_it_waits_frees_its_room(self):
        self.add_claims()
        self.add_pod("cloud", 16, volumes=mounting("cloud"))
        running = self.schedule(*self.flags())
        running.says("Updated PersistentVolumeClaim")
        self.add_pod("next", 16)
        running.says("default/next as Unschedulable")
        self.plane.delete(self.pod("cloud"))
        running.says("pod does not exist any more")
        self.assertEqual(self.placed("next"), "a")
        self.assertNotIn("PATCH cloud/status", self.steps())

    def test_nominates_before_prebind_from_1_35_on_and_clears_that_on_failure(self):
        self.add_claims()
        running = self.schedule("--kube-version=1.35", *self.flags())
        running.says(READY)
        self.assertEqual(self.steps_until_bound("plain", lambda: self.add_pod("plain")), [])
        self.add_pod("cloud", volumes=mounting("cloud"))
        running.says("Updated PersistentVolumeClaim")
        self.assertEqual(self.steps()[1:], ["PATCH cloud/status", "PUT cloud"])
        self.assertEqual(self.pod("cloud")["status"]["nominatedNodeName"], self.chosen_nodes()["cloud"])

        self.plane.request("DELETE", "/apis/storage.k8s.io/v1/storageclasses/cloud")
        self.plane.request("PATCH", f"{VOLUME_CLAIMS}/cloud", {"metadata": {"annotations": None}})
        running.says('as SchedulerError: running PreBind plugin "VolumeBinding": provisioning failed for PVC "cloud"')
        wait_for("no nomination", lambda: "nominatedNodeName" not in self.pod("cloud")["status"])

    def allocate_elsewhere(self, claim, device, consumers):
        selector = {"nodeSelectorTerms": [{"matchFields": [{"key": "metadata.name", "operator": "In", "values": ["gone"]}]}]}
        results = [{"request": "gpu", "driver": "gpu.example.com", "pool": "gone", "device": device}]
        status = {"allocation": {"devices": {"results": results}, "nodeSelector": selector}, "reservedFor": consumers}
        return self.plane.request("PATCH", f"{DEVICE_CLAIMS}/{claim}/status", {"status": status})

    def test_clears_a_claim_that_is_allocated_elsewhere_unless_another_pod_has_it(self):
        self.add_claims()
        for claim in ("first", "second"):
            self.add_pod(claim, resourceClaims=[{"name": "gpu", "resourceClaimName": claim}])
        own = {"resource": "pods", "name": "first", "uid": self.pod("first")["metadata"]["uid"]}
        self.allocate_elsewhere("first", "gpu-0", [own])
        shared = self.allocate_elsewhere("second", "gpu-1", [{"resource": "pods", "name": "other", "uid": "other"}])
        self.schedule(self.flags()[0], self.kubeconfig(user=self.account("devices", "schedscope-scheduler")))
        self.assertEqual(self.placed("first"), "b")
        allocation = self.plane.request("GET", f"{DEVICE_CLAIMS}/first")["status"]["allocation"]
        self.assertEqual(allocation["devices"]["results"][0]["pool"], "b")
        self.assertIn("still not schedulable", wait_for("a refusal", lambda: refusal_of(self.pod("second"))))
        self.assertEqual(self.plane.request("GET", f"{DEVICE_CLAIMS}/second"), shared)


if __name__ == "__main__":
    main()
