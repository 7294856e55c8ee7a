"""The moments that players talk about: captures, homecomings and a change of leader."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from bot.posting.standing_message import Capture
from bot.session.story import Play
from bot.ui.words import Words
from engine.board import Colour, in_home
from engine.events import Moved
from engine.places import leader
from engine.rules import Rules
from render.trails import gets_home


def has_highlight(plays: Sequence[Play]) -> bool:
    """Whether any is a capture or a homecoming."""
    parts = (part for moved in _moves(plays) for part in moved.move.parts)
    return any(part.captured is not None or gets_home(part) for part in parts)


class _Moment(NamedTuple):
    """A capture or a homecoming, with its players named as they were at the time."""

    colour: Colour
    player: str
    victim: str = ""  # a homecoming has none
    whose: str = ""  # the captured marble: the captor's own, the reader's, or another's
    readers_loss: bool = False


def highlight_lines(
    t: Words, rules: Rules, plays: Sequence[Play], own: Collection[Colour] = ()
) -> list[str]:
    """The most telling first: the reader's losses, other captures, homecomings, a new leader."""
    moves = _moves(plays)
    moments = Counter(each for play in reversed(plays) for each in _moments(t, play, own))

    def line(moment: _Moment) -> str:
        colour, player, victim, whose, _ = moment
        count = moments[moment]
        if victim:
            return t("highlight-capture", captor=player, victim=victim, whose=whose, count=count)
        home = sum(map(in_home, moves[-1].move.after.marbles[colour]))
        return t("highlight-home", colour=player, count=count, home=home, of=rules.marbles)

    return [
        *(line(each) for each in moments if each.readers_loss),
        *(line(each) for each in moments if each.victim and not each.readers_loss),
        *(line(each) for each in moments if not each.victim),
        *(_new_leader(t.as_of(plays[-1].number), rules, moves) if moves else ()),
    ]


def captures_line(t: Words, captures: Sequence[Capture]) -> str:
    """What an old board shrinks to."""
    pairs = Counter(
        (t.as_of(each.number).seat(each.captor), t.as_of(each.number).seat(each.victim))
        for each in captures
    )
    return " ".join(
        t("highlight-capture", captor=captor, victim=victim, whose="other", count=count)
        for (captor, victim), count in pairs.items()
    )


def _moments(t: Words, play: Play, own: Collection[Colour]) -> Iterator[_Moment]:
    if not isinstance(moved := play.outcome, Moved):
        return
    then = t.as_of(play.number)
    for part in moved.move.parts:
        if (victim := part.captured) is not None:  # it is the mover's doing, with any marble
            yours = victim in own and then.seat(victim) == t.seat(victim)
            whose = "yours" if yours else "other"
            if victim == moved.colour:
                whose = "own"
            yield _Moment(moved.colour, then.seat(moved.colour), then.seat(victim), whose, yours)
        elif gets_home(part):
            yield _Moment(part.colour, then.seat(part.colour))


def _new_leader(t: Words, rules: Rules, moves: Sequence[Moved]) -> Iterator[str]:
    side = leader(rules, moves[-1].move.after)
    if side and side != leader(rules, moves[0].before):
        yield t("highlight-lead", colours=side, count=len(side))


def _moves(plays: Sequence[Play]) -> list[Moved]:
    return [play.outcome for play in plays if isinstance(play.outcome, Moved)]
