"""Serves the large cluster while its pods come and go. A real API server on the same cores could not keep up."""

from __future__ import annotations

import contextlib
import itertools
import json
import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

import large
from bench import NODES, PENDING
from controlplane import KINDS, Object
from hard_cases import stored

EVENTS_A_SECOND, PAGE = 500, 500


def replacements(pods: list[Object]) -> Iterator[Object]:
    """Each running pod in turn is deleted, and comes back under a name that was never used."""
    running = [pod for pod in pods if "nodeName" in pod["spec"]]
    for serial in itertools.count():
        pod = running[serial * 7919 % len(running)]
        yield {"type": "DELETED", "object": pod}
        pod["metadata"]["name"] = f"new-{serial}"
        yield {"type": "ADDED", "object": stored(pod)}


class Handler(BaseHTTPRequestHandler):
    collections: dict[str, list[Object]] = {}
    watched = 0

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        query, plural = parse_qs(url.query), url.path.rpartition("/")[2]
        items = self.collections.get(plural, [])
        self.send_response(200)
        self.end_headers()
        if plural == "version":
            self.send({"gitVersion": "v1.34.3"})
        elif "watch" not in query:
            end = int(query.get("continue", ["0"])[0]) + PAGE
            self.send(
                {
                    "metadata": {"resourceVersion": "1", "continue": str(end) if end < len(items) else ""},
                    "items": items[end - PAGE : end],
                }
            )
        elif plural == "pods":
            with contextlib.suppress(ConnectionError):
                self.stream(replacements(items))
        else:
            self.rfile.read()

    def stream(self, events: Iterator[Object]) -> None:
        start = time.monotonic()
        for count, event in enumerate(events):
            time.sleep(max(0, start + count / EVENTS_A_SECOND - time.monotonic()))
            Handler.watched += self.send(event)

    def send(self, value: Object) -> int:
        return self.wfile.write(json.dumps(value).encode() + b"\n")

    def log_message(self, *_: Any) -> None:
        pass


@contextlib.contextmanager
def busy_server(folder: Path) -> Iterator[Path]:
    """Gives a kubeconfig."""
    Handler.collections = {}
    Handler.watched = 0
    for item in large.objects(NODES, NODES * large.REPLICAS, PENDING):
        item["metadata"]["resourceVersion"] = "1"
        Handler.collections.setdefault(KINDS[item["kind"]][1], []).append(stored(item))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        kubeconfig = folder / "busy.kubeconfig"
        kubeconfig.write_text(json.dumps({
            "current-context": "busy", "contexts": [{"name": "busy", "context": {"cluster": "busy"}}],
            "clusters": [{"name": "busy", "cluster": {"server": f"http://127.0.0.1:{server.server_port}"}}],
        }))
        try:
            yield kubeconfig
        finally:
            server.shutdown()
