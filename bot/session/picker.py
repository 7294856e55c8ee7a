"""A long list of moves, asked as a few short questions: which marble, then how.

How far the asking has got is written as the start of a move's notation: nothing, then the marble
(`R9`), then a split's first part (`R9-R12`).
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from math import ceil
from string import ascii_uppercase
from typing import NamedTuple

from bot.refusal import Refusal
from bot.session.draw_view import DrawView
from engine.board import HOLE_NAMES, holes_to_go
from engine.moves import Move, distinct
from engine.routes import Part

PAGE = 15  # three rows of buttons, which leaves two for the rest
MOST_AT_ONCE = 10


class Answer(NamedTuple):
    """A lettered answer. A final one makes its one move, and any other leads to a question."""

    letter: str
    key: str
    moves: tuple[Move, ...]
    final: bool


class Question(NamedTuple):
    answers: tuple[Answer, ...]
    marble: Part | None = None  # any part of the marble that has been picked
    begun: Part | None = None  # the split's first part, once that is picked too
    back: str | None = None  # the key of the question before
    page: int = 0
    pages: int = 1


def ask(drawn: DrawView, picked: str = "", page: int = 0) -> Question:
    """The question that follows what has been picked."""
    if asked_at_once(drawn):
        if picked:
            raise Refusal("not-offered")
        return _question({str(move): (move,) for move in _in_order(drawn, drawn.moves)}, page)
    by_marble = _by_marble(drawn)
    # A marble that is in every move need not be asked for.
    only = next((key for key, moves in by_marble.items() if len(moves) == len(drawn.moves)), None)
    marble, dash, _ = (picked or only or "").partition("-")
    if not marble:
        return _question(by_marble, page, of_marbles=True)
    if marble not in by_marble:
        raise Refusal("not-offered")
    by_part = _grouped(by_marble[marble], _part_key)
    part = by_marble[marble][0].parts[0]
    if not dash:
        return _question(by_part, page)._replace(marble=part, back=None if only else "")
    if picked not in by_part:
        raise Refusal("not-offered")
    rest = {str(move): (move,) for move in by_part[picked]}
    begun = by_part[picked][0].parts[0]
    return _question(rest, page)._replace(marble=part, begun=begun, back=marble)


def asked_at_once(drawn: DrawView) -> bool:
    """A split or a swap never is, as the picture gives a choice only one letter."""
    return len(drawn.moves) <= MOST_AT_ONCE and all(len(move.parts) < 2 for move in drawn.moves)


@lru_cache(maxsize=8)  # one board's text, buttons and picture each ask
def _by_marble(drawn: DrawView) -> Mapping[str, tuple[Move, ...]]:
    return _grouped(_in_order(drawn, drawn.spellings), _marble_key)


def _marble_key(move: Move) -> str:
    return HOLE_NAMES[move.parts[0].origin]


def _part_key(move: Move) -> str:
    return str(move if move.is_swap else move.parts[0])


def _in_order(drawn: DrawView, moves: Iterable[Move]) -> list[Move]:
    """The player's own marbles first, the front one first, and a short part before a long one."""
    own = drawn.rules.moved_by(drawn.playing)

    def place(move: Move) -> list[tuple[bool, bool, int, int, int]]:
        return [
            (
                part.colour not in own,
                part.colour != drawn.playing,
                part.colour,
                holes_to_go(drawn.rules.arms, part.colour, part.origin),
                part.steps,
            )
            for part in move.parts
        ]

    return sorted(moves, key=place)


def _grouped(moves: Iterable[Move], key: Callable[[Move], str]) -> dict[str, tuple[Move, ...]]:
    groups: dict[str, list[Move]] = {}
    for move in moves:
        groups.setdefault(key(move), []).append(move)
    return {name: distinct(group) for name, group in groups.items()}


def _question(
    groups: Mapping[str, tuple[Move, ...]], page: int, *, of_marbles: bool = False
) -> Question:
    pages = ceil(len(groups) / PAGE)
    page %= pages
    shown = list(groups.items())[page * PAGE :][:PAGE]
    answers = tuple(
        Answer(ascii_uppercase[n], key, moves, len(moves) == 1 and not of_marbles)
        for n, (key, moves) in enumerate(shown)
    )
    return Question(answers, page=page, pages=pages)
