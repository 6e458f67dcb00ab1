"""The manifests, the k9s entry and kubectl's completion, against the real API server."""

import os
import string
import subprocess

import yaml
from case import ROLES, LiveCase, main
from harness import environment_for, shell


class Packaging(LiveCase):
    def test_the_deployment_schedules_with_its_own_account(self):
        manifests = ROLES.with_name("scheduler.yaml").read_text()
        self.assertNotIn("Warning", shell(self.plane, "kubectl apply -f - 2>&1", manifests))
        by_kind = {each["kind"]: each for each in yaml.safe_load_all(manifests)}
        pod = by_kind["Deployment"]["spec"]["template"]["spec"]
        for name, text in by_kind["ConfigMap"]["data"].items():
            (self.plane.folder / name).write_text(text)
        container = pod["containers"][0]
        verb, *flags = (each.replace(container["volumeMounts"][0]["mountPath"], str(self.plane.folder)) for each in container["args"])
        self.assertEqual(verb, "schedule")
        token = shell(self.plane, f"kubectl create token -n schedscope {pod['serviceAccountName']}").strip()

        self.add_node("a")
        self.add_pod("fits")
        self.add_pod("huge", cpu=9)
        running = self.schedule(*flags, self.kubeconfig(user={"token": token}))
        self.assertEqual(self.placed("fits"), "a")
        running.says("Insufficient cpu")
        running.stop()
        self.assertIn("Took the Lease schedscope/custom-scheduler", running.log())
        self.assertIn("Released the Lease", running.log())
        self.assertNotRegex(running.log(), "(?i)forbid|cannot")

    def test_the_k9s_entry_explains_the_selected_pod(self):
        self.add_node("a")
        self.add_pod("huge", cpu=9, schedulerName="default-scheduler")
        plugin = yaml.safe_load(ROLES.with_name("k9s-plugin.yaml").read_text())["plugins"]["schedscope"]
        selected = {"CONTEXT": shell(self.plane, "kubectl config current-context").strip(), "NAMESPACE": "default", "NAME": "huge"}
        command = [plugin["command"], *(string.Template(each).safe_substitute(selected) for each in plugin["args"])]
        self.assertIn("default/huge: Unschedulable", subprocess.check_output(command, env=environment_for(self.plane), text=True))

    def test_kubectl_completes_pods_and_nodes(self):
        self.add_node("node-a")
        self.add_pod("waiting")
        environment = environment_for(self.plane)
        environment["PATH"] += f"{os.pathsep}{ROLES.with_name('completions')}"
        for words, expected in ((["explain", "w"], "waiting"), (["bind", "waiting", ""], "node-a"), (["fix", "-n", "def"], "default")):
            offers = subprocess.check_output(["kubectl", "__complete", "schedscope", *words], env=environment, text=True)
            self.assertEqual(offers.split(), [expected, ":4"])


if __name__ == "__main__":
    main()
