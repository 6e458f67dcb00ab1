"""`-w`, and namespaces, against the real API server."""

import subprocess

from case import LiveCase, main
from harness import environment_for


class WatchTest(LiveCase):
    def test_answers_again_when_the_answer_changes(self):
        self.add_node("small", cpu=1)
        self.add_pod("big", cpu=2, schedulerName="default-scheduler")
        command = ["timeout", "120", "kubectl-schedscope", "explain", "-w", "-o", "wide"]
        with subprocess.Popen(command, env=environment_for(self.plane), stdout=subprocess.PIPE, text=True) as watcher:
            try:
                rows = (line for line in watcher.stdout if line.startswith("default/big"))
                self.assertIn("Unschedulable", next(rows))
                self.add_node("large")
                self.assertTrue(any("large" in row for row in rows))
            finally:
                watcher.terminate()

    def test_namespaces(self):
        self.add_node("n")
        self.add_pod("stuck", cpu=9, namespace="kube-system")
        self.assertIn("Other namespaces have 1 pod waiting", " ".join(self.call("explain").stdout.split()))
        refusal = self.refusal("explain", "-n", "kube-sytem")
        self.assertIn("there is no namespace named kube-sytem; the nearest is kube-system", refusal)


main()
