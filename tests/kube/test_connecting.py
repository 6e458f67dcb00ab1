"""Proxies and credentials, as client-go treats them."""

import base64
import json
import socket
import unittest

from standins import Proxy, StandInCase, failure


class ProxyTest(StandInCase):
    def proxy(self, certificate=None):
        proxy = Proxy(self.api, certificate)
        self.addCleanup(proxy.end)
        return proxy

    def test_the_proxy_resolves_the_servers_name(self):
        for scheme, certificate in (("socks5", None), ("http", None), ("https", self.certificate)):
            proxy = self.proxy(certificate)
            url = f"{scheme}://{proxy.address}"
            for fields, variables in (({"proxy-url": url}, {"NO_PROXY": "*"}),
                                      ({"tls-server-name": "inner.test"}, {"HTTPS_PROXY": url})):
                with self.subTest(scheme=scheme, fields=fields):
                    proxy.asked_for.clear()
                    self.cluster = {"server": "https://api.corp.test:6443", "certificate-authority": str(self.certificate)} | fields
                    self.assert_reads_all(**variables)
                    self.assertEqual(set(proxy.asked_for), {"api.corp.test:6443"})

    def test_an_https_proxy_has_the_kubeconfigs_trust(self):
        authority = base64.b64encode(self.certificate.read_bytes()).decode()
        self.cluster = {"server": self.api.url, "certificate-authority-data": authority}
        self.cluster["proxy-url"] = f"https://{self.proxy(self.certificate).address}"
        self.assert_reads_all()
        stranger = self.proxy(self.make_certificate("stranger"))
        self.cluster["proxy-url"] = f"https://me:SECRET@{stranger.address}"
        self.assertIn(f"through the proxy https://{stranger.address}: its certificate is from an unknown", self.refusal())
        self.cluster |= {"certificate-authority-data": None, "insecure-skip-tls-verify": True}
        self.assertEqual(self.explain()["pods"][0]["outcome"], "Schedulable")

    def test_a_proxys_refusal_is_final(self):
        proxy = self.proxy()
        proxy.status = 407
        self.cluster["proxy-url"] = f"http://{proxy.address}"
        self.assertIn("407", self.refusal())
        self.assertEqual(len(proxy.asked_for), 1)

    def test_the_environment_is_read_as_go_reads_it(self):
        proxy, port = self.proxy(), self.api.server_port
        # libcurl takes a name under .localhost to loopback without asking anyone, and Go does not exempt it.
        self.cluster |= {"server": f"https://api.corp.localhost:{port}", "tls-server-name": "inner.test"}
        through = {"HTTPS_PROXY": proxy.address}
        for variables, is_used in [
            (through, True),
            ({"https_proxy": proxy.address}, True),
            ({"HTTP_PROXY": proxy.address, "ALL_PROXY": proxy.address, "all_proxy": proxy.address}, False),
            (through | {"NO_PROXY": "*.corp.localhost"}, False),
            (through | {"no_proxy": f"api.corp.localhost:{port}"}, False),
            (through | {"NO_PROXY": "api.corp.localhost:1", "no_proxy": "*"}, True),
            (through | {"NO_PROXY": "inner.test"}, True),
        ]:
            with self.subTest(variables):
                proxy.asked_for.clear()
                self.assert_reads_all(**variables)
                self.assertEqual(bool(proxy.asked_for), is_used)


class CredentialsTest(StandInCase):
    def plugin(self, script=""):
        version = "client.authentication.k8s.io/v1"
        credential = json.dumps({"apiVersion": version, "kind": "ExecCredential", "status": {"token": "SECRET"}})
        return {"exec": {"apiVersion": version, "command": "sh", "args": ["-c", f"{script}\necho '{credential}'"]}}

    def test_a_login_prompt_shows_while_the_plugin_waits(self):
        done = self.folder / "done"
        self.user = self.plugin(f"echo Enter AB-12 >&2; until [ -e {done} ] || [ ! -e {self.folder} ]; do sleep 0.05; done")
        process = self.start("explain")
        self.assertIn("Enter AB-12\n", process.stderr)
        done.touch()
        self.finish(process)

    def test_empty_fields_count_as_absent(self):
        empty = dict.fromkeys(("username", "password", "token", "tokenFile", "client-certificate", "as", "as-uid"), "")
        for user in (self.plugin(), {"auth-provider": {"name": "oidc", "config": {"id-token": "SECRET"}}}):
            self.user = empty | user
            self.assert_reads_all()
            self.assertEqual((self.api.header("Authorization"), self.api.header("Impersonate-User")), (["Bearer SECRET"], []))

    def test_a_username_is_basic_authentication(self):
        self.user = {"username": "a", "password": "b"}
        self.assert_reads_all()
        self.assertEqual(self.api.header("Authorization"), ["Basic YTpi"])
        self.user["token"] = "SECRET"
        self.assertIn("both a token and a `username`", self.refusal())

    def test_flags_replace_the_kubeconfigs_impersonation_field_by_field(self):
        def sent():
            return [self.api.header(f"Impersonate-{name}") for name in ("User", "Uid", "Group", "Extra-acme.test%2Fteam")]

        for is_secure in (True, False):
            self.serve(is_secure)
            self.user |= {"as": "ann", "as-uid": "1", "as-groups": ["a"], "as-user-extra": {"acme.test/team": ["x", "y"]}}
            self.assert_reads_all("--as=bo")
            self.assertEqual(sent(), [["bo"], ["1"], ["a"], ["x", "y"]])
            self.assert_reads_all("--as-uid=2", "--as-group=b,c", "--as-group=d")
            self.assertEqual(sent(), [["ann"], ["2"], ["b,c", "d"], ["x", "y"]])
            self.assertEqual(bool(self.api.header("Authorization")), is_secure)
        self.assertIn("line break", self.refusal("--as=bo\r\nImpersonate-Group: c"))

    def test_open_hands_the_flags_to_the_window(self):
        with socket.socket(socket.AF_UNIX) as window:
            folder = self.folder / f"schedscope-{self.folder.stat().st_uid}"
            folder.mkdir(0o700)
            window.bind(str(folder / "window"))
            window.listen()
            flags = ("--as=ann", "--as-uid=1", "--as-group=a", "--request-timeout=1m")
            self.finish(self.start("open", *flags, XDG_RUNTIME_DIR=str(self.folder)))
            with window.accept()[0] as connection:
                request = json.loads(connection.recv(65536))
        self.assertEqual([request[key] for key in ("as", "asUid", "asGroups", "requestTimeout")], ["ann", "1", ["a"], 60000])

    def test_an_auth_provider_without_a_good_token_says_what_to_do(self):
        def token(expiry):
            return "e30." + base64.urlsafe_b64encode(json.dumps({"exp": expiry}).encode()).decode().rstrip("=") + ".SECRET"

        self.api.answers = {"version": lambda request: request.send(failure(401), 401)}
        for name, config, message in [
            ("oidc", {"id-token": token(86400)}, "expired on 1970-01-02T00:00:00Z. To refresh it, run `kubectl version`"),
            ("oidc", {"id-token": token(2**40)}, "(401). Log in again"),
            ("oidc", {"refresh-token": "SECRET"}, "no OIDC token yet"),
            ("gcp", {"access-token": "SECRET"}, "with an exec plugin"),
        ]:
            self.user = {"auth-provider": {"name": name, "config": config}}
            self.assertIn(message, self.refusal())


if __name__ == "__main__":
    unittest.main(verbosity=2)
