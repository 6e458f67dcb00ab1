"""The autoscalers' objects are read from a real API server, with the packaged role."""

from addons import NAMED_MAPS, define_kinds
from case import LiveCase, main
from harness import shell

STATUS = "configmaps/cluster-autoscaler-status"
OBJECTS = """
{apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: pci},
 spec: {template: {spec: {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: private}}}}}
---
{apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: private}, spec: {userData: hunter2}}
---
{apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: pci-x7k2p, labels: {karpenter.sh/nodepool: pci}},
 status: {providerID: cloud://1, allocatable: {cpu: "4", pods: "9"}}}
---
{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, metadata: {name: workers}, spec: {replicas: 0}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: cluster-autoscaler-status, namespace: kube-system},
 data: {status: "nodeGroups: [{name: general, health: {cloudProviderTarget: 1, maxSize: 1}}]"}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: other, namespace: kube-system}, data: {key: hunter2}}
"""


class AutoscalersTest(LiveCase):
    def test_the_reader_gets_them_and_the_status_by_its_name_alone(self):
        self.add_node("a", 1)
        self.add_pod("pay", 2, schedulerName="default-scheduler", nodeSelector={"karpenter.sh/nodepool": "pci"})
        relay, user = self.relay(), self.account("reader", "schedscope-reader")
        reader = self.kubeconfig({"server": relay.url}, user)
        self.assertEqual(self.answer("explain", reader)["warnings"], [])

        define_kinds(self.plane)
        shell(self.plane, "kubectl create -f -", OBJECTS)
        report = self.answer("explain", reader)
        self.assertEqual(report["warnings"], [])
        self.assertIn("A node is on its way: pci-x7k2p was launched", report["workloads"][0]["cause"]["headline"])
        saved = self.call("snapshot", "--to=-", reader).stdout
        for word in ("kind: EC2NodeClass", "kind: MachineSet", "name: cluster-autoscaler-status"):
            self.assertIn(word, saved)
        self.assertNotIn("hunter2", saved)

        asked = [request.split("?")[0] for request in relay.requests if "configmaps" in request or "secrets" in request]
        self.assertEqual({request.split("/")[-1] for request in asked}, NAMED_MAPS)
        may = "kubectl auth can-i --as=system:serviceaccount:default:reader -n kube-system {} || true"
        answers = [
            shell(self.plane, may.format(what)).strip() for what in (f"get {STATUS}", "get configmaps/other", "list configmaps")
        ]
        self.assertEqual(answers, ["yes", "no", "no"])


if __name__ == "__main__":
    main()
