"""Each side's chance of winning, and what each choice or draw does to it."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.actions import MakeMove
from engine.board import Colour, Side
from engine.game import Game, Phase
from engine.hard.judge import glance
from engine.hard.search import after, next_draws, side_number
from engine.hard.search import ranked as ranked

# A gap between two choices that is smaller than this may be the evaluator's own error.
EVALUATOR_ERROR = 0.02


class Prospect(NamedTuple):
    likelihood: float  # of this draw
    chance: float  # that the drawer's side wins after it, best played


def chances(game: Game, seen_by: Colour | None = None) -> Mapping[Side, float]:
    """Each side's chance once the contest is over. No hand is seen, except that of `seen_by`."""
    if game.phase is Phase.MOVE:
        best, _ = ranked(game)[0]
        assert isinstance(best, MakeMove)
        game = after(game, best)
    (judged,) = glance([game], [] if seen_by is None else [seen_by])
    return dict(zip(game.rules.sides, judged, strict=True))


def prospects(game: Game) -> Mapping[str, Prospect]:
    """What each face would be worth to the colour that is about to draw, or be dealt a card."""
    colour = game.waiting_for[0]
    faces = [draw.face for draw in game.decks[colour] or game.rules.rule_set.draws]
    return {
        face: Prospect(faces.count(face) / len(faces), each.chances[side_number(game, colour)])
        for each in next_draws(game, [colour])
        for face in each.faces
    }
