"""Records the large cluster for ten busy minutes, and moves about in that recording."""

from __future__ import annotations

import json
import os
import statistics
import subprocess
import time
from collections.abc import Iterator

from bench import BUILD, PROGRAM, Bench, Row, duration, median_run, resident_mebibytes
from busy_server import EVENTS_A_SECOND, Handler, busy_server

SECONDS = 600


def recorder(bench: Bench) -> Iterator[Row]:
    file = bench.folder / "night.rec"
    file.unlink(missing_ok=True)
    with busy_server(bench.folder) as kubeconfig:
        command = [PROGRAM, "record", f"--to={file}", f"--kubeconfig={kubeconfig}"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=os.environ | {"no_proxy": "*"}) as process:
            next(line for line in process.stderr or [] if "Recording to" in line)
            listed, resident = file.stat().st_size, []
            for _ in range(SECONDS):
                time.sleep(1)
                resident.append(resident_mebibytes(process.pid))
            process.terminate()
    early, late = statistics.median(resident[60:120]), statistics.median(resident[-60:])
    what = f"The recorder's memory in the tenth minute of {EVENTS_A_SECOND} events a second"
    yield Row(what, f"{late:.0f} MiB", f"in the second, {early:.0f} MiB", f"{late / early:.2f}×", "flat")
    grown = file.stat().st_size - listed
    yield Row(
        "The file's growth",
        f"{grown / 1e6:.1f} MB",
        f"{Handler.watched / 1e6:.0f} MB watched",
        f"1/{Handler.watched / grown:.0f}",
        "1/20",
    )


def seeking(bench: Bench) -> Iterator[Row]:
    if not (file := bench.folder / "night.rec").exists():
        yield from recorder(bench)
    report = json.loads(subprocess.run([BUILD / "tests/benchmarks/seeking", file], stdout=subprocess.PIPE, check=True).stdout)
    dump = median_run(*bench.command("snapshot", bench.cluster())).seconds
    longest = max(report["seekSeconds"])
    for what, loading in (("the recording", report["loadSeconds"]), ("a dump", dump)):
        yield Row("The slowest of 100 moves to a random moment", duration(longest), f"loading {what}, {duration(loading)}",
                  f"1/{loading / longest:.0f}", "1/20")
