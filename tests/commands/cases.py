"""Runs file cases: specs and scripts that hold their own expectations, as comments.

    cases.py [--engine=NAME] FILE_OR_FOLDER...

With no marks, a spec's examples must pass and a script must run. The marks are:

    # spec: FILE       in a script: the spec to run it with, relative to the script
    # error: a, b      it is refused, with an error on this line whose message holds a and b
    # warning: a, b    it gets such a warning on this line
    # fails: a, b      it runs and fails, with such an error on this line or with this line among its notes
    # prints: LINE     these marks, in order, are all that a script prints; a spec's examples may print more

An error or warning on a line with no mark fails the case. A YAML file with neither marks nor a `format` key is taken
to be included by another, and is not a case.
"""
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from support import LOLGEN, LOLRUN, run

HEADING = re.compile(r"^(?:(.+):(\d+):\d+: )?(error|warning): ", re.M)
QUOTED_SOURCE = re.compile(r"^ *\d* \|.*\n", re.M)


class Mismatch(Exception):
    """How a case differs from what it expects."""


class Diagnostic(NamedTuple):
    kind: str
    line: int  # 0 unless it is in the case's own file
    lines: set  # in that file, with those of its notes
    text: str


def read_diagnostics(path, output):
    output = QUOTED_SOURCE.sub("", output)
    headings = list(HEADING.finditer(output))
    found = []
    for heading, end in zip(headings, [later.start() for later in headings[1:]] + [len(output)]):
        lines = re.findall(rf"(?:^|[ /]){re.escape(path.name)}:(\d+)", output[heading.start():end], re.M)
        line = int(heading[2]) if heading[1] and Path(heading[1]).name == path.name else 0
        found.append(Diagnostic(heading[3], line, set(map(int, lines)), output[heading.end():end]))
    return found


def read_marks(text, name):
    """Gives the line number and the text of each mark of one kind."""
    return [(number, mark[1]) for number, line in enumerate(text.split("\n"), 1)
            if (mark := re.search(rf"# {name}:(?: |$)(.*)", line))]


def match_marks(marks, diagnostics, kind, lines_of):
    diagnostics = [diagnostic for diagnostic in diagnostics if diagnostic.kind == kind]
    for line, words in marks:
        here = [diagnostic.text for diagnostic in diagnostics if line in lines_of(diagnostic)]
        if not any(all(word.strip() in text for word in words.split(",")) for text in here):
            raise Mismatch(f"no {kind} on line {line} with: {words}")
    marked = {line for line, _ in marks}
    for diagnostic in diagnostics:
        if diagnostic.line and not marked & diagnostic.lines:
            raise Mismatch(f"line {diagnostic.line} has no mark for its {kind}")


def match_output(path, expected, output):
    printed = output.splitlines()
    if path.suffix == ".lol":
        matches = [line.rstrip() for line in printed] == [line.rstrip() for line in expected]
    else:
        rest = iter(line.strip() for line in printed)
        matches = all(line.strip() in rest for line in expected)
    if not matches:
        raise Mismatch("it should print:\n" + "\n".join(expected) + "\nbut it gave:")


def command_for(path, text, spec, flags):
    is_refused = bool(read_marks(text, "error"))
    if path.suffix != ".lol":
        return [LOLGEN, "--check", path] if is_refused else [LOLRUN, "test", "--verbose", "--spec", path, *flags]
    spec = spec or next((path.parent / name.strip() for _, name in read_marks(text, "spec")), None)
    return [LOLRUN, "check" if is_refused else "run", path, *(["--spec", spec] if spec else []), *flags]


def read_case(path):
    return path.read_text(encoding="utf-8-sig", errors="replace")


def check(path, spec=None, needs_examples=False, flags=()):
    """Gives what is wrong with a case, or None."""
    text = read_case(path)
    errors, warnings, failures, prints = (read_marks(text, name) for name in ("error", "warning", "fails", "prints"))
    try:
        done = run(*command_for(path, text, spec, flags))
    except subprocess.TimeoutExpired as error:
        return str(error)
    diagnostics = read_diagnostics(path, done.stderr)
    status = 2 if errors else 1 if failures else 0
    try:
        if done.returncode != status:
            raise Mismatch(f"exit status {done.returncode}, not {status}")
        match_marks(errors or failures, diagnostics, "error", lambda found: found.lines if failures else {found.line})
        match_marks(warnings, diagnostics, "warning", lambda found: {found.line})
        if prints:
            match_output(path, [line for _, line in prints], done.stdout)
        if needs_examples and not warnings and re.search(r"^0 passed, 0 failed", done.stdout, re.M):
            raise Mismatch("no example ran")
    except Mismatch as mismatch:
        return f"{mismatch}\n{done.stdout[-2000:]}{done.stderr[-4000:]}"
    return None


def run_checks(checks):
    """Runs (name, function) pairs, prints the failures and the count, and gives the exit status."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        problems = list(pool.map(lambda pair: pair[1](), checks))
    failures = [f"{name}: {problem}" for (name, _), problem in zip(checks, problems) if problem]
    print(*failures, f"{len(checks) - len(failures)} passed, {len(failures)} failed", sep="\n")
    return 1 if failures or not checks else 0


def is_case(path):
    if path.suffix == ".yaml":
        return bool(re.search(r"^\W?format\W?:|# (error|warning|fails):", read_case(path), re.M))
    return path.suffix == ".lol"


def main(roots, flags):
    paths = [path for root in roots for path in (sorted(filter(is_case, root.rglob("*"))) if root.is_dir() else [root])]
    used = {(path.parent / name.strip()).resolve() for path in paths for _, name in read_marks(read_case(path), "spec")}
    return run_checks([(path, lambda path=path: check(path, needs_examples=path.resolve() not in used, flags=flags))
                       for path in paths])


if __name__ == "__main__":
    sys.exit(main([Path(word) for word in sys.argv[1:] if not word.startswith("--")],
                  [word for word in sys.argv[1:] if word.startswith("--")]))
