"""What the writer knows of the spec so far, and of the place where it is writing.

Every field, stat, action and rule has a rank, and code uses only those below its own, so there are no circles. The one
exception is a call that burns a unit's `fuel`, which lets a trigger or an effect come round to itself.
"""
from __future__ import annotations

import itertools
import random
from dataclasses import dataclass, field, replace
from enum import Flag, auto

# `while` reads only what is below the first rank, and `among` what is below the second. Members below the third are
# pure. Actions below the fourth move no item and create nothing, so effects and constructors may call them.
WHILE_RANK, AMONG_RANK, ACTION_RANK, BUSY_RANK, TOP_RANK = 25, 35, 100, 150, 200

HUES = ["red", "int", "añil"]
TAGS = ["bright", "heavy"]
PLAIN_TYPES = ["bool", "text", "hue", "[number]", "[number]", "[text]", "[[number]]"]
OBJECT_TYPES = ["being", "gear", "[gear]", "[being]"]
MAP_TYPES = ["map of number to number", "map of hue to number", "map of text to [number]", "map of number to being"]
CLASS_TYPES = ["class of gear", "class of being", "[class of gear]", "map of class of gear to number"]

# The share of specs that use each feature. An optimisation often needs one to be absent from the whole spec. With
# "echoes", code burns fuel; with "meddling", effects and triggers move items; with "slips", formulas may fail; and with
# "calm", pure code reads little. "motes" are small units that hold nothing.
FEATURES = {
    "maps": 0.4, "classes": 0.4, "mixins": 0.35, "auras": 0.6, "hearing": 0.55, "unit parts": 0.45, "motes": 0.35,
    "arguments": 0.3, "while": 0.35, "switched bags": 0.3, "accepts": 0.15, "requires": 0.25, "slots": 0.3,
    "stacks": 0.7, "long stacks": 0.35, "timers": 0.75, "effects": 0.65, "triggers": 0.8, "bags": 0.55, "bounds": 0.6,
    "unique": 0.4, "echoes": 0.45, "trials": 0.5, "copies": 0.35, "deaths": 0.55, "meddling": 0.5, "slips": 0.2,
    "hoards": 0.15, "crowds": 0.12, "many stats": 0.05, "calm": 0.15}

# Some code runs only where several features meet. So the seeds take turns to have these, and to lack those.
THEMES = [
    (set(), set()),
    ({"auras", "bounds", "deaths", "effects"}, {"hoards"}),
    ({"stacks", "timers", "bounds", "calm"}, {"accepts", "requires", "slots", "hoards", "auras", "hearing",
                                              "long stacks", "bags", "mixins"}),
    ({"bags", "hoards", "unique", "slots"}, {"crowds", "while", "accepts"}),
    ({"triggers", "hearing", "echoes", "meddling", "effects"}, {"hoards"}),
    ({"auras", "while", "unit parts"}, {"hoards"}),
    ({"motes", "trials", "bags"}, {"auras"})]


class Sight(Flag):
    """What pure code may read. The compiler decides what to cache by much the same."""

    NOTHING = 0
    FIELDS = auto()
    STATS = auto()
    GEAR = auto()   # items, layers and owners
    LINKS = auto()  # fields that refer to objects
    CLOCK = auto()
    ALL = FIELDS | STATS | GEAR | LINKS | CLOCK


SIGHTS = [Sight.FIELDS, Sight.FIELDS, Sight.FIELDS | Sight.STATS, Sight.FIELDS | Sight.STATS | Sight.GEAR,
          Sight.FIELDS | Sight.GEAR, Sight.FIELDS | Sight.LINKS, Sight.FIELDS | Sight.CLOCK, Sight.ALL & ~Sight.CLOCK,
          Sight.ALL]


@dataclass(eq=False)
class Member:
    name: str
    kind: str  # field, stat or action; a rule is an action of no class
    type: str | None
    rank: int
    sight: Sight = Sight.NOTHING  # of its formula, or of a field's bounds
    takes: list[tuple[str, str, bool]] = field(default_factory=list)  # name, type, and whether it has a default
    pure: bool = True
    whole: bool = False
    bounded: bool = False
    required: bool = False
    default: str = ""  # if it is not random
    shares: list[str] = field(default_factory=list)  # the kinds of formula by which items change this stat

    def needs(self) -> Sight:
        if self.kind != "field":
            return self.sight | Sight.STATS
        return Sight.FIELDS | (Sight.LINKS if holds_objects(self.type) else Sight.NOTHING)


@dataclass(eq=False)
class Class:
    name: str
    parent: Class | None
    order: int  # its code constructs only the classes before it
    abstract: bool = False
    holds: bool = False
    is_mixin: bool = False  # then its parent is the root of the family that may take it
    may_switch: bool = False  # it or a subclass may have `while`
    own: list[Member] = field(default_factory=list)
    mixins: list[Class] = field(default_factory=list)
    parts: set[str] = field(default_factory=set)  # the keys and the paths of the bodies that are written so far

    def line(self) -> list[Class]:
        return [self, *(self.parent.line() if self.parent else [])]

    def members(self) -> list[Member]:
        return [member for ancestor in self.line() for piece in (ancestor, *ancestor.mixins) for member in piece.own]

    def has(self, part: str) -> bool:
        return any(part in ancestor.parts for ancestor in self.line())

    @property
    def family(self) -> str:
        return self.line()[-1].name

    @property
    def is_item(self) -> bool:
        return self.family == "gear"


@dataclass(frozen=True)
class Value:
    """An object or other value that code can name."""

    text: str
    type: str
    sure: bool = True  # seldom none
    assignable: bool = False
    through: Value | None = None  # the object whose field it is

    def tests(self) -> list[str]:
        """What must hold before a member of it is used."""
        return [*(self.through.tests() if self.through else []), *([] if self.sure else [f"{self.text} != none"])]


@dataclass(frozen=True)
class Scope:
    rank: int
    pure: bool
    constructs_below: int = 0
    sight: Sight = Sight.ALL
    values: tuple[Value, ...] = ()
    this: Class | None = None
    super_type: str | None = None  # "" where `super` is a statement
    gives: str | None = None  # "" where it may not return
    cancels: str | None = None  # the type that `cancel` takes, or "" for none
    moves_items: bool = False
    echoes: bool = False  # it may burn fuel
    is_scene: bool = False
    in_loop: bool = False

    def plus(self, value: Value) -> Scope:
        return replace(self, values=(*(old for old in self.values if old.text != value.text), value))

    def minus(self, name: str) -> Scope:
        return replace(self, values=tuple(old for old in self.values if old.text != name))

    def purely(self) -> Scope:
        return replace(self, pure=True, super_type=self.super_type if self.pure else None)

    def sees(self, member: Member) -> bool:
        return member.rank < self.rank and member.needs() in self.sight


def is_list(type_: str) -> bool:
    return type_.startswith("[")


def is_map(type_: str) -> bool:
    return type_.startswith("map of ")


def is_class(type_: str) -> bool:
    return type_.startswith("class of ")


def map_parts(type_: str) -> list[str]:
    return type_.removeprefix("map of ").split(" to ")


def holds_objects(type_: str) -> bool:
    return type_.split(" to ")[-1].strip("[]") in ("being", "gear", "band", "mote")


def exact_rule(type_: str) -> str:
    """The name of a rule that takes a value of this type and gives it back."""
    return "as_" + type_.replace("[", "list of ").replace("]", "").replace(" ", "_")


class Writer:
    def __init__(self, seed: int) -> None:
        self.dice = random.Random(seed)
        self.theme, lacking = THEMES[seed % len(THEMES)]
        self.features = {feature for feature, share in FEATURES.items() if self.odds(share)} - lacking | self.theme
        self.sights = self.dice.sample(SIGHTS[:3] if self.uses("calm") else SIGHTS, self.dice.randint(1, 3))
        self.classes: dict[str, Class] = {}
        self.rules: list[Member] = []
        self.constants: list[Value] = []
        self.exact_types: set[str] = set()  # those whose exact_rule is used
        self.serials = itertools.count()

    def odds(self, share: float) -> bool:
        return self.dice.random() < share

    def uses(self, feature: str, share: float = 1) -> bool:
        """A feature of the theme gets two chances."""
        assert feature in FEATURES
        return feature in self.features and (self.odds(share) or (feature in self.theme and self.odds(share)))

    def one_of(self, *choices):
        return self.dice.choice(choices)

    def fresh(self) -> str:
        return f"v{next(self.serials)}"

    def any_sight(self) -> Sight:
        return self.dice.choice(self.sights)

    def any_type(self) -> str:
        if self.odds(0.4):
            return "number"
        return self.dice.choice(PLAIN_TYPES + OBJECT_TYPES + MAP_TYPES * self.uses("maps")
                                + CLASS_TYPES * self.uses("classes") + ["mote"] * 2 * self.uses("motes"))

    def passes(self, type_: str | None, wanted: str) -> bool:
        if type_ and is_list(type_) and is_list(wanted):
            return self.passes(type_[1:-1], wanted[1:-1])
        if type_ in self.classes and wanted in self.classes:
            return self.classes[wanted] in self.classes[type_].line()
        return type_ == wanted

    def kinds_of(self, name: str) -> list[str]:
        return [kind for kind, class_ in self.classes.items() if self.passes(kind, name) and not class_.is_mixin]

    def concrete_kinds_of(self, name: str) -> list[str]:
        return [kind for kind in self.kinds_of(name) if not self.classes[kind].abstract]

    def gear_tags(self) -> list[str]:
        return TAGS + [name for name, class_ in self.classes.items() if class_.is_mixin and class_.is_item]

    def modified_stats(self) -> list[Member]:
        return [member for member in self.classes["being"].own if member.shares]
