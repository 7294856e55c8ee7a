"""The moments that players talk about: captures, homecomings and a change of leader."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from bot.session.story import Play
from bot.ui.words import Words
from engine import Colour, Rules
from engine.internal import Moved, in_home, leader
from render.trails import gets_home


def has_highlight(plays: Sequence[Play]) -> bool:
    """Whether any is a capture or a homecoming."""
    parts = (part for moved in _moves(plays) for part in moved.move.parts)
    return any(part.captured is not None or gets_home(part) for part in parts)


def highlight_lines(
    t: Words, rules: Rules, plays: Sequence[Play], own: Collection[Colour] = ()
) -> list[str]:
    """The most telling first: the reader's own losses, a new leader, and then the latest."""
    moves = _moves(plays)
    moments: Counter[tuple[Colour, Colour | None]] = Counter()  # a homecoming has no victim
    for moved in reversed(moves):
        for part in moved.move.parts:
            if part.captured is not None:  # it is the doing of whoever moved, with any marble
                moments[moved.colour, part.captured] += 1
            elif gets_home(part):
                moments[part.colour, None] += 1

    def line(colour: Colour, victim: Colour | None) -> str:
        count = moments[colour, victim]
        if victim is None:
            home = sum(map(in_home, moves[-1].move.after.marbles[colour]))
            return t("highlight-home", colour=colour, count=count, home=home, of=rules.marbles)
        whose = "own" if victim == colour else "yours" if victim in own else "other"
        return t("highlight-capture", captor=colour, victim=victim, whose=whose, count=count)

    return [
        *(line(colour, victim) for colour, victim in moments if victim in own),
        *_new_leader(t, rules, moves),
        *(line(colour, victim) for colour, victim in moments if victim not in own),
    ]


def _new_leader(t: Words, rules: Rules, moves: Sequence[Moved]) -> Iterator[str]:
    side = leader(rules, moves[-1].move.after) if moves else None
    if side and side != leader(rules, moves[0].before):
        yield t("highlight-lead", colours=side, count=len(side))


def _moves(plays: Sequence[Play]) -> list[Moved]:
    return [play.outcome for play in plays if isinstance(play.outcome, Moved)]
