"""Why an application waits in YuniKorn, and what lets it in."""

import json
import unittest

from queues import NODES, QueueTest, config_map, marked, prose

from asking import ask, story
from objects import NOW, pending, running

TRAINING = "root.science.training"


def queues(science=None, **training):
    tree = {"name": "science", "queues": [{"name": "training", **training}, {"name": "serving"}], **(science or {})}
    return config_map(
        "yunikorn-configs", "queues.yaml", {"partitions": [{"queues": [{"name": "root", "submitacl": "*", "queues": [tree]}]}]}
    )


def waits(name="train", to=TRAINING, cpu=2, **annotations):
    made = pending(name, at=NOW, said=None, asks={"cpu": str(cpu)}, schedulerName="yunikorn")
    return marked(made, {"applicationId": name, "queue": to}, **annotations)


def runs(name, of, cpu):
    return marked(running(name, "a", asks={"cpu": str(cpu)}, schedulerName="yunikorn"), {"applicationId": name, "queue": of})


class YuniKorn(QueueTest):
    def test_the_ancestor_that_binds_is_named(self):
        objects = [*NODES, queues({"resources": {"max": {"vcore": 4}}}), runs("api", "root.science.serving", 3), waits()]
        self.assert_told(objects, "train", "Queued", "Queue root.science has 1 of its 4 cpu free; it asks for 2.")
        self.assertIn("The end of api would free enough.", prose(objects, "explain", "train"))
        self.assert_fixes(objects, "train", "Raise the maximum of root.science to 5 cpu")
        self.assert_survives_saving(objects)

    def test_capacity_ends_with_a_users_limit(self):
        limit = {"limit": "each", "users": ["*"], "maxresources": {"vcore": 5}}
        self.assertEqual(ask([*NODES, queues(limits=[limit]), waits()], "capacity", "train")["copies"], 2)

    def test_the_silent_limit_on_applications_is_told(self):
        objects = [*NODES, queues(maxapplications=1), runs("etl", TRAINING, 1), waits()]
        self.assert_told(objects, "train", "Queued", f"Queue {TRAINING} runs as many applications as it may: 1.")
        self.assert_fixes(objects, "train", f"Let {TRAINING} run 2 applications")

    def test_a_misspelt_queue_gets_the_nearest(self):
        report = ask([*NODES, queues(), waits(to="root.science.trainig")], "fix", "train")
        self.assertEqual(report["advice"][0]["title"], f"Submit it again, to the queue {TRAINING}")

    def test_a_gang_is_judged_by_its_placeholders(self):
        groups = [{"name": "workers", "minMember": 2, "minResource": {"cpu": "2"}, "nodeSelector": {"pool": "gpu"}}]
        objects = [*NODES, queues(), waits(**{"yunikorn.apache.org/task-groups": json.dumps(groups)})]
        self.assert_cause(story(objects, "train")["cause"], "NodeSelector", "pool=gpu")
        self.assertEqual(ask(objects, "simulate")["bound"], {})
        self.assert_survives_saving(objects)

    def test_simulate_places_what_the_queue_allows(self):
        objects = [*NODES, queues(resources={"max": {"vcore": 3}}), waits("first"), waits("second")]
        report = ask(objects, "simulate")
        self.assertEqual((report["bound"], report["pending"]), ({"default/first": "a"}, ["default/second"]))

    def test_a_broken_configuration_gives_its_place(self):
        report = ask([*NODES, queues(resources={"max": {"memory": "4 gigs"}}), waits()], "explain")
        self.assertIn("queues.yaml: partitions[0].queues[0].queues[0].queues[0].resources.max.memory: ", report["warnings"][0])
        self.assertEqual(len(report["pods"]), 1)


if __name__ == "__main__":
    unittest.main()
