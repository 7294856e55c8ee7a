"""A game, or its rules, as plain JSON data and back.

A snapshot is for quick loading, and holds hands and throws that are secret: never show one.
What is loaded here is trusted. Other people's games come as records.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict, fields
from functools import lru_cache
from typing import Any, TypeAlias

from engine.board import COLOURS, HOLE_NAMES, Colour
from engine.contest import Contest
from engine.draws import FULL_DECK, Deck
from engine.game import Game, Phase
from engine.house import HOUSE_RULES
from engine.notation import (
    read_colour,
    read_draw,
    read_hole,
    read_position,
    read_shown,
    read_side,
    write_position,
    write_side,
)
from engine.rules import Rules
from engine.rulesets import Effect, Ride, RuleSet, interned

_Json: TypeAlias = Mapping[str, Any]

_CARDS = {str(card): card for card in FULL_DECK}
_CARD_NAMES = {card: name for name, card in _CARDS.items()}
_SWITCHES = [each.name for each in fields(RuleSet) if each.name not in ("name", "table", "ride")]
# Riding is stored as four switches.
_RIDE_KEYS = ("mark", "rides_backward", "free_rides", "rides")
_RIDES = {
    ("OPTION", False, False, True): Ride.OPTION,
    ("COMMITMENT", True, False, True): Ride.COMMIT,
    ("OPTION", False, True, True): Ride.FREE,
    ("OPTION", False, True, False): Ride.OFF,
}


def dump_game(game: Game) -> dict[str, Any]:
    return {"rules": dump_rules(game.rules), "state": dump_state(game)}


def load_game(data: _Json) -> Game:
    return load_state(load_rules(data["rules"]), data["state"])


def dump_rules(rules: Rules) -> dict[str, Any]:
    """The rules by value, so that changing a rule set later cannot touch a game that has begun."""
    rule_set = rules.rule_set
    (riding,) = (stored for stored, ride in _RIDES.items() if ride is rule_set.ride)
    switches = {key: getattr(rule_set, key) for key in _SWITCHES}
    return {
        "name": rule_set.name,
        "table": {face: _dump_effect(effect) for face, effect in rule_set.table.items()},
        "switches": dict(zip(_RIDE_KEYS, riding, strict=True)) | switches,
        "sides": [write_side(side) for side in rules.sides],
        "house": {rule.key: rule.value_in(rules) for rule in HOUSE_RULES},
    }


def load_rules(data: _Json) -> Rules:
    """A switch or house rule that is newer than the data takes its field's default."""
    return _load_rules(json.dumps(data))


@lru_cache(maxsize=256)
def _load_rules(text: str) -> Rules:
    """Games with the same rules share one value, and so what it has worked out."""
    data = json.loads(text)
    table = {face: _load_effect(row) for face, row in data["table"].items()}
    switches = {"rides": True} | data["switches"]  # the oldest games lack this one
    ride = _RIDES[tuple(switches.pop(key) for key in _RIDE_KEYS)]
    rule_set = interned(RuleSet(data["name"], table, ride, **switches))
    return Rules(rule_set, sides=tuple(map(read_side, data["sides"])), **data["house"])


@lru_cache(maxsize=256)
def _dump_effect(effect: Effect) -> str:
    """What a draw allows, such as `forward=6 enter again`."""
    allowed = ((key, value) for key, value in asdict(effect).items() if value)
    return " ".join(key if value is True else f"{key}={value}" for key, value in allowed)


def _load_effect(row: str) -> Effect:
    words = (word.partition("=") for word in row.split())
    allowed: _Json = {key: int(count) if count else True for key, _, count in words}
    return Effect(**allowed)


def dump_state(game: Game) -> dict[str, Any]:
    """The game without its rules."""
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
        "before": game.before and dump_state(game.before),
    }


def load_state(rules: Rules, data: _Json) -> Game:
    game = Game(
        rules=rules,
        position=read_position(rules, data["position"]),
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
        before=data["before"] and load_state(rules, data["before"]),
    )
    return game.with_choices()


def _dump_cards(cards: tuple[Deck, ...], colours: tuple[Colour, ...]) -> dict[str, str]:
    return {
        colour.letter: " ".join(map(_CARD_NAMES.__getitem__, cards[colour])) for colour in colours
    }


def _load_cards(data: Mapping[str, str]) -> tuple[Deck, ...]:
    decks = (data.get(colour.letter, "").split() for colour in COLOURS)
    return tuple(tuple(_CARDS[name] for name in deck) for deck in decks)


def _load_counts(data: Mapping[str, int]) -> tuple[int, ...]:
    return tuple(data.get(colour.letter, 0) for colour in COLOURS)


def _dump_contest(contest: Contest) -> dict[str, Any]:
    return {
        "contenders": write_side(contest.contenders),
        "round": contest.round,
        "shown": {colour.letter: str(what) for colour, what in contest.shown},
    }


def _load_contest(rules: Rules, data: _Json) -> Contest:
    contest = Contest(read_side(data["contenders"]), data["round"])
    for letter, what in data["shown"].items():
        contest = contest.showing(read_colour(letter), read_shown(rules.rule_set, what))
    return contest
