"""Random clusters for the kinds of volume, and the gates, that the family `volumes` leaves out."""

from __future__ import annotations

from controlplane import Object
from oracle import CONFIG_HEAD
from scenarios import CSI, HOST, ZONE, ZONES, Scenario, expression, owned_by

LATE = "WaitForFirstConsumer"
# A volume's field -> its plugin, and the CSI driver that took over.
MIGRATED = {
    "awsElasticBlockStore": ("kubernetes.io/aws-ebs", "ebs.csi.aws.com"),
    "gcePersistentDisk": ("kubernetes.io/gce-pd", "pd.csi.storage.gke.io"),
    "azureDisk": ("kubernetes.io/azure-disk", "disk.csi.azure.com"),
    "cinder": ("kubernetes.io/cinder", "cinder.csi.openstack.org"),
    "portworxVolume": ("kubernetes.io/portworx-volume", "pxd.portworx.com"),
}


def claim_spec(storage_class: str, size: str) -> Object:
    return {"accessModes": ["ReadWriteOnce"], "storageClassName": storage_class, "resources": {"requests": {"storage": size}}}


class Ephemeral(Scenario):
    """Claims as their controller leaves them: the pod's own, not yet made, or another's."""

    def pod(self, name: str) -> Object:
        pod = super().pod(name)
        for volume in ("scratch", "spill")[: self.pick((0, 1, 1, 1, 2))]:
            spec = claim_spec(self.pick(("zonal", "zonal", "local")), self.pick(("1Gi", "10Gi", "50Gi")))
            pod["spec"].setdefault("volumes", []).append({"name": volume, "ephemeral": {"volumeClaimTemplate": {"spec": spec}}})
            state = "own" if name.startswith("running") else self.pick(("own",) * 12 + ("missing", "foreign"))
            if state != "missing":
                claim = self.add("PersistentVolumeClaim", f"{name}-{volume}", pod["metadata"]["namespace"], spec=dict(spec))
                claim["metadata"] |= owned_by(pod) if state == "own" else {}
                if name.startswith("running") or self.chance(0.3):
                    where = self.pick((None, expression(ZONE, "In", *self.some(ZONES, 2))))
                    self.bind(claim, self.volume(f"pv-{name}-{volume}", "zonal", where, "Bound"))
        return pod

    def uses(self, feature: str, probability: float) -> bool:
        return super().uses(feature, probability / 3)


class InTree(Scenario):
    """Disks of the cloud providers, inline and behind claims, on nodes that may or may not say that they migrated."""

    def add_cluster_objects(self) -> None:
        self.sources = self.some(list(MIGRATED), 2)
        for source in self.sources:
            self.add("StorageClass", source.lower(), provisioner=MIGRATED[source][0], volumeBindingMode=LATE)
        for node in self.nodes:
            if self.chance(0.85):
                drivers = [
                    {"name": MIGRATED[source][1], "nodeID": node, "allocatable": {"count": self.pick((1, 2, 2, 3, 4))}}
                    for source in self.sources if self.chance(0.9)
                ]
                csi_node = self.add("CSINode", node, spec={"drivers": drivers})
                if self.chance(0.55):
                    plugins = ",".join(MIGRATED[source][0] for source in self.sources if self.chance(0.85))
                    csi_node["metadata"]["annotations"] = {"storage.alpha.kubernetes.io/migrated-plugins": plugins}

    def disk(self, source: str, name: str) -> Object:
        uri = f"/subscriptions/s/resourceGroups/g/providers/Microsoft.Compute/disks/{name}"
        fields: Object = {
            "awsElasticBlockStore": {"volumeID": self.pick((f"vol-{name}", f"vol-{name}", f"aws://zone-a/vol-{name}"))},
            "gcePersistentDisk": {"pdName": name},
            "azureDisk": {"diskName": name, "diskURI": uri, "kind": "Managed"},
            "iscsi": {"targetPortal": "storage.example.com", "iqn": f"iqn.2026-01.com.example:{name}", "lun": 0},
            "rbd": {"monitors": self.some(("mon-a", "mon-b"), 2), "image": name},
        }.get(source, {"volumeID": name})
        return {source: fields | ({"readOnly": True} if self.chance(0.35) else {})}

    def pod(self, name: str) -> Object:
        pod = super().pod(name)
        pod["spec"]["volumes"] = [{"name": f"v{i}", **self.mounted(pod, f"{name}-{i}")} for i in range(self.pick((0, 1, 1, 2, 2)))]
        return pod

    def mounted(self, pod: Object, name: str) -> Object:
        source, disk = self.pick(self.sources), f"d{self.random.randrange(6)}"
        if self.chance(0.5):
            return self.disk(source if self.chance(0.8) else self.pick(("iscsi", "rbd")), disk)
        claim = self.add("PersistentVolumeClaim", name, pod["metadata"]["namespace"], spec=claim_spec(source.lower(), "1Gi"))
        if self.chance(0.7):
            volume = self.volume(f"pv-{name}", source.lower(), None, "Bound")
            if self.chance(0.75):
                del volume["spec"]["csi"]
                volume["spec"] |= self.disk(source, disk)
            else:
                volume["spec"]["csi"] = {"driver": MIGRATED[source][1], "volumeHandle": self.pick((disk, f"vol-{disk}"))}
            if self.chance(0.3):
                label = self.pick((ZONE, "failure-domain.beta.kubernetes.io/zone"))
                volume["metadata"]["labels"] = {label: "__".join(self.some(ZONES, 2))}
            self.bind(claim, volume)
        return {"persistentVolumeClaim": {"claimName": name}}


class CapacityScoring(Scenario):
    """A class has at most one capacity on a node: of several, the scheduler scores whichever it lists first."""

    def add_storage(self) -> None:
        self.add("StorageClass", "instant", provisioner=CSI, volumeBindingMode="Immediate")
        self.add("StorageClass", "local", provisioner="kubernetes.io/no-provisioner", volumeBindingMode=LATE)
        self.add("StorageClass", "untracked", provisioner="nfs.csi.example.com", volumeBindingMode=LATE)
        self.add("CSIDriver", CSI, spec={"storageCapacity": True})
        for name, key, values in (("zonal", ZONE, ZONES), ("lvm", HOST, self.nodes)):
            self.add("StorageClass", name, provisioner=CSI, volumeBindingMode=LATE)
            for value in values:
                if self.chance(0.9):
                    self.add("CSIStorageCapacity", value, "default", storageClassName=name, nodeTopology={"matchLabels": {key: value}},
                             capacity=self.pick(("12Gi", "30Gi", "64G", "100Gi", "1Ti")),
                             **self.pick(({}, {}, {"maximumVolumeSize": "20Gi"})))
        for node in self.nodes:
            for index in range(self.pick((0, 1, 2, 2))):
                self.volume(f"local-{node}-{index}", "local", expression(HOST, "In", node), "Available")
            if self.chance(0.2):
                self.volume(f"lvm-{node}", "lvm", expression(HOST, "In", node), "Available")
        if self.chance(0.4):
            points = (self.pick((0, 10)), self.pick((30, 50)), self.pick((90, 100)))
            shape = [{"utilization": point, "score": self.random.randint(0, 10)} for point in points]
            self.objects.append({**CONFIG_HEAD, "profiles": [{"pluginConfig": [{"name": "VolumeBinding", "args": {"shape": shape}}]}]})

    def pending_pod(self, name: str) -> Object:
        pod = super().pending_pod(name)
        pod["spec"]["volumes"] = pod["spec"].get("volumes", []) if self.chance(0.15) else []
        for index, size in enumerate(self.some(("1Gi", "4Gi", "5G", "9Gi", "25Gi"), 3)):
            spec = claim_spec(self.pick(("zonal", "zonal", "lvm", "lvm", "local", "local", "untracked")), size)
            self.add("PersistentVolumeClaim", f"{name}-data-{index}", pod["metadata"]["namespace"], spec=spec)
            pod["spec"]["volumes"].append({"name": f"data-{index}", "persistentVolumeClaim": {"claimName": f"{name}-data-{index}"}})
        return pod


class MissingDrivers(Scenario):
    """Only one driver insists on being installed: of two that are missing, the scheduler names either."""

    def add_storage(self) -> None:
        super().add_storage()
        driver = next((each for each in self.objects if each["kind"] == "CSIDriver"), None) or self.add("CSIDriver", CSI, spec={})
        driver["spec"] |= self.pick(({"preventPodSchedulingIfMissing": True},) * 6 + ({"preventPodSchedulingIfMissing": False}, {}))
        for csi_node in (each for each in self.objects if each["kind"] == "CSINode"):
            own = {"name": CSI, "nodeID": csi_node["metadata"]["name"]}
            if self.chance(0.4):
                csi_node["spec"]["drivers"] = self.pick(([], [own], [own | {"name": "other.csi.example.com"}]))

    def uses(self, feature: str, probability: float) -> bool:
        return super().uses(feature, 0.9)
