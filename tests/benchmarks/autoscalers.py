"""What judging Karpenter adds to `explain`."""

from __future__ import annotations

import json
from collections.abc import Iterator

from bench import Bench, Row, duration, median_run
from controlplane import Object

POOLS, TYPES = 20, 1000
FAMILY = "karpenter.k8s.aws/instance-family"


def instance_type(index: int) -> Object:
    family, cores = f"f{index // 8}", 1 << index % 8
    size = {"cpu": str(cores), "memory": f"{cores * 4}Gi", "pods": "110"}
    offerings = [{"zone": f"zone-{zone}", "capacityType": kind, "price": cores} for zone in "abc" for kind in ("on-demand", "spot")]
    labels = {FAMILY: family, "karpenter.k8s.aws/instance-cpu": str(cores), "kubernetes.io/os": "linux"}
    return {"name": f"{family}.{cores}", "labels": labels, "capacity": size, "offerings": offerings}


def node_pool(index: int) -> Object:
    """Half are tainted, and the limits let about half of the pods that fit nowhere have a node."""
    families = [f"f{number}" for number in range(TYPES // 8) if number % 4 != index % 4]
    template = {
        "requirements": [{"key": FAMILY, "operator": "In", "values": families}],
        "taints": [{"key": "dedicated", "value": str(index), "effect": "NoSchedule"}] * (index % 2),
    }
    metadata = {"name": f"pool-{index}", "uid": f"pool-{index}"}
    spec = {"weight": index + 1, "limits": {"cpu": "80"}, "template": {"spec": template}}
    return {"apiVersion": "karpenter.sh/v1", "kind": "NodePool", "metadata": metadata, "spec": spec}


def autoscalers(bench: Bench) -> Iterator[Row]:
    pools, types = bench.folder / "pools.json", bench.folder / "types.json"
    pools.write_text("\n".join(json.dumps(node_pool(index)) for index in range(POOLS)))
    types.write_text(json.dumps([instance_type(index) for index in range(TYPES)]))
    screen = [word for word in bench.command("explain", bench.cluster()) if word != "--timings"]
    without = median_run(*screen).seconds
    own = median_run(*screen, f"--filename={pools}", f"--instance-types={types}").seconds
    what = f"The first screen, with {POOLS} pools and {TYPES:,} types"
    yield Row(what, duration(own), f"without them, {duration(without)}", f"{own / without:.2f}×", "1.5×")
