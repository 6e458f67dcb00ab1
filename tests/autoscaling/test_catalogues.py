"""Instance types as the clouds' command lines print them."""

import unittest

from clouds import JUST_NOW, CloudTest, custom, full_node, node_pool
from asking import run
from objects import ZONE, pending

M5_LARGE = {
    "InstanceType": "m5.large",
    "VCpuInfo": {"DefaultVCpus": 2},
    "MemoryInfo": {"SizeInMiB": 8192},
    "ProcessorInfo": {"SupportedArchitectures": ["x86_64"]},
    "SupportedUsageClasses": ["on-demand", "spot"],
    "NetworkInfo": {"MaximumNetworkInterfaces": 3, "Ipv4AddressesPerInterface": 10},
}
G4DN = M5_LARGE | {"InstanceType": "g4dn.xlarge", "GpuInfo": {"Gpus": [{"Name": "T4", "Manufacturer": "NVIDIA", "Count": 1}]}}
D4 = {
    "resourceType": "virtualMachines",
    "name": "Standard_D4s_v5",
    "locationInfo": [{"location": "WestEurope", "zones": ["1", "2"]}],
    "restrictions": [{"type": "Zone", "restrictionInfo": {"zones": ["2"]}}],
    "capabilities": [{"name": "vCPUs", "value": "4"}, {"name": "MemoryGB", "value": "16"}],
}
N2 = {"name": "n2-standard-4", "guestCpus": 4, "memoryMb": 16384, "zone": "europe-west1-b"}


class Catalogues(CloudTest):
    def types_for(self, files, *objects, **spec):
        flags = [f"--instance-types={self.file(each)}" for each in files]
        cluster = [*full_node(labels={}, taints=["system"]), pending(at=JUST_NOW, **spec), *(objects or [node_pool()])]
        return self.answer(cluster, *flags)["instanceTypes"]

    def assert_most(self, files, resource, most, more, *objects):
        self.assertEqual(len(self.types_for(files, *objects, asks={resource: most})), 1)
        self.assertEqual(self.types_for(files, *objects, asks={resource: more}), [])

    def test_what_aws_leaves_of_a_machine(self):
        files = [{"InstanceTypes": [M5_LARGE]}]
        self.assert_most(files, "cpu", "1930m", "1931m")
        self.assert_most(files, "memory", "6903Mi", "6904Mi")
        self.assert_most(files, "ephemeral-storage", "17Gi", "17409Mi")

    def test_a_node_class_changes_that(self):
        spec = {"kubelet": {"maxPods": 110}, "blockDeviceMappings": [{"ebs": {"volumeSize": "100Gi"}}]}
        objects = (
            node_pool(template={"nodeClassRef": {"group": "karpenter.k8s.aws", "kind": "EC2NodeClass", "name": "big"}}),
            custom("karpenter.k8s.aws/v1", "EC2NodeClass", "big", spec=spec),
        )
        self.assert_most([{"InstanceTypes": [M5_LARGE]}], "memory", "6012Mi", "6013Mi", *objects)
        self.assert_most([{"InstanceTypes": [M5_LARGE]}], "ephemeral-storage", "89Gi", "90Gi", *objects)

    def test_labels_devices_and_zones_of_aws(self):
        offerings = {
            "InstanceTypeOfferings": [{"InstanceType": "m5.large", "Location": "b"}, {"InstanceType": "g4dn.xlarge", "Location": "c"}]
        }
        files = [{"InstanceTypes": [M5_LARGE, G4DN]}, offerings]
        self.assertEqual(self.types_for(files, asks={"nvidia.com/gpu": "1"}), ["g4dn.xlarge"])
        self.assertEqual(self.types_for(files, nodeSelector={"karpenter.k8s.aws/instance-gpu-name": "t4"}), ["g4dn.xlarge"])
        self.assertEqual(self.types_for(files, nodeSelector={"karpenter.k8s.aws/instance-generation": "5"}), ["m5.large"])
        self.assertEqual(self.types_for(files, nodeSelector={ZONE: "b"}), ["m5.large"])

    def test_azure(self):
        self.assert_most([[D4, {"resourceType": "disks"}]], "cpu", "3860m", "3861m")
        self.assertEqual(
            self.types_for([[D4]], nodeSelector={ZONE: "westeurope-1", "karpenter.azure.com/sku-family": "D"}), [D4["name"]]
        )
        self.assertEqual(self.types_for([[D4]], nodeSelector={ZONE: "westeurope-2"}), [])

    def test_google(self):
        self.assert_most([[N2]], "cpu", "3920m", "3921m")
        self.assertEqual(self.types_for([[N2, N2 | {"zone": "europe-west1-c"}]], nodeSelector={ZONE: "europe-west1-b"}), [N2["name"]])

    def test_a_bad_file_names_its_place(self):
        for content, words in (
            ({"InstanceTypes": [{"InstanceType": "x"}]}, "InstanceTypes[0]"),
            ({"a": 1}, "no list of instance types"),
        ):
            done = run(full_node(), "explain", f"--instance-types={self.file(content)}")
            self.assertEqual(done.returncode, 1)
            self.assertIn(words, done.stderr)


if __name__ == "__main__":
    unittest.main()
