"""Results files that are old, damaged, foreign or too new."""

import random
import shutil
import subprocess

import h5py

from harness import PROGRAM, ROOT, CommandTest
from stored import DUEL

READERS = [["report"], ["export", "--csv", "a.csv"], ["merge", "--out", "m.h5"],
           ["replay", "--game", 0]]


class Files(CommandTest):
    def all_refuse(self, name, saying, readers=READERS):
        for reader in readers:
            message = self.refused(*reader, name, saying=[name, saying])
            self.assertEqual(message.count("\n"), 1, message)

    def played(self):
        self.sandtable("run", DUEL, "--games", 200, "--out", "a.h5")
        return self.folder / "a.h5"

    def test_format_1_stays_readable(self):
        shutil.copy(ROOT / "tests" / "cli" / "format-1.h5", self.folder)
        summary = self.json("report", "format-1.h5")
        self.assertEqual((summary["games"], summary["title"]), (40, "Crossroads"))
        self.assertEqual([side["wins"] for side in summary["sides"].values()], [20, 20])
        self.assertIn("Crossroads", (self.folder / "format-1.html").read_text())
        self.sandtable("export", "format-1.h5", "--csv", "a.csv")
        self.assertEqual(len((self.folder / "a.csv").read_text().splitlines()), 41)

    def test_a_scenario_of_format_1_stays_playable(self):
        summary = self.json("run", ROOT / "tests" / "cli" / "format-1.yaml", "--games", 40)
        self.assertEqual((summary["games"], summary["title"]), (40, "Crossroads"))
        self.assertEqual(summary["warnings"], [])

    def test_foreign_files(self):
        self.all_refuse("missing.h5", "No such file")
        self.write("empty.h5", "")
        self.write("text.h5", "rules: card-flip\n")
        (self.folder / "folder.h5").mkdir()
        with h5py.File(self.folder / "other.h5", "w") as file:
            file["games"] = [1, 2]
        for name in "empty.h5", "text.h5", "folder.h5", "other.h5":
            self.all_refuse(name, "not a sandtable results file")
        self.refused("run", DUEL, "--out", "text.h5", "--resume", saying="not a sandtable")

    def test_a_newer_format(self):
        with h5py.File(self.played(), "r+") as file:
            file.attrs["format_version"] = 2
        self.all_refuse("a.h5", "newer sandtable")

    def test_a_file_cut_short(self):
        path = self.played()
        path.write_bytes(path.read_bytes()[:-100])
        self.all_refuse("a.h5", "damaged")

    def test_outcomes_that_disagree_with_the_totals(self):
        with h5py.File(self.played(), "r+") as file:
            file["games/winner"][3] = 0
        self.all_refuse("a.h5", "damaged", READERS[:3])

    def test_a_changed_byte_is_refused_or_harmless(self):
        sound = self.played().read_bytes()
        expected = self.sandtable("export", "a.h5", "--csv", "-").stdout
        chance = random.Random(1)
        refusals = 0
        for _ in range(40):
            damaged = bytearray(sound)
            damaged[chance.randrange(len(damaged))] ^= 1 << chance.randrange(8)
            done = subprocess.run([PROGRAM, "export", self.write("b.h5", bytes(damaged)), "--csv",
                                   "-"], capture_output=True, text=True, check=False)
            self.assertEqual((done.returncode, done.stdout),
                             (2, "") if done.returncode else (0, expected), done.stderr)
            self.assertEqual(done.stderr.count("\n"), 1, done.stderr)
            refusals += done.returncode == 2
        self.assertGreater(refusals, 10)

    def test_no_output_replaces_a_scenario_or_results(self):
        results = self.played().read_bytes()
        part = self.write("pack/parts/duel.yaml", DUEL.read_bytes())
        whole = self.write("pack/mine.yaml", "include: parts/duel.yaml")
        for line in (["run", whole, "--out", whole], ["run", whole, "--out", part],
                     ["run", "pack", "--out", whole], ["compare", DUEL, whole, "--out", part]):
            self.refused(*line, "--games", 2, "--force", saying="never rewritten")
        shutil.copy(self.folder / "a.h5", self.folder / "b.h5")
        for line in (["check", whole, "--html"], ["report", "b.h5", "--html"],
                     ["export", "b.h5", "--csv"], ["balance", whole, "--force", "--write"]):
            self.refused(*line, "a.h5", saying="is a results file")
        self.assertEqual((self.folder / "a.h5").read_bytes(), results)
        self.assertEqual(part.read_bytes(), DUEL.read_bytes())
