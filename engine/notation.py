"""Reading the notation of rule 8, in any letter case and spacing, and writing positions.

Draws, moves and actions write themselves with `str`.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from engine.actions import Action, Cut, Deal, Help, MakeMove, PlayCard, TakeBack, TakeDraw, Throw
from engine.board import (
    CENTRE,
    COLOURS,
    HOLE_NAMES,
    Colour,
    Hole,
    arm_of,
    in_pen,
    is_others_star,
    on_track,
)
from engine.codes import read_rule_set
from engine.draws import FULL_DECK, ONE_DIE, ROLLS, Card, Draw, Shape
from engine.errors import BadInput, IllegalAction, quoted
from engine.game import Game, Phase, new_game
from engine.moves import Move, distinct
from engine.position import Position
from engine.rules import Rules
from engine.rulesets import RuleSet

T = TypeVar("T")

_SHOWN_MOVES = 8

_COLOURS = {colour.letter: colour for colour in COLOURS}
_HOLES = {name: hole for hole, name in HOLE_NAMES.items()}
_SHAPES = {shape.upper(): shape for shape in Shape}
_CARDS = {str(c).upper(): c for card in FULL_DECK for c in (card, Card(card.rank))}
_ROLLS = {name: roll for roll in ROLLS for name in (str(roll), roll.face)}
_ONE_DIE = {str(roll): roll for roll in ONE_DIE}


class Case(NamedTuple):
    """One position and one draw."""

    rules: Rules
    position: Position
    colour: Colour
    draw: Draw

    def __str__(self) -> str:
        head = f"{self.rules.rule_set.code} {self.rules.arms} {self.colour.letter} {self.draw}"
        return f"{head} {write_position(self.rules, self.position)}"

    def game(self) -> Game:
        """A game that waits for this case's move. A hand is the one card."""
        rules, position, colour, draw = self
        game = new_game(rules, colour).but(position=position)
        if rules.rule_set.hand_size:
            assert isinstance(draw, Card)
            hands = tuple((draw,) if each == colour else () for each in COLOURS)
            return game.but(phase=Phase.PLAY, hands=hands).with_choices()
        return game.but(phase=Phase.MOVE, draw=draw).with_choices()


@lru_cache(maxsize=1024)  # every board replays some of its log, and the same lines keep coming
def words(text: str) -> tuple[str, ...]:
    """Split at spaces, except those typed round the notation's own punctuation."""
    return tuple(re.sub(r" ?([-,:+~>/=]) ?| (\*)", r"\1\2", " ".join(text.split())).split())


def _look_up(table: Mapping[str, T], text: str, what: str) -> T:
    try:
        return table[text.strip().upper()]
    except KeyError:
        raise BadInput(f"{quoted(text)} is not {what}") from None


def read_colour(text: str) -> Colour:
    return _look_up(_COLOURS, text, f"a colour ({' '.join(_COLOURS)})")


def read_hole(text: str) -> Hole:
    return _look_up(_HOLES, text, "a hole (such as R9, RH1, RP or C)")


def read_player(text: str) -> tuple[Colour, Colour]:
    """Whose turn it is and the colour being played, from `R`, or from `R>B` for a helper."""
    letter, helps, teammate = text.partition(">")
    colour = read_colour(letter)
    playing = read_colour(teammate) if helps else colour
    if helps and playing == colour:
        raise BadInput(f"{colour.word} cannot be its own helper")
    return colour, playing


def read_card(text: str) -> Card:
    return _look_up(_CARDS, text, "a card (such as A, 10h or Jk)")


def read_draw(rule_set: RuleSet, text: str) -> Draw:
    if rule_set.cards:
        return read_card(text)
    if rule_set.dice == 1:
        return _look_up(_ONE_DIE, text, "a roll of one die (1 to 6)")
    return _look_up(_ROLLS, text, "a roll (such as 7 or 3+4)")


def read_shown(rule_set: RuleSet, text: str) -> Draw | Shape:
    """What a colour showed in the contest for the first turn."""
    return _SHAPES.get(text.upper()) or read_draw(rule_set, text)


def read_move(moves: Iterable[Move], text: str) -> Move:
    """The move that the text spells. Pass every spelling, and not only the distinct moves."""
    moves = list(moves)
    wanted = "".join(text.split()).upper()
    for move in moves:
        if str(move).upper() == wanted:
            return move
    legal = [str(move) for move in distinct(moves)]
    shown = " ".join(legal[:_SHOWN_MOVES]) + (" …" if len(legal) > _SHOWN_MOVES else "")
    raise IllegalAction(f"{quoted(text)} is not a legal move (legal: {shown or 'none now'})")


def read_action(game: Game, text: str) -> Action:
    """Read a line of the log. A move takes its meaning from the game that it was made in."""
    rule_set = game.rules.rule_set
    match words(text.lower()):
        case [colour, "cut", draw]:
            return Cut(read_colour(colour), read_draw(rule_set, draw))
        case [colour, "throw", shape]:
            return Throw(read_colour(colour), _look_up(_SHAPES, shape, "rock, paper or scissors"))
        case [colour, "help", teammate]:
            return Help(read_colour(colour), read_colour(teammate))
        case [colour, "draw", draw]:
            return TakeDraw(read_colour(colour), read_draw(rule_set, draw))
        case [colour, "move", move]:
            return MakeMove(read_colour(colour), _read_move_in(game, move))
        case [colour, "deal", card]:
            return Deal(read_colour(colour), read_card(card))
        case [player, "play", card, move]:
            return _read_play(game, *read_player(player), read_card(card), move)
        case [colour, "takeback"]:
            return TakeBack(read_colour(colour))
    raise BadInput(f"{quoted(text)} is not an action")


def _read_play(game: Game, colour: Colour, playing: Colour, card: Card, move: str) -> PlayCard:
    # The turn is checked first, so that no refusal tells anybody else what is in the hand.
    game.require(colour, Phase.PLAY)
    return PlayCard(colour, playing, card, _read_move_in(game.holding(card, playing), move))


def _read_move_in(game: Game, text: str) -> Move:
    """Working out every spelling is slow, and a log nearly always has one of `game.moves`."""
    for move in game.moves:
        if str(move).lower() == text:
            return move
    return read_move(game.spellings(), text)


def read_case(text: str) -> Case:
    """Read a case such as `magnetic 4 R 6 R:RP,R9 B:BP,BP`. Anything after `=>` is ignored."""
    fields = words(text.partition("=>")[0])
    if len(fields) < 5:
        raise BadInput(
            "a case is a rule set, arms, a colour, a draw and each side, "
            "such as: magnetic 4 R 6 R:RP,R9 B:BP,BP"
        )
    rule_set = read_rule_set(fields[0])
    if not re.fullmatch("[0-9]{1,3}", fields[1]):
        raise BadInput(f"{quoted(fields[1])} is not a number of arms")
    colour, draw = read_colour(fields[2]), read_draw(rule_set, fields[3])
    listed = [[_read_marbles(each) for each in side.split("+")] for side in fields[4:]]
    sides = tuple(tuple(owner for owner, _ in side) for side in listed)
    rules = Rules(rule_set, int(fields[1]), sides, marbles=len(listed[0][0][1]))
    if colour not in rules.colours:
        raise BadInput(f"{colour.word} is to play, but has no marbles listed")
    return Case(rules, read_position(rules, " ".join(fields[4:])), colour, draw)


def read_position(rules: Rules, text: str) -> Position:
    listed = dict(_read_marbles(each) for side in words(text) for each in side.split("+"))
    marbles: dict[Colour, list[Hole]] = {}
    marks: set[Hole] = set()
    taken: set[Hole] = set()
    for colour in rules.colours:
        names = listed.get(colour, [])
        if len(names) != rules.marbles:
            raise BadInput(f"{colour.word} should list {rules.marbles} marbles, not {len(names)}")
        marbles[colour] = []
        for name in names:
            hole = read_hole(name.removesuffix("*"))
            _check_marble(rules, colour, hole, marked=name.endswith("*"))
            if hole in taken and not in_pen(hole):
                raise BadInput(f"two marbles are on {HOLE_NAMES[hole]}")
            taken.add(hole)
            marbles[colour].append(hole)
            if name.endswith("*"):
                marks.add(hole)
    return Position.of(marbles, marks)


def write_position(rules: Rules, position: Position) -> str:
    def listed(colour: Colour) -> str:
        holes = position.marbles[colour]
        names = (HOLE_NAMES[hole] + ("*" if hole in position.marks else "") for hole in holes)
        return f"{colour.letter}:{','.join(names)}"

    return " ".join("+".join(map(listed, side)) for side in rules.sides)


def write_side(side: Iterable[Colour]) -> str:
    return "".join(colour.letter for colour in side)


def read_side(text: str) -> tuple[Colour, ...]:
    return tuple(map(read_colour, "".join(text.split())))


def _read_marbles(text: str) -> tuple[Colour, list[str]]:
    letter, colon, holes = text.partition(":")
    if not colon:
        raise BadInput(f"{quoted(text)} is not a colour with its marbles (such as R:RP,R9)")
    return read_colour(letter), holes.split(",")


def _check_marble(rules: Rules, colour: Colour, hole: Hole, *, marked: bool) -> None:
    name, arm = HOLE_NAMES[hole], arm_of(hole)
    if hole == CENTRE and not rules.has_centre:
        raise BadInput("a marble is on C, but this game has no centre")
    if arm is not None and arm >= rules.arms:
        raise BadInput(f"a board of {rules.arms} arms has no {name}")
    if arm not in (None, colour) and not on_track(hole):
        raise BadInput(f"a {colour.word} marble cannot be on {name}")
    if marked and not rules.rule_set.has_marks:
        raise BadInput(f"{name}* is marked, but {rules.rule_set.code} has no marks")
    if marked and not is_others_star(hole, colour):
        raise BadInput(f"{name}* is not on another colour's star, so it cannot be marked")
