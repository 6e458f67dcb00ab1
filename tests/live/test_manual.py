"""Runs the manual's commands, page by page, on a cluster that has the names which they use."""

import json
import os
import shutil
import signal
import socket
import struct
import subprocess
import sys
import time
from pathlib import Path

from addons import define_kinds
from case import LiveCase, main
from harness import environment_for, shell, wait_for
from oracle import CONFIG_HEAD

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "manual"))

from manual import ROOT, blocks, check_report  # noqa: E402

# These build, install or measure. Continuous integration and the packages' own checks run them.
NOT_RUN = ("scripts/", "tests/", "cmake ", "sudo ", "podman ", "kubectl krew ")
# What each of these prints once it runs.
UNTIL_STOPPED = {"schedule": "Scheduling the pods of", "record": "Recording to"}


class Manual(LiveCase):
    def setUp(self):
        super().setUp()
        self.create("{kind: Namespace, metadata: {name: shop}}")
        for name in ("node-1", "node-3"):
            self.add_node(name)
        self.add_pod("web-0", namespace="shop")
        config = json.loads(self.plane.admin.read_text())
        config["contexts"] = [{"name": "prod", "context": config["contexts"][0]["context"] | {"namespace": "shop"}}]
        folder = str(self.plane.folder)
        self.variables = {"KUBECONFIG": self.write("prod.kubeconfig", config | {"current-context": "prod"}),
                          "XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder, "QT_QPA_PLATFORM": "offscreen"}

    def start(self, command):
        process = subprocess.Popen(["bash", "-c", f"exec {command}"], env=environment_for(self.plane) | self.variables,
                                   cwd=self.plane.folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def end_window(self):
        """`open` detaches the window that it starts, so only its socket tells which process that is."""
        [path] = wait_for("the window", lambda: list(self.plane.folder.glob("schedscope-*/window")))
        time.sleep(1)
        with socket.socket(socket.AF_UNIX) as window:
            window.connect(str(path))
            pid, _, _ = struct.unpack("3i", window.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, struct.calcsize("3i")))
        os.kill(pid, signal.SIGKILL)
        path.unlink()

    def run_command(self, command):
        process = self.start(command)
        if command.startswith("schedscope"):
            self.end_window()
            self.assertEqual(process.wait(120), -signal.SIGKILL)
            return
        if (sign := UNTIL_STOPPED.get(command.split()[1])) and not command.startswith("kubectl-schedscope record -f"):
            self.assertTrue(any(sign in line for line in process.stderr))
            process.terminate()
        self.assertEqual(process.wait(120), 0, process.stderr.read())
        if command.split()[1] == "open":
            self.end_window()
        if self.node_of("web-0"):
            self.plane.delete(self.pod("web-0"))
            self.add_pod("web-0", namespace="shop")

    def test_every_command_works(self):
        define_kinds(self.plane)
        shell(self.plane, "kubectl create configmap cluster-autoscaler-status -n kube-system")
        shutil.copytree(ROOT / "packaging", self.plane.folder / "packaging")
        shell(self.plane, "kubectl get nodes,pods -A -o yaml > cluster.yaml; tar czf support-bundle.tar.gz cluster.yaml")
        shell(self.plane, "kubectl describe nodes,pods -A > ticket.txt")
        shell(self.plane, "kubectl create deployment web --image=web -n shop --dry-run=client -o yaml > deployment.yaml")
        fit = {"name": "NodeResourcesFit", "args": {"scoringStrategy": {"type": "MostAllocated"}}}
        self.write("bin-packing.yaml", CONFIG_HEAD | {"profiles": [{"pluginConfig": [fit]}]})
        self.write("profiles.yaml", CONFIG_HEAD | {"profiles": [{"schedulerName": "custom-scheduler"}]})
        commands = [
            line for _, block in blocks("sh") for line in block.replace("\\\n", "").splitlines() if not line.startswith(NOT_RUN)
        ]
        self.assertGreater(len(commands), 15)
        for command in commands:
            with self.subTest(command):
                self.run_command(command)

    def test_a_binding_holds_to_the_schema(self):
        check_report("bind", self.answer("bind", "shop/web-0"))


if __name__ == "__main__":
    main()
