"""The kinds that autoscalers and job queues add to a cluster, without their controllers."""

import json

from harness import shell

# The only ConfigMaps that are ever asked for.
NAMED_MAPS = {"cluster-autoscaler-status", "volcano-scheduler-configmap", "yunikorn-configs", "yunikorn-defaults"}
KINDS = {
    "karpenter.sh/v1": "NodePool NodeClaim",
    "karpenter.k8s.aws/v1": "EC2NodeClass",
    "cluster.x-k8s.io/v1beta1": "MachineSet",
    "kueue.x-k8s.io/v1beta1": "ClusterQueue LocalQueue Workload ResourceFlavor Cohort AdmissionCheck WorkloadPriorityClass",
    "scheduling.volcano.sh/v1beta1": "Queue PodGroup",
}
NAMESPACED = ("MachineSet", "LocalQueue", "Workload", "PodGroup")


def definition(api_version, kind):
    group, version = api_version.split("/")
    plural = kind.lower() + ("es" if kind.endswith("s") else "s")
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.{group}"},
        "spec": {
            "group": group,
            "scope": "Namespaced" if kind in NAMESPACED else "Cluster",
            "names": {"kind": kind, "plural": plural},
            "versions": [{"name": version, "served": True, "storage": True, "schema": schema}],
        },
    }


def define_kinds(plane):
    definitions = (json.dumps(definition(version, kind)) for version, kinds in KINDS.items() for kind in kinds.split())
    shell(plane, "kubectl apply -f - && kubectl wait crd --all --for=condition=Established", "\n".join(definitions))
