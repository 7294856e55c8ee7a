"""Views to draw: moments of computer games, and the hard cases."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from bot.session.draw_view import view_of_draw
from bot.session.picker import ask
from bot.ui.play.board_picture import asking
from bot.ui.words import words_in
from engine.actions import Action
from engine.board import Colour
from engine.chance import Chance
from engine.draws import Card, Draw, Roll, Shape
from engine.events import Drew, Event, Moved, TurnEnded
from engine.game import Game, new_game
from engine.notation import Case, read_case
from engine.places import leader
from engine.players.computer import Level
from engine.players.selfplay import self_play
from engine.position import Position
from engine.record import Ending, Record
from engine.review.luck import luck_of
from engine.rules import Rules
from engine.rulesets import DICE, MAGNETIC, RuleSet
from engine.verify import replay
from render import Badge, Player, Shown, View, view_of_case, view_of_record
from render.awards import TurnEnd, chosen, earned
from render.final import draw_final
from render.motion import draw_motion
from render.replay import beats_of
from render.views import traced

NAMES = ("Maya", "Theo", "Grandma", "Sam", "Priya", "Oscar")
PLAYERS = tuple(Player(colour, (name,)) for colour, name in zip(Colour, NAMES, strict=True))


def _play(
    rules: Rules, seed: int | str, level: Level = Level.NORMAL
) -> Iterator[tuple[Action, Game, tuple[Event, ...]]]:
    return self_play(rules, dict.fromkeys(rules.colours, level), Chance(b"scenes", str(seed)))


@cache
def record_of(rules: Rules, seed: int = 0, level: Level = Level.NORMAL) -> Record:
    return Record.of(rules, [event for *_, events in _play(rules, seed, level) for event in events])


def unfinished(rules: Rules, plays: int) -> Record:
    record = record_of(rules)
    return replace(record, plays=record.plays[:plays], winner=None, ended=None)


def long_record() -> Record:
    """The longest of a few games between six computers that pick at random."""
    records = (record_of(Rules.seating(MAGNETIC, 6), seed, Level.EASY) for seed in range(12))
    return max(records, key=lambda record: len(record.plays))


def moments(rules: Rules, seed: int | str = 0, trails: int = 0) -> Iterator[View]:
    """A view of each real choice in a game between computers."""
    moves: list[Moved] = []
    for _, game, events in _play(rules, seed):
        moves += [event for event in events if isinstance(event, Moved)]
        if game.draw and 1 < len(game.moves) <= 6 and isinstance(events[0], Drew):
            view = view_of_case(Case(rules, game.position, game.playing, game.draw))
            yield traced(replace(view, players=PLAYERS), moves[max(len(moves) - trails, 0) :])


def questions(rules: Rules, seed: int | str = 0) -> Iterator[View]:
    """A view of each step that the bot would ask, in a game between computers."""
    for _, game, _ in _play(rules, seed):
        if game.draw and game.moves[1:]:
            drawn, picks = view_of_draw(game), [""]
            shown = view_of_case(Case(rules, game.position, game.playing, game.draw))
            for picked in picks:
                asked = ask(drawn, picked)
                picks += [answer.key for answer in asked.answers if not answer.final][:1]
                yield asking(words_in("en"), replace(shown, players=PLAYERS), drawn, asked)


def busiest(rules: Rules, seed: int = 0, trails: int = 0) -> View:
    """The moment with three choices that has the most going on."""

    def interest(view: View) -> tuple[bool, int]:
        parts = [part for move in view.trails for part in move.parts]
        parts += [part for choice in view.choices for part in choice.parts]
        steps = sum(min(part.steps, 6) for part in parts)
        captures = sum(part.captured is not None for part in parts)
        colours = len({part.colour for part in parts})
        return len(view.choices) == 3, steps + 6 * captures + 4 * colours

    return max(moments(rules, seed, trails), key=interest)


def case(text: str) -> View:
    return replace(view_of_case(read_case(text)), players=PLAYERS)


CROWD = (
    "dice 6 R 5+6 R:R3,R12,Y5,G2+B:B1,B2,B13,W9+P:P4,P5,P6,W1 "
    "Y:Y1,Y2,R13,B8+G:G1,G3,G13,W2+W:W13,R1,R2,P13"
)
SPLIT = "dice 4 R 3+4 R:RP,R11,Y8,G3 Y:YP,YP,Y11,B5 B:BP,BP,BH4,G6 G:GP,GP,GP,R13"


def step(text: str, picked: str = "") -> View:
    """A choice that the bot asks in steps, once this much of it has been picked."""
    drawn = view_of_draw(read_case(text).game())
    return asking(words_in("en"), case(text), drawn, ask(drawn, picked))


def awkward_names() -> View:
    names = (
        ("Wolfeschlegelsteinhausenbergerdorff",),
        ("🎲🎲🎲", "dice_fan"),
        ("山田太郎",),
        ("Z\u0351\u036b\u0343a\u0363\u0350l\u0368g\u034eo\u036c", "zalgo"),
        ("Nguyễn Thị Ánh",),
        ("𝓐𝓷𝓷𝓪 Жук",),
    )
    badges = (Badge.AWAY, Badge.COMPUTER, Badge.AUTOPILOT, None, None, Badge.AWAY)
    view = busiest(Rules.seating(MAGNETIC, 6, teams=3))
    return replace(
        view,
        players=tuple(map(Player, Colour, names, badges)),
        waiting_for=(Colour.RED,),
        task="to flip for Green",
        draw=Shown(Colour.WHITE, Card("Jk")),
        draw_is_spent=True,
        choices=(),
    )


def contest(
    rule_set: RuleSet, shown: Sequence[Draw | Shape], waiting_for: tuple[Colour, ...], task: str
) -> View:
    rules = Rules.seating(rule_set, len(shown))
    each = tuple(map(Shown, rules.colours, shown))
    return View(rules, Position.opening(rules), PLAYERS, waiting_for, task=task, contest=each)


def cover() -> View:
    """Red's choice of a capture, a walk or a ride."""
    rules, position, colour, draw = read_case(
        "magnetic 4 R 5s R:RP,RH4,R13,G0* Y:YP,YP,YH4,B3 B:BP,BH3,BH4,Y4 G:GP,GP,GH4,G9"
    )
    view = view_of_case(Case(rules, position, colour, draw))
    return replace(view, players=PLAYERS, leader=leader(rules, position))


SCENES: dict[str, Callable[[], View]] = {
    "three-arms": lambda: busiest(Rules.seating(MAGNETIC, 3)),
    "four-arms": cover,
    "five-arms": lambda: busiest(Rules.seating(MAGNETIC, 5)),
    "six-arms": lambda: busiest(Rules.seating(MAGNETIC, 6)),
    "two-players": lambda: busiest(Rules.seating(MAGNETIC, 2, marbles=3)),
    "crowded-star": lambda: case(
        "magnetic 6 R Qs R:C,Y0*,Y13,G13 Y:YP,YP,B0*,B1 B:BP,BP,G0*,G1 G:GP,GP,P0,P1 "
        "P:PP,PP,R13,Y1 W:WP,WP,W0,W13"
    ),
    "star-lock": lambda: case(
        "dice 4 R 4+6 R:RP,R12,B0*,G4+B:BP,BP,G0,BH4 Y:YP,YP,Y0,Y9+G:GP,GP,G1,R3"
    ),
    "one-die": lambda: case("die/ride=off/safe=stars+start 4 R 3 R:RP,R9,Y0 Y:YP,Y3,B0 B:BP,BP,B9"),
    "own-exit": lambda: case("die/exit=own/safe=centre 6 R 1 R:RP,C Y:YP,Y3 G:GP,GP W:WP,B0"),
    "no-stars": lambda: case("die/ride=off/exit=none 4 R 6 R:RP,R12 Y:YP,Y4 B:BP,BP G:GP,GH1"),
    "mercy": lambda: replace(
        case("magnetic/mercy=4 6 R 6s R:RP,R12 Y:YP,YP B:BP,BP G:GP,G9 P:PP,PP W:WP,WP"),
        to_mercy=((Colour.YELLOW, 1), (Colour.BLUE, 3), (Colour.PURPLE, 2), (Colour.WHITE, 3)),
    ),
    "split": lambda: step(SPLIT),
    "split-first-part": lambda: step(
        "dice 4 R 3+4 R:RP,Y0,B4,G3 Y:YP,YP,Y3,G0 B:BP,BP,BH4,R2", "Y0"
    ),
    "split-second-part": lambda: step(SPLIT, "R11-Y1"),
    "swap": lambda: step("dice 4 R 5+6 R:RP,RP,RP,R11 B:BP,BP,B3,G6"),
    "swap-marbles": lambda: step(CROWD),
    "swap-partners": lambda: step(CROWD, "R3"),
    "history-of-six": lambda: replace(busiest(Rules.seating(DICE, 6), trails=12), choices=()),
    "history-of-four": lambda: replace(busiest(Rules.seating(MAGNETIC, 4), trails=8), choices=()),
    "awkward-names": awkward_names,
    "cut": lambda: contest(
        MAGNETIC,
        [Card("10", "h"), Card("Jk"), Card("Q", "s"), Card("7", "d"), Card("A", "c")],
        (Colour.YELLOW,),
        "to flip",
    ),
    "throws": lambda: contest(
        DICE, [*Shape, Roll(1, 2), Roll(3, 4), Roll(5, 6)], tuple(Colour)[:3], "to throw"
    ),
    "spent-roll": lambda: view_of_record(unfinished(Rules.seating(DICE, 3), 60), PLAYERS),
    "paused": lambda: replace(
        busiest(Rules.seating(DICE, 2, arms=6)), banner="Paused", waiting_for=(), choices=()
    ),
    "win-of-three": lambda: view_of_record(record_of(Rules.seating(DICE, 6, teams=2)), PLAYERS),
    "win": lambda: view_of_record(record_of(Rules.seating(DICE, 4, teams=2)), PLAYERS),
}


def moving(record: Record) -> bytes:
    """The plays round a game's first capture, as a board plays them."""
    beats = list(beats_of(record))
    end = 2 + next(n for n, b in enumerate(beats) if any(p.captured is not None for p in b.parts))
    view = view_of_record(unfinished(record.rules, end), PLAYERS)
    return draw_motion(replace(view, trails=()), beats[end - 5 : end])


def summed_up(record: Record, players: Sequence[Player] = PLAYERS, language: str = "en") -> bytes:
    """The last picture of a game that has ended."""
    turns: list[TurnEnd] = []
    played = list(replay(record))
    for game, events in played:
        turns += [TurnEnd(e.colour, game.position) for e in events if isinstance(e, TurnEnded)]
    game = played[-1].game if played else new_game(record.rules)
    luck = luck_of(game, (event for _, events in played for event in events))
    awards = chosen(list(earned(record.rules, turns, luck, record.places)), ())
    return draw_final(
        replace(view_of_record(record, players, language=language), draw=None), record, awards
    )


def stopped(rules: Rules, plays: int) -> Record:
    """A game that was aborted."""
    events = (event for played in replay(unfinished(rules, plays)) for event in played.events)
    return Record.of(rules, events, Ending.ABORTED)


FINALS: dict[str, Callable[[], bytes]] = {
    "final-of-two": lambda: summed_up(record_of(Rules.seating(MAGNETIC, 2))),
    "final-of-four": lambda: summed_up(record_of(Rules.seating(MAGNETIC, 4))),
    "final-of-six": lambda: summed_up(record_of(Rules.seating(MAGNETIC, 6))),
    "final-names": lambda: summed_up(record_of(Rules.seating(DICE, 6)), awkward_names().players),
    "final-of-pairs": lambda: summed_up(record_of(Rules.seating(DICE, 6, teams=3))),
    "final-of-threes": lambda: summed_up(record_of(Rules.seating(DICE, 6, teams=2))),
    "final-with-ties": lambda: summed_up(stopped(Rules.seating(MAGNETIC, 5), 9)),
}
