"""Records what the real Volcano scheduler decides for each waiting PodGroup.

A scenario is recorded twice, each time by a new scheduler: once for a single pass, and once until nothing changes.
The log gives the node scores, which show where the scheduler drew lots; the API server gives the rest.
"""

from __future__ import annotations

import re
import time
from pathlib import Path

import yaml
from batch_cases import Unsteady, agreed, changes, clear, create, listed, next_second, running, snapshot, wait_for
from controlplane import KINDS, ApiError, ControlPlane, Object
from oracle import key
from volcano_scenarios import CONFIG_KEY, GROUP, Scenario

END_OF_PASS = "End scheduling ..."
BIND = re.compile(r"add bind task (\S+)")
SCORES = re.compile(r"nodeScoreMap for task<(\S+)> is: map\[(.*)\]")
MISFIT = re.compile(r"0/\d+ nodes|Task ")
TIE, CLOSE = 1e-9, 0.05


def prepare(plane: ControlPlane, kit: Path) -> None:
    for path in sorted(kit.glob("*.yaml")):
        definition = yaml.load(path.read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        plane.request("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", definition)
    plane.kinds |= {kind: [row[0]] for kind, row in KINDS.items() if "volcano" in row[0]}

    def served() -> bool:
        try:
            return bool(plane.dump())
        except ApiError:
            return False

    wait_for("the CRDs", served)


def group_of(pod: Object) -> str:
    return f"{pod['metadata']['namespace']}/{pod['metadata'].get('annotations', {}).get(GROUP)}"


def has_landed(plane: ControlPlane, log: str) -> bool:
    """Binds and events are sent in the background. A waiting group's warning is the last event of a pass."""
    queues = {queue["metadata"]["name"] for queue in listed(plane, "Queue")}
    waiting = {
        key(group) for group in listed(plane, "PodGroup")
        if group["status"]["phase"] not in ("Running", "Completed") and group["spec"]["queue"] in queues
    }
    warned = {key({"metadata": event["involvedObject"]}) for event in listed(plane, "Event") if event["type"] == "Warning"}
    bound = {key(pod) for pod in listed(plane, "Pod") if pod["spec"].get("nodeName")}
    return waiting <= warned and set(BIND.findall(log)) <= bound


def run_scheduler(plane: ControlPlane, kit: Path, config: str, settle: bool) -> str:
    """Returns the log."""
    log, path = plane.folder / "volcano.log", plane.folder / "volcano" / CONFIG_KEY
    path.parent.mkdir(exist_ok=True)
    path.write_text(config)
    command = [
        str(kit / "vc-scheduler"), f"--kubeconfig={plane.admin}", f"--scheduler-conf={path}", "--leader-elect=false",
        "--cache-dumper=false", "--disable-default-scheduler-config", f"--schedule-period={'300ms' if settle else '1h'}",
        "--vmodule=scheduler=4,scheduler_helper=5,cache=5",
    ]

    def finished() -> bool:
        passes = log.read_text().split(END_OF_PASS)[:-1]
        return len(passes) >= 3 and not BIND.search("".join(passes[-2:])) if settle else bool(passes)

    with running(command, log, {"DEBUG_SOCKET_DIR": str(plane.folder)}):
        wait_for("a pass", finished)
        wait_for("binds and events", lambda: has_landed(plane, log.read_text()))
        time.sleep(0.1)
    return log.read_text()


def doubtful_pods(log: str, pods: dict[str, Object]) -> set[str]:
    """The pods from the first close race on. After a true tie, even the number of placed pods is luck."""
    doubtful: set[str] = set()
    for pod, text in SCORES.findall(log.split(END_OF_PASS)[0]):
        scores = sorted((float(entry.rpartition(":")[2]) for entry in text.split()), reverse=True)
        margin = scores[0] - scores[1] if len(scores) > 1 else CLOSE
        if margin < TIE and pods[pod]["spec"]["containers"][0]["resources"].get("requests"):
            raise Unsteady(f"lots were drawn for {pod}")
        if doubtful or margin < CLOSE:
            doubtful.add(pod)
    return doubtful


def message_of(group: Object, waiting: list[Object], events: list[Object]) -> Object:
    """Nothing where upstream picks its text from among several."""
    if group["status"]["phase"] == "Pending":
        refusals = [
            event["message"] for event in events
            if event["involvedObject"].get("uid") == group["metadata"]["uid"]
            and (event["type"], event["reason"]) == ("Normal", "Unschedulable")
        ]
        return {"message": refusals[0] if refusals else None} if len(refusals) < 2 else {}
    if waiting and all(pod["spec"].get("nodeName") for pod in waiting):
        return {"message": None}
    misfits = [c for pod in waiting for c in pod["status"].get("conditions", []) if MISFIT.match(c.get("message", ""))]
    conditions = [c["message"] for c in group["status"].get("conditions", []) if c["type"] == "Unschedulable"]
    return {"message": conditions[0]} if conditions and len(misfits) < 2 else {}


def decisions(before: list[Object], after: list[Object], log: str) -> list[Object]:
    now = {obj["metadata"]["uid"]: obj for obj in after}
    pods = {key(o): now[o["metadata"]["uid"]] for o in before if o["kind"] == "Pod" and not o["spec"].get("nodeName")}
    events, doubtful, expected = [o for o in after if o["kind"] == "Event"], doubtful_pods(log, pods), []
    for old in (obj for obj in before if obj["kind"] == "PodGroup"):
        group, waiting = now[old["metadata"]["uid"]], [pod for pod in pods.values() if group_of(pod) == key(old)]
        if not waiting and old["status"]["phase"] != "Pending":
            continue
        item: Object = {"group": key(group), "queue": group["spec"]["queue"], **message_of(group, waiting, events)}
        if old["status"]["phase"] != "Running":  # Short of a member, it passes through Pending or stays Unknown.
            item["admitted"] = group["status"]["phase"] != "Pending"
        nodes = {pod["metadata"]["name"]: pod["spec"]["nodeName"] for pod in waiting if pod["spec"].get("nodeName")}
        if waiting:
            item["placed"] = len(nodes)
        if nodes and not doubtful & set(map(key, waiting)):
            item["nodes"] = nodes
        expected.append(item)
    return expected


def record_once(plane: ControlPlane, kit: Path, scenario: Scenario, settle: bool) -> Object:
    try:
        for index, wave in enumerate(scenario.waves):
            if index:
                next_second()
            create(plane, wave)
        before = snapshot(plane)
        log = run_scheduler(plane, kit, scenario.config(), settle)
        after = snapshot(plane)
    finally:
        clear(plane)
    return {"objects": before, "after": changes(before, after), "expected": decisions(before, after, log)}


def record(plane: ControlPlane, kit: Path, family: str, seed: str) -> Object:
    scenario = Scenario(family, seed)
    single, settled = (record_once(plane, kit, scenario, settle) for settle in (False, True))
    return {**settled, "expected": agreed(settled["expected"], single["expected"])}
