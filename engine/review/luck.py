"""How the draws treated each player, counted from a game's events."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.board import Colour, in_home, in_pen
from engine.draws import Draw
from engine.events import Drew, Event, Moved, Passed, TookBack
from engine.game import Game
from engine.position import Position


@dataclass(slots=True)
class Luck:
    starters: int = 0  # draws that can enter a marble
    expected: float = 0.0  # how many of those an average run of this length has
    longest_wait: int = 0  # turns in a row that began with marbles in the pen and none in play
    captures: int = 0  # of other sides' marbles
    captured: int = 0


def luck_of(game: Game, events: Iterable[Event]) -> dict[Colour, Luck]:
    """Each player's luck in a game that has ended. Cards left in a hand were drawn too."""
    rules = game.rules
    luck = {colour: Luck() for colour in rules.colours}
    waits = dict.fromkeys(rules.colours, 0)
    position, last = Position.opening(rules), None
    drawn = {colour: list[Draw](game.hands[colour]) for colour in rules.colours}
    for drew, outcome in _plays(events):
        colour = drew.colour
        drawn[colour].append(drew.draw)
        if colour != last:
            waits[colour] = waits[colour] + 1 if _penned(position, colour) else 0
            luck[colour].longest_wait = max(luck[colour].longest_wait, waits[colour])
        last = colour
        if isinstance(outcome, Moved):
            position = outcome.move.after
            for victim in (p.captured for p in outcome.move.parts if p.captured is not None):
                luck[victim].captured += 1
                if victim not in rules.side_of(colour):
                    luck[colour].captures += 1
        if not _penned(position, colour):
            waits[colour] = 0
    table, every = rules.rule_set.table, rules.rule_set.draws
    share = sum(table[draw.face].enter for draw in every) / len(every)
    for colour, draws in drawn.items():
        luck[colour].starters = sum(table[draw.face].enter for draw in draws)
        luck[colour].expected = len(draws) * share
    return luck


def _plays(events: Iterable[Event]) -> list[tuple[Drew, Moved | Passed]]:
    """Each draw that was played, and not taken back."""
    plays: list[tuple[Drew, Moved | Passed]] = []
    drew = None
    for event in events:
        if isinstance(event, Drew):
            drew = event
        elif isinstance(event, Moved | Passed) and drew is not None:
            plays.append((drew, event))
        elif isinstance(event, TookBack):
            plays.pop()
    return plays


def _penned(position: Position, colour: Colour) -> bool:
    holes = position.marbles[colour]
    return not position.finished(colour) and all(in_pen(hole) or in_home(hole) for hole in holes)
