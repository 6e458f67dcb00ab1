"""Every family of random clusters: what draws it, from which release on, and under which feature gates."""

from __future__ import annotations

from dataclasses import dataclass

import device_scenarios as devices
import failure_scenarios as failures
import pod_scenarios as pods
import scenarios
import volume_scenarios as volumes
from controlplane import DEVICE_BETAS, Object
from device_betas import as_beta
from extender_scenarios import WithExtenders


@dataclass(frozen=True)
class Family:
    scenario: type[scenarios.Scenario]
    features: set[str]
    since: str = "1.30"
    gates: str = ""


FAMILIES = {
    **{name: Family(scenarios.Scenario, features) for name, features in scenarios.FAMILIES.items()},
    "devices": Family(scenarios.Scenario, {"devices"}, "1.32"),
    "device-alternatives": Family(devices.Alternatives, {"devices"}, "1.34"),
    "device-templates": Family(devices.Templates, {"devices"}, "1.34"),
    "device-pools": Family(devices.Pools, {"devices"}, "1.36"),
    "device-taints": Family(devices.Taints, {"devices"}, "1.36"),
    "device-taint-rules": Family(devices.TaintRules, {"devices"}, "1.36", "DRADeviceTaintRules=true"),
    "device-partitions": Family(devices.Partitions, {"devices"}, "1.36"),
    "device-capacity": Family(devices.Capacity, {"devices"}, "1.36"),
    "device-binding": Family(devices.Binding, {"devices"}, "1.36"),
    "device-extended": Family(devices.ExtendedResources, {"devices"}, "1.36"),
    "resized": Family(pods.Resized, {"resources"}, "1.33"),
    "image-volumes": Family(pods.ImageVolumes, {"resources"}, "1.35"),
    "declared-features": Family(pods.DeclaredFeatures, {"resources"}, "1.36"),
    "host-users": Family(pods.HostUsers, {"resources"}, "1.36", "UserNamespacesHostNetworkSupport=true"),
    "taint-comparisons": Family(pods.TaintComparisons, {"taints"}, "1.35", "TaintTolerationComparisonOperators=true"),
    "ephemeral-volumes": Family(volumes.Ephemeral, {"volumes"}),
    "in-tree-volumes": Family(volumes.InTree, set()),
    "storage-scoring": Family(volumes.CapacityScoring, {"volumes"}, "1.33", "StorageCapacityScoring=true"),
    "missing-drivers": Family(volumes.MissingDrivers, {"volumes"}, "1.35", "VolumeLimitScaling=true"),
    "extenders": Family(WithExtenders, {"resources"}),
    "errors": Family(failures.Errors, {"devices"}, "1.34"),
}


def needs_betas(name: str, version: str) -> bool:
    return "devices" in FAMILIES[name].features and version in DEVICE_BETAS


def gates_of(name: str, version: str) -> str:
    return "DynamicResourceAllocation=true" if needs_betas(name, version) else FAMILIES[name].gates


def draw(name: str, seed: str, version: str) -> list[Object]:
    family = FAMILIES[name]
    if version < family.since:
        raise SystemExit(f"the family {name} needs --version {family.since} or later")
    scenario = family.scenario(name, seed, version, family.features)
    manifests = scenario.build()
    return as_beta(manifests, scenario.pick(DEVICE_BETAS[version])) if needs_betas(name, version) else manifests
