"""What the tests of live verbs share: one control plane for a class, emptied after each test."""

from __future__ import annotations

import json
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

import yaml
from harness import ControlPlane, Object, environment_for, pods, require_binaries, shell, wait_for
from relay import Relay

ROLES = Path(__file__).resolve().parents[2] / "packaging/roles.yaml"


class Running:
    """A `schedule` process."""

    def __init__(self, plane: ControlPlane, arguments: tuple[str, ...]) -> None:
        self.log_file = Path(tempfile.mkdtemp(dir=plane.folder)) / "log"
        with self.log_file.open("w") as log:
            self.process = subprocess.Popen(["kubectl-schedscope", "schedule", *arguments], env=environment_for(plane), stderr=log)

    def log(self) -> str:
        return self.log_file.read_text()

    def says(self, text: str, times: int = 1) -> None:
        try:
            wait_for(text, lambda: self.log().count(text) >= times)
        except AssertionError as error:
            raise AssertionError(f"{error}, in:\n{self.log()}") from None

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        if self.process.returncode is None:
            self.process.send_signal(how)
            self.process.send_signal(signal.SIGCONT)
            assert self.process.wait(60) == (-how if how == signal.SIGKILL else 0), self.log()


class LiveCase(unittest.TestCase):
    plane: ControlPlane
    maxDiff = None

    @classmethod
    def setUpClass(cls) -> None:
        cls.start_plane(ControlPlane())

    @classmethod
    def start_plane(cls, plane: ControlPlane) -> None:
        cls.plane = cls.enterClassContext(plane)
        shell(cls.plane, "kubectl apply -f -", ROLES.read_text())

    def setUp(self) -> None:
        self.addCleanup(self.plane.clear)

    def create(self, text: str) -> None:
        for manifest in yaml.safe_load_all(text):
            self.plane.create({"apiVersion": "v1"} | manifest)

    def add_node(self, name: str, cpu: int = 4, **spec: Any) -> None:
        self.plane.create({
            "apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": {"kubernetes.io/hostname": name}},
            "spec": spec, "status": {"allocatable": {"cpu": str(cpu), "memory": "8Gi", "pods": "110"}},
        })

    def add_pod(self, name: str, cpu: int = 1, namespace: str = "default", labels: Object | None = None, **spec: Any) -> None:
        container = {"name": "app", "image": "app", "resources": {"requests": {"cpu": str(cpu)}}}
        self.plane.create({
            "apiVersion": "v1", "kind": "Pod", "metadata": {"name": name, "namespace": namespace, "labels": labels or {}},
            "spec": {"schedulerName": "custom-scheduler", "containers": [container]} | spec,
        })

    def pod(self, name: str) -> Object:
        return next(pod for pod in pods(self.plane) if pod["metadata"]["name"] == name)

    def node_of(self, name: str) -> str | None:
        return self.pod(name)["spec"].get("nodeName") or None

    def placed(self, name: str) -> str | None:
        return wait_for(f"a node for {name}", lambda: self.node_of(name))

    def events(self, name: str) -> list[tuple[str, str]]:
        uid = self.pod(name)["metadata"]["uid"]
        found = self.plane.request("GET", f"/api/v1/events?fieldSelector=involvedObject.uid={uid}")["items"]
        return [(event["reason"], event["message"]) for event in found]

    def write(self, name: str, content: Object) -> str:
        (self.plane.folder / name).write_text(json.dumps(content))
        return str(self.plane.folder / name)

    def kubeconfig(self, cluster: Object | None = None, user: Object | None = None) -> str:
        """The flag for the administrator's kubeconfig, with some of the cluster's fields or the whole user replaced."""
        config = json.loads(self.plane.admin.read_text())
        config["clusters"][0]["cluster"] |= cluster or {}
        config["users"][0]["user"] = config["users"][0]["user"] if user is None else user
        return f"--kubeconfig={self.write('changed.kubeconfig', config)}"

    @classmethod
    def account(cls, name: str, *roles: str) -> Object:
        """A user with just these roles."""
        script = f"kubectl create sa {name} >&2\n"
        for role in roles:
            kind = "rolebinding -n kube-system --role" if role.endswith("lease") else "clusterrolebinding --clusterrole"
            script += f"kubectl create {kind}={role} {name}-{role} --serviceaccount=default:{name} >&2\n"
        return {"token": shell(cls.plane, f"{script}kubectl create token {name}").strip()}

    def relay(self, certificate: str | None = "server") -> Relay:
        relay = Relay(self.plane, certificate)
        self.addCleanup(relay.shutdown)
        return relay

    def call(self, *arguments: str, status: int = 0, **variables: str) -> subprocess.CompletedProcess[str]:
        result = subprocess.run(
            ["kubectl-schedscope", *arguments], env=environment_for(self.plane) | variables,
            stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def answer(self, *arguments: str, **variables: str) -> Any:
        return json.loads(self.call(*arguments, "-o", "json", status=0, **variables).stdout)

    def refusal(self, *arguments: str) -> str:
        return self.call(*arguments, status=1).stderr

    def schedule(self, *arguments: str) -> Running:
        running = Running(self.plane, arguments)
        self.addCleanup(running.stop)
        return running


def main() -> None:
    require_binaries()
    unittest.main(warnings="ignore", verbosity=2)
