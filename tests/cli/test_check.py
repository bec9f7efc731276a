"""list, rules, new and check, and bad input as a user meets it."""

from harness import EXAMPLES, CommandTest

CROSSROADS = (EXAMPLES / "crossroads.yaml").read_text()


class Listing(CommandTest):
    def test_every_listed_scenario_checks_under_its_listed_rules(self):
        listing = self.json("list")
        self.assertIn({"name": "bridge-too-glub", "rules": "card-flip"},
                      [{key: s[key] for key in ("name", "rules")} for s in listing["scenarios"]])
        for scenario in listing["scenarios"]:
            self.assertIn(scenario["rules"], listing["systems"])
            self.assertEqual(self.json("check", scenario["name"])["rules"], scenario["rules"])

    def test_every_starter_checks_clean_and_plays(self):
        for system in self.json("list")["systems"]:
            with self.subTest(system):
                self.write("mine.yaml", self.sandtable("new", system).stdout)
                self.assertEqual(self.json("check", "mine.yaml")["warnings"], [])
                result = self.json("run", "mine.yaml", "--games", 4, "--threads", 1)
                self.assertEqual(result["aborted"], 0)

    def test_rules_shows_clauses_types_and_parameters(self):
        rules = self.json("rules", "card-flip")
        bases = {clause["id"]: clause["basis"] for clause in rules["clauses"]}
        self.assertEqual((bases["CF-ORG-1"], bases["CF-ORG-3"]), ("source", "assumed"))
        self.assertEqual(rules["unit_types"]["medium-tank"]["cost"], 3)
        text = self.sandtable("rules", "Card Flip").stdout
        for name in ["CF-ORG-1", "medium-tank", *(p["name"] for p in rules["parameters"])]:
            self.assertIn(name, text)

    def test_every_printed_default_is_accepted_as_a_house_rule(self):
        for system in self.json("list")["systems"]:
            self.write("mine.yaml", self.sandtable("new", system).stdout)
            defaults = ", ".join(
                f"{p['name']}: {p['default']}" for p in self.json("rules", system)["parameters"]
                if p["default"] is not None)
            self.sandtable("check", "mine.yaml", "--set", f"house_rules={{{defaults}}}")

    def test_an_unknown_system_gets_a_suggestion(self):
        for command in ("rules", "new", "schema"):
            self.refused(command, "card-flop", saying='did you mean "card-flip"?')


class Checking(CommandTest):
    def test_points_and_units(self):
        sides = self.json("check", EXAMPLES / "crossroads.yaml")["sides"]
        self.assertEqual([(side["points"], side["units"]) for side in sides.values()], [(7, 5)] * 2)
        self.assertEqual(sum(charge["points"] for charge in sides["blue"]["bill"]), 7)

    def test_set_changes_what_is_checked(self):
        blue = self.json("check", EXAMPLES / "crossroads.yaml",
                         "--set", "sides.blue.units.rifles.count=5",
                         "--set", "sides.blue.units.tank.count=0")["sides"]["blue"]
        self.assertEqual((blue["points"], blue["units"]), (7, 6))

    def test_a_spotter_is_shown_but_not_counted(self):
        blue = self.json("check", EXAMPLES / "duel.yaml")["sides"]["blue"]
        self.assertEqual(blue["units"], 1)
        self.assertEqual([force["attendant"] for force in blue["forces"]], [False, True])

    def test_it_says_what_it_understood(self):
        text = self.sandtable(
            "check", EXAMPLES / "crossroads.yaml", "--set", "sides.red.units.tank.deploy=null",
            "--set", "sides.red.units.tank.arrive={turn: 9, zone: north-edge}").stdout
        for words in ["blue: 5 units, 7 points", "deploys in south", "Aims: hold centre",
                      "arrives on turn 9, by north-edge", "tank can never arrive",
                      "blue wins after the last turn if blue holds centre"]:
            self.assertIn(words, text)

    def test_units_can_be_picked_by_their_role(self):
        victory = self.json("check", EXAMPLES / "armoured-platoon.yaml", "--set",
                            "victory=[{winner: german, destroyed: 2, of: tank}]")["victory"]
        self.assertEqual(victory[0]["name"], "soviet has lost at least 2 of (lead, tanks)")

    def test_html_draws_the_set_up_and_spares_the_scenario(self):
        self.write("a.yaml", CROSSROADS)
        self.sandtable("check", "a.yaml", "--html", "a.html")
        self.assertIn("west-wood", (self.folder / "a.html").read_text())
        self.refused("check", "a.yaml", "--html", "./a.yaml", saying="never rewritten")
        self.assertEqual((self.folder / "a.yaml").read_text(), CROSSROADS)

    def test_a_thousand_units_a_side_load(self):
        units = "".join(f"      u{i}: {{type: infantry, deploy: south}}\n" for i in range(1000))
        self.write("a.yaml", CROSSROADS.replace("    units:\n", "    units:\n" + units))
        self.assertEqual(self.json("check", "a.yaml")["sides"]["red"]["units"], 1005)


class BadInput(CommandTest):
    def broken(self, old, new, *saying):
        """Both check and run must refuse the example with its first `old` made `new`."""
        self.assertIn(old, CROSSROADS)
        self.write("bad.yaml", CROSSROADS.replace(old, new, 1))
        for command in ("check", "run"):
            self.refused(command, "bad.yaml", saying=saying)
        self.assertEqual([path.name for path in self.folder.glob("**/*.h5")], [])

    def test_unknown_key(self):
        self.broken("count: 3", "cuont: 3",
                    'bad.yaml:19:68: unknown key "cuont"', 'did you mean "count"?')

    def test_duplicate_key(self):
        self.broken("turns: 8", "turns: 8\nturns: 9",
                    'bad.yaml:6:1: duplicate key "turns", first given on line 5')

    def test_wrong_type(self):
        self.broken("turns: 8", "turns: many", "bad.yaml:5:8: turns must be a whole number")

    def test_unit_off_the_board(self):
        self.broken("heavy-mg, deploy: south", "heavy-mg, at: [50, 3]",
                    "bad.yaml:20:32: (50, 3) is off the board")

    def test_illegal_force_CF_ORG_1(self):
        self.broken("light-tank,", "light-tank, count: 4,", "bad.yaml:21:", "(CF-ORG-1)")

    def test_missing_file(self):
        for command in ("check", "run"):
            self.refused(command, "nowhere.yaml", saying="nowhere.yaml: no such file")
        self.refused("check", "bridge-to-glub", saying='did you mean "bridge-too-glub"?')

    def test_tabs(self):
        self.broken("  size:", "\tsize:", "bad.yaml:7:1:", "indented with a tab")

    def test_a_bad_set_names_its_flag(self):
        self.refused("check", EXAMPLES / "crossroads.yaml", "--set", "turn=3",
                     saying=['--set turn=3: unknown key "turn"', 'did you mean "turns"?'])

    def test_all_errors_come_at_once_in_order(self):
        self.write("bad.yaml", CROSSROADS.replace("woods", "wood").replace("turns: 8", "turns: 0")
                   .replace("holds: centre", "holds: middle").replace("heavy-mg", "hvy-mg", 1))
        lines = self.refused("check", "bad.yaml").splitlines()
        self.assertEqual([int(line.split(":")[1]) for line in lines], [5, 9, 10, 20, 28, 29])

    def test_files_that_are_no_scenario(self):
        for content, saying in [(b"", "empty"), (b"\0\1\2\3\4", "control character"),
                                (b"just words", "must be a map"), (b"{\\rtf1 a}", "rich text"),
                                (b"#" * (17 << 20), "limit of 16 MB")]:
            self.write("bad.yaml", content)
            self.refused("check", "bad.yaml", saying=["bad.yaml", saying])
        self.refused("check", ".", saying="directory")


class SavedByPeople(CommandTest):
    def play(self, name):
        self.sandtable("run", name, "--games", 12, "--threads", 1, "--out", "out.h5", "--force")
        return self.columns("out.h5")

    def test_untidy_files_play_the_same_games(self):
        clean = CROSSROADS.replace("mg: {", "tireurs-d-élite: {")
        self.write("a.yaml", clean)
        wanted = self.play("a.yaml")
        typed = (clean.replace("light-tank", "Light Tank").replace("heavy-mg", "HEAVY_MG")
                 .replace("[48, 48]", '[48", 48 in]').replace("turns:", "Turns:"))
        for content in [clean.encode("utf-8-sig"), clean.encode("utf-16"), typed.encode(),
                        clean.replace("\n", "\r\n").encode("cp1252")]:
            self.write("a.yaml", content)
            self.assertEqual(self.play("a.yaml"), wanted)

    def test_a_csv_force_plays_as_its_yaml_does_and_is_stored(self):
        self.write("a.yaml", CROSSROADS)
        wanted = self.play("a.yaml")
        start, end = CROSSROADS.index("    units:"), CROSSROADS.index("  red:")
        self.write("in/b.yaml", CROSSROADS[:start] + "    units: blue.csv\n" + CROSSROADS[end:])
        force = self.write("in/blue.csv", (
            "Blue force;;\r\n\r\nName;Type;Nation;Support;Count;Deploy\r\n"
            "rifles;Infantry;British;Light MG;3,0;south\r\n;;;;;\r\n"
            "mg;heavy_mg;;;;south\r\ntank;light tank;;;1;south\r\n").encode("utf-16"))
        self.assertEqual(self.play("in/b.yaml"), wanted)
        force.write_text("name,type,deploy\nrifles,infantyr,south\n")
        self.refused("check", "in/b.yaml", saying=["in/blue.csv:2:2:", 'did you mean "infantry"?'])
        self.sandtable("replay", "out.h5", "--game", 3)
