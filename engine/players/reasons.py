"""Why one choice is better than another: a fact of the position, which a player can check.

The evaluator says which is better, but not why. So each merit here is worked out from the rules,
and of those that the better choice really has, the one that is worth the most steps is given.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from math import inf, prod
from typing import NamedTuple

from engine.actions import Action, MakeMove, PlayCard
from engine.board import CENTRE, Colour, Hole, Side, holes_to_go, in_home, in_pen, pen
from engine.flow import apply
from engine.game import Game
from engine.moves import Move, legal_moves
from engine.position import Position
from engine.routes import Way

_LEAST_PERCENT = 5  # a smaller gap between two chances explains nothing
_LEAST_STEPS = 2


class Merit(StrEnum):
    """What a choice can have over another. If a merit has figures, its comment says of what."""

    WINS = auto()
    CAPTURES = auto()  # the steps that opponents lose
    HINDERS = auto()  # the same, by a swap
    SPARES_OWN = auto()
    SAVES_STEPS = auto()  # the steps that the side has left
    SAFER = auto()  # the percent chance that some opponent's next draw can capture
    THREATENS = auto()  # the percent chance that the player's next draw can
    SHORT_CUT = auto()  # as SETS_UP, where the moved marble could next ride or use the centre
    SETS_UP = auto()  # the steps that the next draw can gain, on average
    HOME = auto()
    ENTERS = auto()
    FEWER_LOST = auto()  # the percent chance that the next draw has no move
    PLAYS_AGAIN = auto()
    KEEPS_CARD = auto()
    FRONT_FIRST = auto()
    UNCLEAR = auto()  # no one fact tells the two apart


@dataclass(frozen=True, slots=True)
class Reason:
    merit: Merit
    better: int = 0  # its figure after the better choice
    worse: int = 0  # and after the other


class _Facts(NamedTuple):
    """How things stand after one choice, for the chooser's side."""

    steps: int
    rivals_steps: int
    home: int
    danger: int
    threat: int
    lost: int
    next_gain: int
    short_cuts: set[Hole]  # where the marbles stand that could next ride, or use the centre


def reason(game: Game, better: Action, worse: Action) -> Reason:
    """What one of the game's choices has over another."""
    if not isinstance(better, MakeMove | PlayCard) or not isinstance(worse, MakeMove | PlayCard):
        return Reason(Merit.UNCLEAR)
    good, bad = (_facts(game, apply(game, each)[0].position) for each in (better, worse))
    weighed = [*_merits(game, better.move, worse.move, good, bad), (0.0, Reason(Merit.UNCLEAR))]
    if isinstance(better, PlayCard) and isinstance(worse, PlayCard):
        weighed += _card_merits(game, better, worse)
    return max(weighed, key=lambda pair: pair[0])[1]


def _merits(
    game: Game, better: Move, worse: Move, good: _Facts, bad: _Facts
) -> Iterator[tuple[float, Reason]]:
    """Each merit that the better move has, with its rough worth in steps."""
    rules, side = game.rules, game.rules.side_of(game.turn)
    rivals, lap = len(rules.sides) - 1, holes_to_go(rules.arms, game.turn, pen(game.turn))

    def enters(move: Move) -> bool:
        return any(in_pen(part.origin) for part in move.parts)

    def captures_own(move: Move) -> bool:
        return any(part.captured in side for part in move.parts)

    if all(map(better.after.finished, side)):
        yield inf, Reason(Merit.WINS)
    before = game.position.holes_to_go(rules.arms, _rivals(game))
    set_back = good.rivals_steps - before, bad.rivals_steps - before
    if set_back[0] > max(set_back[1], 0):
        merit = Merit.HINDERS if better.is_swap else Merit.CAPTURES
        # A captured marble has to enter again, too.
        yield (set_back[0] - set_back[1] + lap / 4) / rivals, Reason(merit, *set_back)
    if captures_own(worse) and not captures_own(better):
        yield max(bad.steps - good.steps, 0) + lap / 4, Reason(Merit.SPARES_OWN)
    if bad.steps - good.steps >= _LEAST_STEPS:
        yield bad.steps - good.steps, Reason(Merit.SAVES_STEPS, good.steps, bad.steps)
    if (gap := bad.danger - good.danger) >= _LEAST_PERCENT:
        yield lap * gap / 100, Reason(Merit.SAFER, good.danger, bad.danger)
    if (gap := good.threat - bad.threat) >= _LEAST_PERCENT:
        yield lap * gap / 200 / rivals, Reason(Merit.THREATENS, good.threat, bad.threat)
    if (gap := good.next_gain - bad.next_gain) >= _LEAST_STEPS:
        cuts = any(part.target in good.short_cuts for part in better.parts)
        yield gap, Reason(Merit.SHORT_CUT if cuts else Merit.SETS_UP, good.next_gain, bad.next_gain)
    if good.home > bad.home:
        yield lap / 4, Reason(Merit.HOME)
    if enters(better) and not enters(worse):
        yield lap / 6, Reason(Merit.ENTERS)
    if (gap := bad.lost - good.lost) >= _LEAST_PERCENT:
        yield gap / 10, Reason(Merit.FEWER_LOST, good.lost, bad.lost)
    if _front_first(game, better, worse):
        yield 1, Reason(Merit.FRONT_FIRST)


def _card_merits(game: Game, better: PlayCard, worse: PlayCard) -> Iterator[tuple[float, Reason]]:
    if apply(game, better)[0].extra and not apply(game, worse)[0].extra:
        yield 5, Reason(Merit.PLAYS_AGAIN)
    if better.card.rank != worse.card.rank:
        yield 3, Reason(Merit.KEEPS_CARD)


def _front_first(game: Game, better: Move, worse: Move) -> bool:
    """Both move one marble forward on the track, and the better moves the one nearer home."""
    parts = (*better.parts, *worse.parts)
    if len(better.parts) != 1 or len(worse.parts) != 1:
        return False
    if any(part.backward or in_pen(part.origin) or in_home(part.origin) for part in parts):
        return False
    ahead, behind = (holes_to_go(game.rules.arms, part.colour, part.origin) for part in parts)
    return ahead < behind


def _facts(game: Game, position: Position) -> _Facts:
    arms, side, rivals = game.rules.arms, game.rules.side_of(game.turn), _rivals(game)
    steps, own = position.holes_to_go(arms, side), _next_moves(game, position, game.turn)
    safe = prod(1 - _capturing(_next_moves(game, position, rival), side) for rival in rivals)
    gains = (
        share * max(steps - move.after.holes_to_go(arms, side) for move in moves)
        for share, moves in own
        if moves
    )
    parts = (part for _, moves in own for move in moves for part in move.parts)
    return _Facts(
        steps,
        position.holes_to_go(arms, rivals),
        home=sum(map(position.home_count, side)),
        danger=round(100 * (1 - safe)),
        threat=round(100 * _capturing(own, rivals)),
        lost=round(100 * sum(share for share, moves in own if not moves)),
        next_gain=round(sum(gains)),
        short_cuts={p.origin for p in parts if p.way is Way.RIDE or CENTRE in p.path},
    )


def _rivals(game: Game) -> Side:
    return tuple(c for c in game.rules.colours if c not in game.rules.side_of(game.turn))


def _next_moves(game: Game, position: Position, colour: Colour) -> list[tuple[float, list[Move]]]:
    """How often each face comes up, and what it would let a player do here. No card is counted."""
    rules = game.rules
    draws = rules.rule_set.draws
    times = Counter(draw.face for draw in draws)
    playable = game.but(position=position, turn=colour).playable()
    return [
        (
            times[face] / len(draws),
            [m for each in playable for m in legal_moves(rules, position, each, draw) if m.parts],
        )
        for face, draw in {draw.face: draw for draw in draws}.items()
    ]


def _capturing(next_moves: Iterable[tuple[float, list[Move]]], victims: Side) -> float:
    return sum(
        share
        for share, moves in next_moves
        if any(part.captured in victims for move in moves for part in move.parts)
    )
