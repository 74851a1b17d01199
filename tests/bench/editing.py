"""From an edit of War to the result of a two-minute war, with no C compiler."""
import re
import shutil
import sys

from measure import LOLRUN, ROOT, WORK, Command, Run, run

EDITED_CONSTANT = re.compile(r"^constants:\n", re.M)


def editing(rounds: int) -> None:
    folder = WORK / "edited_war"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "spec/war", folder)
    spec, army = folder / "game.yaml", folder / "army.yaml"
    original = army.read_text()
    play: Command = [LOLRUN, "run", folder / "battles/war.lol", "--set", "time=120"]
    edited: list[Run] = []
    built_in: list[Run] = []
    for number in range(rounds):
        army.write_text(EDITED_CONSTANT.sub(f"constants:\n  edit_number: {number}\n", original))
        edited.append(run(["env", "PATH=/nowhere", "CC=", *play, "--spec", spec], cache=folder / "cache"))
        built_in.append(run(play))
    if army.read_text() == original or any(one.output != built_in[0].output for one in edited):
        sys.exit("editing: War must be edited, and still give the built-in game's result")
    print("\nediting: a two-minute war, from the start of lolrun to its end")
    for name, runs in [("just edited, no C compiler", edited), ("built in", built_in)]:
        print(f"  {name:<28} {min(one.wall_seconds for one in runs):6.3f} s, {min(runs).cpu_seconds:6.3f} s of CPU")


PARTS = {"editing": editing}
