"""Runs each workload beside its twins, checks that all give the same result, and prints ratios of CPU time.

A workload is a folder here with a run.lol, which has `param size = N` and reports `total`. Its other files are:

    game.yaml        its spec, unless it uses a built-in game
    interpreted.lol  the same work with its loops in the script
    host.c           the same work through the C interface
    *.c, *.lua       twins written by hand, which take the size as their argument and print "total = ..."

Any other benchmark is a module here with PARTS, a map from its names to functions that take the number of rounds.
"""
import argparse
import importlib
import re
import sys
from decimal import Decimal
from pathlib import Path
from typing import Callable

from measure import BENCH, BUILD, COMPILER, LOLGEN, LOLRUN, ROOT, WORK, Command, race, run

CHECKED_SHARE = 50  # --check does a fiftieth of the work
KNOWN_TOTALS = {("gauntlet", 262_144): Decimal(49_624_340)}
LUAS = {"LuaJIT": "luajit", "Lua 5.4": "lua5.4"}


def full_size(folder: Path) -> int:
    found = re.search(r"^param size = (\d+)", (folder / "run.lol").read_text(), re.M)
    return int(found[1]) if found else sys.exit(f"{folder}/run.lol has no `param size = N`")


def scripted(script: Path, size: int, engine: str = "native") -> Command:
    """It is run once here, so that the timed runs find the spec in the cache."""
    spec = script.with_name("game.yaml")
    command: Command = [LOLRUN, "run", script, "--set", f"size={size}", "--engine", engine,
                        *(["--spec", spec] if spec.exists() else [])]
    run(command)
    return command


def compiled(source: Path, size: int) -> Command:
    made = WORK / source.parent.name
    made.mkdir(exist_ok=True)
    game: Command = []
    if source.name == "host.c":
        run([LOLGEN, source.with_name("game.yaml"), "-o", made])
        game = ["-I", made, "-I", ROOT / "runtime/core", made / f"{made.name}.c", BUILD / "liblol.a"]
    run([COMPILER, "-O2", source, *game, "-lm", "-o", made / source.stem])
    return [made / source.stem, str(size)]


def compiled_sides(folder: Path, size: int) -> dict[str, Command]:
    sides = {"lol": scripted(folder / "run.lol", size)}
    for source in sorted(folder.glob("*.c")):
        sides["lol, from a host" if source.name == "host.c" else f"C, {source.name}"] = compiled(source, size)
    return sides


def all_sides(folder: Path, size: int) -> dict[str, Command]:
    sides = compiled_sides(folder, size) | {"lol, on the VM": scripted(folder / "run.lol", size, "vm")}
    if (folder / "interpreted.lol").exists():
        sides["lol, in a script"] = scripted(folder / "interpreted.lol", size)
    for source in sorted(folder.glob("*.lua")):
        sides |= {f"{name}, {source.name}": [program, source, str(size)] for name, program in LUAS.items()}
    return sides


def compare(folder: Path, size: int, rounds: int, timed: bool, only_c: bool = False) -> None:
    has_c_twin = (folder / "twin.c").exists()
    runs = race((compiled_sides if only_c and has_c_twin else all_sides)(folder, size), rounds)
    totals = {name: side.total for name, side in runs.items()}
    known = KNOWN_TOTALS.get((folder.name, size), totals["lol"])
    if all(name.startswith("lol") for name in totals) or any(total != known for total in totals.values()):
        sys.exit(f"{folder.name}: it needs a twin, and every side must give {known}: {totals}")
    print(f"\n{folder.name}, size {size}: all {len(runs)} sides give {known}")
    for name, side in runs.items() if timed else ():
        print(f"  {name:<20} {side.cpu_seconds:7.3f} s  {side.cpu_seconds / runs['lol'].cpu_seconds:6.2f} times lol's time")


def other_parts() -> dict[str, Callable[[int], None]]:
    modules = [importlib.import_module(path.stem) for path in sorted(BENCH.glob("*.py")) if path.stem != "run"]
    return {name: part for module in modules for name, part in getattr(module, "PARTS", {}).items()}


def main() -> None:
    workloads = {script.parent.name: script.parent for script in sorted(BENCH.glob("*/run.lol"))}
    others = other_parts()
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join([*workloads, *others])}; all by default")
    parser.add_argument("--check", action="store_true", help="only check that the results agree, at a small size")
    parser.add_argument("--rounds", type=int, default=5, help="runs of each side, of which the quickest counts")
    parser.add_argument("--only-c", action="store_true", help="where there is a C twin, leave out the VM and Lua")
    arguments = parser.parse_args()
    WORK.mkdir(parents=True, exist_ok=True)
    for part in arguments.parts or [*workloads, *(() if arguments.check else others)]:
        if part in workloads and arguments.check:
            compare(workloads[part], max(1, full_size(workloads[part]) // CHECKED_SHARE), 1, timed=False)
        elif part in workloads:
            compare(workloads[part], full_size(workloads[part]), arguments.rounds, timed=True, only_c=arguments.only_c)
        elif part in others:
            others[part](arguments.rounds)
        else:
            parser.error(f"there is no part called {part}")


if __name__ == "__main__":
    main()
