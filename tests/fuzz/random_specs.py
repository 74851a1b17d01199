"""Writes random well-typed specs, and checks that each compiles cleanly and does the same however it is run.

    random_specs.py SEED                     prints the spec of that seed
    random_specs.py FIRST LAST               checks the specs of those seeds on the VM
    random_specs.py FIRST LAST --compiled    and as compiled C, which takes far longer

The programs are those in LOL_BUILD. Set LOL_SANITIZE as it was for that build. player/player.c tells of the ways to
play, and of the lines that they give.
"""
from __future__ import annotations

import difflib
import itertools
import os
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from writer.spec import SpecWriter

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "commands"))
from support import BUILD, LOLGEN, LOLRUN, ROOT, SANITIZED, run  # noqa: E402

PLAYER = BUILD / "tests" / "random_player"
PASSES = ["fuse-walks", "cache-sums", "cache-stats", "lean-triggers", "simple-items", "quiet-prints", "arithmetic",
          "whole-numbers", "local-objects", "local-lists", "inline", "simplify"]
KINDS = {"turn", "event", "error", "place", "starved", "endless", "steps", "hash", "save", "fault"}
SANITIZERS = {"ASAN_OPTIONS": "abort_on_error=1", "UBSAN_OPTIONS": "halt_on_error=1:abort_on_error=1"}


class Fault(Exception):
    """Something that no spec should cause."""


def output_of(*command: object, **options: object) -> list[str]:
    """The lines of a command that must succeed without a word of complaint."""
    try:
        done = run(*command, env=SANITIZERS, timeout=600, **options)
    except subprocess.TimeoutExpired as error:
        raise Fault(str(error)) from None
    if done.returncode != 0 or done.stderr:
        raise Fault(f"{' '.join(map(str, command))} gave status {done.returncode}:\n{done.stderr[:3000]}")
    return done.stdout.splitlines()


def kind_of(line: str) -> str:
    kind = line.partition(":")[0]
    return kind if kind in KINDS else "print"


class Record:
    """The lines of one way of playing."""

    def __init__(self, title: str, lines: list[str]) -> None:
        self.title = title
        self.lines = lines
        self.kinds = [kind_of(line) for line in lines]

    def without(self, *kinds: str) -> list[str]:
        return [line for line, kind in zip(self.lines, self.kinds) if kind not in kinds]

    def must_match(self, other: Record, but: tuple[str, ...] = ()) -> None:
        """Where the steps may differ, a turn that meets a limit ends the comparison."""
        ours, theirs = self.without(*but), other.without(*but)
        if ours == theirs:
            return
        first = next(index for index, (a, b) in enumerate(itertools.zip_longest(ours, theirs)) if a != b)
        for lines in (ours, theirs) if "steps" in but else ():
            rest_of_turn = itertools.takewhile(lambda line: kind_of(line) != "turn", lines[first:])
            if "endless" in map(kind_of, [lines[first - 1], *rest_of_turn]):
                return
        turn = next((line for line in reversed(ours[:first]) if kind_of(line) == "turn"), "")
        start = max(first - 3, 0)
        changes = difflib.unified_diff(ours[start:first + 6], theirs[start:first + 6], self.title, other.title,
                                       lineterm="")
        raise Fault("\n".join([turn, *(line[:300] for line in changes)]))


class Bench:
    """One seed's spec, in a folder."""

    def __init__(self, seed: int, folder: Path) -> None:
        self.writer = SpecWriter(seed)
        self.folder = folder
        self.spec = folder / "dice.yaml"
        self.spec.write_text(self.writer.text, encoding="utf-8")
        self.records: dict[tuple[object, ...], Record] = {}
        self.reference = self.played(self.spec, "heard", "all")

    def played(self, game: Path, way: str, *dropped: str) -> Record:
        key = (game.name, way, *dropped)
        if key not in self.records:
            turns = "".join(f"{name} {number}\n" for name, number in self.writer.turns)
            title = f"{game.name}, {way}" + (f", without {' '.join(dropped)}" if dropped else "")
            self.records[key] = Record(title, output_of(PLAYER, game, way, *dropped, input=turns))
        return self.records[key]

    def check_on_vm(self) -> None:
        heard = self.played(self.spec, "heard")
        self.reference.must_match(heard, but=("steps",))
        some = self.writer.dice.sample(PASSES, self.writer.dice.randint(1, 4))
        self.reference.must_match(self.played(self.spec, "traced", *some), but=("steps",))
        heard.must_match(self.played(self.spec, "unheard"), but=("print", "event"))
        heard.must_match(self.played(self.spec, "restless"), but=("steps",))
        heard.must_match(self.played(self.spec, "starved"), but=("steps", "starved", "place", "event"))
        self.check_script()

    def check_script(self) -> None:
        """A script with the code of the first turns in it must print what they do as rules."""
        script, expected = ["let stage = scenery()"], []
        turns = "\n".join(self.reference.lines).split("turn: ")[1:]
        for (name, number), told in zip(self.writer.turns[:20], turns):
            lines = told.splitlines()[1:]
            kinds = set(map(kind_of, lines))
            if "endless" in kinds:
                break
            script += ['expect error "" do' if "error" in kinds else "if true then", f"let turn = {number}",
                       self.writer.scenes[name], "end"]
            expected += [line for line in lines if kind_of(line) == "print"]
        path = self.folder / "turns.lol"
        path.write_text("\n".join(script), encoding="utf-8")
        printed = output_of(LOLRUN, path, "--spec", self.spec, "--engine", "vm")
        Record("the rules", expected).must_match(Record("a script", printed))

    def compiled(self, name: str, flags: list[str], *dropped: str) -> Path:
        output_of(LOLGEN, self.spec, "-o", self.folder, *(f"--no-pass={word}" for word in dropped))
        library = self.folder / f"{name}.so"
        sanitizers = [f"-fsanitize={names}"] if (names := os.environ.get("LOL_SANITIZE")) else []
        output_of(*shlex.split(os.environ.get("CC", "cc")), "-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow",
                  *flags, *sanitizers, "-fPIC", "-shared", "-DLOL_NO_API", f"-I{ROOT / 'runtime' / 'core'}",
                  self.folder / "dice.c", "-o", library)
        return library

    def check_compiled(self) -> None:
        """With the same passes, the two engines agree even on the steps, and on where those run out."""
        level = "-O0" if SANITIZED else "-O2"  # with sanitizers, optimising takes most of a minute
        for name, flags, dropped in ("optimised", [level], []), ("passless", ["-O0"], ["all"]):
            library = self.compiled(name, flags, *dropped)
            for way in "heard", "unheard", "restless", "starved":
                self.played(self.spec, way, *dropped).must_match(self.played(library, way))
        plain = self.compiled("plain", ["-O0", "-DLOL_PLAIN_STATS"])
        self.reference.must_match(self.played(plain, "heard"), but=("steps",))


def check(seed: int, folder: Path, compiles: bool) -> Counter[str]:
    """Raises a Fault, or gives how many lines of each kind the game has when it is starved."""
    bench = Bench(seed, folder)
    bench.check_on_vm()
    if compiles:
        bench.check_compiled()
    return Counter(bench.played(bench.spec, "starved").kinds)


def main(first: int, last: int, compiles: bool) -> int:
    faults, counts = 0, Counter()
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(first, last + 1):
            try:
                counts += check(seed, Path(folder), compiles)
            except Fault as fault:
                faults += 1
                print(f"seed {seed}: {fault}", flush=True)
    print(f"{last + 1 - first} specs, {faults} faults; {counts['turn']} turns, of which {counts['error']} failed and "
          f"{counts['endless']} had no end; {counts['print']} lines printed, and {counts['event']} events")
    return 1 if faults else 0


if __name__ == "__main__":
    if len(sys.argv) == 2:
        print(SpecWriter(int(sys.argv[1])).text, end="")
    elif len(sys.argv) > 2 and sys.argv[3:] in ([], ["--compiled"]):
        sys.exit(main(int(sys.argv[1]), int(sys.argv[2]), compiles=len(sys.argv) > 3))
    else:
        sys.exit(__doc__)
