"""`check drain` and `check apply` pass where the real drain or release did no harm in the lab, and fail where it did."""

import gzip
import json
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(TESTS / "lab"))

import rehearsals  # noqa: E402


class RecordedTest(unittest.TestCase):
    def test_agrees_with_the_real_event(self):
        with gzip.open(TESTS / "data/checks/recorded.jsonl.gz", "rt") as lines:
            cases = [json.loads(line) for line in lines]
        self.assertTrue(cases)
        with ThreadPoolExecutor(4) as workers:
            found = workers.map(lambda case: rehearsals.difference("kubectl-schedscope", case), cases)
        self.assertEqual([f"{case['name']}: {text}" for case, text in zip(cases, found, strict=True) if text], [])


if __name__ == "__main__":
    unittest.main()
