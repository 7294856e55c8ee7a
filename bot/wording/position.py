"""A board in words: the picture's alt text, and the whole board for a screen reader."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.wording.moves import Teller, where
from bot.wording.names import clipped, colour_words, draw_name
from engine import Colour
from engine.internal import CENTRE, HOME_LENGTH, Mark, holes_to_go, in_home, in_pen
from render.view import View

ALT_LIMIT = 1024


def alt_text(view: View, choices: Sequence[str] = ()) -> str:
    """The position comes before the choices, which the buttons repeat, in case it is cut short."""
    colours = (f"{colour.word}: {_briefly(view, colour)}." for colour in view.rules.colours)
    offered = [f"Choices: {'; '.join(choices)}."] if choices else []
    text = " ".join(["Fast Track board.", *state_lines(view), *colours, *offered])
    return clipped(text, ALT_LIMIT)


def state_lines(view: View) -> Iterator[str]:
    if view.winner:
        yield f"{colour_words(view.winner)} won."
    elif view.banner:
        yield f"{view.banner}."
    elif view.waiting_for:
        yield f"{colour_words(view.waiting_for)} {view.task}."
    if view.draw and not view.draw_is_spent:
        yield f"The draw is {draw_name(view.draw.what)}."
    if view.hand:
        cards = (draw_name(c.card) + " (cannot be played)" * (not c.playable) for c in view.hand)
        yield f"Your hand: {', '.join(cards)}."
    if view.rules.has_teams:
        yield f"Teams: {' against '.join(map(colour_words, view.rules.sides))}."
    if view.star_locked:
        yield "Star lock: only a marble on a star may move."


def marble_lines(view: View, colour: Colour, reader: Colour) -> str:
    """Every marble of a colour, by the name that the choices give it."""
    rules, position = view.rules, view.position
    teller = Teller(rules, position, reader)
    mark = "may ride" if rules.rule_set.mark is Mark.OPTION else "must ride"
    told = [
        f"{teller.marble(colour, hole).split(' ', 1)[1]} {where(rules, colour, hole)}"
        + f", {mark}" * (hole in position.marks)
        for hole in sorted(
            position.marbles[colour], key=lambda h: holes_to_go(rules.arms, colour, h)
        )
        if not in_pen(hole)
    ]
    penned = sum(map(in_pen, position.marbles[colour]))
    return f"{colour.word}: {'; '.join(told + [f'{penned} in the pen'] * bool(penned))}."


def _briefly(view: View, colour: Colour) -> str:
    counts: Counter[str] = Counter()
    steps = []
    for hole in view.position.marbles[colour]:
        if in_home(hole) or in_pen(hole) or hole == CENTRE:
            counts["home" if in_home(hole) else where(view.rules, colour, hole)] += 1
        else:
            steps.append(holes_to_go(view.rules.arms, colour, hole) - HOME_LENGTH + 1)
    told = [f"{count} {place}" for place, count in counts.items()]
    if steps:
        told.append(f"on the track {', '.join(map(str, sorted(steps)))} from home")
    return ", ".join(told)
