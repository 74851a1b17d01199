"""Runs each workload beside its baselines, checks that all give the same result, and prints ratios of CPU time."""
import argparse
import sys
from decimal import Decimal

import growth
from measure import BENCH, COMPILER, LOLRUN, ROOT, WORK, Command, race, run, spec_command

SIZES = {"gauntlet": 262_144, "encounters": 262_144, "duel": 131_072}
CHECK_SIZE = 5_000
GAUNTLET_TOTAL = Decimal(49_624_340)
WARS = 1_000


def compiled(workload: str, name: str, size: int) -> Command:
    program = WORK / f"{workload}-{name}"
    run([COMPILER, "-O2", BENCH / workload / f"{name}.c", "-lm", "-o", program])
    return [program, str(size)]


def sides_of(workload: str, size: int) -> dict[str, Command]:
    folder = BENCH / workload
    sides = {"lol": spec_command(folder / "game.yaml", folder / "run.lol", size), "plain C": compiled(workload, "plain", size)}
    if workload == "gauntlet":
        sides["tuned C"] = compiled(workload, "tuned", size)
        sides["LuaJIT"] = ["luajit", folder / "plain.lua", str(size)]
        sides["Lua 5.4"] = ["lua5.4", folder / "plain.lua", str(size)]
        sides["lol script"] = spec_command(folder / "game.yaml", folder / "interpreted.lol", size)
    return sides


def compare(workload: str, size: int, rounds: int, timed: bool) -> None:
    sides = sides_of(workload, size)
    slow = {name: sides.pop(name) for name in ("LuaJIT", "Lua 5.4") if name in sides}
    runs = {**race(sides, rounds), **race(slow, min(rounds, 2))}
    totals = {name: side.total for name, side in runs.items()}
    known = GAUNTLET_TOTAL if (workload, size) == ("gauntlet", SIZES["gauntlet"]) else totals["plain C"]
    if any(total != known for total in totals.values()):
        sys.exit(f"{workload}: the results differ from {known}: {totals}")
    print(f"\n{workload}, size {size}: all {len(runs)} sides give {known}")
    for name, side in runs.items() if timed else ():
        print(f"  {name:<10} {side.cpu_seconds:7.3f} s  {side.cpu_seconds / runs['lol'].cpu_seconds:6.2f} times lol's time")


def wars(rounds: int) -> None:
    command = [LOLRUN, "sim", ROOT / "spec/war/battles/survey.lol", "--runs", str(WARS), "--jobs"]
    runs = race({jobs: [*command, jobs] for jobs in ("1", "2")}, min(rounds, 2))
    if runs["1"].output != runs["2"].output:
        sys.exit("wars: one job and two give different results")
    print(f"\n{WARS} wars: {WARS / runs['1'].cpu_seconds:.0f} a second on one core;"
          f" two jobs are {runs['1'].wall_seconds / runs['2'].wall_seconds:.2f} times as fast")


def main() -> None:
    others = {"wars": wars, "classes": growth.many_classes, "growth": growth.ten_times, "waits": growth.waits}
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join([*SIZES, *others])}; all by default")
    parser.add_argument("--check", action="store_true", help="only check that the results agree, at a small size")
    parser.add_argument("--rounds", type=int, default=9, help="runs of each side, of which the quickest counts")
    arguments = parser.parse_args()
    WORK.mkdir(parents=True, exist_ok=True)
    for part in arguments.parts or [*SIZES, *(() if arguments.check else others)]:
        if part in SIZES and arguments.check:
            compare(part, CHECK_SIZE, 1, timed=False)
        elif part in SIZES:
            compare(part, SIZES[part], arguments.rounds, timed=True)
        elif part in others:
            others[part](arguments.rounds)
        else:
            parser.error(f"there is no part called {part}")


if __name__ == "__main__":
    main()
