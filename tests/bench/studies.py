#!/usr/bin/env python3
"""Measures what a sweep and a pack cost, against plain runs of as many games.

Prints a Markdown table, and exits with 1 if either keeps under 80% of the plain rate or takes
500 MB. Rates are by the clock, so use an idle machine, or --cpu to judge by processor time.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import namedtuple
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LEAST_SHARE = 0.8
MOST_MEGABYTES = 500

Cost = namedtuple("Cost", "clock cpu megabytes")


def measure(program, folder, *args):
    """Runs one command to its end."""
    line = [program, *map(str, args), "--out", folder / "out.h5", "--force"]
    start = time.monotonic()
    with subprocess.Popen(line, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit("failed: " + " ".join(map(str, line)))
    return Cost(time.monotonic() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def sweep(program, folder, scale):
    """Variants whose games cost about what the scenario's own do."""
    chances = max(round(40 * scale), 1)
    cost = measure(program, folder, "sweep", "bridge-too-glub", "--games", 100,
                   "--vary", "turns=9..11:2",
                   "--vary", "house_rules.rifle_range=15..21:0.25",
                   "--vary", f"events.banzai.chance={101 - chances}..100")
    variants = 2 * 25 * chances
    plain = measure(program, folder, "run", "bridge-too-glub", "--games", variants * 100)
    return f"sweep of {variants:,} variants, 100 games each", variants * 100, cost, plain


def pack(program, folder, scale):
    """Each rule system's starter scenario, in equal numbers."""
    systems = sorted(path.parent.name for path in ROOT.glob("rules/*/starter.yaml"))
    copies = max(round(1000 * scale / len(systems)), 1)
    (folder / "pack").mkdir()
    plains = []
    for system in systems:
        text = (ROOT / "rules" / system / "starter.yaml").read_text()
        for copy in range(copies):
            (folder / "pack" / f"{system}-{copy}.yaml").write_text(text)
        plains.append(measure(program, folder, "run", folder / "pack" / f"{system}-0.yaml",
                              "--games", copies * 1000))
    cost = measure(program, folder, "run", folder / "pack", "--games", 1000)
    plain = Cost(sum(p.clock for p in plains), sum(p.cpu for p in plains),
                 max(p.megabytes for p in plains))
    count = copies * len(systems)
    return f"pack of {count:,} scenarios, 1,000 games each", count * 1000, cost, plain


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=ROOT / "build" / "sandtable")
    parser.add_argument("--scale", type=float, default=1,
                        help="share of the variants and scenarios")
    parser.add_argument("--only", choices=["sweep", "pack"])
    parser.add_argument("--cpu", action="store_true", help="judge by processor time")
    options = parser.parse_args()

    print("| work | games/s | plain `run` | share | share by CPU time | peak memory |")
    print("|---|---|---|---|---|---|")
    met = True
    for check in sweep, pack:
        if options.only not in (None, check.__name__):
            continue
        with tempfile.TemporaryDirectory() as folder:
            name, games, cost, plain = check(options.program, Path(folder), options.scale)
        by_clock, by_cpu = plain.clock / cost.clock, plain.cpu / cost.cpu
        print(f"| {name} | {games / cost.clock:,.0f} | {games / plain.clock:,.0f} | {by_clock:.0%} "
              f"| {by_cpu:.0%} | {cost.megabytes:.0f} MB |", flush=True)
        met &= (by_cpu if options.cpu
                else by_clock) >= LEAST_SHARE and cost.megabytes < MOST_MEGABYTES
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
