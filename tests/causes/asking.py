"""Asks the program, and holds what all tests of causes expect of an answer."""

import json
import re
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests/data"


def run(source, *arguments):
    """`source` is a file, a text, or a list of objects."""
    text = "\n---\n".join(map(json.dumps, source)) if isinstance(source, list) else source
    file, text = (source, "") if isinstance(source, Path) else ("-", text)
    return subprocess.run(["kubectl-schedscope", *arguments, "-f", file], input=text, capture_output=True, text=True)


def output(source, *arguments):
    done = run(source, *arguments)
    if done.returncode != 0:
        raise AssertionError(f"{arguments} exits with {done.returncode}: {done.stderr}")
    return done.stdout


def ask(source, *arguments):
    return json.loads(output(source, *arguments, "-o", "json"))


def story(source, *arguments):
    (only,) = ask(source, "explain", *arguments)["workloads"]
    return only


def first_remedy(report):
    """Advice leads the text, where there is some."""
    remedy = (report["advice"] + report["fixes"])[0]
    return "\n".join([remedy["title"], *remedy["commands"]])


class CauseTest(unittest.TestCase):
    def assert_cause(self, cause, code, *words):
        told = "\n".join([cause["headline"], *(f"{link['object']} {link['fact']}" for link in cause["chain"])])
        self.assertEqual(cause["code"], code, told)
        for word in words:
            self.assertIn(word, told)
        self.assertNotRegex(told, r"%\d")
        unquoted = re.sub(r'".*"', "", cause["headline"])
        self.assertRegex(unquoted, r"\.$")
        self.assertNotRegex(unquoted, r"[.!?]\s|\n", "a headline is one sentence")
        without_names = re.sub(r"\S*\w[-/=.]\w\S*", "", cause["headline"])
        self.assertLessEqual(len(without_names), 100, cause["headline"])
