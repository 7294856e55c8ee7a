"""Move counts ("perft"): every way that the next few draws can go, from fixed positions.

The counts are those of release 0.1.0. One that changes means that a released rule set has.
"""

from collections import Counter

import pytest

from engine import Chance, Help, TakeDraw, apply
from engine.draws import ROLLS
from engine.events import LostOption, Moved, TurnEnded
from engine.game import Phase
from tests.engine.positions import game_at, holding

DEALER = Chance(b"move counts", "")

# The rule set, the position with Red to play, and Red's hand.
STARTS = {
    "magnetic opening": ("magnetic", "R:RP,RP,RP,RP B:BP,BP,BP,BP", ""),
    "magnetic stars": ("magnetic", "R:RP,R12,Y0*,C Y:YP,Y9,B0*,R5 B:BP,Y3,R9,BH2", ""),
    "magnetic helper": ("magnetic", "R:RH3,RH4+B:B5,BH4+P:P6,PH4 Y:B7,Y13+G:GP,P3+W:WH1,W6", ""),
    "dice opening": ("dice", "R:RP,RP,RP,RP B:BP,BP,BP,BP", ""),
    "dice stars": ("dice", "R:RP,R12,B0*,R6 B:BP,Y3,G0,BH2", ""),
    "dice teams": ("dice", "R:R5,RH4+B:B2,BH4 Y:YP,Y11+G:R7,B6", ""),
    "classic opening": ("classic", "R:RP,RP,RP,RP B:BP,BP,BP,BP", "As 3h 4d 7c Kh"),
    "classic stars": ("classic", "R:RP,R12,Y0,C Y:YP,Y9,B0,R5 B:BP,Y3,R9,BH2", "Jh 7s 4c 6d Jk"),
    "classic helper": (
        "classic",
        "R:RH3,RH4+B:B5,BH4+P:P6,PH4 Y:B7,Y13+G:GP,P3+W:WH1,W6",
        "2c Js 4h 7d Qs",
    ),
}

# The lines of play at each depth; then the captures, lost options, ended turns and wins in all.
COUNTS = {
    "magnetic opening": ([14, 199, 2913], 0, 0, 1727, 0),
    "magnetic stars": ([44, 2235], 466, 337, 955, 0),
    "magnetic helper": ([28, 759, 18726], 1017, 155, 10548, 170),
    "dice opening": ([11, 124, 1460, 18733], 198, 0, 11772, 0),
    "dice stars": ([22, 843, 33508], 2138, 0, 18319, 0),
    "dice teams": ([35, 1577], 119, 0, 791, 7),
    "classic opening": ([1, 4, 18, 85, 400, 2265], 0, 0, 2196, 0),
    "classic stars": ([33, 684], 158, 0, 581, 0),
    "classic helper": ([18, 168, 1349, 8670], 904, 0, 9686, 457),
}


def plays(game):
    """What follows each way to use the next draw. A draw of each face is tried, or the hand."""
    while game.phase is Phase.DEAL:
        game, _ = apply(game, DEALER.next_draw(game))
    if game.phase is Phase.DRAW:
        for draw in {each.face: each for each in game.decks[game.turn] or ROLLS}.values():
            drawn, first = apply(game, TakeDraw(game.turn, draw))
            yield from ((after, first + events) for after, events in plays(drawn))
    for choice in game.choices(game.turn):
        after, events = apply(game, choice)
        yield from plays(after) if isinstance(choice, Help) else [(after, events)]


def counted(name, depth):
    rule_set, position, hand = STARTS[name]
    games = [holding(hand, position) if hand else game_at(rule_set, "R", position)]
    lines, seen = [], Counter()
    for _ in range(depth):
        outcomes = [outcome for game in games for outcome in plays(game)]
        games = [game for game, _ in outcomes]
        lines.append(len(games))
        for game, events in outcomes:
            parts = [p for event in events if isinstance(event, Moved) for p in event.move.parts]
            seen["captures"] += sum(part.captured is not None for part in parts)
            seen["wins"] += game.winner is not None
            seen.update(map(type, events))
    return lines, seen["captures"], seen[LostOption], seen[TurnEnded], seen["wins"]


@pytest.mark.parametrize("name", STARTS)
def test_the_counts_are_the_releases(name):
    assert counted(name, depth=len(COUNTS[name][0])) == COUNTS[name]
