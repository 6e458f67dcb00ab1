"""Reading a live cluster: verdicts, kubeconfigs, rights, and each way in which a connection fails."""

import base64
import gzip
import json
from pathlib import Path

from addons import NAMED_MAPS
from case import LiveCase, main
from compare import facets
from controlplane import ControlPlane, free_port
from harness import shell

CORPUS = Path(__file__).resolve().parent.parent / "corpus/1.34"


class EmulatingPlane(ControlPlane):
    def spawn(self, program, *arguments):
        return super().spawn(program, *arguments, *(["--emulated-version=1.32"] if program == "kube-apiserver" else []))


class ReadingTest(LiveCase):
    def certificate(self, name, subject, days):
        shell(self.plane, f"""
            openssl req -new -newkey rsa:2048 -nodes -subj {subject} -keyout {name}.key -addext subjectAltName=IP:127.0.0.1 |
            openssl x509 -req -CA server.crt -CAkey server.key -days {days} -copy_extensions copy -out {name}.crt""")
        return shell(self.plane, f"date -u +%FT%TZ -d \"$(openssl x509 -enddate -noout -in {name}.crt | cut -d= -f2)\"").strip()

    def encoded(self, name):
        return base64.b64encode((self.plane.folder / name).read_bytes()).decode()

    def token(self):
        return json.loads(self.plane.admin.read_text())["users"][0]["user"]["token"]

    def plugin(self, script):
        return {"exec": {"apiVersion": "client.authentication.k8s.io/v1", "command": "sh", "args": ["-c", script]}}

    def test_live_verdicts_equal_the_recorded_ones_and_a_snapshots(self):
        snapshot = str(self.plane.folder / "saved.yaml")
        for file in sorted(CORPUS.glob("*.jsonl.gz")):
            with self.subTest(file.name), gzip.open(file, "rt") as lines:
                case = json.loads(next(lines))
                if "extenders" in case:
                    continue
                self.plane.clear()
                for manifest in case["manifests"]:
                    self.plane.create(manifest)
                config = [f"--config={self.write('config.json', case['config'])}"] if case["config"] else []
                live = self.answer("explain", "-A", *config)["pods"]
                reports = {report["pod"]: report for report in live}
                self.assertTrue(case["expected"])
                for expected in case["expected"]:
                    for what, real, got in facets(expected, reports[expected["pod"]]):
                        self.assertEqual(got, real, f"{expected['pod']}: {what}")
                self.call("snapshot", "--to", snapshot)
                self.assertEqual(self.answer("explain", "-f", snapshot, *config)["pods"], live)

    def test_every_reading_verb_only_gets_and_needs_only_the_readers_role(self):
        self.add_node("a")
        self.add_pod("p", 9, schedulerName="default-scheduler")
        relay, user = self.relay(), self.account("reader", "schedscope-reader")
        flag, snapshot = self.kubeconfig({"server": relay.url}, user), self.plane.folder / "saved.yaml"
        for verb in (["explain", "p"], ["fix", "p"], ["simulate"], ["capacity", "p"], ["compare", "--edit=cordon a"],
                     ["snapshot", f"--to={snapshot}"]):
            answer = self.answer(*verb, flag)
            self.assertEqual((answer["warnings"], answer["kubeVersion"]), ([], "1.34.3"))
        self.assertEqual(relay.writes(), [])
        self.assertEqual({each.split("/")[-1] for each in relay.requests if "secrets" in each or "configmaps" in each}, NAMED_MAPS)
        self.assertNotIn(user["token"], snapshot.read_text())
        self.assertIn("pod/p", shell(self.plane, f"kubectl apply --dry-run=client -o name -f {snapshot}"))

    def test_pages_through_a_long_list(self):
        for number in range(520):
            self.add_node(f"n{number}")
        relay = self.relay()
        self.assertEqual(self.answer("snapshot", self.kubeconfig({"server": relay.url}))["cluster"]["nodes"], 520)
        self.assertTrue(any("/nodes?" in each and "continue=" in each for each in relay.requests))

    def test_a_forbidden_kind_is_a_doubt(self):
        self.add_node("a")
        volumes = [{"name": "v", "persistentVolumeClaim": {"claimName": "data"}}]
        self.add_pod("p", schedulerName="default-scheduler", volumes=volumes)
        shell(self.plane, "kubectl create clusterrole narrow --verb=list --resource=pods,nodes")
        answer = self.answer("explain", "p", self.kubeconfig(user=self.account("narrow", "narrow")))
        self.assertIn("persistentvolumeclaims", answer["warnings"][0])
        self.assertIn("VolumeBinding", [doubt["plugin"] for doubt in answer["pods"][0]["uncertain"]])

    def test_merges_kubeconfigs_and_takes_the_contexts_namespace(self):
        self.add_pod("here", namespace="kube-public")
        self.add_pod("there")
        context = {"name": "mine", "context": {"cluster": "lab", "user": "admin", "namespace": "kube-public"}}
        files = f"/nowhere:{self.write('first', {'current-context': 'mine', 'contexts': [context]})}:{self.plane.admin}"

        def names(*flags):
            return sorted(pod["pod"] for pod in self.answer("explain", *flags, KUBECONFIG=files)["pods"])

        self.assertEqual(names(), ["kube-public/here"])
        self.assertEqual(names("--context=lab"), ["default/there"])
        self.assertEqual(names("-A"), ["default/there", "kube-public/here"])

    def test_connects_in_each_of_kubectls_ways(self):
        self.add_node("a")
        self.certificate("client", "/O=system:masters/CN=client", 1)
        (self.plane.folder / "token").write_text(self.token() + "\n")
        head = {"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential"}
        pair = {name: (self.plane.folder / file).read_text()
                for name, file in (("clientCertificateData", "client.crt"), ("clientKeyData", "client.key"))}
        proxy = self.relay(None)
        for cluster, user in [
            ({"certificate-authority-data": None, "certificate-authority": "server.crt"}, {"tokenFile": "token"}),
            ({}, {"client-certificate": "client.crt", "client-key": "./client.key"}),
            ({}, {"client-certificate-data": self.encoded("client.crt"), "client-key-data": self.encoded("client.key")}),
            ({}, self.plugin(f"cat {self.write('with-token', head | {'status': {'token': self.token()}})}")),
            ({}, self.plugin(f"cat {self.write('with-pair', head | {'status': pair})}")),
            ({"tls-server-name": "localhost"}, None),
            ({"proxy-url": proxy.url}, None),
        ]:
            with self.subTest(cluster=cluster, user=list(user or {})):
                answer = self.answer("snapshot", self.kubeconfig(cluster, user))
                self.assertEqual((answer["cluster"]["nodes"], answer["warnings"]), (1, []))
        self.assertIn(f"CONNECT 127.0.0.1:{self.plane.port}", proxy.requests)
        careless = self.kubeconfig({"certificate-authority-data": None, "insecure-skip-tls-verify": True})
        self.assertIn("insecure-skip-tls-verify", self.call("snapshot", careless).stderr)

    def test_impersonates_as_kubectl_does(self):
        self.add_node("a")
        shell(self.plane, "kubectl create clusterrolebinding readers --clusterrole=schedscope-reader --group=readers")
        answer = self.answer("snapshot", "--as=ann", "--as-uid=7", "--as-group=x", "--as-group=readers")
        self.assertEqual(answer["cluster"]["nodes"], 1)
        self.assertIn('User "ann" cannot list resource "pods"', self.refusal("snapshot", "--as=ann"))
        self.assertIn("give --as", self.refusal("snapshot", "--as-group=readers"))
        # The server names the first thing that may not be impersonated, which shows what it made of the header.
        shell(self.plane, "kubectl create clusterrole as-anyone --verb=impersonate --resource=users")
        user = self.account("actor", "as-anyone") | {"as": "ann", "as-user-extra": {"acme.test/project": ["apollo"]}}
        complaint = self.refusal("snapshot", self.kubeconfig(user=user))
        self.assertIn('"apollo" is forbidden', complaint)
        self.assertIn('cannot impersonate resource "userextras/acme.test/project"', complaint)
        self.assertNotIn("schedscope-reader", complaint)

    def test_models_the_release_that_the_server_emulates(self):
        with EmulatingPlane() as plane:
            self.assertRegex(self.answer("snapshot", f"--kubeconfig={plane.admin}")["kubeVersion"], r"^1\.32\.")

    def test_each_failure_has_its_own_message(self):
        server_expiry = self.certificate("old-server", "/CN=old", -1)
        client_expiry = self.certificate("old-client", "/O=system:masters/CN=old", -1)
        shell(self.plane, "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=other -keyout other.key -out other.crt")
        for cluster, user, message in [
            ({"server": self.relay("old-server").url}, None, f"its certificate expired on {server_expiry}"),
            ({}, {"client-certificate": "old-client.crt", "client-key": "old-client.key"},
             f"the client certificate of the context lab expired on {client_expiry}"),
            ({"certificate-authority-data": self.encoded("other.crt")}, None, "unknown authority, not the kubeconfig's"),
            ({"tls-server-name": "other.invalid"}, None, "for another host name"),
            ({}, {"token": "SECRET"}, "(401). Log in again"),
            ({}, self.account("nobody"), "(403). Ask for the role schedscope-reader"),
            ({"server": f"https://127.0.0.1:{free_port()}"}, None, "the connection was refused"),
            ({}, self.plugin("echo SECRET; echo session over >&2; exit 4"), "ended with status 4: session over"),
            ({}, self.plugin("echo SECRET"), "printed no ExecCredential"),
            ({}, {"exec": {"command": "no-such-plugin", "installHint": "Get it from us."}}, "Get it from us."),
            ({}, {"client-certificate": "absent.crt"}, "absent.crt: No such file"),
        ]:
            with self.subTest(message):
                complaint = self.refusal("explain", self.kubeconfig(cluster, user))
                self.assertIn(message, complaint)
                self.assertNotIn("SECRET", complaint)
        self.assertIn("no context named prod. It has: lab", self.refusal("explain", "--context=prod"))


if __name__ == "__main__":
    main()
