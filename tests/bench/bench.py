#!/usr/bin/env python3
"""Speed and memory, as Markdown. Run from the project's root after ./quickstart test.

    tests/bench/bench.py scenarios [NAME...]   games/s, activations/s and instructions
    tests/bench/bench.py threads [GAMES [N]]   two threads against one in N rounds, beside a control
    tests/bench/bench.py serial [GAMES]        the share of a run that more threads cannot shorten
    tests/bench/bench.py memory [GAMES]        peak memory of a long run
    tests/bench/bench.py scale                 ten times the units on ten times the area
    tests/bench/bench.py peer GAMES COMMAND... on one core, in turn with a command that plays GAMES

Instruction counts need valgrind.
"""
import json
import os
import re
import resource
import select
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque

BUILD = os.environ.get("BUILD", "build")
PROGRAM = f"{BUILD}/sandtable"
PLAYER = f"{BUILD}/tests/bench/bench-play"
SPINNER = f"{BUILD}/tests/bench/bench-spin"
HEADLINE = "bridge-too-glub"
TURN_SECONDS = 1  # of one core


def run(*command: str) -> subprocess.CompletedProcess:
    return subprocess.run(command, check=True, capture_output=True, text=True)


def spread(ratios: list[float]) -> str:
    low, middle, high = statistics.quantiles(ratios, n=4)
    return f"{middle:.2f} times ({low:.2f} to {high:.2f} in the middle half of the rounds)"


def play(scenario: str, games: int) -> dict:
    return json.loads(run(PLAYER, scenario, str(games)).stdout)


def instructions(scenario: str, games: int) -> tuple[float, float]:
    """Instructions a game and an activation, loading left out."""
    done = run("valgrind", "--tool=callgrind", "--toggle-collect=play_game",
               "--callgrind-out-file=/dev/null", PLAYER, scenario, str(games))
    total = int(re.findall(r"Collected : (\d+)", done.stderr)[0])
    return total / games, total / json.loads(done.stdout)["activations"]


def scenarios(*names: str) -> None:
    shipped = json.loads(run(PROGRAM, "list", "--json").stdout)["scenarios"]
    print("| scenario | games/s | activations/s | instructions a game | an activation |")
    print("|---|--:|--:|--:|--:|")
    names = names or tuple(scenario["name"] for scenario in shipped)
    # A shared machine only ever slows a run, and does so for seconds at a time.
    rounds = [[play(name, 500) for name in names] for _ in range(15)]
    for name, runs in zip(names, zip(*rounds)):
        timed = min(runs, key=lambda done: done["seconds"])
        game, activation = instructions(name, 40)
        print(f"| `{name}` | {timed['games'] / timed['seconds']:,.0f} "
              f"| {round(timed['activations'] / timed['seconds'], -3):,.0f} "
              f"| {game / 1e6:.2f} million | {round(activation, -2):,.0f} |", flush=True)


def stored_run(games: int, threads: int, folder: str, program: str = PROGRAM) -> list[str]:
    return [program, "run", HEADLINE, "--games", str(games), "--threads", str(threads),
            "--out", f"{folder}/{threads}.h5"]


def take_turns(jobs: list[tuple[list[str], float]]) -> list[float]:
    """Runs each (command, seconds a turn) with the others stopped, in turn until all have ended, so
    that all meet the same drift in the machine's speed. Gives the seconds that each had, by the
    clock."""
    processes: dict[int, subprocess.Popen] = {}
    seconds = [0.0] * len(jobs)
    waiting = deque(range(len(jobs)))
    try:
        while waiting:
            i = waiting.popleft()
            command, turn = jobs[i]
            start = time.monotonic()
            if i not in processes:
                processes[i] = subprocess.Popen(command, stdout=subprocess.DEVNULL)
            process = processes[i]
            ending = os.pidfd_open(process.pid)  # Popen.wait would poll, on a core being timed
            signal.pidfd_send_signal(ending, signal.SIGCONT)
            if not select.select([ending], [], [], turn)[0]:
                signal.pidfd_send_signal(ending, signal.SIGSTOP)
                waiting.append(i)
            elif process.wait() != 0:
                sys.exit("failed: " + " ".join(command))
            os.close(ending)
            seconds[i] += time.monotonic() - start
    finally:
        for process in processes.values():
            process.kill()
            process.wait()
    return seconds


def threads(games: str = "100000", rounds: str = "7") -> None:
    """Whole runs, from starting to the report. The control has as much work as they do."""
    count = int(games)
    start = time.monotonic()
    run(SPINNER, "1", "1000")
    batch = (time.monotonic() - start) / 1000
    batches = str(round(count * play(HEADLINE, 1000)["seconds"] / 1000 / batch))
    gains = []
    print("| one thread, games/s | two threads | gain | the control's gain |\n|--:|--:|--:|--:|")
    for _ in range(int(rounds)):
        with tempfile.TemporaryDirectory() as folder:
            one, two, control_one, control_two = take_turns(
                [(stored_run(count, n, folder), TURN_SECONDS / n) for n in (1, 2)]
                + [([SPINNER, str(n), batches], TURN_SECONDS / n) for n in (1, 2)])
        gains.append((one / two, control_one / control_two))
        print(f"| {count / one:,.0f} | {count / two:,.0f} | {gains[-1][0]:.3f} "
              f"| {gains[-1][1]:.3f} |", flush=True)
    for name, ratios in zip(("games", "the control"), zip(*gains)):
        print(f"\n{name}: {spread(list(ratios))}")


def serial(games: str = "100000") -> None:
    """Counts as serial all of a run on one thread but its games, its saves and the compressing
    of columns, which all threads share. A save holds up only the thread that makes it, about once a
    second however many there are."""
    run("cmake", "--build", BUILD, "--target", "bench-serial")
    with tempfile.TemporaryDirectory() as folder:
        start = time.monotonic()
        done = run(*stored_run(int(games), 1, folder, f"{BUILD}/tests/bench/bench-serial"))
        whole = time.monotonic() - start
    spent = json.loads(done.stderr.splitlines()[-1])
    outside = whole - spent["stages"] - spent["columns"]
    between = spent["stages"] - spent["games"] - spent["saves"]
    print(f"| part of {int(games):,} games in {whole:.1f} s | seconds | share |\n|---|--:|--:|")
    for part, seconds in (
            ("starting, loading, the results file and the report", outside),
            ("between games: locks, and packing rows", between),
            ("**serial, at most: those two**", outside + between),
            ("compressing columns, on all threads", spent["columns"]),
            ("saving parts, while any other threads play on", spent["saves"]),
            ("playing and tallying games", spent["games"])):
        print(f"| {part} | {seconds:.3f} | {seconds / whole:.2%} |")


def memory(games: str = "1000000") -> None:
    with tempfile.TemporaryDirectory() as folder:
        run(*stored_run(int(games), os.cpu_count() or 1, folder))
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"{int(games):,} games: {peak:.0f} MB at the peak")


def front(sectors: int) -> str:
    """A card-flip battle line of equal sectors, each 48 inches wide with 10 units a side."""
    limits = {"most_light_tanks": 100}
    terrain, zones, units = {}, {}, {"blue": {}, "red": {}}
    for i in range(sectors):
        x, y = 48 * (i % 5), 48 * (i // 5)
        terrain[f"west{i}"] = {"type": "woods", "circle": [x + 12, y + 20, 4]}
        terrain[f"east{i}"] = {"type": "woods", "circle": [x + 36, y + 28, 4]}
        zones[f"centre{i}"] = {"circle": [x + 24, y + 24, 5]}
        for side, near in (("blue", 0), ("red", 40)):
            zones[f"{side}{i}"] = {"rect": [x, y + near, x + 48, y + near + 8]}
            for kind, count in (("infantry", 8), ("light-tank", 2)):
                units[side][f"{kind}{i}"] = {"type": kind, "count": count, "deploy": f"{side}{i}"}
    held = [f"centre{i}" for i in range(sectors)]
    return json.dumps({
        "rules": "card-flip", "turns": 8, "house_rules": limits, "zones": zones,
        "board": {"size": [48 * min(sectors, 5), 48 * ((sectors + 4) // 5)], "terrain": terrain},
        "sides": {side: {"units": force} for side, force in units.items()},
        "victory": [{"winner": side, "holds": held, "holds_at_least": sectors // 2 + 1}
                    for side in units]})


def scale() -> None:
    costs = []
    with tempfile.TemporaryDirectory() as folder:
        for sectors in (1, 10):
            with open(f"{folder}/front.yaml", "w", encoding="utf-8") as file:
                file.write(front(sectors))
            costs.append(instructions(file.name, 50 // sectors)[1])
    print(f"{costs[0]:,.0f} instructions an activation with 20 units, {costs[1]:,.0f} with 200: "
          f"{costs[1] / costs[0]:.2f} times")


def peer(games: str, *command: str) -> None:
    """Many short rounds, each compared within itself, as a shared machine's speed drifts."""
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # both inherit the one core
    rates = []
    for _ in range(41):
        ours = play(HEADLINE, 1000)
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        run(*command)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        rates.append((ours["games"] / ours["seconds"], int(games) / seconds))
    own, other = (statistics.median(rate) for rate in zip(*rates))
    print(f"{own:,.0f} games/s against the peer's {other:,.0f}: "
          f"{spread([ours / theirs for ours, theirs in rates])}")


if __name__ == "__main__":
    BENCHMARKS = {each.__name__: each for each in (scenarios, threads, serial, memory, scale, peer)}
    if len(sys.argv) < 2 or sys.argv[1] not in BENCHMARKS:
        sys.exit(__doc__)
    BENCHMARKS[sys.argv[1]](*sys.argv[2:])
