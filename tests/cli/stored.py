"""Looking into results files, and watching a run that is writing one."""

import hashlib
import subprocess
import time

import h5py

from harness import EXAMPLES, PATIENCE, PROGRAM

CROSSROADS = EXAMPLES / "crossroads.yaml"
DUEL = EXAMPLES / "duel.yaml"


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
