"""A real control plane for tests, with a stand-in for the kubelets. As a program, it runs a command against one."""

from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "lab"))

from controlplane import ApiError, ControlPlane, Object, binaries, collection_path  # noqa: E402

SKIPPED = 77  # What CTest is told to show as a skip.
Result = TypeVar("Result")


def require_binaries() -> None:
    try:
        binaries("1.34")
    except (OSError, subprocess.CalledProcessError) as error:
        cause = error if shutil.which("micromamba") else "micromamba is not installed"
        print(f"SKIPPED: no kube-apiserver could be had from conda-forge: {cause}")
        sys.exit(SKIPPED)


def environment_for(plane: ControlPlane) -> dict[str, str]:
    return os.environ | {"KUBECONFIG": str(plane.admin), "PATH": f"{plane.bin}{os.pathsep}{os.environ['PATH']}"}


def shell(plane: ControlPlane, script: str, text: str | None = None) -> str:
    """Runs a script as the administrator, with kubectl and the programs under test on its PATH."""
    result = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", script], input=text, env=environment_for(plane), cwd=plane.folder,
        capture_output=True, text=True, timeout=120,
    )
    if result.returncode != 0:
        raise AssertionError(f"`{script}` ended with {result.returncode}: {result.stderr}")
    return result.stdout


def wait_for(what: str, find: Callable[[], Result], seconds: float = 60) -> Result:
    deadline = time.monotonic() + seconds
    while not (found := find()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.1)
    return found


def pods(plane: ControlPlane, selector: str = "") -> list[Object]:
    return [{"kind": "Pod", **pod} for pod in plane.request("GET", f"{collection_path('Pod')}?labelSelector={selector}")["items"]]


@contextlib.contextmanager
def kubelets(plane: ControlPlane) -> Iterator[None]:
    """Bound pods become ready, and terminating ones go away unless they are labelled `stuck`."""
    done = threading.Event()

    def tend(pod: Object) -> None:
        metadata = pod["metadata"]
        if "deletionTimestamp" in metadata:
            if "stuck" not in metadata.get("labels", {}):
                plane.delete(pod)
        elif pod["spec"].get("nodeName") and pod["status"]["phase"] == "Pending":
            status = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}
            plane.request("PATCH", f"{collection_path('Pod', metadata['namespace'])}/{metadata['name']}/status", {"status": status})

    def run() -> None:
        while not done.wait(0.1):
            for pod in pods(plane):
                with contextlib.suppress(ApiError):
                    tend(pod)

    thread = threading.Thread(target=run)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


if __name__ == "__main__":
    require_binaries()
    with ControlPlane() as own_plane:
        sys.exit(subprocess.run(sys.argv[1:], env=environment_for(own_plane)).returncode)
