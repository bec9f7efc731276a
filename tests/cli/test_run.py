"""`run`, and what it stores."""

import csv
import json
import os
import pty
import shlex
import subprocess

import h5py

from harness import PROGRAM, CommandTest
from stored import CROSSROADS, DUEL, LOTTERY, contents

LOPSIDED = ["--ai", "red=idle"]


class Run(CommandTest):
    def test_threads_store_the_same_and_h5py_recounts_the_wins(self):
        for threads in (1, 2, 7):
            summary = self.json("run", CROSSROADS, "--games", 300, "--threads", threads,
                                "--out", f"{threads}.h5")
            self.assertEqual(contents(self.folder / f"{threads}.h5"),
                             contents(self.folder / "1.h5"))
        games = self.columns("7.h5")
        self.assertEqual(games["index"], list(range(300)))
        for position, side in enumerate(["blue", "red"]):
            self.assertEqual(summary["sides"][side]["wins"], games["winner"].count(position))
            lost = sum(u["present"] * (1 - u["survival"])
                       for u in summary["units"] if u["side"] == side)
            self.assertAlmostEqual(lost, sum(games[f"units_lost_{position}"]))
        self.assertEqual(summary["draws"], games["winner"].count(-1))
        self.assertEqual(summary["aborted"], 0)
        self.assertEqual(summary["activations"], sum(games["activations"]))
        self.assertAlmostEqual(summary["score"],
                               (games["winner"].count(0) + summary["draws"] / 2) / 300)
        self.assertEqual(summary["control"][0]["turns"][-1],
                         [games["winner"].count(winner) for winner in (0, 1, -1)])
        self.assertEqual(games["winner"][summary["showcases"]["red"]], 1)
        self.assertTrue(0 < sum(games["halfway_units_lost_0"]) < sum(games["units_lost_0"]))
        with h5py.File(self.folder / "7.h5") as file:
            self.assertEqual((file.attrs["format_version"], file.attrs["seed"]), (1, 1))
            self.assertEqual(file["variants/0/losses"][0].sum(), sum(games["units_lost_0"]))
            source = json.loads(file["variants/0/legend"][0])["inputs"][0]["dataset"]
            self.assertEqual(file[source][:].tobytes(), CROSSROADS.read_bytes())

    def test_the_stored_command_repeats_the_run_and_another_seed_does_not(self):
        first = self.json("run", CROSSROADS, "--games", 40, "--seed", 5, "--ai", "red=random",
                          "--set", "title=It's here", "--set", "turns=6", "--out", "a.h5")
        self.assertEqual(self.json(*shlex.split(first["command"])[1:]), first)
        self.sandtable("run", CROSSROADS, "--games", 40, "--out", "b.h5")
        self.sandtable("run", CROSSROADS, "--games", 40, "--seed", 2, "--out", "c.h5")
        self.assertNotEqual(self.columns("b.h5")["digest"], self.columns("c.h5")["digest"])

    def test_the_stored_command_keeps_changes_in_the_order_that_they_took_effect(self):
        first = self.json("run", CROSSROADS, "--games", 2, "--set", "balance.side=blue",
                          "--set", "balance={side: blue}", "--set", "balance.side=red")
        self.assertEqual(self.json(*shlex.split(first["command"])[1:]), first)

    def test_an_attendant_is_not_counted_among_the_units_lost(self):
        summary = self.json("run", CROSSROADS, "--games", 60, "--out", "a.h5", "--set",
                            "sides.red.units.gun={type: light-gun, at: [24, 10]}")
        lost = {unit["name"]: unit["present"] * (1 - unit["survival"])
                for unit in summary["units"] if unit["side"] == "red"}
        self.assertGreater(lost.pop("gun-spotter"), 0)
        self.assertAlmostEqual(sum(lost.values()), sum(self.columns("a.h5")["units_lost_1"]))

    def test_a_game_that_is_over_still_counts_in_the_standing(self):
        """Blue wins nine games in ten in the first turn, and red stands to win the rest."""
        summary = self.json("run", self.write("l.yaml", LOTTERY), "--games", 200, "--set",
                            "turns=3", "--set", "events.luck.if={until_turn: 1}", "--set",
                            "victory.0.when=turn-end")
        result = [summary["sides"]["blue"]["wins"], summary["sides"]["red"]["wins"], 0]
        self.assertEqual(summary["turns"][0]["ended"], [result[0], 0, 0])
        self.assertEqual([turn["standing"] for turn in summary["turns"]], [result] * 3)

    def test_a_side_may_have_an_equals_sign_in_its_name(self):
        path = self.write("a.yaml", CROSSROADS.read_text().replace("blue", "b=lue"))
        summary = self.json("run", path, "--games", 2, "--ai", "b=lue=idle", "--out", "a.h5")
        self.assertEqual(summary["sides"]["b=lue"]["agent"], "idle")
        self.assertIn("b=lue: idle", self.sandtable("replay", "a.h5").stdout)

    def test_report_needs_only_the_file(self):
        scenario = self.write("mine.yaml", CROSSROADS.read_text())
        printed = self.json("run", scenario, "--games", 50, "--out", "a.h5")
        page = (self.folder / "a.html").read_bytes()
        scenario.unlink()
        (self.folder / "a.html").unlink()
        self.assertEqual(self.json("report", "a.h5"), printed)
        self.assertEqual((self.folder / "a.html").read_bytes(), page)

    def test_it_prints_what_to_distrust(self):
        text = self.sandtable("run", CROSSROADS, "--games", 100, *LOPSIDED).stdout
        self.assertIn("Verdict: unbalanced, in favour of blue", text)
        self.assertRegex(text, r"Assumed rules: +\d+ of the \d+ clauses")
        self.assertRegex(text, r"Never acted: +red\.")
        self.assertRegex(text, r"Never took effect: +CF-")

    def test_a_stalemate_is_not_balanced(self):
        summary = self.json("run", DUEL, "--games", 500, "--require-balanced", status=3)
        self.assertEqual((summary["score"], summary["verdict"]), (0.5, "undecided"))
        self.assertTrue(summary["too_many_draws"])
        self.sandtable("run", DUEL, "--games", 500, "--require-balanced",
                       "--set", "balance.max_draws=100")

    def test_no_file_is_replaced_unasked(self):
        for _ in range(2):
            self.sandtable("run", DUEL, "--games", 5)
        self.assertEqual(sorted(os.listdir(self.folder / "results")),
                         ["duel-2.h5", "duel-2.html", "duel.h5", "duel.html"])
        again = ["run", DUEL, "--games", 6, "--out", "results/duel.h5"]
        self.refused(*again, saying=["already exists", "--force"])
        self.refused(*again, "--force", "--set", "turns=none", saying="turns")
        self.assertEqual(len(self.columns("results/duel.h5")["index"]), 5)
        self.sandtable(*again, "--force")
        self.assertEqual(len(self.columns("results/duel.h5")["index"]), 6)

    def test_the_report_of_a_variant_leaves_that_of_another_run_alone(self):
        for _ in range(2):
            self.sandtable("run", DUEL, DUEL, DUEL, "--games", 2)
        second = (self.folder / "results/pack-2.html").read_bytes()
        self.assertIn("results/pack.variant-2.html",
                      self.sandtable("report", "results/pack.h5", "--variant", 2).stdout)
        self.assertEqual((self.folder / "results/pack-2.html").read_bytes(), second)

    def test_precision_stops_at_the_same_game_on_any_threads(self):
        one, seven = (self.json("run", CROSSROADS, "--precision", 8, "--threads", threads)
                      for threads in (1, 7))
        self.assertEqual(one, seven)
        self.assertEqual(one["interval_method"], "sequential")
        low, high = one["score_interval"]
        self.assertTrue(0.10 < high - low <= 0.16)

    def test_a_pack_goes_on_past_a_bad_file(self):
        self.write("pack/a.yaml", CROSSROADS.read_text())
        self.write("pack/b.yaml", "rules: card-flip\nturns: [")
        self.write("pack/c.yml", DUEL.read_text())
        self.write("pack/notes.txt", "not a scenario")
        run = ["run", "pack", "--games", 30, "--out", "p.h5"]
        done = self.sandtable(*run, status=2)
        self.assertIn("pack/b.yaml:", done.stderr)
        self.assertIn("2 of 3 scenarios played", done.stdout)
        members = self.json("report", "p.h5")["scenarios"]
        self.assertEqual([m.get("games") for m in members], [30, None, 30])
        alone = self.json("run", "pack/a.yaml", "--games", 30)
        self.assertEqual(members[0], alone)
        self.assertEqual(self.json("report", "p.h5", "--variant", 0), alone)
        self.assertTrue((self.folder / "p.html.pages" / "2.html").exists())
        self.write("pack/b.yaml", DUEL.read_text())
        mended = self.json(*run, "--resume")["scenarios"]
        self.assertEqual([(m["name"], m["games"]) for m in mended], [(n, 30) for n in "abc"])

    def test_export_keeps_every_value_and_leaves_names_as_text(self):
        self.write("=1+1.yaml", CROSSROADS.read_text().replace("blue", '"@a,\\"b"'))
        self.sandtable("run", "=1+1.yaml", "--games", 40, "--out", "a.h5")
        self.assertEqual(self.json("export", "a.h5", "--csv", "a.csv")["games"], 40)
        with open(self.folder / "a.csv", encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
        for name, values in self.columns("a.h5").items():
            expected = [f"x{v:016x}" if name == "digest" else str(v) for v in values]
            self.assertEqual([row[name] for row in rows], expected)
        self.assertEqual({row["scenario"] for row in rows}, {"'=1+1"})
        self.assertEqual({r["winner_name"] for r in rows if r["winner"] == "0"}, {"'@a,\"b"})
        self.refused("export", "a.h5", "--csv", "./a.h5", saying="is a results file")

    def test_a_file_name_cannot_drive_the_terminal(self):
        self.write("pack/a\x1b[2J.yaml", DUEL.read_text())
        done = self.sandtable("run", "pack", "--games", 2)
        self.assertNotIn("\x1b", done.stdout + done.stderr)
        self.assertIn("a\\x1B[2J", done.stdout)

    def test_a_terminal_shows_progress(self):
        ours, theirs = pty.openpty()
        with subprocess.Popen([PROGRAM, "run", CROSSROADS, "--games", "1000000", "--threads", "1"],
                              cwd=self.folder, stdout=subprocess.DEVNULL, stderr=theirs) as run:
            os.close(theirs)
            shown = b""
            while b"left" not in shown:
                shown += os.read(ours, 200)
            run.terminate()
        os.close(ours)
        self.assertRegex(shown.decode(), r"% of 1,000,000, [\d,]+ games/s, .* left")
