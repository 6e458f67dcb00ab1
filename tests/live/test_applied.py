"""`--with` and the edits' flags, against what the real server stores and answers."""

import subprocess

from case import LiveCase, main
from harness import environment_for, shell

MANIFEST = """
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - {name: app, image: app, ports: [{containerPort: 80}], env: [{name: A, value: b}], resources: {limits: {cpu: 0.5}}}
      volumes: [{name: settings, configMap: {name: settings}}]
"""
POD = """
apiVersion: v1
kind: Pod
metadata:
  name: web-abc-x
  labels: {app: web, pod-template-hash: abc}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-abc, uid: o, controller: true}]
spec: {nodeName: a, containers: [{name: app, image: app}]}
"""


class AppliedTest(LiveCase):
    def waiting_with(self, text):
        (self.plane.folder / "with.yaml").write_text(text)
        return [pod["outcome"] for pod in self.answer("explain", "--with", str(self.plane.folder / "with.yaml"))["pods"]]

    def test_an_object_that_exists_is_updated(self):
        self.add_node("a")
        shell(self.plane, "kubectl apply -f -", f"{MANIFEST}---{POD}")
        self.addCleanup(shell, self.plane, "kubectl delete deployment web")
        exported = shell(self.plane, "kubectl get nodes,deployments,pods -o yaml")
        self.assertEqual(self.waiting_with(MANIFEST), [])
        self.assertEqual(self.waiting_with(exported), [])
        self.assertEqual(self.waiting_with(exported.replace("replicas: 1", "replicas: 3")), ["Schedulable"] * 2)
        self.assertEqual(self.waiting_with(MANIFEST.replace("0.5", "99")), ["Unschedulable"])
        self.assertEqual(self.waiting_with(exported.replace("name: web\n", "name: copy\n")), ["Schedulable"])

    def test_field_selectors_offer_the_servers_fields(self):
        self.add_node("a")
        fields = {
            "pods": "metadata.namespace spec.host spec.hostNetwork spec.serviceAccountName status.nominatedNodeName spec.priority",
            "nodes": "metadata.name metadata.namespace spec.unschedulable",
            "namespaces": "metadata.namespace status.phase",
            "pv": "metadata.namespace status.phase",
            "services": "spec.type spec.clusterIP",
            "rc": "status.replicas", "rs": "status.replicas", "deploy": "status.replicas", "jobs": "status.successful",
            "resourceslices": "metadata.name metadata.namespace spec.driver spec.nodeName",
        }
        different = []
        for kind, names in fields.items():
            for name in names.split():
                flag = f"--field-selector={name}=x"
                commands = (["kubectl", "get", kind, flag], ["kubectl-schedscope", "explain", f"--edit=label {kind} {flag} a=b"])
                results = [subprocess.run(each, env=environment_for(self.plane), capture_output=True) for each in commands]
                if len({each.returncode == 0 for each in results}) > 1:
                    different.append((kind, name, results[0].stderr, results[1].stderr))
        self.assertEqual(different, [])


if __name__ == "__main__":
    main()
