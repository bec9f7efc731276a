"""Shards, `merge`, the Slurm example and MPI."""

import filecmp
import os
import shutil
import subprocess
import unittest

from harness import PATIENCE, PROGRAM, ROOT, CommandTest
from stored import CROSSROADS, DUEL, contents

RUN = ["run", CROSSROADS, "--games", 100, "--set", "turns=4"]
MPI = PROGRAM.with_name("sandtable-mpi")


class Shards(CommandTest):
    def shards(self, *args):
        for shard in range(3):
            self.sandtable(*args, "--shard", f"{shard}/3", "--out", f"{shard}.h5")

    def assert_as_one_run(self, name, summary, *args):
        self.assertEqual(summary, self.json(*args, "--out", "whole.h5"))
        self.assertEqual(contents(self.folder / name), contents(self.folder / "whole.h5"))
        self.assertTrue(filecmp.cmp(self.folder / name, self.folder / "whole.h5", shallow=False))

    def test_merged_shards_are_one_run(self):
        self.shards(*RUN)
        self.assertEqual(self.columns("1.h5")["index"], list(range(34, 67)))
        merged = self.json("merge", "2.h5", "0.h5", "1.h5", "--out", "all.h5")
        self.assert_as_one_run("all.h5", merged, *RUN)

    def test_more_shards_than_games(self):
        run = ["run", CROSSROADS, DUEL, "--games", 2]
        self.shards(*run)
        self.assertIsNone(self.json("report", "2.h5")["scenarios"][0]["score"])
        merged = self.json("merge", "0.h5", "1.h5", "2.h5", "--out", "all.h5")
        self.assert_as_one_run("all.h5", merged, *run)

    def test_overlaps_mismatches_and_gaps_are_named(self):
        self.shards(*RUN)
        merge = ["merge", "--out", "all.h5", "0.h5"]
        self.refused(*merge, "2.h5", saying="missing games 34 to 66 (shard 1/3)")
        self.refused(*merge, "1.h5", "2.h5", "1.h5", saying="1.h5 and 1.h5 overlap")
        self.refused("merge", "0.h5", "--out", "0.h5", "--force", saying="both a shard and --out")
        for flags, saying in [(["--shard", "0/2"], "overlap"),
                              (["--seed", 9], "the seed: 1 against 9"),
                              (["--set", "turns=5"], "--set"),
                              (["--ai", "red=idle"], "--ai")]:
            self.sandtable(*RUN, *flags, "--out", "other.h5", "--force")
            self.refused(*merge, "other.h5", saying=["other.h5", saying])
        self.assertEqual(list(self.folder.glob("all*")), [])

    def test_resume_fills_a_gap(self):
        self.shards(*RUN)
        gapped = self.json("merge", "0.h5", "2.h5", "--out", "all.h5", "--allow-gaps")
        self.assertEqual((gapped["games"], gapped["partial"]), (67, True))
        self.assert_as_one_run("all.h5", self.json(*RUN, "--out", "all.h5", "--resume"), *RUN)

    def test_the_slurm_example(self):
        for task in 0, 1, 1:
            environment = dict(os.environ, PATH=f"{PROGRAM.parent}:{os.environ['PATH']}",
                               SLURM_ARRAY_TASK_ID=str(task), SLURM_ARRAY_TASK_COUNT="2")
            subprocess.run([ROOT / "packaging" / "slurm-array.sh", *map(str, RUN[1:])], check=True,
                           cwd=self.folder, env=environment, stdout=subprocess.DEVNULL)
        merged = self.json("merge", "shards/0.h5", "shards/1.h5", "--out", "all.h5")
        self.assert_as_one_run("all.h5", merged, *RUN)


@unittest.skipUnless(MPI.exists() and shutil.which("mpirun"), "built without MPI")
class Ranks(CommandTest):
    def mpirun(self, *args, ranks=2, status=0, binding="none"):
        environment = dict(
            os.environ, OMPI_ALLOW_RUN_AS_ROOT="1", OMPI_ALLOW_RUN_AS_ROOT_CONFIRM="1",
            OMPI_MCA_rmaps_base_oversubscribe="1", OMPI_MCA_pml="ob1", OMPI_MCA_btl="self,vader",
            OMPI_MCA_oob_tcp_if_include="lo", OMPI_MCA_plm_rsh_agent="",
            OMPI_MCA_mpi_yield_when_idle="1",
            ASAN_OPTIONS="detect_leaks=0")  # MPI's own start-up leaks
        done = subprocess.run(
            ["mpirun", "-np", str(ranks), "--bind-to", binding, MPI, *map(str, args)], check=False,
            cwd=self.folder, env=environment, capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def test_two_ranks_store_what_one_process_does(self):
        sweep = ["sweep", DUEL, "--vary", "turns=1..20", "--games", 10]
        for args in RUN, ["run", CROSSROADS, "--precision", 12], sweep:
            printed = self.mpirun(*args, "--json", "--out", "a.h5", "--force").stdout
            alone = self.sandtable(*args, "--json", "--out", "b.h5", "--force").stdout
            self.assertEqual(printed, alone)
            self.assertEqual(contents(self.folder / "a.h5"), contents(self.folder / "b.h5"))

    def test_ranks_extend_a_run_and_refuse_with_one_voice(self):
        self.sandtable("run", CROSSROADS, "--set", "turns=4", "--games", 30, "--out", "a.h5")
        self.assertEqual(self.mpirun(*RUN, "--out", "a.h5", status=2).stderr.count("exists"), 1)
        self.mpirun(*RUN, "--out", "a.h5", "--resume")
        self.sandtable(*RUN, "--out", "b.h5")
        self.assertEqual(contents(self.folder / "a.h5"), contents(self.folder / "b.h5"))

    @unittest.skipIf(len(os.sched_getaffinity(0)) < 2, "one core")
    def test_it_warns_of_a_rank_bound_to_one_core(self):
        done = self.mpirun(*RUN, "--out", "a.h5", ranks=1, binding="hwthread")
        self.assertIn("bound to one core", done.stderr)
