"""What a release wrote still opens whole, and what it answered is still answered. live/test_released.py has the live verbs."""

import copy
import json
import tempfile
import unittest
from pathlib import Path

import yaml
from releases import HERE, RELEASES, ask, losses, lost_answer, lost_objects, read_answers, read_snapshot

FALSE_CLAIMS = {
    "outcome": "Error", "fits": ["nowhere"], "lands": ["nowhere"], "victims": ["nobody"], "says": "never said", "place": 99,
    "evictedAfter": 99,
}

# Answers that were changed on purpose, and all that each of them lost.
CHANGED_ANSWERS = {
    # Without a target it was a usage error. Now it answers for every workload.
    ("d038b1c", "fix -f snapshot.yaml -o json"): ["exit status: was 2, is 0"],
    # Taking a pod away from its own scheduler has moved to `lastResorts`.
    ("d038b1c", "fix sweep -f snapshot.yaml -o json"): ["json.fixes[]: is gone"],
}


class Released(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.assertTrue(RELEASES)

    def test_every_answer_is_given_again(self):
        for folder in RELEASES:
            for old in read_answers(folder / "answers.json.gz"):
                with self.subTest(release=folder.name, command=old["command"]):
                    expected = CHANGED_ANSWERS.get((folder.name, old["command"]), [])
                    self.assertEqual(lost_answer(old, ask(old["command"], folder)), expected)

    def test_a_fix_that_became_a_last_resort_keeps_its_fields(self):
        folder, command = HERE / "d038b1c", "fix sweep -f snapshot.yaml -o json"
        old = next(each for each in read_answers(folder / "answers.json.gz") if each["command"] == command)
        self.assertEqual(losses(old["json"]["fixes"], ask(command, folder)["json"]["lastResorts"]), [])

    def test_snapshots_open_whole(self):
        for folder in RELEASES:
            for name in ("snapshot.yaml", "partial.json.gz"):
                with self.subTest(release=folder.name, snapshot=name):
                    saved = ask(f"snapshot -f {name} --to $OUT/saved.yaml", folder)["saved"]
                    self.assertEqual(lost_objects(read_snapshot(folder / name), saved), [])

    def test_each_kind_of_claim_in_a_lesson_is_still_checked(self):
        """A claim that was skipped would hold too, so one of each kind is made false."""
        file = Path(self.enterContext(tempfile.TemporaryDirectory()), "lesson.json")
        for folder in RELEASES:
            untried = dict(FALSE_CLAIMS)
            for stored in sorted(folder.glob("lesson-*.yaml")):
                lesson = yaml.safe_load(stored.read_text())
                file.write_text(json.dumps(lesson))
                self.assertEqual(ask(f"lesson {file}", folder)["status"], 0)
                for claims in (claims for step in lesson["steps"] for claims in step.get("expect", {}).values()):
                    for kind in claims.keys() & untried.keys():
                        true, claims[kind] = claims[kind], untried.pop(kind)
                        file.write_text(json.dumps(lesson))
                        claims[kind] = true
                        self.assertEqual(ask(f"lesson {file}", folder)["status"], 1, f"{stored}: {kind}")
            self.assertEqual(untried, {})


class Comparison(unittest.TestCase):
    """The checks above can fail, and leave room for what may change."""

    folder = HERE / "d038b1c"

    def losses_after(self, command, change):
        old = next(each for each in read_answers(self.folder / "answers.json.gz") if each["command"].startswith(command))
        new = copy.deepcopy(old)
        change(new)
        return lost_answer(old, new)

    def test_notices_a_field_that_one_item_dropped(self):
        found = self.losses_after("explain cache", lambda new: new["json"]["pods"][0]["nodes"][0].pop("total"))
        self.assertEqual(found, ["json.pods[shop/cache].nodes[control-1].total: is gone"])

    def test_notices_a_changed_type(self):
        for value in ("1", 1.0, True, None):
            found = self.losses_after("capacity", lambda new, value=value: new["json"].update(copies=value))
            self.assertEqual(found, [f"json.copies: was int, is {type(value).__name__}"])

    def test_notices_an_emptied_list_another_outcome_and_another_status(self):
        self.assertIn("json.fixes[]: is gone", self.losses_after("fix", lambda new: new["json"]["fixes"].clear()))
        found = self.losses_after("fix", lambda new: new["json"].update(outcome="Stuck"))
        self.assertEqual(found, ["json.outcome: was 'Unschedulable', is 'Stuck'"])
        self.assertEqual(self.losses_after("fix", lambda new: new.update(status=3)), ["exit status: was 0, is 3"])

    def test_allows_new_fields_new_words_and_another_order(self):
        def change(new):
            new["json"].update(summary="Reworded.", added=1)
            new["json"]["fixes"].reverse()
            new["json"]["fixes"][0].update(title="Reworded", added=1)

        self.assertEqual(self.losses_after("fix", change), [])

    def test_notices_what_a_snapshot_lost(self):
        old = read_snapshot(self.folder / "snapshot.yaml")
        migrated = "storage.alpha.kubernetes.io/migrated-plugins"
        new = [copy.deepcopy(each) for each in old if each["kind"] != "CSIDriver"]
        next(each for each in new if each["kind"] == "CSINode")["metadata"]["annotations"].pop(migrated)
        next(each for each in new if each["kind"] == "CSIStorageCapacity")["capacity"] = "1Gi"
        self.assertEqual(lost_objects(old, new), [
            "[CSIDriver disk.example.com]: is gone",
            f"[CSINode worker-a1].metadata.annotations.{migrated}: is gone",
            "[CSIStorageCapacity extra zone-a].capacity: was '100Gi', is '1Gi'",
        ])


unittest.main()
