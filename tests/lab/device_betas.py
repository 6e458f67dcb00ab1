"""Rewrites manifests of resource.k8s.io/v1 for the releases that serve only a beta of it."""

from __future__ import annotations

import copy

from controlplane import DEVICE_KINDS, Object


def beta_request(request: Object, flat: bool) -> Object:
    # These releases have no firstAvailable without a gate of its own.
    exactly = request.get("exactly") or {field: value for field, value in request["firstAvailable"][0].items() if field != "name"}
    return {"name": request["name"], **(exactly if flat else {"exactly": exactly})}


def as_beta(manifests: list[Object], api_version: str) -> list[Object]:
    manifests, first_beta = copy.deepcopy(manifests), api_version.endswith("v1beta1")
    for manifest in manifests:
        if manifest["kind"] in DEVICE_KINDS:
            manifest["apiVersion"] = api_version
        if manifest["kind"] == "ResourceClaim":
            devices = manifest["spec"]["devices"]
            devices["requests"] = [beta_request(request, first_beta) for request in devices["requests"]]
        if manifest["kind"] == "ResourceSlice" and first_beta:
            manifest["spec"]["devices"] = [{"name": device.pop("name"), "basic": device} for device in manifest["spec"]["devices"]]
    return manifests
