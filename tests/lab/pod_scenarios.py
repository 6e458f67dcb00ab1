"""Random clusters for newer fields of pods and nodes."""

from __future__ import annotations

from controlplane import Object
from scenarios import EFFECTS, IMAGES, Scenario


class SometimesCrowded(Scenario):
    """Some draws have full nodes and priorities, so that the feature meets preemption."""

    crowding = 0.3

    def build(self) -> list[Object]:
        if self.chance(self.crowding):
            self.features, self.crowded = {"preemption"}, True
        return super().build()


class Resized(SometimesCrowded):
    """Running pods whose status shows other requests than their spec."""

    def requests(self) -> Object:
        requests = {"cpu": self.pick(("50m", "400m", "1", "1800m")), "memory": self.pick(("32Mi", "700Mi", "2Gi"))}
        return {name: amount for name, amount in requests.items() if self.chance(0.9)}

    def actual(self) -> Object:
        fields = {"resources": {"requests": self.requests()} if self.chance(0.9) else {}, "allocatedResources": self.requests()}
        return {name: value for name, value in fields.items() if self.chance(0.8)}

    def running_pod(self, index: int) -> Object:
        pod = super().running_pod(index)
        spec, status = pod["spec"], pod["status"]
        if self.chance(0.25):
            return pod
        for kind, field in (("containers", "containerStatuses"), ("initContainers", "initContainerStatuses")):
            status[field] = [
                {"name": each["name"], "image": each["image"], "imageID": "", "ready": True, "restartCount": 0, **self.actual()}
                for each in spec.get(kind, []) if self.chance(0.85)
            ]
        if self.version >= "1.36":
            if len(spec["containers"]) == 1 and "initContainers" not in spec and self.chance(0.5):
                spec["resources"] = {"requests": self.pick(({"cpu": "1500m"}, {"memory": "2Gi"}, {"cpu": "1600m", "memory": "2Gi"}))}
            if self.chance(0.9 if "resources" in spec else 0.3):
                status |= self.actual()
        if self.chance(0.5):
            reason = self.pick(("Infeasible", "Infeasible", "Deferred"))
            status["conditions"] = [{"type": "PodResizePending", "status": "True", "reason": reason}]
        return pod


class ImageVolumes(Scenario):
    def pod(self, name: str) -> Object:
        pod = super().pod(name)
        if self.chance(0.8):
            references = [self.pick([*IMAGES, "example.com/model", "example.com/absent:1"]) for _ in range(self.pick((1, 1, 2, 3)))]
            pod["spec"]["volumes"] = [{"name": f"v{i}", "image": {"reference": each}} for i, each in enumerate(references)]
        return pod


class DeclaredFeatures(SometimesCrowded):
    FEATURES = ("ExtendWebSocketsToKubelet", "RestartAllContainersOnContainerExits", "UserNamespacesHostNetworkSupport")

    def node(self, name: str) -> Object:
        node = super().node(name)
        if declared := [feature for feature in self.FEATURES if self.chance(0.5)]:
            node["status"]["declaredFeatures"] = declared
        return node

    def pending_pod(self, name: str) -> Object:
        pod = super().pending_pod(name)
        spec = pod["spec"]
        if self.chance(0.7):
            container = self.pick(spec["containers"] + spec.get("initContainers", []))
            sidecar = container.setdefault("restartPolicy", "Never") == "Always"
            action = "RestartAllContainers" if sidecar or self.chance(0.8) else "Restart"
            container["restartPolicyRules"] = [{"action": action, "exitCodes": {"operator": "In", "values": [42]}}]
        spec |= self.host_fields()
        return pod

    def host_fields(self) -> Object:
        return dict(self.pick(({}, {"hostUsers": False}, {"hostNetwork": True, "hostUsers": True})))


class HostUsers(DeclaredFeatures):
    """The API server takes the host's network without its users only behind a gate."""

    def host_fields(self) -> Object:
        return {"hostNetwork": True, "hostUsers": False} if self.chance(0.6) else super().host_fields()


class TaintComparisons(Scenario):
    KEYS = ("example.com/sla", "example.com/generation")

    def node(self, name: str) -> Object:
        node = super().node(name)
        if self.chance(0.8):
            values = ("0", "5", "5", "900", "950", "950", "007", "high", "", "1.5", "9223372036854775807", "9223372036854775808")
            node["spec"]["taints"] = [
                {"key": key, "value": self.pick(values), "effect": self.pick(EFFECTS)} for key in self.some(self.KEYS, 2)
            ]
        return node

    def toleration(self) -> Object:
        if self.chance(0.15):
            return super().toleration()
        value = self.pick(("-1", "0", "5", "6", "900", "1000"))
        toleration = {"key": self.pick(self.KEYS), "operator": self.pick(("Gt", "Lt")), "value": value}
        return toleration | ({"effect": self.pick(EFFECTS)} if self.chance(0.3) else {})
