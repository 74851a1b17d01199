"""What can go wrong."""
import enum
from collections.abc import Sequence
from typing import Any, NamedTuple, Optional


class Place(NamedTuple):
    file: str
    line: int
    column: int


class Diagnostic(NamedTuple):
    is_error: bool
    place: Optional[Place]
    message: str
    text: str  # with the source line and any advice


class Reason(enum.IntEnum):
    """The lol_reason of lol.h."""

    OTHER = 0
    REQUIRE = enum.auto()
    REQUIREMENT = enum.auto()
    SLOT_FULL = enum.auto()
    NO_SLOT = enum.auto()
    ALREADY_HELD = enum.auto()
    NOT_HELD = enum.auto()
    INSIDE_ITSELF = enum.auto()
    NO_OBJECT = enum.auto()
    BOUNDS = enum.auto()
    FRACTION = enum.auto()
    OVERFLOW = enum.auto()
    DIVISION = enum.auto()
    HOST = enum.auto()
    STEPS = enum.auto()
    DEPTH = enum.auto()
    MEMORY = enum.auto()
    LENGTH = enum.auto()


class Error(Exception):
    """A call failed, and left the world as it was."""

    reason = Reason.OTHER
    places: Sequence[Place] = ()  # where in the spec, and then each call that led there
    object: Any = None
    holder: Any = None
    text: Optional[str] = None  # of a `require`, before its formulas are filled in
    values: Sequence[Any] = ()  # of those formulas

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets all but what belongs to the world: `object`, `holder` and `values`."""
        kept = {name: value for name, value in vars(self).items() if name not in ("object", "holder", "values")}
        return type(self), self.args, kept


class Refusal(Error):
    """The game's rules said no. A function that is bound to a rule may raise one."""


class LimitError(Error):
    """The world passed its limit on steps, depth or memory."""


class StaleError(Error):
    """An object was destroyed or freed, or is another world's."""


class UsageError(Error):
    """An argument is missing, unknown or of the wrong type, or the call is not allowed just now."""


class SaveError(Error):
    """A save is damaged, or does not fit the game."""


class SpecError(Error):
    """A spec or a mod has errors."""

    diagnostics: Sequence[Diagnostic] = ()
