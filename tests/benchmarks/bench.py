"""What the sections share: the programs, the generated clusters, and timing a process."""

from __future__ import annotations

import json
import os
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

import large
from controlplane import Object

BUILD = Path(__file__).resolve().parents[2] / "build/release"
PROGRAM = str(BUILD / "bin/kubectl-schedscope")
NODES, PENDING = 5000, 700


class Row(NamedTuple):
    what: str
    own: str
    against: str = ""
    result: str = ""
    goal: str = ""


class Run(NamedTuple):
    seconds: float
    mebibytes: float
    errors: str

    @property
    def timings(self) -> Object:
        return dict(json.loads(self.errors.splitlines()[-1]))


def duration(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"


def run(*command: str) -> Run:
    start = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        errors = process.stderr.read() if process.stderr else ""
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 3):  # A check that fails has answered too.
        raise RuntimeError(f"{command} failed: {errors}")
    return Run(time.monotonic() - start, usage.ru_maxrss / 1024, errors)


def resident_mebibytes(process: int) -> float:
    return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20


def median_run(*command: str) -> Run:
    return sorted(run(*command) for _ in range(3))[1]


def google_benchmark(program: str, file: Path, *flags: str) -> tuple[dict[str, float], Object]:
    """(name -> seconds, context)"""
    command = [str(BUILD / "tests/benchmarks" / program), str(file), "--benchmark_format=json", *flags]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    units = {"us": 1e-6, "ms": 1e-3}
    figures = {b["name"].removesuffix("/real_time"): b["real_time"] * units[b["time_unit"]] for b in report["benchmarks"]}
    return figures, report["context"]


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def cluster(self, nodes: int = NODES, form: str = "json") -> Path:
        path = self.folder / f"cluster-{nodes}.{form}"
        if not path.exists():
            partial = self.folder / f"partial.{form}"
            large.write(nodes, nodes * large.REPLICAS, PENDING, partial)
            partial.rename(path)
        return path

    def owned_cluster(self, nodes: int = NODES) -> Path:
        """The same, with each running pod under its app's ReplicaSet."""
        path = self.folder / f"owned-{nodes}.json"
        if not path.exists():
            partial = self.folder / "partial.json"
            large.write(nodes, nodes * large.REPLICAS, PENDING, partial, owned=True)
            partial.rename(path)
        return path

    def command(self, verb: str, *files: Path) -> tuple[str, ...]:
        return (PROGRAM, verb, *(f"--filename={file}" for file in files), "--kube-version=1.34.3", "--timings")
