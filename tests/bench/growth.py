"""The benchmarks of growth: what ten times the classes, items, battles or simulated time costs."""
import os
from pathlib import Path

from measure import BENCH, COMPILER, LOLGEN, LOLRUN, ROOT, WORK, Command, peak_megabytes, race, run, spec_command

GAUNTLET = BENCH / "gauntlet"


def write_many_classes(count: int) -> Path:
    """The gauntlet with more item classes: a third constant, a third that read their owner, a third with effects."""
    path = WORK / f"classes-{count}.yaml"
    lines = ["format: 1", "game: gauntlet", f'include: ["{os.path.relpath(GAUNTLET / "game.yaml", WORK)}"]', "items:"]
    for number in range(count):
        lines += [f"  extra_{number}:", "    extends: item", f"    fields: {{weight: {100 + number}}}"]
        lines += [
            [f"    bonus: {{life: {number}, attack: {number % 17}}}"],
            [f"    bonus: {{life: {number % 90 + 1}% * owner.damage + {number}}}"],
            [f"    bonus: {{attack: {number}}}", f"    on_equip: owner.damage += {number}"],
        ][number % 3]
    path.write_text("\n".join(lines) + "\n")
    return path


def battle_seconds(spec: Path, rounds: int) -> float:
    """What three more gauntlets add to one, which leaves out the time to load the spec."""
    runs = race({str(times): spec_command(spec, GAUNTLET / "run.lol", times * 262_144) for times in (1, 4)}, rounds)
    return runs["4"].cpu_seconds - runs["1"].cpu_seconds


def many_classes(rounds: int) -> None:
    print("\nmany item classes")
    for count in (10_000, 1_000):
        spec = write_many_classes(count)
        command: Command = [LOLGEN, spec, "-o", WORK / "classes"]
        seconds = min(run(command) for _ in range(rounds)).cpu_seconds
        print(f"  {count:>6} generated in {seconds:.2f} s and {peak_megabytes(command):.0f} MB")
    compiled = run([COMPILER, "-O2", "-c", "-I", ROOT / "runtime/core", WORK / "classes/gauntlet.c", "-o", WORK / "classes.o"])
    print(f"  {1_000:>6} compiled in {compiled.cpu_seconds:.1f} s")
    few, many = (battle_seconds(game, rounds) for game in (GAUNTLET / "game.yaml", spec))
    print(f"  the gauntlet's battles take {many / few:.2f} times as long beside them")


def ten_times(rounds: int) -> None:
    print("\nten times the work")
    jobs = (("gauntlet builds", GAUNTLET / "game.yaml", GAUNTLET / "run.lol", 262_144),
            ("battles in a script", GAUNTLET / "game.yaml", GAUNTLET / "battles.lol", 500_000),
            ("simulated seconds", BENCH / "duel/game.yaml", BENCH / "duel/endless.lol", 100_000),
            ("items on one unit", BENCH / "duel/game.yaml", BENCH / "duel/hoard.lol", 10_000))
    for name, spec, script, size in jobs:
        for command, amount in ((spec_command(spec, script, amount), amount) for amount in (size, 10 * size)):
            seconds = min(run(command) for _ in range(min(rounds, 3))).cpu_seconds
            print(f"  {amount:>9} {name:<20} {seconds:6.2f} s {peak_megabytes(command):6.1f} MB")
    for count in (1_000, 10_000):
        typed = WORK / "variables.txt"
        typed.write_text("".join(f"let v{number} = {number}\n" for number in range(count)))
        prompt: Command = ["sh", "-c", 'exec "$0" repl liga <"$1"', LOLRUN, typed]
        print(f"  {count:>9} variables, prompted  {run(prompt).cpu_seconds:6.2f} s {peak_megabytes(prompt):6.1f} MB")


PARTS = {"classes": many_classes, "growth": ten_times}
