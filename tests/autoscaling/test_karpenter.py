"""Causes, fixes and checks under Karpenter."""

import json
import unittest

from clouds import A_WHILE_AGO, CPUS, JUST_NOW, POOL, CloudTest, ask, custom, full_node, node_claim, node_pool, not_ready, requirement
from asking import output, run
from objects import EARLIER, ZONE, condition, deployment, event, node, pending, running, taint


def waiting(at=JUST_NOW, cpu="2", **spec):
    return pending(at=at, asks={"cpu": cpu}, **spec)


class Karpenter(CloudTest):
    def test_a_launched_node_is_on_its_way(self):
        objects = [*full_node(), node_pool(), node_claim(), waiting()]
        self.assert_told(objects, "A node is on its way: general-x7k2p was launched 40s ago.", awaits=True)
        self.assertEqual(run(objects, "explain", "--exit-code").returncode, 0)
        self.assert_told(output(objects, "snapshot", "--to", "-"), "general-x7k2p was launched 40s ago", awaits=True)

    def test_a_node_that_is_stuck_coming_is_the_cause(self):
        startup = taint("cilium.io/agent-not-ready:NoExecute")
        failure = condition("Launched", "Unknown", reason="LaunchFailed", message="vCPU limit exceeded")
        registered = node("b", {POOL: "general"}, ["cilium.io/agent-not-ready:NoExecute"], providerID="cloud://general-x7k2p")
        shortage = event("NodeClaim/general-x7k2p", "InsufficientCapacityError", "insufficient capacity")
        for words, objects in {
            'cannot be launched: general-x7k2p says "vCPU limit exceeded"': [node_claim(providerID="", conditions=[failure])],
            "was launched 12m ago, and has never registered": [node_claim(at=A_WHILE_AGO)],
            "still has the startup taint cilium.io/agent-not-ready": [
                node_claim(at=A_WHILE_AGO, spec={"startupTaints": [startup]}),
                registered,
            ],
            "The cloud has no capacity for the pool general": [shortage],
        }.items():
            with self.subTest(words):
                self.assert_told([*full_node(), node_pool(), waiting(), *objects], words, self.types)

    def test_no_all_clear_for_a_pod_that_it_has_long_left_waiting(self):
        self.assert_told([*full_node(), node_pool(), waiting()], "Karpenter would add a node for it", awaits=True)
        self.assert_told([*full_node(), node_pool(), waiting(EARLIER)], "could add a node to the pool general, but has not in 60m")

    def test_its_refusal_is_not_taken_for_the_schedulers(self):
        refusal = event("Pod/web", "FailedScheduling", "Failed to schedule pod, no") | {"source": {"component": "karpenter"}}
        (report,) = ask([*full_node(), node_pool(), waiting(), refusal], "explain")["pods"]
        self.assertEqual([each["source"] for each in report["recorded"]], ["PodScheduled condition"])
        self.assertEqual(report["autoscaling"]["message"], "Failed to schedule pod, no")

    def test_a_node_class_that_is_not_ready(self):
        reference = {"nodeClassRef": {"group": "karpenter.k8s.aws", "kind": "EC2NodeClass", "name": "private"}}
        conditions = [not_ready("UnhealthyDependents"), condition("SubnetsReady", "False", message="no subnet has these tags")]
        node_class = custom(
            "karpenter.k8s.aws/v1", "EC2NodeClass", "private", spec={"userData": "token=hunter2"}, status={"conditions": conditions}
        )
        objects = [*full_node(), node_pool(template=reference), node_class, waiting()]
        saved = output(objects, "snapshot", "--to", "-")
        self.assertNotIn("hunter2", saved)
        self.assert_told(saved, 'its node class private says "no subnet has these tags"')

    def test_a_pool_has_every_reason(self):
        pool = node_pool(taints=[taint("dedicated=batch")], limits={"cpu": "4"})
        (answer,) = self.answer([*full_node(), pool, waiting(nodeSelector={"team": "pay"})], self.types)["pools"]
        self.assertEqual(answer["reasons"], ["all available instance types exceed limits for nodepool (NodePool=general)"])
        self.assertEqual(
            answer["details"],
            ["It is at its limit of 4 cpu.", "It has the taint dedicated=batch:NoSchedule.", "It does not declare the label team."],
        )

    def test_without_a_catalogue_it_decides_what_it_can(self):
        def prospect(pool, **spec):
            return self.answer([*full_node(), pool, waiting(**spec)])["prospect"]

        self.assertEqual(prospect(node_pool()), "WouldAdd")
        self.assertEqual(prospect(node_pool(limits={"cpu": "4"})), "WouldNot")
        self.assertEqual(prospect(node_pool(), nodeSelector={"team": "pay"}), "WouldNot")
        unknown = self.answer([*full_node(), node_pool(), waiting(cpu="12")])
        self.assertEqual((unknown["prospect"], unknown["pools"][0]["accepts"]), ("Unknown", None))
        self.assertIn("describe-instance-types", unknown["command"])

    def test_a_limit_holds_for_all_replicas_together(self):
        objects = [*full_node(), node_pool(limits={"cpu": "12"}), deployment(replicas=10, asks={"cpu": "2"})]
        told = self.assert_told(objects, "and the pool general is at its limit of 12 cpu.", self.types)
        self.assertIn("New nodes can take only 4 of the 10 pods that wait.", told["summary"])
        self.assertEqual(ask(objects, "simulate", "--autoscale", self.types)["addedNodes"], {"general": 1})
        self.assert_first_fix(objects, "Raise the limit of the pool general to 24 cpu", self.types)

    def test_fixes_to_a_pool(self):
        tainted = node_pool("pci", taints=[taint("dedicated=pci")])
        for title, pools, spec in (
            ("Declare team=pay on the pool general", [node_pool()], {"nodeSelector": {"team": "pay"}}),
            (
                f"Let the pool general have {ZONE}=c",
                [node_pool(requirements=[requirement(ZONE, "In", "a")])],
                {"nodeSelector": {ZONE: "c"}},
            ),
            (
                f"Let the pool general have {CPUS}=16",
                [node_pool(requirements=[requirement(CPUS, "Lt", "5")])],
                {"asks": {"cpu": "12"}},
            ),
            ("Tolerate dedicated=pci", [node_pool(), tainted], {"nodeSelector": {POOL: "pci"}}),
        ):
            with self.subTest(title):
                self.assert_first_fix(
                    [*full_node(), *pools, deployment(replicas=2, **{"asks": {"cpu": "2"}, **spec})], title, self.types
                )

    def test_a_slip_is_mended_with_the_node_that_then_comes(self):
        objects = [*full_node(), node_pool(), deployment(replicas=2, asks={"cpu": "2"}, nodeSelector={POOL: "genral"})]
        fix = self.assert_first_fix(objects, "Use general instead of genral", self.types)
        self.assertIn("The autoscaler then adds 1 node to general.", fix["sideEffects"])

    def test_checks_mention_it_and_can_count_on_it(self):
        objects = [*full_node("a", "a"), *full_node("b", "b"), node_pool()]
        left_out = run(objects, "check", "drain")
        self.assertEqual(left_out.returncode, 3)
        self.assertIn("Karpenter was left out", left_out.stderr)
        self.assertEqual(run(objects, "check", "drain", "--autoscale").returncode, 0)
        self.assertEqual(run(objects, "check", "outage", "--autoscale").returncode, 0)

    def test_no_node_is_added_in_a_lost_zone(self):
        objects = [*full_node("a", "a"), *full_node("b", "b"), node_pool(requirements=[requirement(ZONE, "In", "a")])]
        checks = run(objects, "check", "outage", "--autoscale", self.types, "-o", "json").stdout
        self.assertEqual([each["passes"] for each in json.loads(checks)["checks"]], [False, True])

    def test_size_adds_only_what_it_would_not(self):
        objects = [*full_node(), node_pool(limits={"cpu": "8"}), deployment(replicas=4, asks={"cpu": "2"})]
        self.assertEqual(sum(each["nodes"] for each in ask(objects, "size")["add"]), 2)
        roomy = ask([*full_node(), node_pool(), objects[-1]], "size", "--autoscale")
        self.assertEqual((roomy["add"], roomy["addedNodes"], roomy["removable"]), ([], {"general": 2}, []))

    def test_what_keeps_a_node(self):
        shielded = running("batch", "a", meta={"annotations": {"karpenter.sh/do-not-disrupt": "true"}})
        saved = output([*full_node(), node_pool(), shielded], "snapshot", "--to", "-")
        facts = [link["fact"] for link in ask(saved, "explain", "node/a")["cause"]["chain"]]
        self.assertEqual(facts, ["default/batch has do-not-disrupt=true.", "No other node has room for default/batch."])

    def test_a_bad_requirement_names_its_place(self):
        done = run([node_pool(requirements=[requirement(CPUS, "Gt", "many")])], "explain")
        self.assertEqual(done.returncode, 1)
        self.assertIn("spec.template.spec.requirements[0]: `Gt` needs one whole number", done.stderr)


if __name__ == "__main__":
    unittest.main()
