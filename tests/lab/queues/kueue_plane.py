"""The lab's control plane with a real Kueue, which reaches it through a gate and listens on loopback only."""

from __future__ import annotations

import base64
import functools
import json
import os
import shutil
import socket
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import yaml

from controlplane import KINDS, ControlPlane, Object, free_port
from gate import Gate

T = TypeVar("T")

KUEUE = "kueue.x-k8s.io"
KINDS |= {
    "WorkloadPriorityClass": (f"{KUEUE}/v1beta2", "workloadpriorityclasses", False),
    "ResourceFlavor": (f"{KUEUE}/v1beta2", "resourceflavors", False),
    "Cohort": (f"{KUEUE}/v1beta2", "cohorts", False),
    "ClusterQueue": (f"{KUEUE}/v1beta2", "clusterqueues", False),
    "LocalQueue": (f"{KUEUE}/v1beta2", "localqueues", True),
    "Job": ("batch/v1", "jobs", True),
    "Workload": (f"{KUEUE}/v1beta2", "workloads", True),
}
DUMPED = ("Namespace", "PriorityClass", "LimitRange", "Node", "WorkloadPriorityClass", "ResourceFlavor", "Cohort",
          "ClusterQueue", "LocalQueue", "Job", "Workload")
VALIDATED = ("ResourceFlavor", "Cohort", "ClusterQueue", "Job")

# Kueue reads a certificate from a fixed folder even when it serves no metrics, so it gets a private /etc.
WITH_CERTIFICATE = 'mount -t tmpfs none /etc && mkdir -p /etc/kueue/metrics && cp -r certs /etc/kueue/metrics && exec "$@"'


@functools.cache
def definitions(folder: Path) -> list[Object]:
    """The CRDs, each with its stored version alone, which needs no conversion."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    crds = [yaml.load(path.read_text(), loader) for path in sorted(folder.glob("*.yaml"))]
    for crd in crds:
        crd["spec"]["versions"] = [version for version in crd["spec"]["versions"] if version["storage"]]
    return crds


class KueuePlane(ControlPlane):
    """`kueue` is a folder with the program `kueue` and a folder `crds`."""

    def __init__(self, version: str, kueue: Path) -> None:
        super().__init__(version)
        self.kueue = kueue.resolve()
        self.kinds = {kind: [KINDS[kind][0]] for kind in DUMPED}

    def __enter__(self) -> KueuePlane:
        super().__enter__()
        try:
            self.gate = Gate(self)
            self._define_kinds()
            self._start_kueue()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        if hasattr(self, "gate"):
            self.gate.close()

    def wait(self, what: str, result: Callable[[], T]) -> T:
        deadline = time.monotonic() + 240
        while all(process.poll() is None for process in self._processes) and time.monotonic() < deadline:
            if value := result():
                return value
            time.sleep(0.7)
        log = self.folder / "kueue.log"
        raise RuntimeError(f"gave up waiting for {what}:\n" + (log.read_text()[-3000:] if log.exists() else ""))

    def _define_kinds(self) -> None:
        path = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
        crds = definitions(self.kueue / "crds")
        for crd in crds:
            self.request("POST", path, crd)

        def served() -> bool:
            return any(group["name"] == KUEUE for group in self.request("GET", "/apis")["groups"]) and len(crds) == sum(
                "/" not in resource["name"] for resource in self.request("GET", f"/apis/{KUEUE}/v1beta2")["resources"]
            )

        self.wait("the CRDs", served)

    def _start_kueue(self) -> None:
        certs, port = self.folder / "certs", free_port()
        certs.mkdir()
        for suffix in ("crt", "key"):
            shutil.copy(self.folder / f"server.{suffix}", certs / f"tls.{suffix}")
        kubeconfig = self.folder / "kueue.kubeconfig"
        kubeconfig.write_text(self.admin.read_text().replace(f"127.0.0.1:{self.port}", f"127.0.0.1:{self.gate.port}"))
        (self.folder / "kueue.json").write_text(json.dumps({
            "apiVersion": f"config.{KUEUE}/v1beta2", "kind": "Configuration", "namespace": "kueue-system",
            "health": {"healthProbeBindAddress": "0"}, "metrics": {"bindAddress": "0"},
            "webhook": {"host": "127.0.0.1", "port": port, "certDir": str(certs)},
            "featureGates": {"VisibilityOnDemand": False}, "internalCertManagement": {"enable": False},
            "leaderElection": {"leaderElect": False}, "clientConnection": {"qps": 2000, "burst": 2000},
            "controller": {"groupKindConcurrency": {"Job.batch": 5, f"Workload.{KUEUE}": 5}},
        }))
        command = ["unshare", "-rm", "sh", "-c", WITH_CERTIFICATE, "sh", str(self.kueue / "kueue"), "--config=kueue.json"]
        with open(self.folder / "kueue.log", "wb") as log:
            environment = os.environ | {"KUBECONFIG": str(kubeconfig)}
            self._processes.append(subprocess.Popen(command, stdout=log, stderr=log, cwd=self.folder, env=environment))

        def listening() -> bool:
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        self.wait("Kueue's webhooks", listening)
        self.request("POST", "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations", {
            "metadata": {"name": "kueue"}, "webhooks": [self._validator(kind, port) for kind in VALIDATED],
        })

    def _validator(self, kind: str, port: int) -> Object:
        """With these, no scenario holds an object that a real installation would refuse."""
        group, version = KINDS[kind][0].split("/")
        return {
            "name": f"{kind.lower()}.{KUEUE}", "admissionReviewVersions": ["v1"], "sideEffects": "None", "timeoutSeconds": 30,
            "clientConfig": {
                "url": f"https://127.0.0.1:{port}/validate-{group.replace('.', '-')}-{version}-{kind.lower()}",
                "caBundle": base64.b64encode((self.folder / "server.crt").read_bytes()).decode(),
            },
            "rules": [{
                "apiGroups": [group], "apiVersions": [version], "resources": [KINDS[kind][1]],
                "operations": ["CREATE", "UPDATE"] if kind == "ClusterQueue" else ["CREATE"],
            }],
        }
