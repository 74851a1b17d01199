"""What the end-to-end tests share: the paths of the project and its programs, and ways to run them.

LOL_BUILD names the build folder, which is build/ by default. To run one file of tests:

    LOL_BUILD=build python3 -m unittest discover -s tests/commands -p test_run.py
"""
import os
import select
import subprocess
import tempfile
import textwrap
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("LOL_BUILD", ROOT / "build")).resolve()
LOLGEN = BUILD / "lolgen"
LOLRUN = BUILD / "lolrun"
CASES = ROOT / "tests" / "cases"

# Whether the programs were built with a sanitizer, under which they cannot run with a limit on address space.
SANITIZED = bool(os.environ.get("LOL_SANITIZE"))

# The tests keep their compiled specs in the build folder, apart from the user's.
os.environ["LOL_CACHE"] = str(BUILD / "spec-cache")


def environment_with(additions):
    return {**os.environ, **{name: str(value) for name, value in (additions or {}).items()}}


def run(*command, input="", env=None, timeout=120, **options):
    """Runs a command, and gives its CompletedProcess with the output as text. `env` adds to the environment."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    if "stdin" not in options:
        options["input"] = input
    return subprocess.run([str(word) for word in command], env=environment_with(env), timeout=timeout,
                          encoding="utf-8", errors="replace", **options)


class CommandTest(unittest.TestCase):
    """A test with a folder of its own, `self.folder`, in which its commands run."""

    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="lol test ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        """Writes bytes as they are, or a text without its indentation and first empty line. Gives the path."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return path

    def command(self, *command, status=0, **options):
        """Runs a command, which must end with this exit status."""
        done = run(*command, **{"cwd": self.folder, **options})
        self.assertEqual(done.returncode, status, f"{command}\n{done.stdout}\n{done.stderr}")
        return done

    def lolgen(self, *arguments, **options):
        return self.command(LOLGEN, *arguments, **options)

    def lolrun(self, *arguments, **options):
        return self.command(LOLRUN, *arguments, **options)

    def start(self, *command, env=None, **options):
        """Starts a command that the test will talk to. It is killed at the end of the test, if it still runs."""
        process = subprocess.Popen([str(word) for word in command], cwd=self.folder, env=environment_with(env), **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def read_until(self, descriptor, wanted, timeout=60):
        """Reads from a pipe or a terminal up to and with `wanted`, and gives that text."""
        seen = b""
        deadline = time.monotonic() + timeout
        while not seen.endswith(wanted.encode()):
            ready, _, _ = select.select([descriptor], [], [], max(0, deadline - time.monotonic()))
            byte = os.read(descriptor, 1) if ready else b""
            self.assertTrue(byte, f"{wanted!r} never came, after {seen[-2000:]!r}")
            seen += byte
        return seen.decode(errors="replace")
