"""Causes, fixes and checks under Cluster Autoscaler."""

import json
import tempfile
import unittest
from pathlib import Path

from clouds import GROUP, JUST_NOW, CloudTest, ask, custom, full_node, group, group_node, node_pool, status_map
from asking import output, run
from objects import deployment, make, pending, running, stored

WAITING = pending(at=JUST_NOW, asks={"cpu": "2"})
OLD_STATUS = f"""Cluster-autoscaler status at 2026-03-01 10:00:00.1 +0000 UTC:
Cluster-wide:
  Health:      Healthy (ready=1 unready=0 (resourceUnready=0) notStarted=0 longNotStarted=0 registered=1 longUnregistered=0)

NodeGroups:
  Name:        {GROUP}
  Health:      Healthy (ready=1 unready=0 (resourceUnready=0) notStarted=0 longNotStarted=0 registered=1 longUnregistered=0 \
cloudProviderTarget=2 (minSize=1, maxSize=5))
               LastTransitionTime: 2026-03-01 08:00:00.1 +0000 UTC m=+1
  ScaleUp:     InProgress (ready=1 cloudProviderTarget=2)
               LastTransitionTime: 2026-03-01 09:59:00.1 +0000 UTC m=+9
  ScaleDown:   NoCandidates (candidates=0)
"""


def machine_set(most, replicas=0, **notes):
    bounds = {
        f"machine.openshift.io/cluster-api-autoscaler-node-group-{key}-size": str(size) for key, size in (("min", 0), ("max", most))
    }
    meta = {
        "namespace": "openshift-machine-api",
        "annotations": bounds | {f"machine.openshift.io/{key}": value for key, value in notes.items()},
    }
    return custom(
        "machine.openshift.io/v1beta1",
        "MachineSet",
        "worker-a",
        meta=meta,
        spec={"replicas": replicas},
        status={"readyReplicas": replicas},
    )


class Groups(CloudTest):
    def test_both_forms_of_the_status(self):
        self.assert_told(
            [*group_node(), WAITING, status_map(group(target=2, state="InProgress"))],
            "A node is on its way: general was told to grow to 2, 40s ago.",
            awaits=True,
        )
        self.assert_told([*group_node(), WAITING, status_map(text=OLD_STATUS)], "general was told to grow to 2, 60s ago.", awaits=True)

    def test_a_snapshot_keeps_the_status_and_no_other_config_map(self):
        other = stored(make("ConfigMap", "settings", data={"status": "hunter2"}))
        saved = output([*group_node(), WAITING, status_map(group(most=1)), other], "snapshot", "--to", "-")
        self.assertNotIn("hunter2", saved)
        self.assert_told(saved, ", and the group general is at its maximum of 1.")

    def test_a_support_bundle_has_them(self):
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        first, second = group_node()
        without_kind = {key: value for key, value in status_map(group(most=1)).items() if key not in ("kind", "apiVersion")}
        for path, content in {
            "nodes.json": {"kind": "NodeList", "apiVersion": "v1", "items": [first]},
            "pods/default.json": {"kind": "PodList", "apiVersion": "v1", "items": [second, WAITING]},
            "configmaps/kube-system.json": {"kind": "ConfigMapList", "apiVersion": "v1", "items": [without_kind]},
            "custom-resources/nodepools.karpenter.sh.json": [node_pool()],
        }.items():
            (root / "cluster-resources" / path).parent.mkdir(parents=True, exist_ok=True)
            (root / "cluster-resources" / path).write_text(json.dumps(content))
        saved = output(root, "snapshot", "--to", "-")
        self.assertIn("name: cluster-autoscaler-status", saved)
        self.assertIn("kind: NodePool", saved)

    def test_backoff_and_silence_are_the_cause(self):
        backoff = group(state="Backoff", error={"errorMessage": "VcpuLimitExceeded"})
        self.assert_told([*group_node(), WAITING, status_map(backoff)], "the group general is in backoff: VcpuLimitExceeded")
        self.assert_told([*group_node(), WAITING, status_map(group(), at="2026-03-01 07:00:00 +0000 UTC")], "has not run for 3h")

    def test_a_status_that_cannot_be_read_is_unknown(self):
        answer = self.answer([*group_node(), WAITING, status_map(text="nodeGroups: [")])
        self.assertEqual(answer["prospect"], "Unknown")
        self.assertIn("cannot be read", answer["detail"])

    def test_the_maximum_holds_for_all_replicas_together(self):
        objects = [*group_node(), status_map(group(most=3)), deployment(replicas=7, asks={"cpu": "2"})]
        self.assert_told(objects, "and the group general is at its maximum of 3.")
        report = ask(objects, "simulate", "--autoscale")
        self.assertEqual((report["addedNodes"], len(report["pending"])), ({"general": 2}, 3))
        self.assert_first_fix(objects, "Raise the maximum of the group general to 5")

    def test_a_machine_set_grows_from_zero_by_its_annotations(self):
        present = full_node(labels={})
        self.assertEqual(self.answer([*present, WAITING, machine_set(2)])["prospect"], "Unknown")
        objects = [*present, machine_set(1, vCPU="4", memoryMb="16384"), deployment(replicas=4, asks={"cpu": "2"})]
        fix = self.assert_first_fix(output(objects, "snapshot", "--to", "-"), "Raise the maximum of the group worker-a to 2")
        self.assertIn("kubectl annotate machinesets.machine.openshift.io worker-a", fix["commands"][0])

    def test_an_outage_counts_only_on_groups_in_other_zones(self):
        objects = [*group_node("a", "a"), *full_node("b", "b", {}), status_map(group())]
        checks = json.loads(run(objects, "check", "outage", "--autoscale", "-o", "json").stdout)["checks"]
        self.assertEqual([(each["passes"], each["addedNodes"]) for each in checks], [(False, {}), (True, {"general": 1})])

    def test_what_keeps_a_node(self):
        def unsafe(value):
            return {"annotations": {"cluster-autoscaler.kubernetes.io/safe-to-evict": value}}

        scratch = {"volumes": [{"name": "cache", "emptyDir": {}}]}
        pods = [
            running("bare", "a"),
            running("cache-1", "a", "ReplicaSet/cache", **scratch),
            running("db-1", "a", "ReplicaSet/db", meta=unsafe("false")),
            running("fine", "a", meta=unsafe("true")),
            running("queue-1", "a", "ReplicaSet/queue"),
        ]
        budget = make("PodDisruptionBudget", "queue", spec={"minAvailable": 1, "selector": {"matchLabels": {"app": "queue"}}})
        objects = [
            *group_node(),
            *group_node("b"),
            *pods,
            budget | {"apiVersion": "policy/v1"},
            status_map(group(ready=2, target=2, least=2)),
        ]
        self.assertEqual(
            [link["fact"] for link in ask(objects, "explain", "node/a")["cause"]["chain"]],
            [
                "Its group general is at its minimum of 2.",
                "default/bare has no controller.",
                "default/cache-1 has local storage, in its volume cache.",
                "default/db-1 has safe-to-evict=false.",
                "The budget queue does not let default/queue-1 go.",
                "87% of its cpu is requested, and it must be under 50%.",
                "No other node has room for default/old-a.",
            ],
        )

    def test_a_cluster_without_one_says_nothing_of_it(self):
        done = run([*group_node(), WAITING], "simulate", "-o", "json")
        self.assertNotIn("utoscal", done.stdout + done.stderr)
        self.assertNotIn("autoscaling", ask([*group_node(), WAITING], "explain")["pods"][0])


if __name__ == "__main__":
    unittest.main()
