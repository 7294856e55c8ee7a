"""A game as a record that anybody can keep and share. docs/notation.md has the format."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from engine.actions import write_player
from engine.board import Colour, Side
from engine.codes import read_rule_set
from engine.errors import BadInput, quoted
from engine.events import Blocked, Contested, Drew, Event, Moved, Passed, TookBack, Won
from engine.fields import field_of, texts_of
from engine.house import HOUSE_RULES
from engine.notation import read_colour, read_side, write_side
from engine.places import Places
from engine.places import places as places_at
from engine.position import Position
from engine.proof import Proof
from engine.rules import Rules

# Format 1 can name these rule sets. Format 2 is the same, with any other rules.
_FORMAT_1 = frozenset({"magnetic", "dice", "classic"})

# Every record has these house rules. A newer one is written only for a game that uses it.
_FIRST_HOUSE_RULES = frozenset({"arms", "marbles", "centre", "head_start"})


class Ending(StrEnum):
    WON = "won"
    CLAIMED = "claimed"  # every opposing person had resigned
    ABORTED = "aborted"
    EXPIRED = "expired"
    BLOCKED = "blocked"  # nobody could ever move again (7.7)


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules
    first: Colour | None  # None while the contest is undecided
    plays: tuple[str, ...]
    winner: Side | None = None
    contest: tuple[str, ...] = ()
    ended: Ending | None = None
    proof: Proof | None = None
    places: Places = ()  # once it has ended
    resigned: tuple[Side, ...] = ()  # these are placed by their resigning, not by their marbles

    @classmethod
    def of(
        cls,
        rules: Rules,
        events: Iterable[Event],
        ended: Ending | None = None,
        *,
        places: Places = (),
        resigned: Iterable[Side] = (),
    ) -> "Record":
        """The record of all that has happened. Secret throws and an unplayed draw are left out.

        A game that has ended is placed by its marbles, unless `places` is given.
        """
        position = before = Position.opening(rules)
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
                case Moved(move=move, before=before):
                    position = move.after
                    plays.append(f"{drawn} {move}")
                case Passed():
                    plays.append(f"{drawn} pass")
                case TookBack():
                    position = before
                    plays.pop()
                case Won(side):
                    winner, ended = side, Ending.WON
                case Blocked():
                    ended = Ending.BLOCKED
        if ended is not None:
            places = places or places_at(rules, position)
        return cls(
            rules, first, tuple(plays), winner, tuple(contest), ended, None, places, tuple(resigned)
        )

    @classmethod
    def load(cls, data: object) -> "Record":
        """Read decoded JSON, or raise `BadInput`. Only `replay` checks the plays."""
        if not isinstance(data, dict):
            raise BadInput("a record is a JSON object")
        _check_format(data)
        ended = _optional_text(data, "ended") if "ended" in data else None
        if ended is not None and ended.strip().lower() not in set(Ending):
            raise BadInput(f'"ended" must be {", ".join(Ending)} or null, not {quoted(ended)}')
        first, winner = _optional_text(data, "first"), _optional_text(data, "winner")
        return cls(
            rules=load_named_rules(data),
            first=None if first is None else read_colour(first),
            plays=tuple(texts_of(data, "plays")),
            winner=None if winner is None else read_side(winner),
            contest=tuple(_optional_texts(data, "contest")),
            ended=None if ended is None else Ending(ended.strip().lower()),
            proof=Proof.load(data),
            places=_load_places(data.get("places")),
            resigned=tuple(map(read_side, _optional_texts(data, "resigned"))),
        )

    def dump(self) -> dict[str, Any]:
        places = [list(map(write_side, equal)) for equal in self.places]
        return {
            "format": _format_of(self.rules.rule_set.code),
            **dump_named_rules(self.rules),
            "contest": list(self.contest),
            "first": None if self.first is None else self.first.letter,
            "plays": list(self.plays),
            "winner": self.winner and write_side(self.winner),
            "ended": self.ended and self.ended.value,
            **({"places": places} if places else {}),
            **({"resigned": list(map(write_side, self.resigned))} if self.resigned else {}),
            **(self.proof.dump() if self.proof else {}),
        }


def dump_named_rules(rules: Rules) -> dict[str, Any]:
    """The rules as a record gives them, with the rule set by its code."""
    unplayed = {each.name: each.default for each in fields(rules)}
    house = {
        rule.key: rule.value_in(rules)
        for rule in HOUSE_RULES
        if rule.key in _FIRST_HOUSE_RULES or rule.value_in(rules) != unplayed[rule.key]
    }
    sides = [write_side(side) for side in rules.sides]
    return {"rules": rules.rule_set.code, **house, "sides": sides}


def load_named_rules(data: Mapping[str, object]) -> Rules:
    rule_set = read_rule_set(field_of(data, "rules", str))
    sides = tuple(map(read_side, texts_of(data, "sides")))
    house: dict[str, Any] = {
        rule.key: field_of(data, rule.key, type(rule.default))
        for rule in HOUSE_RULES
        if rule.key in _FIRST_HOUSE_RULES or rule.key in data
    }
    return Rules(rule_set, sides=sides, **house)


def _format_of(code: str) -> int:
    return 1 if code.strip().lower() in _FORMAT_1 else 2


def _check_format(data: Mapping[str, object]) -> None:
    """A code whose changes change nothing may have either format."""
    written = field_of(data, "format", int)
    if written not in (1, 2):
        raise BadInput("this version reads records of formats 1 and 2 only")
    text = field_of(data, "rules", str)
    due = _format_of(read_rule_set(text).code)
    if written not in (due, _format_of(text)):
        raise BadInput(f'"format" must be {due} where "rules" is {quoted(text)}')


def _load_places(places: object) -> Places:
    if places is None:
        return ()
    if not isinstance(places, list) or not all(isinstance(equal, list) for equal in places):
        raise BadInput('"places" must be a list of lists of sides, such as [["R"], ["Y", "B"]]')
    return tuple(tuple(map(read_side, texts_of({"places": equal}, "places"))) for equal in places)


def _optional_text(data: Mapping[str, object], key: str) -> str | None:
    return None if data.get(key, "") is None else field_of(data, key, str)


def _optional_texts(data: Mapping[str, object], key: str) -> list[str]:
    return texts_of(data, key) if key in data else []
