"""What is at stake in a choice, for the first line of a ping.

It is told from the position and from a draw that all have seen, so it cannot give a hand away.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial

from bot.session.table_view import PlayingView
from bot.ui.words import Words
from engine.board import CENTRE, Colour, in_home
from engine.moves import Move, legal_moves
from engine.places import leader
from engine.routes import Way
from render.trails import gets_home


def rivals(t: Words, view: PlayingView) -> list[str]:
    """The players on the other sides, the leader's first."""
    rules, ahead = view.rules, leader(view.rules, view.position) or ()
    colours = [colour for colour in rules.colours if colour not in rules.side_of(view.turn)]
    colours.sort(key=lambda colour: colour not in ahead)
    firsts = {t.name(colour): colour for colour in reversed(colours)}  # one may have several seats
    return [t.seat(colour) for colour in colours if colour in firsts.values()]


def stakes(t: Words, view: PlayingView) -> Iterator[str]:
    """The things that are true, the weightiest first. There is always one."""
    rules, side, drawn = view.rules, view.rules.side_of(view.turn), view.draw
    moves_of = cache(partial(_moves, view))
    open_moves = [(drawn.draw.face, m) for m in drawn.moves] if drawn else moves_of(view.playing)

    def chances(what: str, wanted: Callable[[Move], object]) -> Iterator[str]:
        for face, move in open_moves:
            if wanted(move):
                victims = [colour for colour in _victims(move) if colour not in side]
                draw = t.a_draw("subject", face)
                yield t(f"stake-{what}", draw=draw, drawn=bool(drawn), victims=victims)

    def threats(what: str, feared: Callable[[Move, Colour], bool]) -> Iterator[str]:
        for rival in (colour for colour in rules.colours if colour not in side):
            for _, move in moves_of(rival):
                if feared(move, rival):
                    yield t(f"threat-{what}", rival=rival)

    def wins(move: Move, colour: Colour) -> bool:
        finished = all(map(move.after.finished, rules.side_of(colour)))
        return finished and colour not in view.resignations

    yield from chances("win", lambda move: wins(move, view.turn))
    yield from chances("capture", lambda move: set(_victims(move)) - set(side))
    yield from threats("win", wins)
    yield from chances("home", lambda move: any(map(gets_home, move.parts)))
    yield from chances("centre", lambda move: any(p.target == CENTRE for p in move.parts))
    yield from chances("ride", lambda move: any(p.way is Way.RIDE for p in move.parts))
    if drawn or all(in_home(hole) for _, hole in view.position.out_of_pen(side)):
        yield from chances("enter", lambda move: any(p.way is Way.ENTER for p in move.parts))
    yield from threats("capture", lambda move, _: view.turn in _victims(move))
    ahead = leader(rules, view.position)
    if ahead is None:
        yield t("stake-level")
    elif ahead == side:
        yield t("stake-ahead")
    else:
        yield t("stake-behind", leaders=ahead, count=len(ahead))


def _victims(move: Move) -> list[Colour]:
    return list(dict.fromkeys(part.captured for part in move.parts if part.captured is not None))


def _moves(view: PlayingView, colour: Colour) -> list[tuple[str, Move]]:
    """What each card or roll would allow, whatever else is in a hand."""
    draws = {draw.face: draw for draw in view.rules.rule_set.draws}
    return [
        (face, move)
        for face, draw in draws.items()
        for move in legal_moves(view.rules, view.position, colour, draw)
        if not move.forced_back
    ]
