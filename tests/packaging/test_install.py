"""What `cmake --install` gives, used as a shell and `man` would use it."""

import gzip
import os
import pty
import re
import select
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHOP = ROOT / "samples/1-shop.yaml"
CASES = {
    "kubectl-schedscope ca": ["capacity"],
    "kubectl-schedscope explain --kube-v": ["--kube-version"],
    "kubectl-schedscope explain -o j": ["json"],
    f"kubectl-schedscope explain -A -f {shlex.quote(str(SHOP))} data/d": ["data/db-3"],
    f"kubectl-schedscope fix --filename={shlex.quote(str(SHOP))} -n shop web-4": ["web-4"],
    f"kubectl-schedscope fix -f {shlex.quote(str(SHOP))} db-3 --node gpu": ["gpu-b2"],
    "kubectl-schedscope explain -f REA": ["README.md"],
}


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.prefix = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        subprocess.run(
            ["cmake", "--install", os.environ["BUILD_FOLDER"], "--prefix", cls.prefix], check=True, stdout=subprocess.DEVNULL
        )
        cls.environment = {"PATH": f"{cls.prefix}/bin:/usr/bin:/bin", "HOME": str(cls.prefix), "LANG": "C.UTF-8", "TERM": "dumb"}

    def output(self, *command):
        return subprocess.run(command, env=self.environment, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout

    def test_both_programs_give_the_one_version_without_a_display(self):
        version = re.search(r"Schedscope VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
        for program in ("schedscope", "kubectl-schedscope"):
            self.assertRegex(self.output(program, "--version"), rf"chedscope {version}, modelling Kubernetes 1\.\d+ to 1\.\d+")

    def test_the_manual_pages_have_every_flag(self):
        verbs = re.findall(r"^(\w+)\t", self.output("kubectl_complete-schedscope", ""), re.MULTILINE)
        self.assertIn("explain", verbs)
        for command in [("schedscope",), *(("kubectl-schedscope", verb) for verb in verbs)]:
            page = gzip.decompress((self.prefix / f"share/man/man1/{command[0]}.1.gz").read_bytes()).decode().replace("\\-", "-")
            for flag in set(re.findall(r"--[a-z-]+", self.output(*command, "--help"))) - {"--help-all"}:
                self.assertIn(flag, page)

    def test_the_desktop_entry_names_what_is_installed(self):
        entry = dict(re.findall(r"^(\w+)=(\S+)", next((self.prefix / "share/applications").iterdir()).read_text(), re.MULTILINE))
        self.assertTrue((self.prefix / "bin" / entry["Exec"]).exists())
        self.assertTrue((self.prefix / f"share/icons/hicolor/scalable/apps/{entry['Icon']}.svg").exists())

    def bash_offers(self, line):
        script = f"""source /usr/share/bash-completion/bash_completion
            source {self.prefix}/share/bash-completion/completions/kubectl-schedscope
            compopt() {{ :; }}
            COMP_LINE=$1 COMP_POINT=${{#1}}; shift; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
            _kubectl_schedscope; printf '%s\\n' "${{COMPREPLY[@]}}" """
        return self.output("bash", "-c", script, "bash", line, *shlex.split(line)).splitlines()

    def test_bash_completes(self):
        for line, expected in CASES.items():
            self.assertEqual(self.bash_offers(line), expected, line)

    def test_a_name_in_a_dump_is_completed_as_text(self):
        (self.prefix / "odd.yaml").write_text("{apiVersion: v1, kind: Node, metadata: {name: 'a;$(id)', uid: x}}")
        self.assertEqual(self.bash_offers(f"kubectl-schedscope fix -f {self.prefix}/odd.yaml p --node a"), [r"a\;\$\(id\)"])

    def test_fish_completes(self):
        script = f"source {self.prefix}/share/fish/vendor_completions.d/kubectl-schedscope.fish; complete -C $argv[1]"
        for line, expected in CASES.items():
            offers = self.output("fish", "--no-config", "-c", script, line).splitlines()
            self.assertEqual([offer.partition("\t")[0] for offer in offers], expected, line)

    def test_zsh_completes(self):
        (self.prefix / ".zshrc").write_text(
            f"fpath+=({self.prefix}/share/zsh/vendor-completions); autoload compinit; compinit -u -D\n"
            'show() { print "<${${(z)BUFFER}[-1]}>"; BUFFER=; }; zle -N show; bindkey ^T show; PROMPT=ready\n'
        )
        terminal, its_end = pty.openpty()
        shell = subprocess.Popen(["zsh", "-d", "-i"], env=self.environment, cwd=ROOT, stdin=its_end, stdout=its_end, stderr=its_end,
                                 start_new_session=True)

        def read_until(pattern):
            text = ""
            while not (found := re.search(pattern, text)):
                self.assertTrue(select.select([terminal], [], [], 120)[0], text)
                text += os.read(terminal, 4096).decode()
            return found

        try:
            read_until("ready")
            for line, expected in CASES.items():
                os.write(terminal, f"{line}\t\x14".encode())
                self.assertEqual([read_until(r"<([^<> ]+)>\r")[1]], expected, line)
        finally:
            shell.kill()
            shell.wait()


unittest.main()
