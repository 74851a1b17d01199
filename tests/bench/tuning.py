"""The benchmark of tuning: a sweep over a number of the spec, beside the same sweep over a param."""

import json
import sys

from measure import BENCH, LOLRUN, Command, race, run

FOLDER = BENCH / "tuning_sweep"
VALUES = "0.1..20 by 0.1"


def sweep(script: str, name: str, runs: int) -> Command:
    return [
        LOLRUN,
        "sim",
        FOLDER / script,
        "--spec",
        BENCH / "duel/game.yaml",
        "--mod",
        FOLDER / "mod.yaml",
        "--vary",
        f"{name}={VALUES}",
        "--runs",
        str(runs),
        "--jobs",
        "1",
        "--json",
    ]


def sides(runs: int) -> dict[str, Command]:
    return {"number": sweep("number.lol", "sword.bonus.attack", runs), "param": sweep("param.lol", "bonus", runs)}


def tuning(rounds: int) -> None:
    print("\na sweep of 200 values of an item's bonus")
    for command in sides(1).values():
        run([*command, "--engine", "native"])  # so that the timed runs find their machine code in the cache
    for runs in (5000, 100):
        timed = race(sides(runs), rounds)
        number, param = ([point["reports"] for point in json.loads(side.output)["points"]] for side in timed.values())
        if number != param or len(number) != 200:
            sys.exit("tuning: the two sweeps must give the same 200 results")
        seconds = {name: side.cpu_seconds for name, side in timed.items()}
        print(
            f"  {runs:>5} runs of each: {seconds['number']:.2f} s as a number of the spec, "
            f"{seconds['param']:.2f} s as a param: {seconds['number'] / seconds['param']:.2f} times"
        )


PARTS = {"tuning": tuning}
