"""A whole random spec, and the turns in which to play it."""
from __future__ import annotations

from .classes import ClassWriter, Yaml
from .model import (ACTION_RANK, AMONG_RANK, BUSY_RANK, HUES, TOP_RANK, Class, Member, Scope, Sight, Value, exact_rule)

SCENE_COUNT, TURN_COUNT = 8, 60

SHARE_KINDS = [["constant"], ["constant"], ["constant", "own"], ["constant", "owner"], ["owner"],
               ["constant", "own", "owner", "any"], ["any"]]

SCENERY: Yaml = {"fields": {"bands": {"type": "[band]", "default": "[]"}, "cast": {"type": "[being]", "default": "[]"}}}

SCENE_START = """let ana: being = actor(stage, turn)
let bo: being = actor(stage, div(turn, 7))
let toy: gear = prop(ana, div(turn, 3))
if ana != none then ana.fuel = 2 end
if bo != none then bo.fuel = 1 end"""

FIXED_RULES: dict[str, Yaml] = {
    "actor": {"takes": {"stage": "scenery", "turn": "number"}, "gives": "being",
              "do": "let living = stage.cast.of(being)\n"
                    "return if living.count > 0 then living[mod(turn, living.count)] else none"},
    "prop": {"takes": {"who": "being", "turn": "number"}, "gives": "gear",
             "do": "if who == none or who.items.count == 0 then return none end\n"
                   "return who.equipped[mod(turn, who.equipped.count)]"},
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

    def new_action(self, pure: bool, below: int = TOP_RANK) -> Member:
        rank = self.dice.randrange(1, ACTION_RANK) if pure else self.dice.randrange(ACTION_RANK, below)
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
            family[-1].holds |= name == "gear" and self.uses("bags", 0.3)
            family[-1].may_switch = parent.may_switch if parent.parent else self.odds(0.5)
        return family

    def add_mixin(self, name: str, family: list[Class]) -> None:
        mixin = self.classes[name] = Class(name, family[0], family[0].order, is_mixin=True, may_switch=True)
        mixin.own = [self.new_value(kind, "number") for kind in ("field", "stat")]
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
                                 ("pal", "being", "none"), ("friends", "[being]", "[]"))
        beings[0].own += [self.new_value("field", "number"), self.new_value("field", "number"),
                          self.new_action(False, BUSY_RANK), self.new_action(False)]
        self.add_family("band", 0, 0, ("x", "number", "1"), ("members", "[being]", "[]"), ("foes", "band", "none"))
        for number in range(2 if self.uses("mixins") else 0):
            self.add_mixin(f"mixin_{number}", beings if beings[1:] and self.odds(0.3) else gear)
        self.rules = [self.new_action(self.odds(0.3)) for _ in range(2)]

    def plan_shares(self) -> None:
        stats = [self.new_value("stat", "number") for _ in range(24 if self.uses("many stats") else 3)]
        stats[0].rank = self.dice.randrange(AMONG_RANK, ACTION_RANK)
        for stat in stats:
            stat.shares = self.dice.choice(SHARE_KINDS) + ["contents"] * self.uses("bags", 0.5)
            stat.sight |= Sight.GEAR if "any" in stat.shares and self.uses("unique") else Sight.NOTHING
        self.classes["being"].own += stats
        reached = [stats[0]] + [stat for stat in stats[1:] if stat.rank >= AMONG_RANK and self.odds(0.5)]
        self.aura_stats = {f"aura_{number}": self.dice.sample(reached, self.dice.randint(1, min(2, len(reached))))
                           for number in range(2 if self.uses("auras") else 0)}
        self.aura_targets = {name: self.one_of("being", "being", self.dice.choice(self.kinds_of("being")))
                             for name in self.aura_stats}

    # Writing

    def shown(self, name: str, members: list[Member]) -> str:
        return ", ".join(f"{name}.{member.name}" + (f"({', '.join(self.literal(t) for _, t, _ in member.takes)})"
                                                    if member.takes else "")
                         for member in members if member.kind != "action")

    def peek_rule(self) -> Yaml:
        members = [member for member in self.classes["being"].own if member.shares or member.bounded]
        return {"takes": {"who": "being"}, "do": f"if who != none then print {self.shown('who', members)} end"}

    def inspection(self) -> str:
        return ("for who in stage.cast.of(being) do\n"
                f"  print now, who, who.equipped, {self.shown('who', self.classes['being'].own)}\n"
                "  emit shown(share = 1 / mod(who.items.count, 2))\n"  # a value that fails half the time
                "  for worn in who.equipped.take(8) do\n"
                f"    print worn.remaining, {self.shown('worn', self.classes['gear'].own)}\n"
                "  end\nend")

    def scene_scope(self) -> Scope:
        values = (Value("ana", "being", sure=False), Value("bo", "being", sure=False), Value("toy", "gear", sure=False),
                  Value("turn", "number"))
        return Scope(TOP_RANK, False, len(self.classes), values=values, gives="", moves_items=True, is_scene=True)

    def enlistment(self) -> str:
        crowded = self.uses("crowds")
        return (f"{SCENE_START}\nif stage.bands == [] then\n  let red = band()\n  red.foes = band(foes = red)\n"
                "  stage.bands = [red, red.foes]\nend\n"
                f"for place in 1..{5 if crowded else 1} do\n"
                f"  if stage.cast.count(it != none) >= {24 if crowded else 5} then break end\n"
                f"  let recruit: being = {self.construct(self.scene_scope(), 'being', 0)}\n"
                "  if recruit == none then continue end\n"
                "  recruit.x = mod(turn + place, 4)\n  recruit.pal = ana\n  recruit.friends = stage.cast.reverse\n"
                "  recruit.side = stage.bands[mod(turn, 2)]\n  recruit.side.members += [recruit]\n"
                "  stage.cast = stage.cast.of(being) + [recruit]\nend\nglance(stage)")

    def scene(self) -> str:
        lines, _ = self.block(self.scene_scope(), self.dice.randint(2, 5))
        return "\n".join([SCENE_START, *lines, "glance(stage)"])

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
        self.scenes = {f"scene_{number}": self.scene() for number in range(SCENE_COUNT)}
        self.scenes |= {f"enlist_{number}": self.enlistment() for number in range(3)} | {"inspect": self.inspection()}
        rules = {rule.name: self.action_form(None, rule) for rule in self.rules} | FIXED_RULES
        rules["peek"] = self.peek_rule()
        rules |= {name: {"takes": {"stage": "scenery", "turn": "number"}, "do": code}
                  for name, code in self.scenes.items()}
        rules |= {exact_rule(type_): {"takes": {"x": type_}, "gives": type_, "do": "return x"}
                  for type_ in sorted(self.exact_types)}
        return {"format": "1", "game": "dice", "doc": f"It uses {', '.join(sorted(self.features))}.",
                "constants": constants, "enums": {"hue": HUES}, **groups, "rules": rules}
