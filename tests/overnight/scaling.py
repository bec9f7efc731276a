"""Checks that ten times the games takes at most 11 times the time, and no more memory.

Usage: python3 tests/overnight/scaling.py [SCENARIO [GAMES]]
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("SANDTABLE", ROOT / "build" / "sandtable")).resolve()
MOST_TIME = 11
MOST_MEMORY = 1.1  # the allocator's own variation


def cost(folder, *args):
    """Seconds of CPU, and peak megabytes."""
    with subprocess.Popen([PROGRAM, *map(str, args)], cwd=folder, stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, args
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def costs(scenario, games):
    with tempfile.TemporaryDirectory() as folder:
        shards = [cost(folder, "run", scenario, "--games", games, "--threads", 1,
                       "--shard", f"{shard}/2", "--out", f"{shard}.h5") for shard in range(2)]
        return {"run": shards[0],
                "merge": cost(folder, "merge", "0.h5", "1.h5", "--out", "all.h5"),
                "report": cost(folder, "report", "all.h5"),
                "export": cost(folder, "export", "all.h5", "--csv", "all.csv")}


def main(scenario=ROOT / "examples" / "duel.yaml", games=200_000):
    small, large = costs(scenario, int(games)), costs(scenario, 10 * int(games))
    met = True
    for command, (seconds, megabytes) in small.items():
        more_seconds, more_megabytes = large[command]
        print(f"{command:7} {seconds:6.2f} s to {more_seconds:6.2f} s "
              f"({more_seconds / seconds:4.1f} times), "
              f"{megabytes:5.1f} MB to {more_megabytes:5.1f} MB")
        met &= more_seconds <= MOST_TIME * seconds and more_megabytes <= MOST_MEMORY * megabytes
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
