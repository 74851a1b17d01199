"""Random classes and mixins, as YAML."""
from __future__ import annotations

from dataclasses import replace
from typing import Union

from .model import ACTION_RANK, AMONG_RANK, BUSY_RANK, TAGS, WHILE_RANK, Class, Member, Scope, Sight, Value
from .statements import StatementWriter

Yaml = Union[dict[str, "Yaml"], list[str], str]


class ClassWriter(StatementWriter):
    aura_stats: dict[str, list[Member]]  # by the aura's name
    aura_targets: dict[str, str]

    def scope_in(self, class_: Class | None, path: str, rank: int, type_: str | None,
                 sight: Sight | None = None) -> Scope:
        """The scope of a new body, which is noted so that subclasses may use `super`. With a sight, it is pure."""
        scope = Scope(rank, sight is not None, sight=Sight.ALL if sight is None else sight)
        if not class_:
            return scope
        overrides = class_.has(path) and not class_.is_mixin
        class_.parts.add(path)
        values = [Value("self", class_.name)] + ([Value("owner", "being", sure=False)] if class_.is_item else [])
        return replace(scope, values=tuple(values), this=class_, super_type=(type_ or "") if overrides else None)

    def part_scope(self, class_: Class, path: str, rank: int, type_: str | None = None,
                   sight: Sight | None = None) -> Scope:
        """That of a part that runs only with an owner, which for a unit is itself."""
        scope = self.scope_in(class_, path, rank, type_, sight)
        return scope.plus(Value("owner", "being" if class_.is_item else class_.name))

    def pure_part(self, class_: Class, rank: int, type_: str) -> str:
        scope = self.part_scope(class_, self.fresh(), rank, type_, self.any_sight())
        return self.lively(scope) if type_ == "number" else self.lively_condition(scope)

    # Members

    def field_form(self, class_: Class, member: Member) -> Yaml:
        form: dict[str, Yaml] = {"type": "whole" if member.whole else member.type, "default": member.default}
        if member.name == "cost":
            form["default"] = self.literal("number")
        elif not member.required and not member.default:
            scope = replace(self.scope_in(class_, member.name, member.rank, member.type),
                            constructs_below=class_.order if self.odds(0.3) else 0)
            form["default"] = self.stored(scope, member, self.dice.randrange(2))
        for bound in ("min", "max") if member.bounded else ():
            if self.odds(0.4 if bound == "min" else 0.9):
                scope = self.scope_in(class_, bound + member.name, member.rank, "number", member.sight)
                stats = [stat.name for stat in class_.members() if stat.shares and not stat.takes and scope.sees(stat)]
                form[bound] = self.dice.choice(stats) if stats and bound == "max" and self.odds(0.8) \
                    else f"{self.lively(scope)} {'-' if bound == 'min' else '+'} 4"
        return form

    def takes_form(self, scope: Scope, member: Member) -> Yaml:
        plain = replace(scope.purely(), super_type=None, gives="")
        return {name: {"type": type_, "default": self.formula(plain, type_, 1) if optional else ""}
                for name, type_, optional in member.takes}

    def with_arguments(self, scope: Scope, member: Member, assignable: bool = False) -> Scope:
        for name, type_, _ in member.takes:
            scope = scope.plus(Value(name, type_, sure=False, assignable=assignable))
        return scope

    def stat_form(self, class_: Class, member: Member) -> Yaml:
        scope = self.scope_in(class_, member.name, member.rank, member.type, member.sight)
        inside = self.with_arguments(scope, member)
        own = self.lively(inside) if member.type == "number" and self.odds(0.7) else self.formula(inside, member.type)
        form: dict[str, Yaml] = {"type": member.type if member.type != "number" or self.odds(0.5) else "",
                                 "takes": self.takes_form(scope, member) if member in class_.own else "", "own": own}
        if self.odds(0.2):
            scope = self.scope_in(class_, "final" + member.name, member.rank, member.type, member.sight)
            scope = self.with_arguments(scope, member).plus(Value("it", member.type, sure=False))
            other = self.formula(scope, member.type, 1)
            form["final"] = f"floor(it) + {other}" if member.shares else \
                f"if {self.formula(scope, 'bool', 1)} then it else {other}"
        return form

    def acting(self, scope: Scope, action: Member, assignable: bool) -> Scope:
        is_busy = action.rank >= BUSY_RANK
        return replace(self.with_arguments(scope, action, assignable), moves_items=is_busy,
                       constructs_below=len(self.classes) if is_busy else self.classes["gear"].order)

    def action_form(self, class_: Class | None, action: Member) -> Yaml:
        form: dict[str, Yaml] = {}
        scope = self.scope_in(class_, action.name, action.rank, action.type, action.sight if action.pure else None)
        if not class_ or action in class_.own:
            form |= {"takes": self.takes_form(scope, action), "gives": action.type or ""}
        form["do"] = self.statements(replace(self.acting(scope, action, assignable=True), gives=action.type))
        return form

    # Modifiers and auras

    def share(self, scope: Scope, stat: Member, layer: str, kind: str) -> str:
        scope = self.with_arguments(scope, stat)
        if kind == "constant":
            choices = {"multiply": ["0.9", "1.1", "1.05", "1"], "percent": ["10%", "-35%", "0", "0.333333"]}
            return self.dice.choice(choices.get(layer, self.literals("number")))
        if kind == "own":
            scope = replace(scope.minus("owner"), sight=scope.sight & ~Sight.LINKS & ~Sight.CLOCK)
        elif kind == "owner":
            scope = replace(scope.minus("self"), this=None, super_type=None)
        text = self.lively(scope)
        if kind == "any" and self.odds(0.6) and (condition := self.unique(scope)):
            text = f"(if {condition} then {text} else 1)"
        return {"multiply": "(0.85 + mod({}, 0.27))", "percent": "(mod({}, 0.7) - 0.3)"}.get(layer, "{}").format(text)

    def modifier(self, item: Class, layer: str, stat: Member) -> str:
        if item.holds and layer in ("base", "bonus") and "contents" in stat.shares and not stat.takes:
            item.parts.add(layer + stat.name)
            return f"items.sum(it.{self.one_of(stat.name, f'bonus.{stat.name}', f'base.{stat.name}', 'cost')})"
        kind = self.dice.choice([kind for kind in stat.shares if kind != "contents"])
        text = self.share(self.scope_in(item, layer + stat.name, stat.rank, "number", stat.sight), stat, layer, kind)
        if layer == "bonus" and kind == "owner" and not stat.takes and "contents" not in stat.shares and self.odds(0.2):
            return f"{text} + (if owner == none then 0 else 10% * owner.base.{stat.name})"
        return text

    def modifiers(self, item: Class) -> dict[str, Yaml]:
        is_always_on = not self.uses("while") or not (item.may_switch or self.uses("switched bags"))
        stats = [stat for stat in self.modified_stats() if stat.rank >= WHILE_RANK or is_always_on]
        scale = 1 if item.parent and not item.is_mixin else 0.3
        scale *= 1.5 if item.holds else 1
        return {layer: {stat.name: self.modifier(item, layer, stat) for stat in stats if self.odds(share * scale)}
                for layer, share in (("base", 0.15), ("bonus", 0.45), ("percent", 0.15), ("multiply", 0.12))}

    def aura(self, class_: Class, name: str) -> Yaml:
        """It may override a parent's part by part, so what one name changes and reads is the same in every class."""
        stats = self.aura_stats[name]
        scope = self.part_scope(class_, self.fresh(), min(stat.rank for stat in stats), "number", stats[0].sight)
        scope = scope.plus(Value("it", self.aura_targets[name]))
        form: dict[str, Yaml] = {"to": self.aura_targets[name], "unique": self.one_of("", "", "true")}
        if self.odds(0.5):
            is_ally = "it.side == owner" + ".side" * (class_.family != "band")
            form["if"] = is_ally if form["to"] != "band" and self.odds(0.3) else self.lively_condition(scope)
        for stat in stats:
            layer = self.one_of("bonus", "bonus", "percent", "multiply")
            kind = self.one_of("constant", "any", "any")
            form.setdefault(layer, {})[stat.name] = self.share(scope, stat, layer, kind)
        return form

    # Effects, triggers and timers

    def effect(self, class_: Class, key: str, *more: Value) -> str:
        scope = self.part_scope(class_, key, BUSY_RANK)
        if key == "on_renew":
            scope = scope.plus(Value("owner", "being", sure=False))  # in a bag that nobody carries
        text = self.statements(replace(scope, values=scope.values + more, constructs_below=class_.order,
                                       moves_items=self.uses("meddling", 0.4) and key != "on_unequip",
                                       echoes=self.uses("echoes"), super_type=None if more else scope.super_type))
        text = "peek(owner)\n" * (class_.family != "band" and key != "on_renew" and self.odds(0.4)) + text
        if key == "on_expire" and class_.is_item and not class_.abstract and not class_.is_mixin and self.odds(0.4):
            again = self.given_fields(scope, class_.name, -1)
            return f"if owner.fuel > 0 then owner.fuel -= 1; owner.equip({class_.name}({again})) end\n{text}"
        may_vanish = key != "on_equip" and class_.is_item and self.uses("meddling", 0.1)
        return f"if chance(30%) then destroy(self) end\n{text}" if may_vanish else text

    def trigger(self, class_: Class, key: str, action: Member) -> Yaml:
        """An override keeps the `of` that it inherits."""
        path = key + action.name
        heard = next((kind for kind in self.kinds_of("being") if class_.has(f"{path} of {kind}")), "")
        if class_.is_mixin or not class_.has(path):
            hears = class_.family == "band" or self.uses("hearing", 0.5)
            heard = self.one_of("being", "being", self.dice.choice(self.kinds_of("being"))) if hears else ""
        scope = self.acting(self.part_scope(class_, path, action.rank), action, assignable=key == "before")
        scope = replace(scope, echoes=self.uses("echoes"), moves_items=scope.moves_items and self.uses("meddling"))
        form: dict[str, Yaml] = {"priority": self.one_of("", "", "", "", "3", "-1")}
        if heard:
            class_.parts.add(f"{path} of {heard}")
            form["of"] = heard
            scope = scope.plus(Value("it", heard))
        if key == "after" and action.type:
            scope = replace(scope.plus(Value("result", action.type, sure=False)), super_type=None)
        if self.odds(0.3):
            form["if"] = self.formula(scope.purely(), "bool", 1)
        if self.odds(0.2):
            form["cooldown"] = self.one_of("1", "0.5", f"mod({self.formula(scope.purely(), 'number', 0)}, 3)")
        gives = action.type if key == "after" and self.odds(0.5) else "" if action.type else None
        form["do"] = f'print "{class_.name} {key} {action.name}"\n' * self.odds(0.5) + self.statements(
            replace(scope, gives=gives, cancels=(action.type or "") if key == "before" else None))
        return form if any(form[part] for part in form if part != "do") else form["do"]

    def seconds(self, class_: Class) -> str:
        if self.odds(0.6):
            return self.one_of("0.5", "1", "2", "3", "7", "20", "2 / 3")
        return f"clamp({self.pure_part(class_, ACTION_RANK, 'number')}, 0.75, 4)"

    def timers(self, class_: Class) -> dict[str, Yaml]:
        keys: dict[str, Yaml] = {}
        if self.uses("timers", 0.4 if class_.is_item else 0.2) and class_.parent and not class_.is_mixin:
            class_.parts.add("lasts")
            keys["lasts"] = self.seconds(class_)
        if class_.has("lasts") and self.uses("effects", 0.5):
            keys["on_expire"] = self.effect(class_, "on_expire")
        if self.uses("timers", 0.2) and not class_.is_mixin:
            keys["every"] = {"period": self.seconds(class_), "live": self.one_of("true", "false")}
            keys["on_tick"] = self.effect(class_, "on_tick")
        return keys

    def active_parts(self, class_: Class) -> dict[str, Yaml]:
        """Those that an item and a unit can both have."""
        actions = [member for member in self.classes["being"].own if not member.pure]
        needed = "hearing" if class_.family == "band" else "triggers"
        share = 0.2 if class_.parent or not class_.is_item else 0.04
        keys: dict[str, Yaml] = {key: {action.name: self.trigger(class_, key, action) for action in actions
                                       if self.uses(needed, share)} for key in ("before", "after")}
        keys["auras"] = {name: self.aura(class_, name) for name in self.aura_stats if self.uses("auras", share)}
        keys["priority"] = "" if class_.is_mixin else self.one_of("", "", "1", "-2")
        return keys | self.timers(class_)

    # Items and holders

    def stacking(self, item: Class) -> dict[str, Yaml]:
        if not (item.parent and self.uses("stacks", 0.5)):
            return {}
        keys: dict[str, Yaml] = {"stacks": self.one_of("1", "2", "2", "3", "70" if self.uses("hoards") else "1")}
        if self.uses("long stacks", 0.5):
            most = f"1 + mod(floor({self.pure_part(item, ACTION_RANK, 'number')}), 3)"
            keys["stacks"] = {"most": self.one_of(keys["stacks"], most), "per": self.one_of("", "cost")}
        if item.has("lasts"):
            keys["renews"] = self.one_of("", "", "true", "true", "true", "soonest")
        if self.uses("long stacks", 0.4):
            keys["on_renew"] = self.effect(item, "on_renew", Value("it", item.name))
        return keys

    def item_keys(self, item: Class) -> dict[str, Yaml]:
        keys = self.modifiers(item) | self.active_parts(item)
        keys |= {key: self.effect(item, key) for key in ("on_equip", "on_unequip")
                 if self.uses("effects", 0.3 if item.parent else 0.05)}
        if item.parent and self.uses("requires", 0.3):
            keys["requires"] = {"too much": f"owner.items.count != 4 or {self.pure_part(item, ACTION_RANK, 'bool')}"}
        if item.is_mixin or not item.parent:
            return keys
        if item.may_switch and self.uses("while", 0.7):
            keys["while"] = self.one_of(self.pure_part(item, WHILE_RANK, "bool"), "mod(owner.x + cost, 2) < 1")
        if item.holds:
            may_be_active = self.uses("switched bags") or not (item.may_switch and self.uses("while"))
            keys["contents"] = self.one_of("active", "inert") if may_be_active else "inert"
        if self.uses("slots", 0.3):
            keys["slot"] = self.one_of("hand", ["hand", "hand"], ["hand", "head"])
        keys["tags"] = TAGS if item.name == "gear_0" else self.one_of("", "", *TAGS)
        return keys | self.stacking(item)

    def holder_keys(self, class_: Class) -> dict[str, Yaml]:
        keys: dict[str, Yaml] = {"holds": "gear"}
        if self.uses("slots"):
            keys["slots"] = {"hand": "60" if self.uses("hoards") else "6", "head": "40" if self.uses("hoards") else "3"}
        if self.uses("accepts", 0.5):
            scope = self.scope_in(class_, self.fresh(), ACTION_RANK, "bool", Sight.ALL).plus(Value("it", "gear"))
            keys["accepts"] = {"not that": f"equipped.count != 5 or {self.formula(scope, 'bool')}"}
        return keys

    def among(self, class_: Class) -> list[str]:
        scope = self.scope_in(class_, self.fresh(), AMONG_RANK, None, self.any_sight() | Sight.FIELDS | Sight.LINKS)
        entries = ["side", "side.members", "side.members", "side.foes.members", "pal", "pal.pal", "friends",
                   "friends.filter(it != none and it.x <= x)", self.exact(scope, self.one_of("being", "[being]"), 1)]
        return self.dice.sample(entries, self.dice.randint(1, 3))

    def class_form(self, class_: Class) -> Yaml:
        form: dict[str, Yaml] = {"extends": class_.parent.name if class_.parent and not class_.is_mixin else "",
                                 "abstract": "true" if class_.abstract else "",
                                 "with": [mixin.name for mixin in class_.mixins]}
        may_override = not class_.is_mixin or class_.name == "mixin_0"  # two mixins may not give the same thing
        written = [member for member in class_.members()
                   if member in class_.own or (may_override and self.odds(0.15))]
        for kind, write in ("field", self.field_form), ("stat", self.stat_form), ("action", self.action_form):
            form[kind + "s"] = {member.name: write(class_, member) for member in written if member.kind == kind}
        if self.uses("effects", 0.15):
            form["on_create"] = self.statements(self.scope_in(class_, "on_create", ACTION_RANK, None))
        if class_.holds and not class_.is_mixin:
            form |= self.holder_keys(class_)
        if class_.family == "being" and not class_.is_mixin and (self.uses("auras") or self.uses("hearing")):
            form["among"] = self.among(class_) if not class_.parent or self.odds(0.3) else ""
        if class_.name == "band" and "band" in self.aura_targets.values():
            form["among"] = self.dice.sample(["members", "foes", "foes.members"], 2)
        if class_.name == "being":
            form["on_create"] = "if side != none then side.members += [self] end\n" + form.get("on_create", "nothing")
            form["fields"]["fuel"] = "0"
        if class_.is_item:
            return form | self.item_keys(class_)
        return form | (self.active_parts(class_) if class_.family != "mote" and self.uses("unit parts") else {})
