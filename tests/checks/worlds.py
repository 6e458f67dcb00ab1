"""Small running clusters, for events to be tried on."""

import json
import sys
from pathlib import Path

sys.path[:0] = [str(Path(__file__).resolve().parents[1] / folder) for folder in ("causes", "manual")]

import objects as o  # noqa: E402
from asking import DATA, run  # noqa: E402
from manual import check_report  # noqa: E402

HEALTHY = DATA / "workloads/healthy-40.yaml.gz"
A, B, C = (o.node(name, {o.ZONE: name, "pool": "general"}) for name in "abc")

__all__ = [
    "DATA",
    "HEALTHY",
    "A",
    "B",
    "C",
    "answer",
    "budget",
    "check",
    "cpu",
    "in_namespace",
    "o",
    "run",
    "serving",
    "stranded",
    "unready",
]


def cpu(amount):
    return {"cpu": str(amount)}


def serving(name, nodes, kind="Deployment", own=None, **spec):
    """A stored workload, with a ready pod on each of the nodes."""
    owner, labels = f"{kind}/{name}", {"app": name}
    made = [o.stored(o.workload(kind, name, len(nodes), own, **spec))]
    if kind == "Deployment":
        owner, labels = f"ReplicaSet/{name}-old", labels | {"pod-template-hash": "old"}
        made.append(o.stored(o.workload("ReplicaSet", f"{name}-old", len(nodes), **spec), f"Deployment/{name}"))
    spec.setdefault(
        "tolerations",
        [{"key": "node.kubernetes.io/unreachable", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 300}],
    )
    return made + [o.running(f"{name}-{index}", node, owner, labels, **spec) for index, node in enumerate(nodes)]


def unready(objects, name, phase="Running"):
    return [
        o.stored(each, phase=phase, conditions=[o.condition("Ready", "False")]) if each["metadata"]["name"] == name else each
        for each in objects
    ]


def budget(app, name=None, status=None, **spec):
    made = o.stored(
        o.make("PodDisruptionBudget", name or app, spec={"selector": {"matchLabels": {"app": app}}, **spec}), **(status or {})
    )
    return made | {"apiVersion": "policy/v1"}


def in_namespace(namespace, objects):
    return [each | {"metadata": each["metadata"] | {"namespace": namespace}} for each in objects]


def answer(source, *arguments):
    """The JSON, which must hold to the schema, with the exit status as `status`."""
    done = run(source, *arguments, "-o", "json")
    if done.returncode not in (0, 3):
        raise AssertionError(f"{arguments} exits with {done.returncode}: {done.stderr}")
    report = json.loads(done.stdout)
    check_report(arguments[0], report)
    return report | {"status": done.returncode}


def check(source, *arguments):
    """The one check that the arguments ask for, whose verdict must be the exit status."""
    report = answer(source, "check", *arguments)
    (only,) = report["checks"]
    assert report["status"] == (0 if only["passes"] else 3), report
    return only


def stranded(impact):
    return {each["workload"].split("/", 1)[1]: (each["pods"], each["cause"]["code"]) for each in impact["stranded"]}
