"""Shared scenarios, looking into results files, and watching a run that is writing one."""

import hashlib
import subprocess
import time

import h5py

from harness import EXAMPLES, PATIENCE, PROGRAM

CROSSROADS = EXAMPLES / "crossroads.yaml"
DUEL = EXAMPLES / "duel.yaml"
# Nobody can reach anybody, so the event's die decides, however the agents play.
LOTTERY = """
title: Lottery
rules: card-flip
turns: 1
board: {size: [200, 12]}
sides:
  blue: {units: {truck: {type: truck, at: [5, 6]}}}
  red: {units: {truck: {type: truck, at: [195, 6]}}}
events:
  - {name: luck, on: turn-start, chance: 90, do: [{effect: score, side: blue, points: 1}]}
victory:
  - {winner: blue, after: luck}
  - {winner: red, before: luck}
"""


def contents(path):
    """A hash of every column and every variant's dataset, by name."""
    hashes = {}

    def note(name, item):
        if isinstance(item, h5py.Dataset) and name.startswith(("games/", "variants/")):
            hashes[name] = hashlib.sha256(item[:].tobytes()).hexdigest()

    with h5py.File(path, "r") as file:
        file.visititems(note)
    return hashes


def start(folder, *args, program=PROGRAM, **options):
    return subprocess.Popen([program, *map(str, args)], cwd=folder, stdout=subprocess.PIPE,
                            stderr=subprocess.PIPE, encoding="utf-8", **options)


def wait_for(process, condition):
    """Waits until the condition holds, which it returns, or the process ends."""
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        if condition():
            return True
        time.sleep(0.001)
    return False


def has_saved_games(results):
    """The first part holds only the manifest."""
    return len(list(results.with_name(results.name + ".parts").glob("*.part"))) > 1
