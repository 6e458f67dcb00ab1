"""`size`: each answer is replayed from its own edits."""

import unittest

from worlds import HEALTHY, A, B, C, answer, budget, cpu, o, serving

GPU = o.node("gpu", {"pool": "gpu", o.ZONE: "a"}, [o.GPU], {o.GPU: "1"})
ON_GPU = {"asks": {o.GPU: "1"}, "tolerations": [{"key": o.GPU, "operator": "Exists"}]}


def added(report):
    return {(each["pool"], each["zone"]): each["nodes"] for each in report["add"]}


def replayed(source, report, *arguments):
    return answer(source, *arguments, *(f"--edit={edit}" for edit in report["edits"]))


class Growth(unittest.TestCase):
    def test_it_adds_the_fewest_to_the_pools_that_help(self):
        cluster = [
            A,
            B,
            GPU,
            o.deployment(replicas=8, asks=cpu(2)),
            o.deployment("train", 2, **ON_GPU),
            o.deployment("huge", asks=cpu(9)),
        ]
        report = answer(cluster, "size")
        self.assertEqual(added(report), {("general", "a"): 1, ("general", "b"): 1, ("gpu", "a"): 1})
        self.assertEqual(
            [(each["workload"], each["cause"]["code"]) for each in report["unhelped"]], [("default/deployment/huge", "TooLarge")]
        )
        self.assertEqual(len(replayed(cluster, report, "simulate")["pending"]), 1)

    def test_daemon_sets_take_their_share_of_a_new_node(self):
        cluster = [A, *serving("logs", "a", "DaemonSet", asks=cpu(1)), o.deployment(replicas=4, asks=cpu(2))]
        self.assertEqual(added(answer(cluster, "size")), {("general", "a"): 3})

    def test_a_spread_needs_nodes_in_each_zone(self):
        cluster = [A, B, C, o.deployment(replicas=6, asks=cpu(4), topologySpreadConstraints=o.spread())]
        self.assertEqual(added(answer(cluster, "size")), {("general", zone): 1 for zone in "abc"})

    def test_it_works_after_edits(self):
        report = answer([A, *serving("web", "a", asks=cpu(4))], "size", "--edit", "scale deploy/web --replicas=3")
        self.assertEqual((added(report), len(report["appliedEdits"])), ({("general", "a"): 2}, 1))

    def test_no_pod_is_left_preempted(self):
        cluster = [
            A,
            o.running("etl", "a", asks=cpu(4)),
            o.make("PriorityClass", "high", value=9),
            o.deployment(asks=cpu(4), priorityClassName="high"),
        ]
        self.assertEqual(added(answer(cluster, "size")), {("general", "a"): 1})

    def test_it_covers_the_loss_of_a_zone_or_a_node(self):
        nodes = [o.node(f"{zone}{index}", {o.ZONE: zone, "pool": "general"}) for zone in "abc" for index in "12"]
        cluster = [*nodes, *serving("web", [node["metadata"]["name"] for node in nodes], asks=cpu(4))]
        for label, count in ((o.ZONE, 3), (o.HOST, 1)):
            report = answer(cluster, "size", "--survive", label)
            self.assertEqual((sum(added(report).values()), report["unhelped"], report["removable"]), (count, [], []))
            self.assertEqual(replayed(cluster, report, "check", "outage", "--by", label)["status"], 0)


class Shrinkage(unittest.TestCase):
    def test_it_says_what_keeps_each_node(self):
        nodes = [o.node(name) for name in "abcde"]
        cluster = [
            o.control_plane(),
            *nodes,
            o.running("debug", "a"),
            *serving("db", "b"),
            budget("db", minAvailable=1),
            *serving("web", "cde", asks=cpu(3)),
        ]
        report = answer(cluster, "size")
        self.assertEqual((report["add"], report["removable"]), ([], ["c", "d"]))
        self.assertEqual(
            {each["node"]: each["by"] for each in report["pinned"]},
            {"a": "default/debug", "b": "default/db-0", "control": None, "e": "default/deploy/web"},
        )

    def test_the_removable_nodes_can_go_together(self):
        report = answer(HEALTHY, "size")
        self.assertGreater(len(report["removable"]), 3)
        self.assertEqual(len(report["removable"]) + len(report["pinned"]), 40)
        self.assertEqual(replayed(HEALTHY, report, "simulate", "--exit-code")["status"], 0)

    def test_it_keeps_what_a_loss_would_need(self):
        cluster = [A, B, C, *serving("web", "a", asks=cpu(4))]
        self.assertEqual([len(answer(cluster, "size", *flag)["removable"]) for flag in ([], ["--survive", o.ZONE])], [2, 1])


if __name__ == "__main__":
    unittest.main()
