"""A game as a frozen value: whom it waits for, what they may do, and what follows."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeAlias, TypeVar

from engine.actions import Action, Cut, Help, MakeMove, TakeBack, TakeDraw, Throw
from engine.board import COLOURS, Colour, Hole, Side
from engine.contest import Contest
from engine.draws import FULL_DECK, Card, Deck, Draw, Shape
from engine.errors import IllegalAction
from engine.events import (
    Contested,
    Drew,
    Event,
    LostOption,
    Moved,
    Passed,
    TookBack,
    TurnEnded,
    Won,
)
from engine.moves import Move, legal_moves, obstacles, options_taken, spellings
from engine.position import Position
from engine.rules import Rules
from engine.rulesets import Mark

T = TypeVar("T")
Outcome: TypeAlias = tuple["Game", tuple[Event, ...]]


class Phase(StrEnum):
    """What the game waits for."""

    CUT = "cut"
    THROW = "throw"
    HELP = "help"
    DRAW = "draw"
    MOVE = "move"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Game:
    """Start one with `new_game`, and advance it with `apply`.

    A deck is the cards still in it, in no order: the card that comes up is chosen outside, so
    the game itself holds no secret but the throws of an unfinished round.
    """

    rules: Rules
    position: Position
    phase: Phase
    turn: Colour  # means nothing until the contest is over
    playing: Colour  # the colour being played: `turn`, or the teammate whom it helps
    decks: tuple[Deck, ...]  # indexed by colour
    draws_taken: tuple[int, ...]  # indexed by colour
    contest: Contest | None = None
    draw: Draw | None = None  # set while it waits for a move
    extra: bool = False  # this turn has had a draw already
    gained: frozenset[Hole] = frozenset()  # where an option was gained during this turn
    before: "Game | None" = None  # the choice that a take-back returns to
    moves: tuple[Move, ...] = field(default=(), compare=False, repr=False)  # follows from `draw`

    @property
    def waiting_for(self) -> tuple[Colour, ...]:
        if self.contest is not None:
            return self.contest.waiting
        return () if self.phase is Phase.OVER else (self.turn,)

    @property
    def winner(self) -> Side | None:
        return self.rules.side_of(self.turn) if self.phase is Phase.OVER else None

    @property
    def may_take_back(self) -> Colour | None:
        """Whose move is not final yet (rule 6). A move that was no choice is final at once."""
        return None if self.before is None else self.before.turn

    def choices(self, colour: Colour) -> tuple[Action, ...]:
        """What a colour may decide now. Cuts and draws are left to chance, so are not here."""
        if colour not in self.waiting_for:
            return ()
        match self.phase:
            case Phase.THROW:
                return tuple(Throw(colour, shape) for shape in Shape)
            case Phase.HELP:
                side = self.rules.side_of(colour)
                return tuple(Help(colour, c) for c in side if not self.position.finished(c))
            case _:
                return tuple(MakeMove(colour, move) for move in self.moves)

    def spellings(self) -> list[Move]:
        """Every legal way to make each of `moves`."""
        if self.draw is None:
            return []
        return spellings(self.rules, self.position, self.playing, self.draw)


def new_game(rules: Rules, first: Colour | None = None) -> Game:
    """A game that begins with the contest for the first turn, unless `first` is given."""
    if first is not None and first not in rules.colours:
        raise IllegalAction(f"{first.word} is not playing")
    dealt = rules.colours if rules.rule_set.cards else ()
    game = Game(
        rules=rules,
        position=Position.opening(rules),
        phase=Phase.CUT,
        turn=rules.colours[0],
        playing=rules.colours[0],
        decks=tuple(FULL_DECK if colour in dealt else () for colour in COLOURS),
        draws_taken=(0,) * len(COLOURS),
        contest=Contest(rules.colours),
    )
    return game if first is None else _begin_turn(game, first)


def apply(game: Game, action: Action) -> Outcome:
    """The game after an action, and what happened. Raises `IllegalAction`."""
    if isinstance(action, TakeBack):
        return _take_back(game, action.colour)
    if game.phase is Phase.OVER:
        raise IllegalAction("the game is over")
    if action.colour not in game.waiting_for:
        waiting = " and ".join(colour.word for colour in game.waiting_for)
        raise IllegalAction(f"the game waits for {waiting}, not {action.colour.word}")
    match game.phase, action:
        case Phase.DRAW, TakeDraw(draw=draw):
            return _draw(game, _checked(game, draw))
        case Phase.MOVE, MakeMove(move=move):
            return _move(game, move)
        case Phase.HELP, Help(teammate=teammate):
            if action not in game.choices(action.colour):
                raise IllegalAction(f"{teammate.word} is not an unfinished teammate")
            return replace(game, phase=Phase.DRAW, playing=teammate), ()
        case Phase.CUT, Cut(colour=colour, draw=draw):
            return _show(game, colour, _checked(game, draw))
        case Phase.THROW, Throw(colour=colour, shape=shape):
            return _show(game, colour, shape)
    raise IllegalAction(f"{action.colour.word} must {_EXPECTED[game.phase]} now")


_EXPECTED = {
    Phase.CUT: "draw for the first turn",
    Phase.THROW: "throw rock, paper or scissors",
    Phase.HELP: "name a teammate to help",
    Phase.DRAW: "draw",
    Phase.MOVE: "move",
}


def _checked(game: Game, draw: Draw) -> Draw:
    rule_set = game.rules.rule_set
    if isinstance(draw, Card) != rule_set.cards or draw.face not in rule_set.table:
        raise IllegalAction(f"{draw} is not a draw of the {rule_set.name} rules")
    return draw


def _show(game: Game, colour: Colour, what: Draw | Shape) -> Outcome:
    assert game.contest is not None
    contest = game.contest.showing(colour, what)
    if contest.waiting:
        return replace(game, contest=contest), ()
    left = contest.survivors()
    events = (Contested(contest.shown, left),)
    if len(left) == 1:
        return _begin_turn(game, left[0]), events
    phase = Phase.THROW if game.rules.rule_set.throws_break_ties else Phase.CUT
    return replace(game, phase=phase, contest=Contest(left, contest.round + 1)), events


def _draw(game: Game, draw: Draw) -> Outcome:
    turn, playing = game.turn, game.playing
    events: tuple[Event, ...] = (Drew(turn, playing, draw),)
    taken = options_taken(game.position, playing, game.rules.rule_set.table[draw.face])
    if taken:
        events += (LostOption(playing, taken, lapsed=False),)
    position = game.position.unmarked(taken)
    drawn = replace(
        game,
        phase=Phase.MOVE,
        position=position,
        decks=_without(game, draw) if isinstance(draw, Card) else game.decks,
        draws_taken=_with(game.draws_taken, turn, game.draws_taken[turn] + 1),
        draw=draw,
        moves=legal_moves(game.rules, position, playing, draw),
        before=None,
    )
    return drawn, events


def _without(game: Game, card: Card) -> tuple[Deck, ...]:
    """The decks once this card is turned. One that runs out is whole again (3.1)."""
    deck = game.decks[game.turn]
    try:
        place = deck.index(card)
    except ValueError:
        raise IllegalAction(f"{card} is not left in {game.turn.word}'s deck") from None
    return _with(game.decks, game.turn, deck[:place] + deck[place + 1 :] or FULL_DECK)


def _move(game: Game, move: Move) -> Outcome:
    assert game.draw is not None
    if move not in game.moves and move not in game.spellings():
        raise IllegalAction(f"{move} is not a legal move")
    rules, turn = game.rules, game.turn
    told: Event = (
        Moved(turn, move, game.position)
        if move.parts
        else Passed(turn, obstacles(rules, game.position, game.playing, game.draw))
    )
    moved = replace(
        game,
        position=move.after,
        draw=None,
        moves=(),
        extra=True,
        gained=(game.gained | {part.target for part in move.parts}) & move.after.marks,
        before=game if len(game.moves) > 1 else None,
    )
    side = rules.side_of(turn)
    if all(map(move.after.finished, side)):
        return replace(moved, phase=Phase.OVER, before=None), (told, Won(side))
    earned = bool(move.parts) or not rules.rule_set.lost_draw_ends_turn
    if earned and rules.rule_set.table[game.draw.face].again:
        return replace(moved, phase=_before_draw(moved, turn), playing=turn), (told,)
    ended, events = _end_turn(moved)
    return ended, (told, *events)


def _end_turn(game: Game) -> Outcome:
    """Pass the turn on. Only the player's own options lapse, so a helper expires none (3.5)."""
    events: tuple[Event, ...] = (TurnEnded(game.turn),)
    lapsed = game.position.marks_of(game.turn) - game.gained
    if lapsed and game.rules.rule_set.mark is Mark.OPTION:
        game = replace(game, position=game.position.unmarked(lapsed))
        events = (LostOption(game.turn, lapsed, lapsed=True), *events)
    return _begin_turn(game, game.rules.after(game.turn)), events


def _begin_turn(game: Game, colour: Colour) -> Game:
    return replace(
        game,
        phase=_before_draw(game, colour),
        turn=colour,
        playing=colour,
        contest=None,
        extra=False,
        gained=frozenset(),
    )


def _before_draw(game: Game, colour: Colour) -> Phase:
    helping = game.position.finished(colour) and not game.rules.rule_set.team_shares_marbles
    return Phase.HELP if helping else Phase.DRAW


def _take_back(game: Game, colour: Colour) -> Outcome:
    if game.before is None or game.before.turn != colour:
        raise IllegalAction(f"{colour.word} has no move to take back")
    return game.before, (TookBack(colour),)


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
