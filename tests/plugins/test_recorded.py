"""The recordings that need the lab's own comparison: those with extenders to serve, and gangs."""

import subprocess
import sys
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]


class RecordedTest(unittest.TestCase):
    def agrees(self, *arguments):
        done = subprocess.run([sys.executable, "-B", TESTS / "lab/lab", *arguments], capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_extenders(self):
        self.agrees("check", "kubectl-schedscope", TESTS / "corpus/1.34/extenders.jsonl.gz")

    def test_gangs(self):
        self.agrees("check-groups", "kubectl-schedscope")


if __name__ == "__main__":
    unittest.main()
