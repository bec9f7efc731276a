"""sweep, compare, price and saved studies."""

from harness import CommandTest
from stored import CROSSROADS, LOTTERY

RIFLES = "sides.blue.units.rifles.count"
LATE_TANK = "sides.blue.units.late={type: medium-tank, arrive: {turn: 8, at: [1, 1]}}"


class Sweep(CommandTest):
    def test_a_grid_matches_run_and_ranks_the_factor_that_matters(self):
        sweep = self.json("sweep", CROSSROADS, "--vary", "title=a,b", "--vary", f"{RIFLES}=0..6:3",
                          "--games", 40, "--out", "s.h5")
        self.assertEqual([v["set"] for v in sweep["variants"]],
                         [{"title": t, RIFLES: n} for t in "ab" for n in (0, 3, 6)])
        run = self.json("run", CROSSROADS, "--set", f"{RIFLES}=6", "--games", 40)
        for key in "games", "score", "score_interval":
            self.assertEqual(sweep["variants"][2][key], run[key])
        strong, idle = sweep["factors"]
        self.assertEqual((strong["path"], strong["resolved"]), (RIFLES, True))
        self.assertEqual((idle["effect"], idle["resolved"]), (0, False))
        self.assertEqual(sweep["heat_map"]["scores"][1],
                         [v["score"] for v in sweep["variants"][3:]])
        self.assertEqual(len(self.columns("s.h5")["winner"]), 240)
        self.assertEqual(self.json("report", "s.h5"), sweep)
        self.assertIn("Factors by effect", self.sandtable("report", "s.h5").stdout)

    def test_an_illegal_variant_is_reported_and_the_rest_are_played(self):
        sweep = self.json("sweep", CROSSROADS, "--vary", "sides.blue.units.tank.count=3,4",
                          "--games", 4)
        legal, illegal = sweep["variants"]
        self.assertEqual((legal["games"], illegal["games"], illegal["score"]), (4, 0, None))
        self.assertIn("light", illegal["error"])
        self.assertEqual(sweep["illegal"], 1)

    def test_shards_of_a_sample_merge_into_the_whole(self):
        line = ["sweep", CROSSROADS, "--vary", "turns=1..4", "--vary", f"{RIFLES}=1..4", "--design",
                "latin",
                "--samples", 4, "--games", 6]
        whole = self.json(*line, "--threads", 3)
        self.assertEqual(sorted(v["set"]["turns"] for v in whole["variants"]), [1, 2, 3, 4])
        for shard in 0, 1:
            self.sandtable(*line, "--shard", f"{shard}/2", "--out", f"{shard}.h5")
        self.sandtable("merge", "0.h5", "1.h5", "--out", "all.h5")
        self.assertEqual(self.json("report", "all.h5"), whole)

    def test_slips_are_refused_before_anything_is_played(self):
        for vary, saying in [("trns=1..3", "turns"), ("turns=5..1", "backward"),
                             ("balance.side=red", "yardstick")]:
            self.refused("sweep", CROSSROADS, "--vary", vary, saying=saying)
        self.refused("sweep", CROSSROADS, "--vary", "turns=1", "--vary", "Turns=2", saying="once")
        self.refused("sweep", CROSSROADS, "--vary", "turns=1", "--design", "sobel", saying="sobol")
        self.assertEqual(list(self.folder.iterdir()), [])


class Compare(CommandTest):
    def test_a_scenario_differs_from_itself_by_exactly_nothing(self):
        same = self.json("compare", CROSSROADS, CROSSROADS, "--games", 30)
        self.assertEqual((same["difference"], same["interval"]), (0, [0, 0]))

    def test_agreement_in_a_sample_is_not_taken_for_certainty(self):
        alike = self.json("compare", CROSSROADS, "--set-b", "title=Other", "--games", 30)
        self.assertEqual(alike["difference"], 0)
        self.assertGreater(alike["interval"][1], 0.05)

    def test_the_difference_is_for_one_side_whatever_b_calls_its_own(self):
        better = self.json("compare", CROSSROADS, "--set-b", f"{RIFLES}=7", "--set-b",
                           "balance.side=red", "--games", 80)
        self.assertGreater(better["interval"][0], 0)
        self.assertAlmostEqual(better["difference"], better["b"]["score"] - better["a"]["score"])

    def test_pairing_at_least_halves_the_variance_of_a_late_change(self):
        late = self.json("compare", CROSSROADS, "--set-b", "turns=9", "--games", 300)
        self.assertGreater(late["changed"], 0)
        self.assertLess(late["variance_ratio"], 0.5)

    def test_precision_stops_at_the_same_game_on_any_threads(self):
        one, three = (self.json("compare", CROSSROADS, "--set-b", "turns=9", "--precision", 8,
                                "--threads", threads)
                      for threads in (1, 3))
        self.assertEqual(one, three)
        self.assertLessEqual(one["interval"][1] - one["interval"][0], 0.16)


class Price(CommandTest):
    def test_a_unit_that_comes_too_late_is_overpriced(self):
        price = self.json("price", CROSSROADS, "--side", "blue", "--games", 1000, "--set",
                          LATE_TANK)
        units = {unit["unit"]: unit for unit in price["units"]}
        self.assertEqual({name: unit["points"] for name, unit in units.items()},
                         {"rifles": 1, "mg": 2, "tank": 2, "late": 3})
        self.assertEqual(units["late"]["flag"], "overpriced")
        fewer = self.json("compare", CROSSROADS, "--set-a", f"{RIFLES}=2", "--games", 1000, "--set",
                          LATE_TANK)
        self.assertAlmostEqual(units["rifles"]["value"], fewer["difference"])

    def test_a_unit_that_its_side_cannot_win_without_is_a_bargain(self):
        for side in "blue", "red":
            price = self.json(
                "price", self.write("l.yaml", LOTTERY), "--side", "blue", "--games", 200, "--set",
                "sides.blue.units.rifles={type: infantry, at: [5, 10]}", "--set",
                "victory=[{winner: blue, units: 1, of: rifles, after: luck}, {winner: red}]",
                "--set", "events.luck.chance=50", "--set", f"balance.side={side}")
            truck, rifles = price["units"]
            self.assertEqual((truck["value"], rifles["flag"]), (0, "bargain"))
            score = price["base"]["score"]
            self.assertAlmostEqual(rifles["value"], score if side == "blue" else 1 - score)

    def test_a_lopsided_scenario_makes_it_moot(self):
        text = self.sandtable("price", CROSSROADS, "--set", "victory=[{winner: red, from_turn: 1}]",
                              "--games", 10).stdout
        self.assertIn("The question is moot", text)
        self.assertNotIn("bargain", text)


class Incomplete(CommandTest):
    def test_a_study_says_when_it_is_one_shard_or_lacks_games(self):
        for line in (["sweep", "--vary", "turns=1,2"], ["compare", "--set-b", "turns=1"]):
            shard = self.sandtable(*line, CROSSROADS, "--games", 4, "--shard", "0/2", "--out",
                                   "0.h5", "--force")
            self.assertIn("shard 0/2 alone", shard.stdout)
            merged = self.sandtable("merge", "0.h5", "--allow-gaps", "--out", "m.h5", "--force")
            self.assertIn("PARTIAL", merged.stdout)

    def test_a_study_that_chose_its_games_is_no_shard(self):
        self.sandtable("price", CROSSROADS, "--games", 2, "--out", "p.h5")
        self.refused("merge", "p.h5", "--out", "m.h5", saying="no shard")
        self.assertFalse((self.folder / "m.h5").exists())
        self.refused("price", CROSSROADS, "--shard", "0/2", saying="chooses its games")

    def test_no_games_give_no_score(self):
        line = ["compare", CROSSROADS, "--set-b", "balance.side=red", "--games", 1,
                "--shard", "1/2"]
        self.assertIsNone(self.json(*line)["b"]["score"])
        self.assertEqual(self.sandtable(*line).stdout.count("no game was finished"), 2)


class Saved(CommandTest):
    def test_a_refused_command_saves_no_study(self):
        self.refused("price", CROSSROADS, "--games", 0, "--save-study", "s.yaml")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_saved_study_moves_with_its_scenario(self):
        self.write("old/maps/x.yaml", CROSSROADS.read_text())
        (self.folder / "old/studies").mkdir()
        line = ["sweep", "old/maps/x.yaml", "--vary", "turns=2,3", "--set", "title=A: b", "--seed",
                5, "--games", 6,
                "--save-study", "old/studies/turns.yaml"]
        first = self.json(*line)
        self.refused(*line, saying="--force")
        (self.folder / "old").rename(self.folder / "new")
        self.assertEqual(self.json("study", "new/studies/turns.yaml"), first)
        self.assertEqual(self.json("study", "new/studies/turns.yaml", "--games", 2)["games_played"],
                         4)

    def test_a_study_written_by_hand(self):
        text = f"command: sweep\nscenarios: {CROSSROADS}\nvary: {{turns: [1, 2]}}\ngames: 2\n"
        self.assertEqual(len(self.json("study", self.write("s.yaml", text))["variants"]), 2)
        self.refused("study", "s.yaml", "--out", "s.yaml", "--force", saying="never rewritten")
        self.refused("study", self.write("s.yaml", text + "sampels: 3"),
                     saying=["s.yaml:5", "samples"])
        self.refused("study", CROSSROADS, saying="sandtable run")
