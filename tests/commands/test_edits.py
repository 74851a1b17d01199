"""Random writes to lists and maps, among aliases, calls and trials, against Python values that are copied each time."""

import copy
import os
import random
import tempfile
import unittest
from pathlib import Path

from support import LOLRUN, run

SEEDS = range(int(os.environ.get("LOL_EDIT_SEEDS", "8")))
LONG = 14  # more than fit in the smallest block
TYPES = {
    "xs": "[number]",
    "grid": "[[number]]",
    "names": "map of number to text",
    "book": "map of text to map of number to number",
    "rows": "map of number to [number]",
}
START = {
    "xs": list(range(LONG)),
    "grid": [list(range(LONG)), [1, 2]],
    "names": {},
    "book": {"a": {}, "b": {1: 1}},
    "rows": {0: [], 1: list(range(LONG))},
}


def spell(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{spell(key)}: {spell(value[key])}" for key in sorted(value)) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(spell, value)) + "]"
    return f'"{value}"' if isinstance(value, str) else str(value)


class Program:
    """Writes statements over two locals and two fields of each type, and keeps what each should hold."""

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.lines = ["let one = box()", "let two = box()"]
        self.values = {}
        for name, start in START.items():
            for local in (f"a_{name}", f"b_{name}"):
                self.lines.append(f"let {local}: {TYPES[name]} = {spell(start)}")
            for place in (f"a_{name}", f"b_{name}", f"one.{name}", f"two.{name}"):
                self.values[place] = copy.deepcopy(start)
        self.write_block(120, depth=0)
        self.check(self.values)

    def check(self, places):
        for place in places:
            self.lines.append(f'require {place} == {spell(self.values[place])}, "{place} is {{{place}}}"')

    def place(self, name, depth):
        """Inside a trial, only fields can be written."""
        return self.dice.choice([f"one.{name}", f"two.{name}"] + ([] if depth else [f"a_{name}", f"b_{name}"]))

    def write_block(self, count, depth):
        for _ in range(count):
            name = self.dice.choice(list(TYPES))
            roll = self.dice.random()
            if roll < 0.05 and depth < 3:
                before = copy.deepcopy(self.values)
                self.lines.append("trial")
                self.write_block(12, depth + 1)
                self.check(place for place in self.values if "." in place)
                self.lines.append("end")
                self.values = before
            elif roll < 0.15:
                target, source = self.place(name, depth), self.place(name, 0)
                self.lines.append(f"{target} = {source}")
                self.values[target] = copy.deepcopy(self.values[source])
            elif roll < 0.2:
                self.check([self.place(name, 0)])
            else:
                getattr(self, f"write_{name}")(self.place(name, depth))

    def write_xs(self, place):
        xs, number = self.values[place], self.dice.randrange(100)
        index = self.dice.randrange(len(xs))
        form = self.dice.randrange(6)
        if form == 0:
            self.lines.append(f"{place} += [{number}]")
            xs.append(number)
        elif form == 1:
            self.lines.append(f"{place} = bumped({place}, {index})")
            xs[index] += 1
        elif form == 2:
            self.lines.append(f"for x in {place} do {place}[{index}] += x end")
            xs[index] += sum(xs)
        elif form == 3:
            source = self.place("grid", 0)
            self.lines.append(f"{place} = {source}[0]")
            self.values[place] = list(self.values[source][0])
        elif form == 4 and len(xs) > 2:
            self.lines.append(f"{place} = {place}.drop(1)")
            del xs[0]
        else:
            self.lines.append(f"{place}[{index}] = {number}")
            xs[index] = number
        self.lines.append(f"{place}[0] = mod({place}[0], 7)")
        self.values[place][0] %= 7
        if max(self.values[place]) > 10**6:
            self.lines.append(f"{place} = {place}.map(mod(it, 9))")
            self.values[place] = [x % 9 for x in self.values[place]]

    def write_grid(self, place):
        grid, row = self.values[place], self.dice.randrange(2)
        form = self.dice.randrange(6)
        if form == 0:
            self.lines.append(f"{place}[{row}] = {place}[{1 - row}]")
            grid[row] = list(grid[1 - row])
        elif form == 1:
            source = self.place("xs", 0)
            self.lines.append(f"{place}[{row}] = {source}")
            grid[row] = list(self.values[source])
        else:
            column = self.dice.randrange(len(grid[row]))
            self.lines.append(f"{place}[{row}][{column}] += 3")
            grid[row][column] += 3

    def write_names(self, place):
        key = self.dice.randrange(40)
        if self.dice.random() < 0.1:
            self.lines.append(f"{place} -= [{key}]")
            self.values[place].pop(key, None)
            return
        step = self.dice.choice([-1, 1, 7])
        self.lines.append(f'for i in 0..3 do {place}[{key} + {step} * i] = "n{{i + {key}}}" end')
        self.values[place].update({key + step * i: f"n{i + key}" for i in range(4)})

    def write_book(self, place):
        book, page, key = self.values[place], self.dice.choice("ab"), self.dice.randrange(20)
        if self.dice.random() < 0.2:
            self.lines.append(f'{place}["{page}"] = {place}["b"]')
            book[page] = dict(book["b"])
        else:
            self.lines.append(f"{place}[{place}.keys[{'ab'.index(page)}]][{key}] -= 2")
            book[page][key] = book[page].get(key, 0) - 2

    def write_rows(self, place):
        rows, key = self.values[place], self.dice.randrange(2)
        if rows[key] and self.dice.random() < 0.6:
            self.lines.append(f"{place}[{key}][{place}[{key}].count - 1] += 1")
            rows[key][-1] += 1
        else:
            self.lines.append(f"{place}[{key}] += [5]")
            rows[key].append(5)


def indented(lines, width):
    return "".join(f"{' ' * width}{line}\n" for line in lines)


def spec_of(seeds):
    """Each program is an example, where every statement is a scope, and also a rule, where all are one."""
    fields = [f"{name}: {{type: '{TYPES[name]}', default: '{spell(START[name])}'}}" for name in TYPES]
    rules = "  bumped:\n    takes: {xs: [number], i: number}\n    gives: [number]\n    do: xs[i] += 1; return xs\n"
    examples = ""
    for seed in seeds:
        lines = Program(seed).lines
        rules += f"  play_{seed}:\n    do: |\n{indented(lines, 6)}"
        examples += f"  script {seed}: |\n{indented(lines, 4)}  rule {seed}: play_{seed}()\n"
    units = f"units:\n  box:\n    fields:\n{indented(fields, 6)}"
    return f"format: 1\ngame: edits\n{units}rules:\n{rules}examples:\n{examples}"


class Edits(unittest.TestCase):
    def test_no_write_is_seen_by_another_holder_or_survives_an_undo(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "edits.yaml"
            path.write_text(spec_of(SEEDS))
            done = run(LOLRUN, "test", "--spec", path)
        self.assertEqual(done.returncode, 0, done.stderr[:3000])
        self.assertIn(f"{2 * len(SEEDS)} passed, 0 failed", done.stdout)
