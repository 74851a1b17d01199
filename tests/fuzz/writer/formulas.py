"""Random well-typed formulas."""
from __future__ import annotations

from dataclasses import replace

from .model import (CLASS_TYPES, HUES, MAP_TYPES, WHILE_RANK, Member, Scope, Sight, Value, Writer, exact_rule, is_class,
                    is_list, is_map, map_parts)

TEXTS = ['""', '"oak"', '"100% \\"é\\" */"', '"a\\\\b??/"', '"{{x}}"']
NUMBERS = ["0", "1", "1", "2", "2", "3", "5", "10", "0.5", "2.25", "25%", "150%", "0.333333", "100"]


class FormulaWriter(Writer):
    def formula(self, scope: Scope, type_: str, depth: int = 2) -> str:
        """Its type passes for `type_`, and may be that of a bare `none` or `[]`."""
        makers = [self.named, self.member_read, self.member_read] + [self.measure] * 2 * (type_ == "number")
        if depth > 0:
            special = {"number": self.number, "bool": self.condition, "text": self.text}.get(type_)
            special = special or (self.list_of if is_list(type_) else self.map_of if is_map(type_) else
                                  self.class_of if is_class(type_) else self.new_object)
            makers += [special] * 5 + [self.choice, self.narrowed, self.element, self.call]
        for _ in range(3):
            if text := self.dice.choice(makers)(scope, type_, depth - 1):
                return text
        return self.literal(type_)

    def exact(self, scope: Scope, type_: str, depth: int) -> str:
        """A formula of just this type."""
        text = self.formula(scope, type_, depth)
        if type_ in ("number", "bool", "text", "hue") or any((value.text, value.type) == (text, type_)
                                                             for value in (*scope.values, *self.constants)):
            return text
        return self.as_type(text, type_)

    def as_type(self, text: str, type_: str) -> str:
        self.exact_types.add(type_)
        return f"{exact_rule(type_)}({text})"

    def literal(self, type_: str) -> str:
        if is_list(type_):
            count = 0 if type_[1:-1] in self.classes else self.dice.randrange(4)
            return "[" + ", ".join(self.literal(type_[1:-1]) for _ in range(count)) + "]"
        if is_map(type_):
            return self.map_literal(type_, lambda: self.literal(map_parts(type_)[1]))
        return self.dice.choice(self.literals(type_))

    def literals(self, type_: str) -> list[str]:
        if is_class(type_):
            return self.concrete_kinds_of(type_.removeprefix("class of "))
        choices = {"number": NUMBERS, "bool": ["true", "false"], "text": TEXTS, "hue": [f"hue.{hue}" for hue in HUES]}
        return choices.get(type_, ["none"])

    # Names and members

    def named(self, scope: Scope, type_: str, _depth: int) -> str | None:
        names = [value.text for value in (*scope.values, *self.constants) if self.passes(value.type, type_)]
        names += ["super"] * 3 if self.passes(scope.super_type, type_) else []
        names += ["now"] if type_ == "number" and Sight.CLOCK in scope.sight and self.odds(0.3) else []
        return self.dice.choice(names) if names else None

    def some_object(self, scope: Scope, family: str | None = None) -> Value | None:
        """One that has a name, or at times one that it refers to."""
        objects = [value for value in scope.values if value.type in self.classes]
        if self.odds(0.25):
            objects += [Value(f"{value.text}.{member.name}", member.type, sure=False, through=value)
                        for value in objects for member in self.classes[value.type].members()
                        if member.kind == "field" and member.type in self.classes and scope.sees(member)]
        objects = [value for value in objects if not family or self.passes(value.type, family)]
        return self.dice.choice(objects) if objects else None

    def guarded(self, target: Value, text: str, type_: str) -> str:
        if not target.tests() or self.uses("slips", 0.02):
            return text
        return f"(if {' and '.join(target.tests())} then {text} else {self.literal(type_)})"

    def dotted(self, target: Value, name: str) -> str:
        return name if target.text == "self" and self.odds(0.8) else f"{target.text}.{name}"

    def member_read(self, scope: Scope, type_: str, _depth: int) -> str | None:
        if not (target := self.some_object(scope)):
            return None
        class_ = self.classes[target.type]
        reads = [self.dotted(target, member.name) for member in class_.members()
                 if member.kind != "action" and not member.takes and scope.sees(member)
                 and self.passes(member.type, type_)] * 2
        if type_ == "number" and Sight.CLOCK in scope.sight and class_.is_item:
            reads += [f"{target.text}.remaining"]
        if Sight.GEAR in scope.sight:
            reads += self.gear_reads(scope, target, type_)
        return self.guarded(target, self.dice.choice(reads), type_) if reads else None

    def measure(self, scope: Scope, _type: str = "number", _depth: int = 0) -> str | None:
        """A number that moves as the game goes on. Each kind of thing that can move it is as likely as the others."""
        if not (target := self.some_object(scope)):
            return None
        class_, name = self.classes[target.type], target.text
        members = [member for member in class_.members() if scope.sees(member) and not member.takes]
        numbers = [member for member in members if member.type == "number" and member.kind != "action"]
        kinds = [[f"{name}.{member.name}" for member in numbers if member.rank == 1],
                 [f"{name}.{member.name}" for member in numbers if member.bounded],
                 [f"{name}.{member.name}" for member in numbers if member.kind == "stat"],
                 [f"(if {name}.{member.name} == none then 0 else 3)" for member in members
                  if member.kind == "field" and member.type in self.classes],
                 ["mod(now, 5)"] * (Sight.CLOCK in scope.sight)]
        if class_.holds and Sight.GEAR in scope.sight:
            kinds.append([f"{name}.items.count", f"{name}.equipped.count", f"{name}.equipped.sum(it.cost)"])
        kinds = list(filter(None, kinds))
        return self.guarded(target, self.dice.choice(self.dice.choice(kinds)), "number") if kinds else None

    def lively(self, scope: Scope) -> str:
        """A number for something that may be cached."""
        if self.odds(0.25):
            return self.formula(scope, "number")
        return "(" + " + ".join(self.measure(scope) or "1" for _ in range(self.dice.randint(1, 2))) + ")"

    def lively_condition(self, scope: Scope) -> str:
        return f"mod({self.lively(scope)}, 3) < 2" if self.odds(0.7) else self.formula(scope, "bool", 1)

    def gear_reads(self, scope: Scope, target: Value, type_: str) -> list[str]:
        class_ = self.classes[target.type]
        if type_ == "number" and class_.family in ("gear", "being"):
            layers = ["base.", "bonus.", "percent."] + ["", ""] * class_.is_item + ["multiply."] * self.odds(0.3)
            return [f"{target.text}.{self.dice.choice(layers)}{stat.name}" for stat in self.modified_stats()
                    if scope.sees(stat) and not stat.takes]
        if type_ == "[gear]" and class_.holds:
            return [self.dotted(target, "items"), self.dotted(target, "equipped")] * 2
        return [self.dotted(target, "owner")] if type_ == "being" and class_.is_item else []

    def arguments(self, scope: Scope, callee: Member, depth: int) -> str:
        by_position = self.dice.randint(0, len(callee.takes))
        given = [self.formula(scope, type_, depth) for _, type_, _ in callee.takes[:by_position]]
        named = [f"{name} = {self.formula(scope, type_, depth)}"
                 for name, type_, optional in callee.takes[by_position:] if not optional or self.odds(0.5)]
        self.dice.shuffle(named)
        return ", ".join(given + named)

    def call(self, scope: Scope, type_: str | None, depth: int) -> str | None:
        """Of an action, a rule or a stat that takes arguments. With no type, it is a statement."""
        target = self.some_object(scope) if self.odds(0.8) else None
        callees = [member for member in (self.classes[target.type].members() if target else self.rules)
                   if (member.kind == "action" or member.takes) and scope.sees(member)
                   and (member.pure or not scope.pure)
                   and (self.passes(member.type, type_) if type_ else not member.pure)]
        if not callees:
            return None
        callee = self.dice.choice(callees)
        text = f"{self.dotted(target, callee.name) if target else callee.name}({self.arguments(scope, callee, depth)})"
        if not target:
            return text
        return self.guarded(target, text, type_) if type_ else if_there(target, text)

    # Choices

    def choice(self, scope: Scope, type_: str, depth: int) -> str:
        return (f"(if {self.formula(scope, 'bool', depth)} then {self.formula(scope, type_, depth)} "
                f"else {self.formula(scope, type_, depth)})")

    def narrowing(self, scope: Scope) -> tuple[str, Scope] | None:
        target = self.some_object(scope)
        must_be_pure = scope.pure and scope.gives is None
        if not target or target.through or (target.text == "owner" and not target.sure and not must_be_pure):
            return None
        if scope.this and scope.this.is_mixin and target.text in ("self", "owner"):
            return None
        subclass = self.dice.choice(self.kinds_of(target.type))
        return f"{target.text} is {subclass}", scope.plus(Value(target.text, subclass))

    def narrowed(self, scope: Scope, type_: str, depth: int) -> str | None:
        if not (found := self.narrowing(scope)):
            return None
        return f"(if {found[0]} then {self.formula(found[1], type_, depth)} else {self.formula(scope, type_, depth)})"

    # Lists

    def some_element(self) -> str:
        return self.one_of("number", "number", "gear", "gear", "gear", "being", "being", "text", "[number]",
                           "class of gear" if self.uses("classes") else "number")

    def source(self, scope: Scope, element: str, depth: int) -> str:
        """A list to walk, often of a form that need not be built."""
        holder = self.some_object(scope) if element == "gear" and Sight.GEAR in scope.sight else None
        if holder and self.classes[holder.type].holds and not holder.tests() and self.odds(0.8):
            text = self.dotted(holder, self.one_of("items", "equipped"))
        elif element == "number" and self.odds(0.3):
            text = f"({self.one_of('0', '1', '0.5')}..clamp({self.formula(scope, 'number', 0)}, 0, 3))"
        else:
            text = self.exact(scope, f"[{element}]", depth)
        if self.odds(0.15):
            text = f"({text} + {self.source(scope, element, 0)})"
        return self.applied(scope, text, element, "filter", "bool", depth) if self.odds(0.15) else text

    def applied(self, scope: Scope, source: str, element: str, function: str, type_: str, depth: int,
                around: str = "{}") -> str:
        name = "it" if self.odds(0.6) else self.fresh()
        inside = replace(scope.purely(), pure=scope.pure or function != "map")
        body = self.formula(inside.plus(Value(name, element, sure=False)), type_, max(depth, 0))
        return f"{source}.{function}({'' if name == 'it' else name + ' -> '}{around.format(body)})"

    def over(self, scope: Scope, element: str, function: str, type_: str, depth: int, around: str = "{}") -> str:
        """A list function over some list of `element`."""
        source = self.source(scope, element, depth)
        if element in self.classes and self.odds(0.4):
            element = self.dice.choice(self.kinds_of(element))
            source += f".of({element})"
        return self.applied(scope, source, element, function, type_, depth, around)

    def element(self, scope: Scope, type_: str, depth: int) -> str | None:
        if self.uses("maps", 0.5) and (text := self.looked_up(scope, type_, depth)):
            return text
        if type_ == "gear" and self.odds(0.4):
            return self.held_item(scope)
        if type_ in ("gear", "being", "class of gear"):
            function = self.one_of("first", "best", "least")
            return self.over(scope, type_, function, "bool" if function == "first" else "number", depth)
        if type_ not in ("number", "text", "[number]"):
            return None
        ends = [".first", "[0]", "[hue.red]"] + ([] if scope.pure else [".pick", ".pick(2)"])
        ends += [".min", ".max", ".sum", ".best(-it)", ".least(abs(it))"] if type_ == "number" else []
        ends += [".pick(1 + abs(it))"] if type_ == "number" and not scope.pure else []
        return f"({self.exact(scope, f'[{type_}]', depth)} + [{self.formula(scope, type_, 0)}]){self.dice.choice(ends)}"

    def held_item(self, scope: Scope) -> str | None:
        holder = self.some_object(scope)
        if not (holder and self.classes[holder.type].holds and Sight.GEAR in scope.sight):
            return None
        items = f"{holder.text}.items"
        item = f"{items}[{self.position(scope.purely(), items)}]"
        return self.guarded(holder, f"(if {items}.count > 0 then {item} else none)", "gear")

    def position(self, scope: Scope, list_: str) -> str:
        """One that the list has, unless it is empty."""
        if self.odds(0.4):
            return self.one_of("0", f"{list_}.count - 1")
        if self.odds(0.3):
            return f"mod({self.dice.randrange(-9, 9)} + {list_}.count, {list_}.count)"
        return f"mod(floor({self.formula(scope, 'number', 0)}), {list_}.count)"

    def list_of(self, scope: Scope, type_: str, depth: int) -> str | None:
        element = type_[1:-1]
        count = self.dice.randint(0, 3)
        makers = [lambda: "[" + ", ".join(self.formula(scope, element, depth) for _ in range(count)) + "]"] * 3 + [
            lambda: f"({self.exact(scope, type_, depth)} + {self.formula(scope, type_, depth)}).take(6)",
            lambda: f"({self.exact(scope, type_, depth)} - {self.formula(scope, type_, depth)})",
            lambda: self.exact(scope, type_, depth) + self.one_of(f".drop({count})", ".reverse", ".distinct",
                                                                  ".reverse" if scope.pure else ".shuffle"),
            lambda: f"({self.exact(scope, type_, depth)} + [{self.formula(scope, element, 0)}]).without(0)",
            lambda: f"[{self.exact(scope, type_, depth)}, {self.formula(scope, type_, 0)}].flatten.take(6)",
            lambda: self.over(scope, element, "filter", "bool", depth),
            lambda: self.over(scope, element, self.one_of("sort", "distinct"), "number", depth),
            lambda: self.over(scope, self.some_element(), "map", element, depth) + ".take(20)",
            lambda: self.listed(scope, element, depth)]
        return self.dice.choice(makers)()

    # Maps and classes

    def map_literal(self, type_: str, value) -> str:
        keys = sorted(set(self.literals(map_parts(type_)[0])))
        keys = self.dice.sample(keys, self.dice.randint(1, min(3, len(keys))))
        text = "{" + ", ".join(f"{key}: {value()}" for key in keys) + "}"
        return text if type_ in ("map of number to number", "map of hue to number") else self.as_type(text, type_)

    def key(self, scope: Scope, map_type: str) -> str:
        type_ = map_parts(map_type)[0]
        if is_class(type_) or self.odds(0.5):
            return self.literal(type_)
        return f"mod({self.formula(scope, type_, 0)}, 4)" if type_ == "number" else self.formula(scope, type_, 0)

    def some_map_type(self, part: int, wanted: str) -> str | None:
        types = [type_ for type_ in MAP_TYPES + CLASS_TYPES * self.uses("classes")
                 if is_map(type_) and map_parts(type_)[part] == wanted]
        return self.dice.choice(types) if types and self.uses("maps") else None

    def map_of(self, scope: Scope, type_: str, depth: int) -> str:
        value = map_parts(type_)[1]
        return self.one_of(
            lambda: self.map_literal(type_, lambda: self.formula(scope, value, depth)),
            lambda: self.as_type("{}", type_),
            lambda: self.as_type(f"{{{self.key(scope, type_)}: {self.formula(scope, value, depth)}}}", type_),
            lambda: f"({self.exact(scope, type_, depth)} + {self.formula(scope, type_, depth)})",
            lambda: f"({self.exact(scope, type_, depth)} - [{self.key(scope, type_)}])")()

    def looked_up(self, scope: Scope, type_: str, depth: int) -> str | None:
        if not (map_type := self.some_map_type(1, type_)):
            return None
        map_, key, fallback = self.exact(scope, map_type, depth), self.literal(map_parts(map_type)[0]), \
            self.formula(scope, type_, 0)
        if self.odds(0.6):
            return f"{map_}.get({self.key(scope, map_type)}, {fallback})"
        return f"({self.as_type(f'{{{key}: {fallback}}}', map_type)} + {map_})[{key}]"

    def listed(self, scope: Scope, element: str, depth: int) -> str | None:
        if element == "class of gear" and self.odds(0.7):
            return self.dice.choice(self.kinds_of("gear") + self.gear_tags()) + ".classes"
        part = self.dice.randrange(2)
        map_type = self.some_map_type(part, element)
        return map_type and f"{self.exact(scope, map_type, depth)}.{('keys', 'values')[part]}"

    def class_of(self, scope: Scope, type_: str, _depth: int) -> str | None:
        target = self.some_object(scope, type_.removeprefix("class of "))
        return target and self.guarded(target, f"{target.text}.class", type_)

    def some_class(self, scope: Scope, family: str) -> str:
        """A class that is never none."""
        type_ = f"class of {family}"
        given = self.exact(scope, type_, 1)
        return f"([{given}].of({family}) + [{self.literal(type_)}]).first"

    def class_reading(self, scope: Scope) -> str | None:
        if not self.uses("classes") or scope.rank == 0:
            return None
        stats = [stat for stat in self.modified_stats()
                 if set(stat.shares) == {"constant"} and not stat.takes and scope.sees(stat)]
        member = f"bonus.{self.dice.choice(stats).name}" if stats and self.odds(0.5) else "cost"
        return f"{self.some_class(scope, 'gear')}.{member}"

    # Numbers, conditions and texts

    def number(self, scope: Scope, type_: str, depth: int) -> str | None:
        def operand() -> str:
            return self.formula(scope, type_, depth)

        makers = [lambda: f"({operand()} {self.dice.choice('+-')} {operand()})"] * 5 + [
            lambda: self.one_of("({0} * {1})", "({1} * {0})", "({0} * -{1})").format(operand(), self.literal(type_)),
            lambda: f"(clamp({operand()}, -5, 5) * {operand()})",
            lambda: f"({operand()} / {self.one_of('2', '3', '-7', '0.3', '100', '1')})",
            lambda: f"({operand()} / max(0.5, {operand()}))",
            lambda: f"(-{operand()})",
            lambda: f"[1, 2, {operand()}].filter(6 / it > 1).first" if self.uses("slips") else None,
            lambda: f"{self.one_of('abs', 'floor', 'ceil', 'round')}({operand()})",
            lambda: f"{self.one_of('min', 'max')}({operand()}, {operand()}, {self.literal(type_)})",
            lambda: self.one_of("sqrt(abs({}))", f"pow(mod({{}}, -3), {self.dice.randrange(6)})", "div({}, 3)",
                                "div({}, -0.7)", "exp(mod({}, 3))", "log(1 + abs({}))", "log(1 + abs({}), 2)",
                                "pow(1 + mod({}, 5), -1.5)").format(operand()),
            lambda: self.over(scope, self.some_element(), "sum", "number", depth),
            lambda: self.one_of(lambda: self.over(scope, self.some_element(), "count", "bool", depth),
                                lambda: self.over(scope, self.some_element(), "product", "number", depth,
                                                  "clamp({}, -1.1, 1.1)"),
                                lambda: f"({self.exact(scope, '[number]', depth)} + [2]).index(2)",
                                lambda: f"{self.source(scope, self.some_element(), depth)}.count")(),
            lambda: self.class_reading(scope),
            lambda: operand() if scope.pure else "random(-2, 6)"]
        return self.dice.choice(makers)()

    def condition(self, scope: Scope, _type: str, depth: int) -> str | None:
        def of(type_: str) -> str:
            return self.formula(scope, type_, depth)

        compared, element = self.any_type(), self.some_element()
        kind = self.dice.choice(self.kinds_of("gear") + self.gear_tags())
        tested = "class of gear" if self.uses("classes", 0.3) else "gear"
        map_type = self.some_map_type(0, self.one_of("number", "text", "hue"))
        makers = [lambda: f"({of('number')} {self.one_of('<', '<=', '>', '>=', '==', '!=')} {of('number')})"] * 4 + [
            lambda: f"(mod({of('number')}, 2) < 1)",
            lambda: f"({of('bool')} {self.one_of('and', 'or')} {of('bool')})",
            lambda: f"(not {of('bool')})",
            lambda: f"({self.exact(scope, compared, depth)} {self.one_of('==', '!=')} {of(compared)})",
            lambda: f"({of(element)} {self.one_of('in', 'not in')} {self.source(scope, element, depth)})",
            lambda: f"({of('number')} in {of('number')}..{of('number')})",
            lambda: f"({self.as_type(of(tested), tested)} is {kind})",
            lambda: map_type and f"({self.key(scope, map_type)} in {self.exact(scope, map_type, depth)})",
            lambda: self.over(scope, element, self.one_of("any", "all"), "bool", depth),
            lambda: self.unique(scope),
            lambda: None if scope.pure else "chance(50%)"]
        return self.dice.choice(makers)()

    def unique(self, scope: Scope) -> str | None:
        if not (self.uses("unique") and scope.this and scope.this.is_item and scope.rank > WHILE_RANK
                and Sight.GEAR in scope.sight):
            return None
        kind = self.one_of("gear" if scope.this.is_mixin else scope.this.name, "gear",
                           self.dice.choice(self.kinds_of("gear") + self.gear_tags()))
        if self.odds(0.4):
            return f"unique({kind})"
        if self.odds(0.3):
            return f"unique({kind}, -abs(it.cost - cost))"  # each item may find another winner
        inside = replace(scope, pure=True, super_type=None, values=scope.values if self.odds(0.4) else ())
        inside = inside.plus(Value("it", kind if kind in self.kinds_of("gear") else "gear"))
        return f"unique({kind}, {self.one_of('it.cost', self.lively(inside))})"

    def text(self, scope: Scope, _type: str, depth: int) -> str:
        """It takes in no other text, so that none grows without end."""
        if self.odds(0.15):
            return f'{self.exact(scope, "[number]", depth)}.join(", ")'
        type_ = self.one_of("number", "number", "hue", "being", "[number]", "bool")
        style = self.one_of("", ":7", *([":6.2", ":%", ":+", ":+8.1%"] if type_ == "number" else []))
        return f'"<{{{self.formula(scope, type_, 0)}{style}}}>"'

    # New objects

    def stored(self, scope: Scope, member: Member, depth: int) -> str:
        text = self.formula(scope, member.type, depth)
        text = f"mod({text}, 23)" if member.type == "number" and "(" in text else text
        return f"round({text})" if member.whole and not self.uses("slips", 0.05) else text

    def new_object(self, scope: Scope, type_: str, depth: int) -> str | None:
        if scope.pure or type_ not in ("gear", "being", "mote"):
            return None
        original = self.some_object(scope, type_) if scope.moves_items and self.uses("copies", 0.3) else None
        if original:
            return self.guarded(original, f"copy({original.text})", type_)
        if type_ == "gear" and scope.is_scene and self.odds(0.7):
            return self.from_stock(scope)
        if type_ != "mote" and scope.constructs_below == len(self.classes) and self.uses("classes", 0.3):
            return f"{self.some_class(scope, type_)}.make({self.given_fields(scope, type_, depth)})"
        return self.construct(scope, type_, depth)

    def from_stock(self, scope: Scope) -> str:
        """A new item whose class depends on the turn."""
        return f"stock(div(turn, {self.dice.randint(1, 9)}), {self.one_of('turn', self.formula(scope, 'number', 0))})"

    def construct(self, scope: Scope, type_: str, depth: int) -> str | None:
        kinds = [kind for kind in self.concrete_kinds_of(type_) if self.classes[kind].order < scope.constructs_below]
        if scope.pure or not kinds:
            return None
        kind = self.dice.choice(kinds)
        return f"{kind}({self.given_fields(scope, kind, depth)})"

    def given_fields(self, scope: Scope, kind: str, depth: int) -> str:
        given = [f"{member.name} = {self.stored(scope, member, depth)}" for member in self.classes[kind].members()
                 if member.required or (member.kind == "field" and self.odds(0.01 if member.bounded else 0.2))]
        if self.classes[kind].holds and depth >= 0:
            items = [self.construct(scope, "gear", depth - 1) for _ in range(self.dice.randrange(4))]
            given.append(f"items = [{', '.join(filter(None, items))}]")
        self.dice.shuffle(given)
        return ", ".join(given)


def if_there(target: Value, statement: str, *conditions: str) -> str:
    tests = [*target.tests(), *conditions]
    return f"if {' and '.join(tests)} then {statement} end" if tests else statement
