"""Aborted games, from a build whose engine is broken on purpose."""

import os
from unittest import mock

from harness import FAULTY, CommandTest
from stored import LOTTERY

EVEN = ["--set", "events.luck.chance=50"]
STUDIES = [["sweep", "--vary", "turns=1,2"], ["compare", "--set-b", "turns=2"], ["price"],
           ["balance", "--max-steps", 1], ["audit", "--search", 2]]


class Aborted(CommandTest):
    program = FAULTY

    def setUp(self):
        super().setUp()
        self.write("l.yaml", LOTTERY)

    def abort_every(self, games):
        patch = mock.patch.dict(os.environ, ABORT_EVERY=str(games))
        patch.start()
        self.addCleanup(patch.stop)

    def test_a_run_counts_them_leaves_them_out_and_is_not_balanced(self):
        self.abort_every(4)
        run = self.json("run", "l.yaml", *EVEN, "--games", 2000, "--out", "a.h5",
                        "--require-balanced", status=3)
        winners = self.columns("a.h5")["winner"]
        self.assertEqual((run["games"], run["aborted"], winners.count(-2)), (2000, 500, 500))
        self.assertAlmostEqual(run["score"], winners.count(0) / 1500)
        self.assertTrue(0.4 < run["score_interval"][0] < run["score_interval"][1] < 0.6)
        self.assertEqual(run["verdict"], "undecided")
        self.assertEqual(run["faults"][1], {"game": 4, "cause": "a planted fault"})

    def test_every_study_counts_all_that_it_stored(self):
        self.abort_every(4)
        for line in STUDIES:
            with self.subTest(line[0]):
                study = self.json(*line, "l.yaml", *EVEN, "--games", 20, "--out", "a.h5", "--force")
                winners = self.columns("a.h5")["winner"]
                self.assertEqual((study["games_played"], study["games_aborted"]),
                                 (len(winners), winners.count(-2)))
                self.assertIn(f"\n{winners.count(-2):,} games ABORTED",
                              self.sandtable("report", "a.h5").stdout)

    def test_a_comparison_drops_their_pairs(self):
        self.abort_every(4)
        self.assertEqual(self.json(*STUDIES[1], "l.yaml", "--games", 20)["games"], 15)

    def test_no_study_gives_a_score_where_all_aborted(self):
        self.abort_every(1)
        for line in STUDIES:
            with self.subTest(line[0]):
                done = self.sandtable(*line, "l.yaml", "--games", 10, "--out", "a.h5", "--force")
                self.assertNotRegex(done.stdout, r"\b50(\.0%| )")
                self.assertNotRegex(self.sandtable("report", "a.h5", "--json").stdout,
                                    r'"score": \d')
        audit = self.json("report", "a.h5")
        self.assertEqual((audit["verdict"], audit["holds"], audit["aborted"]),
                         ("undecided", None, 10))
