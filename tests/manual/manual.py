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
SCHEMA = json.loads((ROOT / "docs/report.schema.json").read_text())


def blocks(language: str) -> Iterator[tuple[Path, str]]:
    for page in PAGES:
        for block in re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL):
            yield page, block


def check_report(definition: str, report: Any) -> None:
    """Stricter than the schema, which leaves room for later releases: a field that it does not list is a fault."""
    def close(part: dict[str, Any]) -> dict[str, Any]:
        if "required" not in part and "allOf" not in part:
            return part
        # An object may have the fields of the definitions that it builds on, so those are merged into it.
        references = [each["$ref"] for each in [*part.get("allOf", []), part] if "$ref" in each]
        parts = [closed[reference.removeprefix("#/$defs/")] for reference in references] + [part]
        return {"type": part.get("type", "object"), "additionalProperties": False,
                "required": [name for each in parts for name in each.get("required", [])],
                "properties": {name: value for each in parts for name, value in each.get("properties", {}).items()}}

    def closed_form(part: Any) -> Any:
        return json.loads(json.dumps(part), object_hook=close)

    closed: dict[str, Any] = {}
    for name in ("opening", "header", "fixAnswer", "impact"):
        closed[name] = closed_form(SCHEMA["$defs"][name])
    jsonschema.Draft202012Validator({"$defs": closed_form(SCHEMA["$defs"]), "$ref": f"#/$defs/{definition}"}).validate(report)
