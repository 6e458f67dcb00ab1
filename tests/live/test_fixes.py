"""Pastes the first fix that has commands into a shell, and waits for the real scheduler to place the pod.

A case in fixes/ is created object by object. Its first line names the code of its cause, and any line
that starts with `# then: ` is run afterwards. The pods that matter are labelled app=subject.
"""

import json
import re
import unittest
from pathlib import Path

import yaml
from harness import ControlPlane, kubelets, pods, require_binaries, shell, wait_for
from oracle import CONFIG_HEAD

DUMP = (
    "kubectl get nodes,pods,ns,svc,rs,sts,ds,deploy,pdb,priorityclasses,pv,pvc,sc,csinodes,csidrivers,volumeattachments,"
    "deviceclasses,resourceslices,resourceclaims -A -o json"
)
CASES = sorted((Path(__file__).parent / "fixes").glob("*.yaml"))


def filled(manifest):
    """Adds what every node, container and workload has, so that a case shows only what it is about."""
    name, spec = manifest["metadata"]["name"], manifest.get("spec", {})
    manifest.setdefault("apiVersion", "apps/v1" if "template" in spec else "v1")
    if manifest["kind"] == "Node":
        manifest["metadata"].setdefault("labels", {})["kubernetes.io/hostname"] = name
        manifest["status"] = {"allocatable": {"cpu": "4", "memory": "8Gi", "pods": "110"} | manifest.get("status", {})}
    if "template" in spec:
        spec["selector"] = {"matchLabels": {"app": name}}
        spec["template"]["metadata"] = {"labels": {"app": name}}
    if manifest["kind"] == "Pod" or "template" in spec:
        for container in spec.get("template", manifest).setdefault("spec", {}).setdefault("containers", [{}]):
            container |= {"name": "app", "image": "app"}
    return manifest


def is_refused(pod):
    return any(each["type"] == "PodScheduled" and each["status"] == "False" for each in pod["status"].get("conditions", []))


def is_settled(plane, workload):
    """The controller has made its pods, and the scheduler has placed or refused each."""
    own = pods(plane, f"app={workload['metadata']['name']}")
    return len(own) >= workload["spec"].get("replicas", 1) and all(
        pod["status"]["phase"] == "Running" or is_refused(pod) for pod in own
    )


def is_placed(plane):
    subjects = pods(plane, "app=subject")
    return subjects and all(pod["spec"].get("nodeName") for pod in subjects)


class FixesTest(unittest.TestCase):
    def test_the_real_scheduler_places_the_pod(self):
        for path in CASES:
            # Controllers remake what is deleted, so only a new control plane is certain to be empty.
            with self.subTest(path.stem), ControlPlane() as plane, kubelets(plane):
                plane.start_scheduler(CONFIG_HEAD | {"podMaxBackoffSeconds": 1})
                plane.start_controllers("deployment,replicaset,statefulset,daemonset,resourceclaim-controller")
                self.check(plane, path.read_text())

    def check(self, plane, text):
        for manifest in map(filled, yaml.safe_load_all(text)):
            plane.create(manifest)
            if "template" in manifest.get("spec", {}):
                wait_for("its pods", lambda workload=manifest: is_settled(plane, workload))
        for line in re.findall("^# then: (.*)", text, re.MULTILINE):
            shell(plane, line)
        name = wait_for("a refusal", lambda: [pod for pod in pods(plane, "app=subject") if is_refused(pod)])[0]["metadata"]["name"]
        answer = json.loads(shell(plane, f"{DUMP} | kubectl-schedscope fix -f - --kube-version 1.34.3 -o json {name}"))
        self.assertEqual(answer["cause"]["code"], text.split()[1].rstrip(":"))
        offered = [fix for fix in answer["fixes"] + answer["lastResorts"] if fix["commands"]]
        self.assertTrue(offered, answer)
        fix = offered[0]
        print(f"{text.splitlines()[0]}\n    {fix['title']}", flush=True)
        shell(plane, "\n".join(fix["commands"]))
        wait_for(f"a node after {fix['commands']}", lambda: is_placed(plane))


if __name__ == "__main__":
    require_binaries()
    unittest.main(warnings="ignore")
