"""Looks for cliffs: what each job costs when it is made larger."""
from measure import BENCH, WORK, race, spec_command

SPEC = BENCH / "cliffs/game.yaml"

# What is measured, the call, the two sizes, and how often it is done.
JOBS = (("items[i]", "indexing(size)", 2_000, 20_000, 200),
        ("unique", "uniques(size)", 2_000, 20_000, 200),
        ("slots and stacks", "slots(size)", 2_000, 20_000, 100),
        ("filling an active bag", "filling(size, bag())", 2_000, 20_000, 200),
        ("filling a bag that sums", "filling(size, sack())", 2_000, 20_000, 200),
        ("taking off between reads", "emptying(size)", 2_000, 20_000, 200),
        ("triggers on an action", "triggers(size)", 20, 40, 2_000),
        ("squared distances", "distances(size)", 1_000, 100_000, 20_000))


def cliffs(rounds: int) -> None:
    print("\ncliffs: the time of a larger job over that of a smaller one")
    script = WORK / "cliff.lol"
    for name, call, small, large, times in JOBS:
        script.write_text(f"game cliffs\nparam size = 1\nfor n in 1..{times} do trial let result = {call} end end\n")
        runs = race({str(size): spec_command(SPEC, script, size) for size in (small, large)}, rounds)
        less, more = (runs[str(size)].cpu_seconds for size in (small, large))
        print(f"  {name:<26} {small:>6}: {less:6.3f} s  {large:>6}: {more:6.3f} s  {more / less:6.1f} times")


PARTS = {"cliffs": cliffs}
