"""Workloads, claims and nodes as the unit of an answer."""

import unittest

import objects as o
from asking import DATA, CauseTest, ask, first_remedy, output, run, story
from cases import CPU, FULL_A, LOCAL, NO_CNI, OVER_QUOTA, USER, A, B

SHORT = DATA / "workloads/nothing-to-fix.json.gz"
PAUSED = """

Name:                   paused
Namespace:              default
Selector:               app=paused
Replicas:               2 desired | 0 updated | 0 total | 0 available | 0 unavailable
StrategyType:           RollingUpdate
Pod Template:
  Labels:  app=paused
  Containers:
   app:
    Image:  app
Conditions:
  Type           Status   Reason
  ----           ------   ------
  Progressing    Unknown  DeploymentPaused
Events:          <none>
"""
GATED = """

Name:             gated
Namespace:        default
Priority:         0
Node:             <none>
Labels:           <none>
Status:           Pending
Containers:
  app:
    Image:  app
Conditions:
  Type           Status
  PodScheduled   False
QoS Class:       BestEffort
Node-Selectors:  <none>
Tolerations:     op=Exists
Events:          <none>
"""


def dump(name):
    return DATA / f"workloads/{name}.yaml"


class Workloads(CauseTest):
    def test_those_that_the_scheduler_does_not_hold(self):
        expected = {
            "team-a/deployment/worker": ("QuotaExceeded", 4, 6),
            "payments/deployment/fraud": ("PriorityClassMissing", 0, 3),
            "payments/statefulset/vault": ("NotProvisioned", 0, 1),
            "shop/deployment/badimage": ("NotStarting", 0, 1),
        }
        for source in (SHORT, output(SHORT, "snapshot", "--to", "-")):
            listed = {each["workload"]: each for each in ask(source, "explain")["workloads"]}
            for workload, (code, ready, desired) in expected.items():
                with self.subTest(workload, saved=source != SHORT):
                    self.assert_cause(listed[workload]["cause"], code)
                    self.assertEqual((listed[workload]["ready"], listed[workload]["desired"]), (ready, desired))
                    report = ask(source, "fix", "-n", *workload.split("/", 1))
                    self.assert_cause(report["cause"], code)
                    self.assertTrue(report["advice"] + report["fixes"] + report["lastResorts"])

    def test_the_scarcest_resource_leads(self):
        cause = story(dump("gpu"), "train")["cause"]
        self.assertEqual((cause["headline"], cause["resource"]), ("Both GPUs are taken, by infer-1 and infer-2.", o.GPU))

    def test_replicas_that_fit_alone_but_not_together_are_stuck(self):
        report = ask(dump("forty-replicas"), "explain")
        self.assertEqual({pod["outcome"] for pod in report["pods"]}, {"Schedulable"})
        (web,) = report["workloads"]
        self.assertEqual((web["desired"], web["waiting"], web["fitTogether"], web["cause"]["code"]), (40, 40, 2, "NoRoom"))
        for target in ([], ["deploy/web"]):
            self.assertEqual(run(dump("forty-replicas"), "explain", *target, "--exit-code").returncode, 3)
            for replicas, status in ((4, 0), (5, 3)):
                cluster = [A, o.running("db", "a"), o.deployment(replicas=replicas, asks=CPU)]
                self.assertEqual(run(cluster, "explain", *target, "--exit-code").returncode, status)

    def test_a_typed_workload_beside_its_pod_gets_no_second_one(self):
        report = ask(DATA / "typed-deployment-with-its-pod.yaml", "explain")
        self.assertEqual([(each["desired"], each["waiting"]) for each in report["workloads"]], [(1, 1)])

    def test_kueue_holds_pods_and_jobs(self):
        for target in ("train", "job/sweep"):
            report = ask(dump("kueue"), "fix", target)
            self.assert_cause(report["cause"], "Queued")
            self.assertEqual(report["fixes"], [])
        self.assertIn("gate", ask(dump("kueue"), "fix", "train")["lastResorts"][0]["title"])

    def test_suspending_a_cron_job_does_not_hold_the_job_that_it_made(self):
        job = o.workload("Job")
        cron_job = o.make("CronJob", "web", spec={"schedule": "@hourly", "suspend": True, "jobTemplate": {"spec": job["spec"]}})
        cluster = [A, FULL_A, o.stored(cron_job), o.stored(job, "CronJob/web"), o.pending("web-a", "Job/web", asks=CPU)]
        for told in (story(cluster), story(cluster, "cronjob/web")):
            self.assertEqual((told["desired"], told["cause"]["code"]), (1, "NoRoom"))

    def test_a_cron_job_without_pods_is_told_by_its_refused_job(self):
        job = o.workload("Job", "web-29")
        cron_job = o.make("CronJob", "web", spec={"schedule": "@hourly", "jobTemplate": {"spec": job["spec"]}})
        cluster = [A, o.stored(cron_job), o.stored(job, "CronJob/web"), o.event("Job/web-29", "FailedCreate", OVER_QUOTA)]
        self.assert_cause(story(cluster, "cronjob/web")["cause"], "QuotaExceeded")

    def test_describe_text_shows_a_pause_and_a_gate_only_by_their_traces(self):
        rest = (DATA / "describe/kinds-1.34.txt").read_text()
        self.assert_cause(story(rest + PAUSED, "deploy/paused")["cause"], "Suspended")
        self.assert_cause(story(rest + GATED, "default/gated")["cause"], "Gated")

    def test_a_refused_replica_set_is_listed_without_its_deployment(self):
        _, replica_set = o.refused(OVER_QUOTA)
        told = story([A, replica_set])
        self.assertEqual((told["workload"], told["cause"]["code"]), ("default/replicaset/web-1", "QuotaExceeded"))

    def test_the_worst_comes_first(self):
        cluster = [A, o.deployment("some", 5, asks=CPU), o.running("other", "a"), o.deployment("fine")]
        cluster += [o.stored(o.workload("StatefulSet", "half", 2)), o.running("half-0", "a", "StatefulSet/half"),
                    o.pending("half-1", "StatefulSet/half", asks={"cpu": "9"})]
        listed = [each["workload"].split("/")[2] for each in ask(cluster, "explain")["workloads"]]
        self.assertEqual(listed, ["some", "half", "fine"])

    def test_one_root_is_shown_once(self):
        text = output([o.node("a", **NO_CNI), *map(o.deployment, ("dns", "shop", "search"))], "explain")
        self.assertEqual(text.count("NotReady"), 1, text)
        for name in ("dns", "shop", "search"):
            self.assertIn(f"deploy/{name}", text)

    def test_a_healthy_cluster_lists_nothing(self):
        healthy = DATA / "workloads/healthy-40.yaml.gz"
        self.assertEqual(ask(healthy, "explain", "--exit-code")["workloads"], [])

    def test_what_wants_no_pods_is_not_listed(self):
        done = o.stored(o.workload("Job", "done"), succeeded=1, conditions=[o.condition("Complete", "True")])
        windows = o.workload("DaemonSet", "windows", nodeSelector={"kubernetes.io/os": "windows"})
        self.assertEqual(ask([A, o.running("db", "a"), o.deployment(replicas=0), done, windows], "explain")["workloads"], [])


class Fixes(CauseTest):
    def test_every_victim_of_every_replica_is_named(self):
        report = ask(dump("hidden-preemption"), "fix", "deploy/recs")
        replayed = [fix for fix in report["fixes"] + report["lastResorts"] if fix["edits"]]
        self.assertTrue(any(fix["evicts"] for fix in replayed))
        for fix in replayed:
            with self.subTest(fix["title"]):
                after = ask(dump("hidden-preemption"), "simulate", *(f"--edit={edit}" for edit in fix["edits"]))
                self.assertLessEqual(set(after["evicted"]), set(fix["evicts"]))

    def test_evicting_a_database_is_a_last_resort_at_most(self):
        fixes = ask(dump("evict-db"), "fix", "deploy/recs")["fixes"]
        self.assertTrue(fixes)
        self.assertNotIn("postgres-0", str(fixes))

    def test_a_claim_from_a_template_does_not_come_back_with_the_old_class(self):
        others = [A, o.storage_class("gp3", "disk.csi.example.com")]
        report = ask(others, "fix", "sts/redis", "-f", dump("pvc-sts"))
        self.assert_cause(report["cause"], "StorageClassMissing", "gp2")
        self.assertRegex(first_remedy(report), "^Create the storage class gp2|--cascade=orphan")

    def test_the_first_remedy_is_the_one_that_the_headline_points_to(self):
        holder = o.running("proxy", "a", port=80)
        for expected, cluster in {
            "Uncordon b and c": [A, FULL_A, *(o.node(name, unschedulable=True) for name in "bc"), o.deployment(asks=CPU)],
            "Add a node in west": [A, LOCAL, *o.bound(at=(o.ZONE, "west")), USER],
            "Have it listen on another port": [A, holder, o.workload("DaemonSet", port=80, hostNetwork=True)],
        }.items():
            with self.subTest(expected):
                (report,) = ask(cluster, "fix")["workloads"]
                self.assertRegex(first_remedy(report), f"^{expected}")

    def test_a_request_in_the_wrong_unit_gets_no_giant_node(self):
        for asks, meant in (({"memory": "512Gi"}, "512Mi"), ({"cpu": "500"}, "500m")):
            report = ask([A, o.deployment(asks=asks)], "fix", "deploy/web")
            self.assertIn(f"It may mean {meant}.", report["summary"])
            self.assertEqual(report["fixes"], [])


class OtherTargets(CauseTest):
    def test_a_claim(self):
        cluster = [A, LOCAL, o.volume(size="1Gi"), o.claim(of="local")]
        for verb in ("explain", "fix"):
            for users in ([], [USER]):
                self.assert_cause(ask(cluster + users, verb, "pvc/data")["cause"], "VolumeTooSmall", "10Gi", "1Gi")
        self.assert_cause(ask([A, *o.bound()], "explain", "pvc/data")["cause"], "Fits", "data-disk")

    def test_a_node(self):
        cluster = [A, o.node("b", **NO_CNI), o.node("c", unschedulable=True), o.running("db", "a")]
        for name, code, status in (("a", "Fits", 0), ("b", "NodeNotReady", 3), ("c", "Cordoned", 3)):
            self.assert_cause(ask(cluster, "explain", f"node/{name}")["cause"], code)
            self.assertEqual(run(cluster, "explain", f"node/{name}", "--exit-code").returncode, status)

    def test_a_pod_that_the_kubelet_turned_away(self):
        turned_away = o.stored(o.pod(nodeName="a"), phase="Failed", reason="OutOfcpu", message="Pod was rejected")
        self.assert_cause(ask([A, turned_away], "explain", "web")["pods"][0]["cause"], "NotStarting", "OutOfcpu")


class RecordedMessages(unittest.TestCase):
    SAID = "0/2 nodes are available: 2 Insufficient memory."

    def disagrees(self, cluster, *arguments):
        (pod,) = ask(cluster, "explain", "web", *arguments)["pods"]
        return "said otherwise" in " ".join([pod["summary"], *pod["details"]])

    def test_another_verdict_is_a_disagreement(self):
        self.assertTrue(self.disagrees([A, B, o.pending(said=self.SAID)]))

    def test_one_from_before_the_pod_was_bound_is_none(self):
        self.assertFalse(self.disagrees([A, B, o.running("web", "a"), o.event("Pod/web", "FailedScheduling", self.SAID)]))

    def test_one_from_before_a_what_if_is_none(self):
        waiting = o.pending(asks=CPU, said="0/1 nodes are available: 1 Insufficient cpu.")
        self.assertFalse(self.disagrees([A, FULL_A, waiting], "--edit", "delete pod db-a"))


if __name__ == "__main__":
    unittest.main()
