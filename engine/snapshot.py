"""A game, or its rules, as plain JSON data and back.

A snapshot is for quick loading, and holds hands and throws that are secret: never show one.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeVar

from engine.board import COLOURS, HOLE_NAMES, Colour
from engine.contest import Contest
from engine.draws import FULL_DECK, Deck
from engine.errors import BadInput
from engine.game import Game, Phase
from engine.house import HOUSE_RULES
from engine.notation import (
    read_colour,
    read_draw,
    read_hole,
    read_position,
    read_rule_set,
    read_shown,
    read_side,
    write_position,
    write_side,
)
from engine.rules import Rules

T = TypeVar("T")

MOST_TEXTS = 20_000  # in one list of a record, which is many times the longest game
LONGEST_TEXT = 200

_CARDS = {str(card): card for card in FULL_DECK}
_KINDS: dict[type, str] = {str: "text", int: "a whole number", bool: "true or false"}

# A game is loaded several times for each action, so the slow parts of the latest are kept.
_RECENT = 64
_load_position = lru_cache(maxsize=_RECENT)(read_position)


def field_of(data: Mapping[str, Any], key: str, kind: type[T]) -> T:
    if key not in data:
        raise BadInput(f'"{key}" is missing')
    value = data[key]
    if type(value) is not kind:
        raise BadInput(f'"{key}" must be {_KINDS[kind]}')
    return value


def texts_of(data: Mapping[str, Any], key: str) -> list[str]:
    value = data.get(key)
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        raise BadInput(f'"{key}" must be a list of texts' if key in data else f'"{key}" is missing')
    if len(value) > MOST_TEXTS:
        raise BadInput(f'"{key}" can list at most {MOST_TEXTS:,} texts')
    if any(len(each) > LONGEST_TEXT for each in value):
        raise BadInput(f'a text in "{key}" can have at most {LONGEST_TEXT} characters')
    return value


def dump_rules(rules: Rules) -> dict[str, Any]:
    return {
        "rules": rules.rule_set.name,
        **{rule.key: getattr(rules, rule.key) for rule in HOUSE_RULES},
        "sides": [write_side(side) for side in rules.sides],
    }


def load_rules(data: Mapping[str, Any]) -> Rules:
    return Rules(
        rule_set=read_rule_set(field_of(data, "rules", str)),
        sides=tuple(map(read_side, texts_of(data, "sides"))),
        **{rule.key: field_of(data, rule.key, type(rule.values[0])) for rule in HOUSE_RULES},
    )


def dump_game(game: Game) -> dict[str, Any]:
    return dump_rules(game.rules) | _dump_state(game)


def load_game(data: Mapping[str, Any]) -> Game:
    """Read what `dump_game` wrote. It is trusted: other people's games come as records."""
    return _load_state(load_rules(data), data)


def _dump_state(game: Game) -> dict[str, Any]:
    colours = game.rules.colours
    return {
        "position": write_position(game.rules, game.position),
        "phase": game.phase.value,
        "turn": game.turn.letter,
        "playing": game.playing.letter,
        "decks": _dump_cards(game.decks, colours),
        "hands": _dump_cards(game.hands, colours),
        "discards": {c.letter: game.discards[c] for c in colours},
        "draws_taken": {c.letter: game.draws_taken[c] for c in colours},
        "contest": game.contest and _dump_contest(game.contest),
        "draw": game.draw and str(game.draw),
        "extra": game.extra,
        "gained": sorted(HOLE_NAMES[hole] for hole in game.gained),
        "before": game.before and _dump_state(game.before),
    }


def _load_state(rules: Rules, data: Mapping[str, Any]) -> Game:
    game = Game(
        rules=rules,
        position=_load_position(rules, data["position"]),
        phase=Phase(data["phase"]),
        turn=read_colour(data["turn"]),
        playing=read_colour(data["playing"]),
        decks=_load_cards(data["decks"]),
        hands=_load_cards(data["hands"]),
        discards=_load_counts(data["discards"]),
        draws_taken=_load_counts(data["draws_taken"]),
        contest=data["contest"] and _load_contest(rules, data["contest"]),
        draw=data["draw"] and read_draw(rules.rule_set, data["draw"]),
        extra=data["extra"],
        gained=frozenset(map(read_hole, data["gained"])),
        before=data["before"] and _load_state(rules, data["before"]),
    )
    return game.with_choices()


def _dump_cards(cards: tuple[Deck, ...], colours: tuple[Colour, ...]) -> dict[str, str]:
    return {colour.letter: " ".join(map(str, cards[colour])) for colour in colours}


def _load_cards(data: Mapping[str, str]) -> tuple[Deck, ...]:
    return tuple(_load_deck(data.get(colour.letter, "")) for colour in COLOURS)


@lru_cache(maxsize=8 * _RECENT)
def _load_deck(text: str) -> Deck:
    return tuple(_CARDS[name] for name in text.split())


def _load_counts(data: Mapping[str, int]) -> tuple[int, ...]:
    return tuple(data.get(colour.letter, 0) for colour in COLOURS)


def _dump_contest(contest: Contest) -> dict[str, Any]:
    return {
        "contenders": write_side(contest.contenders),
        "round": contest.round,
        "shown": {colour.letter: str(what) for colour, what in contest.shown},
    }


def _load_contest(rules: Rules, data: Mapping[str, Any]) -> Contest:
    contest = Contest(read_side(data["contenders"]), data["round"])
    for letter, what in data["shown"].items():
        contest = contest.showing(read_colour(letter), read_shown(rules.rule_set, what))
    return contest
