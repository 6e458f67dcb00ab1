"""Small clusters under an autoscaler, and ways to ask about them."""

import json
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(TESTS / "causes"))

from asking import CauseTest, ask, story  # noqa: E402
from objects import NOW, ZONE, condition, make, node, running, stored  # noqa: E402

POOL, TYPE, CPUS = "karpenter.sh/nodepool", "node.kubernetes.io/instance-type", "karpenter.k8s.aws/instance-cpu"
GROUP = "eks-general-1ec7a2b4-0000-4000-8000-0123456789ab"
JUST_NOW, A_WHILE_AGO = "2026-03-01T09:59:20Z", "2026-03-01T09:48:00Z"


def custom(api_version, kind, name, at=NOW, labels=None, meta=None, status=None, **fields):
    made = stored(make(kind, name, labels, **fields) | {"apiVersion": api_version}, at=at, meta=meta, **(status or {}))
    if "namespace" not in (meta or {}):
        del made["metadata"]["namespace"]
    return made


def instance_type(cores):
    size = {"cpu": str(cores), "memory": f"{cores * 4}Gi", "pods": "110"}
    return {
        "name": f"m.{cores}",
        "labels": {CPUS: str(cores), "kubernetes.io/arch": "amd64", "kubernetes.io/os": "linux"},
        "capacity": size,
        "offerings": [{"zone": zone, "capacityType": "on-demand", "price": cores} for zone in "abc"],
    }


def requirement(key, operator, *values):
    return {"key": key, "operator": operator, "values": list(values)}


def node_pool(name="general", requirements=(), taints=(), template=None, **spec):
    template = {"requirements": list(requirements), "taints": list(taints), **(template or {})}
    return custom("karpenter.sh/v1", "NodePool", name, spec={"template": {"spec": template}, **spec})


def node_claim(name="general-x7k2p", at=JUST_NOW, conditions=(), spec=None, **status):
    size = {"cpu": "4", "memory": "16Gi", "pods": "110"}
    status = {"providerID": f"cloud://{name}", "capacity": size, "allocatable": size, "conditions": list(conditions), **status}
    return custom(
        "karpenter.sh/v1",
        "NodeClaim",
        name,
        at,
        {POOL: name.rpartition("-")[0], TYPE: "m.4", ZONE: "a"},
        status=status,
        spec=spec or {},
    )


def full_node(name="a", zone="a", labels=None, **more):
    return [
        node(name, {POOL: "general", TYPE: "m.4", ZONE: zone} if labels is None else {ZONE: zone, **labels}, **more),
        running(f"old-{name}", name, f"ReplicaSet/old-{name}", asks={"cpu": "3500m"}),
    ]


def group_node(name="a", zone="a", **more):
    return full_node(name, zone, {"eks.amazonaws.com/nodegroup": "general"}, **more)


def group(name=GROUP, ready=1, target=1, least=0, most=3, state="NoActivity", error=None):
    return {
        "name": name,
        "scaleUp": {"status": state, "lastTransitionTime": JUST_NOW, "backoffInfo": error or {}},
        "health": {
            "status": "Healthy",
            "cloudProviderTarget": target,
            "minSize": least,
            "maxSize": most,
            "nodeCounts": {"registered": {"ready": ready}},
        },
    }


def status_map(*groups, text=None, at="2026-03-01 10:00:00.5 +0000 UTC"):
    meta = {"namespace": "kube-system", "annotations": {"cluster-autoscaler.kubernetes.io/last-updated": at}}
    return custom(
        "v1", "ConfigMap", "cluster-autoscaler-status", meta=meta, data={"status": text or json.dumps({"nodeGroups": groups})}
    )


def not_ready(reason, message=""):
    return condition("Ready", "False", reason=reason, message=message)


class CloudTest(CauseTest):
    def file(self, content):
        file = self.enterContext(tempfile.NamedTemporaryFile("w", suffix=".json"))
        json.dump(content, file)
        file.flush()
        return file.name

    def setUp(self):
        self.types = f"--instance-types={self.file([instance_type(cores) for cores in (2, 4, 8, 16)])}"

    def answer(self, objects, *arguments):
        return ask(objects, "explain", *arguments)["pods"][0]["autoscaling"]

    def assert_told(self, objects, words, *arguments, awaits=False):
        told = story(objects, *arguments)
        self.assertIn(words, told["cause"]["headline"])
        self.assertEqual(told["awaitsNode"], awaits)
        return told

    def assert_first_fix(self, objects, title, *arguments):
        """The fix is played again, to see that the autoscaler then places every pod."""
        (report,) = ask(objects, "fix", *arguments)["workloads"]
        fix = report["fixes"][0]
        self.assertEqual((fix["title"], fix["places"]), (title, fix["of"]))
        edits = [f"--edit={edit}" for edit in fix["edits"]]
        self.assertEqual(ask(objects, "simulate", "--autoscale", *arguments, *edits)["pending"], [])
        return fix
