"""`bind`, and what it refuses although the API server would not."""

from pathlib import Path

from case import LiveCase, main
from harness import shell
from oracle import CONFIG_HEAD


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

    def two_clusters(self):
        """Two addresses of the one server: flags for a configuration that names the first, and a kubeconfig for the second."""
        named, other = self.relay(), self.relay()
        path = Path(self.kubeconfig({"server": named.url}).split("=")[1]).rename(self.plane.folder / "named.kubeconfig")
        config = CONFIG_HEAD | {"clientConnection": {"kubeconfig": str(path)}, "leaderElection": {"leaderElect": False}}
        return named, other, f"--config={self.write('config.json', config)}", self.kubeconfig({"server": other.url})

    def test_writes_only_to_the_cluster_that_the_configuration_names(self):
        named, other, config, flag = self.two_clusters()
        self.add_pod("q")
        self.add_pod("r")
        self.call("bind", "p", config, KUBECONFIG=flag.split("=")[1])
        self.assertIn("and not --kubeconfig", self.call("bind", "q", config, flag).stderr)
        self.schedule(config, flag).says("Bound default/r")
        self.assertEqual([each.split("/")[-2] for each in named.writes() if each.endswith("/binding")], ["p", "q", "r"])
        self.assertEqual(other.requests, [])

    def test_refuses_a_context_of_another_cluster_than_the_configuration_names(self):
        named, other, config, flag = self.two_clusters()
        for verb in (["bind", "p"], ["schedule"]):
            refusal = self.refusal(*verb, config, flag, "--context=lab")
            self.assertIn(f"{named.url}, but the context lab is at {other.url}", refusal)
        self.assertEqual(named.requests + other.requests, [])
        self.call("bind", "p", config, self.kubeconfig({"server": named.url}), "--context=lab")
        self.assertEqual(self.node_of("p"), "large")

    def test_never_falls_back_from_a_kubeconfig_that_is_missing(self):
        _, other, config, flag = self.two_clusters()
        (self.plane.folder / "named.kubeconfig").unlink()
        for verb in (["bind", "p"], ["schedule"]):
            self.assertRegex(self.refusal(*verb, config, flag), r"config.json.*clientConnection.kubeconfig.*named.kubeconfig")
        self.assertEqual(other.requests, [])


if __name__ == "__main__":
    main()
