"""`check apply`, and the rollouts that it plays."""

import json
import tempfile
import unittest

from worlds import A, B, C, answer, cpu, o, serving, stranded

APART = {"affinity": o.away_from("web")}
SPARE = o.running("other", "b")


def rolling(field="strategy", **limits):
    return {field: {"type": "RollingUpdate", "rollingUpdate": limits}}


def with_image(workload):
    workload["spec"]["template"]["spec"]["containers"][0]["image"] = "newer"
    return workload


class Apply(unittest.TestCase):
    def report(self, cluster, *manifests, flags=()):
        file = self.enterContext(tempfile.NamedTemporaryFile("w", suffix=".yaml"))
        file.write("\n---\n".join(map(json.dumps, manifests)))
        file.flush()
        return answer(cluster, "check", "apply", file.name, *flags)

    def apply(self, cluster, *manifests):
        report = self.report(cluster, *manifests)
        (only,) = report["checks"]
        self.assertEqual(report["status"], 0 if only["passes"] else 3)
        return only

    def test_a_new_workload_must_fit_whole(self):
        self.assertTrue(self.apply([A, B, SPARE], o.deployment(replicas=4, asks=cpu(2)))["passes"])
        result = self.apply([A, B, SPARE], o.deployment(replicas=5, asks=cpu(2)))
        self.assertEqual((result["subject"], stranded(result)), ("default/deployment/web", {"deployment/web": (1, "NoRoom")}))

    def test_a_rollout_that_starts_well_sticks_further_on(self):
        limits = rolling(maxSurge=1, maxUnavailable=0)
        cluster = [A, B, *serving("web", "aaa", own=limits, asks=cpu(1))]
        self.assertTrue(self.apply(cluster, o.deployment(replicas=3, own=limits, asks=cpu("1500m")))["passes"])
        (web,) = self.apply(cluster, o.deployment(replicas=3, own=limits, asks=cpu(3)))["stranded"]
        self.assertEqual((web["pods"], web["outdated"], web["after"]), (1, 2, 3))

    def test_a_surge_that_has_no_node_is_a_deadlock(self):
        cluster = [A, B, *serving("web", "ab", **APART)]
        result = self.apply(cluster, with_image(o.deployment(replicas=2, **APART)))
        self.assertEqual(stranded(result), {"deployment/web": (1, "RolloutDeadlock")})
        self.assertIn("maxUnavailable", result["stranded"][0]["firstFix"])
        for own in (rolling(maxUnavailable=1), {"strategy": {"type": "Recreate"}}):
            self.assertTrue(self.apply(cluster, with_image(o.deployment(replicas=2, own=own, **APART)))["passes"])

    def test_a_quota_holds_the_surge_unless_an_old_pod_may_go_first(self):
        cluster = [A, o.quota({"pods": "2"}, {"pods": "2"}), *serving("web", "aa")]
        self.assertEqual(stranded(self.apply(cluster, with_image(o.deployment(replicas=2)))), {"deployment/web": (1, "QuotaExceeded")})
        self.assertTrue(self.apply(cluster, with_image(o.deployment(replicas=2, own=rolling(maxUnavailable=1))))["passes"])

    def test_a_stateful_set_rolls_from_its_last_pod_down_to_its_partition(self):
        cluster = [A, B, *serving("web", "aab", "StatefulSet", asks=cpu(1)), *serving("db", "b", asks=cpu(1))]

        def grown(partition):
            return o.workload("StatefulSet", replicas=3, own=rolling("updateStrategy", partition=partition), asks=cpu(3))

        self.assertEqual([self.apply(cluster, grown(partition))["passes"] for partition in (2, 1, 0)], [True, True, False])

    def test_a_daemon_set_is_rolled_on_every_node(self):
        cluster = [A, B, C, *serving("web", "abc", "DaemonSet", asks=cpu(1)), *serving("db", "a", asks=cpu(2))]
        self.assertTrue(self.apply(cluster, o.workload("DaemonSet", asks=cpu(2)))["passes"])
        self.assertFalse(self.apply(cluster, o.workload("DaemonSet", asks=cpu(3)))["passes"])
        for asks, passes in ((cpu("500m"), True), (cpu(2), False)):
            surging = o.workload("DaemonSet", own=rolling("updateStrategy", maxSurge=1, maxUnavailable=0), asks=asks)
            self.assertEqual(self.apply(cluster, surging)["passes"], passes)

    def test_a_paused_rollout_does_not_finish(self):
        result = self.apply([A, *serving("web", "a")], with_image(o.deployment(own={"paused": True})))
        self.assertEqual(stranded(result), {"deployment/web": (0, "Suspended")})

    def test_preempting_fails_the_workload_that_does_it(self):
        cluster = [A, o.stored(o.make("PriorityClass", "high", value=9)), *serving("etl", "a", asks=cpu(3))]
        result = self.apply(cluster, o.deployment(asks=cpu(2), priorityClassName="high"))
        self.assertEqual((result["subject"], list(stranded(result))), ("default/deployment/web", ["deployment/etl"]))

    def test_a_refused_workload_fails_under_its_own_name(self):
        for manifest in (o.deployment(priorityClassName="none"), o.deployment(asks=cpu(2), limits=cpu(1))):
            result = self.apply([A, B, SPARE, o.stored(o.make("PriorityClass", "high", value=9))], manifest)
            self.assertEqual((result["subject"], result["passes"]), ("default/deployment/web", False))

    def test_a_released_workload_that_was_stuck_before_still_fails(self):
        cluster = [
            A,
            o.stored(o.deployment(asks=cpu(9))),
            o.pending("web-1", "Deployment/web", asks=cpu(9)),
            o.pending("huge", asks=cpu(9)),
        ]
        self.assertEqual(stranded(self.apply(cluster, o.deployment(asks=cpu(9)))), {"deployment/web": (1, "TooLarge")})
        self.assertTrue(self.apply(cluster, o.deployment(asks=cpu(1)))["passes"])

    def test_a_stateful_set_in_order_needs_its_stuck_pod_deleted(self):
        cluster = [A, o.stored(o.workload("StatefulSet", asks=cpu(9))), o.pending("web-0", "StatefulSet/web", asks=cpu(9))]
        result = self.apply(cluster, o.workload("StatefulSet", asks=cpu(1)))
        self.assertEqual((result["passes"], [each["pod"] for each in result["needPerson"]]), (False, ["default/web-0"]))

    def test_a_new_claim_gets_its_volume(self):
        claims = {"volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": o.claim_spec(of="cloud")}]}
        for waits in (True, False):
            cluster = [A, B, SPARE, o.storage_class("cloud", "disk.csi.example.com", waits)]
            self.assertTrue(self.apply(cluster, o.workload("StatefulSet", replicas=2, own=claims))["passes"])

    def test_helm_output_has_other_kinds_and_test_hooks(self):
        test = o.make("Pod", "test", meta={"annotations": {"helm.sh/hook": "test"}}, spec=o.pod_spec(asks=cpu(9)))
        self.assertTrue(self.apply([A, B, SPARE], o.make("ConfigMap", "web"), o.deployment(), test)["passes"])

    def test_an_unseen_change_that_would_stick_is_a_doubt(self):
        report = self.report([A, B, *serving("web", "ab", **APART)], o.deployment(replicas=2, **APART), flags=["--strict"])
        self.assertEqual((report["checks"][0]["passes"], report["status"]), (True, 3))
        self.assertIn("its rollout would fail", str(report["uncertain"]))

    def test_two_edits_of_a_template_add_up(self):
        edits = ["set resources deploy/web --requests=cpu=1", "set resources deploy/web --requests=memory=9Gi"]
        report = answer([A, B, *serving("web", "ab")], "simulate", *(f"--edit={edit}" for edit in edits))
        self.assertEqual((sorted(report["bound"].values()), report["pending"]), (["a", "b"], []))


if __name__ == "__main__":
    unittest.main()
