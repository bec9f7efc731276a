"""balance, on a mirrored scenario that is skewed on purpose."""

from harness import CommandTest
from stored import CROSSROADS, LOTTERY

RIFLES = "sides.blue.units.rifles.count"
SKEWED = ["balance", CROSSROADS, "--set", f"{RIFLES}=6"]


class Balance(CommandTest):
    def test_it_recovers_the_mirror_and_writes_it(self):
        found = self.json(*SKEWED, "--vary", f"{RIFLES}=1..6", "--games", 1500, "--no-ladder",
                          "--write", "fair.yaml")
        best = found["best"]
        self.assertEqual((best["set"], best["steps"]), ({RIFLES: 3}, 3))
        self.assertEqual(best["text"], "Blue: remove 3 units of rifles (infantry), leaving 3.")
        self.assertTrue(0.4 <= best["score_interval"][0] < best["score_interval"][1] <= 0.6)
        self.assertEqual(found["base"]["verdict"], "unbalanced")
        same = self.json("compare", CROSSROADS, "fair.yaml", "--games", 10)
        self.assertEqual(same["changed"], 0)

    def test_a_response_that_is_not_monotone(self):
        """By turns, blue scores 100%, 50%, 0%, 100%, 100%..."""
        path = self.write("l.yaml", LOTTERY)
        found = self.json("balance", path, "--set", "events.luck.chance=50", "--set", "turns=5",
                          "--set",
                          "victory=[{winner: blue, from_turn: 4}, {winner: red, from_turn: 3},"
                          " {winner: blue, from_turn: 2, after: luck},"
                          " {winner: blue, until_turn: 1},"
                          " {winner: red, from_turn: 1}]", "--set",
                          "events.luck.if={until_turn: 1}",
                          "--vary", "turns=1..9", "--games", 1000, "--no-ladder")
        self.assertEqual(found["best"]["set"], {"turns": 2})
        scores = {tried["set"].get("turns"): tried["score"] for tried in found["tried"]}
        self.assertEqual((scores[4], scores[3]), (1, 0))
        self.assertTrue(found["exhaustive"])

    def test_the_ladder_has_three_measured_rungs_a_side(self):
        found = self.json("balance", self.write("l.yaml", LOTTERY), "--vary",
                          "events.luck.chance=2..98:8")
        self.assertIn(found["best"]["set"]["events.luck.chance"], (50, 58))
        for ladder, sign in zip(found["ladder"], (1, -1)):
            chances = [rung["set"]["events.luck.chance"]
                       for rung in [found["best"], *ladder["rungs"]]]
            self.assertEqual(len(chances), 4)
            self.assertTrue(all(sign * (b - a) > 0 for a, b in zip(chances, chances[1:])), chances)
            for rung, chance in zip(ladder["rungs"], chances[1:]):
                self.assertAlmostEqual(rung["score"], chance / 100, delta=0.035)

    def test_a_change_that_only_rolls_other_dice_makes_no_rung(self):
        turns = ",".join(f"{{from_turn: {turn}, until_turn: {turn}}}" for turn in range(2, 13))
        line = ["balance", self.write("l.yaml", LOTTERY), "--set", "events.luck.chance=50",
                "--set", "turns=12", "--set", "events.luck.if={until_turn: 1}", "--set",
                "balance.fixed=[turns, sides]", "--vary", f"events.luck.if={turns}", "--games", 600]
        ladders = [ladder for seed in range(8)
                   for ladder in self.json(*line, "--seed", seed)["ladder"]]
        self.assertEqual(len(ladders), 16)
        self.assertLessEqual(sum(len(ladder["rungs"]) for ladder in ladders), 2)  # 2.5% each

    def test_no_rung_takes_units_from_the_side_that_it_favours(self):
        """Not even where that works: here blue wins when it has only one truck."""
        found = self.json("balance", self.write("l.yaml", LOTTERY), "--set",
                          "events.luck.chance=50", "--set", "sides.blue.units.truck.count=2",
                          "--set", "victory=[{winner: blue, units_at_most: 1},"
                          " {winner: blue, after: luck}, {winner: red}]",
                          "--set", "balance.fixed=[turns, victory]",
                          "--vary", "sides.blue.units.truck.count=1..2", "--games", 500)
        self.assertEqual([ladder["rungs"] for ladder in found["ladder"]], [[], []])

    def test_when_nothing_works_it_gives_the_nearest(self):
        line = ["balance", self.write("l.yaml", LOTTERY), "--vary", "events.luck.chance=70,80",
                "--games", 1000,
                "--no-ladder", "--write", "fair.yaml"]
        found = self.json(*line, "--require-balanced", status=3)
        self.assertIsNone(found["best"])
        self.assertEqual(found["nearest"]["set"], {"events.luck.chance": 70})
        self.assertEqual(len(found["tried"]), 3)
        self.assertIn("events.luck.chance=80", self.sandtable(*line).stdout)
        self.assertFalse((self.folder / "fair.yaml").exists())

    def test_a_value_is_given_back_as_it_was_written(self):
        """The hex 001002 is not the hex 1002."""
        found = self.json("balance", self.write("l.yaml", LOTTERY), "--vary", "title=001002",
                          "--games", 50, "--no-ladder")
        self.assertEqual(found["tried"][1]["set"], {"title": "001002"})

    def test_a_near_thing_gets_a_longer_look_before_any_fix(self):
        found = self.json("balance", self.write("l.yaml", LOTTERY), "--games", 60, "--no-ladder",
                          "--set", "victory=[{winner: draw}]", "--set", "balance.max_draws=100",
                          "--vary", "events.luck.chance=49,51")
        self.assertEqual((found["best"]["set"], found["best"]["games"]), ({}, 240))

    def test_a_stalemate_is_no_fix(self):
        found = self.json("balance", self.write("l.yaml", LOTTERY), "--set",
                          "victory=[{winner: blue, after: luck}]",
                          "--vary", "events.luck.times=0", "--games", 500, "--no-ladder")
        self.assertIsNone(found["best"])
        self.assertEqual(found["tried"][1]["score"], 0.5)

    def test_the_usual_levers_leave_alone_what_is_fixed(self):
        fixed = ["--set", "balance.fixed=[sides.red, turns]"]
        found = self.json("balance", CROSSROADS, "--set", f"{RIFLES}=4", *fixed, "--games", 1500,
                          "--no-ladder")
        self.assertEqual({lever["path"] for lever in found["levers"]},
                         {f"sides.blue.units.{name}.count" for name in ("rifles", "mg", "tank")})
        self.assertEqual(found["best"]["steps"], 1)
        self.refused(*SKEWED, *fixed, "--vary", "sides.red.units.mg.count=1..3",
                     saying="balance.fixed")

    def test_a_star_in_a_fixed_path_stands_for_any_step(self):
        found = self.json("balance", CROSSROADS, "--set", "balance.fixed=[sides.*.units.rifles]",
                          "--games", 4, "--max-steps", 1, "--no-ladder")
        paths = " ".join(lever["path"] for lever in found["levers"])
        self.assertIn("sides.red.units.mg.count", paths)
        self.assertNotIn("rifles", paths)
        fixed = "balance.fixed=[sides.*.units.*.count, sides.*.units.rif*]"
        warnings = self.json("check", CROSSROADS, "--set", fixed)["warnings"]
        self.assertEqual(["rif*" in warning for warning in warnings], [True])

    def test_it_is_the_same_on_any_threads_and_when_resumed(self):
        line = ["balance", self.write("l.yaml", LOTTERY), "--vary", "events.luck.chance=0..100:10",
                "--games", 500]
        one = self.json(*line, "--threads", 1, "--out", "b.h5")
        self.assertEqual(self.json(*line, "--threads", 3), one)
        self.assertEqual(self.json(*line, "--out", "b.h5", "--resume"), one)
        self.refused(*line, "--out", "b.h5", "--resume", "--max-steps", 1)

    def test_the_scenario_is_never_overwritten(self):
        path = self.write("l.yaml", LOTTERY)
        self.refused("balance", path, "--write", "l.yaml", "--force", saying="never rewritten")
        self.assertEqual(path.read_text(), LOTTERY)
