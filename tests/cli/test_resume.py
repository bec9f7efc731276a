"""Runs that are stopped, killed, extended, or short of disk."""

import os
import resource
import shutil
import signal
import time

import h5py

from harness import FAULTY, PATIENCE, CommandTest
from kills import Trial
from stored import CROSSROADS, DUEL, contents, has_saved_games, start, wait_for

QUICK = ["run", DUEL, "--set", "turns=1"]
ENDLESS = [*QUICK, "--games", 5_000_000, "--threads", 2, "--out", "a.h5"]


class Resume(CommandTest):
    def start_saving(self, *args):
        process = start(self.folder, *args)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        self.assertTrue(wait_for(process, lambda: has_saved_games(self.folder / "a.h5")))
        return process

    def test_kills_damage_nothing(self):
        trial = Trial(self.folder, DUEL, games=2000, seed=1)
        for kill in range(4):
            trial.kill_and_resume(kill)

    def test_a_signal_leaves_a_partial_file_that_can_go_on(self):
        played = 0
        for number, flags in (signal.SIGINT, []), (signal.SIGTERM, ["--resume"]):
            process = self.start_saving(*ENDLESS, *flags)
            process.send_signal(number)
            out, err = process.communicate()
            self.assertEqual(process.returncode, 128 + number, err)
            self.assertIn("PARTIAL", out)
            self.assertIn("--out a.h5 --resume", err)
            summary = self.json("report", "a.h5")
            self.assertTrue(summary["partial"])
            self.assertGreater(summary["games"], played)
            played = summary["games"]
        self.sandtable(*QUICK, "--games", played, "--out", "b.h5")
        self.assertEqual(contents(self.folder / "a.h5"), contents(self.folder / "b.h5"))

    def test_a_second_signal_ends_a_hung_game_and_damages_nothing(self):
        run = [*QUICK, "--out", "a.h5", "--resume", "--games"]
        self.sandtable(*run, 50)
        before = (self.folder / "a.h5").read_bytes()
        for number, threads in (signal.SIGINT, 1), (signal.SIGTERM, 3):
            process = start(self.folder, *run, 200, "--threads", threads, program=FAULTY,
                            env={**os.environ, "HANG_AT": "120"})
            self.addCleanup(process.communicate)
            self.addCleanup(process.kill)
            self.assertEqual(process.stderr.readline(), "hung\n")
            process.send_signal(number)
            self.assertIn("again ends it at once", process.stderr.readline())
            time.sleep(0.3)
            self.assertIsNone(process.poll())
            process.send_signal(number)
            self.assertEqual(process.wait(PATIENCE), 128 + number)
            self.assertEqual((self.folder / "a.h5").read_bytes(), before)
        self.sandtable(*run, 200)
        self.sandtable(*QUICK, "--games", 200, "--out", "b.h5")
        self.assertEqual(contents(self.folder / "a.h5"), contents(self.folder / "b.h5"))

    def test_signals_that_come_together_count_as_one(self):
        process = self.start_saving(*ENDLESS)
        for number in signal.SIGSTOP, signal.SIGTERM, signal.SIGINT, signal.SIGCONT:
            process.send_signal(number)
        self.assertIn("PARTIAL", process.communicate()[0])

    def test_a_signal_saves_the_games_when_nobody_reads_the_messages(self):
        """Ctrl-C on `sandtable run ... 2>&1 | tee log` ends tee first."""
        process = self.start_saving(*ENDLESS)
        process.stderr.close()
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), 130)
        self.assertTrue(self.json("report", "a.h5")["partial"])

    def test_a_stopped_study_leaves_no_report_of_the_file_that_it_replaced(self):
        self.sandtable(*QUICK, "--games", 5, "--out", "a.h5")
        process = self.start_saving("price", *ENDLESS[1:], "--force")
        process.terminate()
        self.assertIn("before it had findings", process.communicate()[0])
        self.assertEqual(os.listdir(self.folder), ["a.h5"])

    def test_a_second_run_is_kept_out_and_saved_games_are_not_dropped_unasked(self):
        process = self.start_saving(*ENDLESS)
        for flag in "--force", "--resume":
            self.refused(*ENDLESS, flag, saying="another run is writing it")
        process.kill()
        process.wait()
        self.refused(*ENDLESS, saying=["unfinished run", "--resume"])
        self.refused("report", "a.h5", saying="--resume")
        self.refused(*ENDLESS, "--resume", "--set", "turns=3", saying="--set")
        part = sorted((self.folder / "a.h5.parts").glob("*.part"))[-1]
        saved = part.read_bytes()
        part.write_bytes(saved[:-9])
        self.refused(*ENDLESS, "--resume", saying=[part.name, "damaged"])
        part.write_bytes(saved)
        count = len(list(part.parent.glob("*.part")))
        process = start(self.folder, *ENDLESS, "--resume")
        wait_for(process, lambda: len(list(part.parent.glob("*.part"))) > count)
        self.assertEqual(part.read_bytes(), saved)
        process.terminate()
        process.communicate()
        self.assertGreater(self.json("report", "a.h5")["games"], 0)

    def test_more_games_extend_a_finished_run(self):
        run = ["run", CROSSROADS, "--out", "a.h5", "--resume"]
        self.sandtable(*run, "--games", 50)
        longer = self.json(*run, "--games", 120)
        self.assertEqual(longer, self.json("run", CROSSROADS, "--games", 120, "--out", "b.h5"))
        self.assertEqual(contents(self.folder / "a.h5"), contents(self.folder / "b.h5"))
        self.assertEqual(self.json(*run), longer)
        self.assertFalse((self.folder / "a.h5.parts").exists())

    def test_other_inputs_are_refused_and_named(self):
        scenario = self.write("mine.yaml", DUEL.read_text())
        run = ["run", scenario, "--out", "a.h5", "--resume"]
        self.sandtable(*run, "--games", 20)
        before = (self.folder / "a.h5").read_bytes()
        self.refused(*run, "--seed", 2, saying="the seed: 1 against 2")
        self.refused(*run, "--ai", "red=idle", saying=["--ai", "idle"])
        self.refused(*run, "--set", "turns=3", saying=["--set", "turns"])
        self.refused(*run, "--games", 10, saying="20 against 10")
        self.refused(*run, "--shard", "0/2", saying="--shard")
        self.refused(*run, "--precision", 5, saying="--precision")
        self.write("mine.yaml", DUEL.read_text().replace("turns: 4", "turns: 5"))
        self.refused(*run, saying="the scenario's content")
        self.assertEqual((self.folder / "a.h5").read_bytes(), before)
        self.assertFalse((self.folder / "a.h5.parts").exists())

    def test_another_engine_is_refused_but_can_still_report(self):
        self.sandtable("run", DUEL, "--games", 20, "--out", "a.h5")
        with h5py.File(self.folder / "a.h5", "r+") as file:
            signature = file.attrs["rules_signature"]
            text = file["variants/0/description"]
            text[0] = text[0].replace(signature, b"0123456789abcdef")
        self.refused("run", DUEL, "--out", "a.h5", "--resume", saying="rules signature")
        self.refused("replay", "a.h5", "--game", 0, saying="rules signature has changed")
        self.assertEqual(self.json("report", "a.h5")["games"], 20)
        self.assertEqual(self.json("export", "a.h5", "--csv", "a.csv")["games"], 20)

    def test_a_full_disk_keeps_finished_work(self):
        run = ["run", DUEL, "--games", 300, "--threads", 1]
        self.sandtable(*run, "--out", "b.h5")
        size = (self.folder / "b.h5").stat().st_size
        # No room for the first games, and then none for the results file.
        for room, failing in (2000, "a.h5.parts/"), (size - 1000, "a.h5: cannot write"):
            shutil.rmtree(self.folder / "a.h5.parts", ignore_errors=True)
            done = self.sandtable(*run, "--out", "a.h5", status=1, preexec_fn=lambda room=room:
                                  resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
            for part in failing, "make room", "--resume":
                self.assertIn(part, done.stderr)
            self.assertNotIn("HDF5", done.stderr)
            self.assertFalse((self.folder / "a.h5").exists())
        self.assertTrue(has_saved_games(self.folder / "a.h5"))
        self.sandtable(*run, "--out", "a.h5", "--resume")
        self.assertEqual(contents(self.folder / "a.h5"), contents(self.folder / "b.h5"))

    def test_a_hopeless_place_is_found_before_playing(self):
        run = ["run", DUEL, "--games", 10**12, "--out"]
        self.refused(*run, "nowhere/a.h5", status=1, saying="create the folder")
        self.write("file", "")
        self.refused(*run, "file/a.h5", status=1, saying="cannot write")
        self.refused(*run, "a.h5", status=1, saying="MB free")
        self.assertFalse((self.folder / "a.h5.parts").exists())
