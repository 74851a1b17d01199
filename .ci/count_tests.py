"""Adds up the tests inside each CTest test, and prints one line: count_tests.py FAILED_STEPS LOG..."""
import re
import sys
from pathlib import Path


def count(log: str) -> tuple[int, int]:
    """Gives the passed and the failed, from the closing lines of Criterion, unittest and the file cases."""
    pairs = re.findall(r"Passing: (\d+) \| Failing: (\d+)", log) + re.findall(r"^(\d+) passed, (\d+) failed$", log, re.M)
    passed, failed = (sum(int(pair[side]) for pair in pairs) for side in (0, 1))
    for ran, verdict in re.findall(r"^Ran (\d+) tests? in .*\n\n(.*)", log, re.M):
        others = {kind: int(number) for kind, number in re.findall(r"(failures|errors|skipped)=(\d+)", verdict)}
        passed += max(0, int(ran) - sum(others.values()))
        failed += others.get("failures", 0) + others.get("errors", 0)
    return passed, failed


def main(failed_steps: int, logs: list[Path]) -> None:
    passed, failed = count("".join(log.read_text(errors="replace") for log in logs if log.exists()))
    # A step can fail with no test to show for it, as a linter does.
    print(f"{passed} passed, {max(failed, failed_steps)} failed")


if __name__ == "__main__":
    main(int(sys.argv[1]), [Path(word) for word in sys.argv[2:]])
