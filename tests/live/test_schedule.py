"""`schedule`: the queue, leader election, faults in mid-cycle, claims and preemption."""

import signal
import time
from collections import Counter

from case import LiveCase, main
from harness import kubelets, pods, shell, wait_for
from oracle import CONFIG_HEAD

LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-system/leases"
READY = "Scheduling the pods of custom-scheduler"

CLAIMS = """
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: local}, provisioner: kubernetes.io/no-provisioner,
 volumeBindingMode: WaitForFirstConsumer}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: cloud}, provisioner: disk.example.com,
 volumeBindingMode: WaitForFirstConsumer}
---
kind: PersistentVolume
metadata: {name: disk}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  local: {path: /disk}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [b]}]}]}}
status: {phase: Available}
---
kind: PersistentVolumeClaim
metadata: {name: local}
spec: {storageClassName: local, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
kind: PersistentVolumeClaim
metadata: {name: cloud}
spec: {storageClassName: cloud, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu}, spec: {}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: b}
spec: {driver: gpu.example.com, nodeName: b, pool: {name: b, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0}]}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: first},
 spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: second},
 spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}}
"""
PROVISIONED = """
kind: PersistentVolume
metadata: {name: made}
spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], storageClassName: cloud,
       csi: {driver: disk.example.com, volumeHandle: made}, claimRef: {namespace: default, name: cloud, uid: %s}}
"""


def refusal_of(pod):
    refusals = [each for each in pod["status"].get("conditions", []) if each["status"] == "False"]
    return refusals[0]["message"] if refusals else None


class ScheduleTest(LiveCase):
    def setUp(self):
        super().setUp()
        self.plane.request("DELETE", LEASES)

    def config(self, **election):
        election = {"leaseDuration": "5s", "renewDeadline": "4s", "retryPeriod": "500ms"} | election
        return f"--config={self.write('config.json', CONFIG_HEAD | {'leaderElection': election, 'podMaxBackoffSeconds': 1})}"

    def scheduler_role(self, name):
        return self.kubeconfig(user=self.account(name, "schedscope-scheduler", "schedscope-lease"))

    def holder(self):
        return self.plane.request("GET", f"{LEASES}/custom-scheduler")["spec"].get("holderIdentity")

    def test_two_processes_fill_eighty_places_and_one_takes_over(self):
        for number in range(10):
            self.add_node(f"n{number}", 8)
        self.add_pod("foreign", schedulerName="default-scheduler")
        untouched, flags = self.pod("foreign"), (self.config(), self.scheduler_role("pair"))
        leader = self.schedule(*flags)
        leader.says(READY)
        standby = self.schedule(*flags)
        standby.says("Standing by")
        for number in range(90):
            self.add_pod(f"p{number}")
            if number == 45:
                leader.says("Bound", 20)
                leader.stop(signal.SIGKILL)
        message = ("0/10 nodes are available: 10 Insufficient cpu. no new claims to deallocate, preemption: "
                   "0/10 nodes are available: 10 No preemption victims found for incoming pod.")
        wait_for("ten refusals", lambda: sum(refusal_of(pod) == message for pod in pods(self.plane)) == 10)
        standby.says("Sent the event FailedScheduling", 10)
        wait_for("eighty bindings", lambda: sum("nodeName" in pod["spec"] for pod in pods(self.plane)) == 80)
        places = Counter(pod["spec"].get("nodeName") for pod in pods(self.plane))
        self.assertEqual(places, {None: 11} | {f"n{number}": 8 for number in range(10)})
        refused = next(pod for pod in pods(self.plane) if refusal_of(pod))["metadata"]["name"]
        self.assertEqual(self.events(refused), [("FailedScheduling", message)])
        self.assertEqual((self.pod("foreign"), self.events("foreign")), (untouched, []))

        self.add_node("new", 10)
        self.assertEqual(self.placed(refused), "new")
        standby.stop(signal.SIGINT)
        self.assertFalse(self.holder())

    def test_a_leader_that_loses_its_lease_stops_binding(self):
        self.add_node("a")
        running = self.schedule(self.config())
        running.says(READY)
        self.plane.request("PATCH", f"{LEASES}/custom-scheduler", {"spec": {"holderIdentity": "other", "leaseDurationSeconds": 999}})
        running.says("Lost the Lease")
        self.add_pod("p")
        running.says("Standing by, as other holds")
        self.assertIsNone(self.node_of("p"))
        self.plane.request("DELETE", LEASES)
        self.assertEqual(self.placed("p"), "a")

    def test_survives_a_restart_of_the_server_and_expired_watches(self):
        self.add_node("a", 1)
        self.add_pod("first")
        relay = self.relay()
        running = self.schedule(self.config(leaderElect=False), self.kubeconfig({"server": relay.url}))
        running.says("Sent the event Scheduled")
        self.add_pod("second")
        running.says("Sent the event FailedScheduling")
        self.plane.kill_server()
        running.says("Paused until the watches are back")
        # A server that starts anew has forgotten what came before, so this deletion shows only in a new list.
        running.process.send_signal(signal.SIGSTOP)
        self.plane.start_server()
        self.plane.delete(self.pod("first"))
        running.process.send_signal(signal.SIGCONT)
        self.assertEqual(self.placed("second"), "a")

        self.add_pod("third")
        running.says("Sent the event FailedScheduling", 2)
        running.process.send_signal(signal.SIGSTOP)
        for step in (self.plane.kill_server, self.plane.start_server, lambda: self.plane.delete(self.pod("second")),
                     self.plane.kill_server, self.plane.start_server):
            step()
        expired = relay.expired_watches
        running.process.send_signal(signal.SIGCONT)
        self.assertEqual(self.placed("third"), "a")
        self.assertGreater(relay.expired_watches, expired)

    def test_survives_what_others_do_to_a_pod_in_mid_cycle(self):
        self.add_node("a", 2)
        self.add_node("b", taints=[{"key": "closed", "effect": "NoSchedule"}])
        target = {"metadata": {"name": "taken"}, "target": {"name": "b"}}
        meddling = {
            "deleted": lambda: self.plane.delete(self.pod("deleted")),
            "taken": lambda: self.plane.request("POST", "/api/v1/namespaces/default/pods/taken/binding", target),
            "recreated": lambda: (self.plane.delete(self.pod("recreated")), self.add_pod("recreated")),
        }
        relay = self.relay()
        relay.before = lambda request: request.endswith("/binding") and meddling.pop(request.split("/")[-2], bool)()
        running = self.schedule(self.config(), self.kubeconfig({"server": relay.url}))
        for name in list(meddling):
            self.add_pod(name)
            running.says(f"Failed for default/{name}")
        self.add_pod("last")
        self.assertEqual([self.placed(name) for name in ("last", "recreated", "taken")], ["a", "a", "b"])
        self.assertIsNone(refusal_of(self.pod("taken")))

    def test_runs_the_credential_plugin_again_once_its_token_is_no_good(self):
        self.add_node("a")
        runs = self.plane.folder / "runs"

        def issue(name, **status):
            token = self.account(name, "schedscope-scheduler")
            return self.write("credential", {"apiVersion": "client.authentication.k8s.io/v1", "status": token | status})

        credential = issue("brief", expirationTimestamp=time.strftime("%FT%TZ", time.gmtime(time.time() + 4)))
        plugin = {
            "apiVersion": "client.authentication.k8s.io/v1",
            "command": "sh",
            "args": ["-c", f"echo >> {runs}; cat {credential}"],
        }
        self.schedule(self.config(leaderElect=False), self.kubeconfig(user={"exec": plugin})).says(READY)
        issue("lasting")
        time.sleep(4)
        self.add_pod("p")
        self.placed("p")
        wait_for("the event", lambda: self.events("p"))
        fetched = len(runs.read_text())
        self.assertGreater(fetched, 1)

        revoked = f"--kubeconfig={self.plane.folder / 'changed.kubeconfig'}"
        shell(self.plane, "kubectl delete sa lasting")
        wait_for("a 401", lambda: "401" in shell(self.plane, f"kubectl-schedscope snapshot {revoked} 2>&1 || true"))
        issue("replacement")
        fetched = len(runs.read_text())
        self.add_pod("q")
        self.placed("q")
        self.assertEqual(len(runs.read_text()), fetched + 1)

    def test_completes_volume_and_device_claims(self):
        self.add_node("a", 16)
        self.add_node("b")
        self.create(CLAIMS)
        for claim in ("local", "cloud"):
            self.add_pod(claim, volumes=[{"name": "v", "persistentVolumeClaim": {"claimName": claim}}])
        for claim in ("first", "second"):
            self.add_pod(claim, resourceClaims=[{"name": "gpu", "resourceClaimName": claim}])
        self.schedule(self.config(), self.scheduler_role("claims"))

        self.assertEqual(self.placed("first"), "b")
        status = self.plane.request("GET", "/apis/resource.k8s.io/v1/namespaces/default/resourceclaims/first")["status"]
        self.assertEqual(status["allocation"]["devices"]["results"][0]["device"], "gpu-0")
        self.assertEqual(status["reservedFor"][0]["uid"], self.pod("first")["metadata"]["uid"])
        self.assertIn("cannot allocate all claims", wait_for("a refusal", lambda: refusal_of(self.pod("second"))))

        def cloud():
            return self.plane.request("GET", "/api/v1/namespaces/default/persistentvolumeclaims/cloud")["metadata"]

        self.assertEqual(wait_for("a chosen node", lambda: cloud().get("annotations")), {"volume.kubernetes.io/selected-node": "a"})
        self.assertEqual((self.node_of("local"), self.node_of("cloud")), (None, None))
        self.create(PROVISIONED % cloud()["uid"])
        controller = self.plane.start_controllers("persistentvolume-binder-controller")
        self.addCleanup(controller.kill)
        self.assertEqual((self.placed("local"), self.placed("cloud")), ("b", "a"))

    def test_preempts_only_when_asked_to(self):
        self.create("{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}")
        self.add_node("a")
        self.add_pod("victim", 3, nodeName="a")
        self.add_pod("spared", 1, nodeName="a")
        self.add_pod("urgent", 3, priorityClassName="high")
        flags = (self.config(), self.scheduler_role("preemptor"))
        timid = self.schedule(*flags)
        timid.says("would fit by preemption, which is off")
        timid.stop()
        self.assertNotIn("deletionTimestamp", self.pod("victim")["metadata"])

        self.schedule("--preempt", *flags).says("Sent the event Preempted")
        self.assertEqual(self.pod("urgent")["status"]["nominatedNodeName"], "a")
        self.assertIn("PreemptionByScheduler", [each.get("reason") for each in self.pod("victim")["status"]["conditions"]])
        with kubelets(self.plane):
            self.assertEqual(self.placed("urgent"), "a")
        self.assertEqual([pod["metadata"]["name"] for pod in pods(self.plane)], ["spared", "urgent"])


if __name__ == "__main__":
    main()
