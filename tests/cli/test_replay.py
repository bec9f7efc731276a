"""`replay`, and the record of a game behind it."""

import h5py

from harness import EXAMPLES, CommandTest

CROSSROADS = EXAMPLES / "crossroads.yaml"


def final_states(game):
    states = {}
    for entry in game["entries"]:
        for change in entry.get("changes", []):
            states.setdefault(change["unit"], {}).update(change)
    return states


class ReplayTest(CommandTest):
    def store(self, *args, scenario=CROSSROADS):
        self.sandtable("run", scenario, "--games", 8, "--threads", 1, "--out", "run.h5", *args)

    def test_each_rule_system_replays_to_its_stored_result(self):
        shipped = {each["rules"]: each["name"] for each in reversed(self.json("list")["scenarios"])}
        for rules, name in shipped.items():
            with self.subTest(rules):
                self.store("--force", scenario=name)
                stored = self.columns("run.h5")
                record = self.json("replay", "run.h5", "--game", 5)
                game, units = record["game"], record["scenario"]["units"]
                self.assertEqual(game["winner"], stored["winner"][5])
                self.assertEqual(game["turns"], stored["turns"][5])
                self.assertEqual(sum(entry["kind"] == "activation" for entry in game["entries"]),
                                 stored["activations"][5])
                self.assertEqual(len(final_states(game)), len(units))
                marks = set()
                for entry in game["entries"]:
                    self.assertLessEqual(set(entry.get("marks_removed", [])), marks)
                    marks -= set(entry.get("marks_removed", []))
                    marks |= {mark["id"] for mark in entry.get("marks_added", [])}

    def test_a_scenario_replays_as_run_plays_it(self):
        flags = ["--seed", 77, "--set", "turns=6", "--ai", "red=random"]
        self.store(*flags)
        stored = self.sandtable("replay", "run.h5", "--game", 3).stdout
        self.assertEqual(self.sandtable("replay", CROSSROADS, "--game", 3, *flags).stdout, stored)
        self.assertNotEqual(self.sandtable("replay", "run.h5", "--game", 4).stdout, stored)
        self.assertIn("random player", stored)

    def test_the_text_tells_every_entry_with_its_dice_and_clause(self):
        record = self.json("replay", CROSSROADS)
        lines = iter(self.sandtable("replay", CROSSROADS).stdout.splitlines())
        for entry in record["game"]["entries"]:
            parts = ["" if entry["kind"] == "activation" else entry["text"],
                     entry.get("clause", "")]
            parts += [f" {face}" for _, face in entry.get("dice", [])]
            self.assertTrue(any(all(part in line for part in parts) for line in lines), entry)
        self.assertRegex(list(lines)[-1], r"^Result: (blue wins|red wins|a draw) in turn \d")

    def test_a_scripted_choice_is_the_best_and_its_features_add_up(self):
        entries = self.json("replay", CROSSROADS)["game"]["entries"]
        choices = [entry["options"] for entry in entries if entry["kind"] == "choice"]
        self.assertGreater(len(choices), 20)
        why = self.sandtable("replay", CROSSROADS, "--why").stdout
        for options in choices:
            scores = [option["score"] for option in options]
            self.assertEqual(scores, sorted(scores, reverse=True))
            self.assertIn("over: " + options[1]["text"], why)
            for option in options:
                self.assertAlmostEqual(sum(option["features"].values()), option["score"], delta=4)

    def test_a_side_is_told_none_of_the_others_secrets(self):
        both = self.sandtable("replay", CROSSROADS).stdout
        self.assertIn("(unseen by blue)", both)
        blue = self.sandtable("replay", CROSSROADS, "--side", "blue").stdout
        self.assertNotIn("(unseen by blue)", blue)
        entries = self.json("replay", CROSSROADS)["game"]["entries"]
        own = [entry for entry in entries if entry["kind"] == "choice" and entry["secret"] == 0]
        self.assertEqual(blue.count("chooses:"), len(own))

    def test_a_variant_of_a_pack_is_chosen_by_number(self):
        self.sandtable("run", CROSSROADS, EXAMPLES / "duel.yaml", "--games", 4, "--out", "pack.h5")
        self.assertEqual(self.json("replay", "pack.h5", "--variant", 1, "--game", 2),
                         self.json("replay", EXAMPLES / "duel.yaml", "--game", 2))

    def test_a_game_that_plays_differently_is_refused(self):
        self.store()
        with h5py.File(self.folder / "run.h5", "r+") as file:
            file["games/digest"][2] = file["games/digest"][3]
        self.sandtable("replay", "run.h5", "--game", 3)
        self.refused("replay", "run.h5", "--game", 2, "--html", "game.html",
                     saying="no longer plays as it was stored")
        self.assertFalse((self.folder / "game.html").exists())

    def test_bad_requests_are_refused(self):
        self.store()
        self.refused("replay", "run.h5", "--game", 8, saying=["no game 8", "from 0 to 7"])
        self.refused("replay", "run.h5", "--game", -1, saying="--game")
        self.refused("replay", "run.h5", "--variant", 1, saying="no variant 1")
        self.refused("replay", "run.h5", "--set", "turns=3", saying="--set")
        self.refused("replay", "run.h5", "--side", "green", saying="blue or red")
        self.refused("replay", "run.h5", "--side", "red", "--json", saying="--side")
        self.refused("replay", "none.h5", saying="none.h5")
        self.refused("replay", CROSSROADS, "--variant", 0, saying="--variant")

    def test_the_viewer_never_overwrites_an_input(self):
        self.store()
        scenario = self.write("own.yaml", CROSSROADS.read_text())
        self.refused("replay", "run.h5", "--html", "run.h5", saying="--html")
        self.refused("replay", "own.yaml", "--html", "./own.yaml", saying="--html")
        self.assertEqual(scenario.read_text(), CROSSROADS.read_text())
        self.sandtable("replay", "run.h5", "--game", 1)
