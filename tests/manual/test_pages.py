"""What the manual shows is what the program prints. live/test_manual.py runs the commands that need a cluster."""

import json
import re
import shlex
import subprocess
import unittest

import jsonschema
from manual import PAGES, ROOT, SCHEMA, blocks, check_report


def output_of(command):
    return subprocess.run(command, shell=True, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout


def report_of(command):
    return json.loads(output_of(f"kubectl-schedscope {command} -o json 2> /dev/null"))


class Pages(unittest.TestCase):
    def test_each_example_prints_what_it_shows(self):
        examples = [block.removeprefix("$ ").split("\n", 1) for _, block in blocks("console")]
        self.assertGreater(len(examples), 1)
        for command, shown in examples:
            pattern = ".*".join(r"\s+".join(map(re.escape, part.split())) for part in shown.split("..."))
            self.assertRegex(output_of(command).strip(), f"(?s)^{pattern}$", command)

    def test_each_link_leads_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                if anchor:
                    titles = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
                    self.assertIn(anchor, [re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in titles], page.name)

    def test_the_command_line_page_has_every_verb_and_flag(self):
        page = (ROOT / "docs/command-line.md").read_text()
        for verb in re.findall(r"^(\w+)\t", output_of("kubectl-schedscope __complete ''"), re.MULTILINE):
            self.assertIn(f"| `{verb}", page)
            for flag in re.findall(r"^  (?!-h,)(-[-\w]+)", output_of(f"kubectl-schedscope {verb} --help"), re.MULTILINE):
                self.assertRegex(page, rf"(?<![-\w]){flag}\b")

    def test_every_report_holds_to_the_schema(self):
        shop, incident = "-f samples/1-shop.yaml", "-f samples/4-incident.yaml"
        commands = [
            f"explain {shop} db-3 --node worker-a1", f"explain {shop} cache --node worker-a1", f"fix {shop} db-3", f"snapshot {shop}",
            f"capacity {shop} web-1", f"capacity {shop} web-1 --max 1", "explain -f tests/data/layouts/get.json",
            f"compare {shop} --edit 'taint nodes worker-a1 k=v:NoExecute' --edit 'delete pod db-3'",
            *(f"{verb} {incident} {target}" for verb in ("explain", "fix") for target in ("deploy/worker", "node/data-a")),
            *(f"{verb} -f tests/data/causes/no-default-storage-class.yaml pvc/tsdb" for verb in ("explain", "fix")),
            f"fix {incident} deploy/search --edit 'label deploy search app.kubernetes.io/managed-by=Helm'",
            *(f"{verb} -f {file.relative_to(ROOT)}" for verb in ("explain", "simulate")
              for folder in ("samples", "tests/data/reports") for file in (ROOT / folder).glob("*.yaml")),
        ]
        for command in commands:
            with self.subTest(command):
                check_report(command.split()[0], report_of(command))

    def test_the_fixes_of_a_whole_cluster_hold_to_the_schema(self):
        for file in [*(ROOT / "samples").glob("*.yaml"), *(ROOT / "tests/data/causes").glob("*.yaml")]:
            with self.subTest(file.name):
                check_report("fixAll", report_of(f"fix -f {file.relative_to(ROOT)}"))

    def test_the_first_fix_of_the_readme_places_its_workload(self):
        incident = "-f samples/4-incident.yaml deploy/search"
        [edit] = report_of(f"fix {incident}")["fixes"][0]["edits"]
        [workload] = report_of(f"explain {incident} --edit {shlex.quote(edit)}")["workloads"]
        self.assertEqual((workload["fitTogether"], workload["cause"]["headline"]), (3, "All 3 waiting pods fit."))

    def test_a_report_matches_one_definition_only(self):
        for command in ("explain", "explain -l app=none", "fix", "fix -l app=none", "fix deploy/search"):
            with self.subTest(command):
                jsonschema.validate(report_of(f"{command} -f samples/4-incident.yaml"), SCHEMA)

    def test_the_page_and_the_schema_have_every_code(self):
        source = (ROOT / "core/diagnosis/Cause.h").read_text()
        codes = re.findall(r"^    (\w+),$", source.split("enum class CauseCode")[1].split("};")[0], re.MULTILINE)
        table = (ROOT / "docs/causes.md").read_text().split("## Codes")[1].split("\n## ")[0]
        self.assertEqual(SCHEMA["$defs"]["causeCode"]["enum"], codes)
        self.assertEqual(re.findall(r"`(\w+)`", table), codes)

    def test_the_schema_refuses_what_it_does_not_describe(self):
        report = report_of("snapshot -f samples/1-shop.yaml")
        for change in ({"new": 1}, {"cluster": {"nodes": 1}}, {"podsWithoutNode": "1"}):
            self.assertRaises(jsonschema.ValidationError, check_report, "snapshot", report | change)
        report = report_of("fix -f samples/4-incident.yaml")
        for change in ({"new": 1}, {"cause": {"code": "Taint"}}, {"advice": [{"title": "Wait"}]}):
            changed = report | {"workloads": [report["workloads"][0] | change]}
            self.assertRaises(jsonschema.ValidationError, check_report, "fixAll", changed)


unittest.main()
