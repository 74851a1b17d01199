"""Random well-typed formulas and statements, for random_specs.py.

Every field, stat, action and rule has a rank, and code uses only those below its own. So there are no cycles, and no
run comes near a limit, where compiled and interpreted code may differ.
"""
from __future__ import annotations

import itertools
import random
from dataclasses import dataclass, field, replace

HUES = ["red", "int", "añil"]
TAGS = ["bright", "heavy"]
EXACT_TYPES = ["being", "gear", "[being]", "[gear]", "[number]", "[text]", "[[number]]"]
TEXTS = ['""', '"oak"', '"100% \\"é\\" */"', '"a\\\\b??/"', '"{{x}}"']
NUMBERS = ["0", "1", "1", "2", "2", "3", "5", "10", "0.5", "2.25", "25%", "150%", "0.333333", "100"]


@dataclass
class Member:
    name: str
    kind: str  # field, stat or action; a rule is an action of no class
    type: str | None
    rank: int
    takes: list[tuple[str, str, bool]] = field(default_factory=list)  # name, type, and whether it has a default
    pure: bool = True
    whole: bool = False
    bounded: bool = False
    required: bool = False


@dataclass
class Class:
    name: str
    parent: Class | None
    is_item: bool
    order: int  # its code constructs only the classes before it
    abstract: bool = False
    holds: bool = False
    own: list[Member] = field(default_factory=list)

    def line(self) -> list[Class]:
        return [self, *(self.parent.line() if self.parent else [])]

    def members(self) -> list[Member]:
        return [member for ancestor in self.line() for member in ancestor.own]


@dataclass
class Value:
    """An object or other value that code can name."""

    text: str
    type: str
    sure: bool = True  # seldom none
    assignable: bool = False


@dataclass(frozen=True)
class Scope:
    rank: int
    pure: bool
    constructs_below: int = 0
    values: tuple[Value, ...] = ()
    this: Class | None = None
    super_type: str | None = None  # "" where `super` is a statement
    gives: str | None = None  # "" where it may not return
    moves_items: bool = False
    may_cancel: bool = False
    is_example: bool = False
    in_loop: bool = False

    def plus(self, value: Value) -> Scope:
        return replace(self, values=(*(old for old in self.values if old.text != value.text), value))


def is_list(type_: str) -> bool:
    return type_.startswith("[")


def exact_rule(type_: str) -> str:
    """The name of the rule that takes a value of one of EXACT_TYPES and gives it back."""
    return "as_" + type_.replace("[", "list_of_").replace("]", "")


class Writer:
    def __init__(self, dice: random.Random) -> None:
        self.dice = dice
        self.classes: dict[str, Class] = {}
        self.rules: list[Member] = []
        self.constants: list[Value] = []
        self.serials = itertools.count()

    def odds(self, share: float) -> bool:
        return self.dice.random() < share

    def fresh(self) -> str:
        return f"v{next(self.serials)}"

    def passes(self, type_: str | None, wanted: str) -> bool:
        if type_ and is_list(type_) and is_list(wanted):
            return self.passes(type_[1:-1], wanted[1:-1])
        if type_ in self.classes and wanted in self.classes:
            return any(ancestor.name == wanted for ancestor in self.classes[type_].line())
        return type_ == wanted

    def any_type(self) -> str:
        return self.dice.choice(["number"] * 6 + ["bool", "text", "hue", "[number]", "[number]", "[text]",
                                                  "[[number]]", "being", "gear", "[gear]", "[being]"])

    def modified_stats(self, scope: Scope) -> list[Member]:
        return [member for member in self.classes["being"].own
                if member.kind == "stat" and member.type == "number" and member.rank < scope.rank]

    # Formulas

    def formula(self, scope: Scope, type_: str, depth: int = 2) -> str:
        """Its type passes for `type_`, and may be that of a bare `none` or `[]`."""
        makers = [self.named, self.member_read, self.member_read]
        if depth > 0:
            special = {"number": self.number, "bool": self.condition, "text": self.text}.get(type_)
            special = special or (self.list_of if is_list(type_) else self.construct)
            makers += [special] * 5 + [self.choice, self.narrowed, self.element, self.call]
        for _ in range(3):
            if text := self.dice.choice(makers)(scope, type_, depth - 1):
                return text
        return self.literal(type_)

    def exact(self, scope: Scope, type_: str, depth: int) -> str:
        """A formula of just this type."""
        text = self.formula(scope, type_, depth)
        return f"{exact_rule(type_)}({text})" if type_ in EXACT_TYPES else text

    def literal(self, type_: str) -> str:
        if is_list(type_):
            return "[" + ", ".join(self.literal(type_[1:-1]) for _ in range(self.dice.randrange(4))) + "]" \
                if type_[1:-1] not in self.classes else "[]"
        choices = {"number": NUMBERS, "bool": ["true", "false"], "text": TEXTS, "hue": [f"hue.{hue}" for hue in HUES]}
        return self.dice.choice(choices.get(type_, ["none"]))

    def named(self, scope: Scope, type_: str, _depth: int) -> str | None:
        names = [value.text for value in (*scope.values, *self.constants) if self.passes(value.type, type_)]
        names += ["super"] * 3 if self.passes(scope.super_type, type_) else []
        names += ["now"] if type_ == "number" and scope.rank > 0 and self.odds(0.1) else []
        return self.dice.choice(names) if names else None

    def some_object(self, scope: Scope, family: str | None = None) -> Value | None:
        objects = [value for value in scope.values
                   if value.type in self.classes and (not family or self.passes(value.type, family))]
        return self.dice.choice(objects) if objects else None

    def guarded(self, target: Value, text: str, type_: str) -> str:
        if target.sure or self.odds(0.01):
            return text
        return f"(if {target.text} != none then {text} else {self.literal(type_)})"

    def dotted(self, target: Value, name: str) -> str:
        return name if target.text == "self" and self.odds(0.8) else f"{target.text}.{name}"

    def member_read(self, scope: Scope, type_: str, _depth: int) -> str | None:
        if not (target := self.some_object(scope)):
            return None
        class_ = self.classes[target.type]
        reads = [self.dotted(target, member.name) for member in class_.members()
                 if member.kind != "action" and member.rank < scope.rank and self.passes(member.type, type_)] * 2
        if type_ == "number":
            layers = ["base.", "bonus.", ""] if class_.is_item else ["base.", "bonus."]
            reads += [f"{target.text}.{self.dice.choice(layers)}{stat.name}" for stat in self.modified_stats(scope)]
            reads += [f"{target.text}.remaining"] if class_.is_item else []
        if type_ == "[gear]" and class_.holds:
            reads += [self.dotted(target, "items"), self.dotted(target, "equipped")] * 2
        if type_ == "being" and class_.is_item:
            reads += [self.dotted(target, "owner")]
        return self.guarded(target, self.dice.choice(reads), type_) if reads else None

    def arguments(self, scope: Scope, callee: Member, depth: int) -> str:
        by_position = self.dice.randint(0, len(callee.takes))
        given = [self.formula(scope, type_, depth) for _, type_, _ in callee.takes[:by_position]]
        named = [f"{name} = {self.formula(scope, type_, depth)}"
                 for name, type_, optional in callee.takes[by_position:] if not optional or self.odds(0.5)]
        self.dice.shuffle(named)
        return ", ".join(given + named)

    def call(self, scope: Scope, type_: str | None, depth: int) -> str | None:
        """With no type, it is a statement."""
        target = self.some_object(scope) if self.odds(0.75) else None
        callees = [member for member in (self.classes[target.type].members() if target else self.rules)
                   if member.kind == "action" and member.rank < scope.rank
                   and (member.pure or not scope.pure)
                   and (self.passes(member.type, type_) if type_ else not member.pure)]
        if not callees:
            return None
        callee = self.dice.choice(callees)
        text = f"{self.dotted(target, callee.name) if target else callee.name}({self.arguments(scope, callee, depth)})"
        if not target:
            return text
        return self.guarded(target, text, type_) if type_ else self.if_there(target, text)

    def choice(self, scope: Scope, type_: str, depth: int) -> str:
        return (f"(if {self.formula(scope, 'bool', depth)} then {self.formula(scope, type_, depth)} "
                f"else {self.formula(scope, type_, depth)})")

    def narrowing(self, scope: Scope) -> tuple[str, Scope] | None:
        target = self.some_object(scope)
        must_be_pure = scope.pure and scope.gives is None
        if not target or (target.text == "owner" and not target.sure and not must_be_pure):
            return None
        subclass = self.dice.choice([name for name in self.classes if self.passes(name, target.type)])
        return f"{target.text} is {subclass}", scope.plus(Value(target.text, subclass))

    def narrowed(self, scope: Scope, type_: str, depth: int) -> str | None:
        if not (found := self.narrowing(scope)):
            return None
        return f"(if {found[0]} then {self.formula(found[1], type_, depth)} else {self.formula(scope, type_, depth)})"

    def over(self, scope: Scope, element: str, function: str, type_: str, depth: int) -> str:
        """A list function over some list of `element`."""
        name = "it" if self.odds(0.6) else self.fresh()
        source = self.exact(scope, f"[{element}]", depth)
        if element in self.classes and (target := self.some_object(scope)) and self.classes[target.type].holds \
                and element == "gear" and target.sure and self.odds(0.7):
            source = self.dotted(target, self.dice.choice(["items", "equipped"]))
        elif element == "number" and self.odds(0.3):
            source = self.small_range(scope)
        if element in self.classes and self.odds(0.4):
            element = self.dice.choice([class_ for class_ in self.classes if self.passes(class_, element)])
            source += f".of({element})"
        inside = replace(scope, pure=scope.pure or function != "map",
                         super_type=scope.super_type if scope.pure else None)
        body = self.formula(inside.plus(Value(name, element, sure=False)), type_, max(depth, 0))
        return f"{source}.{function}({'' if name == 'it' else name + ' -> '}{body})"

    def some_element(self) -> str:
        return self.dice.choice(["number", "number", "gear", "gear", "gear", "being", "text", "[number]"])

    def element(self, scope: Scope, type_: str, depth: int) -> str | None:
        if type_ in ("gear", "being"):
            function = self.dice.choice(["first", "best", "least"])
            return self.over(scope, type_, function, "bool" if function == "first" else "number", depth)
        if type_ not in ("number", "text", "[number]"):
            return None
        ends = [".first", "[0]", "[hue.red]"] + ([] if scope.pure else [".pick"])
        ends += [".min", ".max", ".sum", ".best(-it)", ".least(abs(it))"] if type_ == "number" else []
        return f"({self.exact(scope, f'[{type_}]', depth)} + [{self.formula(scope, type_, 0)}]){self.dice.choice(ends)}"

    def small_range(self, scope: Scope) -> str:
        return f"({self.dice.choice(['0', '1', '0.5'])}..clamp({self.formula(scope, 'number', 0)}, 0, 3))"

    def number(self, scope: Scope, type_: str, depth: int) -> str:
        def operand() -> str:
            return self.formula(scope, type_, depth)

        makers = [lambda: f"({operand()} {self.dice.choice('+-')} {operand()})"] * 4 + [
            lambda: f"({operand()} * {self.dice.choice(NUMBERS)})",
            lambda: f"(clamp({operand()}, -50, 50) * {operand()})",
            lambda: f"({operand()} / {self.dice.choice(['2', '3', '-7', '0.3', '100'])})",
            lambda: f"({operand()} / max(0.5, {operand()}))",
            lambda: f"(-{operand()})",
            lambda: f"{self.dice.choice(['abs', 'floor', 'ceil', 'round'])}({operand()})",
            lambda: f"{self.dice.choice(['min', 'max'])}({operand()}, {operand()}, {self.literal(type_)})",
            lambda: self.dice.choice([f"sqrt(abs({operand()}))", f"pow(mod({operand()}, -3), 3)"]),
            lambda: self.over(scope, self.some_element(), "sum", "number", depth),
            lambda: self.over(scope, self.some_element(), "count", "bool", depth),
            lambda: f"{self.exact(scope, f'[{self.some_element()}]', depth)}.count",
            lambda: operand() if scope.pure else "random(-2, 6)"]
        return self.dice.choice(makers)()

    def condition(self, scope: Scope, _type: str, depth: int) -> str | None:
        def of(type_: str) -> str:
            return self.formula(scope, type_, depth)

        compared, element = self.any_type(), self.some_element()
        kinds = [name for name in self.classes if self.passes(name, "gear")] + TAGS
        comparisons = ["<", "<=", ">", ">=", "==", "!="]
        makers = [lambda: f"({of('number')} {self.dice.choice(comparisons)} {of('number')})"] * 3 + [
            lambda: f"({of('bool')} {self.dice.choice(['and', 'or'])} {of('bool')})",
            lambda: f"(not {of('bool')})",
            lambda: f"({self.exact(scope, compared, depth)} {self.dice.choice(['==', '!='])} {of(compared)})",
            lambda: f"({of(element)} {self.dice.choice(['in', 'not in'])} {self.exact(scope, f'[{element}]', depth)})",
            lambda: f"({of('number')} in {of('number')}..{of('number')})",
            lambda: f"({self.exact(scope, 'gear', depth)} is {self.dice.choice(kinds)})",
            lambda: self.over(scope, element, self.dice.choice(["any", "all"]), "bool", depth),
            lambda: self.unique(scope, self.dice.choice(kinds), depth),
            lambda: None if scope.pure else "chance(50%)"]
        return self.dice.choice(makers)()

    def unique(self, scope: Scope, kind: str, depth: int) -> str | None:
        if not (scope.this and scope.this.is_item):
            return None
        if self.odds(0.5):
            return f"unique({kind})"
        inside = replace(scope, pure=True, super_type=None).plus(Value("it", kind if kind in self.classes else "gear"))
        return f"unique({kind}, {self.formula(inside, 'number', depth)})"

    def text(self, scope: Scope, _type: str, _depth: int) -> str:
        """It takes in no other text, so that none grows without end."""
        type_ = self.dice.choice(["number", "number", "hue", "being", "[number]", "bool"])
        width = self.dice.choice(["", ":7", ":6.2" if type_ == "number" else ""])
        return f'"<{{{self.formula(scope, type_, 0)}{width}}}>"'

    def list_of(self, scope: Scope, type_: str, depth: int) -> str:
        element = type_[1:-1]
        count = self.dice.randint(0, 3)
        makers = [lambda: "[" + ", ".join(self.formula(scope, element, depth) for _ in range(count)) + "]"] * 2 + [
            lambda: f"({self.exact(scope, type_, depth)} + {self.formula(scope, type_, depth)}).take(6)",
            lambda: f"({self.exact(scope, type_, depth)} - {self.formula(scope, type_, depth)})",
            lambda: f"{self.exact(scope, type_, depth)}.drop({count})",
            lambda: self.over(scope, element, "filter", "bool", depth),
            lambda: self.over(scope, element, "sort", "number", depth),
            lambda: self.over(scope, self.some_element(), "map", element, depth)]
        return self.dice.choice(makers)()

    def stored(self, scope: Scope, member: Member, depth: int) -> str:
        text = self.formula(scope, member.type, depth)
        return f"round({text})" if member.whole and self.odds(0.98) else text

    def construct(self, scope: Scope, type_: str, depth: int) -> str | None:
        classes = [class_ for class_ in self.classes.values() if self.passes(class_.name, type_)
                   and not class_.abstract and class_.order < scope.constructs_below]
        if scope.pure or not classes:
            return None
        class_ = self.dice.choice(classes)
        given = [f"{member.name} = {self.stored(scope, member, depth)}" for member in class_.members()
                 if member.required or (member.kind == "field" and self.odds(0.01 if member.bounded else 0.15))]
        if class_.holds and depth >= 0:
            items = [self.construct(scope, "gear", depth - 1) for _ in range(self.dice.randrange(4))]
            given.append(f"items = [{', '.join(filter(None, items))}]")
        self.dice.shuffle(given)
        return f"{class_.name}({', '.join(given)})"

    # Statements

    def block(self, scope: Scope, count: int, depth: int = 2) -> tuple[list[str], Scope]:
        lines: list[str] = []
        while count > 0:
            if self.odds(0.2):
                name, type_ = self.fresh(), self.any_type()
                lines.append(f"let {name}: {type_} = {self.formula(scope, type_)}")
                scope = scope.plus(Value(name, type_, sure=False, assignable=True))
            else:
                lines += (self.statement(scope, depth) or "nothing").split("\n")
            count -= 1
        return lines, scope

    def nested(self, head: str, scope: Scope, depth: int, tail: str = "end") -> str:
        lines, _ = self.block(scope, self.dice.randint(1, 3), depth - 1)
        return "\n".join([head, *(f"  {line}" for line in lines), tail])

    def if_there(self, target: Value, statement: str) -> str:
        return statement if target.sure else f"if {target.text} != none then {statement} end"

    def statement(self, scope: Scope, depth: int) -> str | None:
        makers = [self.assign_local, self.jump]
        makers += [self.branch, self.loop] if depth > 0 else []
        if not scope.pure:
            makers += [self.assign_field] * 3 + [self.output] * 2 + [lambda inside, _: self.call(inside, None, 1)] * 3
            makers += [self.move_item] * 4 if scope.moves_items else []
            makers += [self.undone] if depth > 0 else []
        return next(filter(None, (self.dice.choice(makers)(scope, depth) for _ in range(4))), None)

    def assignment(self, scope: Scope, target: str, type_: str, whole: bool = False) -> str:
        if whole:
            return f"{target} {self.dice.choice(['=', '+=', '-='])} round({self.formula(scope, type_)})"
        if type_ == "number" and self.odds(0.2):
            return f"{target} {self.dice.choice(['*=', '/='])} {self.dice.choice(['2', '0.7', '-3'])}"
        if is_list(type_) and self.odds(0.4):
            return f"{target} {self.dice.choice(['+=', '-='])} {self.exact(scope, type_, 1)}.take(2)"
        operator = self.dice.choice(["=", "+=", "-="]) if type_ == "number" else "="
        return f"{target} {operator} {self.formula(scope, type_)}"

    def assign_local(self, scope: Scope, _depth: int) -> str | None:
        targets = [value for value in scope.values if value.assignable]
        target = self.dice.choice(targets) if targets else None
        return target and self.assignment(scope, target.text, target.type)

    def assign_field(self, scope: Scope, _depth: int) -> str | None:
        if not (target := self.some_object(scope)):
            return None
        class_ = self.classes[target.type]
        if class_.is_item and self.odds(0.1):
            return self.if_there(target, f"{target.text}.remaining = {self.dice.choice(['0.5', '1', '4'])}")
        member = self.dice.choice([member for member in class_.members() if member.kind == "field"])
        return self.if_there(target,
                             self.assignment(scope, self.dotted(target, member.name), member.type, member.whole))

    def output(self, scope: Scope, _depth: int) -> str:
        if self.odds(0.3):
            return f"emit seen(what = {self.formula(replace(scope, pure=True, super_type=None), self.any_type())})"
        return "print " + ", ".join(self.formula(scope, self.any_type()) for _ in range(self.dice.randint(1, 2)))

    def jump(self, scope: Scope, _depth: int) -> str | None:
        jumps = ["break", "continue"] if scope.in_loop else []
        jumps += ["cancel"] if scope.may_cancel else []
        jumps += ["super"] * 3 if scope.super_type == "" else []
        if not scope.is_example and scope.gives != "":
            jumps += [f"return {self.formula(scope, scope.gives, 1)}" if scope.gives else "return"]
        jumps += ['require false, "refused"'] if self.odds(0.03) else []
        return f"if {self.formula(scope, 'bool')} then {self.dice.choice(jumps)} end" if jumps else None

    def branch(self, scope: Scope, depth: int) -> str:
        found = self.narrowing(scope) if self.odds(0.3) else None
        test, inside = found or (self.formula(scope, "bool"), scope)
        if found:
            inside = replace(inside, super_type=None)  # the parent's `before` could assign to what was narrowed
        if self.odds(0.5):
            return self.nested(f"if {test} then", inside, depth)
        return self.nested(f"if {test} then", inside, depth, tail=self.nested("else", scope, depth))

    def loop(self, scope: Scope, depth: int) -> str:
        name, element = self.fresh(), self.some_element()
        inside = replace(scope, in_loop=True)
        if self.odds(0.25):
            return self.nested(f"let {name} = 0\nwhile {name} < 2 do\n  {name} += 1",
                               inside.plus(Value(name, "number")), depth)
        source = f"{self.exact(scope, f'[{element}]', 1)}.take(3)"
        if element == "number" and self.odds(0.5):
            source = self.small_range(scope)
        return self.nested(f"for {name} in {source} do", inside.plus(Value(name, element, sure=False)), depth)

    def undone(self, scope: Scope, depth: int) -> str:
        def stays(type_: str | None) -> bool:
            return not type_ or not (is_list(type_) or type_ in self.classes)

        values = tuple(replace(value, assignable=value.assignable and stays(value.type)) for value in scope.values)
        inside = replace(scope, values=values, gives=scope.gives if stays(scope.gives) else "", super_type=None)
        if scope.is_example and self.odds(0.5):
            return self.nested('expect error "" do', replace(inside, in_loop=False), depth,
                               '  require false, "undo"\nend')
        return self.nested("trial", inside, depth)

    def move_item(self, scope: Scope, _depth: int) -> str | None:
        if scope.is_example and self.odds(0.25):
            return f"wait({self.dice.choice(['0.5', '1', '2.5'])})"
        if self.odds(0.15):
            return f"destroy({self.formula(scope, 'gear' if self.odds(0.9) else 'being', 1)})"
        holder = self.some_object(scope)
        item = self.construct(scope, "gear", 0)
        if not (holder and item and self.classes[holder.type].holds):
            return None
        old = f"{holder.text}.items{self.dice.choice(['[0]', '.pick'])}"
        moves = [f"{holder.text}.unequip({old})", f"{holder.text}.replace({old}, {item})"]
        if self.odds(0.6):
            return self.if_there(holder, f"{self.dotted(holder, 'equip')}({item})")
        return self.if_there(holder, f"if {holder.text}.items.count > 0 then {self.dice.choice(moves)} end")
