"""Runs programs for the benchmarks, and measures their time and memory."""
import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Sequence, Union

BENCH = Path(__file__).resolve().parent
ROOT = BENCH.parents[1]
BUILD = Path(os.environ.get("LOL_BUILD", ROOT / "build")).resolve()
LOLGEN = BUILD / "lolgen"
LOLRUN = BUILD / "lolrun"
WORK = BUILD / "bench"
COMPILER = os.environ.get("CC", "cc")

Command = Sequence[Union[str, Path]]


@dataclass(frozen=True, order=True)
class Run:
    cpu_seconds: float
    wall_seconds: float
    output: str

    @property
    def total(self) -> Decimal:
        found = re.search(r"^total = (\S+)", self.output, re.M)
        if not found:
            sys.exit(f"no total in: {self.output}")
        return Decimal(found[1])


def run(command: Command, cache: Path = WORK / "cache") -> Run:
    """Runs a command, which must succeed."""
    started = time.perf_counter()
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE, text=True,
                          env={**os.environ, "LOL_CACHE": str(cache)}) as process:
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"failed with status {process.returncode}: {command}")
    return Run(usage.ru_utime + usage.ru_stime, time.perf_counter() - started, output)


def race(commands: dict[str, Command], rounds: int) -> dict[str, Run]:
    """The quickest run of each command. They take turns, so that a busy moment cannot favour one."""
    runs = [{name: run(command) for name, command in commands.items()} for _ in range(rounds)]
    return {name: min(turn[name] for turn in runs) for name in commands}


def peak_megabytes(command: Command) -> float:
    """GNU time measures it, since a child of this process would start with Python's own peak."""
    report = WORK / "peak.txt"
    run(["time", "-f", "%M", "-o", report, *command])
    return int(report.read_text()) / 1024


def spec_command(spec: Path, script: Path, size: int) -> Command:
    """A command that plays a script. It is run once here, so that the timed runs find the spec in the cache."""
    command: Command = [LOLRUN, "run", script, "--spec", spec, "--set", f"size={size}", "--engine", "native"]
    run(command)
    return command
