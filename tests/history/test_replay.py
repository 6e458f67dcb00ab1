"""Recordings of format 1 are replayed, whole or torn, and two dumps are compared."""

import gzip
import json
import sys
import tempfile
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path += [str(TESTS / "causes"), str(TESTS / "manual")]

from asking import ask, output, run  # noqa: E402
from manual import check_report  # noqa: E402
from objects import EARLIER, NOW, event, node, pending, running, stored  # noqa: E402

MARK = '{"recording":"schedscope","formatVersion":1}\n'
HEADER = {"data": {"formatVersion": "1", "kubeVersion": "1.34.3", "moment": NOW, "collectedKinds": "Node\nPod"}}
A, B = (stored(node(name, offers={"cpu": "4"})) for name in "ab")
ETL = running("etl", "a", asks={"cpu": "3"})


def at(minute):
    return f"2026-03-01T10:{minute:02}:00Z"


def frame(minute, *entries):
    return gzip.compress("".join(json.dumps({"at": at(minute), key: value}) + "\n" for key, value in entries).encode())


def listing(minute, *objects, whole=True):
    entries = [("listing", HEADER), *(("put", each) for each in objects), *[("listed", True)] * whole]
    return gzip.compress(MARK.encode()) + frame(minute, *entries)


START = listing(0, A, ETL) + frame(1, ("put", pending(at=at(1), asks={"cpu": "2"})))
NIGHT = START + frame(15, ("put", B), ("put", running("web", "b", asks={"cpu": "2"}))) + frame(20, ("alive", True))


class Replay(unittest.TestCase):
    def file(self, content, name="night.rec"):
        file = Path(self.enterContext(tempfile.TemporaryDirectory()), name)
        file.write_bytes(content)
        return file

    def test_a_wait_has_its_cause_and_its_end(self):
        file = self.file(NIGHT)
        check_report("history", ask(file, "history"))
        told = " ".join(output(file, "history", "web").split())
        self.assertRegex(told, r"Waited 14m\. It asks for 2 cpu, and a has 1 free\. It fitted once Node b came\. .* On b for 5m\.")
        self.assertRegex(output(file, "history"), r"NoRoom +14m")

    def test_any_moment_can_be_asked_about_and_edited(self):
        file = self.file(NIGHT)
        for moment in (at(10), "-10m"):
            self.assertEqual(ask(file, "explain", f"--at={moment}")["pods"][0]["outcome"], "Unschedulable")
        self.assertEqual(ask(file, "explain", "--at=-10m", "--edit=delete pod etl")["pods"][0]["outcome"], "Schedulable")
        self.assertEqual(ask(file, "explain")["pods"], [])
        self.assertIn(f"which runs from {at(0)} to {at(20)}", run(file, "explain", "--at=-2h").stderr)

    def test_a_torn_end_loses_only_its_own_frame(self):
        last = frame(15, ("put", B))
        for length in range(0, len(last), 7):
            self.assertEqual(ask(self.file(START + last[:length]), "explain")["cluster"]["nodes"], 1)

    def test_a_listing_that_was_cut_short_does_not_count(self):
        file = self.file(START + listing(5, whole=False) + listing(9, A, B, ETL))
        report = ask(file, "history")
        self.assertEqual([(gap["from"], gap["until"]) for gap in report["gaps"]], [(at(1), at(9))])
        self.assertEqual([span["until"] for span in report["spans"]], [None, at(9)])
        self.assertIn("may be missing", ask(file, "explain", f"--at={at(5)}")["warnings"][0])

    def test_a_fault_names_its_place(self):
        newer = gzip.compress(MARK.replace("1", "2").encode())
        self.assertIn("night.rec:1: formatVersion: this recording has format 2", run(self.file(newer), "explain").stderr)
        report = ask(self.file(START + bytes(99)), "explain")
        self.assertIn(f"damaged after byte {len(START)}", report["warnings"][0])
        self.assertEqual(len(report["pods"]), 1)

    def test_a_dump_tells_of_a_preemption_and_a_snapshot_keeps_it(self):
        dump = [A, running("checkout-2", "a"), event("Pod/web", "Preempted", "Preempted by pod Pod-checkout-2 on node a")]
        for source in (dump, output(dump, "snapshot", "--to=-")):
            (span,) = ask(source, "history", "web")["spans"]
            self.assertEqual((span["node"], span["until"]), ("a", NOW))
            self.assertEqual(span["endedBy"]["fact"], "It was preempted by default/checkout-2.")

    def test_two_dumps_are_compared_from_the_older(self):
        def dump(made, *objects):
            return self.file("\n".join(map(json.dumps, [*objects, pending(at=made, asks={"cpu": "2"})])).encode(), "dump.json")

        old, new = dump(EARLIER, A), dump(at(5), stored(node("a", offers={"cpu": "4"}, unschedulable=True)))
        for first, second in ((old, new), (new, old)):
            report = ask(first, "compare", f"--against={second}")
            check_report("compare", report)
            self.assertEqual(report["objects"], [{"object": "node/a", "change": "changed", "fields": ["spec.unschedulable"]}])
            self.assertRegex(json.dumps(report["pods"]), "before.*Schedulable.*after.*Unschedulable")


if __name__ == "__main__":
    unittest.main()
