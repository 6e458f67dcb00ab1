"""A gang's cause, fixes and placing are about the whole group."""

import json
import tempfile
import unittest

from asking import CauseTest, ask, run, story
from objects import GPU, deployment, make, node, running, workload

NODES = [node(f"gpu-{number}", offers={GPU: "2"}) for number in range(3)]


def pod_group(minimum, name="train", version="v1alpha2", **more):
    return make("PodGroup", name, spec={"schedulingPolicy": {"gang": {"minCount": minimum}}, **more}) | {
        "apiVersion": f"scheduling.k8s.io/{version}"
    }


def job(count, group="train", **spec):
    return workload("Job", "train", count, asks={GPU: "1"}, schedulingGroup={"podGroupName": group}, **spec)


def native(count):
    return [pod_group(count), job(count)], "1.36"


def by_workload(count):
    groups = [{"name": "workers", "policy": {"gang": {"minCount": count}}}]
    return [
        make("Workload", "train", spec={"podGroups": groups}) | {"apiVersion": "scheduling.k8s.io/v1alpha1"},
        workload("Job", "train", count, asks={GPU: "1"}, workloadRef={"name": "train", "podGroup": "workers"}),
    ], "1.35"


def coscheduled(count, **more):
    members = workload("Job", "train", count, asks={GPU: "1"}, schedulerName="scheduler-plugins-scheduler")
    members["spec"]["template"]["metadata"] = {"labels": {"app": "train", "scheduling.x-k8s.io/pod-group": "train"}}
    return [
        make("PodGroup", "train", spec={"minMember": count, **more}) | {"apiVersion": "scheduling.x-k8s.io/v1alpha1"},
        members,
    ], "1.34"


def newest(count):
    return [pod_group(count, version="v1beta1"), job(count)], "1.37"


def each_kind(count):
    for kind in (native, by_workload, coscheduled, newest):
        objects, version = kind(count)
        yield kind.__name__, NODES + objects, f"--kube-version={version}"


class Gangs(CauseTest):
    def test_says_how_many_fit(self):
        for name, objects, version in each_kind(8):
            with self.subTest(name):
                report = ask(objects, "explain", version)
                self.assert_cause(report["workloads"][0]["cause"], "GangIncomplete", "Only 6 of the 8", GPU)
                self.assertEqual([(each["minimum"], each["waiting"], each["placed"]) for each in report["queued"]], [(8, 8, 0)])

    def test_simulate_places_all_or_none(self):
        for count, placed in ((6, 6), (7, 0)):
            for name, objects, version in each_kind(count):
                with self.subTest(f"{name} of {count}"):
                    self.assertEqual(len(ask(objects, "simulate", version)["bound"]), placed)

    def test_a_fix_starts_the_whole_gang(self):
        for name, objects, version in each_kind(9):
            with self.subTest(name):
                report = ask(objects, "fix", "job/train", version)
                first = report["fixes"][0]
                self.assertIn("2 nodes", first["title"])
                edits = [f"--edit={edit}" for edit in first["edits"]]
                self.assertEqual(len(ask(objects, "simulate", version, *edits)["bound"]), 9)
                self.assertIn("Let the gang start with 6 pods instead of 9", [each["title"] for each in report["lastResorts"]])

    def test_a_gang_that_waits_leaves_its_room_to_others(self):
        objects = [*NODES, pod_group(8), job(8), deployment("serve", 6, asks={GPU: "1"})]
        bound = ask(objects, "simulate", "--kube-version=1.36")["bound"]
        self.assertEqual([name.startswith("default/serve") for name in bound], [True] * 6)

    def test_names_a_missing_group_and_missing_members(self):
        self.assert_cause(
            story([*NODES, pod_group(2), job(2, "trian")], "--kube-version=1.36")["cause"],
            "GangIncomplete",
            "Its PodGroup trian does not exist",
        )
        self.assertEqual(
            ask([*NODES, pod_group(2), job(2, "trian")], "fix", "job/train", "--kube-version=1.36")["fixes"][0]["title"],
            "Name the PodGroup train instead of trian",
        )
        self.assert_cause(
            story([*NODES, pod_group(4), job(3)], "--kube-version=1.36")["cause"], "GangIncomplete", "needs 4 pods, and only 3 exist"
        )

    def test_coscheduling_holds_its_minimum_of_resources_against_the_cluster(self):
        objects, _ = coscheduled(2, minResources={GPU: "7"})
        self.assert_cause(story(NODES + objects)["cause"], "GangIncomplete", "minResources asks for 7")

    def test_only_the_newest_release_spares_victims_of_a_gang_that_cannot_start(self):
        holders = [running(f"old-{number}", f"gpu-{number}", asks={GPU: "2"}) for number in range(3)]
        objects = [*NODES, *holders, make("PriorityClass", "high", value=10)]
        for count, evicted in ((4, 3), (7, 0)):
            gang = [pod_group(count, version="v1beta1", priority=10), job(count, priorityClassName="high")]
            report = ask(objects + gang, "simulate", "--kube-version=1.37")
            self.assertEqual((len(report["evicted"]), len(report["bound"])), (evicted, count if evicted else 0))

    def test_check_apply_fails_a_gang_that_fits_only_in_part(self):
        for count, status in ((6, 0), (7, 3)):
            with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
                json.dump({"apiVersion": "v1", "kind": "List", "items": [pod_group(count), job(count)]}, file)
                file.flush()
                done = run([*NODES, running("web", "gpu-0")], "check", "apply", file.name, "--kube-version=1.36")
                self.assertEqual(done.returncode, status, done.stdout + done.stderr)


if __name__ == "__main__":
    unittest.main()
