"""The names inside stored values, and the changes to them that need an upgrader."""

from collections.abc import Iterator
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from typing import Any, TypeAlias, TypedDict, get_args, get_type_hints

from bot.store import formats
from engine.game import Game

OPTIONAL = "?"  # after a field with a default, or a member of an enum


class Stored(TypedDict):
    version: int
    classes: dict[str, str]  # each one's fields or members, with spaces between


StoredShape: TypeAlias = dict[str, Stored]  # by the name of each format


def current_shape() -> StoredShape:
    return {
        name: Stored(version=each.version, classes=dict(sorted(classes_in(each.kind).items())))
        for name, each in vars(formats).items()
        if isinstance(each, formats.Format)
    }


def classes_in(kind: Any) -> dict[str, str]:
    found: dict[str, str] = {}
    waiting = [kind]
    while waiting:
        kind = waiting.pop()
        waiting += get_args(kind)
        # A game is written by the engine, under names of its own.
        if not isinstance(kind, type) or kind is Game or formats.stored_name(kind) in found:
            continue
        if issubclass(kind, Enum):
            found[formats.stored_name(kind)] = " ".join(
                f"{member.value}{OPTIONAL}" for member in kind
            )
        elif is_dataclass(kind):
            found[formats.stored_name(kind)] = " ".join(
                each.name
                if each.default is each.default_factory is MISSING
                else each.name + OPTIONAL
                for each in fields(kind)
            )
            hints = get_type_hints(kind)
            waiting += (hints[each.name] for each in fields(kind))
    return found


def breaks(pinned: StoredShape, now: StoredShape) -> Iterator[str]:
    """What would be lost or unreadable. A format with a new upgrader is taken at its word."""
    for name, old in pinned.items():
        if name not in now:
            yield f"the format {name} is gone"
        elif now[name]["version"] <= old["version"]:
            for kind, names in old["classes"].items():
                for change in _changes(kind, names, now[name]["classes"].get(kind)):
                    yield f"{change}: add an upgrader to {name} in bot/store/formats.py"


def _changes(kind: str, old: str, new: str | None) -> Iterator[str]:
    if new is None:
        yield f"{kind} is stored, and has gone. List it in FIRST_NAMES if it was renamed. If not"
        return
    before, after = (names.replace(OPTIONAL, "").split() for names in (old, new))
    for name in before:
        if name not in after:
            yield f"{kind}.{name} is stored, and has been renamed or removed"
    for name in new.split():
        if not name.endswith(OPTIONAL) and name not in before:
            yield f"{kind}.{name} is new, and has no default for what is already stored"
