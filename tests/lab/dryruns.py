"""Random quotas, LimitRanges and pods; what a server-side dry run says of each pod; and whether the product says the same."""

from __future__ import annotations

import json
import random
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

from controlplane import RELEASES, ApiError, ControlPlane, Object, collection_path
from scenarios import GPU, HOST, PREFERRED, REQUIRED, manifest

PAGES, DISK = "hugepages-2Mi", "ephemeral-storage"
# Few amounts, so that a sum often meets a bound exactly.
AMOUNTS = {
    "cpu": ("0", "100m", "250m", "300m", "500m", "1", "1500m", "2", "4"),
    "memory": ("0", "64Mi", "100M", "128Mi", "256Mi", "512Mi", "1Gi", "1536Mi", "4Gi"),
    DISK: ("0", "1Gi", "2Gi", "4Gi", "8Gi"),
    GPU: ("0", "1", "1", "2", "4"),
    PAGES: ("2Mi", "4Mi", "4Mi", "8Mi", "16Mi"),
}
SHARES = {"cpu": 0.7, "memory": 0.6, DISK: 0.15, GPU: 0.15, PAGES: 0.1}
SCOPES = ("Terminating", "NotTerminating", "BestEffort", "NotBestEffort", "CrossNamespacePodAffinity", "PriorityClass")
CLASSES = [
    manifest("PriorityClass", "low", value=10), manifest("PriorityClass", "high", value=1000),
    manifest("RuntimeClass", "vm", handler="vm", overhead={"podFixed": {"cpu": "250m", "memory": "128Mi"}}),
]
MILLIS = {"m": 1, "": 1000, "k": 10**6, "M": 10**9, "G": 10**12, "Ki": 1000 * 2**10, "Mi": 1000 * 2**20, "Gi": 1000 * 2**30}


class Draw:
    """One namespace, with its policies and the pods that are sent to it in turn."""

    def __init__(self, name: str, version: str) -> None:
        self.random = random.Random(f"admission/{name}/{version}")
        self.name = name
        self.version = version

    def build(self) -> Object:
        # Of two LimitRanges with defaults, the server takes either.
        policies = [self.limit_range()] if self.chance(0.55) else []
        policies += [self.quota(f"quota-{n}") for n in range(self.random.choice((0, 1, 1, 1, 2)))]
        return {"name": self.name, "policies": policies, "pods": [self.pod(f"pod-{n}") for n in range(6)]}

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def rising(self, resource: str, count: int) -> list[str]:
        return sorted(self.random.choices(AMOUNTS[resource], k=count), key=number)

    def limit_range(self) -> Object:
        items = []
        for kind in self.random.choice((["Container"], ["Container"], ["Pod"], ["Container", "Pod"])):
            item: Object = {"type": kind}
            for resource in (each for each, share in SHARES.items() if self.chance(share * 0.8)):
                least, request, limit = self.rising(resource, 5)[:3]
                bounds = {"min": least, "max": self.random.choice(AMOUNTS[resource][-2:])}
                if kind == "Container":
                    bounds |= {"defaultRequest": limit if resource in (GPU, PAGES) else request, "default": limit}
                for bound in (each for each in bounds if self.chance(0.5)):
                    item.setdefault(bound, {})[resource] = bounds[bound]
                if self.chance(0.15):
                    item.setdefault("maxLimitRequestRatio", {})[resource] = self.random.choice(("1", "1.2", "2", "2.5", "4"))
            items.append(item)
        return manifest("LimitRange", "range", self.name, spec={"limits": items})

    def quota(self, name: str) -> Object:
        scopes = self.random.sample(SCOPES, self.random.choice((0, 0, 0, 1, 1, 2)))
        hard = {each: str(self.random.randint(0, 4)) for each in ("pods", "count/pods") if self.chance(0.6 if scopes else 0.15)}
        for resource in ("cpu", "memory", GPU) if scopes else AMOUNTS:
            for prefix in ("", "requests.", "limits."):
                if "BestEffort" not in scopes and (prefix, resource) != ("limits.", PAGES) and self.chance(0.2):
                    hard[prefix + resource] = self.rising(resource, 3)[-1]
        spec: Object = {"hard": hard}
        if self.chance(0.5):
            spec["scopes"] = scopes
        elif scopes:
            spec["scopeSelector"] = {"matchExpressions": [self.scope_expression(scope) for scope in scopes]}
        return manifest("ResourceQuota", name, self.name, spec=spec)

    def scope_expression(self, scope: str) -> Object:
        operator = self.random.choice(("In", "NotIn", "Exists", "DoesNotExist")) if scope == "PriorityClass" else "Exists"
        return {"scopeName": scope, "operator": operator} | ({"values": ["high"]} if operator.endswith("In") else {})

    def resources(self, shares: dict[str, float]) -> Object:
        result: Object = {}
        for resource in (each for each, share in shares.items() if self.chance(share)):
            request, limit = self.rising(resource, 3)[:2]
            sides = self.random.choice((["requests"], ["limits"], ["requests", "limits"], ["requests", "limits"]))
            if resource in (GPU, PAGES) and self.chance(0.9):
                request, sides = limit, [*sides, "limits"]
            for side in sides:
                result.setdefault(side, {})[resource] = request if side == "requests" else limit
        return result

    def container(self, name: str) -> Object:
        return {"name": name, "image": "app", "resources": {} if self.chance(0.2) else self.resources(SHARES)}

    def pod(self, name: str) -> Object:
        spec: Object = {"containers": [self.container(each) for each in ("main", "helper")[: self.random.randint(1, 2)]]}
        for each in (each for each in ("prepare", "fetch") if self.chance(0.2)):
            sidecar = {"restartPolicy": "Always"} if self.chance(0.5) else {}
            spec.setdefault("initContainers", []).append(self.container(each) | sidecar)
        if self.version >= "1.34" and self.chance(0.3):
            spec["resources"] = self.resources({"cpu": 0.7, "memory": 0.5, PAGES: 0.1, DISK: 0.03})
        optional = {"activeDeadlineSeconds": 60, "priorityClassName": self.random.choice(("low", "high")), "runtimeClassName": "vm"}
        spec |= {field: value for field, value in optional.items() if self.chance(0.25)}
        if self.chance(0.35):
            reaches: list[Object] = [{}, {"namespaces": [self.name]}, {"namespaces": ["other"]}, {"namespaceSelector": {}}]
            term: Object = {"topologyKey": HOST, "labelSelector": {"matchLabels": {"app": "db"}}, **self.random.choice(reaches)}
            terms: Object = {REQUIRED: [term]} if self.chance(0.5) else {PREFERRED: [{"weight": 1, "podAffinityTerm": term}]}
            spec["affinity"] = {self.random.choice(("podAffinity", "podAntiAffinity")): terms}
        return manifest("Pod", name, self.name, spec=spec)


def number(quantity: object) -> Decimal:
    digits = str(quantity).rstrip("mkMGKi")
    return Decimal(digits) * MILLIS[str(quantity)[len(digits):]] / 1000


def resources_of(pod: Object) -> Object:
    """Every request and limit, by value."""
    spec = pod["spec"]
    return {
        f"{owner.get('name', 'pod')} {side}.{resource}": f"{number(amount).normalize():f}"
        for owner in (spec, *spec.get("initContainers", []), *spec["containers"])
        for side, amounts in owner.get("resources", {}).items() for resource, amount in amounts.items()
    }


def create_policy(plane: ControlPlane, policy: Object) -> bool:
    """Stands in for the quota controller, as the namespace is empty. False for a draw that is no valid policy."""
    hard = policy["spec"].get("hard")
    try:
        plane.create(policy | ({"status": {"hard": hard, "used": dict.fromkeys(hard, "0")}} if hard else {}))
    except ApiError as error:
        if error.status != 422:
            raise
        return False
    return True


def ask(plane: ControlPlane, pod: Object) -> Object:
    """A pod that passes is then created, so that the next one finds its quotas charged."""
    path = collection_path("Pod", pod["metadata"]["namespace"])
    try:
        admitted = plane.request("POST", f"{path}?dryRun=All&fieldValidation=Strict", pod)
    except ApiError as error:
        if error.status not in (403, 422):
            raise
        return {"status": error.status, "message": json.loads(error.text)["message"]}
    plane.create(pod)
    return {"resources": resources_of(admitted)}


def record(plane: ControlPlane, names: list[str]) -> Iterator[Object]:
    cases = [Draw(name, plane.version).build() for name in names]
    for each in CLASSES:
        plane.create(each)
    for case in cases:
        plane.create(manifest("Namespace", case["name"]))
        case["policies"] = [policy for policy in case["policies"] if create_policy(plane, policy)]
    time.sleep(3)  # Admission reads the policies from caches.
    for case in cases:
        yield case | {"release": RELEASES[plane.version], "expected": [ask(plane, pod) for pod in case["pods"]]}


def quota_verdict(message: str) -> tuple[str, str, str] | None:
    """(step, quota, details). The server keeps each quantity's own kind of suffix, so they are compared by value."""
    found = re.search(r"(failed quota|exceeded quota): ([^:,]+)[:,] (.*)", message)
    if not found:
        return None
    return found[1], found[2], re.sub(r"=(\w+)", lambda amount: f"={number(amount[1]).normalize():f}", found[3])


def agrees(expected: Object, own: Object, quotas: int) -> bool:
    if "resources" in expected or "resources" in own:
        return expected == own
    real, got = quota_verdict(expected["message"]), quota_verdict(own["message"])
    if real and got:
        # Of two quotas that refuse, the server names either.
        return real == got or (quotas > 1 and real[0] == got[0] and real[1] != got[1])
    return not real and not got and (expected["status"] == 403) == ("LimitRange" in own["message"])


def differences(program: str, cases: list[Object]) -> dict[str, str | None]:
    """pod -> what differs, for every pod of these cases of one release."""
    with tempfile.TemporaryDirectory() as folder:
        typed, saved = Path(folder) / "typed.json", Path(folder) / "saved.json"
        items = CLASSES + [each for case in cases for each in case["policies"] + case["pods"]]
        typed.write_text("\n".join(map(json.dumps, items)))
        command = [program, "snapshot", "-f", str(typed), "--kube-version", cases[0]["release"], "--to", str(saved)]
        run = subprocess.run(command, capture_output=True, text=True, timeout=300)
        if run.returncode != 0:
            raise RuntimeError(f"{command} failed: {run.stderr}")
        pods = {key_of(each): each for each in json.loads(saved.read_text())["items"] if each["kind"] == "Pod"}
    result = {}
    for case in cases:
        quotas = sum(policy["kind"] == "ResourceQuota" for policy in case["policies"])
        for key, expected in zip(map(key_of, case["pods"]), case["expected"], strict=True):
            refusal = pods[key]["metadata"].get("annotations", {}).get("schedscope.io/refusal")
            own: Object = {"message": refusal} if refusal else {"resources": resources_of(pods[key])}
            result[key] = None if agrees(expected, own, quotas) else f"real {expected}\n    got {own}"
    return result


def key_of(pod: Object) -> str:
    return f"{pod['metadata']['namespace']}/{pod['metadata']['name']}"
