"""An API server and proxies on loopback, which misbehave as a test tells them to."""

from __future__ import annotations

import json
import os
import select
import socket
import ssl
import struct
import subprocess
import tempfile
import threading
import unittest
from collections.abc import Callable
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import BaseRequestHandler, StreamRequestHandler
from typing import Any
from urllib.parse import parse_qsl, urlsplit

Object = dict[str, Any]
NAMES = "IP:127.0.0.1,DNS:api.corp.test,DNS:api.corp.localhost,DNS:inner.test"
ITEMS = {
    "nodes": [{"metadata": {"name": "a", "uid": "1"}, "status": {"allocatable": {"cpu": "4", "memory": "8Gi", "pods": "9"}}}],
    "pods": [{"metadata": {"name": "p", "namespace": "default", "uid": "2"}, "spec": {"containers": [{"name": "c"}]}}],
}


def failure(code: int, message: str = "it broke") -> Object:
    return {"kind": "Status", "status": "Failure", "message": message, "code": code}


class Server(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, handler: type[BaseRequestHandler], certificate: Path | None) -> None:
        super().__init__(("127.0.0.1", 0), handler)
        self.address = f"127.0.0.1:{self.server_port}"
        self.ended = threading.Event()
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate, certificate.with_suffix(".key"))
            self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, *_: object) -> None:
        """Either side may hang up at any time."""

    def end(self) -> None:
        self.ended.set()
        self.shutdown()
        self.server_close()


class ApiServer(Server):
    """Serves one node and one pod. An entry of `answers`, such as "pods" or "watch pods", answers in its place."""

    def __init__(self, certificate: Path | None) -> None:
        self.answers: dict[str, Callable[[Request], object]] = {}
        self.requests: list[tuple[str, dict[str, str], Message]] = []
        self.handshakes_to_drop = 0
        super().__init__(Request, certificate)
        self.url = f"{'https' if certificate else 'http'}://{self.address}"

    def verify_request(self, *_: object) -> bool:
        self.handshakes_to_drop -= 1
        return self.handshakes_to_drop < 0

    def queries(self, subject: str) -> list[dict[str, str]]:
        return [query for each, query, _ in self.requests if each == subject]

    def header(self, name: str) -> list[str]:
        return self.requests[-1][2].get_all(name, [])


class Request(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: ApiServer

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        self.query = dict(parse_qsl(url.query))
        self.subject = ("watch " if "watch" in self.query else "") + url.path.split("/")[-1]
        self.server.requests.append((self.subject, self.query, self.headers))
        self.server.answers.get(self.subject, Request.answer_well)(self)

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.do_GET()

    def answer_well(self) -> None:
        if "watch" in self.query:
            self.send(b"", length=1)
            self.hang()
        elif self.subject == "version":
            self.send({"gitVersion": "v1.34.1"})
        else:
            self.send({"metadata": {"resourceVersion": "5"}, "items": ITEMS.get(self.subject, [])})

    def send(self, content: object, status: int = 200, length: int | None = None) -> None:
        body = content if isinstance(content, bytes) else json.dumps(content).encode() + b"\n"
        self.send_response(status)
        self.send_header("Content-Length", str(length or len(body)))
        self.end_headers()
        self.wfile.write(body)

    def hang(self) -> None:
        self.server.ended.wait()
        self.hang_up()

    def hang_up(self) -> None:
        self.close_connection = True

    def cut_short(self, content: object = b'{"items": [') -> None:
        self.send(content, length=1000)
        self.hang_up()

    def reset(self) -> None:
        self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        os.close(self.connection.detach())
        self.hang_up()

    def log_message(self, *_: object) -> None:
        """Keeps the test's output to its results."""


class Proxy(Server):
    """Speaks SOCKS5 and CONNECT. Whatever it is asked for, it leads only to `target`."""

    def __init__(self, target: ApiServer, certificate: Path | None) -> None:
        self.target = target
        self.asked_for: list[str] = []
        self.status = 200
        super().__init__(Tunnel, certificate)


class Tunnel(StreamRequestHandler):
    server: Proxy

    def handle(self) -> None:
        read = self.rfile.read
        if read(1) == b"\5":
            read(read(1)[0])
            self.wfile.write(b"\5\0")
            host = read(read(1)[0]).decode() if read(4)[3] == 3 else socket.inet_ntoa(read(4))
            self.server.asked_for.append(f"{host}:{int.from_bytes(read(2), 'big')}")
            self.wfile.write(b"\5\0\0\1" + bytes(6))
        else:
            self.server.asked_for.append(self.rfile.readline().split()[1].decode())
            while self.rfile.readline().strip():
                pass
            self.wfile.write(b"HTTP/1.1 %d -\r\nContent-Length: 0\r\n\r\n" % self.server.status)
        with socket.create_connection(("127.0.0.1", self.server.target.server_port)) as upstream:
            while True:
                for source in select.select([upstream, self.connection], [], [])[0]:
                    if not (data := source.recv(65536)):
                        return
                    (self.connection if source is upstream else upstream).sendall(data)


class StandInCase(unittest.TestCase):
    folder: Path
    certificate: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.certificate = cls.make_certificate("server")

    @classmethod
    def make_certificate(cls, name: str) -> Path:
        subprocess.run(
            f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name} -keyout {name}.key"
            f" -out {name}.crt -addext subjectAltName={NAMES}".split(), cwd=cls.folder, check=True, capture_output=True,
        )
        return cls.folder / f"{name}.crt"

    def setUp(self) -> None:
        self.serve()

    def serve(self, is_secure: bool = True) -> None:
        """Starts afresh, with a server that is well and a kubeconfig for it."""
        self.api = ApiServer(self.certificate if is_secure else None)
        self.addCleanup(self.api.end)
        self.cluster: Object = {"server": self.api.url, "certificate-authority": str(self.certificate)}
        self.user: Object = {"token": "SECRET"}

    def start(self, *arguments: str, **variables: str) -> subprocess.Popen[str]:
        kubeconfig = self.folder / "kubeconfig"
        kubeconfig.write_text(json.dumps({
            "current-context": "it", "contexts": [{"name": "it", "context": {"cluster": "it", "user": "it"}}],
            "clusters": [{"name": "it", "cluster": self.cluster}], "users": [{"name": "it", "user": self.user}],
        }))
        inherited = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        process = self.enterContext(subprocess.Popen(
            ["kubectl-schedscope", *arguments], env=inherited | {"KUBECONFIG": str(kubeconfig)} | variables,
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
        ))
        self.addCleanup(process.kill)
        return process

    def finish(self, process: subprocess.Popen[str], status: int = 0) -> tuple[str, str]:
        output, complaint = process.communicate(timeout=120)
        self.assertEqual(process.returncode, status, complaint)
        self.assertNotIn("SECRET", output + complaint)
        return output, complaint

    def explain(self, *flags: str, **variables: str) -> Any:
        return json.loads(self.finish(self.start("explain", "p", "-o", "json", *flags, **variables))[0])

    def assert_reads_all(self, *flags: str, **variables: str) -> None:
        answer = self.explain(*flags, **variables)
        self.assertEqual((answer["pods"][0]["outcome"], answer["warnings"]), ("Schedulable", []))

    def refusal(self, *flags: str, **variables: str) -> str:
        return self.finish(self.start("explain", "-A", *flags, **variables), 1)[1]
