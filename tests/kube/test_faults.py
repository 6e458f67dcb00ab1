"""A server that answers wrongly, slowly or not at all never passes for an empty cluster."""

import itertools
import json
import threading
import unittest

from standins import ITEMS, Request, StandInCase, failure


def in_turn(*answers):
    """Gives each answer once, and good ones from then on."""
    remaining = iter(answers)
    return lambda request: next(remaining, Request.answer_well)(request)


def sending(content, status=200):
    return lambda request: request.send(content, status)


def endless(tokens, items):
    return lambda request: request.send({"metadata": {"continue": str(next(tokens))}, "items": items})


class ListTest(StandInCase):
    def faults(self):
        return [
            (sending({}), "not a list"),
            (sending([]), "not a list"),
            (sending({"kind": "Table", "items": []}), "not a list"),
            (sending({"items": "none"}), ""),
            (sending(b"<html>Log in</html>"), "JSON"),
            (sending(failure(500)), "it broke (500)"),
            (sending(failure(403)), "it broke (403)"),
            (sending(failure(503), 503), "it broke (503)"),
            (sending(failure(410), 410), "it broke (410)"),
            (endless(itertools.repeat("same"), []), "never end"),
            (endless(itertools.cycle("abc"), []), "never end"),
            (endless(itertools.count(), [{"metadata": {"name": "again"}}]), "never end"),
        ]

    def test_nodes_or_pods_that_fail_are_an_error(self):
        for kind in ("nodes", "pods"):
            for number, (answer, message) in enumerate([*self.faults(), (sending(failure(404), 404), "(404)")]):
                with self.subTest(kind=kind, number=number):
                    # The error does not wait for a kind that is slow.
                    self.api.answers = {kind: answer, "namespaces": Request.hang}
                    complaint = self.refusal()
                    self.assertIn(f"cannot list {kind} at {self.api.url}: ", complaint)
                    self.assertIn(message, complaint)

    def test_another_kind_that_fails_is_a_doubt(self):
        for number, (answer, message) in enumerate(self.faults()):
            with self.subTest(number=number):
                self.api.answers = {"events": answer}
                report = self.explain()
                [warning] = report["warnings"]
                self.assertIn(f"cannot list events at {self.api.url}: ", warning)
                self.assertIn(message, warning)
                self.assertIn("events could not be read", json.dumps(report["pods"][0]["uncertain"]))

    def test_nothing_is_bound_while_a_kind_fails(self):
        self.api.answers = {"poddisruptionbudgets": sending(failure(500), 500)}
        self.assertIn("cannot list poddisruptionbudgets", self.finish(self.start("bind", "p", "--force"), 1)[1])
        self.assertEqual(self.api.queries("binding"), [])

    def test_lists_that_are_odd_but_right_are_read(self):
        self.api.answers = {
            "events": sending({"kind": "EventList", "metadata": {}, "items": None}),
            "nodes": in_turn(sending({"metadata": {"continue": "a"}, "items": []}),
                             sending({"metadata": {"continue": "b"}, "items": ITEMS["nodes"]}), sending(failure(410), 410)),
        }
        self.assert_reads_all()
        self.assertEqual(self.api.queries("nodes")[-1], {})

    def test_a_dropped_get_is_sent_again(self):
        drops = (Request.hang_up, Request.cut_short, Request.reset)
        self.api.answers = {subject: in_turn(*drops) for subject in ("version", "nodes", "pods", "events")}
        self.api.handshakes_to_drop = 2
        self.assert_reads_all()
        self.assertEqual(len(self.api.queries("nodes")), len(drops) + 1)

    def test_retries_come_to_an_end(self):
        self.api.answers = {"nodes": Request.cut_short}
        self.assertIn(f"cannot list nodes at {self.api.url}: the connection was dropped", self.refusal())
        self.assertEqual(len(self.api.queries("nodes")), 11)

    def test_a_dropped_write_is_not_sent_again(self):
        self.api.answers = {"binding": Request.cut_short}
        self.assertIn("the connection was dropped", self.finish(self.start("bind", "p", "--force"), 1)[1])
        self.assertEqual(len(self.api.queries("binding")), 1)

    def test_a_slow_server_gets_a_line(self):
        noticed = threading.Event()
        self.api.answers = {"events": lambda request: noticed.wait(120) and request.answer_well()}
        process = self.start("explain", "--request-timeout=0")
        self.assertTrue(any(f"Still waiting for events from {self.api.url}" in line for line in process.stderr))
        noticed.set()
        self.finish(process)

    def test_the_request_timeout_ends_a_wait(self):
        self.api.answers = {"version": Request.hang}
        self.assertIn(f"cannot reach {self.api.url}: it did not answer in time", self.refusal("--request-timeout=200ms"))
        self.api.answers = {"events": Request.hang}
        self.assertIn("did not answer in time", self.explain("--request-timeout=5")["warnings"][0])
        self.assertIn("not a duration", self.finish(self.start("explain", "--request-timeout=soon"), 2)[1])

    def test_an_emulated_release_counts(self):
        bundle = self.folder / "bundle"
        (bundle / "cluster-info").mkdir(parents=True)
        (bundle / "nodes.json").write_text(json.dumps({"apiVersion": "v1", "kind": "NodeList", "items": ITEMS["nodes"]}))
        for minor, release in (("32", r"^1\.32\."), ("34", r"^1\.34\.1$"), ("", r"^1\.34\.1$")):
            version = {"gitVersion": "v1.34.1", "emulationMajor": "1", "emulationMinor": minor}
            self.api.answers = {"version": sending(version)}
            (bundle / "cluster-info/cluster_version.json").write_text(json.dumps({"info": version, "string": "v1.34.1"}))
            for source in ([], ["-f", str(bundle)]):
                self.assertRegex(json.loads(self.finish(self.start("snapshot", "-o", "json", *source))[0])["kubeVersion"], release)


class WatchTest(StandInCase):
    def after(self, answer):
        """How often nodes were listed, and where their second watch began."""
        self.serve()
        resumed = threading.Event()
        self.api.answers = {"watch nodes": in_turn(answer, lambda request: (resumed.set(), request.answer_well()))}
        config = self.folder / "config.json"
        config.write_text(json.dumps({"apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration",
                                      "leaderElection": {"leaderElect": False}}))
        process = self.start("schedule", f"--config={config}")
        self.assertTrue(resumed.wait(60))
        process.terminate()
        self.log = self.finish(process)[1]
        return len(self.api.queries("nodes")), self.api.queries("watch nodes")[1]["resourceVersion"]

    def test_lists_again_after_an_error(self):
        errors = [sending({"type": "ERROR", "object": failure(code)}) for code in (410, 500, 504)]
        for number, answer in enumerate([*errors, sending(failure(500), 500), sending(failure(500)), sending({}),
                                         sending(b"{}"), sending(b"<html>\n")]):
            with self.subTest(number=number):
                self.assertEqual(self.after(answer), (2, "5"))
                self.assertIn(f"cannot watch nodes at {self.api.url}", self.log)

    def test_goes_on_from_the_last_event_otherwise(self):
        bookmark = {"type": "BOOKMARK", "object": {"metadata": {"resourceVersion": "8"}}}
        self.assertEqual(self.after(sending(bookmark)), (1, "8"))
        self.assertEqual(self.after(lambda request: request.cut_short(bookmark)), (1, "8"))
        self.assertEqual(self.after(sending(failure(429), 429)), (1, "5"))


if __name__ == "__main__":
    unittest.main(verbosity=2)
