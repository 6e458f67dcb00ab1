"""Renamed copies of a pending pod, each for one profile, with their own copies of the claims that the pod owns."""

from __future__ import annotations

import copy

from controlplane import ControlPlane, Object, collection_path, pod_owners

HOST = "kubernetes.io/hostname"


def owned_claims(pod: Object) -> set[tuple[str, str]]:
    """The kind and name of each claim that a controller would make for the pod."""
    volumes = [volume["name"] for volume in pod["spec"].get("volumes", []) if "ephemeral" in volume]
    devices = [each.get("resourceClaimName") for each in pod.get("status", {}).get("resourceClaimStatuses", [])]
    return {("PersistentVolumeClaim", f"{pod['metadata']['name']}-{volume}") for volume in volumes} | {
        ("ResourceClaim", name) for name in devices if name
    }


def renamed(manifest: Object, prefix: str) -> Object:
    twin = copy.deepcopy(manifest)
    metadata = twin["metadata"]
    for named in (metadata, *pod_owners(twin)):
        named |= {field: prefix + named[field] for field in ("name", "uid") if field in named}
    for status in twin.get("status", {}).get("resourceClaimStatuses", []):
        if "resourceClaimName" in status:
            status["resourceClaimName"] = prefix + status["resourceClaimName"]
    return twin


class Probes:
    def __init__(self, plane: ControlPlane, manifests: list[Object]) -> None:
        self.plane, self.manifests = plane, manifests
        self._held: dict[tuple[str, str, str], Object] = {}

    def hold(self, pod: Object, profile: str) -> None:
        """Creates a probe that owns claims before the scheduler starts, which could otherwise see it before them."""
        if owned_claims(pod):
            self._held[self._key(pod, profile)] = self._create(pod, profile, None)

    def send(self, pod: Object, profile: str, host: str | None = None) -> Object:
        """Gives the scheduler a probe, for one host if that is named."""
        twin = (None if host else self._held.pop(self._key(pod, profile), None)) or self._create(pod, profile, host)
        if owned_claims(pod):
            path = f"{collection_path('Pod', twin['metadata']['namespace'])}/{twin['metadata']['name']}"
            self.plane.request("PATCH", path, {"spec": {"schedulingGates": None}})
        return twin

    @staticmethod
    def _key(pod: Object, profile: str) -> tuple[str, str, str]:
        return profile, pod["metadata"].get("namespace", "default"), pod["metadata"]["name"]

    def _create(self, pod: Object, profile: str, host: str | None) -> Object:
        prefix, claims = f"{profile}-{host}-" if host else f"{profile}-", owned_claims(pod)
        twin = renamed(pod, prefix)
        twin["spec"]["schedulerName"] = profile
        if host:
            twin["spec"]["nodeSelector"] = {HOST: host} | twin["spec"].get("nodeSelector", {})
        if claims:
            twin["spec"]["schedulingGates"] = [{"name": "claims"}]
        created = self.plane.create(twin)
        for claim in self.manifests:
            name, namespace = claim["metadata"]["name"], claim["metadata"].get("namespace", "default")
            if (claim["kind"], name) in claims and namespace == created["metadata"]["namespace"]:
                self.plane.create(renamed(claim, prefix))
        return created
