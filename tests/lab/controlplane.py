"""A real Kubernetes control plane (etcd and kube-apiserver) on loopback, with no kubelets."""

from __future__ import annotations

import base64
import copy
import http.client
import json
import os
import secrets
import shutil
import socket
import ssl
import subprocess
import tempfile
import threading
import time
from collections.abc import Collection
from pathlib import Path
from typing import Any

Object = dict[str, Any]

RELEASES = {
    "1.30": "1.30.3", "1.31": "1.31.4", "1.32": "1.32.3", "1.33": "1.33.4", "1.34": "1.34.3", "1.35": "1.35.6", "1.36": "1.36.3",
}
NEWEST_PACKAGED = "1.34"
DEFAULT_VERSION = "1.34"
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "schedscope-lab"

# kind -> (apiVersion, plural, namespaced), in the order in which they must be created.
KINDS = {
    "Namespace": ("v1", "namespaces", False),
    "PriorityClass": ("scheduling.k8s.io/v1", "priorityclasses", False),
    "RuntimeClass": ("node.k8s.io/v1", "runtimeclasses", False),
    "LimitRange": ("v1", "limitranges", True),
    "ResourceQuota": ("v1", "resourcequotas", True),
    "Node": ("v1", "nodes", False),
    "StorageClass": ("storage.k8s.io/v1", "storageclasses", False),
    "CSIDriver": ("storage.k8s.io/v1", "csidrivers", False),
    "CSINode": ("storage.k8s.io/v1", "csinodes", False),
    "CSIStorageCapacity": ("storage.k8s.io/v1", "csistoragecapacities", True),
    "PersistentVolume": ("v1", "persistentvolumes", False),
    "PersistentVolumeClaim": ("v1", "persistentvolumeclaims", True),
    "VolumeAttachment": ("storage.k8s.io/v1", "volumeattachments", False),
    "DeviceClass": ("resource.k8s.io/v1", "deviceclasses", False),
    "ResourceSlice": ("resource.k8s.io/v1", "resourceslices", False),
    "DeviceTaintRule": ("resource.k8s.io/v1beta2", "devicetaintrules", False),
    "ResourceClaimTemplate": ("resource.k8s.io/v1", "resourceclaimtemplates", True),
    "ResourceClaim": ("resource.k8s.io/v1", "resourceclaims", True),
    "Service": ("v1", "services", True),
    "ReplicationController": ("v1", "replicationcontrollers", True),
    "Deployment": ("apps/v1", "deployments", True),
    "DaemonSet": ("apps/v1", "daemonsets", True),
    "ReplicaSet": ("apps/v1", "replicasets", True),
    "StatefulSet": ("apps/v1", "statefulsets", True),
    "PodDisruptionBudget": ("policy/v1", "poddisruptionbudgets", True),
    "Workload": ("scheduling.k8s.io/v1alpha2", "workloads", True),
    "PodGroup": ("scheduling.k8s.io/v1alpha2", "podgroups", True),
    "Pod": ("v1", "pods", True),
}
DEVICE_KINDS = ("DeviceClass", "ResourceSlice", "ResourceClaimTemplate", "ResourceClaim")
DEVICE_BETAS = {"1.32": ["resource.k8s.io/v1beta1"], "1.33": ["resource.k8s.io/v1beta1", "resource.k8s.io/v1beta2"]}
# kind -> its gate, and the first release that serves the kind in the version above.
GATED_KINDS = {
    "DeviceTaintRule": ("DRADeviceTaintRules", "1.36"),
    "Workload": ("GenericWorkload", "1.36"),
    "PodGroup": ("GenericWorkload", "1.36"),
}


class ApiError(RuntimeError):
    def __init__(self, status: int, text: str) -> None:
        super().__init__(f"HTTP {status}: {text}")
        self.status = status
        self.text = text


def binaries(version: str) -> Path:
    """The folder with etcd, kubectl and the Kubernetes servers; installed from conda-forge once."""
    prefix = CACHE / version
    if not (prefix / "bin/kube-scheduler").exists():
        if version > NEWEST_PACKAGED:
            raise SystemExit(f"{version} is not packaged: put etcd, kubectl, kube-apiserver and kube-scheduler in {prefix}/bin")
        packages = [f"kubernetes-server={RELEASES[version]}", "kubernetes-client", "etcd"]
        subprocess.run(["micromamba", "create", "-yq", "-p", prefix, "-c", "conda-forge", *packages], check=True)
    return prefix / "bin"


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def collection_path(kind: str, namespace: str | None = None, api_version: str | None = None) -> str:
    usual, plural, namespaced = KINDS[kind]
    api_version = api_version or usual
    root = "/api/v1" if api_version == "v1" else f"/apis/{api_version}"
    return f"{root}/namespaces/{namespace}/{plural}" if namespaced and namespace else f"{root}/{plural}"


def pod_owners(obj: Object) -> list[Object]:
    return [owner for owner in obj["metadata"].get("ownerReferences", []) if owner["kind"] == "Pod"]


def is_builtin(obj: Object) -> bool:
    name = obj["metadata"]["name"]
    return (obj["kind"], name) == ("Service", "kubernetes") or (
        obj["kind"] == "PriorityClass" and name.startswith("system-")
    )


class ControlPlane:
    """Use as a context manager. `admin` and `viewer` are kubeconfig files; the viewer cannot write."""

    def __init__(self, version: str = DEFAULT_VERSION, gates: str = "") -> None:
        self.version = version
        self.gates = gates
        self.gate_arguments = ["--feature-gates", gates] if gates else []
        self.bin = binaries(version)
        self.folder = Path(tempfile.mkdtemp(prefix="controlplane-"))
        self.admin = self.folder / "admin.kubeconfig"
        self.viewer = self.folder / "viewer.kubeconfig"
        self.port = free_port()
        self.kinds = {kind: served for kind in KINDS if (served := self._versions_of(kind))}
        self._tokens = {"admin": secrets.token_hex(16), "viewer": secrets.token_hex(16)}
        self._processes: list[subprocess.Popen[bytes]] = []
        self._pod_uids: dict[str, str] = {}  # The server replaces the UID that a manifest shows.
        self._thread = threading.local()

    def __enter__(self) -> ControlPlane:
        try:
            self._write_credentials()
            self._start_servers()
            self._grant_viewer()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for process in reversed(self._processes):
            process.kill()
            process.wait()
        shutil.rmtree(self.folder)

    def has_gate(self, gate: str, default_since: str | None = None) -> bool:
        settings = dict(setting.split("=") for setting in self.gates.split(",") if setting)
        return settings[gate] == "true" if gate in settings else default_since is not None and self.version >= default_since

    def spawn(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        """Starts a program that ends with the control plane; its output goes to PROGRAM.log."""
        with open(self.folder / f"{Path(program).name}.log", "wb") as log:
            process = subprocess.Popen([self.bin / program, *arguments], stdout=log, stderr=log, cwd=self.folder)
        self._processes.append(process)
        return process

    def start_scheduler(self, config: Object) -> subprocess.Popen[bytes]:
        """Starts a kube-scheduler that really binds."""
        connection = {**config.get("clientConnection", {}), "kubeconfig": str(self.admin)}
        path = self.folder / "kube-scheduler.json"
        path.write_text(json.dumps({**config, "clientConnection": connection, "leaderElection": {"leaderElect": False}}))
        return self.spawn("kube-scheduler", f"--config={path}", "--secure-port=0", *self.gate_arguments)

    def start_controllers(self, names: str) -> subprocess.Popen[bytes]:
        common = (f"--kubeconfig={self.admin}", "--leader-elect=false", "--secure-port=0", *self.gate_arguments)
        return self.spawn("kube-controller-manager", *common, f"--controllers={names}")

    def request(self, method: str, path: str, body: Object | None = None) -> Object:
        idle, self._thread.used = time.monotonic() - getattr(self._thread, "used", 0), time.monotonic()
        if not hasattr(self._thread, "connection") or idle > 60:  # The server closes it after 90 s.
            context = ssl.create_default_context(cafile=self.folder / "server.crt")
            self._thread.connection = http.client.HTTPSConnection("127.0.0.1", self.port, context=context, timeout=300)
        media = "application/merge-patch+json" if method == "PATCH" else "application/json"
        headers = {"Authorization": f"Bearer {self._tokens['admin']}", "Content-Type": media}
        try:
            self._thread.connection.request(method, path, json.dumps(body, default=str) if body else None, headers)
            response = self._thread.connection.getresponse()
            text = response.read().decode()
        except (OSError, http.client.HTTPException):
            del self._thread.connection
            raise
        if response.status >= 400:
            raise ApiError(response.status, text)
        return json.loads(text) if text.startswith("{") else {}

    def create(self, manifest: Object) -> Object:
        """Creates an object, then gives it the status and the deletion mark that the manifest shows."""
        if pod_owners(manifest):
            manifest = copy.deepcopy(manifest)
            for owner in pod_owners(manifest):
                owner["uid"] = self._pod_uids.get(owner["uid"], owner["uid"])
        kind, metadata = manifest["kind"], manifest["metadata"]
        collection = collection_path(kind, metadata.get("namespace", "default"), manifest.get("apiVersion"))
        path = f"{collection}/{metadata['name']}"
        try:
            created = self.request("POST", f"{collection}?fieldValidation=Strict", manifest)
        except ApiError as error:
            if kind != "Namespace" or error.status != 409:
                raise
            # Without a controller manager a namespace never goes away, so it is reused.
            created = self.request("PUT", path, manifest)
        if kind == "Pod" and "uid" in metadata:
            self._pod_uids[metadata["uid"]] = created["metadata"]["uid"]
        if "status" in manifest and kind != "Node":
            created = self.request("PATCH", f"{path}/status", {"status": manifest["status"]})
        if "deletionTimestamp" in metadata:
            self.request("DELETE", f"{path}?gracePeriodSeconds=3600")
        return created

    def delete(self, obj: Object) -> None:
        collection = collection_path(obj["kind"], obj["metadata"].get("namespace"), obj.get("apiVersion"))
        path = f"{collection}/{obj['metadata']['name']}"
        if obj["metadata"].get("finalizers"):
            self.request("PATCH", path, {"metadata": {"finalizers": None}})
        self.request("DELETE", f"{path}?gracePeriodSeconds=0&propagationPolicy=Background")

    def dump(self, preferred: Collection[str] = ()) -> list[Object]:
        """Every object that the scheduler reads, as `kubectl get -o json` lists it, in a preferred apiVersion if one is served."""
        objects = []
        for kind, served in self.kinds.items():
            api_version = next((each for each in served if each in preferred), served[0])
            for item in self.request("GET", collection_path(kind, api_version=api_version))["items"]:
                item["metadata"].pop("managedFields", None)
                objects.append({"apiVersion": api_version, "kind": kind, **item})
        return objects

    def clear(self) -> None:
        for obj in reversed(self.dump()):
            if obj["kind"] != "Namespace" and not is_builtin(obj):
                self.delete(obj)

    def _versions_of(self, kind: str) -> list[str]:
        if kind in DEVICE_KINDS and self.version < "1.34":
            return DEVICE_BETAS.get(self.version, []) if self.has_gate("DynamicResourceAllocation") else []
        if kind in GATED_KINDS:
            gate, since = GATED_KINDS[kind]
            return [KINDS[kind][0]] if self.has_gate(gate) and self.version >= since else []
        return [KINDS[kind][0]]

    def _write_credentials(self) -> None:
        subprocess.run(
            "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=lab -keyout server.key -out server.crt"
            " -addext subjectAltName=IP:127.0.0.1,DNS:localhost".split(),
            cwd=self.folder, check=True, capture_output=True,
        )
        (self.folder / "tokens.csv").write_text(
            f"{self._tokens['admin']},admin,1,system:masters\n{self._tokens['viewer']},viewer,2\n"
        )
        authority = base64.b64encode((self.folder / "server.crt").read_bytes()).decode()
        cluster = {"server": f"https://127.0.0.1:{self.port}", "certificate-authority-data": authority}
        for user, path in (("admin", self.admin), ("viewer", self.viewer)):
            path.write_text(json.dumps({
                "apiVersion": "v1", "kind": "Config", "current-context": "lab",
                "clusters": [{"name": "lab", "cluster": cluster}],
                "users": [{"name": user, "user": {"token": self._tokens[user]}}],
                "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": user}}],
            }, indent=2))

    def _start_servers(self) -> None:
        etcd, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
        self.spawn(
            "etcd", "--data-dir=etcd", "--unsafe-no-fsync", "--quota-backend-bytes=8000000000",
            f"--listen-client-urls={etcd}", f"--advertise-client-urls={etcd}", f"--listen-peer-urls={peer}",
            f"--initial-advertise-peer-urls={peer}", f"--initial-cluster=default={peer}",
        )
        self._etcd = etcd
        self.start_server()

    def kill_server(self) -> None:
        """Ends kube-apiserver, but not etcd."""
        self._server.kill()
        self._server.wait()

    def start_server(self) -> None:
        unstable = sorted({each for served in self.kinds.values() for each in served if not each.endswith("v1")})
        server = self._server = self.spawn(
            "kube-apiserver", f"--etcd-servers={self._etcd}", f"--secure-port={self.port}", "--client-ca-file=server.crt",
            "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none",
            "--tls-cert-file=server.crt", "--tls-private-key-file=server.key", "--token-auth-file=tokens.csv",
            "--authorization-mode=RBAC", "--enable-priority-and-fairness=false", "--allow-privileged",
            "--service-account-issuer=lab", "--service-account-key-file=server.key",
            "--service-account-signing-key-file=server.key", "--service-cluster-ip-range=10.96.0.0/16",
            "--disable-admission-plugins=ServiceAccount,TaintNodesByCondition,StorageObjectInUseProtection",
            *self.gate_arguments, *(f"--runtime-config={api_version}=true" for api_version in unstable),
        )
        deadline = time.monotonic() + 120
        while server.poll() is None and time.monotonic() < deadline:
            try:
                self.request("GET", "/readyz")
                return
            except (OSError, http.client.HTTPException, ApiError):
                time.sleep(0.2)
        raise RuntimeError("kube-apiserver did not start:\n" + (self.folder / "kube-apiserver.log").read_text()[-2000:])

    def _grant_viewer(self) -> None:
        group = "rbac.authorization.k8s.io"
        self.request("POST", f"/apis/{group}/v1/clusterroles", {
            "metadata": {"name": "viewer"},
            "rules": [{"apiGroups": ["*"], "resources": ["*"], "verbs": ["get", "list", "watch"]}],
        })
        self.request("POST", f"/apis/{group}/v1/clusterrolebindings", {
            "metadata": {"name": "viewer"},
            "roleRef": {"apiGroup": group, "kind": "ClusterRole", "name": "viewer"},
            "subjects": [{"apiGroup": group, "kind": "User", "name": "viewer"}],
        })
