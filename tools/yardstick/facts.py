"""What the network is told, as names that mean the same for every colour and board."""

from functools import cache

from engine.board import (
    ARM_LENGTH,
    CENTRE,
    HOME_LENGTH,
    Colour,
    Hole,
    holes_to_go,
    in_home,
    in_pen,
)
from engine.draws import Deck
from engine.position import Position
from engine.rules import Rules
from tools.yardstick.network import Facts

IN_PEN = "pen"
TO_PLAY = "to-play"


def table_facts(rules: Rules) -> Facts:
    return (
        f"arms={rules.arms}",
        f"colours={len(rules.colours)}",
        f"marbles={rules.marbles}",
        f"side={len(rules.sides[0])}",
        "with-centre" if rules.has_centre else "no-centre",
    )


def marble_facts(arms: int, position: Position, colour: Colour) -> Facts:
    marbles, marks = position
    return tuple([hole_fact(arms, colour, hole, hole in marks) for hole in marbles[colour]])


def hand_facts(hand: Deck) -> Facts:
    return tuple([f"holds={card.rank}" for card in hand])


def discard_facts(discards: int) -> Facts:
    return (f"discards={discards}",) if discards else ()


@cache
def hole_fact(arms: int, colour: Colour, hole: Hole, marked: bool) -> str:
    """On the track, the arm is counted back from the marble's own, which is 0."""
    if in_pen(hole):
        return IN_PEN
    if hole == CENTRE:
        return "centre"
    if in_home(hole):
        return f"home={HOME_LENGTH - holes_to_go(arms, colour, hole)}"
    arm, index = divmod(hole, ARM_LENGTH)
    return f"arm={(colour - arm) % arms} hole={index}" + " marked" * marked
