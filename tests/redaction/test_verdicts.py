"""Over the recorded corpus, pseudonyms change no verdict, score, tie-break or cause."""

import gzip
import json
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from redacting import TESTS, both_answers

from autoscalers import agreement  # isort: skip
from compare import write_case  # isort: skip


def cases(pattern):
    found = [json.loads(line) for file in sorted(TESTS.glob(pattern)) for line in gzip.open(file)]
    return [case for case in found if "extenders" not in case]


def verdicts(report):
    """Lists keep their order, as it shows how ties were broken."""
    for pod in report["pods"]:
        yield pod["pod"], pod["outcome"], pod.get("bestNodes"), pod.get("preemption"), pod["cause"]["code"]
        yield [(pod.get("autoscaling") or {}).get(key) for key in ("prospect", "pool", "instanceTypes")]
        for node in pod["nodes"]:
            yield node["name"], node.get("scores"), [(each["plugin"], sorted(each["reasons"])) for each in node.get("rejections", [])]
    for group in report.get("queued") or []:
        yield {key: group.get(key) for key in ("group", "queue", "admitted", "placed", "nodes", "flavors", "victims")}


def placements(report):
    return [(step["pod"], step.get("node"), step.get("victims")) for step in report["steps"]]


class Verdicts(unittest.TestCase):
    def assert_same(self, chosen, verb, facts, write=lambda case, folder: write_case(case, folder, False)):
        def differs(case):
            with tempfile.TemporaryDirectory() as folder:
                plain, redacted = both_answers(verb, *write(case, Path(folder))[1:])
            wrong = [pair for pair in zip(facts(plain), facts(redacted), strict=True) if pair[0] != pair[1]]
            return [(case["name"], *wrong[0])] if wrong else []

        self.assertGreater(len(chosen), 50)
        with ThreadPoolExecutor(2) as workers:
            self.assertEqual([fault for faults in workers.map(differs, chosen) for fault in faults], [])

    def test_each_pod_alone(self):
        self.assert_same(cases("corpus/1.*/*.jsonl.gz"), "explain", verdicts)

    def test_pods_placed_in_turn(self):
        self.assert_same(cases("corpus/1.36/*.jsonl.gz")[::2], "simulate", placements)

    def test_typed_manifests(self):
        chosen = [case | {"objects": case["manifests"]} for case in cases("corpus/1.34/*.jsonl.gz") if case.get("manifests")]
        self.assert_same(chosen[::3], "explain", verdicts)

    def test_autoscalers(self):
        self.assert_same(cases("data/autoscalers/*.jsonl.gz"), "explain", verdicts, agreement.write_case)

    def test_queues_and_gangs(self):
        self.assert_same(cases("corpus/groups/*.ndjson.gz"), "explain", verdicts)


if __name__ == "__main__":
    unittest.main()
