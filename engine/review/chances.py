"""Each side's chance of winning, and what each choice does to it."""

from collections.abc import Mapping

from engine.actions import MakeMove
from engine.board import Colour, Side
from engine.game import Game, Phase
from engine.players.hard.judge import glance
from engine.players.hard.search import after, ranked

# A gap between two choices that is smaller than this may be the evaluator's own error.
EVALUATOR_ERROR = 0.02


def chances(game: Game, seen_by: Colour | None = None) -> Mapping[Side, float]:
    """Each side's chance once the contest is over. No hand is seen, except that of `seen_by`."""
    if game.phase is Phase.MOVE:
        best, _ = ranked(game)[0]
        assert isinstance(best, MakeMove)
        game = after(game, best)
    (judged,) = glance([game], [] if seen_by is None else [seen_by])
    return dict(zip(game.rules.sides, judged, strict=True))
