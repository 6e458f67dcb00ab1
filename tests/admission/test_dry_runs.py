"""Typed pods are admitted, defaulted and refused as the real API server did in the lab's recorded dry runs."""

import gzip
import json
import sys
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "lab"))

import dryruns  # noqa: E402


class DryRunsTest(unittest.TestCase):
    def test_agrees_with_the_server(self):
        files = sorted(HERE.glob("dry-runs-*.jsonl.gz"))
        self.assertTrue(files)
        for file in files:
            with self.subTest(file.name), gzip.open(file, "rt") as lines:
                found = dryruns.differences("kubectl-schedscope", [json.loads(line) for line in lines])
                self.assertEqual([f"{pod}: {text}" for pod, text in found.items() if text], [])


if __name__ == "__main__":
    unittest.main()
