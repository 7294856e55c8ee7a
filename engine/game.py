"""A game as a frozen value: whom it waits for, and what they may do."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypedDict, Unpack

from engine.actions import Action, Help, MakeMove, PlayCard, Throw
from engine.board import COLOURS, Colour, Hole, Side
from engine.contest import Contest
from engine.draws import FULL_DECK, Card, Deck, Draw, Shape
from engine.errors import IllegalAction
from engine.hand import HandMoves, offer, playable
from engine.moves import Move, distinct, lost_move, spellings
from engine.position import Position
from engine.rules import Rules


class Phase(StrEnum):
    """What the game waits for."""

    CUT = "cut"
    THROW = "throw"
    HELP = "help"
    DRAW = "draw"
    MOVE = "move"
    DEAL = "deal"
    PLAY = "play"  # a card from the hand, with its move
    OVER = "over"


_OF_A_TURN = frozenset({Phase.HELP, Phase.DRAW, Phase.MOVE, Phase.PLAY})
_EXPECTED = {
    Phase.CUT: "draw for the first turn",
    Phase.THROW: "throw rock, paper or scissors",
    Phase.HELP: "name a teammate to help",
    Phase.DRAW: "draw",
    Phase.MOVE: "move",
    Phase.DEAL: "be dealt a card",
    Phase.PLAY: "play a card",
}


class GameFields(TypedDict, total=False):
    """The fields of `Game`, so that mypy checks what `Game.but` is given."""

    rules: Rules
    position: Position
    phase: Phase
    turn: Colour
    playing: Colour
    decks: tuple[Deck, ...]
    hands: tuple[Deck, ...]
    discards: tuple[int, ...]
    draws_taken: tuple[int, ...]
    contest: Contest | None
    draw: Draw | None
    extra: bool
    gained: frozenset[Hole]
    before: "Game | None"
    moves: tuple[Move, ...]
    plays: tuple[PlayCard, ...]


@dataclass(frozen=True)
class Game:
    """Start one with `new_game`, and advance it with `apply`.

    A deck is the cards still in it, in no order: the card that comes up is chosen outside. So the
    only secrets are the throws of an unfinished round, and the hands, which the decks give away.
    """

    rules: Rules
    position: Position
    phase: Phase
    turn: Colour  # means nothing until the contest is over
    playing: Colour  # the colour being played: `turn`, or the teammate whom it helps
    # The next four fields are indexed by colour.
    decks: tuple[Deck, ...] = field(repr=False)
    hands: tuple[Deck, ...] = field(default=((),) * len(COLOURS), repr=False)
    discards: tuple[int, ...] = (0,) * len(COLOURS)  # lost draws in a row, where there is mercy
    draws_taken: tuple[int, ...] = (0,) * len(COLOURS)  # turned, rolled or played
    contest: Contest | None = None
    draw: Draw | None = None  # set while it waits for a move
    extra: bool = False  # this turn has had a draw already
    gained: frozenset[Hole] = frozenset()  # where an option was gained during this turn
    before: "Game | None" = None  # the choice that a take-back returns to
    # The moves and plays follow from the other fields: see `with_choices`.
    moves: tuple[Move, ...] = field(default=(), compare=False, repr=False)
    plays: tuple[PlayCard, ...] = field(default=(), compare=False, repr=False)

    @property
    def waiting_for(self) -> tuple[Colour, ...]:
        if self.phase in _OF_A_TURN:
            return (self.turn,)
        if self.contest is not None:
            return self.contest.waiting
        return self.short_handed()[:1] if self.phase is Phase.DEAL else ()

    @property
    def over(self) -> bool:
        """Whether a side has won, or nobody can ever move again (7.7)."""
        return self.phase is Phase.OVER

    @property
    def winner(self) -> Side | None:
        if self.phase is not Phase.OVER:
            return None
        side = self.rules.side_of(self.turn)
        return side if all(map(self.position.finished, side)) else None

    @property
    def may_take_back(self) -> Colour | None:
        """Whose move is not final yet (rule 6). A move that was no choice is final at once."""
        return None if self.before is None else self.before.turn

    def choices(self, colour: Colour) -> tuple[Action, ...]:
        """What a colour may decide now. Cuts, draws and deals are left to chance."""
        if colour not in self.waiting_for:
            return ()
        match self.phase:
            case Phase.MOVE:
                return tuple([MakeMove(colour, move) for move in self.moves])
            case Phase.THROW:
                return tuple(Throw(colour, shape) for shape in Shape)
            case Phase.HELP:
                return tuple(Help(colour, teammate) for teammate in self.playable())
            case _:
                return self.plays

    def spellings(self) -> list[Move]:
        """Every legal way to make each of `moves`."""
        if self.draw is None:
            return []
        if self.rules.rule_set.hand_size:
            return self._offer()[self.draw.face, self.playing]
        moves = spellings(self.rules, self.position, self.playing, self.draw)
        if moves[0].parts:
            return moves
        return [lost_move(self.rules, moves[0].after, self.turn, self.discards[self.turn])]

    def holding(self, card: Card, playing: Colour) -> "Game":
        """The game as if this card of the hand had been turned, only to look at.

        It has no `moves` if the card cannot be played while another one can (5.7).
        """
        self.require(self.turn, Phase.PLAY)
        if card not in self.hands[self.turn]:
            raise IllegalAction(f"{card} is not in {self.turn.word}'s hand")
        if playing not in self.playable():
            raise IllegalAction(f"{self.turn.word} cannot play on {playing.word}'s marbles")
        moves = tuple(p.move for p in self.plays if (p.card, p.playing) == (card, playing))
        return self.but(phase=Phase.MOVE, playing=playing, draw=card, moves=moves, plays=())

    def playable(self) -> Side:
        """The colours among which the one being played is picked (3.8)."""
        if self.rules.rule_set.team_shares_marbles:
            return (self.turn,)
        return playable(self.position, self.rules.side_of(self.turn), self.turn)

    def short_handed(self) -> tuple[Colour, ...]:
        size = self.rules.rule_set.hand_size
        return tuple(colour for colour in self.rules.colours if len(self.hands[colour]) < size)

    def require(self, colour: Colour, phase: Phase) -> None:
        """Raise `IllegalAction` unless the game waits for this colour to do this."""
        if phase is self.phase and (
            colour == self.turn if phase in _OF_A_TURN else colour in self.waiting_for
        ):
            return
        if self.phase is Phase.OVER:
            raise IllegalAction("the game is over")
        if colour not in self.waiting_for:
            waiting = " and ".join(each.word for each in self.waiting_for)
            raise IllegalAction(f"the game waits for {waiting}, not {colour.word}")
        raise IllegalAction(f"{colour.word} must {_EXPECTED[self.phase]} now")

    def with_choices(self) -> "Game":
        """The game with its `moves` or `plays` worked out afresh."""
        if self.draw is not None:
            return self.but(moves=distinct(self.spellings()))
        if self.phase is not Phase.PLAY:
            return self
        offered = self._offer()
        plays = (
            PlayCard(self.turn, playing, card, move)
            for card in dict.fromkeys(self.hands[self.turn])  # the two jokers are alike
            for playing in self.playable()
            for move in distinct(offered[card.rank, playing])
        )
        return self.but(plays=tuple(plays))

    def but(self, **changes: Unpack[GameFields]) -> "Game":
        """`dataclasses.replace`, many times quicker for skipping `__init__`."""
        changed = object.__new__(Game)
        object.__setattr__(changed, "__dict__", self.__dict__ | changes)
        return changed

    def _offer(self) -> HandMoves:
        turn = self.turn
        return offer(self.rules, self.position, turn, self.hands[turn], self.discards[turn])


def new_game(rules: Rules, first: Colour | None = None) -> Game:
    """A game that begins with the contest for the first turn, unless `first` is given."""
    if first is not None and first not in rules.colours:
        raise IllegalAction(f"{first.word} is not playing")
    with_decks = rules.colours if rules.rule_set.cards else ()
    game = Game(
        rules=rules,
        position=Position.opening(rules),
        phase=Phase.CUT,
        turn=rules.colours[0],
        playing=rules.colours[0],
        decks=tuple(FULL_DECK if colour in with_decks else () for colour in COLOURS),
        contest=Contest(rules.colours),
    )
    return game if first is None else first_turn(game, first)


def first_turn(game: Game, colour: Colour) -> Game:
    phase = Phase.DEAL if game.rules.rule_set.hand_size else Phase.DRAW
    return game.but(phase=phase, turn=colour, playing=colour, contest=None)
