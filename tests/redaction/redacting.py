"""Runs the program with and without pseudonyms."""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path += [str(TESTS / "causes"), str(TESTS / "lab")]

PSEUDONYM = re.compile(r"0{8}(?:-0{4}){3}-\d{12}|\b\d{8}\b|[A-Za-z][A-Za-z0-9]*")


def read_key(file):
    return dict(line.split("\t") for line in file.read_text().splitlines()[1:])


def restored(text, key):
    return PSEUDONYM.sub(lambda word: key.get(word[0], word[0]), text)


def both_answers(*arguments):
    """The plain report, and the redacted one with the real names put back."""
    with tempfile.TemporaryDirectory() as folder:
        key = Path(folder, "key")
        plain, redacted = (
            subprocess.run(["kubectl-schedscope", *arguments, *more], capture_output=True, text=True)
            for more in ([], [f"--redact-key={key}"])
        )
        assert plain.returncode == redacted.returncode and plain.stdout, plain.stderr + redacted.stderr
        return json.loads(plain.stdout), json.loads(restored(redacted.stdout, read_key(key)))
