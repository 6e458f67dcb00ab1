"""Extenders on loopback, whose behaviour is written in a case.

A case's `extenders` maps the last part of a `urlPrefix` to a behaviour:

- `refuses`: node -> "FailedNodes", "FailedAndUnresolvableNodes", "both" or "silently";
- `scores`: node -> 0 to 10;
- `victims`: node -> "dropped", "none", "first" or "violating", for what becomes of that preemption candidate;
- `fails`: verb -> a pod's `app` label -> "status" (HTTP 500), "error" (the answer's Error) or "stranger" (an unknown node).
"""

from __future__ import annotations

import contextlib
import json
import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from controlplane import Object

# A case names this address, where nothing can listen, in place of the one that it was served at.
PLACEHOLDER = "http://127.0.0.1:0/"
BEHAVIOURS_HEAD = {"kind": "ExtenderBehaviours"}
STRANGER = "stranger"


class Server(ThreadingHTTPServer):
    """Use as a context manager."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.005}, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def answer(self, path: list[str], args: Object) -> Any:
        """None for a failure."""
        raise NotImplementedError


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_POST(self) -> None:
        args = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        answer = self.server.answer(self.path.strip("/").split("/"), args)
        body = json.dumps(answer).encode()
        self.send_response(500 if answer is None else 200)
        self.send_header("Content-Length", str(len(body)))
        with contextlib.suppress(ConnectionError):  # The scheduler is killed whenever a recording ends.
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_: Any) -> None:
        pass


def node_names(args: Object) -> list[str]:
    return list(args.get("NodeNames") or [node["metadata"]["name"] for node in args["Nodes"]["items"]])


def filtered(behaviour: Object, args: Object, stranger: bool) -> Object:
    refuses = {name: how for name, how in behaviour.get("refuses", {}).items() if name in node_names(args)}
    answer: Object = {
        field: {name: reason for name, how in refuses.items() if how in (field, "both")}
        for field, reason in (("FailedNodes", "no licence is free"), ("FailedAndUnresolvableNodes", "the node is not licensed"))
    }
    if args.get("NodeNames"):
        return answer | {"NodeNames": [name for name in args["NodeNames"] if name not in refuses] + [STRANGER] * stranger}
    return answer | {"Nodes": {"items": [node for node in args["Nodes"]["items"] if node["metadata"]["name"] not in refuses]}}


def prioritized(behaviour: Object, args: Object, stranger: bool) -> list[Object]:
    scores = behaviour.get("scores", {})
    return [{"Host": name, "Score": scores.get(name, 0)} for name in node_names(args) + [STRANGER] * stranger]


def preempted(behaviour: Object, args: Object, stranger: bool) -> Object:
    kept: Object = {STRANGER: {"Pods": []}} if stranger else {}
    for node, victims in (args.get("NodeNameToMetaVictims") or args["NodeNameToVictims"]).items():
        how = behaviour.get("victims", {}).get(node)
        pods = [{"UID": pod["UID"] if "UID" in pod else pod["metadata"]["uid"]} for pod in victims["Pods"]]
        if how != "dropped":
            kept[node] = {
                "Pods": {"none": [], "first": pods[:1]}.get(how, pods),
                "NumPDBViolations": victims["NumPDBViolations"] + (how == "violating"),
            }
    return {"NodeNameToMetaVictims": kept}


VERBS: dict[str, Callable[[Object, Object, bool], Any]] = {"filter": filtered, "prioritize": prioritized, "preempt": preempted}


class Extenders(Server):
    """Serves a case's behaviours. A pod that `concerns` refuses is passed through."""

    def __init__(self, behaviours: Object, concerns: Callable[[Object], bool] = lambda _: True) -> None:
        super().__init__()
        self.behaviours, self.concerns = behaviours, concerns

    def answer(self, path: list[str], args: Object) -> Any:
        name, verb = path
        behaviour = self.behaviours[name] if self.concerns(args["Pod"]) else {}
        failure = behaviour.get("fails", {}).get(verb, {}).get(args["Pod"]["metadata"].get("labels", {}).get("app"))
        if failure == "status":
            return None
        if failure == "error":
            return {"Error": "the licence server is away"}
        return VERBS[verb](behaviour, args, failure == STRANGER)

    def served(self, config: Any) -> Any:
        """A configuration, or a part of one, with this server's address."""
        return json.loads(json.dumps(config).replace(PLACEHOLDER, self.address))

    def unserved(self, text: str) -> str:
        return text.replace(self.address, PLACEHOLDER)
