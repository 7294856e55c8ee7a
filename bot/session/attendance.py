"""Who turned up to a finished game, as its log tells."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.session.options import TIME_TO_ANSWER
from bot.session.seat import Agent
from bot.session.state import Ended
from bot.session.story import Entry
from engine.board import Colour

_FOR_AN_ABSENTEE = {Agent.TIMEOUT, Agent.SKIP, Agent.AUTOPILOT, Agent.AWAY, Agent.COMPUTER}


class Attendance(NamedTuple):
    """Somebody can go a whole game with no choice to make, and is then in neither list."""

    moved: list[Colour]  # or resigned
    never_moved: list[Colour]  # they had a choice, and made none
    unplayed: bool  # everybody never moved, and no substitute did either
    rateable: bool  # not if nobody moved, though somebody had a choice


def attendance(ended: Ended, log: Sequence[Entry]) -> Attendance:
    """It goes by the seats' first players."""
    began, acted = ended.first_players.keys(), [e for e in log if e.agent is Agent.PERSON]
    moved = {e.colour for e in acted if ended.is_first_players(e.colour, e.number)}
    moved.update(ended.resignations)
    asked = {e.colour for e in log if e.agent is Agent.PERSON or e.agent in _FOR_AN_ABSENTEE}
    asked.update(seat.colour for seat in ended.seats if seat.timeouts)  # if only to draw
    # When a game is played out, only the choice that it was waiting for had been put to anybody.
    for before, entry in pairwise(log):
        if entry.agent is Agent.PLAYED_OUT:
            if entry.at - before.at >= TIME_TO_ANSWER:  # one cut off sooner was not missed
                asked.add(entry.colour)
            break
    never_moved = began & (asked - moved)
    nobody_came = not (acted or moved)
    unplayed, rateable = nobody_came and never_moved == began, not (nobody_came and never_moved)
    return Attendance(sorted(moved), sorted(never_moved), unplayed, rateable)
