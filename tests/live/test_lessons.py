"""Each step of each lesson is put to the real scheduler, unless it needs what the lab cannot run."""

import json
from pathlib import Path

from case import LiveCase, main
from compare import facets
from controlplane import KINDS
from oracle import CONFIG_HEAD, record

LESSONS = sorted((Path(__file__).resolve().parents[2] / "samples/lessons").glob("*.yaml"))
BEYOND_THE_LAB = ("PoolConstraint", "CustomQueueSort", "extenders", "schedulingGroup")


def as_manifest(stored):
    metadata = {key: value for key, value in stored["metadata"].items() if key not in ("uid", "creationTimestamp")}
    return stored | {"metadata": metadata}


def gets_a_cycle(item):
    notes = item["metadata"].get("annotations", {})
    return "schedscope.io/refusal" not in notes and not item.get("spec", {}).get("schedulingGates")


class LessonsTest(LiveCase):
    def test_the_real_scheduler_agrees(self):
        snapshot, compared = self.plane.folder / "step.json", 0
        for lesson in LESSONS:
            for step in range(1, lesson.read_text().count("\n- text:") + 1):
                self.call("lesson", str(lesson), f"--step={step}", f"--to={snapshot}")
                if not any(word in snapshot.read_text() for word in BEYOND_THE_LAB):
                    with self.subTest(f"{lesson.stem}, step {step}"):
                        compared += self.compare(snapshot)
        print(f"{compared} verdicts agree")
        self.assertGreater(compared, len(LESSONS))

    def compare(self, snapshot):
        items = json.loads(snapshot.read_text())["items"]
        # Admission has left its marks already, and must not add them again.
        kinds = KINDS.keys() - {"LimitRange"}
        manifests = [as_manifest(item) for item in items if item["kind"] in kinds and gets_a_cycle(item)]
        manifests += [item for item in items if item["kind"] == CONFIG_HEAD["kind"]]
        reports = {report["pod"]: report for report in self.answer("explain", "-f", str(snapshot))["pods"]}
        verdicts = record(self.plane, manifests)["expected"]
        for expected in verdicts:
            for what, real, got in facets(expected, reports[expected["pod"]]):
                self.assertEqual(got, real, f"{expected['pod']}: {what}")
        return len(verdicts)


if __name__ == "__main__":
    main()
