"""Small clusters with job queues, and ways to ask about them."""

import json
import shlex
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(TESTS / "causes"))

from asking import CauseTest, ask, output, story  # noqa: E402
from objects import NOW, make, node, stored  # noqa: E402

NODES = [node(name, offers={"cpu": "8"}) for name in "ab"]


def custom(api_version, kind, name, namespace=None, status=None, at=NOW, meta=None, **spec):
    made = stored(make(kind, name, spec=spec) | {"apiVersion": api_version}, at=at, meta=meta, **(status or {}))
    made["metadata"]["namespace"] = namespace
    return made


def config_map(name, key, content):
    text = content if isinstance(content, str) else json.dumps(content)
    return stored(make("ConfigMap", name, data={key: text}))


def prose(objects, *arguments):
    return " ".join(output(objects, *arguments).split())


def marked(pod, labels=None, **annotations):
    pod["metadata"]["labels"] |= labels or {}
    pod["metadata"]["annotations"] = annotations
    return pod


class QueueTest(CauseTest):
    def assert_told(self, objects, target, code, headline, *more):
        cause = story(objects, target, *more)["cause"]
        self.assert_cause(cause, code)
        self.assertEqual(cause["headline"], headline)

    def assert_fixes(self, objects, target, *titles):
        """Each of them, played as a what-if, lets the workload in."""
        report = ask(objects, "fix", target)
        self.assertEqual([fix["title"] for fix in report["fixes"]], list(titles))
        for fix in report["fixes"]:
            self.assertIn("kubectl", shlex.split(fix["commands"][0]))
            edits = [f"--edit={edit}" for edit in fix["edits"]]
            self.assertEqual(story(objects, target, *edits)["cause"]["code"], "Fits", fix["title"])
        return report

    def assert_survives_saving(self, objects):
        saved = output(objects, "snapshot", "--to=-")
        self.assertEqual(ask(saved, "explain")["queued"], ask(objects, "explain")["queued"])
