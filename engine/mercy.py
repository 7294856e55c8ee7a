"""The entry that a run of lost draws earns (rules 5.8 and 7.4)."""

from engine.board import Colour
from engine.moves import Move, entries
from engine.position import Position
from engine.rules import Rules


def lost_move(rules: Rules, position: Position, colour: Colour, discards: int) -> Move:
    """What a player's lost draw does after a run of this many: a pass, or the entry."""
    if discards + 1 == rules.rule_set.discards_to_enter:
        for entry in entries(rules, position, colour):
            if entry.parts[0].colour == colour:
                return entry._replace(earned=True)
    return Move((), position)
