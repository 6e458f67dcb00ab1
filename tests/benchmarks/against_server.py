"""The sections that run the real kube-apiserver and kube-scheduler."""

from __future__ import annotations

import json
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby

import baseline
import large
from bench import NODES, PENDING, PROGRAM, Bench, Row, duration, google_benchmark, median_run
from controlplane import ControlPlane
from oracle import CONFIG_HEAD

LIVE_NODES, LIVE_PODS = 1000, 3000


def scheduler(bench: Bench) -> Iterator[Row]:
    with ControlPlane() as plane:
        real = baseline.time_scheduler(plane, list(large.objects(NODES, NODES * large.REPLICAS, PENDING)))
    ratios = []
    for shape, seconds in real.items():
        own = statistics.median(baseline.time_program(PROGRAM, bench.cluster(), "1.34.3", shape) for _ in range(3))
        ratios.append(seconds / own)
        goal = "200×" if shape == "preempts" else "100×"
        yield Row(f"A cycle: {shape}", duration(own), f"kube-scheduler, {duration(seconds)}", f"{ratios[-1]:,.0f}×", goal)
    yield Row("A cycle: geometric mean", "", "", f"{statistics.geometric_mean(ratios):,.0f}×", "1,000×")
    own = google_benchmark("parts", bench.cluster(), "--benchmark_filter=rejudge")[0]["rejudge"]
    whole = statistics.mean(real.values()) * PENDING
    yield Row(
        f"One edit, until {PENDING} pods are judged",
        duration(own),
        f"kube-scheduler, {duration(whole)}",
        f"1/{whole / own:,.0f}",
        "1/500",
    )


def fill(plane: ControlPlane) -> None:
    """Of the shapes that fit. A pod that wants company would wait for ever here."""
    objects = list(large.objects(LIVE_NODES, 0, 0))
    waiting = (large.pending_pod(index, LIVE_PODS // large.REPLICAS) for index in range(LIVE_PODS * 2))
    objects += [pod for pod in waiting if pod["metadata"]["labels"]["shape"] in large.SHAPES[:4]][:LIVE_PODS]
    with ThreadPoolExecutor(8) as pool:
        for _, group in groupby(objects, key=lambda item: item["kind"]):
            list(pool.map(plane.create, group))


def start_scheduler(plane: ControlPlane, rate: int, is_own: bool) -> None:
    config = plane.folder / "rate.json"
    config.write_text(json.dumps(CONFIG_HEAD | {
        "clientConnection": {"kubeconfig": str(plane.admin), "qps": rate, "burst": 2 * rate},
        "leaderElection": {"leaderElect": False}, "profiles": [{"schedulerName": "default-scheduler"}],
    }))
    if is_own:
        plane.spawn(PROGRAM, "schedule", f"--config={config}", f"--kubeconfig={plane.admin}")
    else:
        plane.spawn("kube-scheduler", f"--config={config}", "--secure-port=0")


def time_binding(plane: ControlPlane, rate: int, is_own: bool) -> float:
    """From the scheduler's start until no pod is left without a node."""
    start = time.monotonic()
    start_scheduler(plane, rate, is_own)
    while plane.request("GET", "/api/v1/pods?fieldSelector=spec.nodeName=&limit=1")["items"]:
        if time.monotonic() > start + 600:
            raise TimeoutError("pods were left without a node")
        time.sleep(0.25)
    return time.monotonic() - start


def first_verdict(plane: ControlPlane) -> Row:
    own = median_run(PROGRAM, "explain", "team-0/pending-0", f"--kubeconfig={plane.admin}").seconds
    listing = median_run(str(plane.bin / "kubectl"), "get", "nodes,pods", "-A", "-o", "json", f"--kubeconfig={plane.admin}").seconds
    return Row("The first live verdict", duration(own), f"`kubectl get`, {duration(listing)}", f"{own / listing:.2f}×", "0.5×")


def live(_bench: Bench) -> Iterator[Row]:
    for rate in (50, 500):
        seconds = {}
        for is_own in (False, True):
            with ControlPlane() as plane:
                fill(plane)
                if is_own and rate == 50:
                    yield first_verdict(plane)
                seconds[is_own] = time_binding(plane, rate, is_own)
        yield Row(
            f"Binding {LIVE_PODS:,} pods at {rate} requests a second", duration(seconds[True]),
            f"kube-scheduler, {duration(seconds[False])}", f"{seconds[True] / seconds[False]:.2f}×", "1×",
        )
