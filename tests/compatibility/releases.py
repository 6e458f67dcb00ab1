"""Asks the programs on PATH what a release was asked, and finds what their answers have lost."""

from __future__ import annotations

import contextlib
import gzip
import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "live"))

from harness import ControlPlane, Object, pods, wait_for  # noqa: E402

RELEASES = sorted(file.parent for file in HERE.glob("*/answers.json.gz"))

# Scripts branch on these, so they keep their values too. Other fields keep only their types.
FIXED_FIELDS = {"schemaVersion", "kubeVersion", "outcome", "state", "feasible", "selectedNode", "count", "collected", "moment"}
# An item of a list is found again by these, as the order may change.
NAMING_FIELDS = ("kind", "metadata.namespace", "metadata.name", "pod", "name", "point")


def read_answers(file: Path) -> list[Object]:
    return json.loads(gzip.decompress(file.read_bytes()))


def name_of(item: Any) -> str:
    if not isinstance(item, dict):
        return ""
    fields = item | {f"metadata.{key}": value for key, value in item.get("metadata", {}).items()}
    return " ".join(str(fields[key]) for key in NAMING_FIELDS if key in fields)


def losses(old: Any, new: Any, path: str = "", *, exact: bool = False) -> list[str]:
    """What `old` has and `new` lacks. `exact` holds every value, and the order of every list, to the old one."""
    if type(old) is not type(new):
        return [f"{path}: was {type(old).__name__}, is {type(new).__name__}"]
    found = []
    if isinstance(old, dict):
        for key, value in old.items():
            is_exact = exact or key in FIXED_FIELDS
            found += losses(value, new[key], f"{path}.{key}", exact=is_exact) if key in new else [f"{path}.{key}: is gone"]
    elif isinstance(old, list) and exact:
        if len(old) != len(new):
            return [f"{path}: had {len(old)} items, has {len(new)}"]
        for index, item in enumerate(old):
            found += losses(item, new[index], f"{path}[{index}]", exact=True)
    elif isinstance(old, list):
        for item in old:
            found += losses_of_item(item, new, path)
    elif exact and old != new:
        found.append(f"{path}: was {old!r}, is {new!r}")
    return found


def losses_of_item(item: Any, new: list[Any], path: str, *, exact: bool = False) -> list[str]:
    """Against the item with its name, or, where items have no names, the one that is most like it."""
    name = name_of(item)
    path = f"{path}[{name}]"
    candidates = [each for each in new if not name or name_of(each) == name]
    if isinstance(item, str) and not new:
        return []  # A list of sentences may come to have nothing to say.
    return min((losses(item, each, path, exact=exact) for each in candidates), key=len, default=[f"{path}: is gone"])


def read_snapshot(file: Path) -> list[Object]:
    """Its objects, with the header's texts unpacked so that they may grow like any other field."""
    content = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
    objects = (json.loads(content) if ".json" in file.suffixes else yaml.safe_load(content))["items"]
    header = objects[0]["data"]
    del header["formatVersion"]  # A later release may write a newer format.
    header["collectedKinds"] = dict.fromkeys(header["collectedKinds"].split(), True)
    if "configuration" in header:
        header["configuration"] = json.loads(header["configuration"])
    return objects


def lesson_cluster(objects: list[Object]) -> list[Object]:
    """Without what each release fills in for itself: the newest patch, and its sentences about admission."""
    del objects[0]["data"]["kubeVersion"]
    for each in objects:
        annotations = each["metadata"].get("annotations", {})
        for key in ("schedscope.io/admission", "schedscope.io/refusal"):
            annotations.pop(key, None)
    return objects


def lost_objects(old: list[Object], new: list[Object]) -> list[str]:
    return [loss for item in old for loss in losses_of_item(item, new, "", exact=True)]


def lost_answer(old: Object, new: Object) -> list[str]:
    found = losses(old["status"], new["status"], "exit status", exact=True)
    for part in ("json", "timings"):
        if part in old:
            found += losses(old[part], new.get(part), part)
    return found + lost_objects(old.get("saved", []), new.get("saved", []))


@contextlib.contextmanager
def private_environment(kubeconfig: Path | None = None) -> Iterator[dict[str, str]]:
    """Keeps the programs from the user's cluster, settings and window."""
    with tempfile.TemporaryDirectory() as home:
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("KUBERNETES_")}
        yield inherited | dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), home) | {
            "KUBECONFIG": str(kubeconfig or Path(home, "missing")), "QT_QPA_PLATFORM": "offscreen",
        }


@contextlib.contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def ask(command: str, folder: Path, kubeconfig: Path | None = None) -> Object:
    """Runs a command in a release's folder. `$OUT` in it is a folder to save to."""
    with private_environment(kubeconfig) as environment, contextlib.ExitStack() as stack:
        home = Path(environment["HOME"])
        arguments = [word.replace("$OUT", str(home)) for word in shlex.split(command)]
        if arguments[:1] == ["open"]:  # It would start a window that outlives the test.
            stack.enter_context(running(["schedscope"], environment))
            wait_for("the window", lambda: any(path.is_socket() for path in home.rglob("*")))
        result = subprocess.run(
            ["kubectl-schedscope", *arguments], cwd=folder, env=environment,
            stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120,
        )
        answer: Object = {"command": command, "status": result.returncode}
        if result.stdout.startswith("{"):
            answer["json"] = json.loads(result.stdout)
        if "--timings" in arguments and result.returncode == 0:
            answer["timings"] = json.loads(result.stderr.splitlines()[-1])
        for file in home.glob("saved.*"):
            objects = read_snapshot(file)
            answer["saved"] = lesson_cluster(objects) if arguments[0] == "lesson" else objects
    return answer


def ask_live(commands: list[str], folder: Path) -> Iterator[Object]:
    """Runs the commands in order against the release's live.yaml. `schedule` is stopped once every pod has a node."""
    with ControlPlane() as plane:
        for manifest in yaml.safe_load_all((folder / "live.yaml").read_text()):
            plane.create(manifest)
        for command in commands:
            if not command.startswith("schedule"):
                yield ask(command, folder, plane.admin)
                continue
            with private_environment(plane.admin) as environment:
                with running(["kubectl-schedscope", *shlex.split(command)], environment) as scheduler:
                    wait_for("a node for every pod", lambda: all(pod["spec"].get("nodeName") for pod in pods(plane)))
            yield {"command": command, "status": scheduler.returncode}
