"""Why one choice is better than another: a fact of the position, which a player can check.

The evaluator says which is better, but not why. So each merit here is worked out from the rules,
and of those that the better choice really has, the one that is worth the most steps is given.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from math import inf, prod
from typing import NamedTuple, TypeAlias

from engine.actions import Action, MakeMove, PlayCard
from engine.board import CENTRE, Colour, Hole, Side, holes_to_go, in_home, in_pen, pen
from engine.draws import without
from engine.flow import apply
from engine.game import Game
from engine.moves import Move, legal_moves
from engine.position import Position
from engine.routes import Way

_LEAST_SHARE = 0.05  # of all draws: a smaller gap explains nothing
_LEAST_STEPS = 2


class Merit(StrEnum):
    """What a choice can have over another. A comment says what a `Reason` gives with it."""

    WINS = auto()
    CAPTURES = auto()  # how many more steps the opponents lose
    HINDERS = auto()  # the same, by a swap
    SPARES_OWN = auto()
    SAVES_STEPS = auto()  # how many fewer steps the side has left
    SAFER = auto()  # a rival, and the draws with which they could capture only after the other
    THREATENS = auto()  # the draws that could capture only after this one
    SHORT_CUT = auto()  # as SETS_UP, by the moved marble, which could ride or use the centre
    SETS_UP = auto()  # a good next draw for the marble that gains most by it, and its steps
    AVOIDS_CENTRE = auto()  # the draws that the other's marble would have to wait for there
    HOME = auto()
    ENTERS = auto()
    FEWER_LOST = auto()  # the draws that would have no move only after the other
    KEEPS_MOVING = auto()  # the few draws that would have any move after the other
    PLAYS_AGAIN = auto()
    KEEPS_CARD = auto()  # the card
    FRONT_FIRST = auto()
    UNCLEAR = auto()  # no one fact tells the two apart


@dataclass(frozen=True, slots=True)
class Reason:
    merit: Merit
    steps: int = 0
    faces: tuple[str, ...] = ()
    rival: Colour | None = None
    ride_can_wait: bool = False  # the other rides now, and the extra draw could do so instead


_Merits: TypeAlias = Iterator[tuple[float, Reason]]  # each with its rough worth in steps


class _Facts(NamedTuple):
    """How things stand after one choice, for the chooser's side. A draw goes by its face."""

    steps: int
    rivals_steps: int
    home: int
    dangers: dict[Colour, set[str]]  # the draws with which each rival could capture
    threats: set[str]  # the draws with which the player could
    gains: dict[str, int]  # the most steps that each draw could gain, if it has a move
    gainers: dict[str, Hole]  # where the marble stands that would gain them
    riders: set[Hole]  # where the marbles stand that could next ride
    by_centre: set[Hole]  # and those that could next enter or leave the centre


def reason(game: Game, better: Action, worse: Action) -> Reason:
    """What one of the game's choices has over another."""
    if not isinstance(better, MakeMove | PlayCard) or not isinstance(worse, MakeMove | PlayCard):
        return Reason(Merit.UNCLEAR)
    good, bad = (_facts(game, apply(game, each)[0].position) for each in (better, worse))
    weighed = [
        *_merits_now(game, better.move, worse.move, good, bad),
        *_merits_next(game, better, worse.move, good, bad),
        (0.0, Reason(Merit.UNCLEAR)),
    ]
    if isinstance(better, PlayCard) and isinstance(worse, PlayCard):
        weighed += _card_merits(game, better, worse)
    found = max(weighed, key=lambda pair: pair[0])[1]
    rides = {part.origin for part in worse.move.parts if part.way is Way.RIDE}
    draws_again = isinstance(better, MakeMove) and apply(game, better)[0].extra
    return replace(found, ride_can_wait=draws_again and bool(rides & good.riders))


def follow_up(game: Game, position: Position, face: str) -> Move:
    """The move that a reason has in mind for the next draw, from the position that is set up."""
    return _furthest(game, _next_moves(game, position, game.turn)[face])


def _merits_now(game: Game, better: Move, worse: Move, good: _Facts, bad: _Facts) -> _Merits:
    """What the better move does by itself."""
    side, rivals, lap = game.rules.side_of(game.turn), len(game.rules.sides) - 1, _lap(game)

    def enters(move: Move) -> bool:
        return any(in_pen(part.origin) for part in move.parts)

    def into_centre(move: Move) -> bool:
        return any(part.target == CENTRE for part in move.parts)

    def captures_own(move: Move) -> bool:
        return any(part.captured in side for part in move.parts)

    if all(map(better.after.finished, side)):
        yield inf, Reason(Merit.WINS)
    before = game.position.holes_to_go(game.rules.arms, _rivals(game))
    if good.rivals_steps > max(bad.rivals_steps, before):
        merit = Merit.HINDERS if better.is_swap else Merit.CAPTURES
        gap = good.rivals_steps - bad.rivals_steps
        yield (gap + lap / 4) / rivals, Reason(merit, gap)  # a captured marble has to enter again
    if captures_own(worse) and not captures_own(better):
        yield max(bad.steps - good.steps, 0) + lap / 4, Reason(Merit.SPARES_OWN)
    if (gap := bad.steps - good.steps) >= _LEAST_STEPS:
        yield gap, Reason(Merit.SAVES_STEPS, gap)
    leaving = tuple(face for face, row in game.rules.rule_set.table.items() if row.leave_centre)
    can_leave = any(card.face in leaving for card in game.hands[game.turn])
    if into_centre(worse) and not (into_centre(better) or can_leave):
        yield lap / 8, Reason(Merit.AVOIDS_CENTRE, faces=leaving)
    if good.home > bad.home:
        yield lap / 4, Reason(Merit.HOME)
    if enters(better) and not enters(worse):
        yield lap / 6, Reason(Merit.ENTERS)
    if _front_first(game, better, worse):
        yield 1, Reason(Merit.FRONT_FIRST)


def _merits_next(
    game: Game, better: MakeMove | PlayCard, worse: Move, good: _Facts, bad: _Facts
) -> _Merits:
    """What it means for everybody's next draw. No card is counted."""
    rules, lap = game.rules, _lap(game)
    times = Counter(draw.face for draw in rules.rule_set.draws)
    own = set(times)  # what the player could play next
    if isinstance(better, PlayCard):
        own = {card.face for card in without(game.hands[game.turn], better.card)}

    def share(faces: Iterable[str]) -> float:
        return sum(times[face] for face in faces) / times.total()

    def in_order(faces: Container[str]) -> tuple[str, ...]:
        return tuple(face for face in times if face in faces)

    def safety(facts: _Facts) -> float:
        return prod(1 - share(faces) for faces in facts.dangers.values())

    def gain(facts: _Facts, face: str) -> float:
        return share([face]) * facts.gains.get(face, 0)

    if (gap := safety(good) - safety(bad)) >= _LEAST_SHARE:
        rival = max(bad.dangers, key=lambda c: share(bad.dangers[c]) - share(good.dangers[c]))
        faces = in_order(bad.dangers[rival] - good.dangers[rival])
        yield lap * gap, Reason(Merit.SAFER, faces=faces, rival=rival)
    faces = in_order(own & (good.threats - bad.threats))
    gap = share(good.threats) - share(bad.threats)
    # A capture that might come is no reason to pass up one that is there.
    if faces and gap >= _LEAST_SHARE and all(part.captured is None for part in worse.parts):
        yield lap * gap / 2 / (len(rules.sides) - 1), Reason(Merit.THREATENS, faces=faces)
    given_up = max(good.steps - bad.steps, 0)  # which the next draw must more than win back
    gap = sum(gain(good, face) - gain(bad, face) for face in times) - given_up
    leads = {face: gain(good, face) - max(gain(bad, face), 0) for face in good.gains if face in own}
    if gap >= _LEAST_STEPS and (leads := {face: lead for face, lead in leads.items() if lead > 0}):
        yield gap, _set_up(better.move, good, leads)
    gap = share(good.gains) - share(bad.gains)
    if gap >= _LEAST_SHARE and isinstance(better, MakeMove):  # a hand has other cards to play
        lost = in_order(good.gains.keys() - bad.gains)
        if 0 < len(bad.gains) < len(lost):  # the shorter list is the easier to read
            yield 10 * gap, Reason(Merit.KEEPS_MOVING, faces=in_order(bad.gains))
        else:
            yield 10 * gap, Reason(Merit.FEWER_LOST, faces=lost)


def _set_up(better: Move, good: _Facts, leads: dict[str, float]) -> Reason:
    """`leads` has the draws that gain more after the better move, with what each is worth."""
    by_marble: defaultdict[Hole, float] = defaultdict(float)
    for face, lead in leads.items():
        by_marble[good.gainers[face]] += lead
    face = max(leads, key=lambda each: (by_marble[good.gainers[each]], leads[each]))
    marble = good.gainers[face]
    cuts = marble in good.riders | good.by_centre and any(
        part.target == marble for part in better.parts
    )
    return Reason(Merit.SHORT_CUT if cuts else Merit.SETS_UP, good.gains[face], (face,))


def _card_merits(game: Game, better: PlayCard, worse: PlayCard) -> _Merits:
    if apply(game, better)[0].extra and not apply(game, worse)[0].extra:
        yield 5, Reason(Merit.PLAYS_AGAIN)
    held = [card.rank for card in game.hands[game.turn]]
    if better.card.rank != worse.card.rank and held.count(worse.card.rank) == 1:
        yield 3, Reason(Merit.KEEPS_CARD, faces=(worse.card.face,))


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
    parts = [part for moves in own.values() for move in moves for part in move.parts]
    furthest = {face: _furthest(game, moves) for face, moves in own.items() if moves}
    return _Facts(
        steps,
        position.holes_to_go(arms, rivals),
        home=sum(map(position.home_count, side)),
        dangers={each: _capturing(_next_moves(game, position, each), side) for each in rivals},
        threats=_capturing(own, rivals),
        gains={face: steps - move.after.holes_to_go(arms, side) for face, move in furthest.items()},
        gainers={face: move.parts[0].origin for face, move in furthest.items()},
        riders={part.origin for part in parts if part.way is Way.RIDE},
        by_centre={part.origin for part in parts if CENTRE in part.path},
    )


def _furthest(game: Game, moves: Iterable[Move]) -> Move:
    side = game.rules.side_of(game.turn)
    return min(moves, key=lambda move: move.after.holes_to_go(game.rules.arms, side))


def _lap(game: Game) -> int:
    return holes_to_go(game.rules.arms, game.turn, pen(game.turn))


def _rivals(game: Game) -> Side:
    return tuple(c for c in game.rules.colours if c not in game.rules.side_of(game.turn))


def _next_moves(game: Game, position: Position, colour: Colour) -> dict[str, list[Move]]:
    """What each face would let a player do here."""
    rules, playable = game.rules, game.but(position=position, turn=colour).playable()
    return {
        face: [m for each in playable for m in legal_moves(rules, position, each, draw) if m.parts]
        for face, draw in {draw.face: draw for draw in rules.rule_set.draws}.items()
    }


def _capturing(next_moves: dict[str, list[Move]], victims: Side) -> set[str]:
    return {
        face
        for face, moves in next_moves.items()
        if any(part.captured in victims for move in moves for part in move.parts)
    }
