"""What `fix` offers, in which order, and that it does what it says."""

import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import manifests as m
import yaml

DATA = Path(__file__).resolve().parents[1] / "data"
CONTROL_PLANE = "node-role.kubernetes.io/control-plane"
GENERAL = m.node("a", {"pool": "general"})
TYPO = {"nodeSelector": {"pool": "general-v2"}}
WHOLE_NODE = {"requests": {"cpu": "4"}}


def owned(child, owner):
    reference = {key: owner[key] for key in ("apiVersion", "kind")} | {key: owner["metadata"][key] for key in ("name", "uid")}
    child["metadata"]["ownerReferences"] = [reference | {"controller": True}]
    return child


def stored(manifest):
    manifest["metadata"] |= {"namespace": "default", "uid": manifest["metadata"]["name"], "creationTimestamp": "2025-01-01T00:00:00Z"}
    return manifest


def running(workload, *nodes):
    """The workload as a cluster has it, with a pod for each of the nodes. That for None waits."""
    template, name = workload["spec"]["template"], workload["metadata"]["name"]
    objects, labels = [stored(workload)], template["metadata"]["labels"]
    if workload["kind"] == "Deployment":
        labels = labels | {"pod-template-hash": "abc"}
        spec = workload["spec"] | {"template": template | {"metadata": {"labels": labels}}}
        objects.append(owned(stored(m.manifest("ReplicaSet", f"{name}-abc", "apps/v1", labels, spec=spec)), workload))
    owner = objects[-1]
    for index, node in enumerate(nodes):
        status = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]} if node else {"phase": "Pending"}
        spec = template["spec"] | ({"nodeName": node} if node else {})
        pod = m.manifest("Pod", f"{owner['metadata']['name']}-{index}", labels=labels, spec=spec, status=status)
        objects.append(owned(stored(pod), owner))
    return objects


def titles(fixes):
    return [fix["title"] for fix in fixes]


class WisdomCase(unittest.TestCase):
    maxDiff = None

    def call(self, verb, path, *arguments):
        result = subprocess.run(["kubectl-schedscope", verb, "-f", path, "-o", "json", *arguments], capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def fix(self, *objects, target="deploy/subject"):
        with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
            json.dump({"apiVersion": "v1", "kind": "List", "items": objects}, file)
            file.flush()
            return self.fix_file(file.name, target)

    def fix_file(self, path, target):
        """Every answer is held to its word."""
        answer = self.call("fix", path, target)
        for group in (answer["fixes"], answer["lastResorts"]):
            left = [(fix["dangerous"], fix["of"] - fix["places"]) for fix in group]
            self.assertEqual(left, sorted(left), "full fixes come first")
            for fix in group:
                self.check_edits(path, target, fix)
        self.assertEqual([fix["title"] for fix in answer["fixes"] if fix["evicts"] or fix["dangerous"]], [])
        return answer

    def check_edits(self, path, target, fix):
        after = self.call("explain", path, target, *(f"--edit={edit}" for edit in fix["edits"]))
        (workload,) = after["workloads"]
        made = workload["fitTogether"] + workload["ready"]
        self.assertGreater(workload["fitTogether"], 0, fix)
        # A StatefulSet in order has not made its later pods yet.
        if "statefulset" not in workload["workload"] or made == workload["desired"]:
            self.assertEqual((workload["fitTogether"], workload["waiting"]), (fix["places"], fix["of"]), fix)

    def only(self, fixes, word):
        found = [fix for fix in fixes if word in fix["title"]]
        self.assertTrue(found, f"no {word} in {titles(fixes)}")
        return found[0]

    def assert_last_resort(self, answer, word):
        self.assertNotIn(word, "\n".join(titles(answer["fixes"])))
        return self.only(answer["lastResorts"], word)

    def assert_never(self, answer, pattern):
        for fix in answer["fixes"] + answer["lastResorts"]:
            self.assertNotRegex("\n".join([fix["title"], *fix["edits"]]), pattern)


class WholeWorkloadTest(WisdomCase):
    def test_all_pods_are_placed_together(self):
        first = self.fix(GENERAL, m.deployment(8, **TYPO))["fixes"][0]
        self.assertEqual([first[key] for key in ("places", "of", "evicts", "restarts")], [8, 8, [], 0])

    def test_a_correction_that_leaves_pods_waiting_is_completed(self):
        first = self.fix(GENERAL, m.deployment(3, **TYPO, **WHOLE_NODE))["fixes"][0]
        self.assertEqual(first["title"], "Use general instead of general-v2; Add 2 nodes to general")
        self.assertEqual((first["places"], first["of"]), (3, 3))

    def test_a_partial_fix_says_so(self):
        ports = [{"containerPort": 80, "hostPort": 80}]
        cordoned = m.node("a", {CONTROL_PLANE: ""}, unschedulable=True)
        first = self.fix(cordoned, m.deployment(3, hostNetwork=True, ports=ports))["fixes"][0]
        self.assertEqual((first["title"], first["places"], first["of"]), ("Uncordon a", 1, 3))

    def test_running_pods_that_restart_are_counted(self):
        answer = self.fix(GENERAL, *running(m.deployment(3, requests={"cpu": "1400m"}), "a", "a", None))
        self.assertEqual(self.only(answer["fixes"], "Lower")["restarts"], 2)
        self.assertEqual(self.only(answer["fixes"], "Add")["restarts"], 0)

    def test_a_rollout_without_room_for_a_spare_pod_may_stop_one(self):
        answer = self.fix(GENERAL, *running(m.deployment(3, requests={"cpu": "1400m"}), "a", "a", None))
        self.assertIn('"maxUnavailable":1', self.only(answer["fixes"], "Lower")["commands"][-1])

    def test_running_pods_may_shrink_to_make_room(self):
        answer = self.fix(GENERAL, *running(m.deployment(3, requests={"cpu": "1900m"}), "a", "a", None))
        self.only(answer["fixes"], "Lower its cpu request to 1300m; Set maxUnavailable to 2")

    def test_a_new_pod_in_an_old_ones_place_is_no_gain(self):
        apart = m.affinity("podAntiAffinity", {"app": "subject"}, m.ZONE)
        nodes = [m.node(name, {m.ZONE: name}) for name in "ab"]
        self.assert_never(self.fix(*nodes, *running(m.deployment(3, affinity=apart), "a", "b", None)), "by node instead")

    def test_the_later_pods_of_a_stateful_set_count(self):
        first = self.fix(GENERAL, *running(m.stateful_set(3, **TYPO, **WHOLE_NODE), None), target="sts/subject")["fixes"][0]
        self.assertEqual(first["title"], "Use general instead of general-v2; Add 2 nodes to general")
        self.assertEqual((first["places"], first["of"]), (3, 3))

    def test_every_victim_is_named(self):
        others = [m.pod(f"batch-{name}", nodeName=name, **WHOLE_NODE) for name in "ab"]
        nodes = [m.node(name, {"pool": "general"}) for name in "ab"]
        answer = self.fix(*nodes, *others, m.priority_class("high", 100), m.deployment(priorityClassName="high", **TYPO, **WHOLE_NODE))
        fix = self.only(answer["lastResorts"], "Use general")
        self.assertEqual(sorted(fix["evicts"]), ["default/batch-a", "default/batch-b"])

    def test_a_quota_is_raised_for_all_missing_pods(self):
        subject = running(m.deployment(6, requests={"cpu": "500m"}), *"aaaa")
        refusal = "exceeded quota: compute, requested: requests.cpu=500m, used: requests.cpu=2, limited: requests.cpu=2"
        subject[1]["status"] = {"conditions": [{"type": "ReplicaFailure", "status": "True", "message": refusal}]}
        first = self.fix(GENERAL, m.quota({"requests.cpu": "2"}), *subject)["fixes"][0]
        self.assertEqual((first["title"], first["places"], first["restarts"]), ("Raise the quota compute to 3 requests.cpu", 2, 0))


class CorrectionTest(WisdomCase):
    def test_the_value_that_was_meant_leads(self):
        for rule in (TYPO, {"affinity": m.node_affinity("pool", "general-v2")}):
            self.assertEqual(self.fix(GENERAL, m.deployment(**rule))["fixes"][0]["title"], "Use general instead of general-v2")

    def test_a_label_that_only_repels_is_dropped(self):
        database = m.pod("db", nodeName="a", affinity=m.affinity("podAntiAffinity", {"tier": "db"}))
        answer = self.fix(GENERAL, database, m.deployment(labels={"tier": "db"}))
        self.assertEqual(answer["fixes"][0]["title"], "Drop its label tier=db")

    def test_a_request_that_comes_from_a_limit_follows_it(self):
        answer = self.fix(m.node("a", offers={"nvidia.com/gpu.shared": "4"}), m.deployment(limits={"nvidia.com/gpu": "1"}))
        self.assertEqual(answer["fixes"][0]["title"], "Ask for nvidia.com/gpu.shared instead of nvidia.com/gpu")

    def test_a_platform_is_never_dropped_or_swapped(self):
        linux = m.node("a", {"kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64", "beta.kubernetes.io/arch": "amd64"})
        for key, value in (("kubernetes.io/os", "windows"), ("kubernetes.io/arch", "arm64"), ("beta.kubernetes.io/arch", "arm64")):
            for rule in ({"nodeSelector": {key: value}}, {"affinity": m.node_affinity(key, value)}):
                with self.subTest(rule):
                    answer = self.fix(linux, m.deployment(**rule))
                    self.assertEqual(titles(answer["fixes"] + answer["lastResorts"]), [])
                    self.assertTrue(answer["advice"])


class CapacityTest(WisdomCase):
    def test_nodes_are_added_by_pool_and_zone(self):
        keys = (
            "eks.amazonaws.com/nodegroup", "cloud.google.com/gke-nodepool", "kubernetes.azure.com/agentpool", "karpenter.sh/nodepool",
            "machine.openshift.io/cluster-api-machineset", "cluster.x-k8s.io/deployment-name",
        )
        for key in keys:
            with self.subTest(key):
                nodes = [m.node(name, {key: "general", m.ZONE: f"east-{name}"}) for name in "ab"]
                first = self.fix(*nodes, *running(m.deployment(6, **WHOLE_NODE), "a", "b", *[None] * 4))["fixes"][0]
                self.assertEqual((first["title"], first["places"]), ("Add 4 nodes to general, 2 in each zone", 4))

    def test_nodes_go_to_the_zone_that_is_asked_for(self):
        nodes = [m.node(name, {"pool": "general", m.ZONE: f"east-{name}"}) for name in "ab"]
        answer = self.fix(*nodes, m.deployment(3, nodeSelector={m.ZONE: "east-b"}, **WHOLE_NODE))
        self.assertEqual(answer["fixes"][0]["title"], "Add 2 nodes to general, in east-b")

    def test_a_control_plane_node_is_not_copied(self):
        for taint in (None, CONTROL_PLANE):
            self.assert_never(self.fix(m.node("a", {CONTROL_PLANE: ""}, taint), m.deployment(**WHOLE_NODE)), "add-node")

    def test_a_broken_node_is_not_copied(self):
        taints = ("node.kubernetes.io/not-ready", "node.kubernetes.io/disk-pressure", "node.cloudprovider.kubernetes.io/uninitialized")
        for taint in taints:
            with self.subTest(taint):
                answer = self.fix(m.node("a", taint=taint, ready=taint != taints[0]), m.deployment())
                self.assert_never(answer, "add-node")
                self.assertEqual(answer["fixes"], [])
                self.assertTrue(answer["advice"])


class LastResortTest(WisdomCase):
    def test_evicting_and_inventing_a_priority(self):
        database = running(m.stateful_set(1, name="db", requests={"cpu": "4"}), "a")
        subject = running(m.deployment(1, nodeSelector={"pool": "general"}, **WHOLE_NODE), None)
        answer = self.fix(GENERAL, m.node("b", {"pool": "other"}), *database, *subject)
        self.assertNotRegex("\n".join(titles(answer["fixes"])), "Delete|PriorityClass")
        for word in ("Delete", "PriorityClass"):
            self.assertEqual(self.only(answer["lastResorts"], word)["evicts"], ["default/db-0"])

    def test_creating_a_missing_priority_class(self):
        answer = self.fix(GENERAL, m.deployment(priorityClassName="batch"))
        self.assertEqual(titles(answer["fixes"]), ["Drop its priorityClassName"])

    def test_another_teams_pool(self):
        data, broken = m.node("b", {"pool": "data"}, "dedicated=data"), m.node("a", taint="node.kubernetes.io/not-ready", ready=False)
        self.assert_last_resort(self.fix(broken, data, m.deployment()), "Tolerate dedicated=data")
        self.assertNotIn("dedicated", "\n".join(titles(self.fix(GENERAL, data, m.deployment(**WHOLE_NODE))["fixes"])))

    def test_its_own_pool_is_none(self):
        answer = self.fix(m.node("a", {"pool": "data"}, "dedicated=data"), m.deployment(nodeSelector={"pool": "data"}))
        self.assertEqual(answer["fixes"][0]["title"], "Tolerate dedicated=data")

    def test_a_label_for_hardware(self):
        for label in ({"accelerator": "a100"}, {"disktype": "ssd"}):
            self.assertNotIn("Label", "\n".join(titles(self.fix(GENERAL, m.deployment(nodeSelector=label))["fixes"])))

    def test_cutting_a_request_by_more_than_half(self):
        only = m.node("a", {CONTROL_PLANE: ""})
        self.assert_last_resort(self.fix(only, m.deployment(1, requests={"cpu": "9"})), "Lower its cpu request to 4")
        self.only(self.fix(only, m.deployment(1, requests={"cpu": "8"}))["fixes"], "Lower its cpu request to 4")

    def test_requests_are_round(self):
        cases = (("cpu", "43m", "60m", "40m"), ("cpu", "1430m", "2", "1400m"), ("memory", "14025Mi", "16Gi", "13Gi"))
        for resource, free, asked, written in cases:
            answer = self.fix(m.node("a", offers={resource: free}), m.deployment(1, requests={resource: asked}))
            self.assertEqual(self.only(answer["fixes"], "Lower")["title"], f"Lower its {resource} request to {written}")


class ContextTest(WisdomCase):
    def test_uncordoning_leads_where_every_suitable_node_is_cordoned(self):
        nodes = [m.node(name, {"pool": "general"}, "node.kubernetes.io/unschedulable", unschedulable=True) for name in "ab"]
        answer = self.fix(*nodes, m.node("c", {"pool": "other"}), m.deployment(nodeSelector={"pool": "general"}, **WHOLE_NODE))
        self.assertEqual(answer["fixes"][0]["commands"], ["kubectl uncordon a b"])

    def test_one_node_in_maintenance_is_left_alone(self):
        cordoned = m.node("b", {"pool": "general"}, unschedulable=True)
        answer = self.fix(GENERAL, cordoned, *running(m.deployment(**WHOLE_NODE), "a", None))
        self.assertEqual(answer["fixes"][0]["title"], "Add 1 node to general")

    def test_the_control_planes_taint_is_tolerated_only_where_there_is_no_other_node(self):
        master = m.node("master", {CONTROL_PLANE: ""}, CONTROL_PLANE)
        self.assertEqual(self.fix(master, m.deployment())["fixes"][0]["title"], f"Tolerate {CONTROL_PLANE}")
        self.assertNotIn(CONTROL_PLANE, "\n".join(titles(self.fix(master, GENERAL, m.deployment(**WHOLE_NODE))["fixes"])))


class ManagedTest(WisdomCase):
    def test_the_manager_is_named_with_a_fragment_for_its_source(self):
        operator = {"apiVersion": "example.com/v1", "kind": "Cache", "name": "shop", "uid": "1", "controller": True}
        for metadata, manager in (
            ({"annotations": {"meta.helm.sh/release-name": "shop"}}, "Helm release shop"),
            ({"annotations": {"argocd.argoproj.io/tracking-id": "shop:apps/Deployment:default/subject"}}, "Argo CD application shop"),
            ({"labels": {"kustomize.toolkit.fluxcd.io/name": "shop"}}, "Flux Kustomization shop"),
            ({"ownerReferences": [operator]}, "operator of Cache shop"),
        ):
            with self.subTest(manager):
                subject = m.deployment(1, **TYPO)
                subject["metadata"] |= metadata
                first = self.fix(GENERAL, *running(subject, None))["fixes"][0]
                self.assertEqual(first["managedBy"], manager)
                change = {"spec": {"nodeSelector": {"pool": "general"}}}
                self.assertEqual(yaml.safe_load(first["fragment"]), {"spec": {"template": change}})

    def test_nobody_is_named_for_a_plain_workload(self):
        self.assertIsNone(self.fix(GENERAL, m.deployment(**TYPO))["fixes"][0]["managedBy"])

    def test_a_job_and_a_claims_template_have_fragments_too(self):
        helm = {"annotations": {"meta.helm.sh/release-name": "shop"}}
        job, claims = m.job(**TYPO), m.stateful_set(1, m.claim_templates(storageClassName="manual"))
        job["metadata"] |= helm
        claims["metadata"] |= helm
        self.assertIn("pool: general", self.fix(GENERAL, job, target="job/subject")["fixes"][0]["fragment"])
        answer = self.fix(GENERAL, m.volume(size="8Gi", storageClassName="manual"), claims, target="sts/subject")
        self.assertIn("storage: 8Gi", answer["fixes"][0]["fragment"])


class ReportsTest(WisdomCase):
    def test_no_change_that_is_known_to_be_useless_is_offered(self):
        useless = {
            "daemonset-max-pods": "Lower",
            "gpu-resource-renamed": "^Add",
            "image-locality-scores-zero": "weight",
            "init-container-request": "request of app",
            "preemption-breaks-pdb": "(?i)budget|pdb",
            "rollout-deadlock": "anti-affinity",
            "spread-min-domains": r"^Add .*\S-?a$",
            "stacked-zone-and-anti-affinity": "anti-affinity[^;]*$",
            "volumes-in-two-zones": "^Add[^;]*$",
        }
        self.assertEqual(useless.keys(), {path.stem for path in (DATA / "reports/wrong-fix").iterdir()})
        for name, pattern in useless.items():
            with self.subTest(name):
                workloads = self.call("fix", DATA / f"reports/{name}.yaml")["workloads"]
                offered = [title for each in workloads for title in titles(each["fixes"] + each["lastResorts"])]
                self.assertTrue(offered)
                self.assertEqual([title for title in offered if re.search(pattern, title)], [])


if __name__ == "__main__":
    unittest.main()
