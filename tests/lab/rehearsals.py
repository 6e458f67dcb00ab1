"""Records what real drains and releases do, and holds `kubectl-schedscope check` against that."""

from __future__ import annotations

import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from controlplane import RELEASES, ControlPlane, Object
from draws import PRIORITIES, Draw, manifest
from kubelets import Ward, kubelets
from oracle import CONFIG_HEAD
from trial import Trial, Unsettled

CONTROLLERS = "deployment,replicaset,statefulset,daemonset,disruption,resourcequota,garbagecollector"
# The seconds that a pod takes to start and to stop, in each take of a draw.
PACES = ((0.6, 0.3), (0.2, 0.8), (0.3, 0.3))
FAILS = 3


def record(plane: ControlPlane, seeds: list[str], jobs: int) -> Iterator[tuple[str, Object | str]]:
    """For each seed its case, or why it is left out."""
    for name, value in PRIORITIES.items():
        plane.create(manifest("PriorityClass", name, None, value=value))
    plane.start_scheduler(
        CONFIG_HEAD | {"podMaxBackoffSeconds": 1, "percentageOfNodesToScore": 100, "clientConnection": {"qps": 1000, "burst": 1000}}
    )
    plane.spawn(
        "kube-controller-manager", f"--kubeconfig={plane.admin}", "--leader-elect=false", "--secure-port=0",
        f"--controllers={CONTROLLERS}", "--kube-api-qps=1000", "--kube-api-burst=1000",
    )
    with kubelets(plane) as wards, ThreadPoolExecutor(jobs) as workers:
        yield from zip(seeds, workers.map(lambda seed: record_draw(plane, wards, seed), seeds), strict=True)


def record_draw(plane: ControlPlane, wards: dict[str, Ward], seed: str) -> Object | str:
    case: Object = {}
    placement = None
    for take, pace in enumerate(PACES):
        draw = Draw(seed, take)
        ward = wards[draw.namespace] = Ward()
        trial = Trial(plane, draw, ward)
        try:
            trial.set_up()
            if (placement := placement or trial.placement()) != trial.placement():
                return "a tie before the event"
            objects = [] if case else trial.dump()
            ward.start_seconds, ward.stop_seconds = pace
            faults = trial.play()
            story = [f"{pod} {state}" for pod, state in ward.story if state != "new"]
        except Unsettled as error:
            return str(error)
        finally:
            trial.tear_down()
            del wards[draw.namespace]
        case = case or {
            "name": seed, "release": RELEASES[plane.version], "objects": with_short_uids(objects), "drain": draw.drained,
            "apply": draw.release, "expected": {"passes": not faults, "faults": faults, "story": story},
        }
        if case["expected"]["passes"] != (not faults):
            return "a tie in the event"
    return case


def with_short_uids(objects: list[Object]) -> list[Object]:
    """Random ones do not compress. They keep their order, by which controllers break ties."""
    text, pattern = json.dumps(objects), re.compile(r'(?<="uid": ")[^"]+')
    short = {uid: f"uid-{index:03}" for index, uid in enumerate(sorted(set(pattern.findall(text))))}
    return list(json.loads(pattern.sub(lambda found: short[found[0]], re.sub(r'"resourceVersion": "\d+", ', "", text))))


def write_case(case: Object, folder: Path) -> list[str]:
    """Writes a case as files and returns the arguments that check it."""
    folder.mkdir(parents=True, exist_ok=True)
    snapshot, release = folder / "snapshot.json", folder / "release.json"
    snapshot.write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": case["objects"]}))
    (folder / "expected.json").write_text(json.dumps(case["expected"], indent=1))
    if case["apply"]:
        release.write_text(json.dumps(case["apply"], indent=1))
    event = ["apply", str(release)] if case["apply"] else ["drain", case["drain"]]
    return ["check", *event, "-f", str(snapshot), "--kube-version", case["release"], "-o", "json"]


def difference(program: str, case: Object) -> str:
    """Empty if the program's verdict is the real one."""
    with tempfile.TemporaryDirectory() as folder:
        result = subprocess.run([program, *write_case(case, Path(folder))], capture_output=True, text=True, timeout=60)
    if result.returncode not in (0, FAILS):
        return f"ended with {result.returncode}: {result.stderr.strip()}"
    passes = json.loads(result.stdout)["passes"]
    if passes != (result.returncode == 0):
        return f"ended with {result.returncode}, but `passes` is {passes}"
    if passes == case["expected"]["passes"]:
        return ""
    return f"passes, but {'; '.join(case['expected']['faults'])}" if passes else "fails, but the real one did no harm"
