"""A running game."""
import weakref
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import contextmanager
from ctypes import byref, c_size_t, c_uint64, create_string_buffer
from decimal import Decimal
from functools import partial
from itertools import count, takewhile
from typing import Any, NamedTuple, Optional, Union

from . import _library
from ._errors import Error, LimitError, Reason, Refusal, SaveError, StaleError, UsageError
from ._game import Game, Member, each_info, each_name, place_of
from ._library import Handle, Value, c, checked_limit, decode, decode_optional, encode
from ._values import Class, Enum, Event, Number, Object, Packer, handle_of, name_of, to_decimal, to_millionths, unpack

ERRORS: dict[int, type[Error]] = {1: Refusal, 2: LimitError, 4: StaleError, 5: UsageError, 6: SaveError}
SHARE_KINDS = ("own", "base", "bonus", "percent", "floor", "multiply", "final")


class Share(NamedTuple):
    """One row of an explanation, as lol_share in lol.h."""

    kind: str
    source: Optional[Object]
    carrier: Optional[Object]
    aura: Optional[str]
    amount: Decimal
    change: Decimal
    total: Decimal


class Loss(NamedTuple):
    """One thing that a load dropped, as lol_loss in lol.h."""

    id: int
    class_name: Optional[str]
    name: Optional[str]
    message: str


class Roots(MutableMapping[str, Any]):
    def __init__(self, world: "World") -> None:
        self._world = world

    def __getitem__(self, name: str) -> Any:
        try:
            return self._world._ask(c.lol_root_get, encode(name))
        except UsageError:
            raise KeyError(name) from None

    def __setitem__(self, name: str, value: Any) -> None:
        packer = Packer()
        self._world._check(c.lol_root_set(self._world._pointer, encode(name), packer.value(value, None)))

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._world._check(c.lol_root_set(self._world._pointer, encode(name), Value()))

    def __iter__(self) -> Iterator[str]:
        return iter([*each_name(c.lol_root_name, self._world._pointer)])

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _destroy(pointer: int, games: list[Game]) -> None:
    c.lol_world_destroy(pointer)
    games.clear()


class World:
    """The game's classes, rules, constants and enums are its attributes; `world["copy"]` reaches any name.

    Use each world from one thread at a time. A limit that is None has the library's default.
    """

    def __init__(self, game: Game, *, seed: int = 0, max_steps: Optional[int] = None, max_depth: Optional[int] = None,
                 max_memory: Optional[int] = None, max_events: int = 100_000,
                 on_print: Optional[Callable[[str], object]] = None) -> None:
        self._pointer: int = c.lol_world_create(game._pointer, None)
        if not self._pointer:
            raise MemoryError
        self._games = [game]  # so that the game outlasts the world, whichever Python would free first
        weakref.finalize(self, _destroy, self._pointer, self._games).atexit = False
        self._settings: dict[str, Any] = {"max_steps": max_steps, "max_depth": max_depth, "max_memory": max_memory,
                                          "max_events": max_events, "on_print": on_print}
        self._bindings: dict[str, tuple[Callable[..., Any], object]] = {}
        self._raised: Optional[BaseException] = None  # by a callback, for when the library has returned
        self._answer = Packer()
        for option, limit in [(_library.MAX_STEPS, max_steps), (_library.MAX_DEPTH, max_depth),
                              (_library.MAX_MEMORY, max_memory), (_library.MAX_EVENTS, max_events)]:
            if limit is not None:
                self._check(c.lol_world_set_option(self._pointer, option, checked_limit(limit)))
        self.reseed(seed)
        if on_print:
            self._listener = _library.PrintListener(partial(self._print, on_print))
            self._check(c.lol_world_listen(self._pointer, self._listener, None))

    # ---- The spec's own names ----

    def __getitem__(self, name: str) -> Any:
        game = self.game
        if name in game._classes:
            return Class(self, name)
        if name in game._members_of(None):
            return partial(self._call, name, game._members_of(None)[name])
        if name in game.enums:
            return Enum(name, game.enums[name])
        if name in game.constants:
            return self._ask(c.lol_world_constant, encode(name))
        raise KeyError(f"{game.name} has no class, rule, constant or enum '{name}'")

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or "_games" not in self.__dict__:
            raise AttributeError(name)
        try:
            return self[name]
        except KeyError as error:
            raise AttributeError(*error.args) from None

    def __setattr__(self, name: str, value: Any) -> None:
        if not name.startswith("_"):
            raise AttributeError(f"a world's '{name}' cannot be set: change a constant with a mod, or use `roots`")
        super().__setattr__(name, value)

    def __deepcopy__(self, _seen: object) -> "World":
        return self.copy()

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.game.classes, *self.game.rules, *self.game.enums, *self.game.constants]

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a world cannot be pickled: use its save() or copy()")

    @property
    def game(self) -> Game:
        return self._games[0]

    # ---- Time and chance ----

    @property
    def now(self) -> Decimal:
        return to_decimal(c.lol_world_now(self._pointer))

    def wait(self, seconds: Number) -> None:
        """If a tick or an expiry fails, the whole wait is undone."""
        self._check(c.lol_world_wait(self._pointer, to_millionths(seconds)))

    def advance(self, until: Number) -> None:
        """Moves the clock to a time. A tick that fails is passed over and raised: call again to go on."""
        self._check(c.lol_world_advance(self._pointer, to_millionths(until)))

    def reseed(self, seed: int) -> None:
        self._check(c.lol_world_reseed(self._pointer, seed))

    # ---- Objects ----

    def objects(self, class_or_tag: Union[Class, str, None] = None) -> list[Object]:
        value = Value(_library.LIST)
        self._check(c.lol_world_objects(self._pointer, name_of(class_or_tag) if class_or_tag else None,
                                        byref(value.payload)))
        return list(unpack(self, value))

    def find(self, object_id: int) -> Optional[Object]:
        return self._object(c.lol_world_find(self._pointer, object_id))

    def id_of(self, subject: Object) -> int:
        """It is the same in a copy and after a load. 0 for an object that is gone."""
        return int(c.lol_object_id(self._pointer, handle_of(subject)))

    def class_of(self, subject: Object) -> Class:
        return Class(self, subject._class_name())

    def is_a(self, subject: Optional[Object], class_or_tag: Union[Class, str]) -> bool:
        return bool(c.lol_object_is(self._pointer, handle_of(subject), name_of(class_or_tag)))

    def keep(self, subject: Object) -> None:
        self._check(c.lol_object_keep(self._pointer, handle_of(subject)))

    def release(self, subject: Object) -> None:
        """From now on it lives only while the game can reach it."""
        self._check(c.lol_object_release(self._pointer, handle_of(subject)))

    def destroy(self, subject: Optional[Object]) -> None:
        self._check(c.lol_object_destroy(self._pointer, handle_of(subject)))

    def explain(self, unit: Object, stat: str, /, *by_position: Any, **by_name: Any) -> list[Share]:
        member = self.game._members_of(unit._class_name()).get(stat)
        arguments = Packer().arguments(member.parameters if member else {}, by_position, by_name)
        explain = partial(c.lol_object_explain, self._pointer, unit._handle, encode(stat), arguments, len(arguments))
        size = c_size_t()
        self._check(explain(None, 0, byref(size)))
        rows = (_library.Share * size.value)()
        self._check(explain(rows, len(rows), byref(size)))
        return [Share(SHARE_KINDS[row.kind], self._object(row.source), self._object(row.carrier),
                      decode_optional(row.aura), to_decimal(row.amount), to_decimal(row.change), to_decimal(row.total))
                for row in rows[:size.value]]

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Whatever happens inside the `with` is undone at its end, chance and ids too."""
        self._check(c.lol_world_begin_trial(self._pointer))
        try:
            yield
        finally:
            self._check(c.lol_world_end_trial(self._pointer))

    # ---- Events, and rules that ask the host ----

    def events(self) -> Iterator[Event]:
        """Takes the events that are waiting, oldest first."""
        while event := c.lol_world_poll(self._pointer):
            yield Event(decode(c.lol_event_name(event)),
                        {key: unpack(self, c.lol_event_get(self._pointer, event, encode(key)))
                         for key in each_name(c.lol_event_key, event)})

    @property
    def dropped_events(self) -> int:
        return int(c.lol_world_dropped_events(self._pointer))

    def bind(self, rule: str, function: Optional[Callable[..., Any]]) -> None:
        """The function answers for a rule with `host: true`. None goes back to the rule's `do`."""
        callback = _library.RuleFunction(partial(self._answer_for, rule, function)) if function else None
        self._check(c.lol_world_bind(self._pointer, encode(rule), callback, None))
        self._bindings.pop(rule, None)
        if function:
            self._bindings[rule] = function, callback

    # ---- The state as a whole ----

    @property
    def roots(self) -> MutableMapping[str, Any]:
        """Values of your own, by name, that are saved and copied with the world."""
        return Roots(self)

    def hash(self) -> int:
        result = c_uint64()
        self._check(c.lol_world_hash(self._pointer, byref(result)))
        return result.value

    def save(self) -> bytes:
        size = c_size_t()
        self._check(c.lol_world_save(self._pointer, None, 0, byref(size)))
        buffer = create_string_buffer(size.value)
        self._check(c.lol_world_save(self._pointer, buffer, size, byref(size)))
        return buffer.raw

    def load(self, save: bytes, *, drop: bool = False) -> list[Loss]:
        """Replaces the state, so every Object is stale. With `drop`, gives what had no place in this game."""
        self._check(c.lol_world_load(self._pointer, bytes(save), len(save), drop))
        return self._losses()

    def reload(self, game: Game, *, drop: bool = False) -> list[Loss]:
        """Moves to another version of the game, as a load would, but every Object stays good."""
        self._check(c.lol_world_reload(self._pointer, game._pointer, drop))
        self._games[0] = game
        losses = self._losses()
        for loss in losses:
            if loss.class_name is None and loss.name in self._bindings:
                c.lol_world_bind(self._pointer, encode(loss.name), None, None)
                del self._bindings[loss.name]
        return losses

    def copy(self) -> "World":
        """A new world with the same state, limits and bindings. `find` and `roots` reach its objects."""
        other = World(self.game, **self._settings)
        other.restore(self)
        for rule, (function, _) in self._bindings.items():
            other.bind(rule, function)
        return other

    def restore(self, checkpoint: "World") -> None:
        """Replaces the state with that of a copy. Objects from before the copy stay good."""
        self._check(c.lol_world_copy(self._pointer, checkpoint._pointer))

    # ---- Crossing to the library ----

    def _object(self, handle: Handle) -> Optional[Object]:
        return Object(self, handle) if handle.reference else None

    def _losses(self) -> list[Loss]:
        return [Loss(loss.id, decode_optional(loss.class_name), decode_optional(loss.name), decode(loss.message))
                for loss in each_info(_library.Loss, c.lol_world_loss, self._pointer)]

    def _ask(self, function: Callable[..., int], *arguments: object) -> Any:
        """For a function whose last parameter takes a value."""
        result = Value()
        self._check(function(self._pointer, *arguments, byref(result)))
        return unpack(self, result)

    def _call(self, name: str, rule: Member, /, *by_position: Any, **by_name: Any) -> Any:
        arguments = Packer().arguments(rule.parameters, by_position, by_name)
        return self._ask(c.lol_world_call, encode(name), arguments, len(arguments))

    def _check(self, status: int) -> None:
        raised, self._raised = self._raised, None
        if raised:
            raise raised
        if status:
            raise self._last_error(status) if status in ERRORS else MemoryError()

    def _last_error(self, status: int) -> Error:
        pointer = self._pointer
        error = ERRORS[status](decode(c.lol_error_message(pointer)))
        error.reason = Reason(c.lol_error_reason(pointer))
        places = takewhile(bool, (place_of(c.lol_error_place(pointer, index)) for index in count()))
        error.places = [place for place in places if place]
        error.object = self._object(c.lol_error_object(pointer))
        error.holder = self._object(c.lol_error_holder(pointer))
        error.text = decode_optional(c.lol_error_text(pointer))
        values = takewhile(lambda value: value.kind, (c.lol_error_value(pointer, index) for index in count()))
        error.values = [unpack(self, value) for value in values]
        return error

    def _print(self, listener: Callable[[str], object], _context: int, line: bytes, _length: int) -> None:
        try:
            listener(decode(line))
        except BaseException as error:
            self._raised = error

    def _answer_for(self, name: str, function: Callable[..., Any], _context: int, _world: int, arguments: Any,
                    result: Any) -> int:
        rule = self.game._members_of(None)[name]
        try:
            answer = function(*(unpack(self, arguments[index]) for index in range(len(rule.parameters))))
            self._answer = Packer()
            if rule.type:
                result[0] = self._answer.value(answer, rule.type)
        except BaseException as error:
            self._raised = None if isinstance(error, Refusal) else error
            return int(c.lol_world_refuse(self._pointer, str(error).encode(errors="replace")))
        return 0
