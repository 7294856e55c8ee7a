"""A game as a record that anybody can keep, share and check (rule 8)."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias

from engine.actions import Action, Cut, Help, MakeMove, TakeDraw, Throw, write_player
from engine.board import Colour, Side
from engine.draws import JOKER, Card, Draw, Shape
from engine.errors import BadInput, EngineError, IllegalAction
from engine.events import Contested, Drew, Event, Moved, Passed, TookBack, Won
from engine.flow import apply
from engine.game import Game, Phase, new_game
from engine.hidden import HiddenHands
from engine.notation import (
    quoted,
    read_card,
    read_colour,
    read_draw,
    read_move,
    read_player,
    read_shown,
    read_side,
    words,
    write_side,
)
from engine.rules import Rules
from engine.snapshot import dump_rules, field_of, load_rules, texts_of

FORMAT = 1

Events: TypeAlias = tuple[Event, ...]


class Ending(StrEnum):
    WON = "won"
    CLAIMED = "claimed"  # every opposing person had resigned
    ABORTED = "aborted"
    EXPIRED = "expired"


class Replayed(NamedTuple):
    """One play of a record."""

    game: Game  # after it
    events: Events


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules
    first: Colour | None  # None while the contest is undecided
    plays: tuple[str, ...]
    winner: Side | None = None
    contest: tuple[str, ...] = ()
    ended: Ending | None = None

    @classmethod
    def of(cls, rules: Rules, events: Iterable[Event], ended: Ending | None = None) -> "Record":
        """The record of all that has happened. Secret throws and an unplayed draw are left out."""
        first = winner = None
        contest: list[str] = []
        plays: list[str] = []
        drawn = ""
        for event in events:
            match event:
                case Contested(shown, left):
                    contest += [f"{colour.letter} {what}" for colour, what in shown]
                    first = left[0] if len(left) == 1 else None
                case Drew(colour, playing, draw):
                    drawn = f"{write_player(colour, playing)} {draw}"
                    first = colour if first is None else first
                case Moved(move=move):
                    plays.append(f"{drawn} {move}")
                case Passed():
                    plays.append(f"{drawn} pass")
                case TookBack():
                    plays.pop()
                case Won(side):
                    winner, ended = side, Ending.WON
        return cls(rules, first, tuple(plays), winner, tuple(contest), ended)

    @classmethod
    def load(cls, data: object) -> "Record":
        """Read decoded JSON, or raise `BadInput`. Only `replay` checks the plays."""
        if not isinstance(data, dict):
            raise BadInput("a record is a JSON object")
        if field_of(data, "format", int) != FORMAT:
            raise BadInput(f"this version reads records of format {FORMAT} only")
        ended = _optional_text(data, "ended") if "ended" in data else None
        if ended is not None and ended.strip().lower() not in set(Ending):
            raise BadInput(f'"ended" must be {", ".join(Ending)} or null, not {quoted(ended)}')
        first, winner = _optional_text(data, "first"), _optional_text(data, "winner")
        return cls(
            rules=load_rules(data),
            first=None if first is None else read_colour(first),
            plays=tuple(texts_of(data, "plays")),
            winner=None if winner is None else read_side(winner),
            contest=tuple(texts_of(data, "contest")) if "contest" in data else (),
            ended=None if ended is None else Ending(ended.strip().lower()),
        )

    def dump(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            **dump_rules(self.rules),
            "contest": list(self.contest),
            "first": None if self.first is None else self.first.letter,
            "plays": list(self.plays),
            "winner": self.winner and write_side(self.winner),
            "ended": self.ended and self.ended.value,
        }


def replay(record: Record) -> Iterator[Replayed]:
    """Each play in turn. Raises `IllegalAction`, naming the first thing that is wrong.

    A record does not tell what was left in a hand, so the games' hands are only stand-ins.
    """
    hands = HiddenHands()
    game = hands.dealt(_opening(record))
    for index, play in enumerate(record.plays):
        try:
            game, events = _play(game, hands, record.plays, index)
        except EngineError as error:
            raise IllegalAction(f"play {index + 1}, {quoted(play)}: {error}") from None
        yield Replayed(game, events)
    if set(game.winner or ()) != set(record.winner or ()):
        said, real = (write_side(side or ()) or "nobody" for side in (record.winner, game.winner))
        raise IllegalAction(f"the record's winner is {said}, but its plays are won by {real}")
    if record.ended is not None and (record.ended is Ending.WON) != (game.winner is not None):
        raise IllegalAction(f'"ended" is {record.ended}, which its plays do not bear out')


def _optional_text(data: dict[str, Any], key: str) -> str | None:
    return None if data.get(key, "") is None else field_of(data, key, str)


def _opening(record: Record) -> Game:
    if not record.contest:
        return new_game(record.rules, record.first)
    game = new_game(record.rules)
    for number, entry in enumerate(record.contest, 1):
        try:
            game, _ = apply(game, _contest_action(record.rules, entry))
        except EngineError as error:
            raise IllegalAction(f"contest entry {number}, {quoted(entry)}: {error}") from None
    if record.first != (game.turn if game.contest is None else None):
        raise IllegalAction('"first" is not the winner of the contest')
    return game


def _contest_action(rules: Rules, entry: str) -> Action:
    match words(entry):
        case [letter, text]:
            colour, what = read_colour(letter), read_shown(rules.rule_set, text)
            return Throw(colour, what) if isinstance(what, Shape) else Cut(colour, what)
    raise BadInput("it should be a colour and what it showed, such as R Kh")


def _play(game: Game, hands: HiddenHands, plays: Sequence[str], index: int) -> tuple[Game, Events]:
    fields = words(plays[index])
    if len(fields) != 3:
        raise BadInput("a play is a colour, a draw and a move, such as R 6h RP-R9")
    colour, playing = read_player(fields[0])
    if playing != colour and colour == game.turn and game.playable() == (colour,):
        raise IllegalAction(f"{colour.word} is not a helper")
    if game.phase is Phase.PLAY:
        return hands.play(game, colour, playing, read_card(fields[1]), fields[2])
    if playing != colour:
        game, _ = apply(game, Help(colour, playing))
    draw = _with_suit(game, read_draw(game.rules.rule_set, fields[1]), plays, index)
    game, drew = apply(game, TakeDraw(colour, draw))
    game, moved = apply(game, MakeMove(colour, read_move(game.spellings(), fields[2])))
    return game, drew + moved


def _with_suit(game: Game, draw: Draw, plays: Sequence[str], index: int) -> Draw:
    """Give a card written without its suit one that the rest of the deck's plays do not name."""
    if not isinstance(draw, Card) or draw.suit or draw.rank == JOKER:
        return draw
    deck = game.decks[game.turn]
    later = (words(plays[each].upper()) for each in range(index + 1, len(plays)))
    own = (fields[1] for fields in later if fields[1:] and fields[0][0] == game.turn.letter)
    named = {name for _, name in zip(deck[1:], own, strict=False)}
    cards = [card for card in deck if card.rank == draw.rank]
    return min(cards, key=lambda card: str(card).upper() in named, default=draw)
