"""Why a job waits in Kueue, what lets it in, and what then becomes of it."""

import json
import tempfile
import unittest
from pathlib import Path

from queues import NODES, TESTS, QueueTest, custom, prose

from asking import ask, run, story
from objects import EARLIER, NOW, condition, pod, running, stored, workload

V2, LABEL = "kueue.x-k8s.io/v1beta2", "kueue.x-k8s.io/queue-name"


def queue(name="team-a", cpu=8, version=V2, limits=None, **spec):
    groups = [
        {
            "coveredResources": ["cpu"],
            "flavors": [{"name": "plain", "resources": [{"name": "cpu", "nominalQuota": cpu, **(limits or {})}]}],
        }
    ]
    return [
        custom(version, "ClusterQueue", name, **{"namespaceSelector": {}, "resourceGroups": groups, **spec}),
        custom(version, "LocalQueue", name, "default", clusterQueue=name),
    ]


def flavor(**spec):
    return custom(V2, "ResourceFlavor", "plain", **spec)


def job(name, pods, at=NOW, to="team-a", typed=False):
    made = workload("Job", name, pods, own={"suspend": not typed}, asks={"cpu": "1"})
    made["metadata"]["labels"] = {LABEL: to}
    return made if typed else stored(made, at=at)


def holder(name, cpu, of="team-a", priority=0):
    admission = {
        "clusterQueue": of,
        "podSetAssignments": [{"name": "main", "flavors": {"cpu": "plain"}, "resourceUsage": {"cpu": cpu}}],
    }
    sets = [{"count": cpu, "template": {"spec": {"containers": [{"name": "a", "resources": {"requests": {"cpu": "1"}}}]}}}]
    status = {"admission": admission, "conditions": [condition("Admitted", "True")]}
    return custom(V2, "Workload", name, "default", status, queueName=of, priority=priority, podSets=sets)


BUSY = [*NODES, flavor(), *queue(), holder("etl", 4), holder("tune", 2), running("api", "a")]


class Kueue(QueueTest):
    def test_a_full_queue_names_its_holders_and_has_proved_fixes(self):
        objects = [*BUSY, job("train", 4)]
        self.assert_told(objects, "job/train", "Queued", "Queue team-a has 2 of its 8 cpu free; it asks for 4.")
        told = prose(objects, "explain", "job/train")
        self.assertIn("held by default/etl (4) and default/tune (2). The end of tune would free enough.", told)
        self.assert_fixes(objects, "job/train", "Raise the quota of team-a to 10 cpu of plain", "Run 2 pods at a time")
        self.assert_survives_saving(objects)

    def test_a_borrowing_limit_counts_in_both_versions(self):
        for version, field in ((V2, "cohortName"), ("kueue.x-k8s.io/v1beta1", "cohort")):
            cohort = {"version": version, field: "all"}
            objects = [
                *NODES,
                flavor(),
                *queue(cpu=2, limits={"borrowingLimit": 1}, **cohort),
                *queue("team-b", **cohort),
                job("train", 4),
            ]
            self.assert_fixes(
                objects,
                "job/train",
                "Let the queue team-a borrow 2 cpu of plain",
                "Raise the quota of team-a to 4 cpu of plain",
                "Run 3 pods at a time",
                "Use the queue team-b",
            )

    def test_a_job_behind_a_strict_head_is_told_so(self):
        objects = [*NODES, flavor(), *queue(queueingStrategy="StrictFIFO"), job("train-big", 9, EARLIER), job("small", 1)]
        self.assert_told(objects, "job/small", "Queued", "It would fit, but waits behind train-big in a StrictFIFO queue.")
        self.assertEqual([(each["place"], each["message"]) for each in ask(objects, "explain", "job/small")["queued"]], [(2, None)])
        self.assert_fixes(objects, "job/small", "Let jobs that fit pass in the queue team-a")

    def test_the_equal_of_a_misfit_gets_a_cause_but_no_message(self):
        first, second = ask([*BUSY, job("a", 4, EARLIER), job("b", 4)], "explain")["queued"]
        self.assertEqual(first["cause"]["headline"], second["cause"]["headline"])
        self.assertEqual((first["message"][-13:], second["message"]), ("2 more needed", None))

    def test_a_misspelt_queue_is_mended(self):
        report = self.assert_fixes([*BUSY, job("train", 1, to="taem-a")], "job/train", "Use the queue team-a")
        self.assertEqual(report["advice"], [])

    def test_a_missing_object_is_created(self):
        cluster_queue, local_queue = queue("research")
        waiting = [*NODES, job("train", 1, to="research")]
        for present, title in (
            ([flavor(), cluster_queue], "Create the LocalQueue research, for the ClusterQueue research"),
            ([cluster_queue, local_queue], "Create the ResourceFlavor plain, for any node"),
            ([flavor(), queue()[0], local_queue], "Create the ClusterQueue research as a copy of team-a"),
        ):
            report = ask([*waiting, *present], "fix", "job/train")
            self.assertEqual(report["advice"], [])
            self.assert_fixes([*waiting, *present], "job/train", title)

    def test_a_fix_says_when_the_nodes_are_too_few(self):
        first = ask([*NODES, flavor(), *queue(), job("train", 20)], "fix", "job/train")["fixes"][0]
        self.assertEqual(first["sideEffects"], ["Then only 16 of its 20 pods find a node."])

    def test_capacity_ends_with_the_queue_or_with_the_flavors_nodes(self):
        objects = [*BUSY, job("train", 4)]
        self.assertEqual(ask(objects, "capacity", "job/train")["copies"], 2)
        self.assertIn("As a job of 3 pods: Queue team-a has 2 of its 8 cpu free", prose(objects, "capacity", "job/train"))
        for spec, copies in (
            ({"nodeLabels": {"kubernetes.io/hostname": "a"}}, 8),
            ({"nodeTaints": [{"key": "spot", "effect": "NoSchedule"}]}, 0),
        ):
            self.assertEqual(ask([*NODES, flavor(**spec), *queue(cpu=12), job("train", 1)], "capacity", "job/train")["copies"], copies)

    def test_a_flavor_is_opened_by_a_toleration(self):
        spot = flavor(nodeTaints=[{"key": "spot", "value": "true", "effect": "NoSchedule"}])
        self.assert_fixes(
            [*NODES, spot, *queue(), job("train", 1)], "job/train", "Use the flavor plain, by tolerating spot=true:NoSchedule"
        )

    def test_the_story_goes_on_to_the_nodes(self):
        objects = [*NODES, flavor(nodeLabels={"pool": "gpu"}), *queue(), job("train", 1)]
        self.assert_cause(story(objects, "job/train")["cause"], "NodeSelector", "pool=gpu")
        self.assertEqual(run(objects, "explain", "--exit-code").returncode, 3)

    def test_an_admission_check_holds_it(self):
        check = custom(V2, "AdmissionCheck", "capacity", status={"conditions": [condition("Active", "True")]})
        objects = [*NODES, flavor(), check, *queue(admissionChecks=["capacity"]), job("train", 1)]
        self.assert_told(objects, "job/train", "Queued", "It has its quota, and waits for the admission check capacity.")

    def test_a_long_wait_is_no_all_clear(self):
        self.assertEqual(story([*BUSY, job("train", 1, EARLIER)], "job/train")["cause"]["code"], "SchedulerAbsent")

    def test_the_workload_of_another_owner_is_listed_with_its_own_message(self):
        ray = holder("ray", 3) | {"status": {"conditions": [condition("QuotaReserved", "False", message="something else")]}}
        (told,) = ask([*BUSY, ray], "explain")["workloads"]
        self.assertEqual(told["workload"], "default/workload/ray")
        self.assert_cause(told["cause"], "Queued", 'Kueue last said "something else"')
        self.assertIn("last message differs", prose([*BUSY, ray], "fix", "workload/ray"))

    def test_simulate_and_check_go_through_the_queue(self):
        report = ask([*BUSY, job("fits", 2, typed=True), job("waits", 3, typed=True)], "simulate")
        self.assertEqual((len(report["bound"]), report["stillQueued"]), (2, ["default/job/waits"]))
        with tempfile.TemporaryDirectory() as folder:
            for pods, status in ((2, 0), (3, 3)):
                file = Path(folder, "job.json")
                file.write_text(json.dumps(job("new", pods, typed=True)))
                self.assertEqual(run(BUSY, "check", "apply", file).returncode, status)
                self.assertEqual(run(BUSY, "simulate", "--exit-code", f"--edit=apply -f {file}").returncode, status)

    def test_a_preemptor_runs_once_its_victim_is_back_in_the_queue(self):
        objects = [
            *NODES,
            flavor(),
            *queue(preemption={"withinClusterQueue": "LowerPriority"}),
            holder("etl", 8, priority=-1),
            job("train", 2),
        ]
        self.assert_told(objects, "job/train", "Preempting", "Kueue admits it once etl has been evicted.")
        report = ask(objects, "simulate")
        self.assertEqual((len(report["bound"]), report["stillQueued"]), (2, ["default/workload/etl"]))

    def test_lifting_a_gate_is_a_last_resort(self):
        gated = pod("train", {LABEL: "team-a"}, asks={"cpu": "3"})
        report = self.assert_fixes([*BUSY, gated], "train", "Raise the quota of team-a to 9 cpu of plain")
        self.assertIn("Remove the scheduling gate", report["lastResorts"][0]["title"])

    def test_a_dump_without_the_queues_still_says_who_holds_it(self):
        dump = TESTS / "data/kueue-without-queues.yaml"
        for target in ("train", "job/sweep"):
            report = ask(dump, "fix", target)
            self.assertEqual((report["cause"]["code"], report["fixes"]), ("Queued", []))
        self.assertEqual(len(ask(dump, "fix", "train")["lastResorts"]), 1)

    def test_a_count_in_quotes_gives_its_place(self):
        self.assertIn("spec.parallelism: expected a whole number", run([*BUSY, job("train", "3")], "explain").stderr)

    def test_a_broken_queue_gives_its_place(self):
        report = ask([*NODES, flavor(), *queue(cpu="lots"), pod("web")], "explain")
        self.assertIn("ClusterQueue team-a: spec.resourceGroups[0].flavors[0].resources[0].nominalQuota: ", report["warnings"][0])
        self.assertEqual(report["pods"][0]["outcome"], "Schedulable")


if __name__ == "__main__":
    unittest.main()
