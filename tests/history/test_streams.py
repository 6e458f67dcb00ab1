"""Watches that kubectl or kube-scheduler-simulator saved, and dated dumps, open as recordings."""

import gzip
import json
import sys
import tempfile
import unittest
from pathlib import Path

import yaml

sys.path += [str(Path(__file__).resolve().parents[1] / "causes")]

from asking import ask, output, run  # noqa: E402
from objects import condition, node, pending, pod, running  # noqa: E402


def at(minute):
    return f"2026-03-01T13:{minute:02}:00Z"


A, ETL = node("a"), running("etl", "a", asks={"cpu": "3"})
WAITING = pending(at=at(1), asks={"cpu": "2"})
GOING = ETL | {"metadata": ETL["metadata"] | {"deletionTimestamp": at(16), "deletionGracePeriodSeconds": 60}}
BOUND = WAITING | {"spec": WAITING["spec"] | {"nodeName": "a"},
                   "status": {"conditions": [condition("PodScheduled", "True") | {"lastTransitionTime": at(15)}]}}
WATCH = [{"type": type, "object": pod} for type, pod in [("ADDED", ETL), ("ADDED", WAITING), ("DELETED", GOING), ("MODIFIED", BOUND)]]


class Streams(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def file(self, name, *documents):
        text = yaml.safe_dump_all(documents) if ".yaml" in name else "\n".join(json.dumps(each, indent=4) for each in documents)
        (self.folder / name).write_bytes(gzip.compress(text.encode()) if name.endswith(".gz") else text.encode())
        return self.folder / name

    def assert_tells_the_wait(self, source, *more):
        wait, stay = ask(source, "history", "web", *more)["spans"]
        self.assertEqual((wait["from"], wait["until"], wait["cause"]["code"], stay["node"]), (at(1), at(15), "NoRoom", "a"))
        self.assertEqual(ask(source, "explain", f"--at={at(10)}", *more)["pods"][0]["outcome"], "Unschedulable")
        return wait["endedBy"]["fact"]

    def test_kubectls_watch_beside_a_dump_of_the_nodes(self):
        for name in ("pods.json", "pods.yaml", "pods.json.gz"):
            ending = self.assert_tells_the_wait(self.file(name, *WATCH), f"-f{self.file('nodes.json', A)}")
            self.assertRegex(ending, "It fitted once default/etl")

    def test_the_simulators_recording(self):
        gone = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "etl", "namespace": "default"}}
        steps = [(0, "Add", A), (0, "Add", ETL), (1, "Add", WAITING), (14, "Delete", gone), (15, "Update", BOUND)]
        records = [{"time": at(minute).replace("Z", ".123456+00:00"), "event": what, "resource": each} for minute, what, each in steps]
        for source in (self.file("lines.jsonl", *records), self.file("list.json", records)):
            self.assert_tells_the_wait(source)

    def test_a_folder_of_dated_dumps(self):
        self.file("nodes.json", A)
        self.file("pods-2026-03-01T13-05.json", ETL, WAITING)
        self.file("pods-20260301T1315.yaml.gz", BOUND)
        self.assertIn("nothing was recorded", self.assert_tells_the_wait(self.folder))
        self.assertEqual(ask(self.folder, "snapshot")["cluster"], {"nodes": 1, "pods": 1})

    def test_one_dump_in_files_of_several_dates_stays_one(self):
        self.file("nodes-20260301-130001.json", A)
        self.file("pods-20260301-130004.json", ETL, WAITING)
        self.assertEqual(ask(self.folder, "snapshot")["cluster"], {"nodes": 1, "pods": 2})
        self.assertIn("--at needs one recording", run(self.folder, "explain", "--at=-1s").stderr)

    def test_dated_manifests_and_single_objects_add_to_each_other(self):
        self.file("nodes.json", A)
        for make in (pod, pending):
            for name in ("backup-20260301", "backup-20260302"):
                self.file(f"{name}.yaml", make(name))
            self.assertEqual(ask(self.folder, "snapshot")["cluster"]["pods"], 2)

    def test_a_bound_pod_is_explained_as_it_was_just_before(self):
        source, nodes = self.file("pods.json", *WATCH), f"-f{self.file('nodes.json', A)}"
        self.assertIn(f"This is just before {at(15)}, when it was bound to a.", output(source, "explain", "web", nodes))
        report = ask(source, "explain", "default/pod/web", nodes)
        self.assertEqual((report["waitEnded"], report["pods"][0]["bestNodes"]), ({"at": at(15), "node": "a"}, ["a"]))
        self.assertNotIn("waitEnded", ask(source, "explain", "web", nodes, f"--at={at(10)}"))

    def test_replicas_share_a_row_of_the_longest_waits(self):
        replicas = [pending(f"db-{number}", "StatefulSet/db", at=at(number), asks={"cpu": "9"}) for number in range(3)]
        self.assertRegex(output([A, *replicas], "history"), r"waits\n +default/sts/db +3 pods +Has waited 2m.*\n\n")

    def test_a_wrong_event_names_its_place(self):
        said = run(self.file("pods.yaml", WATCH[0], WATCH[1] | {"type": "ADDDED"}), "explain").stderr
        self.assertRegex(said, r"pods.yaml:\d+: type: ")
        self.assertIn("cannot be applied", run([A], "explain", f"--with={self.file('pods.json', *WATCH)}").stderr)


if __name__ == "__main__":
    unittest.main()
