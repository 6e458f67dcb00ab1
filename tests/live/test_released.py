"""`bind` and `schedule` still answer as each release did. See ../compatibility."""

import sys
import unittest
from pathlib import Path

from case import main

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "compatibility"))

from releases import RELEASES, ask_live, lost_answer, read_answers  # noqa: E402


class ReleasedTest(unittest.TestCase):
    def test_every_answer_is_given_again(self):
        self.assertTrue(RELEASES)
        for folder in RELEASES:
            answers = read_answers(folder / "live-answers.json.gz")
            for old, new in zip(answers, ask_live([each["command"] for each in answers], folder), strict=True):
                with self.subTest(release=folder.name, command=old["command"]):
                    self.assertEqual(lost_answer(old, new), [])


if __name__ == "__main__":
    main()
