"""`check drain`: the eviction API, budgets over time, and whole upgrades."""

import unittest
from xml.etree import ElementTree

from worlds import DATA, HEALTHY, A, B, C, answer, budget, check, cpu, in_namespace, o, run, serving, stranded, unready

LEDGER = DATA / "workloads/drain-pdb.yaml"


def blocked(result):
    return {each["pod"].split("/")[1]: each["budgets"] for each in result["blocked"]}


class EvictionApi(unittest.TestCase):
    def drain(self, *objects):
        return check([A, B, *objects], "drain", "a")

    def test_a_budget_that_allows_nothing_fails_every_verb(self):
        self.assertEqual(blocked(check(LEDGER, "drain", "n1")), {"ledger-1": ["default/ledger"]})
        for verb in ("simulate", "compare", "explain"):
            report = answer(LEDGER, verb, "--edit", "drain n1", "--exit-code")
            self.assertEqual((report["status"], list(blocked(report["impact"]))), (3, ["ledger-1"]), verb)
        self.assertEqual(answer(LEDGER, "simulate", "--edit", "drain n1 --disable-eviction", "--exit-code")["status"], 0)

    def test_a_pending_pod_is_evicted_past_its_budget(self):
        self.assertTrue(self.drain(*unready(serving("web", "a"), "web-0", "Pending"), budget("web", minAvailable=1))["passes"])

    def test_an_unready_pod_goes_if_its_budget_is_healthy_or_always_allows(self):
        web = unready(serving("web", "ab"), "web-0")
        self.assertTrue(self.drain(*web, budget("web", minAvailable=1))["passes"])
        self.assertEqual(list(blocked(self.drain(*web, budget("web", minAvailable=2)))), ["web-0"])
        self.assertTrue(self.drain(*web, budget("web", minAvailable=2, unhealthyPodEvictionPolicy="AlwaysAllow"))["passes"])

    def test_a_pod_under_two_budgets_blocks(self):
        result = self.drain(*serving("web", "ab"), budget("web", "one", minAvailable=0), budget("web", "two", minAvailable=0))
        self.assertEqual(blocked(result), {"web-0": ["default/one", "default/two"]})

    def test_a_budget_recovers_as_replacements_are_placed(self):
        result = self.drain(*serving("web", "aaa", asks=cpu(1)), budget("web", maxUnavailable=1))
        self.assertEqual((result["passes"], len(result["evicted"]), result["slowedBy"]), (True, 3, ["default/web"]))

    def test_a_budget_blocks_for_ever_once_a_replacement_has_no_room(self):
        result = self.drain(*serving("web", "aaa", asks=cpu(1)), *serving("db", "b", asks=cpu(3)), budget("web", maxUnavailable=1))
        self.assertEqual(
            (stranded(result), list(blocked(result)), result["slowedBy"]), ({"deployment/web": (1, "NoRoom")}, ["web-2"], [])
        )

    def test_a_budget_that_counts_the_replicas_of_a_job_allows_nothing(self):
        self.assertEqual(list(blocked(self.drain(*serving("etl", "ab", "Job"), budget("etl", maxUnavailable=1)))), ["etl-0"])
        self.assertTrue(self.drain(*serving("etl", "ab", "Job"), budget("etl", minAvailable=1))["passes"])

    def test_the_recorded_status_counts_the_pods_that_the_dump_lacks(self):
        status = {"currentHealthy": 3, "desiredHealthy": 2, "expectedPods": 3, "disruptionsAllowed": 1}
        self.assertTrue(self.drain(*serving("web", "a"), budget("web", status=status, minAvailable=2))["passes"])


class Drains(unittest.TestCase):
    def test_each_node_is_drained_alone(self):
        report = answer([A, B, C, *serving("big", "a", asks=cpu(3)), *serving("web", "bc", asks=cpu(2))], "check", "drain")
        self.assertEqual({each["subject"]: each["passes"] for each in report["checks"]}, {"a": False, "b": True, "c": True})
        (big,) = report["checks"][0]["stranded"]
        self.assertEqual((big["cause"]["code"], big["before"], big["after"]), ("NoRoom", 1, 0))
        self.assertRegex(big["firstFix"], "^Add 1 node to general")

    def test_nodes_are_picked_by_name_or_label(self):
        cluster = [A, B, C, *serving("web", "a")]
        for arguments, nodes in ((["node/c", "a"], ["a", "c"]), (["-l", f"{o.ZONE}=b"], ["b"])):
            self.assertEqual([each["subject"] for each in answer(cluster, "check", "drain", *arguments)["checks"]], nodes)
        for arguments, status in (
            (["drain", "x"], 1),
            (["drain", "-l", "x=y"], 1),
            (["drain", "--surge=1"], 2),
            (["outage", "--rolling"], 2),
            (["apply"], 2),
            (["reboot"], 2),
        ):
            self.assertEqual(run(cluster, "check", *arguments).returncode, status, arguments)

    def test_what_was_stuck_before_does_not_count(self):
        self.assertTrue(check([A, B, *serving("web", "a"), o.pending("huge", asks=cpu(9))], "drain", "a")["passes"])

    def test_a_victim_is_stranded_even_if_it_finds_another_node(self):
        urgent = [
            o.stored(o.make("PriorityClass", "high", value=9)),
            *serving("api", "a", asks=cpu(4), priority=9, priorityClassName="high"),
        ]
        result = check([A, B, o.node("c", offers=cpu(1)), *urgent, *serving("etl", "b", asks=cpu(1))], "drain", "a")
        self.assertEqual(stranded(result), {"deployment/etl": (1, "Preempting")})
        self.assertEqual(result["stranded"][0]["after"], 1)

    def test_a_bare_pod_is_lost_which_only_force_accepts(self):
        cluster = [A, B, o.running("debug", "a")]
        result = check(cluster, "drain", "a")
        self.assertEqual((result["passes"], result["lost"]), (False, ["default/debug"]))
        self.assertTrue(check(cluster, "drain", "a", "--force")["passes"])

    def test_a_namespace_hides_nothing(self):
        cluster = [A, *in_namespace("shop", serving("web", "a")), *serving("etl", "b"), o.node("b", taints=["full"])]
        for verb in ("simulate", "compare"):
            for narrowing in (["-n", "default"], ["-l", "app=etl"]):
                report = answer(cluster, verb, "--edit", "drain a", "--exit-code", *narrowing)
                self.assertEqual(
                    (report["status"], [each["workload"] for each in report["impact"]["stranded"]]), (3, ["shop/deployment/web"])
                )

    def test_doubts_fail_only_a_strict_check(self):
        cluster = [A, B, *serving("web", "a")]
        self.assertIn("budgets", str(answer(cluster, "check", "drain")["uncertain"]))
        self.assertEqual([run(cluster, "check", "drain", *flag).returncode for flag in ([], ["--strict"])], [0, 3])

    def test_a_dump_without_pods_is_no_all_clear(self):
        self.assertEqual(run([A, B], "check", "drain").returncode, 3)

    def test_junit_has_a_case_for_each_check_and_keeps_text_as_text(self):
        cluster = [
            A,
            o.node("b"),
            *serving("web", "a", nodeSelector={"pool": "general"}),
            *serving("<b>&", "a"),
            budget("<b>&", minAvailable=1),
        ]
        suite = ElementTree.fromstring(run(cluster, "check", "drain", "-o", "junit").stdout).find("testsuite")
        failures = {case.get("name"): case.find("failure") for case in suite}
        self.assertEqual((suite.get("tests"), suite.get("failures"), failures["b"]), ("3", "1", None))
        self.assertIn("default/deploy/web", failures["a"].text)
        self.assertIn("<b>&", failures["a"].text)


class Upgrades(unittest.TestCase):
    FULL = (A, B, *serving("web", "ab", asks=cpu(3)))

    def test_a_full_pool_needs_a_surge(self):
        report = answer(list(self.FULL), "check", "drain", "--rolling")
        self.assertEqual((report["status"], report["firstStuck"], report["leastSurge"]), (3, "a", 1))
        report = answer(list(self.FULL), "check", "drain", "--rolling", "--surge", "2")
        self.assertEqual((report["status"], report["firstStuck"], report["leastSurge"], len(report["checks"])), (0, None, 1, 2))

    def test_a_drained_node_comes_back_for_the_next_ones_pods(self):
        report = answer([A, B, *serving("web", "ab", asks=cpu(2))], "check", "drain", "--rolling")
        self.assertEqual((report["status"], report["leastSurge"], len(report["checks"][1]["evicted"])), (0, 0, 2))

    def test_pods_that_wait_take_the_spare_nodes_first(self):
        cluster = [*self.FULL, o.pending("etl", "Job/etl", asks=cpu(3))]
        self.assertEqual(answer(cluster, "check", "drain", "--rolling")["leastSurge"], 2)

    def test_no_surge_gets_past_a_budget(self):
        report = answer(HEALTHY, "check", "drain", "--rolling", "-l", "eks.amazonaws.com/nodegroup=general", "--surge", "1")
        self.assertEqual((report["leastSurge"], list(blocked(report["checks"][-1]).values())), (None, [["payments/ledger"]]))
        self.assertIn("No surge up to 10 gets through", run(LEDGER, "check", "drain", "--rolling").stdout.replace("\n  ", ""))


if __name__ == "__main__":
    unittest.main()
