"""Random well-typed statements."""
from __future__ import annotations

from dataclasses import replace

from .formulas import FormulaWriter, if_there
from .model import Scope, Value, is_list, is_map, map_parts


class StatementWriter(FormulaWriter):
    def block(self, scope: Scope, count: int, depth: int = 2) -> tuple[list[str], Scope]:
        lines: list[str] = []
        for _ in range(count):
            if self.odds(0.1):
                name, type_ = self.fresh(), self.any_type()
                lines.append(f"let {name}: {type_} = {self.formula(scope, type_)}")
                scope = scope.plus(Value(name, type_, sure=False, assignable=True))
            else:
                lines += (self.statement(scope, depth) or "nothing").split("\n")
            if scope.is_scene and self.odds(0.7):
                lines.append("glance(stage)")
        return lines, scope

    def statements(self, scope: Scope) -> str:
        lines, scope = self.block(scope, self.dice.randint(1, 3), self.one_of(0, 1, 1, 2))
        return "\n".join(lines + ([f"return {self.formula(scope, scope.gives)}"] if scope.gives else []))

    def nested(self, head: str, scope: Scope, depth: int, tail: str = "end") -> str:
        lines, _ = self.block(scope, self.dice.randint(1, 3), depth - 1)
        return "\n".join([head, *(f"  {line}" for line in lines), tail])

    def statement(self, scope: Scope, depth: int) -> str | None:
        makers = [self.assign_local, self.jump]
        makers += [self.branch, self.loop] if depth > 0 else []
        if not scope.pure:
            makers += [self.assign_field] * 4 + [self.output, self.show_stats] + [self.echo] * 3 * scope.echoes
            makers += [lambda inside, _: self.call(inside, None, 1)] * 3
            makers += [self.equip] * 3 + [self.take_off] * 2 + [self.destroy] if scope.moves_items else []
            makers += [self.wait, self.hoard, self.regroup, self.rummage] if scope.is_scene else []
            makers += [self.trial, self.short_lived] * (1 + ("trials" in self.theme)) if depth > 0 else []
        return next(filter(None, (self.dice.choice(makers)(scope, depth) for _ in range(4))), None)

    # Assignments

    def assignment(self, scope: Scope, target: str, type_: str, whole: bool = False) -> str:
        """Numbers and lists stay small, however often it runs."""
        if type_ == "number":
            if self.odds(0.1) and not whole:
                return f"{target} {self.one_of('*= 0.7', '*= -1', '/= 2', '/= -3')}"
            value = self.one_of("1", "2", "40", *[f"mod({self.formula(scope, type_)}, 13)"] * 3)
            return f"{target} {self.one_of('=', '+=', '-=')} {f'round({value})' if whole else value}"
        if is_map(type_) and self.odds(0.7):
            member, value = f"{target}[{self.key(scope, type_)}]", map_parts(type_)[1]
            change = self.one_of("=", "+=", "-=") if value == "number" else "="
            return f"{member} {change} {self.small(scope, value)}"
        if is_list(type_) and self.odds(0.4):
            member = f"{target}[{self.position(scope.purely(), target)}]"
            if type_ == "[[number]]" and self.odds(0.5):
                return f"if {target}.count > 0 and {target}[0].count > 0 then {target}[0][0] += 1 end"
            change = self.one_of("=", "+=") if type_ == "[number]" else "="
            return f"if {target}.count > 0 then {member} {change} {self.small(scope, type_[1:-1])} end"
        if is_list(type_) and self.odds(0.5):
            change = self.one_of("+=", "-=")
            return f"if {target}.count < 20 then {target} {change} {self.exact(scope, type_, 1)}.take(2) end"
        return f"{target} = {self.formula(scope, type_)}"

    def small(self, scope: Scope, type_: str) -> str:
        text = self.formula(scope, type_, 1)
        return f"mod({text}, 13)" if type_ == "number" else text

    def assign_local(self, scope: Scope, _depth: int) -> str | None:
        targets = [value for value in scope.values if value.assignable]
        target = self.dice.choice(targets) if targets else None
        return target and self.assignment(scope, target.text, target.type)

    def assign_field(self, scope: Scope, _depth: int) -> str | None:
        if not (target := self.some_object(scope)):
            return None
        class_ = self.classes[target.type]
        if class_.is_item and self.uses("timers", 0.15):
            return if_there(target, f"{target.text}.remaining = {self.one_of('0', '0.5', '1', '4')}")
        fields = [member for member in class_.members() if member.kind == "field"]
        member = self.dice.choice(fields + [member for member in fields if member.rank == 1 or member.bounded] * 2)
        return if_there(target, self.assignment(scope, self.dotted(target, member.name), member.type, member.whole))

    # Output

    def output(self, scope: Scope, _depth: int) -> str:
        if self.odds(0.4):
            return f"emit seen(what = {self.formula(scope.purely(), self.any_type())})"
        if scope.is_scene and self.odds(0.3):
            huge = f"({self.one_of('', '-')}9223372036854.775807 / (1 + mod(turn, 40) / 3))"
            return f"print {huge} {self.one_of('*', '/')} {self.one_of('3', '0.7', '-2', '0.25', '1.000001')}"
        return "print " + ", ".join(self.formula(scope, self.any_type()) for _ in range(self.dice.randint(1, 2)))

    def show_stats(self, scope: Scope, _depth: int) -> str | None:
        """In an effect or a trigger, this reads a unit in the middle of a change."""
        target = self.some_object(scope, "being")
        return target and f"peek({target.text})"

    # Control

    def jump(self, scope: Scope, _depth: int) -> str | None:
        jumps = ["break", "continue"] if scope.in_loop else []
        jumps += ["super"] * 3 if scope.super_type == "" else []
        if scope.cancels is not None:
            jumps += [f"cancel {self.formula(scope, scope.cancels, 1)}" if scope.cancels else "cancel"]
        if scope.gives != "":
            jumps += [f"return {self.formula(scope, scope.gives, 1)}" if scope.gives else "return"]
        jumps += ['require false, "refused"'] if not scope.pure and self.odds(0.05) else []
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
        source = self.source(scope, element, 1)
        if not scope.pure and (self.uses("hoards") or self.uses("crowds") or self.odds(0.5)):
            source += ".take(3)"
        return self.nested(f"for {name} in {source} do", inside.plus(Value(name, element, sure=False)), depth)

    def trial(self, scope: Scope, depth: int) -> str | None:
        def can_leave(type_: str | None) -> bool:
            return not type_ or not (is_list(type_) or is_map(type_) or type_ in self.classes)

        if not self.uses("trials"):
            return None
        values = tuple(replace(value, assignable=value.assignable and can_leave(value.type)) for value in scope.values)
        return self.nested("trial", replace(scope, values=values, gives=scope.gives if can_leave(scope.gives) else "",
                                            cancels=scope.cancels if can_leave(scope.cancels) else None,
                                            super_type=None), depth)

    def echo(self, scope: Scope, _depth: int) -> str | None:
        """A call of any action that can have triggers, whatever its rank."""
        target = self.some_object(scope, "being")
        if not (target and scope.echoes):
            return None
        action = self.dice.choice([member for member in self.classes["being"].own if not member.pure])
        call = f"{target.text}.{action.name}({self.arguments(scope, action, 0)})"
        return if_there(target, f"{target.text}.fuel -= 1; {call}", f"{target.text}.fuel > 0")

    def short_lived(self, scope: Scope, depth: int) -> str | None:
        """A unit that may well never leave its block."""
        if not (self.uses("motes") and (made := self.construct(scope, "mote", 0))):
            return None
        mote = Value(self.fresh(), made.split("(")[0])
        others = tuple(value for value in scope.values if value.type not in self.classes or self.odds(0.3))
        inside = replace(scope, values=(*others, mote), is_scene=False)
        if self.uses("trials", 0.2):
            made += f"\n  trial {mote.text}.x += 1 end"
        fields = ", ".join(f"{mote.text}.{member.name}" for member in self.classes[mote.type].members()
                           if member.kind == "field")
        return self.nested(f"if true then\n  let {mote.text} = {made}", inside, depth, f"  print {fields}\nend")

    # Items, units and time

    def some_holder(self, scope: Scope) -> Value | None:
        holders = (self.some_object(scope, "gear" if self.uses("bags", 0.3) else "being") for _ in range(4))
        return next((holder for holder in holders if holder and self.classes[holder.type].holds), None)

    def equip(self, scope: Scope, _depth: int) -> str | None:
        holder, item = self.some_holder(scope), self.new_object(scope, "gear", 0)
        if not (holder and item):
            return None
        has_room = f"{holder.text}.items.count < {100 if self.uses('hoards') else 12}"
        if (old := self.some_object(scope, "gear")) and scope.is_scene and self.odds(0.2):
            return if_there(holder, f"{holder.text}.equip({old.text})", *old.tests(), f"{old.text}.owner == none")
        equip = if_there(holder, f"{self.dotted(holder, 'equip')}({item})", has_room)
        if scope.is_scene and self.uses("stacks", 0.4):
            between = self.one_of("wait(0.25)", "wait(0.25)", self.assign_field(scope, 0))
            return f"for {self.fresh()} in 1..4 do\n  {equip}\n  {between}\n  glance(stage)\nend"
        return equip

    def take_off(self, scope: Scope, _depth: int) -> str | None:
        if not (holder := self.some_holder(scope)):
            return None
        items, name = f"{holder.text}.items", self.fresh()
        moves = [f"{holder.text}.unequip({name})", f"destroy({name})"]
        moves += [f"{holder.text}.replace({name}, {new})"] if (new := self.construct(scope, "gear", 0)) else []
        if taker := self.some_holder(scope):
            moves += [f"{moves[0]}; " + if_there(taker, f"{taker.text}.equip({name})", f"{name} != none")]
        old = f"{items}.pick" if self.odds(0.3) else f"{items}[{self.position(scope.purely(), items)}]"
        return if_there(holder, f"let {name} = {old}; {self.dice.choice(moves)}", f"{items}.count > 0")

    def destroy(self, scope: Scope, _depth: int) -> str | None:
        if self.uses("deaths", 0.4) and (target := self.some_object(scope, "being")):
            return if_there(target, f"destroy({target.text})", "chance(25%)")
        return f"destroy({self.formula(scope, 'gear', 1)})"

    def rummage(self, scope: Scope, _depth: int) -> str | None:
        """A loop over items that changes them."""
        if not (holder := self.some_holder(scope)):
            return None
        item = Value(self.fresh(), "gear", sure=False)
        inside = replace(scope, values=(holder.through or holder, item), is_scene=False)
        change = self.one_of(self.take_off, self.equip, self.assign_field)(inside, 0) or "nothing"
        return if_there(holder, f"for {item.text} in {holder.text}.{self.one_of('items', 'equipped')} do "
                                f"print {item.text}; if chance(25%) then {change} end end")

    def wait(self, _scope: Scope, _depth: int) -> str:
        return f"wait({self.one_of('0.25', '0.5', '1', '2.5')})"

    def hoard(self, scope: Scope, _depth: int) -> str | None:
        """Holders with over 16 and over 64 items keep more about them."""
        if not (self.uses("hoards") and (holder := self.some_holder(scope))):
            return None
        name = self.fresh()
        inside = scope.plus(Value(name, "number"))
        item = self.one_of(f"stock({name}, turn + {name})", f"stock(turn, {name})", self.construct(inside, "gear", -1))
        equip = if_there(holder, f"{holder.text}.equip({item})", f"{holder.text}.items.count < 90")
        return f"for {name} in 1..{self.one_of(18, 35, 70)} do {equip} end"

    def regroup(self, scope: Scope, _depth: int) -> str | None:
        """Changes who refers to whom."""
        one, other = self.some_object(scope, "being"), self.some_object(scope, "being")
        if not (one and other):
            return None
        a, b = one.text, other.text
        return if_there(one, self.one_of(f"{a}.pal = {b}", f"{a}.friends = ([{b}] + {a}.friends).take(4)",
                                         f"{a}.side = stage.bands.pick", f"stage.bands.pick.members -= [{a}]",
                                         f"stage.bands.pick.members += [{a}]",
                                         f"{a}.keepsake = {self.from_stock(scope)}; glance(stage); "
                                         f"destroy({a}.keepsake)"),
                        *other.tests())
