"""Dead nodes, NoExecute taints, and what follows from them as time passes."""

import unittest

from worlds import DATA, HEALTHY, A, B, C, answer, cpu, o, run, serving, stranded

ZONE = DATA / "workloads/zone.yaml"


def outages(source, *arguments):
    return {each["subject"].split("=")[1]: each for each in answer(source, "check", "outage", *arguments)["checks"]}


def pods_of(held):
    return [each["pod"] for each in held]


class Outages(unittest.TestCase):
    def test_losing_a_zone_strands_what_it_did_under_the_real_scheduler(self):
        result = outages(HEALTHY)["us-east-1a"]
        self.assertEqual((result["subject"], sum(each["pods"] for each in result["stranded"])), (f"{o.ZONE}=us-east-1a", 16))
        self.assertEqual(stranded(result)["statefulset/kafka"], (2, "VolumeElsewhere"))
        self.assertEqual(stranded(result)["deployment/web"], (8, "Spread"))
        self.assertTrue(all(each["firstFix"] for each in result["stranded"]))

    def test_it_counts_all_as_replaced_and_names_what_needs_a_person(self):
        bare = o.running("debug", "a", asks=cpu(1))
        result = outages([A, B, *serving("db", "a", "StatefulSet"), *serving("web", "ab"), bare])["a"]
        self.assertEqual((result["passes"], pods_of(result["needPerson"]), result["lost"], result["down"]),
                         (True, ["default/db-0"], ["default/debug"], ["default/statefulset/db"]))
        result = outages([A, B, *serving("db", "a", "StatefulSet", asks=cpu(3)), *serving("web", "b", asks=cpu(3))])["a"]
        self.assertEqual((result["passes"], stranded(result)), (False, {"statefulset/db": (1, "NoRoom")}))

    def test_any_label_makes_domains(self):
        cluster = [A, B, C, *serving("web", "a")]
        self.assertEqual(list(outages(cluster, "--by", o.HOST)), ["a", "b", "c"])
        self.assertFalse(outages(cluster, "--by", "pool")["general"]["passes"])
        self.assertIn("no node has the label rack", run(cluster, "check", "outage", "--by", "rack").stderr)


class TimePasses(unittest.TestCase):
    def test_a_pod_is_evicted_when_its_toleration_runs_out(self):
        report = answer(ZONE, "simulate", "--edit", "taint nodes a node.kubernetes.io/unreachable:NoExecute", "--exit-code")
        self.assertEqual([(each["pod"], each["afterSeconds"]) for each in report["edits"][0]["evictions"]], [("default/web-a", 300)])
        self.assertEqual((report["status"], report["pending"]), (3, ["default/web-a"]))
        self.assertEqual(stranded(report["impact"]), {"replicaset/web": (1, "NoRoom")})

    def test_a_node_that_fails_leaves_a_stateful_pod_and_loses_a_bare_one(self):
        cluster = [A, B, *serving("db", "a", "StatefulSet"), *serving("web", "a"), o.running("debug", "a"),
                   *serving("agent", "a", tolerations=[{"operator": "Exists"}])]
        report = answer(cluster, "simulate", "--edit", f"fail -l {o.ZONE}=a", "--exit-code")
        self.assertEqual((report["status"], report["bound"], report["impact"]["lost"]), (3, {"default/web-0": "b"}, ["default/debug"]))
        self.assertCountEqual(pods_of(report["impact"]["needPerson"]), ["default/db-0", "default/agent-0"])

    def test_a_pod_that_comes_back_under_its_taint_is_no_all_clear(self):
        brief = [{"key": "k", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 60}]
        report = answer([A, *serving("web", "a", tolerations=brief)], "simulate", "--edit", "taint nodes a k:NoExecute", "--exit-code")
        self.assertEqual((report["status"], pods_of(report["impact"]["needPerson"])), (3, ["default/web-0"]))

    def test_victims_are_replaced_and_preempt_in_their_turn(self):
        def ranked(name, priority, node, **spec):
            return [o.stored(o.make("PriorityClass", name, value=priority)),
                    *serving(name, node, asks=cpu(4), priority=priority, priorityClassName=name, **spec)]

        ends = o.on_nodes(o.HOST, "a", "b")
        cluster = [A, B, C, *ranked("high", 3, "a", affinity=ends), *ranked("middle", 2, "b"), *ranked("low", 1, "c")]
        report = answer(cluster, "simulate", "--edit", "drain a")
        self.assertEqual((report["evicted"], report["pending"]), (["default/middle-0", "default/low-0"], ["default/low-0"]))
        self.assertEqual(stranded(report["impact"]), {"deployment/low": (1, "NoRoom"), "deployment/middle": (1, "Preempting")})

    def test_compare_and_simulate_count_the_same(self):
        edit = ("--edit", f"drain -l {o.ZONE}=us-east-1a")
        simulated, compared = answer(HEALTHY, "simulate", *edit), answer(HEALTHY, "compare", *edit)
        self.assertEqual(simulated["impact"], compared["impact"])
        self.assertEqual(sorted(each["pod"] for each in compared["pods"] if each["after"]["node"] is None), simulated["pending"])
        self.assertGreater(len(simulated["pending"]), 5)

    def test_replicas_that_fit_alone_are_compared_together(self):
        report = answer([A, B, *serving("web", "aaaa", asks=cpu(1)), *serving("db", "b", asks=cpu(3))], "compare", "--edit", "drain a")
        self.assertEqual(stranded(report["impact"]), {"deployment/web": (3, "NoRoom")})


if __name__ == "__main__":
    unittest.main()
