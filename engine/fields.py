"""Reading the fields of a JSON object that somebody else wrote. A bad one raises `BadInput`."""

from collections.abc import Mapping
from typing import TypeVar

from engine.errors import BadInput

T = TypeVar("T")

MOST_TEXTS = 20_000  # in one list of a record, which is many times the longest game
LONGEST_TEXT = 200

_KINDS: dict[type, str] = {str: "text", int: "a whole number", bool: "true or false"}


def field_of(data: Mapping[str, object], key: str, kind: type[T]) -> T:
    if key not in data:
        raise BadInput(f'"{key}" is missing')
    value = data[key]
    if type(value) is not kind:
        raise BadInput(f'"{key}" must be {_KINDS[kind]}')
    return value


def texts_of(data: Mapping[str, object], key: str) -> list[str]:
    value = data.get(key)
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        raise BadInput(f'"{key}" must be a list of texts' if key in data else f'"{key}" is missing')
    if len(value) > MOST_TEXTS:
        raise BadInput(f'"{key}" can list at most {MOST_TEXTS:,} texts')
    if any(len(each) > LONGEST_TEXT for each in value):
        raise BadInput(f'a text in "{key}" can have at most {LONGEST_TEXT} characters')
    return value
