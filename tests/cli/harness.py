"""Runs the program as a user would, each test in an empty folder of its own."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
PROGRAM = Path(os.environ.get("SANDTABLE", ROOT / "build" / "sandtable")).resolve()
FAULTY = PROGRAM.parent / "tests" / "cli" / "sandtable-faulty"
PATIENCE = 600  # seconds; only a hang takes this long
os.environ.setdefault("OMP_WAIT_POLICY", "passive")  # tests run more threads than there are cores


class CommandTest(unittest.TestCase):
    """`self.folder` is the working folder of every command."""

    program = PROGRAM

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="sandtable-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def sandtable(self, *args, status=0, **options):
        """Runs a command, checks its exit status, and returns it with .stdout and .stderr."""
        done = subprocess.run(
            [self.program, *map(str, args)], cwd=self.folder, capture_output=True, encoding="utf-8",
            timeout=PATIENCE, check=False, **options)
        self.assertEqual(done.returncode, status, f"{args}\n{done.stdout}\n{done.stderr}")
        return done

    def json(self, *args, status=0):
        """What a command prints with --json."""
        return json.loads(self.sandtable(*args, "--json", status=status).stdout)

    def refused(self, *args, saying=(), status=2):
        """Checks that a command fails with a message that holds each of `saying`."""
        message = self.sandtable(*args, status=status).stderr
        for part in [saying] if isinstance(saying, str) else saying:
            self.assertIn(part, message)
        return message

    def write(self, name, content):
        """Writes text or bytes to a file in the working folder, and returns its path."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def columns(self, name):
        """The /games columns of a results file, as lists by name."""
        import h5py
        with h5py.File(self.folder / name, "r") as file:
            return {key: column[:].tolist() for key, column in file["games"].items()}
