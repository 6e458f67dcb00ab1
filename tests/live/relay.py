"""Loopback stand-ins between the product and the real API server, to see its requests and to act between them."""

from __future__ import annotations

import contextlib
import http.client
import select
import socket
import ssl
import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from harness import ControlPlane


class Relay(ThreadingHTTPServer):
    """Passes requests on. Without a certificate it is a CONNECT proxy, which leads only to the control plane."""

    def __init__(self, plane: ControlPlane, certificate: str | None = "server") -> None:
        super().__init__(("127.0.0.1", 0), RelayHandler)
        self.plane = plane
        self.requests: list[str] = []
        self.expired_watches = 0
        self.before: Callable[[str], object] = lambda _: None
        self.url = f"{'https' if certificate else 'http'}://127.0.0.1:{self.server_port}"
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(plane.folder / f"{certificate}.crt", plane.folder / f"{certificate}.key")
            self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.socket.listen(256)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_: object) -> None:
        """Either side may hang up at any time."""

    def writes(self) -> list[str]:
        return [request for request in self.requests if not request.startswith("GET ")]


class RelayHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Relay

    def pass_on(self) -> None:
        request, plane = f"{self.command} {self.path}", self.server.plane
        self.server.requests.append(request)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.before(request)
        context = ssl.create_default_context(cafile=plane.folder / "server.crt")
        with contextlib.closing(http.client.HTTPSConnection("127.0.0.1", plane.port, context=context)) as upstream:
            upstream.request(self.command, self.path, body, dict(self.headers))
            answer = upstream.getresponse()
            self.send_response(answer.status)
            for name in ("Content-Encoding", "Retry-After"):
                if value := answer.getheader(name):
                    self.send_header(name, value)
            self.send_header("Transfer-Encoding", "chunked")
            self.end_headers()
            while chunk := answer.read1():
                self.server.expired_watches += b'"code":410' in chunk
                self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
            self.wfile.write(b"0\r\n\r\n")

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = pass_on

    def do_CONNECT(self) -> None:
        self.server.requests.append(f"CONNECT {self.path}")
        self.close_connection = True
        with socket.create_connection(("127.0.0.1", self.server.plane.port)) as upstream:
            self.send_response(200)
            self.end_headers()
            while True:
                for source in select.select([upstream, self.connection], [], [])[0]:
                    if not (data := source.recv(65536)):
                        return
                    (self.connection if source is upstream else upstream).sendall(data)

    def log_message(self, *_: object) -> None:
        """Keeps the test's output to its results."""
