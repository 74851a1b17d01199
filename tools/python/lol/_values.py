"""The game's values as Python has them, and how they cross to the library and back."""
from collections.abc import Iterable, Iterator, Mapping
from ctypes import Array, byref, c_int64
from decimal import Decimal
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Any, Optional, Union

from . import _library
from ._errors import StaleError
from ._game import Member, Type
from ._library import BOOL, CLASS, ENUM, LIST, MAP, NUMBER, OBJECT, TEXT, Handle, Members, Value, c, decode, encode

if TYPE_CHECKING:
    from ._world import World

Number = Union[Decimal, int, float, Fraction]
ONE = 1_000_000


def to_decimal(millionths: int) -> Decimal:
    whole, fraction = divmod(abs(millionths), ONE)
    return Decimal(f"{'-' if millionths < 0 else ''}{whole}.{fraction:06}".rstrip("0").rstrip("."))


def to_millionths(number: Number) -> int:
    """Only a float is rounded, since no other is inexact."""
    if isinstance(number, bool) or not isinstance(number, (Decimal, int, float, Fraction)):
        raise TypeError(f"{number!r} is not a number")
    exact = Fraction(number) * ONE
    millionths = round(exact)
    if millionths != exact and not isinstance(number, float):
        raise ValueError(f"{number} has more than six decimal places")
    if not -2**63 <= millionths < 2**63:
        raise OverflowError(f"{number} is too large for the game")
    return millionths


class EnumValue(str):
    """A value of an enum. It equals its name, and a plain string may stand for it."""

    enum: str

    def __new__(cls, enum: str, name: str) -> "EnumValue":
        value = super().__new__(cls, name)
        value.enum = enum
        return value

    def __reduce__(self) -> tuple[Any, ...]:
        return EnumValue, (self.enum, str(self))


class Enum:
    """Its values are attributes, and it lists them."""

    def __init__(self, name: str, values: Iterable[str]) -> None:
        self._name = name
        self._values = {value: EnumValue(name, value) for value in values}

    def __getattr__(self, name: str) -> EnumValue:
        if name not in self.__dict__.get("_values", ()):
            raise AttributeError(f"the enum has no value '{name}'")
        return self._values[name]

    def __iter__(self) -> Iterator[EnumValue]:
        return iter(self._values.values())

    def __repr__(self) -> str:
        return f"<enum {self._name}: {', '.join(self._values)}>"


class Class:
    """Call it, with the fields by name, to make an object. It is also the value of a `class of` type.

    It equals its name, so a plain string finds it among a map's keys.
    """

    def __init__(self, world: "World", name: str) -> None:
        self._world = world
        self.name = name

    def __call__(self, /, **fields: Any) -> "Object":
        world = self._world
        types = {name: member.type for name, member in world.game._members_of(self.name).items()}
        arguments = Packer().arguments(types, (), fields)
        made = Handle()
        world._check(c.lol_object_create(world._pointer, encode(self.name), arguments, len(arguments), byref(made)))
        return Object(world, made)

    def __eq__(self, other: object) -> bool:
        return (other.name if isinstance(other, Class) else other) == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<class {self.name}>"


class Object:
    """A unit or an item. Its fields, stats and actions are attributes; `hero["class"]` reaches any name."""

    __slots__ = ("_handle", "_world")
    _handle: Handle
    _world: "World"

    def __init__(self, world: "World", handle: Handle) -> None:
        object.__setattr__(self, "_world", world)
        object.__setattr__(self, "_handle", Handle.from_buffer_copy(handle))

    def _class_name(self) -> str:
        name = c.lol_object_class(self._world._pointer, self._handle)
        if name is None:
            raise StaleError("this object was destroyed or freed, or is from before a load")
        return decode(name)

    def _built_in_names(self) -> list[str]:
        info = self._world.game._classes[self._class_name()]
        return [*(["items", "equipped", "equip", "unequip", "replace"] if info.holds else []),
                *(["owner"] if info.is_item else []), "remaining"]

    def _built_in(self, name: str) -> Any:
        world = self._world
        if name in ("equip", "unequip", "replace"):
            function = getattr(c, f"lol_holder_{name}")
            return lambda *items: world._check(function(world._pointer, self._handle, *map(handle_of, items)))
        value = Value({"owner": OBJECT, "remaining": NUMBER}.get(name, LIST))
        function = getattr(c, f"lol_{'holder' if value.kind == LIST else 'item'}_{name}")
        world._check(function(world._pointer, self._handle, byref(value.payload)))
        return unpack(world, value)

    def _call(self, name: str, member: Member, /, *by_position: Any, **by_name: Any) -> Any:
        arguments = Packer().arguments(member.parameters, by_position, by_name)
        return self._world._ask(c.lol_object_call, self._handle, encode(name), arguments, len(arguments))

    def __getitem__(self, name: str) -> Any:
        member = self._world.game._members_of(self._class_name()).get(name)
        if member is None and name in self._built_in_names():
            return self._built_in(name)
        if member is None:
            raise KeyError(f"{self._class_name()} has no member '{name}'")
        if member.kind == _library.ACTION or member.parameters:
            return partial(self._call, name, member)
        return self._world._ask(c.lol_object_get, self._handle, encode(name))

    def __setitem__(self, name: str, value: Any) -> None:
        world = self._world
        member = world.game._members_of(self._class_name()).get(name)
        if member is None and name == "remaining":
            world._check(c.lol_item_set_remaining(world._pointer, self._handle, c_int64(to_millionths(value))))
        elif member is None or member.kind != _library.FIELD:
            raise KeyError(f"{self._class_name()} has no field '{name}'")
        else:
            packer = Packer()
            world._check(c.lol_object_set(world._pointer, self._handle, encode(name), packer.value(value, member.type)))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name in self.__slots__:
            raise AttributeError(name)
        try:
            return self[name]
        except KeyError as error:
            raise AttributeError(*error.args) from None

    def __setattr__(self, name: str, value: Any) -> None:
        try:
            self[name] = value
        except KeyError as error:
            raise AttributeError(*error.args) from None

    def __dir__(self) -> list[str]:
        return [*self._world.game._members_of(self._class_name()), *self._built_in_names()]

    def __bool__(self) -> bool:
        """Whether it still exists."""
        return c.lol_object_class(self._world._pointer, self._handle) is not None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Object) and bytes(other._handle) == bytes(self._handle)

    def __hash__(self) -> int:
        return hash(bytes(self._handle))

    def __repr__(self) -> str:
        return f"<{self._class_name()} #{self._world.id_of(self)}>" if self else "<an object that is gone>"


class Event:
    """What an `emit` sent. Its values are attributes; `event["name"]` reaches any of them."""

    def __init__(self, name: str, values: dict[str, Any]) -> None:
        self.name = name
        self.values = values

    def __getitem__(self, key: str) -> Any:
        return self.values[key]

    def __getattr__(self, key: str) -> Any:
        if key not in self.__dict__.get("values", ()):
            raise AttributeError(f"the event has no value '{key}'")
        return self.values[key]

    def __repr__(self) -> str:
        return f"{self.name}({', '.join(f'{key}={value!r}' for key, value in self.values.items())})"


def handle_of(value: Optional[Object]) -> Handle:
    if value is not None and not isinstance(value, Object):
        raise TypeError(f"{value!r} is not an object of the game")
    return Handle() if value is None else value._handle


def name_of(class_or_tag: Union[Class, str]) -> bytes:
    return encode(class_or_tag.name if isinstance(class_or_tag, Class) else class_or_tag)


class Packer:
    """Makes the library's values. They point into it, so it must outlast the call that takes them."""

    def __init__(self) -> None:
        self._kept: list[object] = []

    def _text(self, text: str) -> bytes:
        encoded = encode(text)
        self._kept.append(encoded)
        return encoded

    def _members(self, kind: int, array: "Array[Any]") -> Value:
        self._kept.append(array)
        packed = Value(kind)
        packed.members = (c.lol_map_from_entries if kind == MAP else c.lol_list_from_values)(array, len(array))
        return packed

    def value(self, value: Any, wanted: Optional[Type]) -> Value:
        """The wanted type only says what a string or None stands for. The library checks the rest."""
        kind = wanted.kind if wanted else 0
        element, key = (wanted.element, wanted.key) if wanted else (None, None)
        packed = Value()
        if isinstance(value, bool):
            packed.kind, packed.boolean = BOOL, value
        elif isinstance(value, Class) or (kind == CLASS and (value is None or isinstance(value, str))):
            name = value.name if isinstance(value, Class) else value
            packed.kind, packed.text = CLASS, None if name is None else self._text(name)
        elif value is None or isinstance(value, Object):
            packed.kind, packed.object = OBJECT, handle_of(value)
        elif isinstance(value, str) and (kind == ENUM or (isinstance(value, EnumValue) and kind != TEXT)):
            enum = self._text(value.enum) if isinstance(value, EnumValue) else None
            packed.kind, packed.choice = ENUM, _library.Choice(enum, self._text(value))
        elif isinstance(value, str):
            packed.kind, packed.text = TEXT, self._text(value)
        elif isinstance(value, Mapping):
            entries = [_library.Entry(self.value(name, key), self.value(member, element))
                       for name, member in value.items()]
            return self._members(MAP, (_library.Entry * len(entries))(*entries))
        elif isinstance(value, (set, frozenset, bytes)):
            raise TypeError("a set or bytes cannot stand for a list")
        elif isinstance(value, Iterable):
            members = [self.value(member, element) for member in value]
            return self._members(LIST, (Value * len(members))(*members))
        else:
            packed.kind, packed.number = NUMBER, to_millionths(value)
        return packed

    def arguments(self, types: Mapping[str, Optional[Type]], by_position: Iterable[Any],
                  by_name: Mapping[str, Any]) -> "Array[_library.Argument]":
        """The array keeps this packer alive."""
        in_order = iter(types.values())
        packed = [*(_library.Argument(None, self.value(value, next(in_order, None))) for value in by_position),
                  *(_library.Argument(self._text(name), self.value(value, types.get(name)))
                    for name, value in by_name.items())]
        array = (_library.Argument * len(packed))(*packed)
        vars(array)["packer"] = self
        return array


def _unpack_members(world: "World", members: Members, is_map: bool) -> Any:
    if not is_map:
        return [world._ask(c.lol_list_get, members, index) for index in range(members.count)]
    unpacked = {}
    for index in range(members.count):
        entry = _library.Entry()
        world._check(c.lol_map_at(world._pointer, members, index, byref(entry)))
        key = unpack(world, entry.key)
        unpacked[key] = unpack(world, entry.value)
    return unpacked


def unpack(world: "World", value: Value) -> Any:
    if value.kind == NUMBER:
        return to_decimal(value.number)
    if value.kind == BOOL:
        return value.boolean
    if value.kind == TEXT:
        return decode(value.text)
    if value.kind == ENUM:
        return EnumValue(decode(value.choice.enumeration), decode(value.choice.name))
    if value.kind == OBJECT:
        return world._object(value.object)
    if value.kind == CLASS:
        return Class(world, decode(value.text)) if value.text else None
    if not value.kind:
        return None
    # The world would let go of it while the lists inside it are read.
    held = Value()
    world._check(c.lol_value_hold(world._pointer, value, byref(held)))
    try:
        return _unpack_members(world, held.members, value.kind == MAP)
    finally:
        c.lol_value_release(world._pointer, held)
