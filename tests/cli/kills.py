"""Kills runs at random moments, resumes them, and compares the result with an undisturbed run.

By hand: python3 tests/cli/kills.py [KILLS [SCENARIO [GAMES]]]
"""

import collections
import random
import sys
import tempfile
import time
from pathlib import Path

from stored import DUEL, contents, start, wait_for


class Trial:
    def __init__(self, folder, scenario, games, seed):
        self.folder = folder
        self.games = games
        self.run = ["run", scenario, "--threads", 2]
        self.chance = random.Random(seed)
        self.results = folder / "killed.h5"
        self.parts = folder / "killed.h5.parts"
        self.finish("--games", games // 2, "--out", "half.h5")
        began = time.monotonic()
        process = start(folder, *self.run, "--games", games, "--out", "whole.h5")
        wait_for(process, (folder / "whole.h5.parts" / "results.tmp").exists)
        merging = time.monotonic()
        process.communicate()
        self.seconds = time.monotonic() - began
        self.merge_seconds = time.monotonic() - merging
        self.whole = contents(folder / "whole.h5")
        self.half = contents(folder / "half.h5")

    def finish(self, *flags):
        process = start(self.folder, *self.run, *flags)
        _, err = process.communicate()
        assert process.returncode == 0, err

    def kill_and_resume(self, number):
        """Takes turns: a fresh run, an extension, a replacement; in play, in the final merge.

        Returns where the kill fell.
        """
        flags = ["--games", self.games, "--out", self.results]
        how = [[], ["--resume"], ["--force"]][number % 3]
        self.results.unlink(missing_ok=True)
        if how:
            self.results.write_bytes((self.folder / "half.h5").read_bytes())
        process = start(self.folder, *self.run, *flags, *how)
        if number % 2:
            wait_for(process, (self.parts / "results.tmp").exists)
        time.sleep(self.chance.uniform(0, self.merge_seconds if number % 2 else self.seconds))
        process.kill()
        process.communicate()
        found = contents(self.results) if self.results.exists() else None
        assert found in (self.whole, self.half if how else None), "the file was damaged"
        moment = "before the final merge"
        if (self.parts / "results.tmp").exists():
            moment = "in the final merge"
        elif found == self.whole:
            moment = "after it" if process.returncode else "too late"
        self.finish(*flags, "--resume")
        assert contents(self.results) == self.whole, "the resumed run differs"
        assert not self.parts.exists(), "parts were left behind"
        return moment


def main(kills=100, scenario=DUEL, games=200_000):
    if Path(scenario).is_file():
        scenario = Path(scenario).resolve()  # the runs start in another folder
    moments = collections.Counter()
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(Path(folder), scenario, int(games), seed=1)
        while moments.total() - moments["too late"] < int(kills):
            moments[trial.kill_and_resume(moments.total())] += 1
    print("Nothing damaged. Kills:", dict(moments))


if __name__ == "__main__":
    main(*sys.argv[1:])
