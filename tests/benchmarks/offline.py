"""The sections that need no control plane."""

from __future__ import annotations

import json
import os
import statistics
import subprocess
import time
from collections.abc import Iterator

import hard_cases
import many_edits
from bench import BUILD, NODES, Bench, Row, duration, google_benchmark, median_run, resident_mebibytes, run
from busy_server import EVENTS_A_SECOND, busy_server

STALLS = str(BUILD / "tests/benchmarks/stalls")
WORKLOADS = 20_000
STALL_GOAL = "16 ms, never 33 ms"


def files(bench: Bench) -> Iterator[Row]:
    for form, parser, goal in (("json", "simdjson", "1.5×"), ("yaml", "libyaml", "1.5×")):
        file = bench.cluster(form=form)
        alone = google_benchmark("parsers", file, "--benchmark_repetitions=3")[0]["parse/iterations:1_median"]
        own = median_run(*bench.command("explain", file), "pending-0")
        yield Row(
            f"Opening {file.stat().st_size / 1e6:.0f} MB of {form.upper()}, and one pod",
            f"{duration(own.seconds)}, {own.mebibytes:.0f} MiB", f"{parser} alone, {duration(alone)}",
            f"{own.seconds / alone:.2f}×", f"{goal}, 500 MiB",
        )


def causes(bench: Bench) -> Iterator[Row]:
    # With --timings every pod is also judged alone, which the screen does not need.
    own = median_run(*(word for word in bench.command("explain", bench.cluster()) if word != "--timings"))
    load = median_run(*bench.command("snapshot", bench.cluster())).seconds
    yield Row(
        "The first screen, with first fixes", duration(own.seconds), f"loading, {duration(load)}", f"{own.seconds / load:.2f}×", "1.5×"
    )


def releases(bench: Bench) -> Iterator[Row]:
    command = [word for word in bench.command("explain", bench.cluster()) if not word.startswith("--kube-version")]
    rounds = [
        [run(*command, f"--kube-version={version}").timings["explainSeconds"] for version in ("1.34", "1.36")] for _ in range(7)
    ]
    before, after = (statistics.median(times) for times in zip(*rounds, strict=True))
    yield Row("The cycles of all pending pods, on 1.36", duration(after), f"1.34, {duration(before)}", f"{after / before:.2f}×", "1×")


def checks(bench: Bench) -> Iterator[Row]:
    """The cluster's pods are bare, and a drain only loses those. So it is also tried with a ReplicaSet for each app."""
    for what, file in (("bare pods", bench.cluster()), ("ReplicaSets", bench.owned_cluster())):
        load = median_run(*bench.command("snapshot", file)).seconds
        for event, scope in (("drain", f"{NODES:,} nodes"), ("outage", "3 zones")):
            own = run(*bench.command("check", file), event)
            yield Row(f"`check {event}`, {scope}, {what}", f"{duration(own.seconds)}, {own.mebibytes:.0f} MiB",
                      f"loading, {duration(load)}", f"{own.seconds / load:.1f}×", "10×, 1 GiB")
            if file == bench.owned_cluster():
                tenth = run(*bench.command("check", bench.owned_cluster(NODES // 10)), event).seconds
                yield Row(f"`check {event}`, by size", duration(own.seconds), f"a tenth, {duration(tenth)}",
                          f"{own.seconds / tenth:.0f}×", "100×")


def parts(bench: Bench) -> Iterator[Row]:
    figures, context = google_benchmark("parts", bench.cluster(), "--benchmark_filter=derive|many|fix", "--benchmark_min_time=2")
    load, cycles = float(context["loadSeconds"]), figures["many/explain"]
    for name, seconds in figures.items():
        group, _, case = name.partition("/")
        if group == "derive":
            yield Row(
                f"Deriving a cluster: {case}", duration(seconds), f"loading, {duration(load)}", f"1/{load / seconds:,.0f}", "1/5,000"
            )
        elif group == "many" and case != "explain":
            yield Row(f"`{case}`, 10,000 pods", duration(seconds), f"`explain`, {duration(cycles)}", f"{seconds / cycles:.1f}×",
                      "3×" if case == "capacity" else "1.5×")
    for group, what in (("fix/", "Diagnosis and fixes, by shape"), ("fix-tainted/", "The same, with every node tainted")):
        times = [seconds for name, seconds in figures.items() if name.startswith(group)]
        yield Row(what, f"{duration(min(times))} to {duration(max(times))}")


def scaling(bench: Bench) -> Iterator[Row]:
    runs = {nodes: median_run(*bench.command("explain", bench.cluster(nodes))) for nodes in (NODES // 10, NODES, NODES * 10)}
    for nodes in (NODES, NODES * 10):
        own, below = runs[nodes], runs[nodes // 10]
        yield Row(
            f"Opening and judging {nodes:,} nodes", f"{duration(own.seconds)}, {own.mebibytes:,.0f} MiB",
            f"{nodes // 10:,} nodes, {duration(below.seconds)}, {below.mebibytes:.0f} MiB",
            f"{own.seconds / below.seconds:.1f}×, {own.mebibytes / below.mebibytes:.1f}×", "12×",
        )


def hard(bench: Bench) -> Iterator[Row]:
    """Each case at a tenth of its size too: what is quadratic takes 100 times as long."""
    for what, (verb, make) in hard_cases.CASES.items():
        seconds = []
        for nodes in (NODES // 10, NODES):
            extra = bench.folder / "extra.json"
            extra.write_text("\n".join(json.dumps(hard_cases.stored(each)) for each in make(nodes)))
            timings = run(*bench.command(verb, bench.cluster(nodes), extra), "--selector=shape=hard").timings
            seconds.append(timings["explainSeconds"] / timings["pods"])
        yield Row(what, duration(seconds[1]), f"a tenth, {duration(seconds[0])}", f"{seconds[1] / seconds[0]:.1f}×", "15×")


def typed(bench: Bench) -> Iterator[Row]:
    for what, make in hard_cases.TYPED.items():
        seconds = []
        for count in (WORKLOADS // 10, WORKLOADS):
            file = bench.folder / "typed.json"
            file.write_text("\n".join(json.dumps(each) for index in range(count) for each in make(f"app-{index}")))
            seconds.append(median_run(*bench.command("explain", file), "-n", "app-0", "deployment/app-0").seconds)
        yield Row(
            f"Opening {WORKLOADS:,} typed Deployments{what}", duration(seconds[1]), f"a tenth, {duration(seconds[0])}",
            f"{seconds[1] / seconds[0]:.1f}×", "12×",
        )


def edits(bench: Bench) -> Iterator[Row]:
    for what, (size, make, arguments) in many_edits.CASES.items():
        seconds = []
        for count in (size // 10, size):
            file = bench.folder / "edits.json"
            file.write_text("\n".join(json.dumps(hard_cases.stored(each)) for each in make(count)))
            verb, *rest = (each.format(file=file) for each in arguments)
            seconds.append(median_run(*bench.command(verb, file), *rest).seconds)
        tenth, whole = seconds
        yield Row(what.format(size), duration(whole), f"a tenth, {duration(tenth)}", f"{whole / tenth:.1f}×", "12×")


def stall_rows(output: str) -> Iterator[Row]:
    for activity, milliseconds in (line.split("\t") for line in output.splitlines()):
        yield Row(f"Longest stall: {activity}", f"{milliseconds} ms", goal=STALL_GOAL)


def window(bench: Bench) -> Iterator[Row]:
    yield from stall_rows(subprocess.run([STALLS, bench.cluster()], stdout=subprocess.PIPE, text=True, check=True).stdout)


def churn(bench: Bench) -> Iterator[Row]:
    resident = []
    with busy_server(bench.folder) as kubeconfig:
        environment = os.environ | {"KUBECONFIG": str(kubeconfig), "no_proxy": "*"}
        with subprocess.Popen([STALLS, "--live", "600"], stdout=subprocess.PIPE, text=True, env=environment) as process:
            while process.poll() is None:
                resident.append(resident_mebibytes(process.pid))
                time.sleep(1)
            yield from stall_rows(process.communicate()[0])
    early, late = statistics.median(resident[60:120]), statistics.median(resident[-60:])
    what = f"Memory in the tenth minute of {EVENTS_A_SECOND} events a second"
    yield Row(what, f"{late:.0f} MiB", f"in the second, {early:.0f} MiB", f"{late / early:.2f}×", "bounded")
