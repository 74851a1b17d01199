"""A whole random spec, and the turns in which to play it."""
from __future__ import annotations

from .classes import ClassWriter, Yaml
from .model import (ACTION_RANK, AMONG_RANK, BUSY_RANK, HUES, TOP_RANK, Class, Member, Scope, Sight, Value, exact_rule)

SCENE_COUNT, TURN_COUNT = 14, 120

SHARE_KINDS = [["constant"], ["constant"], ["constant", "owner"], ["constant", "own"], ["owner"],
               ["constant", "own", "owner", "any"], ["any"]]

SCENERY: Yaml = {"fields": {"bands": {"type": "[band]", "default": "[]"},
                            "cast": {"type": "[being]", "default": "[]"}}}

FIXED_RULES: dict[str, Yaml] = {
    "actor": {"takes": {"stage": "scenery", "turn": "number"}, "gives": "being",
              "do": "let living = stage.cast.of(being)\nif living.count == 0 then return none end\n"
                    "let who = living[mod(turn, living.count)]\n"
                    "if mod(turn, 3) == 0 then who.fuel = 3 end\nreturn who"},
    "prop": {"takes": {"who": "being", "turn": "number"}, "gives": "gear",
             "do": "let all = belongings(who)\nreturn if all.count > 0 then all[mod(turn, all.count)] else none"},
    "glance": {"takes": {"stage": "scenery"}, "do": "for who in stage.cast do peek(who) end"}}


def render(yaml: Yaml, indent: str = "") -> str:
    if isinstance(yaml, dict):
        return "\n" + "".join(f"{indent}{key}:{render(value, indent + '  ')}" for key, value in yaml.items()
                              if not is_empty(value))
    if isinstance(yaml, list):
        return "\n" + "".join(f"{indent}-{render(value, indent + '  ')}" for value in yaml)
    if yaml.replace("_", "").isalnum():
        return f" {yaml}\n"
    return " |-\n" + "".join(f"{indent}{line}\n" for line in yaml.split("\n"))


def is_empty(yaml: Yaml) -> bool:
    return all(map(is_empty, yaml.values())) if isinstance(yaml, dict) else not yaml


class SpecWriter(ClassWriter):
    """Its `text` is the spec. Each of its `turns` is a name and a number, and `scenes` has the code of each name."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.plan_classes()
        self.plan_shares()
        self.scenes: dict[str, str] = {}
        self.text = render(self.spec()).lstrip()
        names = [name for name in self.scenes if name.startswith("scene")] + ["enlist_0", "inspect"]
        names = [f"enlist_{number % 3}" for number in range(5)] + self.dice.choices(names, k=TURN_COUNT // 2) \
            + self.dice.choices([*names, "advance"], k=TURN_COUNT // 2)
        self.turns = [(name, self.dice.randrange(1000)) for name in names]

    # Planning

    def new_value(self, kind: str, type_: str | None = None, rank: int | None = None) -> Member:
        member = Member(f"{kind}_{next(self.serials)}", kind, type_ or self.any_type(),
                        rank or self.dice.randrange(2, ACTION_RANK if kind == "stat" else 60))
        if kind == "stat":
            member.sight = self.any_sight()
            member.takes = self.new_arguments() if self.uses("arguments", 0.3) else []
        elif member.type == "number":
            member.whole = self.odds(0.2)
            if self.uses("bounds", 0.4):
                member.bounded, member.sight, member.rank = True, self.any_sight(), self.dice.randrange(30, ACTION_RANK)
        return member

    def new_arguments(self) -> list[tuple[str, str, bool]]:
        return [(self.fresh(), self.any_type(), self.odds(0.3)) for _ in range(self.dice.randrange(3))]

    def new_action(self, pure: bool, below: int = TOP_RANK, lowest: int = ACTION_RANK) -> Member:
        rank = self.dice.randrange(1, ACTION_RANK) if pure else self.dice.randrange(lowest, below)
        return Member(f"do_{next(self.serials)}", "action", self.any_type() if pure or self.odds(0.4) else None, rank,
                      self.any_sight() if pure else Sight.ALL, self.new_arguments(), pure)

    def add_class(self, name: str, parent: Class | None, most: int) -> Class:
        class_ = self.classes[name] = Class(name, parent, len(self.classes))
        class_.holds = bool(parent and parent.holds)
        class_.own += [self.new_value(kind) for kind in ("field", "stat") for _ in range(self.dice.randint(0, most))]
        class_.own += [self.new_action(self.odds(0.4), BUSY_RANK if class_.family == "mote" else TOP_RANK)
                       for _ in range(self.dice.randint(0, most))]
        for member in class_.own:
            may_lack_default = member.kind == "field" and not member.bounded and class_.family != "band"
            member.required = may_lack_default and not (parent and self.uses("classes")) and self.odds(0.1)
        return class_

    def add_family(self, name: str, subclasses: int, most: int, *fields: tuple[str, str, str]) -> list[Class]:
        family = [self.add_class(name, None, most)]
        family[0].holds = name == "being"
        family[0].own += [Member(field, "field", type_, 1, default=default) for field, type_, default in fields]
        for number in range(subclasses):
            parent = family[0] if self.odds(0.5) else self.dice.choice(family)
            family.append(self.add_class(f"{name}_{number}", parent, 1))
            family[-1].holds |= name == "gear" and self.uses("bags", 1 if number == 1 else 0.08)
            family[-1].may_switch = parent.may_switch if parent.parent else self.odds(0.5)
        return family

    def add_mixin(self, name: str, family: list[Class]) -> None:
        mixin = self.classes[name] = Class(name, family[0], family[0].order, is_mixin=True, may_switch=True)
        mixin.own = [self.new_value(kind, "number") for kind in ("field", "stat")]
        mixin.mixins = [other for other in self.classes.values()
                        if other.is_mixin and other.parent is mixin.parent and other is not mixin and self.odds(0.3)]
        takers = [class_ for class_ in family[1:] if self.odds(0.4)] or [family[-1]]
        for class_ in takers:
            if not any(mixin in ancestor.mixins for ancestor in class_.line()):
                class_.mixins.append(mixin)

    def plan_classes(self) -> None:
        if self.uses("motes"):
            for mote in self.add_family("mote", self.dice.randint(0, 2), 2, ("x", "number", "1")):
                for member in mote.own:
                    if member.kind == "field" and member.type not in ("number", "bool", "being") and self.odds(0.9):
                        member.type = "number"
        gear = self.add_family("gear", self.dice.randint(3, 7), 2, ("cost", "number", "1"))
        gear[0].abstract = gear[0].may_switch = True
        beings = self.add_family("being", self.dice.randint(0, 2), 2, ("x", "number", "1"), ("side", "band", "none"),
                                 ("pal", "being", "none"), ("friends", "[being]", "[]"), ("keepsake", "gear", "none"))
        beings[0].own += [self.new_value("field", "number"), self.new_value("field", "number"),
                          self.new_action(False, BUSY_RANK), self.new_action(False, TOP_RANK, BUSY_RANK)]
        self.add_family("band", 0, 0, ("x", "number", "1"), ("members", "[being]", "[]"), ("foes", "band", "none"))
        for number in range(2 if self.uses("mixins") else 0):
            self.add_mixin(f"mixin_{number}", beings if beings[1:] and self.odds(0.3) else gear)
        self.rules = [self.new_action(self.odds(0.3)) for _ in range(2)]

    def plan_shares(self) -> None:
        stats = [self.new_value("stat", "number") for _ in range(24 if self.uses("many stats") else 3)]
        stats[0].rank = self.dice.randrange(AMONG_RANK, ACTION_RANK)
        for stat in stats:
            is_calm = self.uses("calm") and stat in stats[:2]
            stat.shares += self.dice.choice(SHARE_KINDS[:3] if is_calm else SHARE_KINDS)
            stat.shares += ["contents"] * self.uses("bags", 0.5) + ["any"] * self.uses("unique", 0.2)
            stat.sight |= Sight.GEAR if "any" in stat.shares and self.uses("unique") else Sight.NOTHING
        self.classes["being"].own += stats
        if self.uses("bounds", 0.7):
            self.classes["being"].own.append(Member("health", "field", "number", ACTION_RANK - 1,
                                                    stats[0].needs() | stats[1].needs(), bounded=True, default="500"))
        reached = [stats[0]] + [stat for stat in stats[1:] if stat.rank >= AMONG_RANK and self.odds(0.5)]
        self.aura_stats = {f"aura_{number}": self.dice.sample(reached, self.dice.randint(1, min(2, len(reached))))
                           for number in range(2 if self.uses("auras") else 0)}
        self.aura_targets = {name: self.one_of("being", "being", self.dice.choice(self.kinds_of("being")))
                             for name in self.aura_stats}
        if self.uses("auras", 0.2):
            morale = self.new_value("stat", "number", self.dice.randrange(AMONG_RANK, ACTION_RANK))
            self.classes["band"].own.append(morale)
            self.aura_stats["cheer"], self.aura_targets["cheer"] = [morale], "band"

    # Writing

    def shown(self, name: str, members: list[Member]) -> str:
        return ", ".join(f"{name}.{member.name}" + (f"({', '.join(self.literal(t) for _, t, _ in member.takes)})"
                                                    if member.takes else "")
                         for member in members if member.kind != "action")

    def peek_rule(self) -> Yaml:
        members = [member for member in self.classes["being"].own if member.shares or member.bounded]
        lines = ["if who == none then return end", f"print {self.shown('who', members)}"]
        lines += [f"if who.side != none then print {self.shown('who.side', [stat])} end"
                  for stat in self.aura_stats.get("cheer", [])]
        return {"takes": {"who": "being"}, "do": "\n".join(lines)}

    def stock_rule(self) -> Yaml:
        scope = Scope(TOP_RANK, False, len(self.classes), values=(Value("price", "number"),))
        kinds = self.concrete_kinds_of("gear")
        lines = ["let made: gear = none"]
        for number, kind in enumerate(kinds):
            made = f"{kind}({self.given_fields(scope, kind, 0)})"
            lines.append(f"if mod(which, {len(kinds)}) == {number} then made = {made} end")
        lines += ["if made != none then made.cost = mod(price, 5) end", "return made"]
        return {"takes": {"which": "number", "price": "number"}, "gives": "gear", "do": "\n".join(lines)}

    def belongings_rule(self) -> Yaml:
        """A unit's items, and those in its bags."""
        bags = " + who.items.of(gear_1).map(it.items).flatten" if self.uses("bags") else ""
        return {"takes": {"who": "being"}, "gives": "[gear]",
                "do": f"return if who == none then [] else who.items{bags}"}

    def inspection(self) -> str:
        return ("for who in stage.cast.of(being) do\n"
                f"  print now, who, who.equipped, {self.shown('who', self.classes['being'].own)}\n"
                "  emit shown(share = 1 / mod(who.items.count, 2))\n"  # a value that fails half the time
                "  for worn in who.equipped.take(8) do\n"
                f"    print worn.remaining, {self.shown('worn', self.classes['gear'].own)}\n"
                "  end\nend")

    def scene_start(self) -> str:
        lines = ["let ana: being = actor(stage, turn)", "let bo: being = actor(stage, div(turn, 7))",
                 "let toy: gear = prop(ana, div(turn, 3))"]
        if self.uses("bags"):
            lines += ["let sacks = belongings(ana).of(gear_1)",
                      "let sack = if mod(turn, 3) > 0 then sacks.best(it.items.count) else sacks.reverse.first"]
        return "\n".join(lines)

    def scene_scope(self) -> Scope:
        values = (Value("ana", "being", sure=False), Value("bo", "being", sure=False), Value("toy", "gear", sure=False),
                  Value("turn", "number"), *[Value("sack", "gear_1", sure=False)] * self.uses("bags"))
        return Scope(TOP_RANK, False, len(self.classes), values=values, gives="", moves_items=True, is_scene=True)

    def enlistment(self) -> str:
        crowded = self.uses("crowds")
        return (f"{self.scene_start()}\nif stage.bands == [] then\n  let red = band()\n  red.foes = band(foes = red)\n"
                "  stage.bands = [red, red.foes]\nend\n"
                f"for place in 1..{5 if crowded else 1} do\n"
                f"  if stage.cast.count(it != none) >= {24 if crowded else 5} then break end\n"
                f"  let recruit: being = {self.construct(self.scene_scope(), 'being', 0)}\n"
                "  if recruit == none then continue end\n"
                "  recruit.x = mod(turn + place, 4)\n  recruit.fuel = 3\n"
                "  recruit.pal = ana\n  recruit.friends = stage.cast.reverse\n"
                "  recruit.side = stage.bands[mod(turn, 2)]\n  recruit.side.members += [recruit]\n"
                "  stage.cast = stage.cast.of(being) + [recruit]\nend\nglance(stage)")

    def scene(self, number: int) -> str:
        """The first few are sure to do what a game cannot do without."""
        scope = self.scene_scope()
        staples = [self.equip, self.equip, self.take_off, self.wait, self.assign_field, self.assign_field, self.regroup,
                   self.hoard, lambda inside, _: self.call(inside, None, 1)]
        lines = [staples[number](scope, 0) or "nothing", "glance(stage)"] if number < len(staples) else []
        lines += self.block(scope, self.dice.randint(1, 3) - len(lines) // 2, self.one_of(0, 1, 1, 2))[0]
        return "\n".join([self.scene_start(), *lines, "glance(stage)"])

    def spec(self) -> Yaml:
        constants = {}
        for number, type_ in enumerate(["number", "number", "text", "hue"]):
            constants[f"constant_{number}"] = self.literal(type_)
            self.constants.append(Value(f"constant_{number}", type_))
        constants["constant_list"] = "[1, constant_0 * 2]"
        self.constants.append(Value("constant_list", "[number]"))
        groups: dict[str, dict[str, Yaml]] = {"mixins": {}, "items": {}, "units": {"scenery": SCENERY}}
        for class_ in self.classes.values():
            group = "mixins" if class_.is_mixin else "items" if class_.is_item else "units"
            groups[group][class_.name] = self.class_form(class_)
        self.scenes = {f"scene_{number}": self.scene(number) for number in range(SCENE_COUNT)}
        self.scenes |= {f"enlist_{number}": self.enlistment() for number in range(3)} | {"inspect": self.inspection()}
        rules = {rule.name: self.action_form(None, rule) for rule in self.rules} | FIXED_RULES
        rules |= {"peek": self.peek_rule(), "stock": self.stock_rule(), "belongings": self.belongings_rule()}
        rules |= {name: {"takes": {"stage": "scenery", "turn": "number"}, "do": code}
                  for name, code in self.scenes.items()}
        rules |= {exact_rule(type_): {"takes": {"x": type_}, "gives": type_, "do": "return x"}
                  for type_ in sorted(self.exact_types)}
        return {"format": "1", "game": "dice", "doc": f"It uses {', '.join(sorted(self.features))}.",
                "constants": constants, "enums": {"hue": HUES}, **groups, "rules": rules}
