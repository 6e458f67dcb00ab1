"""`schedule` binds a gang whole or not at all."""

import unittest

from case import LiveCase, main
from controlplane import CACHE, ControlPlane
from harness import pods, shell, wait_for
from oracle import CONFIG_HEAD

DEFINITION = """
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: podgroups.scheduling.x-k8s.io, annotations: {api-approved.kubernetes.io: unapproved}}
spec:
  group: scheduling.x-k8s.io
  scope: Namespaced
  names: {kind: PodGroup, plural: podgroups}
  versions:
  - {name: v1alpha1, served: true, storage: true,
     schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
"""


class Gangs:
    """What holds for every kind of gang."""

    def start(self):
        running = self.schedule(f"--config={self.write('config.json', CONFIG_HEAD | self.config)}", self.kubeconfig(user=self.user))
        running.says("Scheduling the pods of custom-scheduler")
        return running

    def bound(self, gang):
        return sum(bool(pod["spec"].get("nodeName")) for pod in pods(self.plane) if pod["metadata"]["name"].startswith(gang))

    def refused(self, name):
        wait_for(f"a refusal of {name}", lambda: any(reason == "FailedScheduling" for reason, _ in self.events(name)))

    def test_a_gang_that_does_not_fit_holds_nothing_until_it_does(self):
        self.add_node("a", 2)
        self.add_group("train", 3)
        for number in range(3):
            self.add_member("train", number)
        running = self.start()
        self.refused("train-2")
        self.add_pod("loner", 2)
        self.assertEqual(self.placed("loner"), "a")
        self.assertEqual(self.bound("train"), 0)
        self.assertNotIn("Bound default/train", running.log())

        self.add_node("b", 3)
        wait_for("the whole gang", lambda: self.bound("train") == 3)

    def test_of_two_gangs_that_come_in_turn_one_starts(self):
        self.add_node("a", 4)
        self.add_group("red", 3)
        self.add_group("blue", 3)
        running = self.start()
        for number in range(3):
            self.add_member("red", number)
            self.add_member("blue", number)
        running.says("Bound", 3)
        self.add_pod("loner")
        self.assertEqual(self.placed("loner"), "a")
        self.assertEqual(sorted([self.bound("red"), self.bound("blue")]), [0, 3])

    def test_bind_refuses_a_lone_member(self):
        self.add_node("a")
        self.add_group("pair", 2)
        self.add_member("pair", 0)
        self.add_member("pair", 1)
        self.assertIn("Its gang needs 2 pods together.", self.refusal("bind", "pair-0"))
        self.assertEqual(self.bound("pair"), 0)


class CoschedulingTest(Gangs, LiveCase):
    plugins = {
        "multiPoint": {"enabled": [{"name": "Coscheduling"}]},
        "queueSort": {"enabled": [{"name": "Coscheduling"}], "disabled": [{"name": "*"}]},
    }
    config = {
        "leaderElection": {"leaderElect": False},
        "podMaxBackoffSeconds": 1,
        "profiles": [{"schedulerName": "custom-scheduler", "plugins": plugins}],
    }

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        shell(cls.plane, "kubectl apply -f - && kubectl wait crd --all --for=condition=Established", DEFINITION)
        cls.user = cls.account("scheduler", "schedscope-scheduler")

    def add_group(self, name, minimum, timeout=60):
        group = {
            "apiVersion": "scheduling.x-k8s.io/v1alpha1",
            "kind": "PodGroup",
            "metadata": {"name": name},
            "spec": {"minMember": minimum, "scheduleTimeoutSeconds": timeout},
        }
        path = "/apis/scheduling.x-k8s.io/v1alpha1/namespaces/default/podgroups"
        self.plane.request("POST", path, group)
        self.addCleanup(self.plane.request, "DELETE", f"{path}/{name}")

    def add_member(self, gang, number):
        self.add_pod(f"{gang}-{number}", labels={"scheduling.x-k8s.io/pod-group": gang})

    def test_members_are_released_together_at_the_timeout(self):
        # With so few missing, the plugin does not give up, and only the timeout frees the node.
        self.add_node("a", 9)
        self.add_group("big", 10, timeout=2)
        for number in range(10):
            self.add_member("big", number)
        self.start()
        for number in range(10):
            self.refused(f"big-{number}")
        self.assertTrue(any("timeout" in message for number in range(10) for _, message in self.events(f"big-{number}")))
        self.assertEqual(self.bound("big"), 0)


@unittest.skipUnless((CACHE / "1.36/bin/kube-apiserver").exists(), "1.36 is not packaged")
class PodGroupTest(Gangs, LiveCase):
    config = {"leaderElection": {"leaderElect": False}, "podMaxBackoffSeconds": 1}

    @classmethod
    def setUpClass(cls):
        cls.start_plane(ControlPlane("1.36", "GenericWorkload=true,GangScheduling=true"))
        cls.user = cls.account("scheduler", "schedscope-scheduler")

    def add_group(self, name, minimum):
        self.plane.create(
            {
                "apiVersion": "scheduling.k8s.io/v1alpha2",
                "kind": "PodGroup",
                "metadata": {"name": name},
                "spec": {"schedulingPolicy": {"gang": {"minCount": minimum}}},
            }
        )

    def add_member(self, gang, number):
        self.add_pod(f"{gang}-{number}", schedulingGroup={"podGroupName": gang})


if __name__ == "__main__":
    main()
