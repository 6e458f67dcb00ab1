"""Records what the real kubectl describes of recorded clusters.

A stand-in on loopback serves the objects as the real API server stored them, so that their UIDs, times, statuses and
events stay as they were recorded.
"""

from __future__ import annotations

import argparse
import gzip
import json
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlparse

import yaml

from controlplane import KINDS, Object

SERVED = {
    **KINDS,
    "ResourceQuota": ("v1", "resourcequotas", True),
    "Event": ("v1", "events", True),
    "Endpoints": ("v1", "endpoints", True),
    "EndpointSlice": ("discovery.k8s.io/v1", "endpointslices", True),
    "Job": ("batch/v1", "jobs", True),
    "CronJob": ("batch/v1", "cronjobs", True),
}
DESCRIBED = (
    "nodes,pods,namespaces,deployments,replicasets,replicationcontrollers,statefulsets,daemonsets,jobs,cronjobs,services,"
    "persistentvolumeclaims,persistentvolumes,storageclasses,csinodes,priorityclasses,resourcequotas,limitranges,"
    "poddisruptionbudgets"
)


def has_fields(obj: Object, selector: str) -> bool:
    for term in filter(None, selector.split(",")):
        path, _, wanted = term.partition("=")
        value: Any = obj
        for key in path.rstrip("!").split("."):
            value = (value or {}).get(key)
        if ((value or "") == wanted) == path.endswith("!"):
            return False
    return True


def answer(objects: list[Object], url: str) -> Object | None:
    """Label selectors are ignored, as kubectl goes on to check each object's owner."""
    parts = urlparse(url).path.strip("/").split("/")
    if parts == ["api"]:
        return {"kind": "APIVersions", "versions": ["v1"]}
    if parts == ["apis"]:
        versions = sorted({version for version, _, _ in SERVED.values()} - {"v1"})
        groups = [{"name": v.split("/")[0], "versions": [{"groupVersion": v, "version": "v1"}]} for v in versions]
        return {"kind": "APIGroupList", "groups": groups}
    version, rest = ("v1", parts[2:]) if parts[0] == "api" else ("/".join(parts[1:3]), parts[3:])
    kinds = {plural: kind for kind, (own, plural, _) in SERVED.items() if own == version}
    if not rest:
        resources = [{"name": p, "kind": k, "namespaced": SERVED[k][2], "verbs": ["get", "list"]} for p, k in kinds.items()]
        return {"kind": "APIResourceList", "groupVersion": version, "resources": resources}
    namespace, rest = (rest[1], rest[2:]) if rest[0] == "namespaces" and len(rest) > 2 else (None, rest)
    if rest[0] not in kinds:
        return None
    fields = parse_qs(urlparse(url).query).get("fieldSelector", [""])[0]
    items = [
        obj for obj in objects
        if obj["kind"] == kinds[rest[0]] and namespace in (None, obj["metadata"].get("namespace")) and has_fields(obj, fields)
    ]
    if len(rest) > 1:
        return next((obj for obj in items if obj["metadata"]["name"] == rest[1]), None)
    return {"apiVersion": version, "kind": f"{kinds[rest[0]]}List", "metadata": {}, "items": items}


class StandIn(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    objects: list[Object] = []

    def do_GET(self) -> None:
        found = answer(self.objects, self.path)
        body = json.dumps(found or {"apiVersion": "v1", "kind": "Status", "reason": "NotFound", "code": 404}).encode()
        self.send_response(200 if found else 404)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass


def read_cases(path: Path, every: int) -> Iterator[Object]:
    if path.suffix == ".yaml":
        documents = [each for each in yaml.safe_load_all(path.read_text()) if each]
        yield {"name": path.stem, "objects": [item for each in documents for item in each.get("items", [each])]}
    else:
        with gzip.open(path, "rt") as lines:
            yield from (json.loads(line) for line in list(lines)[::every])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="files of the corpus, or dumps in YAML")
    parser.add_argument("--kubectl", default="kubectl", help="the program")
    parser.add_argument("--every", type=int, default=1, help="take only every Nth case of a file")
    parser.add_argument("-o", "--output", type=Path, required=True, help="FILE.jsonl.gz, or FILE.txt for the bare text")
    args = parser.parse_args()

    server = ThreadingHTTPServer(("127.0.0.1", 0), StandIn)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    lines = []
    with tempfile.TemporaryDirectory() as home:
        for case in (case for path in args.files for case in read_cases(path, args.every)):
            StandIn.objects = case["objects"]
            command = [args.kubectl, f"--server=http://127.0.0.1:{server.server_port}", "describe", "-A", DESCRIBED]
            text = subprocess.run(command, env={"HOME": home}, check=True, stdout=subprocess.PIPE, text=True).stdout
            case.pop("expected", None)
            lines.append(text if args.output.suffix == ".txt" else json.dumps({**case, "text": text}) + "\n")
    content = "".join(lines).encode()
    args.output.write_bytes(content if args.output.suffix == ".txt" else gzip.compress(content, mtime=0))


if __name__ == "__main__":
    main()
