"""Plays a lol spec from Python, with no C compiler.

    game = lol.load("spec/game.yaml")
    world = lol.World(game, seed=1)
    ada = world.fighter(name="Ada")
    print(ada.attack)
"""
from ._errors import Diagnostic, Error, LimitError, Place, Reason, Refusal, SaveError, SpecError, StaleError, UsageError
from ._game import Game, load
from ._library import version
from ._values import Class, Enum, EnumValue, Event, Object
from ._world import Loss, Share, World

__version__ = version()
__all__ = ["Class", "Diagnostic", "Enum", "EnumValue", "Error", "Event", "Game", "LimitError", "Loss", "Object",
           "Place", "Reason", "Refusal", "SaveError", "Share", "SpecError", "StaleError", "UsageError", "World", "load"]
