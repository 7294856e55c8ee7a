"""The rules of Fast Track, as pure functions of frozen values.

The names in `__all__` are the public interface; the modules behind them may change.
"""

from engine.actions import Action, Cut, Deal, Help, MakeMove, PlayCard, TakeBack, TakeDraw, Throw
from engine.board import Colour
from engine.chance import Chance
from engine.codes import read_rule_set
from engine.errors import BadInput, EngineError, IllegalAction
from engine.flow import apply
from engine.game import Game, new_game
from engine.moves import legal_moves
from engine.notation import read_action, read_case
from engine.players.advice import Advice, Why, advise
from engine.players.computer import Level, choose
from engine.players.lengths import Length, typical
from engine.record import Record
from engine.rules import Rules
from engine.rulesets import CLASSIC, DICE, DIE, MAGNETIC
from engine.verify import replay

__all__ = [
    "CLASSIC",
    "DICE",
    "DIE",
    "MAGNETIC",
    "Action",
    "Advice",
    "BadInput",
    "Chance",
    "Colour",
    "Cut",
    "Deal",
    "EngineError",
    "Game",
    "Help",
    "IllegalAction",
    "Length",
    "Level",
    "MakeMove",
    "PlayCard",
    "Record",
    "Rules",
    "TakeBack",
    "TakeDraw",
    "Throw",
    "Why",
    "advise",
    "apply",
    "choose",
    "legal_moves",
    "new_game",
    "read_action",
    "read_case",
    "read_rule_set",
    "replay",
    "typical",
]
