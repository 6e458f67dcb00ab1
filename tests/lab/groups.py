"""Holds the list `queued` of `kubectl-schedscope explain -o json` against recorded decisions about groups of pods."""

from __future__ import annotations

import json
from collections.abc import Iterator

from compare import NoReport, explain
from controlplane import Object

# Another ending than that of the pods' verdicts, whose readers search the whole corpus.
PATTERN = "*.ndjson.gz"


def item_differences(expected: Object, item: Object) -> Iterator[str]:
    """Only the recorded keys count. They are compared as JSON text, since in Python True equals 1."""
    for key, value in expected.items():
        real = json.dumps(value, sort_keys=True)
        got = json.dumps(item[key], sort_keys=True) if key in item else "nothing"
        if real != got:
            yield f"{key}: real {real}, got {got}"


def differences(program: str, case: Object) -> dict[str, list[str]]:
    """group -> what differs, for every expected group of the case."""
    try:
        items = {item["group"]: item for item in explain(program, case, typed=False).get("queued") or []}
    except NoReport as error:
        return {e["group"]: [str(error)] for e in case["expected"]}
    return {
        e["group"]: list(item_differences(e, items[e["group"]])) if e["group"] in items else ["not in the report"]
        for e in case["expected"]
    }
