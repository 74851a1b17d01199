"""How many whole wars `lolrun sim` plays in a second, and what a second job gains."""
import sys

from measure import LOLRUN, ROOT, race

WARS = 1_000


def wars(rounds: int) -> None:
    command = [LOLRUN, "sim", ROOT / "spec/war/battles/survey.lol", "--runs", str(WARS), "--jobs"]
    runs = race({jobs: [*command, jobs] for jobs in ("1", "2")}, min(rounds, 2))
    if runs["1"].output != runs["2"].output:
        sys.exit("wars: one job and two give different results")
    print(f"\n{WARS} wars: {WARS / runs['1'].cpu_seconds:.0f} a second on one core;"
          f" two jobs are {runs['1'].wall_seconds / runs['2'].wall_seconds:.2f} times as fast")


PARTS = {"wars": wars}
