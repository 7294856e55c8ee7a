"""A mark is a keyed hash of an id. It gives no id away, but recognises one that comes back."""

import hmac
import secrets
from collections.abc import Iterable

MARK = "[0-9a-f]{32}:[0-9a-f]{32}"  # the key, and then the hash


def new_key() -> str:
    return secrets.token_hex(16)


def key_of(mark: str) -> str:
    return mark.partition(":")[0]


def mark_of(discord_id: int, key: str) -> str:
    digest = hmac.digest(key.encode(), str(discord_id).encode(), "sha256")
    return f"{key}:{digest[:16].hex()}"


def marks_of(discord_id: int, marks: Iterable[str]) -> set[str]:
    """The marks that were made from this id."""
    return {mark for mark in marks if mark == mark_of(discord_id, key_of(mark))}
