"""Short ways to ask the engine about a case, and to play from a position."""

import json
from dataclasses import replace
from pathlib import Path

from engine import Colour, Help, MakeMove, TakeDraw, apply, legal_moves, new_game, read_case
from engine.draws import FULL_DECK
from engine.game import Phase
from engine.hand import reshuffled
from engine.moves import spellings
from engine.notation import read_card, read_colour, read_draw, read_move, write_position

DATA = Path(__file__).parent.parent / "data"


def lines(*names):
    read = (line for name in names for line in (DATA / name).read_text().splitlines())
    return [line for line in read if line and not line.startswith("#")]


CASES = lines("cases.txt")
GAMES = list(map(json.loads, lines("games.jsonl")))
FAMILY_CASES = lines("family-cases.txt")
FAMILY_GAMES = list(map(json.loads, lines("family-games.jsonl")))


def moves(case):
    return {str(move) for move in legal_moves(*read_case(case))}


def spelled(case):
    return {str(move) for move in spellings(*read_case(case))}


def move_of(case, text):
    return read_move(spellings(*read_case(case)), text)


def after(case, text):
    """The position that a move leaves, in notation."""
    return write_position(read_case(case).rules, move_of(case, text).after)


def game_at(rule_set, turn, position):
    """A game on four arms, or six if White plays, at the start of a turn."""
    case = read_case(f"{rule_set} {6 if 'W:' in position else 4} {turn} 2 {position}")
    helping = case.rules.rule_set.cards and case.position.finished(case.colour)
    phase = Phase.HELP if helping else Phase.DRAW
    return replace(new_game(case.rules, case.colour), position=case.position, phase=phase)


def holding(cards, position, discards=0):
    """A classic game in which Red is to play from these cards."""
    game = game_at("classic", "R", position)
    hands = [FULL_DECK[:5] if colour in game.rules.colours else () for colour in Colour]
    hands[Colour.RED] = tuple(map(read_card, cards.split()))
    decks = tuple(reshuffled(hand) if hand else () for hand in hands)
    counts = (discards, *game.discards[1:])
    game = replace(game, phase=Phase.PLAY, hands=tuple(hands), decks=decks, discards=counts)
    return game.with_choices()


def draw(game, text):
    return apply(game, TakeDraw(game.turn, read_draw(game.rules.rule_set, text)))[0]


def play(game, *plays):
    """The game after plays that are written as in a record."""
    for each in plays:
        who, drawn, move = each.split()
        colour, *helped = map(read_colour, who.split(">"))
        if helped:
            game, _ = apply(game, Help(colour, *helped))
        game, _ = apply(game, TakeDraw(colour, read_draw(game.rules.rule_set, drawn)))
        game, _ = apply(game, MakeMove(colour, read_move(game.spellings(), move)))
    return game


def board(game):
    return write_position(game.rules, game.position)
