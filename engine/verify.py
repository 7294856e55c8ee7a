"""Replaying a record, to check its moves and, given its seed, its draws."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.actions import Action, Cut, Help, MakeMove, TakeDraw, Throw
from engine.board import Colour
from engine.chance import Chance
from engine.draws import JOKER, Card, Draw, Shape
from engine.errors import BadInput, EngineError, IllegalAction, quoted
from engine.events import Event
from engine.flow import Applied, apply
from engine.game import Game, Phase, new_game
from engine.hidden import HiddenHands
from engine.notation import (
    read_action,
    read_card,
    read_colour,
    read_draw,
    read_move,
    read_player,
    read_shown,
    words,
    write_side,
)
from engine.places import Places, places
from engine.record import Ending, Record
from engine.rules import Rules

_BY_PLAY = (Ending.WON, Ending.BLOCKED)


class Replayed(NamedTuple):
    """One play of a record."""

    game: Game  # after it
    events: tuple[Event, ...]


def replay(record: Record) -> Iterator[Replayed]:
    """Each play in turn. Raises `IllegalAction`, naming the first thing that is wrong.

    With its seed, every draw is checked too. Without, a record does not tell what was left in a
    hand, so the games' hands are only stand-ins.
    """
    chance = None if record.proof is None else record.proof.chance()
    hands = HiddenHands()
    game = _opening(record, chance)
    game = game if chance else hands.dealt(game)
    for index, play in enumerate(record.plays):
        try:
            game, events = _play(game, chance, hands, record.plays, index)
        except EngineError as error:
            raise IllegalAction(f"play {index + 1}, {quoted(play)}: {error}") from None
        yield Replayed(game, events)
    if set(game.winner or ()) != set(record.winner or ()):
        said, real = (write_side(side or ()) or "nobody" for side in (record.winner, game.winner))
        raise IllegalAction(f"the record's winner is {said}, but its plays are won by {real}")
    by_play = None
    if game.over:
        by_play = Ending.WON if game.winner else Ending.BLOCKED
    if record.ended not in (None, by_play) and (game.over or record.ended in _BY_PLAY):
        raise IllegalAction(f'"ended" is {record.ended}, which its plays do not bear out')
    if record.places and record.ended is not None:
        _check_places(record, game)


def _check_places(record: Record, game: Game) -> None:
    """Every side is placed once, and those that did not resign stand as their marbles do.

    In a game that was cut short, they may be level instead.
    """
    listed = [sorted(side) for equal in record.places for side in equal]
    if sorted(listed) != sorted(map(sorted, record.rules.sides)) or not all(record.places):
        raise IllegalAction('"places" must list every side once')
    resigned = set(map(frozenset, record.resigned))
    if (
        (resigned or record.ended is Ending.CLAIMED)
        and not game.over
        and len(record.places[0]) == 1
    ):
        # Whoever is left when the other people give up is first, even behind a computer.
        resigned.add(frozenset(record.places[0][0]))

    def playing_on(order: Places) -> list[set[frozenset[Colour]]]:
        return [left for equal in order if (left := set(map(frozenset, equal)) - resigned)]

    real = places(record.rules, game.position)
    level = not game.over and len(playing_on(record.places)) == 1
    if not level and playing_on(record.places) != playing_on(real):
        order = ", ".join("=".join(map(write_side, equal)) for equal in real)
        raise IllegalAction(f'"places" is not the order that its plays give, which is {order}')


def _opening(record: Record, chance: Chance | None) -> Game:
    if not record.contest and not chance:
        return new_game(record.rules, record.first)
    game = new_game(record.rules)
    for number, entry in enumerate(record.contest, 1):
        try:
            action = _contest_action(record.rules, entry)
            if chance and isinstance(action, Cut):
                _check_drawn(game, action, chance)
            game, _ = apply(game, action)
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


def _check_drawn(game: Game, written: Cut | TakeDraw, chance: Chance) -> None:
    game.require(written.colour, Phase.CUT if isinstance(written, Cut) else Phase.DRAW)
    if written != (real := chance.next_draw(game)):
        raise IllegalAction(f"the seed gives {quoted(str(real))}")


def _play(
    game: Game, chance: Chance | None, hands: HiddenHands, plays: Sequence[str], index: int
) -> Applied:
    if len(fields := words(plays[index])) != 3:
        raise BadInput("a play is a colour, a draw and a move, such as R 6h RP-R9")
    player, drawn, move = fields
    while chance and game.phase is Phase.DEAL:
        game, _ = apply(game, chance.next_draw(game))
    colour, playing = read_player(player)
    if playing != colour and colour == game.turn and game.playable() == (colour,):
        raise IllegalAction(f"{colour.word} is not a helper")
    if game.phase is Phase.PLAY:
        if chance:
            return apply(game, read_action(game, f"{player} play {drawn} {move}"))
        return hands.play(game, colour, playing, read_card(drawn), move)
    if playing != colour:
        game, _ = apply(game, Help(colour, playing))
    draw = read_draw(game.rules.rule_set, drawn)
    if chance:
        _check_drawn(game, TakeDraw(colour, draw), chance)
    game, drew = apply(game, TakeDraw(colour, _with_suit(game, draw, plays, index)))
    game, moved = apply(game, MakeMove(colour, read_move(game.spellings(), move)))
    return game, drew + moved


def _with_suit(game: Game, draw: Draw, plays: Sequence[str], index: int) -> Draw:
    """If a card is written without its suit, pick one that no later play from its deck names."""
    if not isinstance(draw, Card) or draw.suit or draw.rank == JOKER:
        return draw
    deck = game.decks[game.turn]
    later = (words(plays[each].upper()) for each in range(index + 1, len(plays)))
    own = (fields[1] for fields in later if len(fields) > 1 and fields[0][0] == game.turn.letter)
    named = {name for _, name in zip(deck[1:], own, strict=False)}
    cards = [card for card in deck if card.rank == draw.rank]
    return min(cards, key=lambda card: str(card).upper() in named, default=draw)
