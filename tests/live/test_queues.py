"""The job queues' objects are read from a real API server, with the packaged role."""

from addons import define_kinds
from case import LiveCase, main
from harness import shell

OBJECTS = """
{apiVersion: kueue.x-k8s.io/v1beta1, kind: ResourceFlavor, metadata: {name: plain}}
---
{apiVersion: kueue.x-k8s.io/v1beta1, kind: ClusterQueue, metadata: {name: team-a}, spec: {namespaceSelector: {},
 resourceGroups: [{coveredResources: [cpu], flavors: [{name: plain, resources: [{name: cpu, nominalQuota: 2}]}]}]}}
---
{apiVersion: kueue.x-k8s.io/v1beta1, kind: LocalQueue, metadata: {name: batch}, spec: {clusterQueue: team-a}}
---
{apiVersion: kueue.x-k8s.io/v1beta1, kind: Workload, metadata: {name: ray}, spec: {queueName: batch, podSets: [{count: 3,
 template: {spec: {containers: [{name: a, env: [{name: KEY, value: hunter2}], resources: {requests: {cpu: "1"}}}]}}}]}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: yunikorn}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: yunikorn-configs, namespace: yunikorn},
 data: {other: hunter2, queues.yaml: "partitions: [{queues: [{name: root}]}]"}}
"""


class QueuesTest(LiveCase):
    def test_the_reader_gets_them_and_a_printed_fix_works(self):
        self.add_node("a", 4)
        self.add_pod("spark", 1, schedulerName="yunikorn")
        define_kinds(self.plane)
        shell(self.plane, "kubectl create -f -", OBJECTS)
        reader = self.kubeconfig({"server": self.relay().url}, self.account("reader", "schedscope-reader"))

        def headlines():
            return {each["group"]: each["cause"]["headline"] for each in self.answer("explain", reader)["queued"]}

        self.assertEqual(
            headlines(),
            {
                "default/ray": "Queue team-a can never give more than 2 cpu; it asks for 3.",
                "default/yunikorn-default-autogen": "It names no queue, and no placement rule gives it one.",
            },
        )
        self.assertNotIn("hunter2", self.call("snapshot", "--to=-", reader).stdout)
        (ray,) = (each for each in self.answer("fix", reader)["workloads"] if each["workload"].endswith("/ray"))
        shell(self.plane, ray["fixes"][0]["commands"][0])
        self.assertEqual(headlines()["default/ray"], "Kueue would admit it to the queue team-a.")


if __name__ == "__main__":
    main()
