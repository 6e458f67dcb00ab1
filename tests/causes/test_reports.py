"""Clusters that were rebuilt from public bug reports."""

import gzip
import json
import re
import unittest

from asking import DATA, CauseTest, ask, first_remedy, output, story

# The file, its target, the code, what the headline or the chain names, and a pattern for the first remedy.
BEHIND_THE_FILTER = [
    ("no-network-plugin", "kube-system deploy/dns", "NodeNotReady",
     ["All 3 nodes", "cni plugin not initialized"], "Install a network plugin"),
    ("local-volumes-too-small", "ledger sts/journal", "VolumeTooSmall", ["10Gi", "7820Mi"], "7820Mi|7Gi|larger"),
    ("no-default-storage-class", "metrics deploy/tsdb", "NoDefaultStorageClass", ["no class is the default"], "block-ssd"),
    ("csi-driver-not-installed", "search sts/index", "NotProvisioned", ["ebs.csi.aws.com", "CSINode"], "Install .* ebs.csi.aws.com"),
    ("device-plugin-never-starts", "vision deploy/detector", "ResourceNotOffered",
     ["daemonset/nvidia-device-plugin", "wants no node"], "feature-labeller tolerate"),
    ("quota-needs-init-resources", "billing sts/sql", "QuotaNeedsResources", ["prepare"], "prepare|LimitRange"),
    ("toleration-for-old-master-taint", "netpolicy policy-sync-6d5f8b7c9-b7k2p", "Taint",
     ["node-role.kubernetes.io/master", "old name"], "(?i)tolerat.*node-role.kubernetes.io/control-plane"),
    ("spread-counts-old-revision", "cache deploy/front", "Fits", ["outgoing revision"], r"matchLabelKeys: \[pod-template-hash\]"),
]

AT_THE_FILTER = {
    "attach-limit-leftovers": "AttachLimit",
    "balanced-allocation-no-requests": "Fits",
    "daemonset-max-pods": "PodLimit",
    "gpu-resource-renamed": "ResourceNotOffered",
    "image-locality-scores-zero": "Fits",
    "init-container-request": "NoRoom",
    "memory-in-millibytes": "Fits",
    "nominated-pod-holds-room": "NoRoom",
    "preemption-breaks-pdb": "Preempting",
    "rollout-deadlock": "RolloutDeadlock",
    "spread-min-domains": "Spread",
    "stacked-zone-and-anti-affinity": "VolumeElsewhere",
    "volumes-in-two-zones": "VolumeElsewhere",
}


def dump(name):
    return DATA / f"causes/{name}.yaml"


def described():
    """What tests/lab/describe.py recorded of the dumps."""
    with gzip.open(DATA / "causes/described.jsonl.gz", "rt") as lines:
        return {case["name"]: case["text"] for case in map(json.loads, lines)}


class Reports(CauseTest):
    def check_all(self, source_of):
        for name, target, code, words, remedy in BEHIND_THE_FILTER:
            with self.subTest(name):
                source, arguments = source_of(name), ["-n", *target.split()]
                self.assert_cause(story(source, *arguments)["cause"], code, *words)
                self.assertRegex(first_remedy(ask(source, "fix", *arguments)), remedy)

    def test_dumps(self):
        self.assertCountEqual([dump(row[0]) for row in BEHIND_THE_FILTER], DATA.glob("causes/*.yaml"))
        self.check_all(dump)

    def test_snapshots_keep_the_conditions_and_events(self):
        self.check_all(lambda name: output(dump(name), "snapshot", "--to", "-"))

    def test_describe_text(self):
        self.check_all(described().get)

    def test_where_describe_omits_the_rule_the_clusters_own_word_counts(self):
        # With the nodes' taints gone, the text shows nothing that holds the pods.
        text = re.sub(r"(?s)Taints:.*?\n(?=Unschedulable)", "Taints:             <none>\n", described()["no-network-plugin"])
        for reasons, code in (
            ("1 node(s) had untolerated taint(s), 2 node(s) didn't match pod anti-affinity rules", "PodAntiAffinity"),
            ("3 node(s) didn't match Pod's node affinity/selector", "NodeAffinity"),
            ("1 Insufficient cpu, 2 node(s) didn't match Pod's node affinity/selector", "NoRoom"),
            ("3 node(s) had untolerated taint(s)", "Fits"),
        ):
            with self.subTest(code):
                said = re.sub(r"0/3 nodes are available: .*", f"0/3 nodes are available: {reasons}.", text)
                self.assert_cause(story(said, "-n", "kube-system", "deploy/dns")["cause"], code)

    def test_a_described_pod_without_conditions_or_events_has_met_no_scheduler(self):
        text = re.sub(r"(?m)^.*(FailedScheduling|PodScheduled +False).*\n", "", described()["toleration-for-old-master-taint"])
        text = text.replace("node-role.kubernetes.io/master:", "node-role.kubernetes.io/control-plane:")
        self.assert_cause(story(text)["cause"], "SchedulerAbsent")

    def test_a_new_node_is_no_fix_where_it_would_be_as_broken(self):
        report = ask(dump("no-network-plugin"), "fix", "-n", "kube-system", "deploy/dns")
        self.assertEqual([fix["title"] for fix in report["fixes"] if fix["title"].startswith("Add")], [])

    def test_causes_at_the_failing_filter(self):
        for path in DATA.glob("reports/*.yaml"):
            with self.subTest(path.stem):
                self.assert_cause(ask(path, "explain")["workloads"][0]["cause"], AT_THE_FILTER[path.stem])


if __name__ == "__main__":
    unittest.main()
