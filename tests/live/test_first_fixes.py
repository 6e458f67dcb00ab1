"""For each cause that has a command: pastes the first fix into a shell, and sees the real controllers run the whole workload.

Arguments pick the cases whose names contain them.
"""

import contextlib
import json
import sys
import unittest
from pathlib import Path
from typing import NamedTuple

from harness import ApiError, ControlPlane, collection_path, kubelets, require_binaries, shell, wait_for
from oracle import CONFIG_HEAD

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "fixes"))

import manifests as m  # noqa: E402

CONTROLLERS = (
    "deployment,replicaset,statefulset,daemonset,job,garbagecollector,resourcequota,serviceaccount,persistentvolume-binder,"
    "pvc-protection,pv-protection"
)
WORKLOADS = ("Deployment", "StatefulSet", "DaemonSet", "Job")


class Case(NamedTuple):
    cause: str
    # Words of the first fix's title.
    fix: str
    # Created in this order. A string is a command. The last workload or pod is the one in trouble.
    steps: list
    # How many of its pods run before the fix.
    running: int = 0


A, B = m.node("a", {"pool": "general", m.ZONE: "a"}), m.node("b", {"pool": "general", m.ZONE: "b"})
DATA = m.node("a", {"pool": "data"}, "dedicated=data")
TYPO = {"nodeSelector": {"pool": "general-v2"}}
CPU = {"requests": {"cpu": "500m"}}
APART = m.affinity("podAntiAffinity", {"app": "subject"})
PORT = [{"containerPort": 8080, "hostPort": 80}]
PARALLEL = {"podManagementPolicy": "Parallel"}
PARTITION = {"updateStrategy": {"rollingUpdate": {"partition": 2}}}
LIMITS = m.manifest("LimitRange", "bounds", spec={"limits": [{"type": "Container", "max": {"cpu": "1"}}]})
RATIO = m.manifest("LimitRange", "bounds", spec={"limits": [{"type": "Container", "maxLimitRequestRatio": {"cpu": "2"}}]})
DATABASE = m.pod("db", {"tier": "db"}, nodeName="a", affinity=m.affinity("podAntiAffinity", {"tier": "db"}))
BATCH = [m.pod(f"batch-{name}", nodeName=name, requests={"cpu": "4"}) for name in "ab"]
USER = m.deployment(1, claim="data")
MANUAL = {"storageClassName": "manual"}
RELEASED = m.volume(**MANUAL, claimRef={"namespace": "default", "name": "old", "uid": "gone"})

CASES = {
    "quota": Case("QuotaExceeded", "to 3", [A, m.quota({"requests.cpu": "2"}), m.deployment(6, **CPU)], 4),
    "quota of a set in order": Case("QuotaExceeded", "to 4", [A, m.quota({"pods": "1"}), m.stateful_set(4)], 1),
    "quota of a job": Case("QuotaExceeded", "to 1", [A, m.quota({"cpu": "500m"}), m.job(**CPU)], 1),
    "quota needs resources": Case(
        "QuotaNeedsResources", "the resources", [A, m.quota({"requests.cpu": "2", "limits.memory": "4Gi"}), m.deployment()]
    ),
    "limit range": Case("LimitRange", "LimitRange", [A, LIMITS, m.deployment(limits={"cpu": "1500m"})]),
    "limit ratio": Case("LimitRange", "LimitRange", [A, RATIO, m.deployment(**CPU, limits={"cpu": "1500m"})]),
    "priority class": Case(
        "PriorityClassMissing", "Use critical", [A, m.priority_class("critical", 100), m.deployment(priorityClassName="critcal")]
    ),
    "priority class of a job": Case("PriorityClassMissing", "Drop", [A, m.job(priorityClassName="batch")]),
    "service account": Case("ServiceAccountMissing", "Create", [A, m.deployment(serviceAccountName="runner")]),
    "suspended": Case("Suspended", "Resume", [A, m.job({"suspend": True})]),
    "daemon set, taint": Case("NoNodeWanted", "tolerate", [DATA, m.workload("DaemonSet")]),
    "daemon set, selector": Case("NoNodeWanted", "Use pool=general", [A, B, m.workload("DaemonSet", **TYPO)]),
    "cordon": Case("Cordoned", "Uncordon", [m.node("a", unschedulable=True), m.node("b", unschedulable=True), m.deployment()]),
    "taint": Case("Taint", "Tolerate dedicated=data", [DATA, B, m.deployment(nodeSelector={"pool": "data"})]),
    "taint of a job": Case("Taint", "Tolerate dedicated=data", [DATA, B, m.job(nodeSelector={"pool": "data"})]),
    "selector": Case("NodeSelector", "Use general", [A, m.deployment(4, **TYPO)]),
    "selector of a job": Case("NodeSelector", "Use general", [A, m.job(**TYPO)]),
    "selector of a bare pod": Case("NodeSelector", "Use general", [A, m.pod(**TYPO)]),
    "selector of pods that then preempt": Case(
        "NodeSelector", "Use general",
        [A, B, *BATCH, m.priority_class("high", 10), m.deployment(priorityClassName="high", requests={"cpu": "4"}, **TYPO)],
    ),
    "partition": Case("NodeSelector", "Use general", [A, m.stateful_set(3, PARTITION, **TYPO)]),
    "partition, parallel": Case("NodeSelector", "Use general", [A, m.stateful_set(3, PARTITION | PARALLEL, **TYPO)]),
    "node affinity": Case("NodeAffinity", "Use general", [A, m.deployment(affinity=m.node_affinity("pool", "General"))]),
    "too large": Case("TooLarge", "Lower", [A, B, m.deployment(requests={"memory": "17Gi"})]),
    "no room": Case("NoRoom", "Lower", [A, m.deployment(3, requests={"cpu": "1400m"})], 2),
    "no room until its own pods shrink": Case("NoRoom", "1300m", [A, m.deployment(3, requests={"cpu": "1900m"})], 2),
    "no room for a set in order": Case("NoRoom", "Lower", [A, m.stateful_set(3, requests={"cpu": "1400m"})], 2),
    "renamed resource": Case(
        "ResourceNotOffered", "gpu.shared",
        [m.node("a", offers={"nvidia.com/gpu.shared": "4"}), m.deployment(limits={"nvidia.com/gpu": "1"})],
    ),
    "host port": Case("HostPort", "host port", [A, m.pod("proxy", nodeName="a", ports=PORT), m.deployment(ports=PORT)]),
    "host port of its own pods": Case("HostPort", "host port", [A, m.deployment(ports=PORT)], 1),
    "pod affinity": Case(
        "PodAffinity", "app=cache",
        [A, m.pod("cache", nodeName="a"), m.deployment(affinity=m.affinity("podAffinity", {"app": "cach"}))],
    ),
    "anti-affinity": Case(
        "PodAntiAffinity", "preference",
        [A, m.pod("db", nodeName="a"), m.deployment(affinity=m.affinity("podAntiAffinity", {"app": "db"}))],
    ),
    "anti-affinity to its own pods": Case("PodAntiAffinity", "preference", [A, B, m.deployment(3, affinity=APART)], 2),
    "repelled label": Case("PodAntiAffinity", "Drop its label", [A, DATABASE, m.deployment(labels={"tier": "db"})]),
    "repelled label of a job": Case("PodAntiAffinity", "Drop its label", [A, DATABASE, m.job(labels={"tier": "db"})]),
    "spread": Case("Spread", "minDomains", [A, B, m.deployment(4, topologySpreadConstraints=m.spread(minDomains=3))], 2),
    "rollout": Case(
        "RolloutDeadlock", "maxUnavailable",
        [A, B, m.deployment(affinity=APART), "kubectl rollout status deploy/subject && kubectl set image deploy/subject app=newer"], 2,
    ),
    "class of a template": Case(
        "StorageClassMissing", "gp2",
        [A, m.storage_class("gp3"), m.stateful_set(2, PARALLEL | m.claim_templates(storageClassName="gp2"))],
    ),
    "class of a template in order": Case(
        "StorageClassMissing", "gp2", [A, m.storage_class("gp3"), m.stateful_set(2, m.claim_templates(storageClassName="gp2"))]
    ),
    "class that binds at once": Case(
        "StorageClassMissing", "gp3", [A, m.storage_class("gp3", "Immediate"), m.claim(storageClassName="gp2"), USER]
    ),
    "no default class": Case("NoDefaultStorageClass", "gp3", [A, m.storage_class("gp3"), m.claim(), USER]),
    "no default class for a template": Case(
        "NoDefaultStorageClass", "nfs", [A, m.storage_class("nfs", "Immediate"), m.stateful_set(2, m.claim_templates())]
    ),
    "small volume": Case("VolumeTooSmall", "7Gi", [A, m.volume(size="7820Mi", **MANUAL), m.claim(**MANUAL), USER]),
    "small volumes for a template": Case(
        "VolumeTooSmall", "8Gi",
        [A, m.volume("one", "8Gi", **MANUAL), m.volume("two", "8Gi", **MANUAL), m.stateful_set(2, m.claim_templates(**MANUAL))],
    ),
    "access mode": Case("VolumeAccessMode", "ReadWriteOnce", [A, m.volume(**MANUAL), m.claim(mode="ReadWriteMany", **MANUAL), USER]),
    "volume selector": Case(
        "VolumeSelector", "Label", [A, m.volume(**MANUAL), m.claim(selector={"matchLabels": {"use": "db"}}, **MANUAL), USER]
    ),
    "released volume": Case(
        "VolumeTaken", "Released",
        [A, RELEASED, "kubectl wait pv/disk --for=jsonpath={.status.phase}=Released", m.claim(**MANUAL), USER],
    ),
}


class FullControlPlane(ControlPlane):
    """It also asks for service accounts and protects claims in use, as a real one does."""

    def spawn(self, program, *arguments):
        more = {
            "kube-apiserver": ["--disable-admission-plugins=TaintNodesByCondition"],
            "kube-controller-manager": ["--pvclaimbinder-sync-period=1s", "--kube-api-qps=200"],
        }
        kept = [each for each in arguments if not each.startswith("--disable-admission-plugins")]
        return super().spawn(program, *kept, *more.get(program, []))


class Trial:
    """One case, in a namespace of its own."""

    def __init__(self, plane, namespace):
        self.plane, self.namespace = plane, namespace

    def path(self, kind):
        return f"/apis/batch/v1/namespaces/{self.namespace}/jobs" if kind == "Job" else collection_path(kind, self.namespace)

    def all(self, kind):
        return self.plane.request("GET", self.path(kind))["items"]

    def set_up(self, steps):
        self.plane.create(m.manifest("Namespace", self.namespace))
        wait_for("an account", lambda: self.plane.request("GET", f"/api/v1/namespaces/{self.namespace}/serviceaccounts")["items"])
        for step in steps:
            if isinstance(step, str):
                shell(self.plane, step.replace("kubectl", f"kubectl -n {self.namespace}"))
                continue
            self.plane.request("POST", self.path(step["kind"]), step)
            self.kind = step["kind"]
            if self.kind == "ResourceQuota":
                wait_for("the quota's status", lambda: self.all("ResourceQuota")[0]["status"].get("used"))

    def tear_down(self):
        def is_empty():
            for kind in (*WORKLOADS, "ReplicaSet", "Pod", "PersistentVolumeClaim", "PersistentVolume", "StorageClass", "Node"):
                self.plane.request("DELETE", f"{self.path(kind)}?propagationPolicy=Background")
            return not any(map(self.all, ("ReplicaSet", "Pod", "PersistentVolume")))

        wait_for("an empty cluster", is_empty)

    def pods(self, own):
        return [pod for pod in self.all("Pod") if (pod["metadata"]["labels"]["app"] == "subject") == own]

    def is_stuck(self, case):
        pods = self.pods(own=True)
        if sum(pod["status"]["phase"] == "Running" for pod in pods) != case.running:
            return False
        if case.cause in ("Suspended", "NoNodeWanted"):
            return self.all(self.kind)[0]["status"].keys() & {"conditions", "observedGeneration"}
        events = self.plane.request("GET", f"/api/v1/namespaces/{self.namespace}/events")["items"]
        waiting = [pod for pod in pods if pod["status"]["phase"] != "Running"]
        if waiting:
            return all(pod["status"].get("conditions", [{}])[0].get("reason") == "Unschedulable" for pod in waiting)
        return any(event["reason"] == "FailedCreate" for event in events)

    def provision(self):
        """Stands in for the provisioner of the classes."""
        for claim in self.all("PersistentVolumeClaim"):
            metadata, spec = claim["metadata"], claim["spec"]
            if "volume.kubernetes.io/storage-provisioner" in metadata.get("annotations", {}) and "volumeName" not in spec:
                reference = {key: metadata[key] for key in ("namespace", "name", "uid")}
                size = spec["resources"]["requests"]["storage"]
                with contextlib.suppress(ApiError):
                    self.plane.create(m.volume(metadata["uid"], size, storageClassName=spec["storageClassName"], claimRef=reference))

    def is_whole(self):
        """All its pods run, and none of an old template is left."""
        self.provision()
        subject = next(each for each in self.all(self.kind) if each["metadata"]["name"] == "subject")
        spec, status = subject["spec"], subject["status"]
        wanted = len(self.all("Node")) if self.kind == "DaemonSet" else spec.get("replicas", spec.get("parallelism", 1))
        pods = self.pods(own=True)
        is_current = self.kind not in ("Deployment", "StatefulSet") or (
            status.get("observedGeneration") == subject["metadata"]["generation"] and status.get("updatedReplicas") == wanted
        )
        return is_current and [pod["status"]["phase"] for pod in pods] == ["Running"] * wanted


class FirstFixesTest(unittest.TestCase):
    def test_the_whole_workload_runs(self):
        with FullControlPlane() as plane, kubelets(plane):
            plane.start_scheduler(CONFIG_HEAD | {"podMaxBackoffSeconds": 1})
            plane.start_controllers(CONTROLLERS)
            for number, (name, case) in enumerate(CASES.items()):
                if any(word in name for word in sys.argv[1:] or [""]):
                    trial = Trial(plane, f"case-{number}")
                    with self.subTest(name):
                        self.check(trial, name, case)
                    trial.tear_down()

    def check(self, trial, name, case):
        trial.set_up(case.steps)
        wait_for("it to be stuck", lambda: trial.is_stuck(case))
        answer = json.loads(shell(trial.plane, f"kubectl-schedscope fix -n {trial.namespace} {trial.kind.lower()}/subject -o json"))
        # New nodes have no command.
        offered = answer["advice"] + answer["fixes"] or answer["lastResorts"]
        first = next((each for each in offered if each["commands"]), {"title": ""})
        print(f"{name}: {answer['cause']['headline']}\n    {first['title']}", flush=True)
        self.assertEqual(answer["cause"]["code"], case.cause)
        self.assertIn(case.fix, first["title"], answer)
        self.assertEqual(first.get("places"), first.get("of"))

        others = {pod["metadata"]["uid"]: f"{trial.namespace}/{pod['metadata']['name']}" for pod in trial.pods(own=False)}
        shell(trial.plane, "\n".join(first["commands"]))
        if any("5 minutes" in effect for effect in first.get("sideEffects", [])):
            # New pods stand in for the time after which the scheduler tries those that wait again.
            wait_for("an old pod to go", lambda: sum("nodeName" in pod["spec"] for pod in trial.pods(own=True)) != case.running)
            shell(trial.plane, f"kubectl delete pods -n {trial.namespace} --field-selector=spec.nodeName= --wait=false")
        try:
            wait_for(f"all its pods after {first['commands']}", trial.is_whole, 30)
        except AssertionError as error:
            state = shell(trial.plane, f"kubectl get pods,pvc,events -n {trial.namespace} -o wide")
            raise AssertionError(f"{error}:\n{state}") from None
        left = {pod["metadata"]["uid"] for pod in trial.pods(own=False) if "deletionTimestamp" not in pod["metadata"]}
        self.assertEqual({others[uid] for uid in others.keys() - left}, set(first.get("evicts", [])))


if __name__ == "__main__":
    require_binaries()
    unittest.main(argv=sys.argv[:1], warnings="ignore")
