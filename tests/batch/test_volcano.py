"""Why a group waits in Volcano, and what lets it in."""

import tempfile
import unittest
from pathlib import Path

from queues import NODES, QueueTest, config_map, custom, marked, prose

from asking import ask, story
from objects import NOW, pending, running

API, CONFIG = "scheduling.volcano.sh/v1beta1", ("volcano-scheduler-configmap", "volcano-scheduler.conf")


def queue(name="team-a", **spec):
    return custom(API, "Queue", name, status={"state": "Open"}, **spec)


def group(name, count, cpu=1, phase="Pending", pods=True, **spec):
    members = [
        pending(f"{name}-{index}", at=NOW, said=None, asks={"cpu": str(cpu)}, schedulerName="volcano", **spec)
        for index in range(count * pods)
    ]
    return [
        custom(API, "PodGroup", name, "default", {"phase": phase}, queue="team-a", minMember=count, minResources={"cpu": count * cpu}),
        *(marked(each, **{"scheduling.k8s.io/group-name": name}) for each in members),
    ]


class Volcano(QueueTest):
    def test_a_leftover_group_is_named_and_can_go(self):
        objects = [*NODES, queue(capability={"cpu": 8}), *group("old", 6, phase="Inqueue", pods=False), *group("train", 4)]
        self.assert_told(objects, "train-0", "Queued", "Queue team-a has 2 of its 8 cpu free; it asks for 4.")
        self.assertIn("default/old reserves 6 cpu and runs nothing.", prose(objects, "explain", "train-0"))
        report = self.assert_fixes(
            objects,
            "train-0",
            "Delete the PodGroup default/old, which reserves room and runs nothing",
            "Raise the maximum of team-a to 10 cpu",
        )
        self.assertIn("Name the scheduler default-scheduler", report["lastResorts"][0]["title"])
        self.assert_survives_saving(objects)

    def test_an_idle_guarantee_is_named(self):
        objects = [*NODES, queue(), queue("idle", guarantee={"resource": {"cpu": 14}}), *group("train", 4)]
        self.assertIn("Queue idle is guaranteed 14 cpu that it does not use.", prose(objects, "explain", "train-0"))
        self.assert_fixes(objects, "train-0", "Lower the guarantee of idle to 12 cpu", "Use the queue idle")

    def test_a_gang_is_placed_whole_or_not_at_all(self):
        for count, bound in ((2, 2), (3, 0)):
            objects = [*NODES, queue(), *group("train", count, 5)]
            self.assertEqual(len(ask(objects, "simulate")["bound"]), bound)
        self.assertEqual(story(objects, "train-0")["cause"]["code"], "NoRoom")

    def test_a_fix_for_one_bare_pod_is_only_advice_for_its_gang(self):
        objects = [*NODES, queue(), *group("train", 2, nodeSelector={"kubernetes.io/os": "linx"})]
        report = ask(objects, "fix", "podgroup/train")
        self.assertEqual(report["fixes"], [])
        self.assertRegex(report["advice"][0]["title"], "linux.*, for the whole group")

    def test_a_group_without_pods_is_listed(self):
        (told,) = ask([*NODES, queue(capability={"cpu": 2}), *group("train", 4, pods=False)], "explain")["workloads"]
        self.assertEqual((told["workload"], told["cause"]["code"]), ("default/podgroup/train", "Queued"))

    def test_scores_follow_the_configuration_that_is_given(self):
        objects = [*NODES, queue(), running("db", "b", asks={"cpu": "4"}), *group("train", 1)]
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "volcano.conf")
            file.write_text("actions: allocate, preempt\ntiers:\n- plugins: [{name: binpack}]\n")
            given = ask(objects, "explain", f"--config={file}")
            self.assertIn("Volcano's preempt is not modelled", prose(objects, "explain", f"--config={file}"))
        self.assertEqual((given["pods"][0]["outcome"], given["queued"][0]["nodes"]), ("NoProfile", {"train-0": "b"}))
        self.assertIn("binpack", str(given["pods"][0]["nodes"]))
        self.assertIn("the installed default is assumed", prose(objects, "explain"))

    def test_scores_are_the_same_on_every_release(self):
        objects = [*NODES, queue(), running("db", "b", asks={"cpu": "4"}), *group("train", 1)]
        old, new = (ask(objects, "explain", f"--kube-version={each}")["pods"][0]["nodes"] for each in ("1.34", "1.37"))
        self.assertEqual([node["scores"] for node in old], [node["scores"] for node in new])

    def test_a_missing_queue_is_created(self):
        self.assert_fixes(
            [*NODES, queue("default"), *group("train", 1)], "train-0", "Create the Queue team-a", "Use the queue default"
        )

    def test_capacity_ends_with_the_queue(self):
        objects = [*NODES, queue(capability={"cpu": 3}), *group("train", 1)]
        self.assertEqual(ask(objects, "capacity", "train-0")["copies"], 3)
        self.assertIn("Queue team-a has 0 of its 3 cpu free", prose(objects, "capacity", "train-0"))

    def test_a_broken_configuration_gives_its_place(self):
        for text, place in (
            ("actions: [", "volcano-scheduler.conf:"),
            ("actions: allocate\ntiers: [{plugins: [{}]}]", "tiers[0].plugins[0]"),
        ):
            report = ask([*NODES, queue(), config_map(*CONFIG, text), *group("train", 1)], "explain")
            self.assertIn(place, report["warnings"][0])
            self.assertEqual((len(report["pods"]), report["queued"]), (1, []))


if __name__ == "__main__":
    unittest.main()
