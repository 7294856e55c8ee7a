"""Computer levels, as typed."""

from bot.problem import Problem
from engine.errors import quoted
from engine.players.computer import Level

LEVELS = ", ".join(Level)


def read_level(text: str) -> Level:
    try:
        return Level(text.strip().lower())
    except ValueError:
        raise Problem(f"{quoted(text)} is not a level ({LEVELS})") from None
