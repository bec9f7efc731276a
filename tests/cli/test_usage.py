"""The command line itself: help, the man page, completion and mistakes."""

import re
import subprocess

from harness import PROGRAM, CommandTest
from stored import DUEL


class Usage(CommandTest):
    def commands(self):
        return re.findall(r"^  (\w+) ", self.sandtable("--help").stdout, re.MULTILINE)

    def test_every_flag_is_in_help_the_man_page_and_completion(self):
        man = self.sandtable("--man-page").stdout.replace("\\-", "-")
        completion = self.sandtable("--bash-completion").stdout
        self.assertLessEqual({"run", "report", "export", "merge"}, set(self.commands()))
        for command in self.commands():
            text = self.sandtable(command, "--help").stdout
            self.assertIn(f"Usage: sandtable {command}", text)
            self.assertIn(f".SS\n\\&{command}", man)
            for flag in re.findall(r"^  (--[a-z-]+)", text, re.MULTILINE):
                self.assertIn(flag, man)
                self.assertIn(flag, completion)

    def complete(self, *words):
        script = self.write("completion", self.sandtable("--bash-completion").stdout)
        line = (f"source {script}; COMP_WORDS=(sandtable \"$@\"); COMP_CWORD=$#; _sandtable; "
                'echo "${COMPREPLY[@]}"')
        return subprocess.check_output(["bash", "-c", line, "-", *words], cwd=self.folder,
                                       encoding="utf-8").split()

    def test_completion(self):
        self.write("mine.yaml", "")
        self.assertEqual(self.complete("me"), ["merge"])
        self.assertEqual(self.complete("run", "--th"), ["--threads"])
        self.assertEqual(self.complete("run", "mi"), ["mine.yaml"])
        self.assertEqual(self.complete("run", "--games", ""), [])
        self.assertIn("bridge-too-glub", self.complete("run", "b"))

    def test_mistakes_name_their_fix(self):
        self.refused("rnu", saying="did you mean 'run'")
        self.refused("run", saying="usage: sandtable run SCENARIO")
        self.refused("export", "a.h5", saying="needs --csv")
        self.refused("report", "a.h5", "b.h5", saying="unexpected 'b.h5'")
        for flags, saying in [
            (["--game", 5], "did you mean --games"),
            (["--games"], "needs a value"),
            (["--games", 0], "whole number from 1"),
            (["--games", "1e3"], "whole number"),
            (["--games", "99999999999999999999"], "whole number"),
            (["--games", 5, "--games", 6], "twice"),
            (["--games", 5, "--precision", 1], "cannot go with"),
            (["--precision", 1, "--shard", "0/2"], "cannot go with"),
            (["--precision", "nan"], "give a number"),
            (["--shard", "2/2"], "I from 0"),
            (["--threads", 0], "whole number"),
            (["--resume"], "needs --out"),
            (["--ai", "green=idle"], "blue=AGENT or red=AGENT"),
            (["--out", "."], "not an ordinary file"),
        ]:
            self.refused("run", DUEL, *flags, saying=saying)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_full_standard_output_is_an_error(self):
        with open("/dev/full", "w", encoding="utf-8") as full:
            done = subprocess.run([PROGRAM, "--help"], stdout=full, stderr=subprocess.PIPE,
                                  check=False)
        self.assertEqual(done.returncode, 1)
