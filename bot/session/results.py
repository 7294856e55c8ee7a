"""What a finished game counts as, for each person who began it.

A seat's result is its first player's. So nobody dodges a loss by leaving, and a substitute
inherits none.
"""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from bot.session.state import Agent, Entry, Session
from bot.session.story import tell
from engine import Colour
from engine.internal import luck_of

WON, LOST = 0, 1


class Result(NamedTuple):
    game_id: int
    user_id: int
    side: int
    side_size: int
    place: int  # WON, LOST, or below that for those who resigned, the first of them lowest
    rated: bool
    captures: int
    seconds: float | None  # their median time for an action


def results_of(session: Session, log: Sequence[Entry]) -> list[Result]:
    """Nothing for a game that was given up by agreement, or lapsed, before anybody resigned."""
    game = session.game
    rules = game.rules
    starters: dict[int, list[Colour]] = {}
    for sitting in session.sittings[: len(session.seats)]:
        if sitting.user_id is not None:
            starters.setdefault(sitting.user_id, []).append(sitting.colour)
    winner = game.winner if session.claimed_by is None else rules.side_of(session.claimed_by)
    if winner is None:
        if not session.resignations:
            return []
        # The one side that did not give up has won, whether or not it claimed.
        stayed = (c for own in starters.values() for c in own if c not in session.resignations)
        sides = set(map(rules.side_of, stayed))
        rivals_left = any(rules.side_of(c) not in sides for c in session.resignations)
        winner = sides.pop() if len(sides) == 1 and rivals_left else None
    luck = luck_of(game, tell(rules, log).events)
    results = []
    for user_id, colours in starters.items():
        colours.sort(key=lambda colour: rules.side_of(colour) != winner)
        side = rules.side_of(colours[0])
        place = WON if side == winner else LOST
        if colours[0] in session.resignations:
            place = LOST + len(session.resignations) - session.resignations.index(colours[0])
        results.append(
            Result(
                session.id,
                user_id,
                rules.sides.index(side),
                len(side),
                place,
                session.rated,
                sum(luck[colour].captures for colour in colours),
                _usual_seconds(session, log, user_id),
            )
        )
    return results


def _usual_seconds(session: Session, log: Sequence[Entry], user_id: int) -> float | None:
    def is_theirs(entry: Entry) -> bool:
        held = (s for s in session.sittings if s.colour.letter == entry.action[0])
        return [s.user_id for s in held if s.number < entry.number][-1] == user_id

    gaps = [
        (entry.at - earlier.at).total_seconds()
        for earlier, entry in pairwise(log)
        if entry.agent is Agent.PERSON and is_theirs(entry)
    ]
    return median(gaps) if gaps else None
