"""Writes random well-typed specs, and checks that each compiles cleanly and does the same however it is run.

    random_specs.py SEED          prints the spec of that seed
    random_specs.py FIRST LAST    checks the specs of those seeds, with the programs in LOL_BUILD

LOL_FUZZ_CFLAGS adds flags for the generated code and the runtime, such as -fsanitize=address,undefined.
"""
from __future__ import annotations

import difflib
import json
import os
import random
import shlex
import sys
import tempfile
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Union

from random_code import EXACT_TYPES, HUES, TAGS, Class, Member, Scope, Value, Writer, exact_rule

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "commands"))
from support import LOLGEN, LOLRUN, ROOT, run  # noqa: E402

Yaml = Union[dict[str, "Yaml"], str]

# Members below the first rank are pure. Actions below the second move no item and create nothing, so effects and
# constructors may call them.
ACTION_RANK, BUSY_RANK, TOP_RANK = 100, 150, 200


def render(yaml: Yaml, indent: str = "") -> str:
    if isinstance(yaml, str):
        is_list_of_words = yaml.startswith("[") and yaml.strip("[]").replace(", ", "").isalpha()
        is_word = yaml.replace("_", "").isalnum() or is_list_of_words
        return f" {yaml}\n" if is_word else " |\n" + "".join(f"{indent}{line}\n" for line in yaml.split("\n"))
    return "\n" + "".join(f"{indent}{key}:{render(value, indent + '  ')}" for key, value in yaml.items() if value)


class SpecWriter(Writer):
    def __init__(self, seed: int) -> None:
        super().__init__(random.Random(seed))
        self.versions: set[tuple[str, str]] = set()  # the class and the path of each body so far
        self.examples: list[str] = []

    def add_class(self, name: str, parent: Class | None, is_item: bool) -> Class:
        class_ = Class(name, parent, is_item, len(self.classes), abstract=is_item and not parent)
        class_.holds = not is_item or bool(parent and (parent.holds or self.odds(0.2)))
        self.classes[name] = class_
        most = 1 if parent else 3 if is_item else 5
        class_.own += [self.new_value("field", "number" if not parent and n == 0 else None)
                       for n in range(self.dice.randint(0 if parent else 2, most))]
        class_.own += [self.new_value("stat", "number" if not parent and n < 3 else None)
                       for n in range(self.dice.randint(0 if parent else 3, most))]
        class_.own += [self.new_action() for _ in range(self.dice.randint(0 if parent else 2, most))]
        return class_

    def new_value(self, kind: str, type_: str | None) -> Member:
        type_ = type_ or self.any_type()
        is_stored_number = kind == "field" and type_ == "number"
        bounded = is_stored_number and self.odds(0.3)
        return Member(f"{kind}_{next(self.serials)}", kind, type_,
                      self.dice.randrange(1, 60 if kind == "field" else ACTION_RANK),
                      whole=is_stored_number and self.odds(0.2), bounded=bounded,
                      required=kind == "field" and not bounded and self.odds(0.1))

    def new_action(self) -> Member:
        pure = self.odds(0.25)
        takes = [(self.fresh(), self.any_type(), self.odds(0.3)) for _ in range(self.dice.randrange(3))]
        rank = self.dice.randrange(1, ACTION_RANK) if pure else self.dice.randrange(ACTION_RANK, TOP_RANK)
        return Member(f"do_{next(self.serials)}", "action", self.any_type() if pure or self.odds(0.4) else None, rank,
                      takes, pure)

    def scope_in(self, class_: Class | None, path: str, rank: int, type_: str | None, pure: bool = True) -> Scope:
        """The scope of a new body, which is noted so that subclasses may use `super`."""
        if not class_:
            return Scope(rank, pure)
        overrides = any((ancestor.name, path) in self.versions for ancestor in class_.line())
        self.versions.add((class_.name, path))
        values = [Value("self", class_.name)] + ([Value("owner", "being", sure=False)] if class_.is_item else [])
        return Scope(rank, pure, values=tuple(values), this=class_, super_type=(type_ or "") if overrides else None)

    def statements(self, scope: Scope) -> str:
        lines, scope = self.block(scope, self.dice.randint(1, 3))
        return "\n".join(lines + ([f"return {self.formula(scope, scope.gives)}"] if scope.gives else []))

    def field_form(self, class_: Class, member: Member) -> Yaml:
        form: dict[str, Yaml] = {"type": "whole" if member.whole else member.type}
        if not member.required:
            scope = self.scope_in(class_, member.name, member.rank, member.type, pure=False)
            form["default"] = self.stored(replace(scope, constructs_below=class_.order if self.odds(0.3) else 0),
                                          member, 1)
        for bound in ("min", "max") if member.bounded else ():
            if self.odds(0.7):
                form[bound] = self.formula(self.scope_in(class_, bound + member.name, member.rank, "number"), "number",
                                           1)
        return form

    def stat_form(self, class_: Class, member: Member) -> Yaml:
        own = self.formula(self.scope_in(class_, member.name, member.rank, member.type), member.type)
        form: dict[str, Yaml] = {"type": member.type if member.type != "number" or self.odds(0.5) else "", "own": own}
        if self.odds(0.2):
            scope = self.scope_in(class_, "final" + member.name, member.rank,
                                  member.type).plus(Value("it", member.type, False))
            form["final"] = f"if {self.formula(scope, 'bool', 1)} then it else {self.formula(scope, member.type, 1)}"
        return form

    def with_arguments(self, scope: Scope, action: Member, assignable: bool = True) -> Scope:
        for name, type_, _ in action.takes:
            scope = scope.plus(Value(name, type_, sure=False, assignable=assignable))
        is_busy = action.rank >= BUSY_RANK
        return replace(scope, moves_items=is_busy, constructs_below=len(self.classes) if is_busy else 0)

    def action_form(self, class_: Class | None, action: Member) -> Yaml:
        form: dict[str, Yaml] = {}
        scope = self.scope_in(class_, action.name, action.rank, action.type, action.pure)
        if not class_ or action in class_.own:
            plain = replace(scope, super_type=None)
            form["takes"] = {name: {"type": type_, "default": self.formula(plain, type_, 1) if optional else ""}
                             for name, type_, optional in action.takes}
            form["gives"] = action.type or ""
        form["do"] = self.statements(replace(self.with_arguments(scope, action), gives=action.type))
        return form

    def effect_scope(self, item: Class, path: str, rank: int) -> Scope:
        return self.scope_in(item, path, rank, None, pure=False).plus(Value("owner", "being"))

    def effect(self, item: Class, key: str) -> str:
        scope = self.effect_scope(item, key, BUSY_RANK)
        text = self.statements(replace(scope, moves_items=self.odds(0.25) and key != "on_unequip",
                                       constructs_below=item.order))
        return text if key == "on_equip" or self.odds(0.95) else f"if chance(30%) then destroy(self) end\n{text}"

    def trigger(self, item: Class, key: str, action: Member) -> str:
        scope = self.with_arguments(self.effect_scope(item, key + action.name, action.rank), action, key == "before")
        if key == "after" and action.type:
            scope = scope.plus(Value("result", action.type, sure=False))
        return self.statements(replace(scope, may_cancel=key == "before" and not action.type))

    def modifier(self, item: Class, layer: str, stat: Member) -> str:
        text = self.formula(self.scope_in(item, layer + stat.name, stat.rank, "number"), "number",
                            self.dice.randrange(3))
        if layer == "bonus" and self.odds(0.1):
            return f"{text} + (if owner == none then 0 else 10% * owner.base.{stat.name})"
        return text if layer in ("base", "bonus") else f"clamp({text}, -1.5, 1.75)"

    def item_keys(self, item: Class) -> dict[str, Yaml]:
        keys: dict[str, Yaml] = {}
        for layer, share in ("base", 0.25), ("bonus", 0.45), ("percent", 0.15), ("multiply", 0.15):
            keys[layer] = {stat.name: self.modifier(item, layer, stat)
                           for stat in self.modified_stats(Scope(TOP_RANK, True)) if self.odds(share)}
        actions = [member for member in self.classes["being"].own if member.kind == "action" and not member.pure]
        for key in "before", "after":
            keys[key] = {action.name: self.trigger(item, key, action) for action in actions if self.odds(0.25)}
        keys |= {key: self.effect(item, key) for key in ("on_equip", "on_unequip") if self.odds(0.25)}
        for timer, key in ("lasts", "on_expire"), ("every", "on_tick"):
            if self.odds(0.2):
                seconds = self.formula(self.scope_in(item, timer, ACTION_RANK, "number"), "number", 0)
                keys |= {timer: f"clamp({seconds}, 0.75, 4)", key: self.effect(item, key)}
        if "every" in keys:
            keys["every"] = {"period": keys["every"], "live": "true" if item.order % 2 else "false"}
        if self.odds(0.2):
            keys |= {"stacks": self.dice.choice("12"), "renews": "true" if "lasts" in keys and self.odds(0.6) else ""}
        if self.odds(0.1):
            scope = self.scope_in(item, self.fresh(), ACTION_RANK, "bool")
            keys["requires"] = {"too much": f"owner.items.count < 4 or {self.formula(scope, 'bool')}"}
        keys["contents"] = self.dice.choice(["active", "active", "inert"]) if item.holds else ""
        keys["priority"] = self.dice.choice(["", "", "1", "-2"])
        keys["slot"] = "hand" if item.parent and self.odds(0.1) else ""
        if item.parent:
            keys["tags"] = f"[{', '.join(TAGS)}]" if item.order == 1 else self.dice.choice(["", "", *TAGS])
        return keys

    def class_form(self, class_: Class) -> Yaml:
        form: dict[str, Yaml] = {"extends": class_.parent.name if class_.parent else "",
                                 "abstract": "true" if class_.abstract else ""}
        if class_.holds:
            form |= {"holds": "gear", "slots": {"hand": "3"}}
        written = [member for member in class_.members() if member in class_.own or self.odds(0.2)]
        for kind, write in ("field", self.field_form), ("stat", self.stat_form), ("action", self.action_form):
            form[kind + "s"] = {member.name: write(class_, member) for member in written if member.kind == kind}
        if self.odds(0.15):
            form["on_create"] = self.statements(self.scope_in(class_, "on_create", BUSY_RANK, None, pure=False))
        return form | (self.item_keys(class_) if class_.is_item else {})

    def show_rule(self) -> Yaml:
        def shown(name: str, class_: Class) -> str:
            return ", ".join(f"{name}.{member.name}" for member in class_.own if member.kind != "action")

        return {"takes": {"who": "being"},
                "do": f"if who == none then return end\nprint now, who, {shown('who', self.classes['being'])}\n"
                      "emit shown(share = 1 / mod(who.items.count, 2))\n"  # a value that fails half the time
                      "for worn in who.equipped do\n"
                      f"  print worn, worn.remaining, {shown('worn', self.classes['gear'])}\nend"}

    def example(self, title: str) -> str:
        """It prints "reached the end" only if nothing random has failed."""
        scope = Scope(TOP_RANK, False, len(self.classes), moves_items=True, is_example=True)
        lines = [f'print "== {title}"']
        for name, family in ("ana", "being"), ("bo", "being"), ("toy", "gear"):
            lines.append(f"let {name}: {family} = {self.construct(scope, family, 1)}")
            scope = scope.plus(Value(name, family, sure=False))
        lines.append("if toy != none and toy.owner == none and bo != none then bo.equip(toy) end")
        for _ in range(6):
            more, scope = self.block(scope, 3)
            lines += [*more, "show(ana); show(bo)"]
        last_words = [] if self.examples else ["print [1, 2][2 + floor(now)]"]  # so that every spec has an error
        self.examples.append("\n".join([*lines, 'print "reached the end"', *last_words]))
        return self.examples[-1]

    def spec(self) -> str:
        items = [self.add_class("gear", None, True)]
        for number in range(self.dice.randint(2, 6)):
            items.append(self.add_class(f"gear_{number}", self.dice.choice(items), True))
        units = [self.add_class("being", None, False)]
        for number in range(self.dice.randint(0, 3)):
            units.append(self.add_class(f"being_{number}", self.dice.choice(units), False))
        constants = {}
        for number, type_ in enumerate(["number", "number", "[number]", "text", "hue"]):
            constants[f"constant_{number}"] = self.exact(Scope(0, True), type_, 0)
            self.constants.append(Value(f"constant_{number}", type_))
        self.rules = [self.new_action() for _ in range(3)]
        rules = {rule.name: self.action_form(None, rule) for rule in self.rules} | {"show": self.show_rule()}
        for type_ in EXACT_TYPES:
            rules[exact_rule(type_)] = {"takes": {"x": type_}, "gives": type_, "do": "return x"}
        return render({"format": "1", "game": "dice", "constants": constants, "enums": {"hue": f"[{', '.join(HUES)}]"},
                       "items": {item.name: self.class_form(item) for item in items},
                       "units": {unit.name: self.class_form(unit) for unit in units}, "rules": rules,
                       "examples": {f"run {number}": self.example(f"run {number}") for number in range(4)}}).lstrip()


class Fault(Exception):
    """Something that no spec should cause."""


def quietly(*command: object, **options: object) -> None:
    done = run(*command, **options)
    if done.returncode != 0 or done.stderr:
        raise Fault(f"{Path(str(command[0])).name} gave status {done.returncode}:\n{done.stderr[:3000]}")


def output_of(*command: object, env: dict[str, str] | None = None) -> str:
    """An example may fail, but not crash."""
    aborts = {"ASAN_OPTIONS": "abort_on_error=1", "UBSAN_OPTIONS": "halt_on_error=1:abort_on_error=1"}
    done = run(*command, env=aborts | (env or {}))
    crashed = any(sign in done.stderr for sign in ("CRASH", "Sanitizer", "runtime error:", "Timed out"))
    if crashed or done.returncode not in (0, 1):
        raise Fault(f"{Path(str(command[0])).name} gave status {done.returncode}:\n{done.stderr[-3000:]}")
    return done.stdout


def without(lines: list[str], *kinds: str) -> list[str]:
    return [line for line in lines if not line.startswith(tuple(f"{kind}: " for kind in kinds))]


def compare(name: str, lines: list[str], other_name: str, other: list[str]) -> None:
    if lines != other:
        raise Fault("\n".join(list(difflib.unified_diff(lines, other, name, other_name, lineterm=""))[:20]))


class Bench:
    """A folder with the runtime compiled in it, in which to check specs.

    Each way of running gives the lines that the examples print, with one for each event, error and so on, which starts
    with its kind: see watching/watcher.c.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.compiler = [*shlex.split(os.environ.get("CC", "cc")), "-std=c11", "-Wall", "-Wextra", "-Wpedantic",
                         "-Wshadow",
                         f"-I{ROOT / 'runtime' / 'core'}", *shlex.split(os.environ.get("LOL_FUZZ_CFLAGS", ""))]
        quietly(*self.compiler, "-c", *sorted((ROOT / "runtime" / "core").glob("*.c")),
                Path(__file__).parent / "watching" / "watcher.c", cwd=folder, timeout=600)
        self.libraries = [*sorted(folder.glob("*.o")),
                          *run("pkg-config", "--cflags", "--libs", "criterion").stdout.split()]

    def compiled(self, *flags: str) -> list[str]:
        """Gives the lines with a listener, once it is known that all but the events are the same with none."""
        program = self.folder / "tests"
        renames = [f"-Dlol_world_{name}=watched_world_{name}" for name in ("create", "destroy")]
        quietly(*self.compiler, *flags, *renames, self.folder / "dice_tests.c", *self.libraries, "-o", program,
                timeout=600)
        unheard, heard = (["== run " + line if number == 0 else line
                           for example in sorted(output_of(program, "--jobs=1", env=env).split("== run "))
                           for number, line in enumerate(example.splitlines())] for env in ({}, {"LISTEN": "1"}))
        compare(f"{flags} with no listener", unheard, "with one", without(heard, "event"))
        return without(heard, "steps")

    def played(self, spec: Path, example: str) -> tuple[list[str], list[str]]:
        """Plays an example as a script, and gives its lines and, apart from them, its events."""
        script, events = self.folder / "example.lol", self.folder / "events.jsonl"
        script.write_text(example, encoding="utf-8")
        unheard, heard = (json.loads(output_of(LOLRUN, script, "--spec", spec, "--json", *flags))
                          for flags in ((), ("--events", events)))
        lines = ["\n".join([*side["output"], *(f"error: {error['message']}" for error in side["errors"])]).splitlines()
                 for side in (unheard, heard)]
        compare("lolrun", lines[0], "lolrun --events", lines[1])
        sent = [json.loads(line, parse_int=Decimal, parse_float=Decimal) for line in events.read_bytes().splitlines()]
        return lines[0], [" ".join([f"event: {event['event']} at",
                                    *(str(value) for value in event.values() if isinstance(value, Decimal))])
                          for event in sent]

    def check(self, seed: int) -> list[str]:
        """Gives what its examples print."""
        writer = SpecWriter(seed)
        spec = self.folder / "dice.yaml"
        spec.write_text(writer.spec(), encoding="utf-8")
        quietly(LOLGEN, spec, "-o", self.folder)
        expected = self.compiled("-O0", "-DLOL_PLAIN_STATS")
        compare("plain", expected, "optimised", self.compiled("-O2"))
        scripts = [self.played(spec, example) for example in writer.examples]
        compare("plain", without(expected, "event", "place"), "lolrun", [line for lines, _ in scripts for line in lines])
        compare("plain", [line for line in expected if line.startswith("event: ")],
                "lolrun", [event for _, events in scripts for event in events])
        return expected


def main(first: int, last: int) -> int:
    faults = lines = finished = events = errors = 0
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        for seed in range(first, last + 1):
            try:
                printed = bench.check(seed)
                lines += len(printed)
                finished += printed.count("reached the end")
                events += sum(line.startswith("event: ") for line in printed)
                errors += sum(line.startswith("error: ") for line in printed)
            except Fault as fault:
                faults += 1
                print(f"seed {seed}: {fault}", flush=True)
    print(f"{last + 1 - first} specs, {faults} faults; {lines} lines compared, with {events} events and {errors} errors; "
          f"{finished} examples reached their end")
    return 1 if faults else 0


if __name__ == "__main__":
    if len(sys.argv) == 2:
        print(SpecWriter(int(sys.argv[1])).spec(), end="")
    else:
        sys.exit(main(int(sys.argv[1]), int(sys.argv[2])) if len(sys.argv) == 3 else __doc__)
