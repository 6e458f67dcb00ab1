"""What is redacted holds no name of the cluster's own, and answers questions that are asked in the real ones."""

import gzip
import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from redacting import TESTS, both_answers, read_key, restored

from asking import ask, output, run  # isort: skip
from objects import event, node, pending, running  # isort: skip

INCIDENT = TESTS.parent / "samples/4-incident.yaml"
NODE = "ip-10-20-30-40.acmecorp.internal"
IMAGE = "123456789012.dkr.ecr.us-east-1.amazonaws.com/ledgerapp:goldtag"
PRIVATE = re.compile(r"acmecorp|payroll|ledgerapp|goldtag|blueteam|hunter|123456789012|10.20.30.4\d|0a1b2c3d|fd12|alice", re.I)


def private_cluster():
    worker = node(NODE, {"acmecorp.com/blueteam": "payroll", "node-role.kubernetes.io/payroll": ""}, ["blueteam=payroll:NoSchedule"],
                  providerID="aws:///us-east-1a/i-0a1b2c3d4e", podCIDR="10.20.30.41/24")
    worker["status"] |= {
        "addresses": [{"type": "InternalIP", "address": "10.20.30.40"}],
        "images": [{"names": [IMAGE], "sizeBytes": 9}],
    }
    said = f"0/1 nodes are available: 1 node(s) had untolerated taint {{blueteam: payroll}}. Ask alice at fd12::7 or {NODE}."
    waiting = pending("ledgerapp-0", labels={"blueteam": "Payroll"}, said=said)
    waiting["metadata"]["namespace"] = "payroll"
    waiting["spec"]["containers"][0] |= {"image": IMAGE, "env": [{"name": "KEY", "value": "hunter2"}]}
    return [
        worker,
        waiting,
        running("payroll-db", NODE),
        running("123456789012", NODE),
        event("Pod/payroll-db", "FailedScheduling", said),
    ]


class Sharing(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.key = self.folder / "key"

    def assert_clean(self, text):
        self.assertEqual(PRIVATE.findall(text), [], text)

    def test_nothing_private_is_left_in_any_output(self):
        (self.folder / "payroll.yaml").write_text(json.dumps({
            "apiVersion": "v1", "kind": "Pod", "metadata": {"name": "ledgerapp", "annotations": {"blueteam": "alice"}},
            "spec": {"containers": [{"name": "acmecorp", "image": IMAGE, "args": ["--password=hunter2"]}]}}))
        questions = [
            ["snapshot", "--to=-"], ["explain", "-o", "html"], ["explain", "payroll/ledgerapp-0", f"--node={NODE}", "-o", "json"],
            ["fix", "-n", "payroll"], ["history", "ledgerapp-0"], ["check", "drain", NODE], ["size"],
            ["check", "apply", self.folder / "payroll.yaml"], ["simulate", f"--with={self.folder}/payroll.yaml", "-o", "wide"],
            ["compare", f"--edit=taint nodes {NODE} blueteam-", f"--edit=apply -f {self.folder}/payroll.yaml"],
        ]
        for question in questions:
            with self.subTest(question):
                plain, done = (run(private_cluster(), *question, *more) for more in ([], ["--redact"]))
                self.assertEqual(done.returncode, plain.returncode, done.stderr)
                self.assertRegex(plain.stdout, PRIVATE)
                self.assert_clean(done.stdout + done.stderr)

    def test_a_message_keeps_its_sense_and_the_same_pseudonyms(self):
        saved = output(private_cluster(), "snapshot", "--to=-", "-o", "json", f"--redact-key={self.key}")
        self.assertRegex(saved, r"1 node\(s\) had untolerated taint \{[a-z]+: [a-z]+\}")
        self.assertIn("untolerated taint {blueteam: payroll}", restored(saved, read_key(self.key)))
        self.assertEqual(ask(saved, "explain")["pods"][0]["cause"]["code"], "Taint")

    def test_the_key_is_private_and_is_used_again(self):
        first = ask(private_cluster(), "explain", f"--redact-key={self.key}")["pods"][0]["pod"]
        more = ask([*private_cluster(), running("aardvark", NODE), running("mole", NODE)], "explain", f"--redact-key={self.key}")
        self.assertEqual((more["pods"][0]["pod"], self.key.stat().st_mode & 0o777), (first, 0o600))
        self.assertEqual(restored(first, read_key(self.key)), "payroll/ledgerapp-0")

    def test_another_file_is_not_taken_for_a_key(self):
        self.key.write_text("my notes\n")
        self.assertIn("is not a key", run(INCIDENT, "explain", f"--redact-key={self.key}").stderr)
        self.assertEqual(self.key.read_text(), "my notes\n")

    def test_what_ifs_are_asked_in_real_names(self):
        edits = [
            "scale deployment/search -n shop --replicas 1",
            "label nodes --all eks.amazonaws.com/nodegroup=general-v2 nodegroup=general-v2 --overwrite",
            """patch deploy/connect -ndata -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","value":"data"}]}}}}'""",
            """patch quota compute -n team-a --type=json -p '[{"op":"replace","path":"/spec/hard/requests.cpu","value":"9"}]'""",
        ]
        for edit in edits:
            plain, redacted = both_answers("explain", f"-f{INCIDENT}", "-o", "json", f"--edit={edit}")
            self.assertTrue(plain["edits"][0]["changes"])
            for report in (plain, redacted):
                report["told"] = [(each["workload"], each["waiting"], each["cause"]["headline"]) for each in report["workloads"]]
            self.assertEqual(plain["told"], redacted["told"], edit)

    def test_a_recording_is_copied_with_pseudonyms(self):
        worker, waiting, *rest = private_cluster()
        events = [("ADDED", each) for each in (worker, waiting, *rest)] + [("DELETED", waiting)]
        (self.folder / "watch.json").write_text("\n".join(json.dumps({"type": type, "object": each}) for type, each in events))
        copy = self.folder / "shared.rec"
        command = ["kubectl-schedscope", "record", f"-f{self.folder}/watch.json", f"--to={copy}", f"--redact-key={self.key}"]
        subprocess.run(command, check=True, capture_output=True)
        self.assert_clean(gzip.decompress(copy.read_bytes()).decode())
        self.assertRegex(
            restored(output(copy, "history", "-o", "json"), read_key(self.key)), r"(?s)payroll/ledgerapp-0.*It was deleted"
        )
        self.assertIn("exists", subprocess.run(command, capture_output=True, text=True).stderr)


if __name__ == "__main__":
    unittest.main()
