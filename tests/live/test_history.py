"""A recording of the real scheduler tells a wait, a preemption and a kill of the recorder."""

import resource
import signal
import subprocess
import time
from pathlib import Path

from case import ROLES, LiveCase, main
from harness import environment_for, shell, wait_for
from oracle import CONFIG_HEAD

REAL = {"schedulerName": "default-scheduler", "terminationGracePeriodSeconds": 0}


class HistoryTest(LiveCase):
    def record(self, file, *arguments):
        command = ["kubectl-schedscope", "record", f"--to={file}", *arguments]
        process = subprocess.Popen(command, env=environment_for(self.plane), stderr=subprocess.PIPE, text=True)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        self.assertTrue(any("Recording to" in line for line in process.stderr))
        return process

    def spans(self, file, pod):
        return [span for span in self.answer("history", f"-f{file}")["spans"] if span["pod"] == f"default/{pod}"]

    def test_a_wait_a_preemption_and_a_kill(self):
        file, reader = self.plane.folder / "night.rec", self.kubeconfig(user=self.account("reader", "schedscope-reader"))
        self.addCleanup(self.plane.start_scheduler(CONFIG_HEAD | {"podMaxBackoffSeconds": 1}).terminate)
        self.create("{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: urgent}, value: 1000}")
        self.add_node("a", 4)
        self.add_pod("etl-7", 3, **REAL)
        self.placed("etl-7")
        recorder = self.record(file, reader)
        self.assertIn("another recorder writes to it", self.refusal("record", f"--to={file}"))

        self.add_pod("web", containers=[
            {"name": "app", "image": "app", "env": [{"name": "KEY", "value": "hunter2"}], "resources": {"requests": {"cpu": "2"}}}
        ], **REAL)
        (waiting,) = wait_for("the wait", lambda: self.spans(file, "web"))
        time.sleep(2)
        shell(self.plane, """kubectl patch pod etl-7 --subresource=status -p '{"status":{"phase":"Succeeded"}}'""")
        self.placed("web")
        self.add_pod("checkout-2", 4, priorityClassName="urgent", **REAL)
        self.placed("checkout-2")
        wait_for("the preemptor's binding", lambda: len(self.spans(file, "checkout-2")) > 1)
        wait_for("the event", lambda: "checkout-2" in str(self.spans(file, "web")[-1]["endedBy"]))

        recorder.send_signal(signal.SIGKILL)
        recorder.wait()
        self.plane.delete(self.pod("checkout-2"))
        self.record(file, reader)

        waited, ran = self.spans(file, "web")
        self.assertEqual((waited["cause"]["code"], waited["endedBy"]["fact"]), ("NoRoom", "It fitted once default/etl-7 finished."))
        self.assertEqual((ran["node"], ran["endedBy"]["fact"]), ("a", "It was preempted by default/checkout-2."))
        self.assertEqual(self.spans(file, "checkout-2")[-1]["endedBy"]["fact"], "That ended while nothing was recorded.")
        report = self.answer("history", f"-f{file}")
        self.assertEqual([gap["reason"] for gap in report["gaps"]], ["the recorder did not run"])
        self.assertEqual(report["bindings"], {"count": 2, "feasible": 2, "best": 2})
        then = self.answer("explain", "web", f"-f{file}", f"--at={waiting['from']}")
        self.assertEqual(then["pods"][0]["message"][:44], "0/1 nodes are available: 1 Insufficient cpu.")
        self.assertNotIn("hunter2", shell(self.plane, f"zcat < {file}"))

    def test_rotation_keeps_two_parts_and_makes_no_gap(self):
        file = self.plane.folder / "short.rec"
        recorder = self.record(file, "--keep=1s")
        time.sleep(1)
        self.add_node("a")
        wait_for("the older part", Path(f"{file}.1").exists)
        recorder.terminate()
        self.assertEqual(recorder.wait(60), 0)
        report = self.answer("history", f"-f{file}")
        self.assertEqual((report["gaps"], report["cluster"]["nodes"]), ([], 1))

    def test_a_full_disk_loses_only_the_last_second(self):
        file = self.plane.folder / "full.rec"
        self.add_node("a")
        recorder = self.record(file)
        resource.prlimit(recorder.pid, resource.RLIMIT_FSIZE, (file.stat().st_size + 20,) * 2)
        self.add_node("b")
        self.assertEqual(recorder.wait(60), 1)
        self.assertIn("full.rec: File too large", recorder.stderr.read())
        self.assertEqual(self.answer("history", f"-f{file}")["cluster"]["nodes"], 1)
        self.record(file)
        self.assertEqual(self.answer("history", f"-f{file}")["cluster"]["nodes"], 2)

    def test_an_expired_watch_is_made_good(self):
        file, relay = self.plane.folder / "expired.rec", self.relay()
        self.add_pod("web")
        recorder = self.record(file, self.kubeconfig({"server": relay.url}))
        recorder.send_signal(signal.SIGSTOP)
        # A server that starts anew has forgotten what came before, so this deletion shows only in a new list.
        for step in (self.plane.kill_server, self.plane.start_server, lambda: self.plane.delete(self.pod("web")),
                     self.plane.kill_server, self.plane.start_server):
            step()
        recorder.send_signal(signal.SIGCONT)
        wait_for("the deletion", lambda: self.spans(file, "web")[-1]["until"])
        self.assertGreater(relay.expired_watches, 0)

    def test_a_redacted_recording_goes_on_only_with_its_key(self):
        file, key = self.plane.folder / "shared.rec", f"--redact-key={self.plane.folder}/key"
        self.add_pod("payroll")
        recorder = self.record(file, key)
        self.add_pod("ledger")
        self.plane.delete(self.pod("payroll"))
        wait_for("the deletion", lambda: any(span["until"] for span in self.answer("history", f"-f{file}")["spans"]))
        recorder.terminate()
        recorder.wait(60)
        for flags in ([], ["--redact"]):
            self.assertIn("only with its own --redact-key", self.refusal("record", f"--to={file}", *flags))
        self.record(file, key)
        self.assertEqual(len({span["pod"] for span in self.answer("history", f"-f{file}")["spans"]}), 2)
        self.assertNotRegex(shell(self.plane, f"zcat < {file}"), "payroll|ledger")

    def test_another_file_is_not_written_to(self):
        file = self.write("notes.json", {"mine": 1})
        self.assertIn("is not a recording", self.refusal("record", f"--to={file}"))
        self.assertEqual(Path(file).read_text(), '{"mine": 1}')

    def test_the_server_takes_the_recorders_manifest(self):
        shell(self.plane, "kubectl apply --warnings-as-errors -f -", ROLES.with_name("recorder.yaml").read_text())
        may = "kubectl auth can-i --as=system:serviceaccount:schedscope:recorder {} || true"
        self.assertEqual([shell(self.plane, may.format(what)).strip() for what in ("watch pods -A", "delete pods")], ["yes", "no"])


if __name__ == "__main__":
    main()
