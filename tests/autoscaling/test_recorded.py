"""The model agrees with what the real Karpenter and Cluster Autoscaler decided, and with their events."""

import subprocess
import sys
import unittest

from clouds import TESTS, CloudTest, ask

DATA = TESTS / "data/autoscalers"


class Recorded(CloudTest):
    def test_agrees_with_every_recorded_decision(self):
        done = subprocess.run(
            [sys.executable, "-B", TESTS / "lab/autoscalers/check", "kubectl-schedscope"], capture_output=True, text=True
        )
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_a_nominated_pod_is_on_its_way_and_needs_no_fix(self):
        self.assert_told(DATA / "karpenter.yaml", "A node is on its way: Karpenter has it wait for pci-x7k2p.", awaits=True)
        report = ask(DATA / "karpenter.yaml", "fix", "pay-1")
        self.assertEqual((report["fixes"], report["lastResorts"], report["advice"]), ([], [], []))

    def test_both_events_of_cluster_autoscaler_count(self):
        first, second = ask(DATA / "cluster-autoscaler.yaml", "explain")["pods"]
        self.assertEqual((first["autoscaling"]["prospect"], second["autoscaling"]["prospect"]), ("Coming", "WouldNot"))
        self.assertIn("A node is on its way", first["cause"]["headline"])
        self.assertIn("and the group is at its maximum.", second["cause"]["headline"])


if __name__ == "__main__":
    unittest.main()
