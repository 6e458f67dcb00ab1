"""Every code, on a small cluster."""

import json
import re
import tempfile
import threading
import unittest
from http.server import BaseHTTPRequestHandler, HTTPServer

from asking import ROOT, CauseTest, ask, output, story
from cases import CASES, A
from objects import make, pod


class RefusingExtender(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        body = json.dumps({"NodeNames": [], "FailedNodes": {"a": "no licence"}}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def target_in(objects):
    return next(f"{each['kind'].lower()}/web" for each in objects if each["metadata"]["name"] == "web")


class Codes(CauseTest):
    def configuration(self, **fields):
        file = self.enterContext(tempfile.NamedTemporaryFile("w", suffix=".json"))
        json.dump({"apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration", **fields}, file)
        file.flush()
        return file.name

    def test_each_code_has_a_case(self):
        enumeration = re.search(r"enum class CauseCode.*?\}", (ROOT / "core/diagnosis/Cause.h").read_text(), re.DOTALL)[0]
        configured = {name.removeprefix("test_code_") for name in dir(self) if name.startswith("test_code_")}
        self.assertEqual({case.code for case in CASES} | configured, set(re.findall(r"^ +(\w+),$", enumeration, re.MULTILINE)))

    def test_explain_gives_the_cause(self):
        for code, name, objects, words in CASES:
            with self.subTest(f"{code}: {name}"):
                self.assert_cause(story(objects, target_in(objects))["cause"], code, *words)

    def test_fix_without_a_target_finds_the_same_in_a_snapshot(self):
        # Such a DaemonSet is listed only for a near miss.
        for code, name, objects, _ in (case for case in CASES if case.code != "NoNodeWanted"):
            with self.subTest(f"{code}: {name}"):
                reports = ask(output(objects, "snapshot", "--to", "-"), "fix")["workloads"]
                codes = {report["workload"]: report["cause"]["code"] for report in reports}
                self.assertEqual(codes.get(f"default/{target_in(objects)}"), code)

    def test_code_Extender(self):
        server = self.enterContext(HTTPServer(("127.0.0.1", 0), RefusingExtender))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.shutdown)
        extender = {"urlPrefix": f"http://127.0.0.1:{server.server_port}", "filterVerb": "filter", "nodeCacheCapable": True}
        told = story([A, pod()], "--config", self.configuration(extenders=[extender]), "--call-extenders")
        self.assert_cause(told["cause"], "Extender", "no licence")

    def test_code_OtherPlugin(self):
        file = self.configuration(profiles=[{"plugins": {"multiPoint": {"enabled": [{"name": "PoolConstraint"}]}}}])
        pooled = make("Pod", "web", meta={"annotations": {"training.example.com/required-pool": "blue"}}, spec=pod()["spec"])
        self.assert_cause(story([A, pooled], "--config", file)["cause"], "OtherPlugin", "blue")


if __name__ == "__main__":
    unittest.main()
