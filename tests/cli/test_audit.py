"""audit, on scenarios with planted faults."""

from harness import CommandTest

PARTS = "exploits", "matrix", "skill", "assumptions"
# The guns cover the straight way north, and the east edge. Nothing covers the west edge.
OPEN_FLANK = """
title: Open flank
rules: card-flip
turns: 11
board: {size: [120, 110]}
sides:
  blue:
    units:
      trucks: {type: truck, count: 2, at: [80, 3]}
    plans:
      dash: {doctrine: rush}
  red:
    units:
      tanks: {type: medium-tank, count: 3, at: [75, 75], facing: 180}
      guns: {type: heavy-gun, count: 2, at: [85, 80], facing: 180}
    plans:
      sentries: {orders: [{stay: true}]}
victory:
  - {winner: blue, exited: 2, by: north-edge, when: at-once}
  - {winner: red, from_turn: 1}
"""
# Two trucks tie with a gun and its spotter for the depot only while a vehicle counts as three.
DEPOT = """
title: Depot
rules: card-flip
turns: 3
board: {size: [300, 100]}
zones:
  depot: {rect: [280, 0, 300, 100]}
  field: {rect: [0, 0, 40, 40]}
sides:
  blue:
    units:
      rifles: {type: infantry, nation: british, support: light-mortar, at: [20, 12]}
      trucks: {type: truck, count: 2, at: [290, 5]}
    plans: {still: {orders: [{stay: true}]}}
  red:
    units:
      rifles: {type: infantry, nation: german, support: light-mortar, at: [20, 28]}
      gun: {type: light-gun, at: [290, 95]}
    plans: {still: {orders: [{stay: true}]}}
victory:
  - {winner: blue, holds: depot}
  - {winner: blue, holds: field}
  - {winner: red, holds: field}
"""


def only(*parts):
    return [word for part in PARTS if part not in parts for word in ("--skip", part)]


class Audit(CommandTest):
    def test_it_finds_an_unguarded_edge(self):
        path = self.write("flank.yaml", OPEN_FLANK)
        audit = self.json("audit", path, "--games", 100, *only("exploits", "matrix"), "--out",
                          "a.h5",
                          "--save-plans", "tuned.yaml")
        exploit = audit["exploits"][0]
        self.assertLess(audit["score_interval"][1], 0.4)
        self.assertIn("run along the west edge", exploit["text"])
        self.assertGreater(exploit["gain_interval"][0], 0.5)
        self.assertIs(audit["holds"], False)
        self.assertIn("a better plan for blue", audit["conclusion"])
        self.assertEqual(audit["matrix"]["rows"][0], "dash")
        self.assertAlmostEqual(sum(audit["equilibrium"]["mix"]["blue"].values()), 1)

        games = self.columns("a.h5")
        winners = dict(zip(zip(games["variant"], games["index"]), games["winner"]))
        replay = exploit["replay"]
        self.assertEqual((winners[replay["variant"], replay["game"]], winners[0, replay["game"]]),
                         (0, 1))
        self.sandtable("replay", "a.h5", "--variant", replay["variant"], "--game", replay["game"])

        self.write("flank.yaml", "include: tuned.yaml" + OPEN_FLANK)
        self.assertEqual(self.json("run", path, "--games", 100)["score"], audit["score"])
        self.assertEqual(self.json("run", path, "--games", 100, "--ai",
                                   "blue=scripted:tuned")["score"], exploit["score"])

    def test_it_ranks_a_decisive_assumption_first(self):
        audit = self.json("audit", self.write("depot.yaml", DEPOT), "--games", 500,
                          *only("assumptions"))
        first = audit["assumptions"][0]
        self.assertEqual((first["parameter"], first["to"], first["score"]),
                         ("vehicle_holds_as", 4, 1))
        self.assertTrue(any(other["difference"] != 0 for other in audit["assumptions"][1:]))
        self.assertEqual(audit["conclusion"],
                         "The verdict, balanced, depends on the assumed vehicle_holds_as.")

    def test_a_smaller_change_toward_the_edge_of_the_band_overturns_the_verdict(self):
        """Blue scores 38%, 85% if vehicles count for more, and 20% if they count for less."""
        luck = ", ".join(f"{{name: p{chance}, on: turn-start, chance: {chance}}}"
                         for chance in (38, 85, 20))
        audit = self.json(
            "audit", self.write("depot.yaml", DEPOT), "--games", 800, *only("assumptions"),
            "--set", "turns=1", "--set", "balance.band=[30, 95]", "--set", f"events=[{luck}]",
            "--set", "victory=[{winner: blue, holds: depot, after: p85},"
            " {winner: red, side: blue, holds: depot},"
            " {winner: blue, side: red, holds: depot, after: p20}, {winner: red, holds: depot},"
            " {winner: blue, after: p38}, {winner: red}]")
        self.assertEqual(audit["conclusion"],
                         "The verdict, balanced, depends on the assumed vehicle_holds_as.")
        self.assertEqual([(entry["to"], entry["verdict"]) for entry in audit["assumptions"][:2]],
                         [(4, "balanced"), (2, "unbalanced")])

    def test_a_whole_audit_keeps_to_its_budget_on_any_threads(self):
        line = ["audit", self.write("depot.yaml", DEPOT), "--games", 40, "--search", 20]
        audit = self.json(*line, "--threads", 1, "--out", "a.h5")
        self.assertEqual(self.json(*line, "--threads", 3), audit)
        self.assertEqual(self.json("report", "a.h5"), audit)
        self.assertLessEqual(audit["cost"]["spent"], audit["cost"]["budget"])
        self.assertGreater(audit["cost"]["spent"], audit["games_played"])
        self.assertEqual([level["agent"] for level in audit["skill"]["levels"] if level["games"]],
                         ["random", "scripted", "search:20"])
        self.assertTrue(self.sandtable("report", "a.h5").stdout.count("Exploits for") == 2)

    def test_drama_recounts_from_the_stored_games(self):
        audit = self.json("audit", self.write("depot.yaml", DEPOT), "--games", 200, *only(),
                          "--out", "a.h5")
        games = self.columns("a.h5")
        drama = audit["drama"]
        self.assertEqual(drama["decided"], sum(winner >= 0 for winner in games["winner"]))
        self.assertEqual(drama["settled_by_turn"],
                         [sum(settled <= turn for settled in games["settled_turn"]) / 200
                          for turn in (1, 2, 3)])
        rout = self.json("audit", self.write("flank.yaml", OPEN_FLANK), "--games", 40,
                         *only())["drama"]
        self.assertGreater(rout["blowouts"]["rate"], 0.7)

    def test_playtests_can_contradict_the_bots(self):
        line = ["audit", self.write("depot.yaml", DEPOT), "--games", 500, *only(), "--set"]
        few = self.json(*line, "playtests={wins: 3, losses: 1}")
        self.assertEqual((few["playtests"]["agree"], few["holds"]), (True, True))
        many = self.json(*line, "playtests={wins: 18, losses: 1, draws: 1}", "--require-balanced",
                         status=3)
        self.assertEqual((many["playtests"]["agree"], many["holds"]), (False, False))

    def test_balance_can_aim_at_the_equilibrium(self):
        """Blue's default plan is to sit still, so the plain score never moves from 0."""
        path = self.write("race.yaml", """
            title: Race
            rules: card-flip
            turns: 2
            board: {size: [200, 20]}
            zones: {prize: {rect: [20, 0, 40, 20]}}
            sides:
              blue:
                units: {truck: {type: truck, at: [5, 10]}}
                plans: {sit: {orders: [{stay: true}]}}
              red: {units: {truck: {type: truck, at: [195, 10]}}}
            events:
              - {name: luck, on: turn-start, chance: 100, if: {until_turn: 1},
                 do: [{effect: score, side: blue, points: 1}]}
            victory: [{winner: blue, holds: prize, after: luck}, {winner: red, from_turn: 1}]
            """)
        line = ["balance", path, "--vary", "events.luck.chance=0..100:25", "--games", 1500,
                "--no-ladder"]
        self.assertIsNone(self.json(*line)["best"])
        found = self.json(*line, "--target", "equilibrium")
        self.assertEqual((found["base"]["score"], found["best"]["set"]),
                         (1, {"events.luck.chance": 50}))
