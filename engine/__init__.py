"""The rules of Fast Track, as pure functions of frozen values.

The names in `__all__` are the public interface; the modules behind them may change.
"""

from engine.actions import Action, Cut, Help, MakeMove, TakeBack, TakeDraw, Throw
from engine.board import Colour
from engine.chance import Chance
from engine.computer import Level, choose
from engine.errors import BadInput, EngineError, IllegalAction
from engine.game import Game, apply, new_game
from engine.moves import legal_moves
from engine.notation import read_action, read_case
from engine.record import Record, replay
from engine.rules import Rules
from engine.rulesets import DICE, MAGNETIC

__all__ = [
    "DICE",
    "MAGNETIC",
    "Action",
    "BadInput",
    "Chance",
    "Colour",
    "Cut",
    "EngineError",
    "Game",
    "Help",
    "IllegalAction",
    "Level",
    "MakeMove",
    "Record",
    "Rules",
    "TakeBack",
    "TakeDraw",
    "Throw",
    "apply",
    "choose",
    "legal_moves",
    "new_game",
    "read_action",
    "read_case",
    "replay",
]
