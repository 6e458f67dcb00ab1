"""What the recorders of Volcano and YuniKorn share: the command line, the control plane and the file of cases."""

from __future__ import annotations

import argparse
import gzip
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from controlplane import KINDS, RELEASES, ControlPlane, Object, collection_path, is_builtin

KINDS["ConfigMap"] = ("v1", "configmaps", True)
KINDS["Event"] = ("v1", "events", True)
CORE_KINDS = ("Namespace", "PriorityClass", "Node", "ConfigMap", "Pod", "Event")


class Unsteady(RuntimeError):
    """The scenario has no single right answer, or the scheduler did not come to one."""


def isolate() -> None:
    """Starts again with no network but loopback: these schedulers can listen on every interface."""
    if not os.environ.get("LAB_ISOLATED"):
        shell = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
        os.execvpe("unshare", ["unshare", "-rn", *shell, sys.executable, *sys.argv], os.environ | {"LAB_ISOLATED": "1"})
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        sys.exit("refusing to run: an interface other than loopback exists")


def wait_for(what: str, done: Callable[[], object], seconds: float = 90) -> None:
    deadline = time.monotonic() + seconds
    while not done():
        if time.monotonic() > deadline:
            raise Unsteady(f"gave up waiting for {what}")
        time.sleep(0.15)


def next_second() -> None:
    time.sleep(1.01 - time.time() % 1)


def listed(plane: ControlPlane, kind: str) -> list[Object]:
    return list(plane.request("GET", collection_path(kind))["items"])


def snapshot(plane: ControlPlane) -> list[Object]:
    """The scenario's objects, without those that the API server makes for itself."""
    def wanted(obj: Object) -> bool:
        namespace = obj["metadata"]["name"] if obj["kind"] == "Namespace" else obj["metadata"].get("namespace", "")
        return not is_builtin(obj) and not namespace.startswith("kube-") and namespace != "default"
    return list(filter(wanted, plane.dump()))


def changes(before: list[Object], after: list[Object]) -> list[Object]:
    old = {obj["metadata"]["uid"]: obj["metadata"]["resourceVersion"] for obj in before}
    return [obj for obj in after if old.get(obj["metadata"]["uid"]) != obj["metadata"]["resourceVersion"]]


def clear(plane: ControlPlane) -> None:
    """One request for each kind and namespace, which is much faster than one for each object."""
    for path in {collection_path(o["kind"], o["metadata"].get("namespace")) for o in snapshot(plane) if o["kind"] != "Namespace"}:
        if not path.endswith("priorityclasses"):
            plane.request("DELETE", f"{path}?gracePeriodSeconds=0")


def create(plane: ControlPlane, manifests: list[Object]) -> None:
    """Within a kind, creation follows the names, so that a tie in time is broken the same way every time."""
    classes = {item["metadata"]["name"] for item in listed(plane, "PriorityClass")}
    order = list(plane.kinds)
    for obj in sorted(manifests, key=lambda m: (order.index(m["kind"]), m["metadata"].get("namespace"), m["metadata"]["name"])):
        if obj["kind"] == "PodGroup":  # Its status is no subresource.
            plane.request("POST", collection_path("PodGroup", obj["metadata"]["namespace"]) + "?fieldValidation=Strict", obj)
        elif obj["kind"] != "PriorityClass" or obj["metadata"]["name"] not in classes:
            plane.create(obj)


@contextmanager
def running(command: Sequence[str | Path], log: Path, environment: dict[str, str]) -> Iterator[None]:
    with log.open("wb") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, cwd=log.parent, env=environment)
    try:
        yield
    finally:
        process.kill()
        process.wait()


def agreed(first: list[Object], second: list[Object]) -> list[Object]:
    """The keys on which two recordings agree. A group whose outcome differs makes the rest doubtful too."""
    others = {item["group"]: item for item in second}
    if any(item.get(key) != others[item["group"]].get(key) for item in first for key in ("admitted", "placed")):
        raise Unsteady("two recordings differ")
    return [{key: value for key, value in item.items() if (key, value) in others[item["group"]].items()} for item in first]


def main(
    system: str, version: str, families: Sequence[str], prepare: Callable[[ControlPlane, Path], None],
    record: Callable[[ControlPlane, Path, str, str], Object],
) -> int:
    parser = argparse.ArgumentParser(description=f"Records what {system} {version} decides in random clusters.")
    parser.add_argument("kit", type=Path, help="the folder with the ready scheduler and its CRDs")
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--prefix", default="s", help="a seed is this prefix and a number")
    parser.add_argument("--first", type=int, default=0, help="the first number")
    parser.add_argument("--count", type=int, default=len(families))
    parser.add_argument("--family", choices=families, help="default: each in turn")
    args = parser.parse_args()
    isolate()
    args.output.parent.mkdir(parents=True, exist_ok=True)
    with ControlPlane() as plane, gzip.open(args.output, "wt") as output:
        plane.kinds = {kind: [KINDS[kind][0]] for kind in CORE_KINDS}
        prepare(plane, args.kit.resolve())
        head: Object = {"system": system, "version": version, "release": RELEASES[plane.version], "config": None, "arguments": []}
        for number in range(args.first, args.first + args.count):
            family, seed = args.family or families[number % len(families)], f"{args.prefix}{number}"
            try:
                case = {"name": f"{family}-{seed}", **head, **record(plane, args.kit.resolve(), family, seed)}
            except Unsteady as error:
                print(f"{family}-{seed}: left out, {error}", file=sys.stderr)
                continue
            print(json.dumps(case, separators=(",", ":")), file=output, flush=True)
    return 0
