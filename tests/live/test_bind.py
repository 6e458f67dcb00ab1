"""`bind`, and what it refuses although the API server would not."""

from case import LiveCase, main
from harness import shell


class BindTest(LiveCase):
    def setUp(self):
        super().setUp()
        self.add_node("small", 2)
        self.add_node("large", 8)
        self.add_node("tainted", taints=[{"key": "dedicated", "effect": "NoSchedule"}])
        self.add_pod("p")

    def test_binds_to_the_best_node_with_the_schedulers_role(self):
        flag = self.kubeconfig(user=self.account("binder", "schedscope-scheduler"))
        self.assertEqual(self.answer("bind", "p", flag)["node"], "large")
        self.assertEqual(self.node_of("p"), "large")
        self.assertEqual(self.events("p"), [("Scheduled", "Successfully assigned default/p to large")])
        self.assertIn("bound to large already", self.refusal("bind", "p", "small"))

    def test_a_dry_run_is_checked_and_stores_nothing(self):
        self.assertIn("would be bound to small", self.call("bind", "default/p", "small", "--dry-run=server").stdout)
        self.assertEqual((self.node_of("p"), self.events("p")), (None, []))
        self.assertIn("(403)", self.refusal("bind", "p", "--dry-run=server", f"--kubeconfig={self.plane.viewer}"))

    def test_needs_force_against_a_filter_or_another_scheduler(self):
        self.add_pod("foreign", schedulerName="volcano")
        for pod, node, objection in (("p", "tainted", "dedicated"), ("foreign", "small", "another scheduler, volcano")):
            self.assertRegex(self.refusal("bind", pod, node), f"{objection}.*--force")
            self.assertIsNone(self.node_of(pod))
            self.assertIn(objection, self.answer("bind", pod, node, "--force")["overridden"][0])
            self.assertEqual(self.node_of(pod), node)

    def test_refuses_an_unknown_node_a_gate_a_snapshot_and_a_what_if(self):
        self.add_pod("gated", schedulingGates=[{"name": "wait"}])
        self.assertIn("nowhere", self.refusal("bind", "p", "nowhere", "--force"))
        self.assertIn("cannot be bound yet", self.refusal("bind", "gated", "small", "--force"))
        self.assertIn("what-if", self.refusal("bind", "p", "--edit=cordon small"))
        self.assertIn("snapshot", self.refusal("bind", "p", "-f", "-"))
        self.assertIsNone(self.node_of("p"))

    def test_never_binds_a_pod_that_was_created_anew(self):
        relay = self.relay()
        relay.before = lambda request: "/binding" in request and (shell(self.plane, "kubectl delete pod p"), self.add_pod("p"))
        self.assertIn("UID in precondition", self.refusal("bind", "p", self.kubeconfig({"server": relay.url})))
        self.assertIsNone(self.node_of("p"))


if __name__ == "__main__":
    main()
