"""The tutorial's lessons for any rule set: the first six that the engine can play by it."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from engine.board import Colour
from engine.draws import FULL_DECK, Card, Draw
from engine.errors import BadInput, IllegalAction
from engine.moves import table_moves
from engine.notation import Case, read_move, read_position
from engine.rules import Rules
from engine.rulesets import Ride, RuleSet

LESSONS = 6

# Red's way from its start to the end of its home row.
_LAP = [f"{arm}{hole}" for arm in "RYBG" for hole in range(14)][9:]
_LAP += [*(f"R{hole}" for hole in range(8)), "RH1", "RH2", "RH3", "RH4"]


class Lesson(NamedTuple):
    key: str
    case: Case
    move: str = ""  # what it is after
    hand: tuple[Card, ...] = ()  # the cards to choose among, each of which has one move


class LessonPlan(NamedTuple):
    power: str  # the field of `Effect` that its draw must have
    steps: int  # the count that suits it best
    move: Callable[[int], str]  # for a draw of this count. Red has a marble where each part begins.
    others: str  # the rest of Red's marbles
    blue: str = "G6"


def _to(hole: str, steps: int) -> str:
    return f"{_LAP[_LAP.index(hole) - steps]}-{hole}"


def _on(hole: str, steps: int) -> str:
    return _LAP[(_LAP.index(hole) + steps) % len(_LAP)]


# In the order in which they are taught. Any rules can play the first three and the last three,
# as some draw enters and some moves forward 1 (7.6 in docs/rules.md).
PLANS = {
    "entering": LessonPlan("enter", 6, lambda n: "RP-R9", "RP,RP,Y3"),
    "capturing": LessonPlan("forward", 5, lambda n: _to("Y8", n), "RP,RP,G3", "Y8"),
    "home": LessonPlan("forward", 3, lambda n: _to("RH1", n), "RP,RP,Y3"),
    "riding": LessonPlan(
        "forward", 5, lambda n: "Y0-" + {1: "B0", 2: "G0"}.get(n, _on("R0", n - 3)), "RP,RP,RH4"
    ),
    "centre": LessonPlan("forward", 3, lambda n: _on("Y1", -n) + "-C", "RP,RP,RH4"),
    "split": LessonPlan(
        "split", 7, lambda n: f"{_to('RH1', n - n // 2)},{_to('Y8', n // 2)}", "RP,RP", "Y8"
    ),
    "backing": LessonPlan("backward", 4, lambda n: "R9-" + _on("R7", 2 - n), "RP,RP,B3"),
    "exact": LessonPlan("forward", 3, lambda n: _to("RH4", n), "RP,RP,Y3"),
    "clearing": LessonPlan("forward", 2, lambda n: "R9-" + _on("R9", n), "RP,RP,B3"),
    "winning": LessonPlan("forward", 4, lambda n: _to("RH1", n), "RH2,RH3,RH4"),
}


def lessons(rule_set: RuleSet) -> list[Lesson]:
    rules = Rules.seating(rule_set, 2)
    found = (_from_hand(rules, key) or _lesson(rules, key, plan) for key, plan in PLANS.items())
    return list(islice(filter(None, found), LESSONS))


def _lesson(rules: Rules, key: str, plan: LessonPlan) -> Lesson | None:
    """With the plainest draw by which the plan's move is legal, if there is one."""
    table, backward = rules.rule_set.table, plan.power == "backward"
    mark = "*" if key == "riding" and rules.rule_set.ride is Ride.OPTION else ""

    def count(draw: Draw) -> int:
        return table[draw.face].backward if backward else table[draw.face].forward

    def awkwardness(draw: Draw) -> tuple[bool, bool, int]:
        return table[draw.face].split, table[draw.face].swap, abs(count(draw) - plan.steps)

    draws = (draw for draw in _one_of_each(rules) if getattr(table[draw.face], plan.power))
    for draw in sorted(draws, key=awkwardness):
        move = plan.move(count(draw))
        movers = ",".join(part.partition("-")[0] + mark for part in move.split(","))
        with suppress(BadInput, IllegalAction):
            position = read_position(rules, f"R:{movers},{plan.others} B:BP,BP,BP,{plan.blue}")
            case = Case(rules, position, Colour.RED, draw)
            if read_move(table_moves(*case), move).parts[0].backward == backward:
                return Lesson(key, case, move)
    return None


def _from_hand(rules: Rules, key: str) -> Lesson | None:
    """Where cards are held, the capture is made by choosing one of a hand."""
    if key != "capturing" or not (size := rules.rule_set.hand_size):
        return None
    lesson = _lesson(rules, "hand", PLANS[key]._replace(others="RP,RP,RH4"))
    assert lesson is not None
    cards: dict[str, Draw] = {}
    every = _one_of_each(rules)
    for card in (lesson.case.draw, *every[::2], *every):  # spread out, for the picture's sake
        if len(moves := table_moves(*lesson.case._replace(draw=card))) == 1:
            cards.setdefault(str(moves[0]), card)
    chosen = list(cards.values())[:size]
    hand = tuple(card for card in dict.fromkeys(FULL_DECK) if card in chosen)
    whole = len(hand) == size and lesson.case.draw in hand
    return lesson._replace(hand=hand) if whole else None


def _one_of_each(rules: Rules) -> list[Draw]:
    return list({draw.face: draw for draw in rules.rule_set.draws}.values())
