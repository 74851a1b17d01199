"""Compiling a spec, and what it declares."""
import os
import weakref
from collections.abc import Callable, Iterable, Iterator
from ctypes import Structure, byref, c_char_p, sizeof
from itertools import count
from typing import NamedTuple, Optional, TypeVar, Union

from . import _library
from ._errors import Diagnostic, Place, SpecError
from ._library import c, checked_limit, decode, decode_optional, encode

Path = Union[str, "os.PathLike[str]"]
Info = TypeVar("Info", bound=Structure)


class Type(NamedTuple):
    kind: int
    element: Optional["Type"] = None  # of a list, or the values of a map
    key: Optional["Type"] = None


class Member(NamedTuple):
    kind: int
    type: Optional[Type]
    parameters: dict[str, Optional[Type]]


def each_info(info_type: type[Info], function: Callable[..., bool], *arguments: object) -> Iterator[Info]:
    for index in count():
        info = info_type()
        if not function(*arguments, index, byref(info)):
            return
        yield info


def each_name(function: Callable[..., Optional[bytes]], *arguments: object) -> Iterator[str]:
    for index in count():
        name = function(*arguments, index)
        if name is None:
            return
        yield decode(name)


def place_of(place: _library.Place) -> Optional[Place]:
    return Place(os.fsdecode(place.file), place.line, place.column) if place.file else None


class Game:
    """The rules of a game, from `lol.load`. Any number of worlds and threads may share one."""

    def __init__(self, build: int, warnings: list[Diagnostic]) -> None:
        self._pointer: int = c.lol_build_game(build)
        weakref.finalize(self, c.lol_build_destroy, build).atexit = False
        self._members: dict[Optional[str], dict[str, Member]] = {}
        self.warnings = warnings
        self.name = decode(c.lol_game_name(self._pointer))
        self.fingerprint: int = c.lol_game_fingerprint(self._pointer)
        self._classes = {decode(info.name): info
                         for info in each_info(_library.ClassInfo, c.lol_game_class, self._pointer)}
        self.classes = tuple(self._classes)
        self.rules = tuple(self._members_of(None))
        self.constants = tuple(each_name(c.lol_game_constant, self._pointer))
        self.enums = {name: tuple(each_name(c.lol_game_enum_value, self._pointer, encode(name)))
                      for name in each_name(c.lol_game_enum, self._pointer)}

    def __repr__(self) -> str:
        return f"<lol game {self.name}>"

    def doc(self, class_name: Optional[str] = None, member: Optional[str] = None) -> Optional[str]:
        """The `doc` of the game, a class, a member, or with no class a rule."""
        return decode_optional(c.lol_game_doc(self._pointer, encode(class_name) if class_name else None,
                                              encode(member) if member else None))

    def _type_of(self, info: _library.TypeInfo) -> Optional[Type]:
        found = Type(info.kind) if info.kind else None
        key, value = _library.TypeInfo(), _library.TypeInfo()
        if c.lol_game_map_type(self._pointer, info, byref(key), byref(value)):
            found = Type(_library.MAP, self._type_of(value), self._type_of(key))
        for _ in range(info.list_depth):
            found = Type(_library.LIST, found)
        return found

    def _members_of(self, class_name: Optional[str]) -> dict[str, Member]:
        """The rules, for None."""
        if class_name not in self._members:
            owner = encode(class_name) if class_name else None
            self._members[class_name] = {
                decode(member.name): Member(member.kind, self._type_of(member.type), {
                    decode(parameter.name): self._type_of(parameter.type)
                    for parameter in each_info(_library.ParameterInfo, c.lol_game_parameter, self._pointer, owner,
                                               member.name)})
                for member in each_info(_library.MemberInfo, c.lol_game_member, self._pointer, owner)}
        return self._members[class_name]


def load(spec: Path, mods: Iterable[Path] = (), *, max_memory: int = 0, max_steps: int = 0,
         max_milliseconds: int = 0) -> Game:
    """Compiles a spec, with its mods in order. Each may include only files from its own folder.

    The limits are on compiling, as in lol_compile_options. One that is 0 has the library's default.
    """
    if isinstance(mods, (str, os.PathLike)):
        raise TypeError("mods must be a list of paths")
    paths = [os.fsencode(mod) for mod in mods]
    options = _library.CompileOptions(sizeof(_library.CompileOptions), None, checked_limit(max_memory),
                                      checked_limit(max_steps), checked_limit(max_milliseconds, 32))
    build = c.lol_compile(os.fsencode(spec), (c_char_p * len(paths))(*paths), len(paths), byref(options))
    if not build:
        raise MemoryError
    diagnostics = [Diagnostic(found.is_error, place_of(found.place), decode(found.message), decode(found.text))
                   for found in each_info(_library.Diagnostic, c.lol_build_diagnostic, build)]
    if not c.lol_build_game(build):
        c.lol_build_destroy(build)
        error = SpecError("".join(found.text for found in diagnostics).rstrip())
        error.diagnostics = diagnostics
        raise error
    return Game(build, diagnostics)
