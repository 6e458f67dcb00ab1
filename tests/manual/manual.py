"""The manual's commands, and its JSON Schema."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jsonschema

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language: str) -> Iterator[tuple[Path, str]]:
    for page in PAGES:
        for block in re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL):
            yield page, block


def check_report(verb: str, report: Any) -> None:
    """Stricter than the schema, which leaves room for later releases: a field that it does not list is a fault."""
    def close(part: dict[str, Any]) -> dict[str, Any]:
        return part | {"additionalProperties": False} if "required" in part else part

    schema = json.loads((ROOT / "docs/report.schema.json").read_text(), object_hook=close)
    header = schema["$defs"]["header"]
    del header["additionalProperties"]
    schema["$defs"][verb]["properties"] |= header["properties"]
    jsonschema.validate(report, schema | {"$ref": f"#/$defs/{verb}"}, jsonschema.Draft202012Validator)
